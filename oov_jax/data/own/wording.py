"""Where a query says a name or a number."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate

from oov_jax.text.entities import NumberType
from oov_jax.text.phrases import Phrases
from oov_jax.text.tokens import Span, tokenize

READERS = ("year", "number", "day", "clock")
"""Where several read a slot's numbers equally well, the first is taken."""

_NUMBERS = Phrases((), [NumberType(reader, reader, "{}") for reader in READERS])


def squashed(text: str) -> str:
    """Join a text's words: `standup` for `Stand-up` and for `stand up`."""
    return "".join(tokenize(text).words)


class QueryWords:
    def __init__(self, query: str) -> None:
        self.words, self._spans = tokenize(query)
        self._squashed = "".join(self.words)
        self._offsets = [0, *accumulate(map(len, self.words))]

    def span(self, start: int, end: int) -> Span | None:
        """Return the query's span for a range of its squashed text, if that is whole words."""
        if start == end or start not in self._offsets or end not in self._offsets:
            return None
        first, last = self._offsets.index(start), self._offsets.index(end) - 1
        return self._spans[first][0], self._spans[last][1]

    def find(self, name: str) -> Iterator[Span]:
        """Yield each span of a squashed name, or of its plural."""
        start = self._squashed.find(name) if name else -1
        while start >= 0:
            end = start + len(name)
            is_plural = len(name) > 2 and self._squashed.startswith("s", end)
            if span := self.span(start, end) or self.span(start, end + is_plural):
                yield span
            start = self._squashed.find(name, start + 1)

    @cached_property
    def numbers(self) -> dict[tuple[str, str], list[Span]]:
        """The spans of the query's numbers, by reader and value."""
        found: dict[tuple[str, str], list[Span]] = defaultdict(list)
        done = dict.fromkeys(READERS, 0)
        for start, word in enumerate(self.words):
            if word.isalpha() and word not in _NUMBERS.openings:
                continue
            for end, _, readings, _ in _NUMBERS.occurrences(self.words, start):
                for reader, value in readings.items():
                    if start >= done[reader]:
                        done[reader] = end
                        found[reader, value].append(
                            (self._spans[start][0], self._spans[end - 1][1])
                        )
        return dict(found)
