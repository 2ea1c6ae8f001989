"""`oov-jax parse` as a whole process: starting up, and streaming."""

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


def streaming(run: Path, texts: Sequence[str], count: int) -> dict[str, Any]:
    _stream(run, texts, count // 100)  # fills the compilation cache
    short, long = _stream(run, texts, count // 10), _stream(run, texts, count)
    return {
        "short": short,
        "long": long,
        "rate_ratio": round(long["queries_per_second"] / short["queries_per_second"], 2),
        "memory_ratio": round(long["peak_mb"] / short["peak_mb"], 2),
    }


def _stream(run: Path, texts: Sequence[str], count: int) -> dict[str, int]:
    """The rate leaves out the first fifth, so that starting up favours neither length."""
    with tempfile.TemporaryFile("w+", encoding="utf-8") as queries:
        queries.writelines(f"{text}\n" for text in islice(cycle(texts), count))
        queries.seek(0)
        with psutil.Popen([*_PARSE, run], stdin=queries, stdout=subprocess.PIPE) as process:
            arrivals, peak = [], 0
            while chunk := process.stdout.read1(1 << 20):
                arrivals.append((time.perf_counter(), chunk.count(b"\n")))
                peak = max(peak, process.memory_info().rss)
    times, lines = np.array(arrivals).T
    if process.returncode or lines.sum() != count:
        sys.exit(f"`oov-jax parse` gave {lines.sum():.0f} lines for {count} queries.")
    first = np.searchsorted(lines.cumsum(), count // 5)
    rate = lines[first + 1 :].sum() / max(times[-1] - times[first], 1e-9)
    return {"queries": count, "queries_per_second": round(rate), "peak_mb": round(peak / 1e6)}
