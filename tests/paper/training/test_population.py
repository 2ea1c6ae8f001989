import dataclasses
import random

import jax
import numpy as np
import pytest

from oov_jax.data.examples import Example
from oov_jax.paper.model import LstmModel, searcher_of
from oov_jax.paper.training import loop
from oov_jax.parser import Parser
from oov_jax.runs.folder import RunFolder
from tests.support import toy

LONG = Example(
    "", "", "a much longer query than the others has words ci0 ci1 ci2", "( f ( g ci2 ) x y )", None
)


def uneven_data(config, _):
    """Seed 1 has more words and pieces, longer rows and fewer steps, so the others are padded."""
    dataset = toy.dataset()
    return (
        dataclasses.replace(dataset, train=(*dataset.train[:120], LONG)) if config.seed else dataset
    )


def test_each_member_equals_the_same_model_alone(tmp_path, monkeypatch, paper_trained):
    monkeypatch.setattr(loop, "load_dataset", uneven_data)
    configs = [
        paper_trained.config.replace(epochs=3),
        paper_trained.config.replace(seed=1, epochs=2, learning_rate=0.01),
    ]
    together, alone = ([RunFolder(tmp_path / f"{name}{i}") for i in range(2)] for name in "ab")
    loop.train(list(zip(configs, together, strict=True)))
    for config, run in zip(configs, alone, strict=True):
        loop.train([(config, run)])
    together, alone = ([run.load() for run in runs] for runs in (together, alone))
    for one, other in zip(together, alone, strict=True):
        states = ((each.checkpoint.params, each.checkpoint.optimizer) for each in (one, other))
        jax.tree.map(lambda a, b: np.testing.assert_allclose(a, b, atol=2e-4), *states)

    queries = [[each.query + " prices" for each in toy.dataset().test[:count]] for count in (12, 5)]
    random.Random(0).shuffle(queries[1])
    models = [LstmModel(member) for member in together]
    readings = [model.read(own, False) for model, own in zip(models, queries, strict=True)]
    found = searcher_of(together).search([each.arrays for each in readings])
    parses = map(LstmModel.write, models, readings, found)
    for member, own, got in zip(together, queries, parses, strict=True):
        expected = Parser(member).parse_batch(own)
        assert got == expected
        assert [p.confidence for p in got] == pytest.approx(
            [p.confidence for p in expected], abs=2e-4
        )


def test_runs_that_share_a_step_train_together_and_the_others_in_turn(tmp_path, monkeypatch):
    populations = []

    def finish(jobs):
        populations.append([job.run.path.name for job in jobs])
        for job in jobs:
            job.history.append(job.run.path.name)

    monkeypatch.setattr(loop, "finish", finish)
    changes = {"a": {}, "b": {"gamma": 0}, "c": {"seed": 1}}
    runs = [(toy.CONFIG.replace(**own), RunFolder(tmp_path / n)) for n, own in changes.items()]
    assert loop.train(runs) == [["a"], ["b"], ["c"]]
    assert populations == [["a", "c"], ["b"]]
