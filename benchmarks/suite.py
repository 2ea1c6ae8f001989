"""The whole benchmark, on whatever device is present, from a prepared folder and with no network.

HF_HUB_CACHE=prepared/hub HF_HUB_OFFLINE=1 python -m benchmarks.suite prepared --output out.json
"""

import argparse
import json
import os
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import jax

from benchmarks import (
    decode,
    open_throughput,
    open_training,
    processes,
    serving,
    throughput,
    training,
)
from benchmarks.people.sets import read_rows
from benchmarks.timing import machine
from benchmarks.workload import Workload
from oov_jax import OovJaxError, load
from oov_jax.config import MINILM
from oov_jax.vectors.hub import model_files


def _has_vector_model() -> bool:
    try:
        return bool(model_files(MINILM))
    except OovJaxError:
        return False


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

    ours, paper = (Workload.load(options.folder / name) for name in ("ours", "paper"))
    # Without the model in the hub's cache, text can only be parsed if its words are known.
    texts, rounds = ours.texts if _has_vector_model() else ours.known_texts, options.rounds
    open_run, queries = options.folder / "open", options.folder / "test.jsonl"
    people = [row.text for row in read_rows(queries)] if queries.exists() else []
    parts: dict[str, Callable[[], Any]] = {
        # Other processes come first: once this one has opened a TPU, they can't.
        "start_up": lambda: processes.start_up(ours.run, ours.known_texts[0], rounds),
        "streaming": lambda: processes.streaming(ours.run, texts, options.stream),
        "open_serving": lambda: serving.measure(str(open_run), people, 12 * rounds),
        "machine": machine,
        "open": lambda: open_throughput.against_peer(load(open_run), people, rounds),
        "open_paths": lambda: open_throughput.paths(load(open_run), people, rounds),
        "open_epoch": lambda: open_training.epoch_against_peer(
            options.folder / "train.yml", rounds
        ),
        "text_alone": lambda: throughput.text_alone(ours, rounds),
        "same_weights": lambda: decode.same_weights(ours, rounds),
        "text": lambda: throughput.text_against_peer(ours, paper, texts, rounds),
        "share_of_peak": lambda: throughput.share_of_peak(ours, rounds),
        "epoch": lambda: training.epoch_against_peer(ours, paper, rounds),
        "ten_folds": lambda: training.ten_folds(ours),
        "first_run": lambda: training.first_run(ours),
        "sweep": lambda: throughput.sweep(ours),
    }
    parts = {name: part for name, part in parts.items() if people or not name.startswith("open")}
    if unknown := set(options.only or ()) - parts.keys():
        flags.error(f"no part {min(unknown)}: choose from {', '.join(parts)}")
    results: dict[str, Any] = {"distinct_texts": len(texts), "unknown_words": texts is ours.texts}
    began = time.perf_counter()
    for name in (name for name in parts if name in (options.only or parts)):
        results[name] = parts[name]()
        results["seconds"] = round(time.perf_counter() - began)
        print(f"{results['seconds']} s, {name}: {json.dumps(results[name])}", file=sys.stderr)
        options.output.write_text(json.dumps(results, indent=1) + "\n")


if __name__ == "__main__":
    main()
