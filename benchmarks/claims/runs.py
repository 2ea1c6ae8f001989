"""The study's runs, each trained once and kept, and the queries that they are scored on."""

import hashlib
from pathlib import Path
from typing import NamedTuple

from oov_jax import Config, read_config
from oov_jax.data.catalog import load_dataset
from oov_jax.data.pairs import Pair, paraphrase, shipped_pairs
from oov_jax.fitting.loop import claimed
from oov_jax.forms.notation import Notation
from oov_jax.paper.training.jobs import Job, finish
from oov_jax.paper.training.lexicon import learn_lexicon
from oov_jax.paper.training.training_set import TrainingSet
from oov_jax.runs.folder import RunFolder
from oov_jax.runs.lstm import TrainedLstm
from oov_jax.training import train_runs


class Case(NamedTuple):
    query: str
    template: str
    pair: Pair | None
    """The pair whose synonym the query has; `None` for a query as the data set has it."""


def dev_config(data: str) -> Config:
    """Hold out a third of the training split, unless the data set has a dev split."""
    config = read_config(f"{data}_paraphrase")
    return config if data == "atis" else config.replace(split="train_folds", folds=3)


def folder_for(config: Config, runs: Path, variant: object) -> RunFolder:
    digest = hashlib.sha256(repr((config, variant)).encode()).hexdigest()[:8]
    return RunFolder(runs / f"{config.data}-{digest}")


def trained(config: Config, runs: Path, *, renumbered: bool = True) -> TrainedLstm:
    """Load the run of this config, and train it first if need be."""
    run = folder_for(config, runs, renumbered)
    if renumbered:
        train_runs([(config, run)])
        return run.load_lstm()
    dataset = load_dataset(config)
    queries = [list(each.given_words) for each in dataset.train]
    templates = [each.template for each in dataset.train]
    notation = Notation.learn((each.given, each.template) for each in dataset.train)
    data = TrainingSet.learn(config, learn_lexicon(config, dataset), queries, templates, notation)
    with claimed([(config, run)]):
        finish([Job.open(run, data, dataset)])
    return run.load_lstm()


def cases(run: TrainedLstm, part: str) -> list[Case]:
    """List the held-out queries, and their paraphrases by the `dev` or the `test` pairs."""
    dataset, known = run.dataset(), run.vocabulary.word_ids
    examples = (dataset.dev if part == "dev" else ()) or dataset.test
    return [Case(each.given, each.template, None) for each in examples] + [
        Case(each.given, each.template, pair)
        for pair in shipped_pairs(run.config.data, part)
        if not all(word in known for word in pair.synonym.split())
        for each in paraphrase(examples, pair).values()
    ]
