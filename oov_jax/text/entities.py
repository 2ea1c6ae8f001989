"""The things that queries name: a lexicon's entries, and their places in a query."""

from typing import NamedTuple

from oov_jax.text.tokens import Span


class Entry(NamedTuple):
    """One way to say one constant: `Entry("salt lake city", "ci", "salt_lake_city:ci")`."""

    phrase: str
    type: str
    constant: str


class NumberType(NamedTuple):
    """A type whose constants are read by rule: `NumberType("ti", "clock", "{}:ti")`."""

    type: str
    reader: str
    """The rule: `number`, `day`, `year` or `clock`."""
    constant: str
    """A pattern in which `{}` stands for the value."""


class Argument(NamedTuple):
    """What an argument token stands for in one query."""

    constant: str
    text: str
    span: Span
    """Start and end in the query as given, in characters."""


class Mention(NamedTuple):
    """A known place of a constant in a training query."""

    type: str
    constant: str
    span: Span
