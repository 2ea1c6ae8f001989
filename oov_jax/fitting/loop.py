"""The loop over epochs, with its progress, metrics and checkpoints, for every kind of training."""

import math
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

import jax
import numpy as np

from oov_jax import devices
from oov_jax.config import Config
from oov_jax.errors import OovJaxError
from oov_jax.fitting.events import write_events
from oov_jax.fitting.progress import progress
from oov_jax.runs.checkpoints import Checkpoint, History
from oov_jax.runs.folder import RunFolder

_TICKS = 100


class Epoch(NamedTuple):
    loss: float
    """The mean over its examples."""
    learning_rate: float


@dataclass
class Member:
    """How far one model's training has come. Several members may train side by side."""

    epochs: int
    history: History = field(default_factory=list)
    run: RunFolder | None = None
    """Where its metrics and checkpoints go, if anywhere."""
    target_loss: float = -math.inf
    """An epoch that reaches this loss is its last."""

    def __post_init__(self) -> None:
        self.saved_epochs = len(self.history)

    @property
    def is_done(self) -> bool:
        has_arrived = self.history and self.history[-1]["loss"] <= self.target_loss
        return len(self.history) >= self.epochs or bool(has_arrived)


Report = Callable[[float], None]
"""Takes the share of the present epoch that is done."""


def run_epochs(
    members: Sequence[Member],
    train_epoch: Callable[[Report], Sequence[Epoch | None]],
    label: str | None = None,
    checkpoints: Callable[[], Sequence[Checkpoint]] | None = None,
    checkpoint_seconds: float = 0,
) -> None:
    """Call `train_epoch` until every member is done. It returns `None` for those that are.

    Progress is shown under `label`. `checkpoints` gives each member's state, which is saved after
    the first epoch, so that a folder that can't take it fails early, now and then, and at the end.
    """
    total = max(member.epochs for member in members)
    epoch = total - max(member.epochs - len(member.history) for member in members)
    saved_at = -math.inf
    with progress(None, label, "%", initial=_TICKS * epoch // total, total=_TICKS) as bar:

        def report(epoch: int, share: float) -> None:
            bar.update(round(_TICKS * (epoch + share) / total) - bar.n)

        while not all(member.is_done for member in members):
            began = time.perf_counter()
            results = train_epoch(partial(report, epoch))
            for member, result in zip(members, results, strict=True):
                if result:
                    _record(member, result, time.perf_counter() - began)
            bar.set_postfix(loss=np.mean([each.loss for each in results if each]), refresh=False)
            report(epoch, 1)
            epoch += 1
            is_due = time.monotonic() - saved_at >= checkpoint_seconds * len(members)
            if checkpoints and devices.writers_choice(is_due or epoch == total):
                _save(members, checkpoints())
                saved_at = time.monotonic()


def resumed(run: RunFolder, data_fingerprint: str) -> Checkpoint | None:
    """Read the checkpoint to go on from, if there is one."""
    checkpoint = run.checkpoint()
    if checkpoint and checkpoint.data_fingerprint != data_fingerprint:
        raise OovJaxError(f"{run} was begun on other training data: choose another --workdir")
    return checkpoint


@contextmanager
def claimed(runs: Sequence[tuple[Config, RunFolder]]) -> Iterator[None]:
    """Make sure that each folder is free for its config, and keep other trainers out."""
    with ExitStack() as locks:
        for config, run in runs:
            run.check_free_for(config)
            if devices.is_writer():
                locks.enter_context(run.locked())
                run.check_free_for(config)  # another trainer may have finished in between
        yield


def _record(member: Member, result: Epoch, seconds: float) -> None:
    metrics = {"epoch": len(member.history) + 1, **result._asdict(), "seconds": round(seconds, 3)}
    member.history.append(metrics)
    _require_finite(member, result.loss)
    if member.run and member.run.is_local and devices.is_writer():  # a bucket takes few writes
        member.run.write_metrics(member.history)


def _save(members: Sequence[Member], checkpoints: Sequence[Checkpoint]) -> None:
    for member, checkpoint in zip(members, checkpoints, strict=True):
        _require_finite(member, (checkpoint.params, checkpoint.optimizer))
        if member.run and devices.is_writer() and len(member.history) > member.saved_epochs:
            member.run.write_metrics(member.history)
            write_events(member.run.path / "tensorboard", member.history)
            member.run.save(checkpoint)
        member.saved_epochs = len(member.history)
    devices.writers_choice(True)  # no host goes on, or exits, before the files are there


def _require_finite(member: Member, arrays: Any) -> None:
    if all(np.isfinite(array).all() for array in jax.tree.leaves(arrays)):
        return
    kept = f"keeps epoch {member.saved_epochs}" if member.saved_epochs else "has no checkpoint"
    raise OovJaxError(
        f"the loss turned NaN in epoch {len(member.history)}, "
        f"and {f'{member.run} {kept}' if member.run else 'nothing was stored'}: "
        "train anew with a lower --config.learning_rate"
    )
