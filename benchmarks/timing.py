"""Timing that stays fair on a machine whose speed drifts."""

import os
import platform
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

import jax
import numpy as np
import torch

_PAUSE = 0.05
"""The last contender's threads spin for a while, and would slow the next."""
_STRETCH = 50


def seconds(work: Callable[[], Any]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def in_turns(works: Mapping[str, Callable[[], Any]], rounds: int) -> dict[str, np.ndarray]:
    """Each one's seconds in each round, after a round to warm up."""

    def after_pause(work: Callable[[], Any]) -> float:
        time.sleep(_PAUSE)
        return seconds(work)

    times = np.array([list(map(after_pause, works.values())) for _ in range(rounds + 1)])
    return dict(zip(works, times[1:].T, strict=True))


def per_query(times: Mapping[str, np.ndarray], count: int) -> dict[str, np.ndarray]:
    return {name: own / count for name, own in times.items()}


def rates(times: Mapping[str, np.ndarray]) -> dict[str, int]:
    return {name: round(1 / np.median(own)) for name, own in times.items()}


def ratio(slow: np.ndarray, fast: np.ndarray) -> dict[str, float]:
    """Round by round."""
    low, median, high = np.percentile(slow / fast, [0, 50, 100]).round(2).tolist()
    return {"median": median, "min": low, "max": high}


def latency(work: Callable[[Any], Any], inputs: Iterable[Any]) -> dict[str, float]:
    """Over the second pass, so that compiling is left out."""
    inputs = list(inputs)
    for each in inputs:
        work(each)
    return _summary([seconds(partial(work, each)) for each in inputs])


def latencies(
    **contenders: tuple[Callable[[Any], Any], Sequence[Any]],
) -> dict[str, dict[str, float]]:
    """`latency` of several, which take turns with a stretch of their inputs each."""
    times: dict[str, list[float]] = {name: [] for name in contenders}
    for work, inputs in contenders.values():
        for each in inputs:
            work(each)
    for start in range(0, max(len(inputs) for _, inputs in contenders.values()), _STRETCH):
        for name, (work, inputs) in contenders.items():
            time.sleep(_PAUSE)
            times[name] += [
                seconds(partial(work, each)) for each in inputs[start : start + _STRETCH]
            ]
    return {name: _summary(own) for name, own in times.items()}


def _summary(times: Sequence[float]) -> dict[str, float]:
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
