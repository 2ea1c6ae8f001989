import dataclasses

import jax
import numpy as np

from oov_jax.data.examples import Example
from oov_jax.paper.training import jobs
from oov_jax.runs.folder import RunFolder
from oov_jax.training import train_runs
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
    monkeypatch.setattr(jobs, "load_dataset", uneven_data)
    configs = [
        paper_trained.config.replace(seed=0, epochs=3),
        paper_trained.config.replace(seed=1, epochs=2, learning_rate=0.01),
    ]
    together, alone = ([RunFolder(tmp_path / f"{name}{i}") for i in range(2)] for name in "ab")
    train_runs(list(zip(configs, together, strict=True)))
    for config, run in zip(configs, alone, strict=True):
        train_runs([(config, run)])
    together, alone = ([run.load() for run in runs] for runs in (together, alone))
    for one, other in zip(together, alone, strict=True):
        states = ((each.checkpoint.params, each.checkpoint.optimizer) for each in (one, other))
        jax.tree.map(lambda a, b: np.testing.assert_allclose(a, b, atol=2e-4), *states)


def test_runs_that_share_a_step_train_together_and_the_others_in_turn(tmp_path, monkeypatch):
    populations = []

    def finish(own):
        populations.append([job.member.run.path.name for job in own])
        for job in own:
            job.member.history.append(job.member.run.path.name)

    monkeypatch.setattr(jobs, "finish", finish)
    changes = {"a": {}, "b": {"gamma": 0}, "c": {"seed": 1}}
    runs = [(toy.CONFIG.replace(**own), RunFolder(tmp_path / n)) for n, own in changes.items()]
    assert train_runs(runs) == [["a"], ["b"], ["c"]]
    assert populations == [["a", "c"], ["b"]]
