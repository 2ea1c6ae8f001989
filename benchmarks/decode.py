"""Decoding beside a PyTorch version of the same model, with the same weights.

python benchmarks/decode.py --workdir runs/atis_argtransfer
"""

import argparse
import json
import sys
from collections.abc import Callable
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np

sys.path.insert(0, str(Path(__file__).parent.parent))

from benchmarks.peer_search import PeerSearch
from benchmarks.timing import (
    compile_seconds,
    in_turns,
    latency,
    machine,
    peer_device,
    ratio,
    seconds,
)
from benchmarks.workload import Workload
from oov_jax import OovJaxError
from oov_jax.parsing.lstm_model import searcher_of
from oov_jax.search.searcher import Queries, Searcher
from oov_jax.search.steps import Found

LATENCY_QUERIES = 400
_NEAR_TIE = 1e-3


def search(searcher: Searcher, queries: Queries, n_best: int = 1) -> Found:
    return searcher.search([queries], n_best)[0]


def tuned_peer(workload: Workload, count: int) -> PeerSearch:
    """With the batch size and the LSTM call under which it is fastest on `count` queries."""
    peer = PeerSearch(workload.trained, peer_device())
    queries = workload.arrays(count)
    sizes = sorted({max(1, count // parts) for parts in (1, 4, 8, 16, 32)})

    def timed(setting: tuple[int, bool]) -> float:
        peer.batch_size, peer.fused_step = setting
        return min(seconds(lambda: peer(queries)) for _ in range(2 if count > 1 else 20))

    peer.batch_size, peer.fused_step = min(product(sizes, (False, True)), key=timed)
    return peer


def agreement(searcher: Searcher, peer: PeerSearch, queries: Queries) -> dict[str, int]:
    """Stops the benchmark if the two differ in any parse that is not a near-tie."""
    differs = (search(searcher, queries).pieces[:, 0] != peer(queries)).any(1)
    if differs.any():
        best, second = search(searcher, queries, n_best=2).scores[differs].T
        if (clear := int((best - second > _NEAR_TIE).sum())) > 0:
            sys.exit(f"The peer parses {clear} queries differently, so times can't be compared.")
    return {"same_parses": int((~differs).sum()), "near_ties": int(differs.sum())}


def same_weights(workload: Workload, rounds: int) -> dict[str, Any]:
    """Arrays in and out on both sides."""
    searcher = searcher_of([workload.trained])
    count = 2 * searcher.batch_size
    queries, singles = workload.arrays(count), workload.each_alone(LATENCY_QUERIES)
    with compile_seconds() as compiling:
        for each in (queries, *singles):
            search(searcher, each)
    peer = tuned_peer(workload, count)
    works: dict[str, Callable[[], Any]] = {
        "ours": lambda: search(searcher, queries),
        "peer": lambda: peer(queries),
    }
    times = in_turns(works, rounds)
    return {
        "merges": workload.trained.config.merges,
        "queries": count,
        **agreement(searcher, peer, workload.queries),
        "compile_seconds": round(sum(compiling), 1),
        "queries_per_second": {name: round(count / np.median(t)) for name, t in times.items()},
        "speed_up": ratio(times["peer"], times["ours"]),
        "peer_batch_size": peer.batch_size,
        "latency": {
            "ours": latency(lambda each: search(searcher, each), singles),
            "peer": latency(tuned_peer(workload, 1), singles),
        },
    }


def main() -> None:
    flags = argparse.ArgumentParser(description=__doc__)
    flags.add_argument("--workdir", type=Path, default=Path("runs/atis_argtransfer"), metavar="RUN")
    flags.add_argument("--rounds", type=int, default=7)
    options = flags.parse_args()
    result = same_weights(Workload.of_run(options.workdir), options.rounds)
    print(json.dumps({"machine": machine(), **result}, indent=2))


if __name__ == "__main__":
    try:
        main()
    except OovJaxError as error:
        sys.exit(str(error))
