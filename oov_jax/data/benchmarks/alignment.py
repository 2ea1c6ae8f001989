"""A benchmark's stemmed and raw views of a query, and which raw words each stem stands for."""

import heapq
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from math import inf
from typing import NamedTuple

import snowballstemmer

from oov_jax.text.entities import Entry
from oov_jax.text.tokens import Span, tokenize

_ARGUMENT = re.compile(r"([a-z]{1,2}|[a-z]+id|year)\d|(num_salary)")
_WORD = re.compile(r"\S*\w\S*|/")
_STEMMER = snowballstemmer.stemmer("english")
EDIT = 1.0
"""The cost of a word that is missing, extra or different."""

_NAMES_ANOTHER_CONSTANT = 0.2
_PART_OF_A_NAME = 0.3
_NO_NAME = 0.45
_ANOTHER_TYPE = 0.65
_STRAY_WORD = 0.25
_LONGEST_ARGUMENT = 6


class TypedConstant(NamedTuple):
    type: str
    value: str


class RawRow(NamedTuple):
    query: str
    form: str
    constants: tuple[TypedConstant, ...]
    """The constants, in the order in which the form first has them."""


def read_raw(text: str, constants_of: Callable[[str], Iterable[TypedConstant]]) -> list[RawRow]:
    return [
        RawRow(query, form, tuple(dict.fromkeys(constants_of(form))))
        for query, form in split_rows(text)
    ]


@cache
def argument_type(token: str) -> str | None:
    """Return `ci` for `ci0`, as Dong and Lapata name their tokens, and `None` for a word."""
    match = _ARGUMENT.fullmatch(token)
    return (match[1] or match[2]) if match else None


def raw_words(query: str) -> tuple[list[str], list[Span]]:
    """Split at spaces, as Dong and Lapata did, without question marks and Prolog's quotes."""
    words, spans = [], []
    for match in _WORD.finditer(query):
        word = match[0].strip("'")
        start = match.start() + match[0].index(word)
        words.append(word)
        spans.append((start, start + len(word)))
    return words, spans


@cache
def stem(word: str) -> str:
    return _STEMMER.stemWord(word)


@cache
def name_key(phrase: str) -> str:
    """Return what the spellings of one name share: `st. louis`, `St Louis` and `st_louis`."""
    return " ".join(stem(word) for word in tokenize(phrase.replace("_", " ")).words)


def split_rows(text: str) -> list[list[str]]:
    return [[cell.strip() for cell in line.split("\t")] for line in text.splitlines() if line]


class Alignment(NamedTuple):
    cost: float
    ranges: tuple[tuple[int, int], ...]
    """For each stemmed token, its first raw word and the one after its last."""


class KnownNames:
    """The known ways to say each constant."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        self._constants: dict[tuple[str, str], list[str]] = defaultdict(list)
        self._words: dict[TypedConstant, set[str]] = defaultdict(set)
        for phrase, type_, constant in entries:
            self._constants[type_, name_key(phrase)].append(constant)
            self._words[TypedConstant(type_, constant)].update(name_key(phrase).split())
        self.words = set().union(*self._words.values())

    def constants(self, type_: str, phrase: str) -> list[str]:
        return self._constants.get((type_, name_key(phrase)), [])

    def disagreement(self, type_: str, phrase: str, constant: TypedConstant) -> float:
        """Return 0 if `phrase` is a name of `constant`, and more for each word that none has."""
        is_name = constant.value in self.constants(constant.type, phrase)
        if type_ != constant.type:  # JOB's `oracle` is a language in one file only
            return _ANOTHER_TYPE if is_name else inf
        if is_name:
            return 0.0
        words = name_key(phrase).split()
        strays = sum(word not in self._words[constant] for word in words)
        return (_PART_OF_A_NAME if strays < len(words) else _NO_NAME) + _STRAY_WORD * strays


class RowAligner:
    """An aligner of stemmed queries with one raw row: edit distance, with tokens as wildcards."""

    def __init__(self, row: RawRow, names: KnownNames) -> None:
        self.words = raw_words(row.query)[0]
        self.stems = [stem(word) for word in self.words]
        self._constants = row.constants
        self._names = names
        self._costs: dict[tuple[str, int, int], float] = {}

    def align(self, tokens: Sequence[str], limit: float = inf) -> Alignment | None:
        """Return the cheapest alignment, if it costs less than `limit`."""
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
        """Yield the cost and the end of each run of raw words that a token may stand for."""
        yield EDIT, start  # `the ap0 airport` has a token where the raw query has no name
        if type_ := argument_type(token):
            for end in range(start + 1, min(start + _LONGEST_ARGUMENT, len(self.words)) + 1):
                if (type_, start, end) not in self._costs:
                    phrase = " ".join(self.words[start:end])
                    self._costs[type_, start, end] = self._argument_cost(type_, phrase)
                yield self._costs[type_, start, end], end
        elif start < len(self.words):
            yield (0.0 if token == self.stems[start] else EDIT), start + 1

    def _argument_cost(self, type_: str, phrase: str) -> float:
        costs = [self._names.disagreement(type_, phrase, constant) for constant in self._constants]
        if self._names.constants(type_, phrase):
            costs.append(_NAMES_ANOTHER_CONSTANT)
        return min([*costs, 2 * EDIT + _STRAY_WORD * phrase.count(" ")])
