"""What a parser gives back."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any

import numpy as np
from jaxtyping import Float

from oov_jax.forms.intents import read_intent
from oov_jax.text.entities import Argument
from oov_jax.text.rewrites import Rewrite


@dataclass(slots=True)
class Parse:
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
    """Why an agent should ask again, where the parse is not accepted."""
    unknown_words: list[str]
    rewritten: str | None = None
    parts: list["Parse"] = field(default_factory=list)
    """For several commands in one query, a parse of each, with the whole query and spans into it.
    The whole is then not accepted, so that a program which ignores parts never acts on half."""
    argument_confidences: dict[str, float] = field(default_factory=dict, compare=False, repr=False)
    """By token, where a tagger found the argument: the probability of its least sure word's tag."""

    def to_json(self, now: datetime | None = None) -> dict[str, Any]:
        """The fields, and as `intent` what `intent_of` gives with this `now`."""
        now = now or datetime.now()
        intent = self.template and read_intent(self.template, self.arguments, self.query, now)
        values = {name: getattr(self, name) for name in self.__slots__}
        values["arguments"] = {token: each._asdict() for token, each in self.arguments.items()}
        del values["argument_confidences"]
        values["parts"] = [part.to_json(now) for part in self.parts]
        values["intent"] = intent.to_json() if intent else None
        return values


def parse_from_json(values: Mapping[str, Any]) -> Parse:
    fields = {name: values[name] for name in Parse.__slots__ if name in values}
    fields["arguments"] = {
        token: Argument(each["constant"], each["text"], tuple(each["span"]))
        for token, each in fields["arguments"].items()
    }
    fields["parts"] = list(map(parse_from_json, fields["parts"]))
    return Parse(**fields)


def of_original(parse: Parse, rewrite: Rewrite, unknown_words: list[str]) -> Parse:
    """From the parse of `rewrite.text`, that of the query as it was given."""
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
