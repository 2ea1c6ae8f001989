"""The whole benchmark, on whatever device is present, from a prepared folder and with no network.

python -m benchmarks.suite prepared --output out.json

It needs JAX's libraries, PyTorch, psutil and tokenizers. Only the parts about `open` need more.
"""

import argparse
import json
import os
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import jax

from benchmarks import decode, processes, text, throughput, training
from benchmarks.timing import machine
from benchmarks.workload import Workload
from oov_jax import load

Parts = dict[str, Callable[[], Any]]


def _parts(folder: Path, scratch: Path, rounds: int, stream: int) -> Parts:
    ours, paper = (Workload.unpack(folder / name, scratch / name) for name in ("ours", "paper"))
    in_processes, here = _open_parts(folder, rounds) if (folder / "open").exists() else ({}, {})
    return {
        # Other processes come first: once this one has opened a TPU, they can't.
        "start_up": lambda: processes.start_up(ours.run, ours.known_texts[0], min(rounds, 3)),
        "streaming": lambda: processes.streaming(ours.run, ours.texts, stream),
        **in_processes,
        "machine": machine,
        "new_sizes": lambda: throughput.new_sizes(ours),
        "same_as_a_cpu": lambda: decode.same_as_a_cpu(ours),
        "same_weights": lambda: decode.same_weights(ours, rounds),
        "text": lambda: text.against_peer(ours, paper, rounds),
        "text_alone": lambda: text.without_search(ours, rounds),
        "text_workers": lambda: text.with_workers(ours, rounds),
        "bfloat16": lambda: throughput.in_bfloat16(ours, rounds),
        "share_of_peak": lambda: throughput.share_of_peak(ours, rounds),
        "epoch": lambda: training.epoch_against_peer(ours, paper, rounds),
        "ten_folds": lambda: training.ten_folds(ours),
        "sweep": lambda: throughput.sweep(ours),
        "first_run": lambda: training.first_run(ours),
        **here,
    }


def _open_parts(folder: Path, rounds: int) -> tuple[Parts, Parts]:
    """Give those that run in other processes, and those that run in this one."""
    from benchmarks import open_throughput, open_training, serving
    from benchmarks.people.sets import read_rows

    run, people = folder / "open", [row.text for row in read_rows(folder / "test.jsonl")]
    sides = open_throughput.Peer(), people
    return {"open_serving": lambda: serving.measure(str(run), people, 12 * rounds)}, {
        "open": lambda: open_throughput.against_peer(load(run), *sides, rounds),
        "open_limit": lambda: open_throughput.limit(load(run), *sides, rounds),
        "open_epoch": lambda: open_training.epoch_against_peer(folder / "train.yml", rounds),
    }


def main() -> None:
    flags = argparse.ArgumentParser(description=__doc__)
    flags.add_argument("folder", type=Path, help="made by benchmarks.prepare")
    flags.add_argument("--output", type=Path, required=True, help="rewritten after each part")
    flags.add_argument("--rounds", type=int, default=5)
    flags.add_argument("--stream", type=int, default=1_000_000, help="queries in the long stream")
    flags.add_argument("--only", nargs="+", metavar="PART")
    options = flags.parse_args()
    os.environ["HF_HUB_OFFLINE"] = "1"
    os.environ["XLA_PYTHON_CLIENT_PREALLOCATE"] = "false"  # PyTorch needs GPU memory too
    jax.config.update("jax_enable_compilation_cache", False)

    with tempfile.TemporaryDirectory() as scratch:
        parts = _parts(options.folder, Path(scratch), options.rounds, options.stream)
        if unknown := set(options.only or ()) - parts.keys():
            flags.error(f"no part {min(unknown)}: choose from {', '.join(parts)}")
        results: dict[str, Any] = {}
        began = time.perf_counter()
        for name in (name for name in parts if name in (options.only or parts)):
            results[name] = parts[name]()
            results["seconds"] = round(time.perf_counter() - began)
            print(f"{results['seconds']} s, {name}: {json.dumps(results[name])}", file=sys.stderr)
            options.output.write_text(json.dumps(results, indent=1) + "\n")


if __name__ == "__main__":
    main()
