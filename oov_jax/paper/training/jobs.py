"""Training the paper's models to their last epoch, from wherever they stand."""

from collections.abc import Sequence
from typing import NamedTuple, Self

import jax

from oov_jax import devices
from oov_jax.config import Config
from oov_jax.data.catalog import load_dataset
from oov_jax.data.examples import Dataset
from oov_jax.data.lookups import lookups_of
from oov_jax.fitting.descent import TrainState
from oov_jax.fitting.loop import Epoch, Member, Report, resumed, run_epochs
from oov_jax.models.seq2seq import Lookups
from oov_jax.paper.training.population import Population, resumed_state, shared_config
from oov_jax.paper.training.reranker import learn_reranker
from oov_jax.paper.training.training_set import TrainingSet
from oov_jax.runs.checkpoints import Checkpoint, History
from oov_jax.runs.folder import RunFolder


class Job(NamedTuple):
    """A run that is being trained."""

    member: Member
    data: TrainingSet
    lookups: Lookups
    state: TrainState | None = None

    @classmethod
    def open(cls, run: RunFolder, data: TrainingSet, dataset: Dataset | None = None) -> Self:
        """Begin the run, or pick it up from its checkpoint."""
        config, epochs = data.config, data.config.training.epochs
        if checkpoint := resumed(run, data.fingerprint):
            lookups = lookups_of(data.vocabulary, checkpoint.vectors)
            state = resumed_state(config, lookups, checkpoint)
            return cls(Member(epochs, checkpoint.history, run), data, lookups, state)
        vectors = data.word_vectors()
        if devices.is_writer():
            run.begin(config, data.lexicon, data.vocabulary, dataset)
        return cls(Member(epochs, [], run), data, lookups_of(data.vocabulary, vectors))

    def checkpoint(self, state: TrainState) -> Checkpoint:
        arrays = state.params, jax.tree.leaves(state.optimizer), self.lookups.vectors
        return Checkpoint(*arrays, self.member.history, self.data.fingerprint)


def train_populations(
    runs: Sequence[tuple[Config, RunFolder]], dataset: Dataset | None
) -> dict[RunFolder, History]:
    """Train the runs that share a compiled step as one population. Populations take turns."""
    populations: dict[Config, dict[RunFolder, Job]] = {}
    for config, run in runs:
        populations.setdefault(shared_config(config), {})[run] = _parser_job(config, run, dataset)
    for config, jobs in populations.items():
        finish([*jobs.values()])
        if config.paper.paraphrase:
            finish([_generator_job(run, job.data, dataset) for run, job in jobs.items()])
    return {run: job.member.history for own in populations.values() for run, job in own.items()}


def finish(jobs: Sequence[Job]) -> None:
    """Train jobs to their last epoch, side by side."""
    if not (jobs := [job for job in jobs if not job.member.is_done]):
        return
    members, sets, lookups, states = zip(*jobs, strict=True)
    configs = [data.config for data in sets]
    population = Population(configs, lookups, [data.layout for data in sets], states)

    def train_epoch(_: Report) -> list[Epoch | None]:
        steps = [None if m.is_done else data.epoch(len(m.history)) for m, data, *_ in jobs]
        losses = population.train_epoch(steps).tolist()
        return [
            own and Epoch(loss / len(data.examples), float(own.learning_rate[-1]))
            for own, loss, data in zip(steps, losses, sets, strict=True)
        ]

    def checkpoints() -> list[Checkpoint]:
        return list(map(Job.checkpoint, jobs, population.states()))

    label, seconds = f"Training {configs[0].data}", configs[0].training.checkpoint_seconds
    run_epochs(members, train_epoch, label, checkpoints, seconds)


def _parser_job(config: Config, run: RunFolder, given: Dataset | None) -> Job:
    dataset = load_dataset(config, given)
    job = Job.open(run, TrainingSet.prepare(config, dataset), dataset)
    if config.network.rerank and devices.is_writer():  # it needs no weights, so it is made first
        learn_reranker(job.data, dataset.train).save(run.reranker)
    return job


def _generator_job(run: RunFolder, parser: TrainingSet, given: Dataset | None) -> Job:
    queries = (example.given for example in load_dataset(parser.config, given).train)
    return Job.open(
        run.paraphraser, TrainingSet.autoencoder(parser.config, parser.lexicon, queries)
    )
