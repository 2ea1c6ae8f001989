"""Train an `open` run to its end, from wherever it stands.

Some examples join only for the last epochs. Just before, they calibrate the confidence.
"""

import hashlib
import json
import math
import time
import warnings
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any

import jax
import numpy as np
from flax import traverse_util

from oov_jax import devices
from oov_jax.config import Config, differences
from oov_jax.data.examples import Dataset
from oov_jax.default_model.outputs import architecture_of, outputs_of
from oov_jax.default_model.training import calibration, step
from oov_jax.default_model.training.batches import Batch, Batches
from oov_jax.default_model.training.distillation import distil
from oov_jax.default_model.training.domain import corpus_of
from oov_jax.default_model.training.epochs import Epochs
from oov_jax.default_model.training.priming import anchors_of, prime
from oov_jax.errors import OovJaxError
from oov_jax.fitting.events import write_events
from oov_jax.fitting.progress import progress
from oov_jax.forms.frames import FrameInventory
from oov_jax.runs.checkpoints import Checkpoint
from oov_jax.runs.folder import RunFolder
from oov_jax.runs.network import Calibration, TrainedNetwork

History = list[dict[str, float]]

_JOIN_AFTER = 0.6
"""The share of the epochs that goes without the held-out examples."""
_TICKS = 100
_UNUSED_FIELDS = (
    "decoder",
    "optimizer",
    "final_rate_share",
    "learning_rate_decay",
    "jitter",
    "ensemble",
    "tau",
    "rerank",
    "forbid_absent_arguments",
)


