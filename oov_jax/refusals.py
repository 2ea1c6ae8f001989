"""Whether to act on a parse, and if not, why: as a code for programs and in words for people."""

from enum import StrEnum, auto
from typing import NamedTuple, Self


class Refusal(StrEnum):
    """Why a parse is not accepted. docs/start.md gives an example of each."""

    EMPTY = auto()
    TOO_LONG = auto()
    UNSURE = auto()
    NEGATED = auto()
    DEFERRED = auto()
    EXCEPTION = auto()
    NOT_A_REQUEST = auto()
    OFF_TOPIC = auto()
    GIBBERISH = auto()
    UNCLEAR = auto()
    OPPOSITE_POSSIBLE = auto()
    SEVERAL_COMMANDS = auto()
    OTHER_COMMAND_REFUSED = auto()
    UNUSED_VALUE = auto()
    MISSING_VALUE = auto()
    TOO_MANY_VALUES = auto()
    UNKNOWN_VALUE = auto()
    MISPLACED_VALUE = auto()
    NOT_A_NUMBER = auto()
    REPEATED_SLOT = auto()
    UNUSUAL_SLOTS = auto()
    PARSER_FAULT = auto()


REASONS = {
    Refusal.EMPTY: "the query is empty",
    Refusal.TOO_LONG: "the query is longer than {} {}",
    Refusal.UNSURE: "the confidence is under {}",
    Refusal.NEGATED: "the request is negated or taken back",
    Refusal.DEFERRED: "the request is for later or has a condition",
    Refusal.EXCEPTION: "the request makes an exception",
    Refusal.NOT_A_REQUEST: "it is a remark, a report or a question, not a request",
    Refusal.OFF_TOPIC: "it is off topic",
    Refusal.GIBBERISH: "it sounds like gibberish",
    Refusal.UNCLEAR: "it is not clear what to do, or with what",
    Refusal.OPPOSITE_POSSIBLE: "it is not clear whether {} or its opposite is meant",
    Refusal.SEVERAL_COMMANDS: "it holds several commands",
    Refusal.OTHER_COMMAND_REFUSED: "another command in the same query was refused",
    Refusal.UNUSED_VALUE: "it is not clear what {!r} is for",
    Refusal.MISSING_VALUE: "the parse needs {}, which the query lacks",
    Refusal.TOO_MANY_VALUES: "no training query had as many arguments like {!r}",
    Refusal.UNKNOWN_VALUE: "{!r} is not a known {}",
    Refusal.MISPLACED_VALUE: "{!r} does not fit this request",
    Refusal.NOT_A_NUMBER: "{!r} is not a number",
    Refusal.REPEATED_SLOT: "it names more than one {}",
    Refusal.UNUSUAL_SLOTS: "a detail is missing, or is one too many",
    Refusal.PARSER_FAULT: "the parser failed on it",
}


class Problem(NamedTuple):
    """A refusal's code, with its words for one query."""

    refusal: Refusal
    reason: str

    @classmethod
    def of(cls, refusal: Refusal, *details: object) -> Self:
        return cls(refusal, REASONS[refusal].format(*details))


def decide(
    confidence: float,
    min_confidence: float,
    flaw: Problem | None = None,
    objection: Refusal | None = None,
    is_far: bool = False,
) -> Problem | None:
    """Return `None` to act on a parse, or else the weightiest reason to refuse it.

    `flaw` is what code found wrong with the query or the parse, and `objection` is what the network
    holds against acting. `is_far` says that the query is unlike every intent.
    """
    is_unsure = confidence < min_confidence
    if objection:
        return Problem.of(objection)
    if is_unsure and is_far:
        return Problem.of(Refusal.OFF_TOPIC)
    if flaw:
        return flaw
    return Problem.of(Refusal.UNSURE, min_confidence) if is_unsure else None
