"""The examples of docs/your-data.md, as a new user runs them."""

import re
import shlex
from pathlib import Path

import pytest

from oov_jax.cli.commands import train
from oov_jax.cli.main import main
from oov_jax.config_files import read_config
from oov_jax.training.scaling import scaled
from tests.support import toy

GUIDE = (Path(__file__).parents[3] / "docs/your-data.md").read_text()
FILES = dict(re.findall(r"^`(\S+)`:\n\n```\w*\n(.*?)```", GUIDE, re.MULTILINE | re.DOTALL))
COMMANDS = re.findall(r"^\$ oov-jax (.*)\n((?:[^$`].*\n)*)", GUIDE, re.MULTILINE)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    for name, text in FILES.items():
        (tmp_path / name).write_text(text)
    monkeypatch.chdir(tmp_path)
    tiny = toy.CONFIG.replace(epochs=40, batch_size=8, dropout=0.0, min_confidence=0.0)
    monkeypatch.setattr(train, "read_config", lambda _: tiny)
    monkeypatch.setattr("oov_jax.training.scaling.scaled", lambda config, _: config)
    return tmp_path


def follow(topic, capsys):
    printed = ""
    commands = [(line, shown) for line, shown in COMMANDS if re.search(topic, line)]
    for line, shown in commands:
        assert main(shlex.split(line)) == 0
        output = capsys.readouterr().out
        assert [row for row in output.splitlines() if row in shown] == shown.splitlines(), output
        printed += output
    assert len(commands) > 1
    return printed


def test_a_table_is_trained_on_resumed_and_scored(folder, capsys):
    assert "100.0% of 8 training examples" in follow("cities|named", capsys)
    metrics = (folder / "runs/cities/metrics.jsonl").read_text()
    assert main(["train", "cities.tsv"]) == 0
    assert (folder / "runs/cities/metrics.jsonl").read_text() == metrics

    (folder / "alias.csv").write_text(
        "cities in the lone star state,answer(city(loc(stateid('texas'))))"
    )
    capsys.readouterr()
    main(shlex.split("evaluate --workdir runs/cities --data alias.csv --baseline runs/named"))
    assert "baseline               1\n  cities in the lone star" in capsys.readouterr().out

    assert main(["train", "cities.tsv", "--lexicon", "names.tsv"]) == 1
    assert "trained on other examples or names" in capsys.readouterr().err


@pytest.mark.parametrize("topic", ["nlu", "sentences"])
def test_an_assistant_s_file(folder, capsys, topic):
    follow(topic, capsys)


def test_the_table_of_settings():
    rows = re.findall(r"^\| ([\d,]+) \| (\d+) \| (\d+) \| ([\d,]+) \|$", GUIDE, re.MULTILINE)
    assert len(rows) == 4
    for examples, epochs, batch_size, held_out in (
        [int(n.replace(",", "")) for n in r] for r in rows
    ):
        config = scaled(read_config("home_open"), examples - held_out)
        assert (config.epochs, config.batch_size) == (epochs, batch_size)
