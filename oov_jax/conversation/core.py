"""The way of a conversation: a pure function from a state and a turn to the next state."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Generic, Protocol, TypeVar

from oov_jax.conversation.lessons import lesson_between, words_to_ask_about
from oov_jax.conversation.phrases import Phrases
from oov_jax.lessons.lesson import Lesson
from oov_jax.parser import Parser
from oov_jax.parsing.results import Parse
from oov_jax.refusals import Refusal
from oov_jax.text.limits import MAX_CHARACTERS

Request = TypeVar("Request")

MEMORY_SECONDS = 120
"""After so long, a question lapses and "it" means nothing."""
LIKELY_ENOUGH_TO_ASK = 0.25
_LONGEST_FOLLOW_UP = 100


@dataclass(frozen=True)
class Act(Generic[Request]):
    request: Request
    parses: Sequence[Parse] = ()
    actions: Sequence[Any] = ()


@dataclass(frozen=True)
class Ask(Generic[Request]):
    request: Request
    question: str
    takes_yes: bool = False
    actions: Sequence[Any] = ()
    """What need not wait for the answer, such as undoing a mistake."""


@dataclass(frozen=True)
class Refuse:
    reason: str
    refusal: Refusal | None = None


Outcome = Act[Request] | Ask[Request] | Refuse


class Agent(Protocol[Request]):
    """What makes requests of turns. A method returns `None` if the turn is not what it takes."""

    parser: Parser
    phrases: Phrases

    def understand(self, text: str, last: Request | None) -> Outcome[Request]:
        """Take a new command, in which "it" may stand for a part of `last`."""

    def confirm(self, request: Request) -> Outcome[Request]: ...

    def complete(self, request: Request, answer: str) -> Outcome[Request] | None:
        """Take the answer to "which one", or to the question for a value."""

    def redirect(self, request: Request, part: str, undo: bool) -> Outcome[Request] | None:
        """Make the same request of another thing, or with another value."""

    def repeat(self, request: Request) -> Outcome[Request] | None:
        """Take one more step the same way."""


@dataclass(frozen=True)
class Turn:
    """What the agent does and says after one thing was said to it."""

    parses: list[Parse] = field(default_factory=list)
    """The parses to act on now, in order."""
    question: str | None = None
    lesson: Lesson | None = None
    """The lesson that was just learned."""
    reply: str | None = None
    """What to say: the question, or else why nothing is done."""
    actions: Sequence[Any] = field(default=(), repr=False)
    """In a house, Home Assistant's intents, which stand in place of the parses."""

    def to_json(self) -> dict[str, Any]:
        parses, lesson = [each.to_json() for each in self.parses], self.lesson
        spoken = {"question": self.question, "reply": self.reply}
        return {"parses": parses, **spoken, "lesson": lesson and lesson.to_json()}


@dataclass(frozen=True)
class State(Generic[Request]):
    time: float = 0.0
    last: Request | None = None
    """The request that was last carried out."""
    has_just_acted: bool = False
    asked: Ask[Request] | None = None
    offered: Lesson | None = None
    misunderstood: str | None = None
    """The previous turn, if it was not acted on. A rewording of it may teach a word."""


def advance(
    agent: Agent[Request], state: State[Request], text: str, now: float
) -> tuple[State[Request], Turn]:
    """Answer one turn. Nothing is changed: the caller acts, and learns the turn's lesson."""
    state = state if now - state.time <= MEMORY_SECONDS else State()
    phrases, after = agent.phrases, State(now, state.last)
    is_short = len(text) <= _LONGEST_FOLLOW_UP
    if is_short and state.offered and phrases.is_turn("yes", text):
        return after, Turn(lesson=state.offered, reply=phrases.says("learned"))
    is_waiting = is_short and (state.asked or state.offered)
    if is_waiting and (phrases.is_turn("no", text) or phrases.is_turn("never_mind", text)):
        misunderstood = state.misunderstood if phrases.is_turn("no", text) else None
        return replace(after, misunderstood=misunderstood), Turn(reply=phrases.says("dropped"))

    outcome = _follow(agent, state, text) if is_short else None
    new_command = None if outcome or len(text) > MAX_CHARACTERS else text
    match outcome or agent.understand(text, state.last):
        case Act(request, parses, actions):
            lesson = question = None
            if new_command and state.misunderstood:
                lesson, question = _offer(agent, state.misunderstood, text)
            turn = Turn(list(parses), question, None, question, actions)
            return State(now, request, has_just_acted=True, offered=lesson), turn
        case Ask(_, question, _, actions) as asked:
            turn = Turn([], question, None, question, actions)
            return replace(after, asked=asked, misunderstood=new_command), turn
        case Refuse(reason, refusal):
            question = None
            if new_command and (unknown := words_to_ask_about(agent.parser, text, refusal)):
                quoted = phrases.listed([f'"{word}"' for word in unknown], "or")
                question = phrases.says("unknown_words", words=quoted)
            turn = Turn(question=question, reply=question or reason)
            return replace(after, misunderstood=new_command), turn


def refusal_of(parse: Parse, phrases: Phrases) -> Refuse:
    """Give the words for a refused parse, or for the first of its commands that is at fault."""
    causes = (part for part in parse.parts if part.refusal != Refusal.OTHER_COMMAND_REFUSED)
    cause = next(causes, parse)
    key = "unsure" if cause.refusal in (Refusal.UNSURE, Refusal.OPPOSITE_POSSIBLE) else "refused"
    reason = phrases.reason(cause.refusal, cause.reason)
    return Refuse(phrases.says(key, reason=reason), cause.refusal)


def commands_in(parse: Parse) -> list[Parse]:
    """Return the parses that may be acted on: the whole, all its parts, or none."""
    parts = [parse] if parse.accepted else parse.parts
    return parts if all(part.accepted for part in parts) else []


def is_worth_asking(parse: Parse) -> bool:
    """Tell whether the parse is likely but not sure, or that is all that some of its parts lack."""
    doubted = [part for part in parse.parts if part.refusal != Refusal.OTHER_COMMAND_REFUSED]
    return all(
        each.refusal == Refusal.UNSURE and each.confidence >= LIKELY_ENOUGH_TO_ASK
        for each in doubted or [parse]
    )


def _follow(agent: Agent[Request], state: State[Request], text: str) -> Outcome[Request] | None:
    """Read the turn as an answer, or as more of the last request. `None` makes it a command."""
    phrases, follow_up = agent.phrases, agent.phrases.follow_up(text)
    if asked := state.asked:
        if phrases.is_turn("yes", text):
            return agent.confirm(asked.request) if asked.takes_yes else replace(asked, actions=())
        if not asked.takes_yes:
            return agent.complete(asked.request, text)
        part, is_correction = follow_up or ("", False)
        return agent.redirect(asked.request, part, undo=False) if is_correction else None
    if state.last is None or not state.has_just_acted:
        return None
    if phrases.is_turn("more", text):
        return agent.repeat(state.last)
    return agent.redirect(state.last, follow_up[0], undo=follow_up[1]) if follow_up else None


def _offer(agent: Agent[Request], refused: str, text: str) -> tuple[Lesson | None, str | None]:
    if not (found := lesson_between(agent.parser, refused, text)):
        return None, None
    lesson, new, known = found
    return lesson, agent.phrases.says("lesson", new=new, known=known)
