"""What a parser gives back."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from datetime import datetime
from typing import TYPE_CHECKING, Any, Protocol, Self

import numpy as np
from jaxtyping import Float

from oov_jax.forms.intents import Intent, read_intent
from oov_jax.refusals import Problem, Refusal
from oov_jax.text.entities import Argument
from oov_jax.text.quantities import SlotKind
from oov_jax.text.rewrites import Rewrite


class Details(Protocol):
    """What a batch's parses hold, by the row of their query."""

    def template(self, row: int) -> str: ...
    def arguments(self, row: int, query: str) -> dict[str, Argument]: ...
    def unknown_words(self, row: int) -> list[str]: ...


class _Deferred:
    __slots__ = ("_details", "_row")
    _details: Details
    _row: int


@dataclass(slots=True)
class Parse(_Deferred):
    query: str
    logical_form: str | None
    """The best guess, accepted or not; `None` only for an empty or over-long query."""
    template: str | None
    """The logical form with argument tokens in place of constants."""
    arguments: dict[str, Argument]
    confidence: float = field(compare=False)
    """0 to 1. Rounding makes its last digit depend on the batch, so `==` leaves it out."""
    accepted: bool
    reason: str | None
    """Why it is not accepted, in words for a person."""
    unknown_words: list[str]
    rewritten: str | None = None
    parts: list["Parse"] = field(default_factory=list)
    """For several commands in one query, a parse of each, with the whole query and spans into it.
    The whole is then not accepted, so that a program which ignores parts never acts on half."""
    argument_confidences: dict[str, float] = field(default_factory=dict, compare=False, repr=False)
    """By token, where a tagger found the argument: the probability of its least sure word's tag."""
    refusal: Refusal | None = None
    """Why it is not accepted, as a code for a program."""
    slot_kinds: Mapping[str, SlotKind] = field(default_factory=dict, compare=False, repr=False)
    """By name, what the slots of the training examples hold."""
    cues: Mapping[str, str] = field(default_factory=dict, compare=False, repr=False)
    """What the network says beyond the form, where its examples had cues, as `home`'s have."""
    language: str = field(default="en", compare=False, repr=False)

    @classmethod
    def without_form(cls, query: str, problem: Problem | None) -> Self:
        return cls(query, None, None, {}, 0.0, False, None, []).decided(problem)

    def decided(self, problem: Problem | None) -> Self:
        """Accept this parse, or refuse it for `problem`, and return it."""
        self.accepted = problem is None
        self.refusal, self.reason = problem or (None, None)
        return self

    if not TYPE_CHECKING:  # or the checker would let any misspelt field pass

        def __getattr__(self, name: str) -> Any:
            """Make a field that `deferred_parse` left out. Python calls this for no other."""
            if name == "template":
                self.template = self._details.template(self._row)
            elif name == "arguments":
                self.arguments = self._details.arguments(self._row, self.query)
            elif name == "unknown_words":
                self.unknown_words = self._details.unknown_words(self._row)
            elif name == "parts":
                self.parts = []
            elif name in ("argument_confidences", "slot_kinds", "cues"):
                setattr(self, name, {})
            elif name == "language":
                self.language = "en"
            return object.__getattribute__(self, name)

    def __getstate__(self) -> tuple[None, dict[str, Any]]:
        """Give a copy or a pickle all fields, and nothing of the batch."""
        return None, {each.name: getattr(self, each.name) for each in fields(self)}

    def read_intent(self, now: datetime) -> Intent | None:
        if not self.template:
            return None
        context = self.query, now, self.slot_kinds, self.language
        return read_intent(self.template, self.arguments, *context)

    def to_json(self, now: datetime | None = None) -> dict[str, Any]:
        """Return the fields, and as `intent` what `intent_of` gives with this `now`."""
        now = now or datetime.now()
        intent = self.read_intent(now)
        values = {name: getattr(self, name) for name in self.__slots__}
        values["arguments"] = {token: each._asdict() for token, each in self.arguments.items()}
        del values["argument_confidences"], values["slot_kinds"], values["cues"]
        del values["language"]
        values["parts"] = [part.to_json(now) for part in self.parts]
        values["intent"] = intent.to_json() if intent else None
        return values


def deferred_parse(
    details: Details,
    row: int,
    query: str,
    logical_form: str,
    confidence: float,
    problem: Problem | None,
) -> Parse:
    """Make a parse whose costliest fields are filled in when they are first read."""
    parse: Any = object.__new__(Parse)
    parse.query, parse.logical_form, parse.confidence = query, logical_form, confidence
    parse.rewritten, parse._details, parse._row = None, details, row
    return parse.decided(problem)


def parse_from_json(values: Mapping[str, Any]) -> Parse:
    own = {name: values[name] for name in Parse.__slots__ if name in values}
    own["arguments"] = {
        token: Argument(each["constant"], each["text"], tuple(each["span"]))
        for token, each in own["arguments"].items()
    }
    own["refusal"] = own["refusal"] and Refusal(own["refusal"])
    own["parts"] = list(map(parse_from_json, own["parts"]))
    return Parse(**own)


def of_original(parse: Parse, rewrite: Rewrite, unknown_words: list[str]) -> Parse:
    """Turn the parse of `rewrite.text` into a parse of the query as it was given."""
    query, arguments = rewrite.original, {}
    for token, argument in parse.arguments.items():
        start, end = rewrite.source_of(argument.span)
        arguments[token] = Argument(argument.constant, query[start:end], (start, end))
    return replace(
        parse,
        query=query,
        arguments=arguments,
        unknown_words=unknown_words,
        rewritten=parse.rewritten or rewrite.text,
        parts=[of_original(part, rewrite, part.unknown_words) for part in parse.parts],
    )


@dataclass(slots=True, eq=False)
class Candidate:
    """One of a query's best parses, and where the decoder looked as it wrote it."""

    logical_form: str
    template: str
    confidence: float
    words: list[str]
    """The query as the model read it."""
    pieces: list[str]
    """The template as the model wrote it, one piece a step."""
    attention: Float[np.ndarray, "pieces words"]
