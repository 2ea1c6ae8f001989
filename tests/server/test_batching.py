import asyncio
import threading

import pytest

from oov_jax.server.batching import Batcher, QueueFull


def test_what_waits_together_is_worked_on_together_and_the_queue_is_bounded():
    batches, started, may_finish = [], threading.Event(), threading.Event()

    def double(items):
        batches.append(items)
        started.set()
        may_finish.wait(60)
        return [2 * item for item in items]

    async def clients():
        batcher = Batcher(double, size=3, capacity=5)
        first = batcher(0)
        await asyncio.to_thread(started.wait)
        others = [batcher(item) for item in (1, 2, 3, 4)]
        with pytest.raises(QueueFull):
            batcher.submit([5, 6])
        may_finish.set()
        return [*await asyncio.gather(first, *others), await batcher(7)]

    assert asyncio.run(clients()) == [0, 2, 4, 6, 8, 14]
    assert batches == [[0], [1, 2, 3], [4], [7]]


def test_clients_that_ask_again_stay_in_one_batch_and_wait_out_no_pause(monkeypatch):
    monkeypatch.setattr("oov_jax.server.batching._PAUSE_SECONDS", 3600)
    batches = []

    async def clients():
        batcher = Batcher(lambda items: batches.append(sorted(items)) or items, 9, 9)

        async def ask_twice(item):
            await batcher(item)
            await asyncio.sleep(item / 100)
            await batcher(item)

        await asyncio.wait_for(asyncio.gather(*map(ask_twice, range(3))), 60)

    asyncio.run(clients())
    assert batches == [[0, 1, 2]] * 2


def test_a_failure_or_a_cancellation_touches_no_other_item():
    async def clients():
        futures = Batcher(lambda items: [6 // item for item in items], 9, 9).submit([1, 0, 2, 3])
        futures[2].cancel()
        return await asyncio.gather(*futures, return_exceptions=True)

    first, failed, _, last = asyncio.run(clients())
    assert (first, type(failed), last) == (6, ZeroDivisionError, 2)


def test_a_small_request_waits_for_one_slice_of_a_big_one():
    batches, started, may_finish = [], threading.Event(), threading.Event()

    def work(items):
        batches.append(items)
        started.set()
        may_finish.wait(60)
        return items

    async def clients():
        batcher = Batcher(work, size=256, capacity=99, cost=lambda item: 100 if item else 1)
        big = batcher.submit(range(1, 9))
        await asyncio.to_thread(started.wait)
        small = batcher(0)
        may_finish.set()
        return await asyncio.gather(*big, small)

    assert asyncio.run(clients()) == [*range(1, 9), 0]
    assert batches[:3] == [[1], [0], [2]]
