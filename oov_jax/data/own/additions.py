"""Names that a user adds to a trained run, which need no training."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from pathlib import Path

from oov_jax.data.own.listing import read_lexicon
from oov_jax.data.own.type_names import type_name
from oov_jax.errors import OovJaxError
from oov_jax.language.entities import Entry
from oov_jax.language.forms import form_tokens
from oov_jax.language.lexicon import Lexicon
from oov_jax.language.values.conventions import Convention, learn_conventions

_QUOTES = ("'", '"')


def with_additions(lexicon: Lexicon, path: Path) -> Lexicon:
    """They come first, so that they win over an entry with the same phrase and type."""
    named: dict[str, list[tuple[str, str]]] = defaultdict(list)
    for phrase, type_, constant in lexicon.entries:
        named[type_].append((phrase, constant))
    conventions = {type_: _quoting(own) for type_, own in named.items()} | learn_conventions(named)
    if lexicon.values:  # these were learned with their letter case
        conventions |= {type_: each.convention for type_, each in lexicon.values.types.items()}
    constants = {type_: {constant for _, constant in own} for type_, own in named.items()}
    added = []
    for phrase, label, constant in read_lexicon(path):
        if (type_ := type_name(label.rpartition(":")[2])) not in named:
            raise OovJaxError(
                f"{path}: {phrase!r} has the type {label!r}, which training never saw; "
                + (f"give one of {', '.join(sorted(named))}" if named else "train with --lexicon")
            )
        convention = conventions[type_]
        constant = _spelled(constant, convention, constants[type_]) if constant else ""
        added.append(Entry(phrase, type_, constant or convention.constant(phrase)))
    entries = (*added, *lexicon.entries)
    return Lexicon(entries, lexicon.number_types, lexicon.unnumbered, lexicon.usage, lexicon.values)


def _quoting(named: Sequence[tuple[str, str]]) -> Convention:
    """For a type whose constants are not spelled after their phrases."""
    [(quote, _)] = Counter(c[0] if c[0] in _QUOTES else "" for _, c in named).most_common(1)
    return Convention(quote, quote, "text", " ") if quote else Convention("", "", "words", "_")


def _spelled(constant: str, convention: Convention, known: Collection[str]) -> str:
    """A known constant however it is quoted; a new one as it is written, as one token."""
    quote = convention.prefix[:1] if convention.prefix.startswith(_QUOTES) else ""
    quoted = Convention(quote or '"', quote or '"', "text", " ").constant(constant)
    for spelling in (constant, quoted, convention.constant(constant)):
        if spelling in known:
            return spelling
    return (
        constant if form_tokens(constant) == [constant] and constant.startswith(quote) else quoted
    )
