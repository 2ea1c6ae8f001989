"""Examples and data sets, whether they come from a benchmark or from a user's files."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Self

from oov_jax.forms.intents import Intent, read_intent
from oov_jax.text.entities import Argument, Entry, Mention, NumberType
from oov_jax.text.tokens import tokenize

SPLITS = ("train", "dev", "test")


@dataclass(frozen=True)
class Example:
    query: str
    """The words as they were said: `flights from phoenix to salt lake city`."""
    logical_form: str
    """The form with its constants: `... ( from $0 phoenix:ci ) ...`."""
    given: str
    """The query with its arguments given as tokens: `flights from ci1 to ci0`."""
    template: str
    """The logical form with those tokens: `... ( from $0 ci1 ) ...`."""
    mentions: tuple[Mention, ...] | None
    """Every argument's place in `query`, left to right; `None` where they are not known."""
    cues: Mapping[str, str] = field(default_factory=dict, compare=False)
    """What the wording says beyond the form, which a tagger learns to give as `Parse.cues`."""
    language: str = field(default="", compare=False)
    """Given only where it is not the run's, as for English among a German house's examples."""

    @cached_property
    def given_words(self) -> tuple[str, ...]:
        return tuple(tokenize(self.given).words)

    def entries(self) -> list[Entry]:
        """Return each mention as an entry, in lower case."""
        return [
            Entry(self.query[start:end].lower(), type_, constant)
            for type_, constant, (start, end) in self.mentions or ()
        ]

    def to_json(self) -> list[Any]:
        row = [self.query, self.logical_form, self.given, self.template, self.mentions]
        return [*row, self.cues, self.language] if self.cues or self.language else row

    @classmethod
    def from_json(cls, row: Sequence[Any]) -> Self:
        query, logical_form, given, template, mentions, *more = row
        if mentions is not None:
            mentions = tuple(Mention(kind, name, tuple(span)) for kind, name, span in mentions)
        return cls(query, logical_form, given, template, mentions, *more)


@dataclass(frozen=True)
class Dataset:
    train: tuple[Example, ...]
    dev: tuple[Example, ...]
    """A split is empty where the data set has none."""
    test: tuple[Example, ...]
    entries: tuple[Entry, ...]
    """The domain's own list of entities; training mentions add to it."""
    number_types: tuple[NumberType, ...]
    patterns: tuple[tuple[str, str], ...] = ()
    """Rasa's regexes, each after its type or, if no example marks one, its own name."""
    origin: Mapping[str, Any] = field(default_factory=dict, compare=False)
    """What exports and Rasa's replies need to know of the user's files."""
    off_topic: tuple[str, ...] = ()
    """Sentences that are known to mean none of the intents, however alike they sound."""

    def spelled_entries(self) -> list[Entry]:
        """Return the entries in each letter case that the examples give them, commonest first."""
        spellings: dict[Entry, Counter[str]] = defaultdict(Counter)
        for example in (*self.train, *self.dev):
            for type_, constant, (start, end) in example.mentions or ():
                said = example.query[start:end]
                spellings[Entry(said.lower(), type_, constant)][said] += 1
        return [
            entry._replace(phrase=phrase)
            for entry in self.entries
            for phrase, _ in (spellings[entry].most_common() or [(entry.phrase, 0)])
        ]

    def to_json(self) -> dict[str, Any]:
        splits = {name: [each.to_json() for each in getattr(self, name)] for name in SPLITS}
        optional: dict[str, Any] = {"patterns": self.patterns} if self.patterns else {}
        optional |= {"origin": self.origin} if self.origin else {}
        optional |= {"off_topic": self.off_topic} if self.off_topic else {}
        return splits | {"entries": self.entries, "number_types": self.number_types} | optional

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Self:
        train, dev, test = (tuple(map(Example.from_json, data[name])) for name in SPLITS)
        entries = tuple(map(Entry._make, data["entries"]))
        number_types = tuple(map(NumberType._make, data["number_types"]))
        patterns = tuple((name, pattern) for name, pattern in data.get("patterns", ()))
        origin, off_topic = data.get("origin", {}), tuple(data.get("off_topic", ()))
        return cls(train, dev, test, entries, number_types, patterns, origin, off_topic)


def intent_in(example: Example) -> Intent | None:
    """Return an example's intent with its slots' spans, or `None` for another kind of form."""
    arguments: dict[str, Argument] = {}
    numbers: dict[str, list[str]] = defaultdict(list)
    for type_, constant, span in example.mentions or ():  # numbered by first place, as `given` is
        if constant not in numbers[type_]:
            token = f"{type_}{len(numbers[type_])}"
            arguments[token] = Argument(constant, example.query[slice(*span)], span)
            numbers[type_].append(constant)
    return read_intent(example.template, arguments, example.query)
