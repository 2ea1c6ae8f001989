"""Examples from stemmed rows, with the words and the constants of their raw rows put back."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from math import inf

from oov_jax.data.benchmarks.alignment import Names
from oov_jax.data.benchmarks.matching import Match, match_rows
from oov_jax.data.benchmarks.query_views import RawRow, StemmedRow, argument_type, raw_words, stem
from oov_jax.data.examples import Example
from oov_jax.forms.trees import substitute
from oov_jax.text.entities import Entry, Mention
from oov_jax.text.form_tokens import form_tokens


def restore_split(
    stemmed: Sequence[StemmedRow], raw: Sequence[RawRow], entries: Iterable[Entry]
) -> tuple[Example, ...]:
    """An example for each stemmed row, in order. `entries` name the raw rows' constants."""
    names = Names(entries)
    counts = Counter(word for row in raw for word in raw_words(row.query)[0])
    commonest = {stem(word): word for word, _ in reversed(counts.most_common())}
    return tuple(
        _restore(row, match, names, commonest)
        for row, match in zip(stemmed, match_rows(stemmed, raw, names), strict=True)
    )


def _restore(row: StemmedRow, match: Match, names: Names, commonest: Mapping[str, str]) -> Example:
    words, spans = raw_words(match.raw.query)
    given, places, phrases = [], [], dict[str, str]()
    for token, (start, end) in zip(row.query.split(), match.alignment.ranges, strict=True):
        phrase = " ".join(words[start:end])
        if type_ := argument_type(token):
            given.append(token)
            places.append((token, type_, (spans[start][0], spans[end - 1][1]) if phrase else None))
            phrases[token] = phrases.get(token) or phrase
        elif stem(phrase) == token:
            given.append(phrase)
        else:
            given.append(commonest.get(token) or phrase or token)

    constants = _constants(row.template, phrases, match.raw, names)
    mentions = tuple(
        Mention(type_, constants[token], span)
        for token, type_, span in places
        if span and token in constants
    )
    return Example(
        query=match.raw.query,
        logical_form=substitute(row.template, constants),
        given=" ".join(given),
        template=row.template,
        mentions=mentions if len(mentions) == len(places) else None,
    )


def _constants(
    template: str, phrases: Mapping[str, str], raw: RawRow, names: Names
) -> dict[str, str]:
    """Give each token the constant that its phrase agrees with best; ties go by order."""
    tokens = dict.fromkeys(form_tokens(template))
    free = [constant for constant in raw.constants if constant.value not in tokens]
    ranked = sorted(
        (cost, first, second, token, constant)
        for first, token in enumerate(tokens)
        if (type_ := argument_type(token))
        for second, constant in enumerate(free)
        if (cost := names.disagreement(type_, phrases.get(token, ""), constant)) < inf
    )
    constants: dict[str, str] = {}
    for *_, token, constant in ranked:
        if token not in constants and constant in free:
            constants[token] = constant.value
            free.remove(constant)
    # A query may name what its raw form leaves out.
    for token, phrase in phrases.items():
        if named := names.constants(argument_type(token) or "", phrase):
            constants.setdefault(token, named[0])
    return constants
