"""The search: batches of new sizes, bfloat16, the share of the peak, and the sweep for the plot."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from benchmarks.timing import (
    compile_seconds,
    in_turns,
    matrix_peak,
    per_query,
    rates,
    ratio,
    seconds,
)
from benchmarks.workload import Workload
from oov_jax import devices
from oov_jax.paper.model import searcher_of
from oov_jax.parser import Parser
from oov_jax.search.pool import search_pool

_BEAM_SIZES = (1, 5, 10)


def new_sizes(workload: Workload) -> dict[str, Any]:
    """Time the first pass over half of the queries after the other half, then try many sizes."""
    parser, half = Parser(workload.trained), len(workload.texts) // 2
    with compile_seconds() as compiling:
        parser.parse_batch(workload.texts[:half])
        later = workload.texts[half:]
        first, second = (seconds(partial(parser.parse_batch, later)) for _ in range(2))
        for size in (3**power for power in range(12) if 3**power < 3 * parser.batch_size):
            parser.parse_batch(workload.cycled(size))
    return {
        "queries_per_second": {
            "first": round(len(later) / first),
            "second": round(len(later) / second),
        },
        "searches_compiled": search_pool._cache_size(),  # type: ignore[attr-defined]
        "compile_seconds": round(sum(compiling), 1),
    }


def in_bfloat16(workload: Workload, rounds: int) -> dict[str, Any]:
    """Arrays in and out, against float32."""
    trained = workload.trained
    searchers = {
        name: searcher_of(replace(trained, config=trained.config.replace(precision=name)))
        for name in ("float32", "bfloat16")
    }
    queries = workload.arrays(2 * searchers["float32"].batch_size)
    works = {name: partial(searcher.search, queries) for name, searcher in searchers.items()}
    times = per_query(in_turns(works, rounds), len(queries.lengths))
    exact, rounded = (searcher.search(workload.queries) for searcher in searchers.values())
    return {
        "auto_takes": devices.fastest_precision(),
        "queries_per_second": rates(times),
        "speed_up": ratio(times["float32"], times["bfloat16"]),
        "other_parses": int((exact.pieces != rounded.pieces).any((1, 2)).sum()),
        "largest_confidence_gap": round(
            float(np.abs(np.exp(exact.scores) - np.exp(rounded.scores)).max()), 4
        ),
    }


def share_of_peak(workload: Workload, rounds: int) -> dict[str, Any]:
    """Useful arithmetic is the products of one pass over each query and its parse.

    Padding, idle lanes, tables and the beam's other hypotheses all count as waste.
    """
    searcher = searcher_of(workload.trained)
    queries = workload.arrays(4 * searcher.batch_size)
    found = searcher.search(queries)
    hidden, pieces = (
        workload.trained.config.network.hidden_size,
        len(workload.trained.vocabulary.pieces),
    )
    words, steps = queries.lengths.astype(float), (found.pieces[:, 0] > 0).sum(1)
    per_step = 2 * hidden * (4 * hidden + 2 * words + 2 * hidden + pieces + 1)
    useful = (words * 8 * hidden**2 + steps * per_step).sum()

    peak_flops, products = matrix_peak(workload.trained.config.network.precision)
    times = in_turns({"search": partial(searcher.search, queries), "peak": products}, rounds)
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
        searcher = searcher_of(workload.trained, beam_size)
        for size in (4**power for power in range(12) if 4**power <= 2 * searcher.batch_size):
            chosen = np.resize(short, (max(1, 512 // size), size))
            batches = [workload.rows(batch) for batch in chosen]
            work = partial(_search_each, searcher, batches)
            rate = chosen.size / np.median(in_turns({"": work}, 3)[""])
            rows.append({"beam": beam_size, "batch": size, "queries_per_second": round(rate)})
    return rows


def _search_each(searcher: Any, batches: Sequence[Any]) -> None:
    for batch in batches:
        searcher.search(batch)
