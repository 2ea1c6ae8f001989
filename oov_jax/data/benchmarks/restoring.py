"""Examples from a benchmark's stemmed rows, with the words and constants of its raw rows.

The files' orders differ, so each stemmed row is first paired with the raw row that it came from.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from math import inf
from typing import NamedTuple

from scipy.sparse import csr_array
from scipy.sparse.csgraph import min_weight_full_bipartite_matching

from oov_jax.data.benchmarks.alignment import (
    EDIT,
    Alignment,
    KnownNames,
    RawRow,
    RowAligner,
    argument_type,
    name_key,
    raw_words,
    split_rows,
    stem,
)
from oov_jax.data.examples import Example
from oov_jax.forms.trees import substitute
from oov_jax.text.entities import Entry, Mention
from oov_jax.text.form_tokens import form_tokens

_SHORTLIST = 8
_UNMATCHED = 1000 * EDIT
_SYMBOL = re.compile(r"[a-z]{2,}")


class _StemmedRow(NamedTuple):
    query: str
    template: str


class _Match(NamedTuple):
    raw: RawRow
    alignment: Alignment


def restore_split(
    stemmed_text: str, raw: Sequence[RawRow], entries: Iterable[Entry]
) -> tuple[Example, ...]:
    """Return an example for each stemmed row, in order. `entries` name the raw rows' constants."""
    stemmed = [_StemmedRow(*cells) for cells in split_rows(stemmed_text)]
    names = KnownNames(entries)
    counts = Counter(word for row in raw for word in raw_words(row.query)[0])
    commonest = {stem(word): word for word, _ in reversed(counts.most_common())}
    return tuple(
        _restore(row, match, names, commonest)
        for row, match in zip(stemmed, _match_rows(stemmed, raw, names), strict=True)
    )


def _restore(
    row: _StemmedRow, match: _Match, names: KnownNames, commonest: Mapping[str, str]
) -> Example:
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
    template: str, phrases: Mapping[str, str], raw: RawRow, names: KnownNames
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


def _match_rows(
    stemmed: Sequence[_StemmedRow], raw: Sequence[RawRow], names: KnownNames
) -> list[_Match]:
    """Pair each stemmed row with a raw row of its own. There may be raw rows to spare."""
    aligners = [RowAligner(row, names) for row in raw]
    raw_stems = [set(aligner.stems) for aligner in aligners]
    candidates: dict[tuple[int, int], Alignment] = {}

    @cache
    def align(query: str, other: int, limit: float) -> Alignment | None:
        return aligners[other].align(query.split(), limit)

    def consider(row: int, others: Iterable[int], limit: float) -> None:
        for other in others:
            if alignment := align(stemmed[row].query, other, limit):
                candidates[row, other] = alignment

    def assign() -> dict[int, int]:
        costs = {
            (row, other): alignment.cost + _form_distance(stemmed[row], raw[other])
            for (row, other), alignment in candidates.items()
        }
        return _cheapest_assignment(costs, len(stemmed), len(raw))

    # Rows that agree in all but their names have the same outline, which leaves few to compare.
    by_outline = defaultdict(list)
    for other, aligner in enumerate(aligners):
        by_outline[_outline(aligner.stems, names)].append(other)
    for row, (query, _) in enumerate(stemmed):
        consider(row, by_outline[_outline(query.split(), names)], EDIT)
    # A row without an exact match is compared with the raw rows that are still free.
    exact = {row: other for row, other in assign().items() if not candidates[row, other].cost}
    free = sorted(set(range(len(raw))) - set(exact.values()))
    for row in sorted(set(range(len(stemmed))) - set(exact)):
        stems = set(stemmed[row].query.split())
        # Words that only the raw row has count for less, since arguments stand for some.
        ranked = sorted(
            (3 * len(stems - raw_stems[other]) + len(raw_stems[other] - stems), other)
            for other in free
        )
        consider(row, [other for _, other in ranked[:_SHORTLIST]], inf)
        consider(row, [other for other in free if (row, other) not in candidates], EDIT)
    pairs = assign()
    return [_Match(raw[pairs[row]], candidates[row, pairs[row]]) for row in range(len(stemmed))]


def _cheapest_assignment(
    costs: Mapping[tuple[int, int], float], rows: int, columns: int
) -> dict[int, int]:
    """Return as many (row, column) pairs as can be had, at the least cost in all."""
    # The solver must place every row, so each gets a costly spare column; it reads 0 as no edge.
    edges = {**costs, **{(row, columns + row): _UNMATCHED for row in range(rows)}}
    weights = [1 + round(1000 * cost) for cost in edges.values()]
    graph = csr_array((weights, tuple(zip(*edges, strict=True))))
    pairs = zip(*min_weight_full_bipartite_matching(graph), strict=True)
    return {int(row): int(column) for row, column in pairs if column < columns}


def _outline(stems: Iterable[str], names: KnownNames) -> tuple[str, ...]:
    return tuple(
        stem
        for stem in stems
        if stem.isalpha()
        and not argument_type(stem)
        and names.words.isdisjoint({stem, name_key(stem)})
    )


def _form_distance(stemmed: _StemmedRow, raw: RawRow) -> float:
    """Return a small cost that tells apart rows with the same words and different forms."""
    return 0.01 * len(_symbols(stemmed.template) - _symbols(raw.form))


@cache
def _symbols(form: str) -> frozenset[str]:
    return frozenset(_SYMBOL.findall(form))
