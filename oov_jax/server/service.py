"""A parser shared among requests, and kept in step with its run."""

import asyncio
import traceback
from collections import deque
from collections.abc import Callable
from operator import call
from pathlib import Path
from typing import Any, TypeVar

from oov_jax.errors import OovJaxError
from oov_jax.lessons.lesson import Lesson
from oov_jax.live import Live
from oov_jax.parser import Parser
from oov_jax.parsing.results import Parse
from oov_jax.server import limits
from oov_jax.server.batching import Batcher
from oov_jax.server.inbox import Inbox
from oov_jax.server.metrics import Metrics

T = TypeVar("T")

_USUAL_CHARACTERS = 60
_RESTORABLE = 100


class Service:
    """Each kind of work has a queue of its own, so that a slow lesson holds up no parse."""

    def __init__(self, parser: Parser, batch_size: int, inbox_size: int = 0) -> None:
        self._live = _live(parser)
        self._is_editing = False
        self.parse = Batcher(self._parse_batch, batch_size, limits.WAITING_QUERIES, _cost)
        self.candidates = Batcher(
            _each(lambda query: self.parser.candidates(query)), 1, limits.WAITING_QUERIES, _cost
        )
        self._edits: Batcher[Callable[[], Any], Any] = Batcher(
            _each(call), 1, limits.WAITING_LESSONS
        )
        self.metrics = Metrics(self.parse.__len__, lambda: len(self.parser.lessons))
        self.inbox = None
        if inbox_size and parser.source:
            self.inbox = Inbox(Path(parser.source.run.path), inbox_size)
        self.learning: list[str] = []
        """The wordings of the lessons that are under way."""
        self.forgotten: deque[Lesson] = deque(maxlen=_RESTORABLE)

    @property
    def parser(self) -> Parser:
        return self._live.value

    @property
    def problem(self) -> str | None:
        """Why the run or its lessons can't be read, if they can't."""
        return self._live.problem

    async def parse_each(self, queries: list[str]) -> list[Parse]:
        """A query that hits a fault of the parser is refused, and the others get their parses."""
        results = await asyncio.gather(*self.parse.submit(queries), return_exceptions=True)
        parses = []
        for query, result in zip(queries, results, strict=True):
            if isinstance(result, OovJaxError):  # the run's fault, not the query's
                raise result
            if isinstance(result, BaseException):
                traceback.print_exception(result)
                result = Parse(query, None, None, {}, 0.0, False, "the parser failed on it", [])
            parses.append(result)
        self.metrics.count(parses)
        if self.inbox and (unsure := self.inbox.wanted(parses)):
            await asyncio.to_thread(self.inbox.add, unsure)
        return parses

    async def teach(self, text: str, **meaning: Any) -> Lesson:
        self.learning.append(text)
        try:
            lesson = await self.edit_lessons(lambda parser: parser.teach(text, **meaning))
        finally:
            self.learning.remove(text)
        if self.inbox:
            await asyncio.to_thread(self.inbox.remove, [text])
        return lesson

    async def edit_lessons(self, edit: Callable[[Parser], T]) -> T:
        """The change is on the disk when this returns. A lesson that can't be saved is undone."""

        def edit_and_save() -> T:
            parser, self._is_editing = self._live.current(), True
            try:
                parser.save()  # takes in others' lessons, or fails before any change
                earlier = {lesson.id for lesson in parser.lessons}
                result = edit(parser)
                try:
                    parser.save()
                except OovJaxError:
                    if isinstance(result, Lesson) and result.id not in earlier:
                        parser.forget(result)
                    raise
                return result
            finally:
                self._is_editing = False

        return await self._edits(edit_and_save)

    def caught_up(self) -> Parser:
        """With what other processes saved. A lesson under way takes that in as it is saved."""
        parser = self._live.current()
        if not self._is_editing:
            self._live.try_to(parser.refresh)
        return parser

    def _parse_batch(self, queries: list[str]) -> list[Parse]:
        return self.caught_up().parse_batch(queries)


def _live(parser: Parser) -> Live[Parser]:
    if not (parser.source and (load := parser.source.load)):
        return Live(parser, None, lambda: None, lambda: parser)

    def warm() -> Parser:
        loaded = load()
        loaded.warm_up()
        return loaded

    return Live(parser, parser.source.stamp, parser.source.run.stamp, warm)


def _cost(query: str) -> float:
    """Attention and a decoder's steps both grow with a query's length."""
    return max(1.0, len(query) / _USUAL_CHARACTERS) ** 2


def _each(function: Callable[[Any], T]) -> Callable[[list[Any]], list[T]]:
    return lambda items: list(map(function, items))
