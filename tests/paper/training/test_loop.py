import json
import signal
import time

import jax
import numpy as np
import pytest

from oov_jax import OovJaxError
from oov_jax.cli.main import main
from oov_jax.data import catalog
from oov_jax.paper.training.step import learning_rates
from oov_jax.paper.training.training_set import TrainingSet
from oov_jax.runs.checkpoints import latest_epoch
from oov_jax.runs.folder import RunFolder
from oov_jax.training import train_runs
from tests.support import commands, toy
from tests.support.events import read_events


def test_a_killed_run_resumes_to_the_weights_of_an_unbroken_one(tmp_path, paper_trained):
    config = toy.write_config(
        tmp_path / "toy.py", vectors=paper_trained.config.vectors, checkpoint_seconds=0
    )
    arguments = ("train", "--config", config, "--workdir", tmp_path / "run")
    with commands.start(*arguments) as process:
        while (latest_epoch(tmp_path / "run/checkpoints") or 0) < 3 and process.poll() is None:
            time.sleep(0.01)
        process.kill()
    assert process.returncode == -signal.SIGKILL
    before = RunFolder(tmp_path / "run").checkpoint().history
    assert 3 <= len(before) < toy.CONFIG.epochs

    assert main([*map(str, arguments), "--config.checkpoint_seconds=100"]) == 0
    resumed, unbroken = RunFolder(tmp_path / "run").checkpoint(), paper_trained.checkpoint
    assert resumed.history[: len(before)] == before
    epochs = [each["epoch"] for each in read_events(tmp_path / "run/tensorboard")]
    assert epochs == [*range(1, toy.CONFIG.epochs + 1)]
    states = ((each.params, each.optimizer) for each in (resumed, unbroken))
    jax.tree.map(np.testing.assert_array_equal, *states)


def test_the_run_keeps_what_fine_tuning_needs(paper_run, paper_trained):
    metrics = [json.loads(line) for line in (paper_run / "metrics.jsonl").read_text().splitlines()]
    assert metrics == paper_trained.checkpoint.history and len(metrics) == toy.CONFIG.epochs
    assert read_events(paper_run / "tensorboard") == [pytest.approx(epoch) for epoch in metrics]
    assert metrics[-1]["loss"] < metrics[0]["loss"] / 20
    assert metrics[-1]["learning_rate"] == pytest.approx(toy.CONFIG.learning_rate / 50)
    assert len(paper_trained.checkpoint.optimizer) > 2 * len(
        jax.tree.leaves(paper_trained.checkpoint.params)
    )


def test_the_papers_recipe_trains_without_vectors_or_transfer(tmp_path):
    config = toy.CONFIG.replace(
        optimizer="rmsprop", learning_rate=0.01, gamma=0, merges=0, epochs=8
    )
    [history] = train_runs([(config, RunFolder(tmp_path))])
    assert history[-1]["loss"] < history[0]["loss"] / 4
    assert "classifier" not in RunFolder(tmp_path).checkpoint().params
    rates = [learning_rates(config, epoch, 1)[0] for epoch in (0, 4, 5, 6)]
    assert rates == pytest.approx([0.01, 0.01, 0.0098, 0.009604])


def test_nan_stops_training_and_keeps_the_last_checkpoint(tmp_path, paper_trained, monkeypatch):
    def poisoned(member, number, epoch=TrainingSet.epoch):
        inputs = epoch(member, number)
        return inputs._replace(learning_rate=inputs.learning_rate * (np.nan if number == 2 else 1))

    monkeypatch.setattr(TrainingSet, "epoch", poisoned)
    with pytest.raises(OovJaxError, match=r"NaN in epoch 3, and .* keeps epoch 2"):
        train_runs([(paper_trained.config.replace(checkpoint_seconds=0), RunFolder(tmp_path))])
    assert RunFolder(tmp_path).load().checkpoint.epoch == 2


def test_other_training_data_is_refused(paper_run_copy, paper_trained, monkeypatch):
    monkeypatch.setattr(
        catalog, "_load", lambda *_: toy.Dataset(toy.dataset().test, (), (), (), ())
    )
    with pytest.raises(OovJaxError, match="other training data"):
        train_runs([(paper_trained.config, RunFolder(paper_run_copy))])
