"""The examples of the manual, as a new user runs them."""

import re
import shlex
from dataclasses import replace
from pathlib import Path

import pytest

from oov_jax.cli.main import main
from oov_jax.default_model.settings import settings_for
from tests.support import toy

DOCS = Path(__file__).parents[3] / "docs"
GUIDE = "".join(
    (DOCS / f"{page}.md").read_text() for page in ("own-forms", "rasa", "home-assistant")
)
FILES = dict(re.findall(r"^`(\S+)`:\n\n```\w*\n(.*?)```", GUIDE, re.MULTILINE | re.DOTALL))
COMMANDS = re.findall(r"^\$ oov-jax (.*)\n((?:[^$`].*\n)*)", GUIDE, re.MULTILINE)


@pytest.fixture
def folder(tmp_path, monkeypatch, transformer):
    """A folder with the manual's files, in which `train` makes a tiny default model."""
    for name, text in FILES.items():
        (tmp_path / name).write_text(text)
    monkeypatch.chdir(tmp_path)

    def tiny_settings(dataset):
        epochs = min(60, 1500 // len(dataset.train))
        changes = toy.TINY | {"vectors": str(transformer), "epochs": epochs, "counterexamples": 0.0}
        return settings_for(dataset).replace(**changes)

    monkeypatch.setattr("oov_jax.default_model.settings.settings_for", tiny_settings)
    return tmp_path


def follow(topic, capsys):
    printed = ""
    commands = [(line, shown) for line, shown in COMMANDS if re.search(topic, line)]
    for line, shown in commands:
        assert main(shlex.split(line)) == 0
        output = capsys.readouterr().out
        # A tiny model's best guess is sure here, but whether it accepts the guess is not.
        rows = [row.partition("\tnot accepted")[0] for row in output.splitlines()]
        assert [row for row in rows if row in shown] == shown.splitlines(), output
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
    page, dataset = (DOCS / "reference/configs.md").read_text(), toy.dataset()
    rows = re.findall(r"^\| ([\d,]+) \| (\d+) \| (\d+) \|$", page, re.MULTILINE)
    examples = replace(dataset.train[0], template="( greet )"), dataset.train[0]
    assert len(rows) == 4
    for size, *epochs in ([int(n.replace(",", "")) for n in row] for row in rows):
        files = (replace(dataset, train=(each,) * size, dev=()) for each in examples)
        assert [settings_for(file).epochs for file in files] == epochs


def test_links_lead_somewhere():
    def anchors(page):
        titles = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
        return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}

    for page in (*DOCS.rglob("*.md"), DOCS.parent / "README.md"):
        prose = re.sub(r"```.*?```", "", page.read_text(), flags=re.DOTALL)
        for path, anchor in re.findall(r"]\((?!http)([^)#]*)#?([^)]*)\)", prose):
            target = page.parent / (path or page.name)
            assert target.exists() and (not anchor or anchor in anchors(target)), (
                page,
                path,
                anchor,
            )
