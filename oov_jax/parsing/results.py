"""What a parser gives back."""

from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
from jaxtyping import Float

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

    def to_json(self) -> dict[str, Any]:
        values = {name: getattr(self, name) for name in self.__slots__}
        values["arguments"] = {token: each._asdict() for token, each in self.arguments.items()}
        return values


def of_original(parse: Parse, rewrite: Rewrite, unknown_words: list[str]) -> Parse:
    """From the parse of `rewrite.text`, that of the query as it was given."""
    query, arguments = rewrite.original, {}
    for token, argument in parse.arguments.items():
        start, end = rewrite.source_of(argument.span)
        arguments[token] = Argument(argument.constant, query[start:end], (start, end))
    rewritten = parse.rewritten or rewrite.text
    return replace(
        parse, query=query, arguments=arguments, unknown_words=unknown_words, rewritten=rewritten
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
