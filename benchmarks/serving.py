"""`oov-jax serve`: its start, its rate beside `parse_batch`, its largest jobs and its memory.

python -m benchmarks.serving RUN DATA/hwu_10/test.jsonl --output serving.json
python -m benchmarks.serving runs/home_open --house DATA/home/flat.json --output home.json
"""

import argparse
import asyncio
import json
import os
import random
import re
import shutil
import subprocess
import sys
import tempfile
import time
import tracemalloc
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager
from functools import partial
from http.client import HTTPConnection
from itertools import cycle, islice
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import psutil

import oov_jax
from benchmarks.people.sets import read_rows
from benchmarks.processes import IMPORT
from benchmarks.timing import in_turns
from benchmarks.timing import seconds as seconds_of
from oov_jax.lessons.store import LessonFile
from oov_jax.runs.folder import RunFolder
from oov_jax.server import limits

_CLIENTS, _LONG_QUERIES = 32, 8
_MEMORY_READINGS = 6
_INBOX, _FEW_LESSONS, _MANY_LESSONS = 10_000, 200, 2_000
_LONG_CHARACTERS = 995


class _Server(NamedTuple):
    process: psutil.Popen
    port: int
    seconds_to_ready: float


@contextmanager
def _command(cache: Path, *arguments: object) -> Iterator[psutil.Popen]:
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    environment = os.environ | {"XDG_CACHE_HOME": str(cache)}
    environment.pop("JAX_COMPILATION_CACHE_DIR", None)
    command = [sys.executable, "-m", "oov_jax", *map(str, arguments)]
    with psutil.Popen(command, text=True, env=environment, **pipes) as process:
        try:
            yield process
        finally:
            process.terminate()


def _wait_for(process: psutil.Popen, opening: str) -> str:
    line = next((line for line in process.stderr if line.startswith(opening)), None)
    return line or sys.exit(f"`oov-jax` ended before it printed {opening!r}.")


@contextmanager
def _server(run: Path, cache: Path, *flags: str) -> Iterator[_Server]:
    """Start a server, and wait until it has compiled all its programs."""
    began = time.perf_counter()
    with _command(cache, "serve", run, "--port=0", *flags) as process:
        port = int(_wait_for(process, "Ready at").rpartition(":")[2])
        server = _Server(process, port, time.perf_counter() - began)
        _wait_for(process, "Compiled")
        yield server


def _megabytes(process: psutil.Process) -> int:
    return round(process.memory_info().rss / 1e6)


async def _load(
    server: psutil.Process, port: int, forms: Mapping[str, str | None], seconds: float
) -> dict[str, Any]:
    """The clients are bare sockets, since they share the cores with the server."""
    queries, end = cycle(forms), time.perf_counter() + seconds
    waits: list[float] = []
    faults = Counter(errors=0, other_parses=0)

    async def client() -> None:
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        while (began := time.perf_counter()) < end:
            body = json.dumps({"query": (query := next(queries))})
            headers = (
                f"Host: localhost\r\nContent-Type: application/json\r\nContent-Length: {len(body)}"
            )
            writer.write(f"POST /parse HTTP/1.1\r\n{headers}\r\n\r\n{body}".encode())
            head = (await reader.readuntil(b"\r\n\r\n")).decode().lower()
            reply = await reader.readexactly(int(re.findall(r"content-length: (\d+)", head)[0]))
            waits.append(time.perf_counter() - began)
            if head.split()[1] != "200":
                faults["errors"] += 1
            elif json.loads(reply)["logical_form"] != forms[query]:
                faults["other_parses"] += 1
        writer.close()

    async def memory() -> list[int]:
        readings = []
        for _ in range(_MEMORY_READINGS):
            await asyncio.sleep(seconds / _MEMORY_READINGS)
            readings.append(_megabytes(server))
        return readings

    megabytes, _ = await asyncio.gather(
        memory(), asyncio.gather(*(client() for _ in range(_CLIENTS)))
    )
    median, p99 = (1000 * np.percentile(waits, [50, 99])).round(1).tolist()
    return {
        "requests_per_second": round(len(waits) / seconds),
        **faults,
        "median_ms": median,
        "p99_ms": p99,
        "memory_mb": megabytes,
    }


