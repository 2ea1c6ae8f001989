"""Devices and hosts: joining them, meshes over them, and moving arrays to and from them."""

import ctypes
import math
import os
import platform
import re
import warnings
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

import jax
import numpy as np
from jax.experimental import multihost_utils
from jax.sharding import Mesh, NamedSharding, PartitionSpec

from oov_jax.errors import OovJaxError

MEMBERS, ROWS = "members", "rows"
_TRIM_THRESHOLD, _MMAP_THRESHOLD, _ARENAS = -1, -3, -8
"""The numbers of these settings in glibc's `mallopt`."""

A = TypeVar("A")
B = TypeVar("B")


def use_compilation_cache() -> None:
    """Keep compiled programs on disk, unless JAX was already told where.

    It changes the whole process, so commands and benchmarks call it, and the library never does.
    """
    # A cache that is full, damaged or read-only costs only time.
    warnings.filterwarnings("ignore", "Error (reading|writing) persistent compilation cache")
    if jax.config.jax_compilation_cache_dir is not None:  # type: ignore[attr-defined]
        return
    home = os.environ.get("XDG_CACHE_HOME") or Path("~/.cache").expanduser()
    jax.config.update("jax_compilation_cache_dir", str(Path(home, "oov-jax", "compiled")))
    jax.config.update("jax_persistent_cache_min_compile_time_secs", 0)


def join_hosts(coordinator: str | None, hosts: int | None, host: int | None) -> None:
    """Join the other hosts. On a Cloud TPU pod or under Slurm, JAX needs no arguments for it."""
    if coordinator is None:
        try:
            jax.distributed.initialize(local_device_ids=_local_device_ids())
        except ValueError as error:
            raise OovJaxError(
                "found no cluster to join: give --coordinator, --hosts and --host-index"
            ) from error
    elif hosts is None or host is None or not 0 <= host < hosts:
        raise OovJaxError("--coordinator needs --hosts N, and --host-index from 0 to N - 1")
    else:
        jax.distributed.initialize(
            coordinator,
            hosts,
            host,
            cluster_detection_method="deactivate",
            coordinator_bind_address=coordinator,
        )


def _local_device_ids() -> list[int] | None:
    """Give a task that has its node to itself all GPUs, where JAX would give it one.

    To JAX, an empty list sets no limit, and `None` leaves the choice to it.
    """
    # Open MPI's count comes first: under `mpirun`, Slurm counts only its daemons.
    tasks = os.getenv("OMPI_COMM_WORLD_LOCAL_SIZE") or os.getenv("SLURM_STEP_TASKS_PER_NODE", "")
    is_alone = re.fullmatch(r"1(\(x\d+\))?", tasks)  # "1(x4)" is one on each of four nodes
    return [] if is_alone and not os.getenv("JAX_LOCAL_DEVICE_IDS") else None


def is_writer() -> bool:
    """Tell whether this is the one host that writes files and results."""
    return jax.process_index() == 0


def writers_choice(choice: bool) -> bool:
    """Make all hosts follow the writer. None returns before the writer has called it."""
    if jax.process_count() == 1:
        return choice
    return bool(multihost_utils.broadcast_one_to_all(np.array(choice)))


def release_memory() -> None:
    """Give back the hundreds of megabytes that compiling leaves free, and glibc would keep."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)


def keep_freed_memory() -> None:
    """Keep a training step's buffers for the next, which spares a seventh of the time on glibc."""
    if platform.libc_ver()[0] == "glibc":
        # A thread's own arena holds at most 64 MB, so all threads share the main one.
        for setting in (_TRIM_THRESHOLD, 1 << 30), (_MMAP_THRESHOLD, 1 << 30), (_ARENAS, 1):
            ctypes.CDLL(None).mallopt(*setting)


def is_one_cpu() -> bool:
    return jax.default_backend() == "cpu" and jax.device_count() == 1


def precision_for(setting: str) -> str:
    return fastest_precision() if setting == "auto" else setting


def fastest_precision() -> str:
    """Choose bfloat16, unless this is a CPU on which float32 is faster.

    Intel's AVX-512 instructions for bfloat16 reach only 0.6 of its float32 rate, so it needs AMX.
    """
    if jax.default_backend() != "cpu":
        return "bfloat16"
    cpu = Path("/proc/cpuinfo")
    flags = set(cpu.read_text().split()) if cpu.exists() else set()
    is_faster = "amx_bf16" in flags or {"avx512_bf16", "AuthenticAMD"} <= flags
    return "bfloat16" if is_faster else "float32"


def cores() -> int:
    """Count the cores that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def in_threads(function: Callable[[A], B], items: Sequence[A], threads: int) -> list[B]:
    """Map in threads, which do run at once, since a compiled program releases Python's lock."""
    if threads == 1 or len(items) < 2:
        return list(map(function, items))
    with ThreadPoolExecutor(threads) as executor:
        return list(executor.map(function, items))


def mesh_for(members: int) -> Mesh:
    """Spread all devices over members where that comes out even, and the rest over rows."""
    devices = np.array(jax.devices())
    return Mesh(devices.reshape(math.gcd(members, len(devices)), -1), (MEMBERS, ROWS))


def shard(tree: Any, mesh: Mesh, *axes: str | None) -> Any:
    """Split the leading axes of arrays that every host holds in full."""
    sharding = NamedSharding(mesh, PartitionSpec(*axes))
    if jax.process_count() == 1:
        return jax.device_put(tree, sharding)
    return jax.tree.map(
        lambda array: jax.make_array_from_callback(array.shape, sharding, array.__getitem__), tree
    )


def to_host(tree: Any) -> Any:
    """Fetch arrays whole, as NumPy's, on every host."""
    if is_one_cpu():  # `device_get` would first start copies, where none is needed
        with jax.transfer_guard_device_to_host("allow"):
            return jax.tree.map(np.asarray, tree)
    if jax.process_count() == 1:
        return jax.device_get(tree)
    return multihost_utils.process_allgather(tree, tiled=True)


def stack(trees: Sequence[Any], like: Any = None) -> Any:
    """Give arrays a leading axis of members, padding each to the largest, or to `like`."""

    def stack_arrays(shape: Sequence[int], *arrays: np.ndarray) -> np.ndarray:
        stacked = np.zeros((len(arrays), *shape), arrays[0].dtype)
        for member, array in enumerate(arrays):
            stacked[member, ...][_corner(array.shape)] = array
        return stacked

    if like is None:
        return jax.tree.map(
            lambda *arrays: stack_arrays(np.max([a.shape for a in arrays], 0), *arrays), *trees
        )
    return jax.tree.map(lambda full, *arrays: stack_arrays(full.shape[1:], *arrays), like, *trees)


def unstack(tree: Any, member: int, like: Any) -> Any:
    """Undo `stack` for one member, whose own shapes are those of `like`."""
    return jax.tree.map(
        lambda own, stacked: np.array(stacked[member, ...][_corner(own.shape)]), like, tree
    )


def _corner(shape: Sequence[int]) -> tuple[slice, ...]:
    return tuple(slice(size) for size in shape)
