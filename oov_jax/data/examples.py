"""What every source of data yields."""

from dataclasses import dataclass
from functools import cached_property

from oov_jax.language.entities import Entry, Mention, NumberType
from oov_jax.language.tokens import tokenize


@dataclass(frozen=True)
class Example:
    query: str
    """As it was said: `flights from phoenix to salt lake city`."""
    logical_form: str
    """With constants: `... ( from $0 phoenix:ci ) ...`."""
    given: str
    """The query with its arguments given as tokens: `flights from ci1 to ci0`."""
    template: str
    """The logical form with those tokens: `... ( from $0 ci1 ) ...`."""
    mentions: tuple[Mention, ...] | None
    """Every argument's place in `query`, left to right; `None` where they are not known."""

    @cached_property
    def given_words(self) -> tuple[str, ...]:
        return tuple(tokenize(self.given).words)


@dataclass(frozen=True)
class Dataset:
    train: tuple[Example, ...]
    dev: tuple[Example, ...]
    """Empty where the data set has no such split."""
    test: tuple[Example, ...]
    entries: tuple[Entry, ...]
    """The domain's own list of entities; training mentions add to it."""
    number_types: tuple[NumberType, ...]