def _send(port: int, path: str, body: object = None) -> int:
    """Post the body, or else get the path, and return the reply's status."""
    connection = HTTPConnection("127.0.0.1", port)
    method, content = ("POST", json.dumps(body)) if body else ("GET", None)
    connection.request(method, path, content, {"Content-Type": "application/json"})
    (reply := connection.getresponse()).read()
    connection.close()
    return reply.status


def _cost(server: _Server, path: str, body: object = None) -> dict[str, float]:
    """Measure one request's time, and by how much the server's memory rises meanwhile."""
    began, sizes = time.perf_counter(), [_megabytes(server.process)]
    with ThreadPoolExecutor(1) as thread:
        status = thread.submit(_send, server.port, path, body)
        while not wait([status], timeout=0.02).done:
            sizes.append(_megabytes(server.process))
    seconds = round(time.perf_counter() - began, 2)
    return {"status": status.result(), "seconds": seconds, "more_mb": max(sizes) - sizes[0]}


def _fairness(port: int, texts: Sequence[str]) -> dict[str, int]:
    """Short queries, one after another, while one request of the longest queries is parsed."""
    long = " ".join(" ".join(texts).split()[:100])
    with ThreadPoolExecutor(1) as thread:
        request = partial(_send, port, "/parse/batch", {"queries": [long] * _LONG_QUERIES})
        big, waits = thread.submit(seconds_of, request), list[float]()
        while not (waits and big.done()):
            waits.append(seconds_of(partial(_send, port, "/parse", {"query": texts[0]})))
    return {"big_ms": round(1000 * big.result()), "longest_short_ms": round(1000 * max(waits))}


