"""Pairing each stemmed row with the raw row that it was made from; the files' orders differ."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from math import inf
from typing import NamedTuple

from scipy.sparse import csr_array
from scipy.sparse.csgraph import min_weight_full_bipartite_matching

from oov_jax.data.benchmarks.alignment import EDIT, Aligner, Alignment, Names
from oov_jax.data.benchmarks.query_views import RawRow, StemmedRow, argument_type, name_key

_SHORTLIST = 8
_UNMATCHED = 1000 * EDIT
_SYMBOL = re.compile(r"[a-z]{2,}")


class Match(NamedTuple):
    raw: RawRow
    alignment: Alignment


def match_rows(stemmed: Sequence[StemmedRow], raw: Sequence[RawRow], names: Names) -> list[Match]:
    """A raw row for each stemmed row, none of them twice. There may be raw rows to spare."""
    aligners = [Aligner(row, names) for row in raw]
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

    def consider_similar(settled: Mapping[int, int]) -> None:
        free = sorted(set(range(len(raw))) - set(settled.values()))
        for row in sorted(set(range(len(stemmed))) - set(settled)):
            stems = set(stemmed[row].query.split())
            # Words that only the raw row has count for less, since arguments stand for some.
            ranked = sorted(
                (3 * len(stems - raw_stems[other]) + len(raw_stems[other] - stems), other)
                for other in free
            )
            consider(row, [other for _, other in ranked[:_SHORTLIST]], inf)
            consider(row, [other for other in free if (row, other) not in candidates], EDIT)

    # Rows that agree in all but their names have the same outline, which leaves few to compare.
    by_outline = defaultdict(list)
    for other, aligner in enumerate(aligners):
        by_outline[_outline(aligner.stems, names)].append(other)
    for row, (query, _) in enumerate(stemmed):
        consider(row, by_outline[_outline(query.split(), names)], EDIT)
    consider_similar(
        {row: other for row, other in assign().items() if not candidates[row, other].cost}
    )
    while len(pairs := assign()) < min(len(stemmed), len(raw)):
        consider_similar(pairs)
    return [Match(raw[pairs[row]], candidates[row, pairs[row]]) for row in range(len(stemmed))]


def _cheapest_assignment(
    costs: Mapping[tuple[int, int], float], rows: int, columns: int
) -> dict[int, int]:
    """As many pairs as can be had, at the least cost in all."""
    # The solver must place every row, so each gets a costly spare column; it reads 0 as no edge.
    edges = {**costs, **{(row, columns + row): _UNMATCHED for row in range(rows)}}
    weights = [1 + round(1000 * cost) for cost in edges.values()]
    graph = csr_array((weights, tuple(zip(*edges, strict=True))))
    pairs = zip(*min_weight_full_bipartite_matching(graph), strict=True)
    return {int(row): int(column) for row, column in pairs if column < columns}


def _outline(stems: Iterable[str], names: Names) -> tuple[str, ...]:
    return tuple(
        stem
        for stem in stems
        if stem.isalpha()
        and not argument_type(stem)
        and names.words.isdisjoint({stem, name_key(stem)})
    )


def _form_distance(stemmed: StemmedRow, raw: RawRow) -> float:
    """Tells apart rows whose words are the same and whose forms are not."""
    return 0.01 * len(_symbols(stemmed.template) - _symbols(raw.form))


@cache
def _symbols(form: str) -> frozenset[str]:
    return frozenset(_SYMBOL.findall(form))
