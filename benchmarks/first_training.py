"""`oov-jax train` with no file, beside the same command of an earlier checkout.

git worktree add ../earlier 30310e5
python -m benchmarks.first_training ../earlier runs/side_by_side

They start together, each on a core of its own and with an empty compilation cache.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from benchmarks.reports import RESULTS, write_json
from benchmarks.timing import machine


def seconds_to_train(checkout: Path, run: Path, core: int) -> float:
    command = [sys.executable, "-m", "oov_jax", "train", "--workdir", str(run.absolute())]
    with tempfile.TemporaryDirectory() as cache:
        environment = os.environ | {"JAX_COMPILATION_CACHE_DIR": cache, "PYTHONPATH": ""}
        began = time.perf_counter()
        subprocess.run(
            ["taskset", "-c", str(core), *command], cwd=checkout, env=environment, check=True
        )
        return time.perf_counter() - began


def main() -> None:
    flags = argparse.ArgumentParser(description=__doc__)
    flags.add_argument("earlier", type=Path)
    flags.add_argument("runs", type=Path, help="a new folder, which keeps the trained runs")
    flags.add_argument("--output", type=Path, default=RESULTS / "first_training.json")
    options = flags.parse_args()
    options.runs.mkdir(parents=True)
    first, second, *_ = sorted(os.sched_getaffinity(0))
    with ThreadPoolExecutor(1) as thread:
        earlier = thread.submit(seconds_to_train, options.earlier, options.runs / "earlier", first)
        ours = seconds_to_train(Path.cwd(), options.runs / "today", second)
    results = {
        "machine": machine(),
        "seconds": {"earlier": round(earlier.result()), "today": round(ours)},
        "share_of_earlier": round(ours / earlier.result(), 2),
    }
    write_json(options.output, results)
    print(json.dumps(results, indent=2))


if __name__ == "__main__":
    main()
