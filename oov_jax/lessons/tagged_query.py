"""A query as lessons see it: its words, and which of them make up arguments."""

from typing import NamedTuple, Self

from oov_jax.text.arguments import replace_arguments
from oov_jax.text.lexicon import Lexicon
from oov_jax.text.limits import MAX_WORDS
from oov_jax.text.tokens import Span, tokenize

WordSpan = tuple[int, int]
"""A start and an end, counted in words."""


class TaggedQuery(NamedTuple):
    text: str
    words: tuple[str, ...]
    spans: list[Span]
    arguments: dict[WordSpan, str]
    """The constant that each span names."""
    is_too_long: bool

    @classmethod
    def of(cls, text: str, lexicon: Lexicon, given: bool = False) -> Self:
        words, spans = tokenize(text)
        replaced = replace_arguments(text, lexicon, given=given)
        if len(replaced.words) > MAX_WORDS:
            return cls(text, tuple(words), spans, {}, True)
        arguments = {}
        for constant, name, _ in replaced.arguments.values():
            # An argument has the span of its first mention only.
            own = tokenize(name).words
            for start in range(len(words)):
                if words[start : start + len(own)] == own:
                    arguments[start, start + len(own)] = constant
        return cls(text, tuple(words), spans, arguments, False)

    def argument_around(self, boundary: int) -> WordSpan | None:
        """Return the argument that a cut before word `boundary` would split."""
        return next((place for place in self.arguments if place[0] < boundary < place[1]), None)

    def span(self, start: int, end: int) -> Span:
        return self.spans[start][0], self.spans[end - 1][1]

    def spelling(self, start: int, end: int) -> tuple[str, ...]:
        """Return words with the marks among them, which tell `5:30` and `$530` from `530`."""
        if start == end:
            return ()
        first, last = self.span(start, end)
        return tuple(self.text[first - self.text.endswith("$", 0, first) : last].lower().split())
