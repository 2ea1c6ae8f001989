"""Orbax checkpoints that hold all that resuming needs, and that notice damage."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from tempfile import TemporaryDirectory
from typing import Any

import jax
import numpy as np
from etils import epath

from oov_jax.errors import OovJaxError, first_line
from oov_jax.files import forget_listings

History = list[dict[str, float]]
"""For each epoch its number, mean loss, last learning rate and seconds."""

_ARRAYS = ("params", "optimizer", "vectors")
_COMPLETE = "commit_success.txt"
"""Orbax's mark of a whole checkpoint in a bucket, where no folder can be renamed."""


@dataclass(frozen=True)
class Checkpoint:
    params: dict[str, Any]
    optimizer: list[np.ndarray]
    """The leaves of the optax state."""
    vectors: np.ndarray | None
    """The pretrained vectors of the training words."""
    history: History
    data_fingerprint: str
    stage: dict[str, Any] | None = None
    """What was measured before the held-out examples joined the training, as JSON."""

    @property
    def epoch(self) -> int:
        return len(self.history)


def latest_epoch(folder: epath.Path) -> int | None:
    """Find the last whole checkpoint. On a disk, orbax numbers one only when it is complete."""
    forget_listings(folder)
    paths = [path for path in folder.iterdir() if path.name.isdecimal()] if folder.is_dir() else []
    whole = (path for path in paths if not _is_bucket(folder) or (path / _COMPLETE).exists())
    return max((int(path.name) for path in whole), default=None)


def save(folder: epath.Path, checkpoint: Checkpoint, vocabulary: Any) -> None:
    """Replace the last checkpoint. The digest ties it to `vocabulary`, given as JSON."""
    import orbax.checkpoint as ocp  # slow to import, and a finished `open` run has no checkpoint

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
        with (
            _uploaded(folder, checkpoint.epoch) as local,
            _manager(local, cleanup_tmp_directories=True) as manager,
        ):
            if not manager.save(checkpoint.epoch, args=items, force=True):
                raise FileExistsError(f"epoch {checkpoint.epoch} is there already")
    except (OSError, ValueError) as error:
        cause = "the disk is full" if "RESOURCE_EXHAUSTED" in str(error) else first_line(error)
        raise OovJaxError(
            f"cannot write a checkpoint in {folder} ({cause}): "
            "mend that and run the same command again"
        ) from error


def restore(folder: epath.Path, vocabulary: Any) -> Checkpoint | None:
    """Read the latest checkpoint, as NumPy arrays, so that any devices can take it."""
    epoch = latest_epoch(folder)
    if epoch is None:
        return None
    import orbax.checkpoint as ocp

    try:
        with _downloaded(folder, epoch) as local, _manager(local) as manager:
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


def _is_bucket(folder: epath.Path) -> bool:
    return "://" in str(folder)


@contextmanager
def _uploaded(folder: epath.Path, epoch: int) -> Iterator[epath.Path]:
    """Yield a folder to write to. A bucket gets the mark last, and then loses its older one."""
    if not _is_bucket(folder):
        folder.mkdir(exist_ok=True)
        yield folder
        return
    with TemporaryDirectory() as scratch:
        yield epath.Path(scratch)
        target = folder / str(epoch)
        target.rmtree(missing_ok=True)  # what an interrupted save left
        _copy(epath.Path(scratch, target.name), target)
        (target / _COMPLETE).write_text("")
    for older in [path for path in folder.iterdir() if path.name != target.name]:
        older.rmtree()


@contextmanager
def _downloaded(folder: epath.Path, epoch: int) -> Iterator[epath.Path]:
    if not _is_bucket(folder):
        yield folder
        return
    with TemporaryDirectory() as scratch:
        _copy(folder / str(epoch), epath.Path(scratch, str(epoch)))
        yield epath.Path(scratch)


def _copy(source: epath.Path, target: epath.Path) -> None:
    target.mkdir(parents=True, exist_ok=True)
    for path in source.iterdir():
        if path.is_dir():
            _copy(path, target / path.name)
        elif path.name != _COMPLETE:
            (target / path.name).write_bytes(path.read_bytes())


@contextmanager
def _manager(folder: epath.Path, **options: bool) -> Iterator[Any]:
    import orbax.checkpoint as ocp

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
