import json

import jax
import numpy as np
import pytest

import oov_jax
from oov_jax import OovJaxError
from oov_jax.runs.folder import RunFolder
from oov_jax.training import train_runs


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_copied_run_parses_the_same_and_is_left_unchanged(
    paper_run_copy, paper_parser, paper_trained
):
    before = contents(paper_run_copy)
    assert oov_jax.load(paper_run_copy).parse("meals to Oslo") == paper_parser.parse(
        "meals to Oslo"
    )
    train_runs([(paper_trained.config, RunFolder(paper_run_copy))])
    assert contents(paper_run_copy) == before


@pytest.mark.parametrize("damage", ["flip", "truncate", "delete"])
def test_damage_to_any_file_of_a_checkpoint_is_noticed_or_harmless(
    paper_run_copy, paper_trained, damage
):
    noticed = 0
    for path, content in contents(paper_run_copy / "checkpoints").items():
        middle = len(content) // 2
        flipped = bytes(byte ^ 1 for byte in content[middle : middle + 1])
        path.write_bytes(content[:middle] + (flipped + content[middle + 1 :]) * (damage == "flip"))
        if damage == "delete":
            path.unlink()
        try:
            checkpoint = RunFolder(paper_run_copy).checkpoint()
        except OovJaxError as error:
            assert "is damaged" in str(error) and "\n" not in str(error)
            noticed += 1
        else:
            jax.tree.map(
                np.testing.assert_array_equal, vars(checkpoint), vars(paper_trained.checkpoint)
            )
        path.write_bytes(content)
    assert noticed >= 2


def test_a_changed_vocabulary_is_noticed(paper_run_copy):
    path = paper_run_copy / "vocabulary.json"
    path.write_text(path.read_text().replace("meals", "meats"))
    with pytest.raises(OovJaxError, match=r"vocabulary\.json"):
        oov_jax.load(paper_run_copy)


@pytest.mark.parametrize("name", ["run.json", "lexicon.json", "vocabulary.json"])
@pytest.mark.parametrize("text", ["{", "[1]"])
def test_an_unreadable_file_is_named(paper_run_copy, name, text):
    (paper_run_copy / name).write_text(text)
    with pytest.raises(OovJaxError, match=f"cannot read .*{name}"):
        oov_jax.load(paper_run_copy)


def test_a_newer_format_is_refused(paper_run_copy):
    (paper_run_copy / "run.json").write_text(json.dumps({"format_version": 99}))
    with pytest.raises(OovJaxError, match="upgrade oov-jax"):
        oov_jax.load(paper_run_copy)


def test_another_config_is_refused_and_nothing_is_lost(paper_run_copy, paper_trained):
    before = contents(paper_run_copy)
    with pytest.raises(OovJaxError, match=r"another config \(seed is \d+, not 99\)"):
        train_runs([(paper_trained.config.replace(seed=99), RunFolder(paper_run_copy))])
    assert contents(paper_run_copy) == before


def test_a_folder_of_other_files_is_left_alone(tmp_path, paper_trained):
    (tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(OovJaxError, match="holds other files"):
        train_runs([(paper_trained.config, RunFolder(tmp_path))])
    assert list(contents(tmp_path).values()) == [b"mine"]


def test_a_second_trainer_is_refused(paper_run_copy, paper_trained):
    with RunFolder(paper_run_copy).locked(), pytest.raises(OovJaxError, match="another process"):
        train_runs([(paper_trained.config, RunFolder(paper_run_copy))])
