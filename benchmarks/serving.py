"""`oov-jax serve` under many clients on loopback, with batching and without.

python -m benchmarks.serving runs/atis_open --output benchmarks/results/serving_open.json
"""

import argparse
import asyncio
import json
import re
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import cycle
from pathlib import Path
from typing import Any

import numpy as np
import psutil

import oov_jax
from oov_jax.runs.folder import RunFolder
from oov_jax.server.limits import SEARCH_BATCH

_CLIENTS = 64
_MEMORY_READINGS = 6


@contextmanager
def _server(run: str, batch_size: int) -> Iterator[tuple[psutil.Process, int]]:
    """The process and its port."""
    command = [sys.executable, "-m", "oov_jax", "serve", run, "--port=0"]
    with psutil.Popen(
        [*command, f"--batch-size={batch_size}"], stderr=subprocess.PIPE, text=True
    ) as process:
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


def main() -> None:
    flags = argparse.ArgumentParser(description=__doc__)
    flags.add_argument("run")
    flags.add_argument("--seconds", type=float, default=60)
    flags.add_argument("--output", type=Path, required=True)
    options = flags.parse_args()
    parser, test = oov_jax.load(options.run), RunFolder(options.run).dataset().test
    parses = parser.parse_batch(example.query for example in test)
    forms = {parse.query: parse.logical_form for parse in parses}
    results: dict[str, Any] = {"config": parser.config.to_json(), "clients": _CLIENTS}
    results |= {"seconds": options.seconds, "distinct_queries": len(forms)}
    for name, batch_size in (("batched", SEARCH_BATCH), ("one_by_one", 1)):
        with _server(options.run, batch_size) as (server, port):
            results[name] = asyncio.run(_load(server, port, forms, options.seconds))
    batched, alone = (results[name]["requests_per_second"] for name in ("batched", "one_by_one"))
    results["speed_up"] = round(batched / alone, 2)
    options.output.write_text(json.dumps(results, indent=1) + "\n")


if __name__ == "__main__":
    main()
