"""The expander of sentence templates, which hassil parses: `(a|b) [c] <rule> {list} (d;e)`."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from itertools import accumulate, chain, islice
from random import Random
from typing import Generic, TypeVar

from hassil import SlotList, parse_sentence, sample_expression
from hassil.expression import (
    Alternative,
    Expression,
    Group,
    ListReference,
    Permutation,
    RuleReference,
    Sentence,
    TextChunk,
)

from oov_jax.errors import OovJaxError

_MOST_STEPS = 20_000
_WORDINGS_OF_A_VALUE = 50

Result = TypeVar("Result")
Filled = TypeVar("Filled")

parse_template = cache(parse_sentence)


class Expander(ABC, Generic[Result]):
    """A walk through a template's tree. A subclass says what each kind of node comes to."""

    rules: Mapping[str, Sentence]

    def expand(self, expression: Expression) -> Result:
        match expression:
            case TextChunk():
                return self.literal(expression.text)
            case Alternative():
                return self.choose(expression)
            case Permutation():
                return self.join(map(self.expand, self.order(expression.items)))
            case Group():
                return self.join(map(self.expand, expression.items))
            case RuleReference(name):
                if name not in self.rules:
                    raise OovJaxError(f"a template uses <{name}>: add it to expansion_rules")
                return self.expand(self.rules[name].expression)
        assert isinstance(expression, ListReference)
        return self.fill(expression)

    @abstractmethod
    def literal(self, text: str) -> Result: ...

    @abstractmethod
    def choose(self, alternative: Alternative) -> Result: ...

    @abstractmethod
    def join(self, parts: Iterable[Result]) -> Result: ...

    @abstractmethod
    def fill(self, reference: ListReference) -> Result: ...

    def order(self, items: list[Expression]) -> list[Expression]:
        """Put the items of a permutation in the order in which they are said."""
        return items


class RandomExpander(Expander[list[str | Filled]]):
    """Draws one wording of a template, as pieces of lower-case text and of what `fill` gives."""

    omitted = 0.5
    """The chance that an optional part is left out."""
    skew = 0
    """The weight of the nth choice of an alternative is 1 / n ** skew."""

    def __init__(self, rules: Mapping[str, Sentence], random: Random) -> None:
        self.rules, self.random, self._steps = rules, random, 0

    def draw(self, template: str) -> list[str | Filled]:
        """Raise `RecursionError` if the rules nest without end, or multiply beyond reason."""
        self._steps = 0
        return self.expand(parse_template(template).expression)

    def literal(self, text: str) -> list[str | Filled]:
        return [text.lower()]

    def choose(self, alternative: Alternative) -> list[str | Filled]:
        items = alternative.items
        if alternative.is_optional:
            if self.random.random() < self.omitted:
                return []
            items = items[:-1]  # hassil's last item is the empty one
        [item] = self.random.choices(items, cum_weights=_cumulative_weights(len(items), self.skew))
        return self.expand(item)

    def join(self, parts: Iterable[list[str | Filled]]) -> list[str | Filled]:
        self._steps += 1
        if self._steps > _MOST_STEPS:
            raise RecursionError
        return list(chain.from_iterable(parts))

    def order(self, items: list[Expression]) -> list[Expression]:
        return self.random.sample(items, len(items))


def first_wordings(
    expression: Expression,
    rules: dict[str, Sentence],
    lists: dict[str, SlotList] | None = None,
) -> Iterator[str]:
    """Yield the first few wordings of a list's value, such as `(earl|lady) grey`."""
    for wording in islice(sample_expression(expression, lists, rules), _WORDINGS_OF_A_VALUE):
        yield " ".join(wording.split())


@cache
def _cumulative_weights(count: int, skew: int) -> list[float]:
    return list(accumulate(1 / rank**skew for rank in range(1, count + 1)))
