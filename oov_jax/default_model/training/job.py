"""Training an `open` run to its end, from wherever it stands.

Some examples join only for the last epochs. Just before, they calibrate the confidence.
"""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any

import jax

from oov_jax import devices
from oov_jax.config import Config
from oov_jax.data.examples import Dataset, Example
from oov_jax.default_model.reranking import learn_reranker
from oov_jax.default_model.training import calibration
from oov_jax.default_model.training.batches import Batches
from oov_jax.default_model.training.domain import corpus_of
from oov_jax.default_model.training.epochs import EpochSampler
from oov_jax.default_model.training.priming import anchors_of, prime
from oov_jax.default_model.training.step import Tuner, rate_share
from oov_jax.fitting.loop import Epoch, Member, Report, resumed, run_epochs
from oov_jax.forms.frames import FrameInventory
from oov_jax.runs.checkpoints import Checkpoint, History
from oov_jax.runs.folder import RunFolder
from oov_jax.runs.network import Calibration, TrainedNetwork

_JOIN_AFTER = 0.6
"""The share of the epochs that goes without the held-out examples."""


def train_open(config: Config, run: RunFolder, dataset: Dataset) -> History:
    if finished := run.finished_history():
        return finished
    if devices.is_writer():
        run.drop_outdated_checkpoint()
    devices.writers_choice(True)
    job = _Job(config, run, dataset)
    label, seconds = f"Training {config.data}", config.training.checkpoint_seconds
    run_epochs([job.member], job.train_epoch, label, job.checkpoints, seconds)
    network = job.finished_network()
    if devices.is_writer():
        run.finish(network)
    devices.writers_choice(True)  # no host goes on, or exits, before the files are there
    return network.history


class _Job:
    def __init__(self, config: Config, run: RunFolder, dataset: Dataset) -> None:
        self._config, self._dataset, epochs = config, dataset, config.training.epochs
        # A user's dev part is no other data than the rest of the file. A benchmark's stays unseen.
        self._own_dev = dataset.dev if config.data == "own" else ()
        self._examples = examples = [*dataset.train, *self._own_dev]
        corpus = corpus_of(config, dataset, examples)
        self._samples = samples = corpus.samples
        self._joins_at = round(_JOIN_AFTER * epochs)
        is_staged = self._joins_at < epochs and (config.data == "own" or not dataset.dev)
        late = calibration.held_out_of(examples, samples, len(self._own_dev)) if is_staged else []
        self._late, self._early = late, sorted(set(range(len(samples))).difference(late))
        early = [samples[index] for index in self._early]

        self._batches = Batches(corpus.network, samples, jax.device_count())
        self._tuner = Tuner(corpus.network, next(self._batches.of(samples[:1], Random(0))))
        first_weights, off_topic = prime(self._tuner.network(), early)
        self._before_joining = EpochSampler(corpus, early, off_topic)
        self._after_joining = (
            EpochSampler(corpus, samples, off_topic) if late else self._before_joining
        )

        content = json.dumps(replace(dataset, origin={}).to_json())
        self._fingerprint = hashlib.sha256(content.encode()).hexdigest()
        checkpoint = resumed(run, self._fingerprint)
        self.member = Member(epochs, checkpoint.history if checkpoint else [], run)
        self._stage: dict[str, Any] = (checkpoint and checkpoint.stage) or {}
        if checkpoint:
            self._tuner.start(checkpoint.params, checkpoint.optimizer)
        else:
            self._tuner.start(first_weights)
            if devices.is_writer():
                run.begin(config, corpus.network.lexicon, None, dataset)

    def train_epoch(self, report: Report) -> list[Epoch]:
        config, epoch = self._config, len(self.member.history)
        if self._late and epoch == self._joins_at:
            held_out, seen = ([self._examples[i] for i in own] for own in (self._late, self._early))
            unaware = calibration.without_names_of(self._tuner.network(), held_out, seen)
            self._stage = _calibrated(unaware, held_out, self._own_dev)
        if epoch < self._joins_at:
            drawn = self._before_joining.draw(epoch)
        else:  # those that join come twice an epoch, to catch up
            drawn = self._after_joining.draw(epoch, [self._samples[i] for i in self._late])
        losses, count = [], 0
        for batch in self._batches.of(drawn, Random(f"{config.seed} {epoch}")):
            done = (epoch + (count + batch.size / 2) / len(drawn)) / self.member.epochs
            losses.append(self._tuner.update(batch, done))
            report((count := count + batch.size) / len(drawn))
        loss = float(sum(jax.device_get(losses))) / len(drawn)
        return [Epoch(loss, config.training.learning_rate * rate_share(done))]

    def checkpoints(self) -> list[Checkpoint]:
        history = self.member.history
        return [Checkpoint(*self._tuner.arrays(), None, history, self._fingerprint, self._stage)]

    def finished_network(self) -> TrainedNetwork:
        network, stage = self._tuner.network(), self._stage
        if self._config.data != "own" and self._dataset.dev:
            stage = _calibrated(network, self._dataset.dev, ())
        stage = stage or _calibrated(network, (), ())  # too few examples to hold any out
        network = replace(
            network,
            calibration=Calibration(*stage["calibration"]),
            held_out=stage["parses"],
            history=self.member.history,
        )
        if isinstance(network.inventory, FrameInventory):
            network = replace(network, anchors=anchors_of(network, self._samples))
        elif self._config.network.rerank:
            network = replace(network, reranker=learn_reranker(network, self._examples))
        return network


def _calibrated(
    network: TrainedNetwork, held_out: Sequence[Example], dev: Sequence[Example]
) -> dict[str, Any]:
    """Fit the calibration to `held_out`, and parse `dev` with it. A checkpoint keeps both."""
    fitted = calibration.calibrate(network, [*calibration.trials(network, held_out)])
    parses = calibration.stored_parses(replace(network, calibration=fitted), dev)
    return json.loads(json.dumps({"calibration": fitted, "parses": parses}))
