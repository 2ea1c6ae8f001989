"""How a data set writes its forms, so that parses come back in the same way."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, Self, TypeAlias

from oov_jax.forms.bracketing import bracket_tokens, repeats_query, without_outer_words
from oov_jax.forms.grammar import DEPTH_CHANGE
from oov_jax.text.form_tokens import form_tokens

_Context: TypeAlias = tuple[str, ...]
"""What surrounds the gap between two tokens, with what matters most often first."""

_DEPTHS_TOLD_APART = 3
_MOSTLY = 0.9


@dataclass(frozen=True)
class Notation:
    """The spacing of a data set's forms. The default is one space between any two tokens."""

    gaps: Mapping[_Context, str] = field(default_factory=dict)
    """A space or nothing, for each beginning of a context that differs from a shorter one."""
    repeats_query: bool = False
    """Whether forms hold all the query's words, as TOP's do."""

    @classmethod
    def learn(cls, examples: Iterable[tuple[str, str]]) -> Self:
        """Learn from given queries, each with its template as the user wrote it."""
        examples = list(dict.fromkeys(examples))
        repeats = mostly_repeat(examples)
        seen: Counter[tuple[_Context, str]] = Counter()
        for template in dict.fromkeys(template for _, template in examples):
            tokens = bracket_tokens(template) if repeats else form_tokens(template)
            seen.update(zip(_contexts(tokens), _gaps(template, tokens), strict=True))
        return cls(_fit(seen), repeats)

    def tokens(self, template: str) -> list[str]:
        """Return the tokens of a template that a model writes."""
        if self.repeats_query:
            return without_outer_words(bracket_tokens(template))
        return form_tokens(template)

    def gaps_after(self, tokens: Sequence[str]) -> list[str]:
        """Return the space, or nothing, that follows each token."""
        return [*(_usual_gap(self.gaps, each) for each in _contexts(tokens)), ""][: len(tokens)]

    def to_json(self) -> dict[str, Any]:
        return {"gaps": sorted(self.gaps.items()), "repeats_query": self.repeats_query}

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Self:
        return cls({tuple(context): gap for context, gap in data["gaps"]}, data["repeats_query"])


SPACED = Notation()


def mostly_repeat(examples: Sequence[tuple[str, str]]) -> bool:
    """Say whether nearly all forms hold their queries' words."""
    return sum(repeats_query(query, form) for query, form in examples) > _MOSTLY * len(examples)


def _contexts(tokens: Sequence[str]) -> Iterator[_Context]:
    depth, before = 0, ""
    for left, right in pairwise(tokens):
        depth += DEPTH_CHANGE.get(left, 0)
        kind = _kind(left)
        yield _kind(right), kind, left, before, str(min(depth, _DEPTHS_TOLD_APART)), right
        before = kind


def _kind(token: str) -> str:
    return "name" if token[0] in "_'\"" or any(map(str.isalnum, token)) else token


def _gaps(template: str, tokens: Sequence[str]) -> Iterator[str]:
    end = 0
    for index, token in enumerate(tokens):
        start = template.index(token, end)
        if index:
            yield " " * (start > end)
        end = start + len(token)


def _fit(seen: Counter[tuple[_Context, str]]) -> dict[_Context, str]:
    """Keep each context in which most gaps differ from what the shorter ones say."""
    gaps: dict[_Context, str] = {}
    if all(gap for _, gap in seen):
        return gaps
    for length in range(1, max(len(context) for context, _ in seen) + 1):
        lead: dict[_Context, int] = defaultdict(int)
        for (context, gap), count in seen.items():
            lead[context[:length]] += count if gap else -count
        for context, spaces in lead.items():
            if spaces and (gap := " " * (spaces > 0)) != _usual_gap(gaps, context):
                gaps[context] = gap
    return gaps


def _usual_gap(gaps: Mapping[_Context, str], context: _Context) -> str:
    for length in range(len(context), 0, -1):
        if (gap := gaps.get(context[:length])) is not None:
            return gap
    return " "