def _largest_requests(server: _Server, texts: Sequence[str]) -> dict[str, dict[str, float]]:
    """Send the most usual queries, the most long ones that are taken, and a full body of those."""
    words = [word for text in texts for word in text.split() if len(word) > 6]
    draws = (random.Random(n).choices(words, k=128) for n in range(limits.QUERIES_IN_REQUEST))
    long = [" ".join(each)[:_LONG_CHARACTERS] for each in draws]
    requests = {
        "usual": list(islice(cycle(texts), limits.QUERIES_IN_REQUEST)),
        "long": long[: limits.TEXT_BYTES // _LONG_CHARACTERS],
        "too_much": long,
    }
    return {name: _cost(server, "/parse/batch", {"queries": own}) for name, own in requests.items()}


def _distinct(texts: Sequence[str], count: int) -> list[str]:
    """Make `count` different queries, each of which is one of `texts` with a word more."""
    words, rng, made = " ".join(texts).split(), random.Random(0), dict[str, None]()
    while len(made) < count:
        made[f"{rng.choice(texts)} {rng.choice(words)}"] = None
    return list(made)


def _inbox_view(run: Path, cache: Path, texts: Sequence[str]) -> dict[str, float]:
    rows = (json.dumps({"text": text, "count": 1}) for text in _distinct(texts, _INBOX))
    (run / "inbox.jsonl").write_text("\n".join(rows))
    with _server(run, cache, f"--inbox={_INBOX}") as server:
        return _cost(server, "/page/inbox?count=5")


def _lessons_load(run: Path, forms: Mapping[str, str | None]) -> dict[str, float]:
    """Load the run with few and with many lessons of forms."""
    known = {query: form for query, form in forms.items() if form}
    lessons = [
        oov_jax.Lesson(text, text, known[text.rpartition(" ")[0]], is_fine_tuned=True)
        for text in _distinct(list(known), _MANY_LESSONS)
    ]
    seconds = {}
    for count in (_FEW_LESSONS, _FEW_LESSONS, _MANY_LESSONS):  # the first load may compile
        LessonFile(run).write(lessons[:count])
        seconds[count] = seconds_of(partial(oov_jax.load, run))
    tracemalloc.start()
    oov_jax.load(run)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return {
        "many_seconds": round(seconds[_MANY_LESSONS], 1),
        "many_over_few": round(seconds[_MANY_LESSONS] / seconds[_FEW_LESSONS], 1),
        "peak_mb_of_python": round(peak / 1e6),
    }


def assist_memory(run: str, house: Path, texts: Sequence[str]) -> dict[str, int]:
    """Measure `assist` after turns and as a service with an empty cache, then with a full one."""
    sizes = {}
    with tempfile.TemporaryDirectory() as scratch:
        with _command(Path(scratch, "turns"), "assist", run, "--house", house) as process:
            for text in texts[:200]:
                print(text, file=process.stdin, flush=True)
                json.loads(process.stdout.readline())
            sizes["after_turns"] = _megabytes(process)
        for name in "as_a_service", "with_a_warm_cache":
            with _command(Path(scratch), "assist", run, "--house", house, "--port=0") as process:
                _wait_for(process, "Ready at")
                sizes[name] = _megabytes(process)
    return sizes


def measure(original: str, texts: Sequence[str], seconds: float) -> dict[str, Any]:
    importing = np.median(in_turns({"": partial(subprocess.run, IMPORT, check=True)}, 2)[""])
    with tempfile.TemporaryDirectory() as scratch:
        run, cache = Path(shutil.copytree(original, Path(scratch, "run"))), Path(scratch)
        with _server(run, cache) as cold:
            parser = oov_jax.load(run)
            forms = {parse.query: parse.logical_form for parse in parser.parse_batch(texts)}
            rate = len(forms) / np.median(in_turns({"": partial(parser.parse_batch, forms)}, 2)[""])
            load = asyncio.run(_load(cold.process, cold.port, forms, seconds))
            fairness, largest = _fairness(cold.port, texts), _largest_requests(cold, texts)
        with _server(run, cache) as warm:
            starts = {"empty_cache": cold.seconds_to_ready, "warm_cache": warm.seconds_to_ready}
            warm_load = asyncio.run(_load(warm.process, warm.port, forms, seconds / 4))
        inbox = _inbox_view(run, cache, texts)
        # The paper's models learn a form by fine-tuning, and store the result.
        lessons = _lessons_load(run, forms) if parser.config.model == "open" else None
    for cost in (*largest.values(), inbox):
        cost["in_usual_queries"] = round(cost["seconds"] * rate)
    return {
        "import_seconds": round(importing, 1),
        "start_over_import": {name: round(each / importing, 1) for name, each in starts.items()},
        "clients": _CLIENTS,
        **load,
        "memory_mb_with_a_warm_cache": warm_load["memory_mb"],
        "parse_batch_per_second": round(rate),
        "share_of_parse_batch": round(load["requests_per_second"] / rate, 2),
        "fairness": fairness,
        "largest_requests": largest,
        "first_view_of_inbox": inbox,
        "load_of_lessons": lessons,
    }


def main() -> None:
    flags = argparse.ArgumentParser(description=__doc__)
    flags.add_argument("run")
    flags.add_argument("queries", nargs="?", type=Path, help="default: the run's test split")
    flags.add_argument("--house", type=Path, help="measure the memory of `assist` with it too")
    flags.add_argument("--seconds", type=float, default=60)
    flags.add_argument("--output", type=Path, required=True)
    options = flags.parse_args()
    if options.queries:
        texts = [row.text for row in read_rows(options.queries)]
    else:
        texts = [example.query for example in RunFolder(options.run).dataset().test]
    results = measure(options.run, texts, options.seconds)
    if options.house:
        results["assist_memory_mb"] = assist_memory(options.run, options.house, texts)
    options.output.write_text(json.dumps(results, indent=1) + "\n")


if __name__ == "__main__":
    main()
