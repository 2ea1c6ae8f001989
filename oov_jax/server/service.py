"""A parser shared among requests, and kept in step with its run."""

import traceback
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from oov_jax.conversation import Conversations
from oov_jax.conversation.core import Turn
from oov_jax.conversation.parse_agent import ParseAgent
from oov_jax.errors import OovJaxError
from oov_jax.lessons.lesson import Lesson, answers_to
from oov_jax.live import Live
from oov_jax.parser import Parser
from oov_jax.parsing.results import Candidate, Parse
from oov_jax.refusals import Problem, Refusal
from oov_jax.server import limits
from oov_jax.server.batching import Batcher
from oov_jax.server.inbox import Inbox, remove_drafts
from oov_jax.server.metrics import Metrics

T = TypeVar("T")

_USUAL_CHARACTERS = 60
_RESTORABLE = 100
_FAULT = Problem.of(Refusal.PARSER_FAULT)


class Service:
    """A parser with a queue for each kind of work, so that a slow lesson holds up no parse."""

    def __init__(self, parser: Parser, batch_size: int, inbox_size: int) -> None:
        self.live = _live(parser)
        self._is_editing = False
        self._queries = Batcher(self._parse_batch, batch_size, limits.WAITING_QUERIES, _cost)
        self.candidates = Batcher(self._candidates, 1, limits.WAITING_QUERIES, _cost)
        self._conversations = Conversations()
        self._turns = Batcher(self._say_each, 1, limits.WAITING_QUERIES)
        self._edits = Batcher(self._edit_each, 1, limits.WAITING_LESSONS)
        self.metrics = Metrics(self._queries.__len__, lambda: len(self.live.value.lessons))
        self.inbox = None
        if parser.source and parser.source.run.is_local:
            remove_drafts(Path(parser.source.run.path))
        if inbox_size and parser.source:
            self.inbox = Inbox(Path(parser.source.run.path), inbox_size)
        self.restorable: deque[Lesson] = deque(maxlen=_RESTORABLE)
        """The lessons that were last proposed or forgotten."""

    async def parse_each(self, queries: list[str]) -> list[Parse]:
        """Parse and count the queries. One that hits a fault of the parser is refused alone."""
        parses = []
        for query, future in zip(queries, self._queries.submit(queries), strict=True):
            try:
                parses.append(await future)
            except OovJaxError:  # the run's fault, not the query's
                raise
            except Exception:
                traceback.print_exc()
                parses.append(Parse.without_form(query, _FAULT))
                self.metrics.count(parses[-1:])
        return parses

    async def say(self, conversation: str, text: str) -> Turn:
        """Answer a turn, and save the lesson that it agrees to."""
        turn = await self._turns((conversation, text))
        if lesson := turn.lesson:
            await self.teach(lambda parser: parser.restore(lesson))
        return turn

    async def teach(self, learn: Callable[[Parser], Lesson]) -> Lesson:
        """Save the lesson before returning, or undo it. Its message leaves the inbox."""

        def learn_and_save(parser: Parser) -> Lesson:
            earlier, lesson = {each.id for each in parser.lessons}, learn(parser)
            try:
                parser.save()
            except OovJaxError:
                if lesson.id not in earlier:
                    parser.forget(lesson)
                raise
            if self.inbox:
                with suppress(OovJaxError):  # the message then stays, as understood
                    self.inbox.remove(lesson.text)
            return lesson

        return await self.in_turn(learn_and_save)

    async def forget(self, name: str) -> list[Lesson]:
        """Undo the lessons that answer to `name`, if any, and put their messages back."""

        def forget_and_save(parser: Parser) -> list[Lesson]:
            if not any(answers_to(lesson, name) for lesson in parser.lessons):
                return []
            self.restorable += (forgotten := parser.forget(name))
            parser.save()
            for lesson in forgotten:
                if self.inbox and not parser.is_taught(lesson.text):
                    with suppress(OovJaxError):
                        self.inbox.restore(lesson.text)
            return forgotten

        return await self.in_turn(forget_and_save)

    async def in_turn(self, work: Callable[[Parser], T]) -> T:
        """Do work on the lessons after all that came before it."""
        return await self._edits(work)

    def caught_up(self) -> Parser:
        """Return the parser, with the model and the lessons that other processes have saved."""
        parser = self.live.current()
        if not self._is_editing:  # an edit takes in those lessons as it is saved
            self.live.try_to(parser.refresh)
        return parser

    def _parse_batch(self, queries: list[str]) -> list[Parse]:
        parses = self.caught_up().parse_batch(queries)
        self.metrics.count(parses)
        if self.inbox and (unsure := self.inbox.wanted(parses)):
            self.inbox.add(unsure)
        return parses

    def _say_each(self, turns: list[tuple[str, str]]) -> list[Turn]:
        agent = ParseAgent(self.caught_up())
        return [self._conversations.say(agent, *turn) for turn in turns]

    def _candidates(self, queries: list[str]) -> list[list[Candidate]]:
        return list(map(self.live.value.candidates, queries))

    def _edit_each(self, edits: list[Callable[[Parser], Any]]) -> list[Any]:
        parser, self._is_editing = self.live.current(), True
        try:
            parser.save()  # takes in others' lessons, or fails before any change
            return [edit(parser) for edit in edits]
        finally:
            self._is_editing = False


def _live(parser: Parser) -> Live[Parser]:
    if not (parser.source and (load := parser.source.load)):
        return Live(parser, None, lambda: None, lambda: parser)

    def warm() -> Parser:
        loaded = load()
        loaded.warm_up()
        return loaded

    return Live(parser, parser.source.stamp, parser.source.run.stamp, warm)


def _cost(query: str) -> float:
    """Return a query's work in usual queries. Attention and decoding both grow with length."""
    return max(1.0, len(query) / _USUAL_CHARACTERS) ** 2
