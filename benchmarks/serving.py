"""`oov-jax serve` under many clients on loopback, beside `parse_batch`; and its start.

python -m benchmarks.serving RUN DATA/hwu_10/test.jsonl --output serving.json
"""

import argparse
import asyncio
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from http.client import HTTPConnection
from itertools import cycle
from pathlib import Path
from typing import Any

import numpy as np
import psutil

import oov_jax
from benchmarks.people.sets import read_rows
from benchmarks.processes import IMPORT
from benchmarks.timing import in_turns
from benchmarks.timing import seconds as seconds_of
from oov_jax.runs.folder import RunFolder

_CLIENTS, _LONG_QUERIES = 32, 8
_MEMORY_READINGS = 6


@contextmanager
def _server(run: str) -> Iterator[tuple[psutil.Process, int]]:
    """The process and its port. Nothing is compiled beforehand."""
    command = [sys.executable, "-m", "oov_jax", "serve", run, "--port=0"]
    with (
        tempfile.TemporaryDirectory() as cache,
        psutil.Popen(
            command,
            stderr=subprocess.PIPE,
            text=True,
            env=os.environ | {"JAX_COMPILATION_CACHE_DIR": cache},
        ) as process,
    ):
        try:
            ready = next((line for line in process.stderr if line.startswith("Ready at")), None)
            if ready is None:
                sys.exit(f"`oov-jax serve {run}` did not start.")
            yield process, int(re.findall(r":(\d+)", ready)[-1])
        finally:
            process.terminate()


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
            readings.append(round(server.memory_info().rss / 1e6))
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


def _post(port: int, path: str, body: object) -> None:
    connection = HTTPConnection("127.0.0.1", port)
    connection.request("POST", path, json.dumps(body), {"Content-Type": "application/json"})
    connection.getresponse().read()
    connection.close()


def _fairness(port: int, texts: Sequence[str]) -> dict[str, int]:
    """Short queries, one after another, while one request of the longest queries is parsed."""
    long = " ".join(" ".join(texts).split()[:100])
    with ThreadPoolExecutor(1) as thread:
        request = partial(_post, port, "/parse/batch", {"queries": [long] * _LONG_QUERIES})
        big, waits = thread.submit(seconds_of, request), list[float]()
        while not (waits and big.done()):
            waits.append(seconds_of(partial(_post, port, "/parse", {"query": texts[0]})))
    return {"big_ms": round(1000 * big.result()), "longest_short_ms": round(1000 * max(waits))}


def measure(run: str, texts: Sequence[str], seconds: float) -> dict[str, Any]:
    importing = np.median(in_turns({"": partial(subprocess.run, IMPORT, check=True)}, 2)[""])
    began = time.perf_counter()
    with _server(run) as (server, port):
        ready = time.perf_counter() - began
        parser = oov_jax.load(run)
        forms = {parse.query: parse.logical_form for parse in parser.parse_batch(texts)}
        rate = len(forms) / np.median(in_turns({"": partial(parser.parse_batch, forms)}, 2)[""])
        load = asyncio.run(_load(server, port, forms, seconds))
        fairness = _fairness(port, texts)
    return {
        "start": {
            "seconds": round(ready, 1),
            "import_seconds": round(importing, 1),
            "over_import": round(ready / importing, 1),
        },
        "clients": _CLIENTS,
        **load,
        "parse_batch_per_second": round(rate),
        "share_of_parse_batch": round(load["requests_per_second"] / rate, 2),
        "fairness": fairness,
    }


def main() -> None:
    flags = argparse.ArgumentParser(description=__doc__)
    flags.add_argument("run")
    flags.add_argument("queries", nargs="?", type=Path, help="default: the run's test split")
    flags.add_argument("--seconds", type=float, default=60)
    flags.add_argument("--output", type=Path, required=True)
    options = flags.parse_args()
    if options.queries:
        texts = [row.text for row in read_rows(options.queries)]
    else:
        texts = [example.query for example in RunFolder(options.run).dataset().test]
    results = measure(options.run, texts, options.seconds)
    options.output.write_text(json.dumps(results, indent=1) + "\n")


if __name__ == "__main__":
    main()
