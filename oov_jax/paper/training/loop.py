"""Train runs to their last epoch, from wherever they stand."""

import math
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from typing import Any

import jax
import numpy as np

from oov_jax import devices
from oov_jax.config import Config
from oov_jax.data.catalog import load_dataset
from oov_jax.data.examples import Dataset
from oov_jax.data.lookups import lookups_of
from oov_jax.errors import OovJaxError
from oov_jax.fitting.events import write_events
from oov_jax.fitting.progress import progress
from oov_jax.models.seq2seq import Lookups
from oov_jax.paper.training.population import Population, resumed_state, shared_config
from oov_jax.paper.training.reranker import learn_reranker
from oov_jax.paper.training.step import TrainState
from oov_jax.paper.training.training_set import TrainingSet
from oov_jax.runs.checkpoints import Checkpoint
from oov_jax.runs.folder import RunFolder


@dataclass
class Job:
    """A run that is being trained."""

    run: RunFolder
    data: TrainingSet
    lookups: Lookups
    resumed: TrainState | None = None
    history: list[dict[str, float]] = field(default_factory=list)
    saved_epochs: int = 0

    @property
    def is_done(self) -> bool:
        return len(self.history) >= self.data.config.epochs


def train(
    runs: Sequence[tuple[Config, RunFolder]], dataset: Dataset | None = None
) -> list[list[dict[str, float]]]:
    """Train the runs, and give the metrics of each one's epochs.

    Those that share a compiled step are one population, and populations take turns.
    `dataset` stands in for the one that the configs name.
    """
    populations: dict[Config, list[tuple[Config, RunFolder]]] = {}
    for config, run in runs:
        populations.setdefault(shared_config([config]), []).append((config, run))
    histories: dict[RunFolder, list[dict[str, float]]] = {}
    with claimed(runs):
        for members in populations.values():
            histories |= _train_population(members, dataset)
    return [histories[run] for _, run in runs]


def _train_population(
    runs: Sequence[tuple[Config, RunFolder]], dataset: Dataset | None
) -> dict[RunFolder, list[dict[str, float]]]:
    if runs[0][0].second_look:  # each one fills a device alone
        from oov_jax.default_model.training.loop import train_open

        return {run: train_open(config, run, load_dataset(config, dataset)) for config, run in runs}
    datasets = [load_dataset(config, dataset) for config, _ in runs]
    jobs = [
        open_job(run, TrainingSet.prepare(config, own), own)
        for (config, run), own in zip(runs, datasets, strict=True)
    ]
    if runs[0][0].rerank and devices.is_writer():
        # It needs no weights, and so every checkpoint has it.
        for job, own in zip(jobs, datasets, strict=True):
            learn_reranker(job.data, own.train).save(job.run.reranker)
    finish(jobs)
    if runs[0][0].paraphrase:
        finish(list(map(_open_generator, jobs, datasets)))
    return {job.run: job.history for job in jobs}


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


def _open_generator(parser: Job, dataset: Dataset) -> Job:
    config, lexicon = parser.data.config, parser.data.lexicon
    queries = (example.given for example in dataset.train)
    return open_job(parser.run.paraphraser, TrainingSet.autoencoder(config, lexicon, queries))


def open_job(run: RunFolder, data: TrainingSet, dataset: Dataset | None = None) -> Job:
    """Begin the run, or pick it up from its checkpoint."""
    config, checkpoint = data.config, run.checkpoint()
    if checkpoint is None:
        vectors = data.word_vectors()
        if devices.is_writer():
            run.begin(config, data.lexicon, data.vocabulary, dataset)
        return Job(run, data, lookups_of(data.vocabulary, vectors))
    if checkpoint.data_fingerprint != data.fingerprint:
        raise OovJaxError(f"{run} was begun on other training data: choose another --workdir")
    lookups = lookups_of(data.vocabulary, checkpoint.vectors)
    state = resumed_state(config, lookups, checkpoint)
    return Job(run, data, lookups, state, checkpoint.history, checkpoint.epoch)


def finish(jobs: list[Job]) -> None:
    """Train jobs to their last epoch, side by side."""
    if not (jobs := [job for job in jobs if not job.is_done]):
        return
    population = Population(
        [job.data.config for job in jobs],
        [job.lookups for job in jobs],
        [job.data.layout for job in jobs],
        [job.resumed for job in jobs],
    )
    config = jobs[0].data.config
    total = max(job.data.config.epochs for job in jobs)
    first = total - max(job.data.config.epochs - len(job.history) for job in jobs)
    saved_at = -math.inf  # so that a folder which can't take a checkpoint fails early
    label = f"Training {config.data}"
    with progress(range(first, total), label, "epoch", initial=first, total=total) as bar:
        for epoch in bar:
            _train_epoch(population, jobs)
            bar.set_postfix(loss=np.mean([j.history[-1]["loss"] for j in jobs]), refresh=False)
            is_due = time.monotonic() - saved_at >= config.checkpoint_seconds * len(jobs)
            if devices.writers_choice(is_due or epoch == total - 1):
                _save(population, jobs)
                saved_at = time.monotonic()


def _train_epoch(population: Population, jobs: list[Job]) -> None:
    began = time.perf_counter()
    epochs = [None if job.is_done else job.data.epoch(len(job.history)) for job in jobs]
    losses = population.train_epoch(epochs)
    for job, epoch, loss in zip(jobs, epochs, losses, strict=True):
        if epoch is None:
            continue
        metrics = {
            "epoch": len(job.history) + 1,
            "loss": float(loss) / len(job.data.examples),
            "learning_rate": float(epoch.learning_rate[-1]),
            "seconds": round(time.perf_counter() - began, 3),
        }
        job.history.append(metrics)
        _require_finite(job, loss)
        if devices.is_writer() and job.run.is_local:  # a bucket takes one write a second
            job.run.write_metrics(job.history)


def _save(population: Population, jobs: list[Job]) -> None:
    for job, state in zip(jobs, population.states(), strict=True):
        _require_finite(job, state)
        if devices.is_writer() and len(job.history) > job.saved_epochs:
            arrays = state.params, jax.tree.leaves(state.optimizer), job.lookups.vectors
            job.run.write_metrics(job.history)
            write_events(job.run.path / "tensorboard", job.history)
            job.run.save(
                Checkpoint(*arrays, job.history, job.data.fingerprint), job.data.vocabulary
            )
        job.saved_epochs = len(job.history)
    devices.writers_choice(True)  # no host goes on, or exits, before the files are there


def _require_finite(job: Job, arrays: Any) -> None:
    if not all(np.isfinite(array).all() for array in jax.tree.leaves(arrays)):
        kept = f"keeps epoch {job.saved_epochs}" if job.saved_epochs else "has no checkpoint"
        raise OovJaxError(
            f"the loss turned NaN in epoch {len(job.history)}, and {job.run} {kept}: "
            "train anew with a lower --config.learning_rate"
        )
