"""Decoding: text in and out, the share of the machine's peak, and the sweep for the plot."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import cycle, islice
from typing import Any

import numpy as np

from benchmarks.decode import LATENCY_QUERIES, agreement, search, tuned_peer
from benchmarks.timing import in_turns, latency, matrix_peak, ratio
from benchmarks.workload import Workload
from oov_jax import devices
from oov_jax.parser import Parser
from oov_jax.parsing.lstm_model import searcher_of

_BEAM_SIZES = (1, 5, 10)


def text_against_peer(
    ours: Workload, paper: Workload, texts: Sequence[str], rounds: int
) -> dict[str, Any]:
    """We parse text with merged pieces; the peer has the unmerged model and ready arrays."""
    parser = Parser(ours.trained)
    count = 2 * parser.batch_size
    batch, arrays = list(islice(cycle(texts), count)), paper.arrays(count)
    peer, unmerged = tuned_peer(paper, count), searcher_of([paper.trained])
    works: dict[str, Callable[[], Any]] = {
        "ours": lambda: parser.parse_batch(batch),
        "ours_unmerged_arrays": lambda: search(unmerged, arrays),
        "peer": lambda: peer(arrays),
    }
    times = in_turns(works, rounds)
    one = latency(parser.parse, texts[:LATENCY_QUERIES])
    peers_one = latency(tuned_peer(paper, 1), paper.each_alone(LATENCY_QUERIES))
    return {
        "queries": count,
        "queries_per_second": {name: round(count / np.median(t)) for name, t in times.items()},
        "speed_up": ratio(times["peer"], times["ours"]),
        "unmerged_speed_up": ratio(times["peer"], times["ours_unmerged_arrays"]),
        "unmerged_agreement": agreement(unmerged, peer, paper.queries),
        "peer_batch_size": peer.batch_size,
        "latency": {"ours": one, "peer": peers_one},
        "latency_speed_up": round(peers_one["median_ms"] / one["median_ms"], 1),
    }


def text_alone(workload: Workload, rounds: int) -> dict[str, Any]:
    """Queries a second with the device's work taken out: its results are made beforehand."""
    results = {}
    for workers in sorted({0, 1, devices.cores()}):
        parser = Parser(workload.trained, text_workers=workers)
        model: Any = parser.model
        share = list(islice(cycle(workload.known_texts), model.searcher.pool_size))
        found = model.predict(model.read(share, False))
        model.predict = lambda _, found=found: found
        texts = share * 8 * max(workers, model.threads)
        work = (
            partial(parser.parse_batch, texts)
            if workers
            else partial(_in_turn, model, share, texts)
        )
        seconds = np.median(in_turns({"": work}, rounds)[""])
        results[f"{workers} workers" if workers else "one thread"] = round(len(texts) / seconds)
    return results


def _in_turn(model: Any, share: Sequence[str], texts: Sequence[str]) -> None:
    for _ in range(len(texts) // len(share)):
        readings = model.read(share, False)
        model.write(readings, model.predict(readings))


def share_of_peak(workload: Workload, rounds: int) -> dict[str, Any]:
    """Useful arithmetic is the products of one pass over each query and its parse.

    Padding, idle lanes, tables and the beam's other hypotheses all count as waste.
    """
    searcher = searcher_of([workload.trained])
    queries = workload.arrays(8 * searcher.batch_size)
    found = search(searcher, queries)
    hidden, pieces = workload.trained.config.hidden_size, len(workload.trained.vocabulary.pieces)
    words, steps = queries.lengths.astype(float), (found.pieces[:, 0] > 0).sum(1)
    per_step = 2 * hidden * (4 * hidden + 2 * words + 2 * hidden + pieces + 1)
    useful = (words * 8 * hidden**2 + steps * per_step).sum()

    peak_flops, products = matrix_peak(workload.trained.config.precision)
    times = in_turns({"search": partial(search, searcher, queries), "peak": products}, rounds)
    achieved, peak = useful / times["search"], peak_flops / times["peak"]
    return {
        "queries_per_second": round(len(words) / np.median(times["search"])),
        "useful_mflop_per_query": round(useful / len(words) / 1e6, 2),
        "queries_needing_beam": round(float((found.steps > steps).mean()), 3),
        "gflops": round(np.median(achieved) / 1e9),
        "peak_gflops": round(np.median(peak) / 1e9),
        "share": ratio(achieved, peak),
    }


def sweep(workload: Workload) -> list[dict[str, int]]:
    """Arrays in and out, by beam width and batch size, on the queries of the shortest bucket."""
    rows = []
    [short] = (workload.queries.lengths <= 16).nonzero()
    for beam_size in _BEAM_SIZES:
        searcher = searcher_of([workload.trained], beam_size)
        for size in (4**power for power in range(12) if 4**power <= 4 * searcher.batch_size):
            chosen = np.resize(short, (max(1, 512 // size), size))
            batches = [workload.rows(batch) for batch in chosen]
            work = partial(_search_each, searcher, batches)
            rate = chosen.size / np.median(in_turns({"": work}, 3)[""])
            rows.append({"beam": beam_size, "batch": size, "queries_per_second": round(rate)})
    return rows


def _search_each(searcher: Any, batches: Sequence[Any]) -> None:
    for batch in batches:
        search(searcher, batch)
