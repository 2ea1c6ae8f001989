"""A rule says which words stand for which: `hop -> flight`, `shut X down -> turn off X`."""

from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, pairwise
from typing import Self

from oov_jax.text.tokens import tokenize

Words = tuple[str, ...]

PHRASE_GAPS = ("X", "Y", "Z")
"""A phrase gap stands for some words; at either end of a rule, for the rest of the query."""
ARGUMENT_GAPS = ("ARG1", "ARG2", "ARG3")
"""An argument gap stands for one argument. Words are in lower case, so none looks like a gap."""
GAPS = frozenset(PHRASE_GAPS + ARGUMENT_GAPS)


@dataclass(frozen=True)
class Rule:
    source: Words
    target: Words

    def __str__(self) -> str:
        return " ".join((*self.source, "->", *self.target))

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read a rule as `str` writes it. Raise `ValueError` if the text is no usable rule."""
        left, arrow, right = text.partition("->")
        items = ([item] if item in GAPS else tokenize(item).words for item in left.split())
        rule = cls(tuple(word for item in items for word in item), tuple(right.split()))
        if not arrow or not rule.is_usable():
            raise ValueError(f"{text!r} is not a rule such as 'shut X down -> turn off X'")
        return rule

    def is_usable(self) -> bool:
        """Say whether the rule has a word to be found by, and bounded gaps, each copied once."""
        taken, copied = ([i for i in side if i in GAPS] for side in (self.source, self.target))
        return (
            bool(self.words)
            and sorted(copied) == sorted(taken) == sorted(set(taken))
            and not any({*pair} <= {*PHRASE_GAPS} for pair in pairwise(self.source))
        )

    @cached_property
    def words(self) -> Words:
        """The words that a query must have."""
        return tuple(item for item in self.source if item not in GAPS)

    @cached_property
    def key(self) -> Words:
        """The longest span of the source that has no gap."""
        runs = groupby(self.source, GAPS.__contains__)
        return max((tuple(run) for is_gap, run in runs if not is_gap), key=len)
