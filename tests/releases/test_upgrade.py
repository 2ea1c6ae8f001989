"""The `open` runs of format 1 are not loaded, but rebuilt by `retrain`."""

import json
import shutil

import pytest

import oov_jax
from oov_jax.cli.main import main
from oov_jax.data.examples import Dataset, Example
from oov_jax.default_model.settings import settings_for
from oov_jax.lessons.store import LessonFile
from oov_jax.refusals import Problem, Refusal
from oov_jax.retraining import retraining
from oov_jax.runs.folder import RunFolder
from oov_jax.runs.migration import with_refusal, without_old_defaults
from tests.support import releases, toy

TINY = ["--config.epochs=1", "--config.counterexamples=0", "--config.hidden_size=16"]
OWNERS = "lessons.json", "names.tsv", "inbox.jsonl"


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and "lock" not in path.name)
    return {str(path.relative_to(folder)): path.read_bytes() for path in files}


def with_config(run, **changes):
    manifest = json.loads((run / "run.json").read_text())
    manifest["config"] |= changes
    (run / "run.json").write_text(json.dumps(manifest))


@pytest.mark.parametrize("name", releases.RETIRED)
def test_every_way_in_names_the_upgrade_and_changes_nothing(name, tmp_path, monkeypatch, refusal):
    run = releases.unpack(name, tmp_path, monkeypatch)
    before = contents(run)
    for command in (
        ("parse", run, "hello"),
        ("teach", run, "zap it", "--means", "stop it"),
        ("evaluate", "--workdir", run),
        ("train", "--config", "atis_open", "--workdir", run),
    ):
        assert f"`oov-jax retrain {run}`" in refusal(*command)
    with pytest.raises(oov_jax.OovJaxError, match="oov-jax retrain"):
        oov_jax.load_model(run)
    assert contents(run) == before


@pytest.mark.parametrize("name", releases.RETIRED)
def test_an_upgrade_keeps_all_that_the_owner_stored(name, tmp_path, monkeypatch):
    run = releases.unpack(name, tmp_path, monkeypatch)
    (run / "inbox.jsonl").write_text('{"text": "zorp it", "count": 2}\n')
    shutil.rmtree(run / "checkpoints")  # the old model is not needed
    before, examples, lessons = contents(run), RunFolder(run).dataset(), LessonFile(run).read()
    assert main(["retrain", str(run), "--yes", *TINY]) == 0

    parser, after = oov_jax.load(run), contents(run)
    assert json.loads(after["run.json"])["format_version"] == 3
    assert not any(path.startswith(("ensemble", "tuned", "vocabulary")) for path in after)
    assert all(after[each] == before[each] for each in OWNERS)
    assert parser.lessons == lessons and parser.model.dataset() == examples
    for lesson in lessons:
        parse = parser.parse(lesson.text)
        assert (
            parse.logical_form == lesson.logical_form if lesson.is_fine_tuned else parse.rewritten
        )

    assert main(["retrain", str(run), "--restore"]) == 1 and not RunFolder(run).is_retired()
    assert main(["retrain", str(run), "--restore", "--yes"]) == 0
    assert before.items() <= contents(run).items() and RunFolder(run).is_retired()


@pytest.mark.parametrize("chosen", [{}, {"epochs": 9}, {"encoder_learning_rate": 9e-4}])
def test_only_settings_that_the_owner_chose_outlive_format_2(chosen):
    usual = oov_jax.read_config("home_open")
    old = {"encoder_learning_rate": 2e-4, "epochs": 4, "frozen_layers": 2}
    old |= {"dropout": 0.1, "counterexamples": 0.45, "gradient_share": 1, "batch_size": 32}
    old |= {"objection_weight": 3}
    stored = usual.replace(**old | chosen)
    is_another_config = "encoder_learning_rate" in chosen
    expected = usual.replace(**old | chosen if is_another_config else chosen)
    assert without_old_defaults(2, stored, usual) == expected
    assert without_old_defaults(3, stored, usual) == stored
    assert without_old_defaults(2, stored, usual.replace(epochs=8)).training.epochs != 8


@pytest.mark.parametrize("examples", [40, 400])
def test_a_bot_of_format_2_gets_the_defaults_of_today(examples):
    train = (Example("hello", "greet", "hello", "greet", ()),) * examples
    usual = settings_for(Dataset(train, (), (), (), ()))
    stored = usual.replace(
        counterexamples=0.3, gradient_share=1, objection_weight=3, closing_token=True
    )
    assert stored != usual and without_old_defaults(2, stored, usual) == usual


@pytest.mark.parametrize(("stored", "expected"), [(0.4, 0.3), (0.8, 0.8)])
def test_the_old_config_is_mapped(stored, expected, tmp_path, monkeypatch):
    """`home-run.json` is what the first release wrote for `home_open`."""

    def stop(runs, _):
        raise InterruptedError(runs[0][0])

    run = releases.unpack("format-1", tmp_path, monkeypatch)
    shutil.copyfile(releases.FOLDER / "home-run.json", run / "run.json")
    with_config(run, seed=7, min_confidence=stored)
    monkeypatch.setattr("oov_jax.training.train_runs", stop)
    before = contents(run)
    with pytest.raises(InterruptedError) as stopped, retraining(RunFolder(run)) as work:
        work.train(None, {})
    usual = oov_jax.read_config("home_open")
    assert stopped.value.args[0] == usual.replace(seed=7, min_confidence=expected)
    assert before.items() <= contents(run).items()


def test_a_stored_config_may_hold_fields_of_the_other_family(tmp_path, monkeypatch):
    run = releases.unpack("format-2", tmp_path, monkeypatch)
    with_config(run, tau=0.8, ensemble=3)
    assert oov_jax.load(run).config.paper == toy.OPEN.paper


@pytest.mark.parametrize("code", [None, *Refusal])
def test_a_stored_refusal_gets_its_code(code):
    reason = code and Problem.of(code, "it is off topic", "words").reason
    parse = with_refusal({"reason": reason, "parts": [{"reason": reason, "parts": []}]})
    assert parse["refusal"] == parse["parts"][0]["refusal"] == code
