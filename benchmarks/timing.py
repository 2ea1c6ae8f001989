"""Timing that stays fair on a machine whose speed drifts."""

import os
import platform
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

import jax
import numpy as np
import torch


def seconds(work: Callable[[], Any]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def in_turns(works: Mapping[str, Callable[[], Any]], rounds: int) -> dict[str, np.ndarray]:
    """Each one's seconds in each round, after a round to warm up."""
    times = np.array([[_after_pause(work) for work in works.values()] for _ in range(rounds + 1)])
    return dict(zip(works, times[1:].T, strict=True))


def _after_pause(work: Callable[[], Any]) -> float:
    time.sleep(0.05)  # the last contender's threads spin for a while, and would slow this one
    return seconds(work)


def ratio(slow: np.ndarray, fast: np.ndarray) -> dict[str, float]:
    """Round by round."""
    low, median, high = np.percentile(slow / fast, [0, 50, 100]).round(2).tolist()
    return {"median": median, "min": low, "max": high}


def latency(work: Callable[[Any], Any], inputs: Iterable[Any]) -> dict[str, float]:
    """Over the second pass, so that compiling is left out."""
    inputs = list(inputs)
    for each in inputs:
        work(each)
    times = [seconds(lambda each=each: work(each)) for each in inputs]  # type: ignore[misc]
    median, p99 = (1000 * np.percentile(times, [50, 99])).round(3).tolist()
    return {"median_ms": median, "mean_ms": round(1000 * float(np.mean(times)), 3), "p99_ms": p99}


def matrix_peak(precision: str) -> tuple[float, Callable[[], Any]]:
    """Large matrix products, with their number of operations on all devices."""
    size, is_halved = 2048 if jax.default_backend() == "cpu" else 8192, precision == "bfloat16"
    matrix = jax.random.normal(
        jax.random.key(0), (size, size), "bfloat16" if is_halved else "float32"
    )
    options: Any = {"preferred_element_type": "float32"} if is_halved else {"precision": precision}
    product = jax.jit(partial(jax.numpy.matmul, **options))
    return jax.device_count() * 8 * size**3, lambda: [
        product(matrix, matrix).block_until_ready() for _ in range(4)
    ]


@contextmanager
def compile_seconds() -> Iterator[list[float]]:
    """Collects the durations of JAX's lowering and compiling, and of its outermost tracing."""
    spans: list[tuple[float, float]] = []
    durations: list[float] = []

    def listen(event: str, start_time: float, end_time: float, **_: Any) -> None:
        if event.startswith("/jax/core/compile/"):
            spans.append((start_time, end_time))

    jax.monitoring.register_event_time_span_listener(listen)
    try:
        yield durations
    finally:
        jax.monitoring.unregister_event_time_span_listener(listen)
        reached = 0.0
        for start, end in sorted(spans):
            durations.append(max(0.0, end - max(start, reached)))
            reached = max(reached, end)


def machine() -> dict[str, Any]:
    cpuinfo = Path("/proc/cpuinfo")
    lines = cpuinfo.read_text().splitlines() if cpuinfo.exists() else []
    names = (line.split(":")[1].strip() for line in lines if line.startswith("model name"))
    return {
        "cpu": next(names, platform.processor()),
        "cores": os.cpu_count(),
        "device": jax.devices()[0].device_kind,
        "devices": jax.device_count(),
        "peer_device": str(peer_device()),
        "python": platform.python_version(),
        "jax": jax.__version__,
        "torch": torch.__version__,
    }


def peer_device() -> torch.device:
    return torch.device("cuda" if jax.default_backend() == "gpu" else "cpu")
