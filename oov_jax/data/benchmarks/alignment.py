"""Which words of a raw query each token of a stemmed one stands for."""

import heapq
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from math import inf
from typing import NamedTuple

from oov_jax.data.benchmarks.query_views import (
    Constant,
    RawRow,
    argument_type,
    name_key,
    raw_words,
    stem,
)
from oov_jax.text.entities import Entry

EDIT = 1.0
"""The cost of a word that is missing, extra or different."""

_NAMES_ANOTHER_CONSTANT = 0.2
_PART_OF_A_NAME = 0.3
_NO_NAME = 0.45
_ANOTHER_TYPE = 0.65
_STRAY_WORD = 0.25
_LONGEST_ARGUMENT = 6


class Alignment(NamedTuple):
    cost: float
    ranges: tuple[tuple[int, int], ...]
    """For each stemmed token, its first raw word and the one after its last."""


class Names:
    """The known ways to say each constant."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        self._constants: dict[tuple[str, str], list[str]] = defaultdict(list)
        self._words: dict[Constant, set[str]] = defaultdict(set)
        for phrase, type_, constant in entries:
            self._constants[type_, name_key(phrase)].append(constant)
            self._words[Constant(type_, constant)].update(name_key(phrase).split())
        self.words = set().union(*self._words.values())

    def constants(self, type_: str, phrase: str) -> list[str]:
        return self._constants.get((type_, name_key(phrase)), [])

    def disagreement(self, type_: str, phrase: str, constant: Constant) -> float:
        """0 where `phrase` is a name of `constant`; more for each word that none of them has."""
        is_name = constant.value in self.constants(constant.type, phrase)
        if type_ != constant.type:  # JOB's `oracle` is a language in one file only
            return _ANOTHER_TYPE if is_name else inf
        if is_name:
            return 0.0
        words = name_key(phrase).split()
        strays = sum(word not in self._words[constant] for word in words)
        return (_PART_OF_A_NAME if strays < len(words) else _NO_NAME) + _STRAY_WORD * strays


class Aligner:
    """Aligns stemmed queries with one raw row, by edit distance with arguments as wildcards."""

    def __init__(self, row: RawRow, names: Names) -> None:
        self.words, self.spans = raw_words(row.query)
        self.stems = [stem(word) for word in self.words]
        self._constants = row.constants
        self._names = names
        self._costs: dict[tuple[str, int, int], float] = {}

    def align(self, tokens: Sequence[str], limit: float = inf) -> Alignment | None:
        """The cheapest alignment, if it costs less than `limit`."""
        frontier = [(Alignment(0.0, ()), 0)]
        visited = set()
        while frontier:
            alignment, start = heapq.heappop(frontier)
            cost, ranges = alignment
            if (len(ranges), start) in visited:
                continue
            visited.add((len(ranges), start))
            if len(ranges) == len(tokens) and start == len(self.words):
                return alignment
            if start < len(self.words) and cost + EDIT < limit:
                heapq.heappush(frontier, (Alignment(cost + EDIT, ranges), start + 1))
            if len(ranges) < len(tokens):
                for step, end in self._steps(tokens[len(ranges)], start):
                    if cost + step < limit:
                        longer = Alignment(cost + step, (*ranges, (start, end)))
                        heapq.heappush(frontier, (longer, end))
        return None

    def _steps(self, token: str, start: int) -> Iterator[tuple[float, int]]:
        if type_ := argument_type(token):
            yield EDIT, start  # `the ap0 airport` has a token where the raw query has no name
            for end in range(start + 1, min(start + _LONGEST_ARGUMENT, len(self.words)) + 1):
                if (type_, start, end) not in self._costs:
                    phrase = " ".join(self.words[start:end])
                    self._costs[type_, start, end] = self._argument_cost(type_, phrase)
                yield self._costs[type_, start, end], end
        else:
            yield EDIT, start
            if start < len(self.words):
                yield (0.0 if token == self.stems[start] else EDIT), start + 1

    def _argument_cost(self, type_: str, phrase: str) -> float:
        costs = [self._names.disagreement(type_, phrase, constant) for constant in self._constants]
        if self._names.constants(type_, phrase):
            costs.append(_NAMES_ANOTHER_CONSTANT)
        return min([*costs, 2 * EDIT + _STRAY_WORD * phrase.count(" ")])
