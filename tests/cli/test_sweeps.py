"""A config field is swept in training with `--population`, and in decoding with `--config.NAME`."""

import json
import shutil

import pytest

import oov_jax
from oov_jax import training
from oov_jax.cli.main import main
from oov_jax.evaluation import learning
from tests.support import toy

NO_TRANSFER = "--config.gamma=0"


@pytest.fixture
def measures(capsys):
    def evaluate(workdir, *flags):
        assert main(["evaluate", "--json", "--workdir", *map(str, (workdir, *flags))]) == 0
        return json.loads(capsys.readouterr().out)

    return evaluate


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    ("population", "members"),
    [
        ("gamma=0,5", {"gamma-0.0": 0, "gamma-5.0": 5}),
        ("seed=3..4", {"seed-3": 3, "seed-4": 4}),
        ("vectors=,a/b.txt", {"vectors-": "", "vectors-a_b.txt": "a/b.txt"}),
    ],
)
def test_each_member_gets_its_value_and_a_folder(population, members, tmp_path, monkeypatch):
    trained = {}

    def train_runs(runs, _dataset):
        field = population.partition("=")[0]
        trained.update({str(run): getattr(config, field) for config, run in runs})
        return [[{"epoch": 1, "loss": 0}]] * len(runs)

    monkeypatch.setattr(training, "train_runs", train_runs)
    flags = ["--config=geo_argtransfer", f"--workdir={tmp_path}", f"--population={population}"]
    assert main(["train", *flags]) == 0
    assert trained == {str(tmp_path / name): value for name, value in members.items()}


def test_a_population_gets_a_row_for_each_member(run, tmp_path, capsys):
    for name in ("seed-0", "seed-1"):
        shutil.copytree(run, tmp_path / name)
    assert main(["evaluate", "--workdir", str(tmp_path)]) == 0
    rows = [line.split()[:2] for line in capsys.readouterr().out.splitlines() if "seed-" in line]
    assert rows == [["seed-0", "100.00"], ["seed-1", "100.00"]]


def test_a_run_is_decoded_anew_and_stays_as_it_is(run_copy, measures, tmp_path):
    (tmp_path / "pairs.tsv").write_text("word\tsynonym\nmeals\tjourneys\n")
    before, wrong = contents(run_copy), [tmp_path / name for name in ("usual", "changed")]
    flags = "--pairs", tmp_path / "pairs.tsv", "--config.min_confidence", 0.25
    measures(run_copy, *flags, "--wrong", wrong[0])
    found = measures(run_copy, *flags, NO_TRANSFER, "--wrong", wrong[1])
    assert wrong[0].read_text() != wrong[1].read_text()  # in the confidences, at the least
    assert found["overrides"] == {"gamma": 0, "min_confidence": 0.25}
    assert 0.25 in [row["min_confidence"] for row in found["thresholds"]]
    measures(run_copy, *flags)
    assert contents(run_copy) == before


def test_a_baseline_is_compared_with_lessons_unless_settings_change(run, run_copy, measures):
    spoiled = oov_jax.load(run_copy)
    spoiled.teach("fares to Oslo", means="meals to Oslo", force=True)
    spoiled.save()
    worse = [row["query"] for row in measures(run_copy, "--baseline", run)["regressions"]]
    assert worse == [each.query for each in toy.dataset().test if "fares" in each.query]
    assert not measures(run_copy, "--baseline", run, "--config.min_confidence=0")["regressions"]


def test_copies_learn_as_the_run_did_and_decode_as_asked(
    paper_run, paper_trained, measures, tmp_path, monkeypatch
):
    thresholds = []

    def fine_tune(trained, *_, **__):
        thresholds.append(trained.config.min_confidence)
        return [trained]

    def judge_copy(copy, *others, judge=learning.judge_copy):
        thresholds.append(copy.config.min_confidence)
        return judge(copy, *others)

    monkeypatch.setattr(learning, "fine_tune", fine_tune)
    monkeypatch.setattr(learning, "judge_copy", judge_copy)
    (tmp_path / "pairs.tsv").write_text("word\tsynonym\nmeals\tjourneys\n")
    flags = "--config.min_confidence=0.25", "--learn", "--pairs", tmp_path / "pairs.tsv"
    measures(paper_run, *flags)
    assert thresholds == [paper_trained.config.min_confidence, 0.25]


def test_examples_that_open_has_learned_are_not_decoded_anew(run_copy, refusal):
    manifest = json.loads((run_copy / "run.json").read_text())
    manifest["config"]["data"] = "own"
    (run_copy / "run.json").write_text(json.dumps(manifest))
    assert "--data FILE" in refusal("evaluate", "--workdir", run_copy, "--split=dev", NO_TRANSFER)


@pytest.mark.parametrize(
    ("fixture", "flags", "message"),
    [
        ("run", "--config.hidden_size=8 --folds 2", "give one of gamma, "),
        ("paper_run", "--config.tau=0.9", "tau has no part"),
        ("run", "--config.gamma=-1", "give 0 to 100"),
        ("tagger_run", "--config.gamma=1", "classifier"),
        ("run", "--config.forbid_absent_arguments=true", "has no part"),
    ],
)
def test_what_decoding_cannot_change_is_refused(request, refusal, capsys, fixture, flags, message):
    run = request.getfixturevalue(fixture)
    capsys.readouterr()
    assert message in refusal("evaluate", "--workdir", run, *flags.split())
    assert not (run / "folds-2").exists()
