"""Text in and text out: beside the peer, with the search taken out, and with worker processes."""

import math
from collections.abc import Callable
from functools import partial
from itertools import cycle, islice
from typing import Any

from benchmarks.decode import LATENCY_QUERIES, agreement, tuned_peer
from benchmarks.timing import in_turns, latencies, per_query, rates, ratio
from benchmarks.workload import Workload
from oov_jax import devices
from oov_jax.paper.model import LstmModel, searcher_of
from oov_jax.parser import Parser

_SHARE = 1080
"""What one thread reads at a time on a CPU."""
_SHARES_A_ROUND = 16
_UNSEARCHED = 40_000
"""Queries in the batch that is timed without its search."""


def against_peer(ours: Workload, paper: Workload, rounds: int) -> dict[str, Any]:
    """We parse text with merged pieces; the peer has the unmerged model and ready arrays."""
    parser = Parser(ours.trained)
    count = 2 * parser.batch_size
    batch, arrays = ours.cycled(count), paper.arrays(count)
    peer, unmerged = tuned_peer(paper, arrays), searcher_of(paper.trained)
    works: dict[str, Callable[[], Any]] = {
        "ours": lambda: parser.parse_batch(batch),
        "ours_unmerged_arrays": lambda: unmerged.search(arrays),
        "peer": lambda: peer(arrays),
    }
    times = per_query(in_turns(works, rounds), count)
    singles = paper.each_alone(LATENCY_QUERIES)
    waits = latencies(
        ours=(parser.parse, ours.texts[:LATENCY_QUERIES]),
        peer=(tuned_peer(paper, singles[0]), singles),
    )
    return {
        "queries": count,
        "queries_per_second": rates(times),
        "speed_up": ratio(times["peer"], times["ours"]),
        "unmerged_speed_up": ratio(times["peer"], times["ours_unmerged_arrays"]),
        "unmerged_agreement": agreement(unmerged, peer, paper.queries),
        "peer_batch_size": peer.batch_size,
        "latency": waits,
        "latency_speed_up": round(waits["peer"]["median_ms"] / waits["ours"]["median_ms"], 1),
    }


def without_search(workload: Workload, rounds: int) -> dict[str, Any]:
    """One thread reads and writes queries of known words, whose search was done beforehand."""
    model = LstmModel(workload.trained)
    share = list(islice(cycle(workload.known_texts), _SHARE))
    found = model.searcher.search(model.text.read(share, False).arrays)

    def as_a_batch() -> list:
        return model.text.write(model.text.read(share, False), found).parses(share)

    works: dict[str, Callable[[], Any]] = {
        "batch": as_a_batch,
        "batch_all_fields": lambda: [parse.__getstate__() for parse in as_a_batch()],
        "one_by_one": lambda: model.writer.parses(model.reader.read(share, False)[0], found),
    }

    def repeated(work: Callable[[], Any]) -> None:
        """A round must be long enough to have its share of the garbage collector's passes."""
        for _ in range(_SHARES_A_ROUND):
            work()

    works = {name: partial(repeated, work) for name, work in works.items()}
    times = per_query(in_turns(works, 2 * rounds), _SHARES_A_ROUND * _SHARE)
    return {
        "queries_per_second": rates(times),
        "speed_up": ratio(times["one_by_one"], times["batch"]),
    }


def with_workers(workload: Workload, rounds: int) -> dict[str, Any]:
    """Time `parse_batch` with and without workers, and again as if the search took no time."""
    workers = min(max(2, devices.cores() // 2), 16)
    counts = {"none": 0, "workers": workers}
    parsers = {name: Parser(workload.trained, text_workers=n) for name, n in counts.items()}

    def timed(batch: list[str]) -> dict[str, Any]:
        works = {name: partial(parser.parse_batch, batch) for name, parser in parsers.items()}
        times = per_query(in_turns(works, min(rounds, 3)), len(batch))
        speed_up = ratio(times["none"], times["workers"])
        return {"queries_per_second": rates(times), "speed_up": speed_up}

    results = {
        "workers": workers,
        "with_search": timed(workload.cycled(2 * parsers["none"].batch_size)),
    }
    models: list[Any] = [parser.model for parser in parsers.values()]
    share = list(islice(cycle(workload.known_texts), models[0].searcher.pool_size))
    found = models[0].searcher.search(models[0].text.read(share, False).arrays)
    for model in models:
        model.searcher.search = lambda *_, **__: found
    shares = math.lcm(workers, models[0].searcher.threads)
    return results | {
        "without_search": timed(share * shares * max(1, _UNSEARCHED // (shares * len(share))))
    }
