"""A bounded queue in front of one thread, which takes all that is waiting as one batch."""

import asyncio
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Generic, TypeVar

A = TypeVar("A")
B = TypeVar("B")

_PAUSE_SECONDS, _MOST_PAUSES = 0.004, 8
_SMALL_REQUEST, _SLICE = 8, 128


class QueueFull(Exception):
    pass


class Batcher(Generic[A, B]):
    """A queue whose next batch is what came in during the last. A lone item waits for no other.

    Big requests wait in a queue of their own, and are worked off in slices, in turns with the
    batches of small ones. So a small request waits for one slice at most.
    """

    def __init__(
        self,
        work: Callable[[list[A]], Sequence[B]],
        size: int,
        capacity: int,
        cost: Callable[[A], float] = lambda _: 1,
    ) -> None:
        """Give `work` up to `size` items at a time. `cost` counts an item's work in usual items."""
        self._work, self._size, self._capacity, self._cost = work, size, capacity, cost
        self._thread = ThreadPoolExecutor(1)
        self._waiting: deque[tuple[A, asyncio.Future[B]]] = deque()
        self._big: deque[deque[tuple[A, asyncio.Future[B]]]] = deque()
        self._drain: asyncio.Task[None] | None = None
        self._expected, self._have_come = 0, asyncio.Event()

    def __len__(self) -> int:
        return len(self._waiting) + sum(map(len, self._big))

    def submit(self, items: Sequence[A]) -> list[asyncio.Future[B]]:
        """Queue all the items, or none and raise `QueueFull`."""
        if len(self) + len(items) > self._capacity:
            raise QueueFull
        futures = [asyncio.get_running_loop().create_future() for _ in items]
        if sum(map(self._cost, items)) > _SMALL_REQUEST:
            self._big.append(deque(zip(items, futures, strict=True)))
        else:
            self._waiting += zip(items, futures, strict=True)
            if len(self._waiting) >= self._expected:
                self._have_come.set()
        if self._drain is None or self._drain.done():
            self._drain = asyncio.create_task(self._work_off())
        return futures

    def __call__(self, item: A) -> asyncio.Future[B]:
        return self.submit([item])[0]

    async def _work_off(self) -> None:
        while len(self):
            if count := min(len(self._waiting), self._size):
                await self._answer([self._waiting.popleft() for _ in range(count)])
            if self._big:
                await self._answer(self._next_slice())
            elif count > 1:
                await self._linger(count)

    def _next_slice(self) -> list[tuple[A, asyncio.Future[B]]]:
        request, cost = self._big.popleft(), 0.0
        taken: list[tuple[A, asyncio.Future[B]]] = []
        while request and len(taken) < self._size:
            cost += self._cost(request[0][0])
            if taken and cost > _SLICE:
                break
            taken.append(request.popleft())
        if request:
            self._big.append(request)
        return taken

    async def _linger(self, answered: int) -> None:
        """Wait for the clients that were just answered to ask again, which doubles a batch."""
        self._expected = min(len(self._waiting) + answered, self._size)
        self._have_come.clear()
        for _ in range(_MOST_PAUSES):
            if (before := len(self._waiting)) >= self._expected:
                return
            with suppress(TimeoutError):
                await asyncio.sleep(0)  # the replies go out before the pause begins
                await asyncio.wait_for(self._have_come.wait(), _PAUSE_SECONDS)
            if len(self._waiting) == before:
                return

    async def _answer(self, batch: list[tuple[A, asyncio.Future[B]]]) -> None:
        items, futures = map(list, zip(*batch, strict=True))
        try:
            results = await asyncio.wrap_future(self._thread.submit(self._work, items))
            answers = list(zip(futures, results, strict=True))
        except Exception as error:
            if len(batch) > 1:  # one client's item must not fail the others'
                for alone in batch:
                    await self._answer([alone])
            elif not futures[0].cancelled():
                futures[0].set_exception(error)
            return
        for future, result in answers:
            if not future.cancelled():
                future.set_result(result)
