"""Decoding beside a PyTorch version of the same model, with the same weights.

python benchmarks/decode.py --workdir runs/atis_argtransfer
"""

import argparse
import json
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).parent.parent))

from benchmarks import processes
from benchmarks.peer_search import PeerSearch
from benchmarks.timing import (
    in_turns,
    latencies,
    machine,
    peer_device,
    per_query,
    rates,
    ratio,
    seconds,
)
from benchmarks.workload import Workload
from oov_jax import OovJaxError
from oov_jax.paper.model import searcher_of
from oov_jax.parser import Parser
from oov_jax.search.searcher import Queries, Searcher

LATENCY_QUERIES = 400
_NEAR_TIE = 1e-3


def tuned_peer(workload: Workload, queries: Queries) -> PeerSearch:
    """With the batch size and the LSTM call under which it is fastest on `queries`."""
    peer, count = PeerSearch(workload.trained, peer_device()), len(queries.lengths)

    def timed(setting: tuple[int, bool]) -> float:
        peer.batch_size, peer.fused_step = setting
        return min(seconds(lambda: peer(queries)) for _ in range(1 if count > 1 else 20))

    # A GPU's allocator and cuDNN's first call would count against whichever setting came first.
    timed((count, True))
    size, _ = min(((max(1, count // parts), False) for parts in (1, 4, 8, 16, 32)), key=timed)
    peer.batch_size, peer.fused_step = min([(size, False), (size, True)], key=timed)
    return peer


def same_as_a_cpu(workload: Workload) -> dict[str, Any]:
    """Compare text parses, through each shape of search, with those of a process on the CPU.

    It stops the benchmark at a confidence that is off, which a form that differs outside a tie has.
    """
    expected, parser = (
        processes.parses_on_a_cpu(workload.run, workload.texts),
        Parser(workload.trained),
    )
    batches = (
        workload.cycled(parser.batch_size),
        workload.texts,
        *([t] for t in workload.texts[:50]),
    )
    pairs = [(got, expected[got.query]) for batch in batches for got in parser.parse_batch(batch)]
    gap = max(abs(got.confidence - own["confidence"]) for got, own in pairs)
    if gap > _NEAR_TIE:
        sys.exit(f"A confidence differs from the CPU's by {gap:.4f}, so this device is wrong.")
    ties = {got.query for got, own in pairs if got.logical_form != own["logical_form"]}
    return {"parses": len(pairs), "near_ties": len(ties), "largest_confidence_gap": round(gap, 4)}


def agreement(searcher: Searcher, peer: PeerSearch, queries: Queries) -> dict[str, int]:
    """Stops the benchmark if the two differ in any parse that is not a near-tie."""
    differs = (searcher.search(queries).pieces[:, 0] != peer(queries)).any(1)
    if differs.any():
        best, second = searcher.search(queries, n_best=2).scores[differs].T
        if (clear := int((best - second > _NEAR_TIE).sum())) > 0:
            sys.exit(f"The peer parses {clear} queries differently, so times can't be compared.")
    return {"same_parses": int((~differs).sum()), "near_ties": int(differs.sum())}


def same_weights(workload: Workload, rounds: int) -> dict[str, Any]:
    """Arrays in and out on both sides."""
    searcher = searcher_of(workload.trained)
    count = 2 * searcher.batch_size
    queries, singles = workload.arrays(count), workload.each_alone(LATENCY_QUERIES)
    peer = tuned_peer(workload, queries)
    works: dict[str, Callable[[], Any]] = {
        "ours": lambda: searcher.search(queries),
        "peer": lambda: peer(queries),
    }
    times = per_query(in_turns(works, rounds), count)
    return {
        "merges": workload.trained.config.network.merges,
        "queries": count,
        **agreement(searcher, peer, workload.queries),
        "queries_per_second": rates(times),
        "speed_up": ratio(times["peer"], times["ours"]),
        "peer_batch_size": peer.batch_size,
        "latency": latencies(
            ours=(searcher.search, singles),
            peer=(tuned_peer(workload, singles[0]), singles),
        ),
    }


def main() -> None:
    flags = argparse.ArgumentParser(description=__doc__)
    flags.add_argument("--workdir", type=Path, default=Path("runs/atis_argtransfer"), metavar="RUN")
    flags.add_argument("--rounds", type=int, default=7)
    options = flags.parse_args()
    os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")  # PyTorch needs GPU memory too
    result = same_weights(Workload.of_run(options.workdir), options.rounds)
    print(json.dumps({"machine": machine(), **result}, indent=2))


if __name__ == "__main__":
    try:
        main()
    except OovJaxError as error:
        sys.exit(str(error))