def train_open(config: Config, run: RunFolder, dataset: Dataset) -> History:
    if finished := run.finished_history():
        return finished
    _warn_of_unused_fields(config)
    # A user's dev part is no other data than the rest of the file. A benchmark's stays unseen.
    dev = dataset.dev if config.data == "own" else ()
    examples = [*dataset.train, *dev]
    corpus = corpus_of(config, dataset, examples)
    network, samples = corpus.network, corpus.samples
    joins_at = round(_JOIN_AFTER * config.epochs)
    is_staged = joins_at < config.epochs and (config.data == "own" or not dataset.dev)
    late = calibration.held_out_of(examples, samples, len(dev)) if is_staged else []
    early = sorted(set(range(len(samples))).difference(late))

    batches = Batches(network, samples, jax.device_count())
    tuner = Tuner(network, batches.of(samples[:1], Random(0))[0])
    prototypes, off_topic = prime(tuner.network(), [samples[index] for index in early])
    fingerprint = hashlib.sha256(
        json.dumps(replace(dataset, origin={}).to_json()).encode()
    ).hexdigest()
    history: History = []
    stage: dict[str, Any] = {}
    if run.has_weights() and (checkpoint := run.checkpoint()):
        if checkpoint.data_fingerprint != fingerprint:
            raise OovJaxError(f"{run} was begun on other training data: choose another --workdir")
        history, stage = checkpoint.history, checkpoint.stage or {}
        tuner.start(checkpoint.params, checkpoint.optimizer)
    else:
        tuner.start({} if prototypes is None else {"head/prototypes": prototypes})
        if devices.is_writer():
            run.drop_second_look()
            run.begin(config, network.lexicon, None, dataset)

    before_joining = Epochs(corpus, [samples[index] for index in early], off_topic)
    after_joining = Epochs(corpus, samples, off_topic) if late else before_joining
    again = [samples[index] for index in late]  # twice an epoch, to catch up
    saved_at = -math.inf  # so that a folder which can't take a checkpoint fails early
    ticks = {"initial": _TICKS * len(history) // config.epochs, "total": _TICKS}
    with progress(None, f"Training {config.data}", "%", **ticks) as bar:
        for epoch in range(len(history), config.epochs):
            began = time.perf_counter()
            if late and epoch == joins_at:
                held_out, seen = ([examples[index] for index in own] for own in (late, early))
                unaware = calibration.without_names_of(tuner.network(), held_out, seen)
                stage = _calibrated(unaware, held_out, dev)
            if epoch < joins_at:
                drawn = before_joining.draw(epoch)
            else:
                drawn = after_joining.draw(epoch, again)
            steps = batches.of(drawn, Random(f"{config.seed} {epoch}"))
            loss = 0.0
            for number, batch in enumerate(steps):
                done = (epoch + (number + 0.5) / len(steps)) / config.epochs
                loss += tuner.update(batch, done)
                bar.update(round(_TICKS * done) - bar.n)
            if not math.isfinite(loss := float(loss) / len(drawn)):
                raise OovJaxError(
                    f"the loss turned NaN in epoch {epoch + 1}: "
                    "train anew with a lower --config.learning_rate"
                )
            rate, seconds = (
                config.learning_rate * step.rate_share(done),
                time.perf_counter() - began,
            )
            history.append(
                {
                    "epoch": epoch + 1,
                    "loss": loss,
                    "learning_rate": rate,
                    "seconds": round(seconds, 3),
                }
            )
            bar.set_postfix(loss=loss, refresh=False)
            is_due = time.monotonic() - saved_at >= config.checkpoint_seconds
            if devices.writers_choice(is_due and len(history) < config.epochs):
                arrays = tuner.arrays()
                if devices.is_writer():
                    _write_history(run, history)
                    run.save(Checkpoint(*arrays, None, history, fingerprint, stage=stage), None)
                saved_at = time.monotonic()

    network = tuner.network()
    if config.data != "own" and dataset.dev:
        stage = _calibrated(network, dataset.dev, ())
    fitted = Calibration(*stage.get("calibration", ()))
    network = replace(
        network, calibration=fitted, held_out=stage.get("parses", ()), history=history
    )
    if isinstance(network.inventory, FrameInventory):
        network = replace(network, anchors=anchors_of(network, samples))
        if config.student:
            network = replace(network, student=distil(network, after_joining))
    if devices.is_writer():
        _write_history(run, history)
        run.finish(network)
    devices.writers_choice(True)  # no host goes on, or exits, before the files are there
    return history


def _warn_of_unused_fields(config: Config) -> None:
    for name in differences(config, Config(config.data)):
        if name in _UNUSED_FIELDS:
            warnings.warn(f"config field {name} has no effect on the open model", stacklevel=1)


def _calibrated(
    network: TrainedNetwork, held_out: Sequence[Any], dev: Sequence[Any]
) -> dict[str, Any]:
    fitted = calibration.calibrate(network, held_out)
    parses = calibration.stored_parses(replace(network, calibration=fitted), dev)
    return json.loads(json.dumps({"calibration": fitted, "parses": parses}))


def _write_history(run: RunFolder, history: History) -> None:
    run.write_metrics(history)
    write_events(run.path / "tensorboard", history)


class Tuner:
    """The weights on the devices, whole on each. A batch's rows are spread over them."""

    def __init__(self, network: TrainedNetwork, batch: Batch) -> None:
        self._network, self._mesh, config = network, devices.mesh_for(1), network.config
        self._architecture, outputs = architecture_of(network), outputs_of(network)
        weights = step.first_weights(
            self._architecture, outputs, batch, network.params, config.seed
        )
        tuned, self._frozen = step.split(weights, self._architecture.frozen_layers)
        self._state = step.State(tuned, None)
        self._fixed = devices.shard((self._frozen, outputs), self._mesh)

    def start(self, tuned: step.Flat, optimizer: Sequence[np.ndarray] = ()) -> None:
        weights = {
            path: np.asarray(each, np.float32) for path, each in (self._state.tuned | tuned).items()
        }
        state = step.first_optimizer(weights)
        if optimizer:
            state = jax.tree.unflatten(jax.tree.structure(state), optimizer)
        self._state = devices.shard(step.State(weights, jax.device_get(state)), self._mesh)

    def update(self, batch: Batch, done: float) -> Any:
        """The summed loss, which nothing waits for."""
        config = self._network.config
        seed = np.uint32(Random(f"{config.seed} {done}").getrandbits(32))
        rest = (
            devices.shard(batch, self._mesh, devices.ROWS),
            np.float32(step.rate_share(done)),
            seed,
        )
        self._state, loss = step.train_step(
            config, self._architecture, self._state, *self._fixed, *rest
        )
        return loss

    def arrays(self) -> tuple[step.Flat, list[np.ndarray]]:
        tuned, optimizer = jax.tree.map(np.array, self._state)
        return tuned, jax.tree.leaves(optimizer)

    def network(self) -> TrainedNetwork:
        weights = jax.tree.map(np.array, self._state.tuned) | self._frozen
        return replace(self._network, params=traverse_util.unflatten_dict(weights, sep="/"))
