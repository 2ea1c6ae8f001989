"""A query in other words, which remembers where each of its parts came from."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Self

from oov_jax.text.tokens import Span


class Segment(NamedTuple):
    text: str
    source: Span
    """The part of the original that the text copies or replaces."""


@dataclass(frozen=True)
class Rewrite:
    original: str
    segments: tuple[Segment, ...]

    @classmethod
    def of(cls, original: str, edits: Iterable[tuple[Span, str | Sequence[Segment]]]) -> Self:
        """Put each edit's text in place of its span. Spans go left to right and don't overlap."""
        segments, copied = [], 0
        for (start, end), new in edits:
            segments.append(Segment(original[copied:start], (copied, start)))
            segments += [Segment(new, (start, end))] if isinstance(new, str) else new
            copied = end
        segments.append(Segment(original[copied:], (copied, len(original))))
        return cls(original, tuple(segment for segment in segments if segment.text))

    @cached_property
    def text(self) -> str:
        return "".join(segment.text for segment in self.segments)

    def source_of(self, span: Span) -> Span:
        """Return the span of the original that `span` of `text` stands for."""
        sources, offset = [], 0
        for text, (start, end) in self.segments:
            first, last = max(span[0] - offset, 0), min(span[1] - offset, len(text))
            if first < last:
                is_copy = text == self.original[start:end]
                sources.append((start + first, start + last) if is_copy else (start, end))
            offset += len(text)
        return min(start for start, _ in sources), max(end for _, end in sources)
