"""A parser shared among requests, and kept in step with its run's lessons."""

import asyncio
import sys
import traceback
from collections.abc import Callable
from operator import call
from typing import Any, TypeVar

from oov_jax.errors import OovJaxError
from oov_jax.lessons.lesson import Lesson
from oov_jax.parser import Parser
from oov_jax.parsing.results import Parse
from oov_jax.server import limits
from oov_jax.server.batching import Batcher

T = TypeVar("T")


class Service:
    """Each kind of work has a queue of its own, so that a slow lesson holds up no parse."""

    def __init__(self, parser: Parser, batch_size: int) -> None:
        self.parser = parser
        self.problem: str | None = None
        """Why the run's lessons can't be read, if they can't."""
        self._is_editing = False
        self.parse = Batcher(self._parse_batch, batch_size, limits.WAITING_QUERIES)
        self.candidates = Batcher(_each(parser.candidates), 1, limits.WAITING_QUERIES)
        self._edits: Batcher[Callable[[], Any], Any] = Batcher(
            _each(call), 1, limits.WAITING_LESSONS
        )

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
        return parses

    async def edit_lessons(self, edit: Callable[[], T]) -> T:
        """The change is on the disk when this returns. A lesson that can't be saved is undone."""

        def edit_and_save() -> T:
            self._is_editing = True
            try:
                self.parser.save()  # takes in others' lessons, or fails before any change
                earlier = {lesson.id for lesson in self.parser.lessons}
                result = edit()
                try:
                    self.parser.save()
                except OovJaxError:
                    if isinstance(result, Lesson) and result.id not in earlier:
                        self.parser.forget(result)
                    raise
                return result
            finally:
                self._is_editing = False

        return await self._edits(edit_and_save)

    def catch_up(self) -> None:
        """Take in what other processes saved. A lesson under way does that as it is saved."""
        if self._is_editing:
            return
        try:
            self.parser.refresh()
            self.problem = None
        except OovJaxError as error:
            if self.problem != str(error):
                print(f"oov-jax: {error}", file=sys.stderr)
            self.problem = str(error)

    def _parse_batch(self, queries: list[str]) -> list[Parse]:
        self.catch_up()
        return self.parser.parse_batch(queries)


def _each(function: Callable[[Any], T]) -> Callable[[list[Any]], list[T]]:
    return lambda items: list(map(function, items))
