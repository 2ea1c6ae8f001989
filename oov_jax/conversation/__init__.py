"""Conversations: the state between turns, and the shells that keep it."""

import hashlib
import threading
import time
from collections import OrderedDict
from typing import Any

from oov_jax.conversation.core import MEMORY_SECONDS, Agent, State, Turn, advance
from oov_jax.conversation.parse_agent import ParseAgent
from oov_jax.errors import OovJaxError
from oov_jax.lessons.lesson import Lesson
from oov_jax.parser import Parser

MOST_CONVERSATIONS = 10_000


class Conversation:
    """One person's talk with a parser. Give each person their own."""

    def __init__(self, parser: Parser) -> None:
        self._agent, self._conversations = ParseAgent(parser), Conversations()

    def say(self, text: str) -> Turn:
        """Answer one turn. A lesson that the person agrees to is saved in the parser's run."""
        if not isinstance(text, str):
            raise TypeError(f"a turn must be a str, not {type(text).__name__}")
        turn = self._conversations.say(self._agent, "", text)
        if turn.lesson:
            learn(self._agent.parser, turn.lesson)
        return turn


class Conversations:
    """The states of many conversations, by id. The longest idle gives way to a new one."""

    def __init__(self) -> None:
        self._states = OrderedDict[bytes, State[Any]]()
        self._lock = threading.Lock()

    def say(self, agent: Agent[Any], id_: str, text: str) -> Turn:
        """Answer one turn, and leave it to the caller to `learn` the turn's lesson."""
        key, now = hashlib.sha256(id_.encode(errors="surrogatepass")).digest(), time.monotonic()
        with self._lock:  # taken out, so that two yeses at once answer one question once
            state = self._states.pop(key, None) or State()
        state, turn = advance(agent, state, text, now)
        with self._lock:
            self._states[key] = state
            while self._is_oldest_over(now):
                self._states.popitem(last=False)
        return turn

    def _is_oldest_over(self, now: float) -> bool:
        oldest = next(iter(self._states.values()))
        return len(self._states) > MOST_CONVERSATIONS or now - oldest.time > MEMORY_SECONDS


def learn(parser: Parser, lesson: Lesson) -> None:
    """Learn a lesson and save it in the parser's run, or do neither."""
    is_new = lesson not in parser.lessons
    parser.restore(lesson)
    try:
        if parser.source:
            parser.save()
    except OovJaxError:
        if is_new:
            parser.forget(lesson)
        raise
