"""`oov-jax parse` as a whole process: starting up, and streaming."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from typing import Any

import numpy as np
import psutil

from benchmarks.timing import in_turns, ratio

_PARSE = (sys.executable, "-m", "oov_jax", "parse")
IMPORT = (sys.executable, "-c", "import jax, flax.linen, orbax.checkpoint")
_run = partial(subprocess.run, check=True, stdout=subprocess.DEVNULL)


def start_up(run: Path, query: str, rounds: int) -> dict[str, Any]:
    works = {"parse": partial(_run, [*_PARSE, run, query]), "import": partial(_run, IMPORT)}
    times = in_turns(works, rounds)
    return {
        "seconds": {name: round(float(np.median(each)), 2) for name, each in times.items()},
        "parse_over_import": ratio(times["parse"], times["import"]),
    }


def parses_on_a_cpu(run: Path, texts: Sequence[str]) -> dict[str, dict[str, Any]]:
    lines = subprocess.check_output(
        [*_PARSE, run, "--json"],
        input="\n".join(texts),
        env=os.environ | {"JAX_PLATFORMS": "cpu"},
        encoding="utf-8",
    )
    return dict(zip(texts, map(json.loads, lines.splitlines()), strict=True))


def streaming(run: Path, texts: Sequence[str], count: int) -> dict[str, Any]:
    """The rate is that of the queries which the long stream has more, so start-up is left out."""
    _stream(run, texts, count // 10)  # fills the compilation cache
    short, long = _stream(run, texts, count // 10), _stream(run, texts, count)
    more = {key: long[key] - short[key] for key in long}
    return {
        "short": short,
        "long": long,
        "queries_per_second": round(more["queries"] / max(more["seconds"], 1e-3)),
        "memory_ratio": round(long["peak_mb"] / short["peak_mb"], 2),
    }


def _stream(run: Path, texts: Sequence[str], count: int) -> dict[str, float]:
    with tempfile.TemporaryFile("w+", encoding="utf-8") as queries:
        queries.writelines(f"{text}\n" for text in islice(cycle(texts), count))
        queries.seek(0)
        began, lines, peak = time.perf_counter(), 0, 0
        with psutil.Popen([*_PARSE, run], stdin=queries, stdout=subprocess.PIPE) as process:
            while chunk := process.stdout.read1(1 << 20):
                lines, peak = lines + chunk.count(b"\n"), max(peak, process.memory_info().rss)
    if process.returncode or lines != count:
        sys.exit(f"`oov-jax parse` gave {lines} lines for {count} queries.")
    seconds = round(time.perf_counter() - began, 2)
    return {"queries": count, "seconds": seconds, "peak_mb": round(peak / 1e6)}
