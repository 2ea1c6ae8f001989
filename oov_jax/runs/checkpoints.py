"""Orbax checkpoints that hold all that resuming needs, and that notice damage."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import jax
import numpy as np
import orbax.checkpoint as ocp
from etils import epath

from oov_jax.errors import OovJaxError, first_line

_ARRAYS = ("params", "optimizer", "vectors", "memory")


@dataclass(frozen=True)
class Checkpoint:
    params: dict[str, Any]
    optimizer: list[np.ndarray]
    """The leaves of the optax state."""
    vectors: np.ndarray | None
    """The pretrained vectors of the training words."""
    history: list[dict[str, float]]
    """For each epoch its number, mean loss, last learning rate and seconds."""
    data_fingerprint: str
    memory: dict[str, np.ndarray] | None = None
    """The training queries that an `open` model of format 1 remembers."""
    stage: dict[str, Any] | None = None
    """What was measured before the held-out examples joined the training, as JSON."""

    @property
    def epoch(self) -> int:
        return len(self.history)


def latest_epoch(folder: epath.Path) -> int | None:
    """Orbax gives a checkpoint its number only when it is complete."""
    names = [path.name for path in folder.iterdir()] if folder.is_dir() else []
    return max((int(name) for name in names if name.isdecimal()), default=None)


def save(folder: epath.Path, checkpoint: Checkpoint, vocabulary: Any) -> None:
    """Replace the last checkpoint. The digest ties it to `vocabulary`, given as JSON."""
    arrays = {name: value for name in _ARRAYS if (value := getattr(checkpoint, name)) is not None}
    progress: dict[str, Any] = {
        "history": checkpoint.history,
        "data_fingerprint": checkpoint.data_fingerprint,
    }
    progress |= {"stage": checkpoint.stage} if checkpoint.stage else {}
    progress["sha256"] = _digest(arrays, progress, vocabulary)
    items = ocp.args.Composite(
        arrays=ocp.args.StandardSave(arrays), progress=ocp.args.JsonSave(progress)
    )
    try:
        folder.mkdir(exist_ok=True)
        with _manager(folder, cleanup_tmp_directories=True) as manager:
            if not manager.save(checkpoint.epoch, args=items, force=True):
                raise FileExistsError(f"epoch {checkpoint.epoch} is there already")
    except (OSError, ValueError) as error:
        cause = "the disk is full" if "RESOURCE_EXHAUSTED" in str(error) else first_line(error)
        raise OovJaxError(
            f"cannot write a checkpoint in {folder} ({cause}): "
            "mend that and run the same command again"
        ) from error


def restore(folder: epath.Path, vocabulary: Any) -> Checkpoint | None:
    """The latest checkpoint, as NumPy arrays, so that any devices can take it."""
    epoch = latest_epoch(folder)
    if epoch is None:
        return None
    try:
        with _manager(folder) as manager:
            items = ocp.args.Composite(
                arrays=ocp.args.StandardRestore(), progress=ocp.args.JsonRestore()
            )
            restored = manager.restore(epoch, args=items)
        arrays, progress = restored["arrays"], restored["progress"]
        # Orbax itself restores a flipped bit without a word.
        if progress.pop("sha256") != _digest(arrays, progress, vocabulary):
            raise ValueError("its checksum does not match its contents and vocabulary.json")
    except Exception as error:  # orbax raises a bare Exception for a truncated file
        if latest_epoch(folder) != epoch:  # training has just replaced it
            return restore(folder, vocabulary)
        raise OovJaxError(
            f"the checkpoint {folder / str(epoch)} is damaged ({first_line(error)}): "
            "put back a copy, or delete it and train again"
        ) from error
    return Checkpoint(**{name: arrays.get(name) for name in _ARRAYS}, **progress)


@contextmanager
def _manager(folder: epath.Path, **options: bool) -> Iterator[ocp.CheckpointManager]:
    host = jax.process_index()
    settings = ocp.CheckpointManagerOptions(
        create=False,
        enable_async_checkpointing=False,
        preservation_policy=ocp.checkpoint_managers.LatestN(1),
        # The arrays are whole on every host, so no host waits for another.
        multiprocessing_options=ocp.options.MultiprocessingOptions(
            primary_host=host, active_processes={host}, barrier_sync_key_prefix=f"host{host}"
        ),
        **options,  # type: ignore[arg-type]
    )
    with ocp.CheckpointManager(folder, options=settings) as manager:
        yield manager


def _digest(arrays: Any, *documents: Any) -> str:
    digest = hashlib.sha256(json.dumps(documents, sort_keys=True).encode())
    for array in jax.tree.leaves(arrays):
        digest.update(f"{array.dtype}{array.shape}".encode())
        digest.update(np.asarray(array).tobytes())
    return digest.hexdigest()
