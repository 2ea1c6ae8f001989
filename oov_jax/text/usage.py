"""What training queries show of how a domain's phrases are used."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from oov_jax.text.context import PLAIN, Choice, Weights, features, fit
from oov_jax.text.entities import Entry, Mention, NumberType
from oov_jax.text.phrases import Occurrence, Phrases
from oov_jax.text.tokens import Tokens, phrase_of, tokenize

_TAKEN_PER_LEFT = 2
_SETTLED_COUNT = 20
_SETTLED_SHARE = 0.98


class Usage(NamedTuple):
    """All that a lexicon learns besides its entries."""

    leading: Mapping[str, Sequence[str]]
    """By type, the words that an argument takes in before its name: `flight` in `flight 415`."""
    trailing: Mapping[str, Sequence[str]]
    """By type, the words that an argument takes in after its name: `dollars`."""
    plain: Sequence[str]
    """Listed phrases that are not always arguments: `may`, `us`."""
    settled: Mapping[str, str]
    """The type of each phrase that could have several, but in practice has one."""
    weights: Weights


class _Marked(NamedTuple):
    """A mention whose place is counted in words."""

    start: int
    end: int
    type: str
    constant: str


class _Query(NamedTuple):
    text: str
    tokens: Tokens
    places: list[_Marked]


def learn_usage(
    entries: Iterable[Entry],
    number_types: Sequence[NumberType],
    examples: Iterable[tuple[str, Sequence[Mention]]],
) -> tuple[list[Entry], Usage]:
    """Return the entries, with those that only the mentions show, and their usage."""
    queries = [_locate(text, mentions) for text, mentions in examples]
    listed = _without_numbers(entries, number_types)
    phrases = Phrases(listed, number_types)
    leading, trailing = _taken_in_words(queries, phrases)
    names = [
        [_trimmed(place, query.tokens.words, leading, trailing, phrases) for place in query.places]
        for query in queries
    ]
    all_entries = _with_mentioned(listed, zip(queries, names, strict=True), phrases)

    phrases = Phrases(all_entries, number_types)
    choices = [
        choice
        for query, own in zip(queries, names, strict=True)
        for choice in _choices(query, own, phrases)
    ]
    return all_entries, Usage(leading, trailing, *_fit_choices(choices))


def may_be_plain_number(occurrence: Occurrence) -> bool:
    """Tell `one` and `9`, which can be plain words, from `5 pm`, which is always an argument."""
    _, phrase, _, is_number = occurrence
    return is_number and " " not in phrase


def _locate(text: str, mentions: Iterable[Mention]) -> _Query:
    tokens = tokenize(text)
    word_of = {at: word for word, span in enumerate(tokens.spans) for at in range(*span)}
    places = [
        _Marked(covered[0], covered[-1] + 1, type_, constant)
        for type_, constant, span in mentions
        if (covered := [word_of[at] for at in range(*span) if at in word_of])
    ]
    return _Query(text, tokens, places)


def _without_numbers(entries: Iterable[Entry], number_types: Sequence[NumberType]) -> list[Entry]:
    """Leave `5 o'clock` to the rules, which also know `5 o'clock in the morning`."""
    rules = Phrases((), number_types)
    return [
        Entry(" ".join(words), type_, constant)
        for phrase, type_, constant in entries
        if (words := phrase_of(phrase).split())
        and not any(type_ in constants for _, _, constants, _ in rules.occurrences(words, 0))
    ]


def _is_known(place: _Marked, words: Sequence[str], phrases: Phrases) -> bool:
    return place.start < place.end and any(
        end == place.end
        and place.type in constants
        and (is_number or constants[place.type] == place.constant)
        for end, _, constants, is_number in phrases.occurrences(words, place.start)
    )


def _taken_in_words(queries: Sequence[_Query], phrases: Phrases) -> list[dict[str, list[str]]]:
    """Find the leading and trailing words that mentions mostly include, with several constants."""
    balance: Counter[tuple[int, str, str]] = Counter()
    constants = defaultdict(set)
    for _, (words, _), places in queries:
        inside = {index for place in places for index in range(place.start, place.end)}
        for place in places:
            start, end, type_, constant = place
            sides = (
                (start - 1, start, place._replace(start=start + 1)),
                (end, end - 1, place._replace(end=end - 1)),
            )
            is_known = _is_known(place, words, phrases)
            for side, (outer, inner, rest) in enumerate(sides):
                if not is_known and _is_known(rest, words, phrases):
                    balance[side, type_, words[inner]] += 1
                    constants[side, type_, words[inner]].add(constant)
                elif 0 <= outer < len(words) and outer not in inside:
                    balance[side, type_, words[outer]] -= _TAKEN_PER_LEFT
    taken: list[dict[str, list[str]]] = [{}, {}]
    for (side, type_, word), seen_with in sorted(constants.items()):
        if balance[side, type_, word] > 0 and len(seen_with) > 1:
            taken[side].setdefault(type_, []).append(word)
    return taken


def _trimmed(
    place: _Marked,
    words: Sequence[str],
    leading: Mapping[str, Sequence[str]],
    trailing: Mapping[str, Sequence[str]],
    phrases: Phrases,
) -> _Marked:
    """Return the mention without the words that it takes in."""
    start = place.start + (words[place.start] in leading.get(place.type, ()))
    end = place.end - (words[place.end - 1] in trailing.get(place.type, ()))
    name = place._replace(start=start, end=end)
    return place if start >= end or _is_known(place, words, phrases) else name


def _with_mentioned(
    listed: Iterable[Entry], queries: Iterable[tuple[_Query, list[_Marked]]], phrases: Phrases
) -> list[Entry]:
    """Add the mentioned entries. The commonest come first, to win where a phrase is ambiguous."""
    counts = Counter(dict.fromkeys(listed, 0))
    for (_, (words, _), _), names in queries:
        for name in names:
            entry = Entry(" ".join(words[name.start : name.end]), name.type, name.constant)
            if entry in counts or not _is_known(name, words, phrases):
                counts[entry] += 1
    return [entry for entry, _ in counts.most_common()]


def _choices(query: _Query, names: Sequence[_Marked], phrases: Phrases) -> Iterator[Choice]:
    """Walk a query as `replace_arguments` does, and yield each choice with its right answer."""
    text, tokens, places = query
    by_start = {name.start: (name, place) for name, place in zip(names, places, strict=True)}
    before: list[str] = []
    start = 0
    while start < len(tokens.words):
        name, place = by_start.get(start, (None, None))
        for occurrence in phrases.occurrences(tokens.words, start):
            end, phrase, constants, is_number = occurrence
            answer = name.type if name and name.end == end else PLAIN
            may_be_plain = not is_number or may_be_plain_number(occurrence)
            labels = [*constants, PLAIN] if may_be_plain else [*constants]
            if answer in labels:
                follows_dollar = text.endswith("$", 0, tokens.spans[start][0])
                described = features(tokens.words, follows_dollar, occurrence, before, phrases)
                yield Choice(phrase, is_number, described, labels, answer)
            if answer != PLAIN:
                break
        if name and place:
            del before[len(before) - (name.start - place.start) :]
        before.append(name.type if name else tokens.words[start])
        start = place.end if place else start + 1


def _fit_choices(choices: Sequence[Choice]) -> tuple[list[str], dict[str, str], Weights]:
    """Return the plain and the settled phrases, and weights for the choices that stay open."""
    answers: dict[str, Counter[str]] = defaultdict(Counter)
    types = {}
    for choice in choices:
        if not choice.is_number:
            answers[choice.phrase][choice.answer] += 1
            types[choice.phrase] = len(choice.labels) - 1
    plain, settled = set(), {}
    for phrase, counts in sorted(answers.items()):
        [(usual, count)] = counts.most_common(1)
        if usual != PLAIN and count >= max(_SETTLED_COUNT, _SETTLED_SHARE * counts.total()):
            if types[phrase] > 1:
                settled[phrase] = usual
        elif counts[PLAIN]:
            plain.add(phrase)
    open_choices = (
        choice
        if choice.is_number or choice.phrase in plain
        else choice._replace(labels=choice.labels[:-1])
        for choice in choices
    )
    weights = fit(
        choice
        for choice in open_choices
        if len(choice.labels) > 1 and choice.answer in choice.labels
    )
    return sorted(plain), settled, weights
