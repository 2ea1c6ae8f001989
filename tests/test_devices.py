"""The same commands on one device, on four, and in two processes."""

import json
import socket
from unittest.mock import Mock

import jax
import numpy as np
import pytest
from jax._src import distributed

from oov_jax.cli.main import main
from oov_jax.devices import join_hosts
from oov_jax.paper.training.training_set import TrainingSet
from oov_jax.runs.folder import RunFolder
from oov_jax.training import train_runs
from tests.support import commands, toy

EPOCHS = 4


@pytest.fixture
def config(tmp_path, paper_trained):
    return toy.write_config(
        tmp_path / "toy.py", vectors=paper_trained.config.vectors, epochs=EPOCHS
    )


def on_one_device(capsys, config, workdir, *flags):
    assert main(["train", "--config", str(config), "--workdir", str(workdir), *flags]) == 0
    assert main(["evaluate", "--workdir", str(workdir), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def assert_same_training(one, other):
    for runs in zip(RunFolder(one).members(), RunFolder(other).members(), strict=True):
        checkpoints = [run.checkpoint() for run in runs]
        losses = ([epoch["loss"] for epoch in each.history] for each in checkpoints)
        np.testing.assert_allclose(*losses, rtol=1e-3)
        jax.tree.map(
            lambda a, b: np.testing.assert_allclose(a, b, atol=2e-3),
            *(c.params for c in checkpoints),
        )


def test_a_population_on_four_devices(tmp_path, config, capsys):
    flags = ("--config.split=train_folds", "--population", "fold=0..1")
    expected = on_one_device(capsys, config, tmp_path / "one", *flags)
    train = "train", "--config", config, "--workdir", tmp_path / "four", *flags
    evaluate = "evaluate", "--workdir", tmp_path / "four", "--json"
    output = commands.run(*train, toy.THEN, *evaluate, devices=4)
    assert_same_training(tmp_path / "one", tmp_path / "four")
    assert json.loads(output) == expected and list(expected["members"]) == ["fold-0", "fold-1"]


def on_two_hosts(*arguments):
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{free.getsockname()[1]}"
    flags = ("--coordinator", address, "--hosts", 2, "--host-index")
    processes = [commands.start(*arguments, *flags, host, devices=2) for host in range(2)]
    try:
        return [commands.finish(process) for process in processes]
    finally:
        for process in processes:
            process.kill()


def test_two_processes_resume_what_one_device_began(tmp_path, config, capsys, monkeypatch):
    expected = on_one_device(capsys, config, tmp_path / "one")

    def interrupted(member, number, epoch=TrainingSet.epoch):
        if number == 1:
            raise KeyboardInterrupt
        return epoch(member, number)

    monkeypatch.setattr(TrainingSet, "epoch", interrupted)
    with pytest.raises(KeyboardInterrupt):
        train_runs([(RunFolder(tmp_path / "one").config(), RunFolder(tmp_path / "two"))])
    assert on_two_hosts("train", "--config", config, "--workdir", tmp_path / "two") == ["", ""]
    assert_same_training(tmp_path / "one", tmp_path / "two")
    first, second = on_two_hosts("evaluate", "--workdir", tmp_path / "two", "--json")
    assert json.loads(first) == expected and second == ""


def test_the_default_model_trains_and_parses_on_four_devices_as_on_one(tmp_path, run, capsys):
    settings = (
        RunFolder(run).config().replace(epochs=2, batch_size=20, dropout=0.0, precision="float32")
    )
    config = tmp_path / "open.py"
    config.write_text(f"from oov_jax import Config\nconfig = {settings!r}\n")
    assert main(["train", "--config", str(config), "--workdir", str(tmp_path / "one")]) == 0
    train = "train", "--config", config, "--workdir", tmp_path / "four"
    parse = "parse", str(run), *(each.query for each in toy.dataset().test)
    assert main(parse) == 0
    assert commands.run(*train, toy.THEN, *parse, devices=4) == capsys.readouterr().out
    histories = (RunFolder(tmp_path / name).finished_history() for name in ("one", "four"))
    np.testing.assert_allclose(*([each["loss"] for each in own] for own in histories), rtol=0.02)


@pytest.mark.parametrize(
    ("tasks_per_node", "others", "visible"),
    [
        ("1", {}, "all"),
        ("1(x2)", {"SLURM_NTASKS": "2", "SLURM_PROCID": "1"}, "all"),
        ("16", {"SLURM_NTASKS": "16", "SLURM_PROCID": "3", "SLURM_LOCALID": "3"}, "3"),
        ("1", {"JAX_LOCAL_DEVICE_IDS": "2,3"}, "2,3"),
        ("1", {"OMPI_COMM_WORLD_LOCAL_SIZE": "8"}, "0"),
    ],
)
def test_the_gpus_that_a_slurm_task_sees(monkeypatch, tasks_per_node, others, visible):
    """JAX's own detection runs. Its connections and its settings are stand-ins."""
    job = {"JOB_ID": "7", "STEP_NODELIST": "localhost", "NTASKS": "1", "PROCID": "0"}
    job |= {"LOCALID": "0", "STEP_TASKS_PER_NODE": tasks_per_node}
    for name, value in ({f"SLURM_{name}": value for name, value in job.items()} | others).items():
        monkeypatch.setenv(name, value)
    settings = {"jax_cuda_visible_devices": "all"}
    monkeypatch.setattr(distributed, "_jax", Mock())
    monkeypatch.setattr(distributed, "config", Mock(update=settings.__setitem__))
    monkeypatch.setattr(jax.distributed, "initialize", distributed.State().initialize)
    join_hosts(None, None, None)
    assert settings["jax_cuda_visible_devices"] == visible
