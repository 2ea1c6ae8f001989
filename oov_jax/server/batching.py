"""A bounded queue in front of one thread, which takes all that is waiting as one batch."""

import asyncio
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Generic, TypeVar

A = TypeVar("A")
B = TypeVar("B")

_PAUSE_SECONDS, _MOST_PAUSES = 0.004, 8


class QueueFull(Exception):
    pass


class Batcher(Generic[A, B]):
    """A batch is what came in while the last one was worked on. A lone item waits for no other."""

    def __init__(self, work: Callable[[list[A]], Sequence[B]], size: int, capacity: int) -> None:
        self._work, self._size, self._capacity = work, size, capacity
        self._thread = ThreadPoolExecutor(1)
        self._waiting: deque[tuple[A, asyncio.Future[B]]] = deque()
        self._drain: asyncio.Task[None] | None = None

    def submit(self, items: Sequence[A]) -> list[asyncio.Future[B]]:
        """Takes all of them or none."""
        if len(self._waiting) + len(items) > self._capacity:
            raise QueueFull
        futures = [asyncio.get_running_loop().create_future() for _ in items]
        self._waiting += zip(items, futures, strict=True)
        if self._drain is None or self._drain.done():
            self._drain = asyncio.create_task(self._work_off())
        return futures

    def __call__(self, item: A) -> asyncio.Future[B]:
        return self.submit([item])[0]

    async def _work_off(self) -> None:
        while count := min(len(self._waiting), self._size):
            await self._answer([self._waiting.popleft() for _ in range(count)])
            if count > 1:
                await self._linger()

    async def _linger(self) -> None:
        """Clients that were just answered ask again. Without them, batches would be half as big."""
        for _ in range(_MOST_PAUSES):
            before = len(self._waiting)
            if before < self._size:
                await asyncio.sleep(_PAUSE_SECONDS)
            if len(self._waiting) == before:
                return

    async def _answer(self, batch: list[tuple[A, asyncio.Future[B]]]) -> None:
        items, futures = map(list, zip(*batch, strict=True))
        try:
            results = await asyncio.wrap_future(self._thread.submit(self._work, items))
        except Exception as error:
            if len(batch) > 1:  # one client's item must not fail the others'
                for alone in batch:
                    await self._answer([alone])
            elif not futures[0].cancelled():
                futures[0].set_exception(error)
            return
        for future, result in zip(futures, results, strict=True):
            if not future.cancelled():
                future.set_result(result)
