"""The constants of a user's lexicon, written as the forms write the others of their type."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from oov_jax.data.own.drafts import Draft
from oov_jax.data.own.type_names import label_key, numbered_names, type_name
from oov_jax.text.conventions import Convention, learn_conventions
from oov_jax.text.entities import Entry
from oov_jax.text.form_tokens import form_tokens
from oov_jax.text.phrases import phrase_of

_QUOTES = ("'", '"')


def as_found_in(drafts: Sequence[Draft], entries: Sequence[Entry]) -> list[Entry]:
    """With their types named, and with the forms' own spelling of each constant that they have."""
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
    """Each entry has a constant after this. `settled` overrides what the `known` ones show."""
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
    """For a type whose constants are not spelled after their phrases."""
    [(quote, _)] = Counter(c[0] if c[0] in _QUOTES else "" for _, c in named).most_common(1)
    return Convention(quote, quote, "text", " ") if quote else Convention("", "", "words", "_")


def _quoted(text: str, quote: str) -> str:
    return Convention(quote, quote, "text", " ").constant(text)
