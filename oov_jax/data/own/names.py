"""A user's list of names, with each constant written as the forms write others of its type."""

import warnings
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from oov_jax.data.home.owners_names import is_a_house
from oov_jax.data.own.drafts import Draft
from oov_jax.data.own.type_names import label_key, numbered_names, type_name
from oov_jax.data.tables import read_table
from oov_jax.errors import OovJaxError
from oov_jax.text.conventions import Convention, learn_conventions
from oov_jax.text.entities import Entry
from oov_jax.text.form_tokens import form_tokens
from oov_jax.text.lexicon import Lexicon
from oov_jax.text.limits import MAX_WORDS
from oov_jax.text.tokens import phrase_of, tokenize

_OTHER_NAMES = {"value": "constant", "canonical": "constant"}
_QUOTES = ("'", '"')


def read_lexicon(path: Path) -> list[Entry]:
    """Read a table of names. A constant is empty where the phrase stands for itself."""
    entries = []
    for line, cells in read_table(path, Entry._fields, _OTHER_NAMES, needs_header=False):
        entry = Entry(*cells)
        size = len(tokenize(entry.phrase).words)
        if not entry.type or not 0 < size <= MAX_WORDS:
            raise OovJaxError(
                f"{path}, line {line}: give a phrase of 1 to {MAX_WORDS} words, and its type"
            )
        entries.append(entry)
    return entries


def with_additions(
    lexicon: Lexicon, path: Path, conventions: Mapping[str, Convention] | None = None
) -> Lexicon:
    """Add a file's names to a trained lexicon. They win over entries of the same phrase."""
    # These conventions were learned with their letter case, which the entries have lost.
    settled = conventions or (lexicon.values.conventions if lexicon.values else {})
    added = _read_additions(path, lexicon.entries, settled)
    # An owner's study is a room, though the demo house has a timer of that name.
    taken = {(phrase_of(e.phrase), e.type) for e in added if is_a_house(lexicon.types)}
    others = {(phrase, type_) for phrase, _ in taken for type_ in lexicon.types} - taken
    entries = (*added, *(e for e in lexicon.entries if (phrase_of(e.phrase), e.type) not in others))
    return Lexicon(entries, lexicon.number_types, lexicon.unnumbered, lexicon.usage, lexicon.values)


def _read_additions(
    path: Path, known: Sequence[Entry], settled: Mapping[str, Convention]
) -> list[Entry]:
    """Read names, and give them types and constants like those of the `known` entries."""
    types = {entry.type for entry in known}
    added = []
    for phrase, label, constant in read_lexicon(path):
        type_ = type_name(label.rpartition(":")[2])
        if type_ not in types and is_a_house(types):  # a house has many other domains
            warnings.warn(
                f"{path}: the run has no type {label!r}, so it is passed over", stacklevel=1
            )
            continue
        # Labels without Latin letters became `value`, `value_a` and so on, in no known order.
        if type_ not in types or (type_ == "value" != label and "value_a" in types):
            raise OovJaxError(
                f"{path}: {phrase!r} has the type {label!r}, which the run lacks; "
                + (f"give one of {', '.join(sorted(types))}" if types else "train with --lexicon")
            )
        added.append(Entry(phrase, type_, constant))
    return spelled_like(known, added, settled)


def as_found_in(drafts: Sequence[Draft], entries: Sequence[Entry]) -> list[Entry]:
    """Name the entries' types, and spell each constant that the forms have as they do."""
    tokens = {token for draft in drafts for token in form_tokens(draft.form)}
    taken = numbered_names(drafts)
    types: dict[str, str] = {}
    found = []
    for entry in entries:
        if (key := label_key(entry.type)) not in types:
            types[key] = type_name(entry.type, taken)
            taken.add(types[key])
        constant = next(filter(tokens.__contains__, _likely_spellings(entry)), entry.constant)
        found.append(Entry(entry.phrase, types[key], constant))
    return found


def spelled_like(
    known: Iterable[Entry], entries: Iterable[Entry], settled: Mapping[str, Convention]
) -> list[Entry]:
    """Give each entry a constant like the `known` ones. `settled` overrides what those show."""
    named: dict[str, list[tuple[str, str]]] = defaultdict(list)
    for phrase, type_, constant in dict.fromkeys(known):
        named[type_].append((phrase, constant))
    conventions = {type_: _quoting(own) for type_, own in named.items()}
    conventions |= learn_conventions(named) | dict(settled)
    constants = {(type_, constant) for type_, own in named.items() for _, constant in own}
    of_bare_words = {type_ for type_, constant in constants if len(form_tokens(constant)) > 1}

    def spelled(phrase: str, type_: str, constant: str) -> str:
        if type_ in of_bare_words or type_ not in conventions:  # as in `( city new york )`
            return constant or phrase_of(phrase)
        convention = conventions[type_]
        if not constant:
            return convention.constant(phrase)
        quote = convention.prefix[:1] if convention.prefix.startswith(_QUOTES) else ""
        quoted = _quoted(constant, "'" if convention.quotes_phrases else quote or '"')
        for spelling in (constant, quoted, convention.constant(constant)):
            if (type_, spelling) in constants:
                return spelling
        is_token = form_tokens(constant) == [constant]
        return constant if is_token and constant.startswith((quote, *_QUOTES)) else quoted

    return [entry._replace(constant=spelled(*entry)) for entry in entries]


def _likely_spellings(entry: Entry) -> Iterator[str]:
    phrase, _, constant = entry
    joined = phrase_of(phrase).replace(" ", "_")
    yield from [constant] if constant else [joined, phrase.replace(" ", "_")]
    for quote in _QUOTES:
        for name in [constant] if constant else [phrase, phrase.lower(), joined]:
            yield _quoted(name, quote)


def _quoting(named: Sequence[tuple[str, str]]) -> Convention:
    """Return a convention for a type whose constants are not spelled after their phrases."""
    [(quote, _)] = Counter(c[0] if c[0] in _QUOTES else "" for _, c in named).most_common(1)
    return Convention(quote, quote, "text", " ") if quote else Convention("", "", "words", "_")


def _quoted(text: str, quote: str) -> str:
    return Convention(quote, quote, "text", " ").constant(text)
