"""A config field is swept in training with `--population`, and in decoding with `--config.NAME`."""

import json
import shutil

import pytest

from oov_jax.cli.main import main
from oov_jax.evaluation import learning
from oov_jax.paper.training import jobs
from oov_jax.runs.folder import RunFolder
from tests.support import toy

NO_TRANSFER = "--config.gamma=0"


@pytest.fixture(scope="module")
def sweep(tmp_path_factory):
    """Its training is so short that the member with argument transfer still leans on it."""
    folder = tmp_path_factory.mktemp("sweep")
    config = toy.write_config(folder / "toy.py", epochs=3)
    flags = ["--config", str(config), "--workdir", str(folder / "runs")]
    assert main(["train", *flags, "--population", "gamma=0,5"]) == 0
    return folder / "runs"


@pytest.fixture
def measures(capsys):
    def evaluate(workdir, *flags):
        assert main(["evaluate", "--json", "--workdir", *map(str, (workdir, *flags))]) == 0
        return json.loads(capsys.readouterr().out)

    return evaluate


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_population_over_gamma(sweep, capsys, measures, refusal):
    assert [run.config().gamma for run in RunFolder(sweep).members()] == [0, 5]
    assert main(["evaluate", "--workdir", str(sweep)]) == 0
    rows = [line.split()[:2] for line in capsys.readouterr().out.splitlines() if "gamma-" in line]
    names = "gamma-0.0", "gamma-5.0"
    assert rows == [[name, f"{measures(sweep / name)['test_accuracy']:.2f}"] for name in names]
    assert rows[0][1] != rows[1][1]

    without = measures(sweep, NO_TRANSFER)["members"]
    assert f"{without['gamma-0.0']['test_accuracy']:.2f}" == rows[0][1]
    assert f"{without['gamma-5.0']['test_accuracy']:.2f}" != rows[1][1]
    assert "classifier" in refusal("evaluate", "--workdir", sweep / names[0], "--config.gamma=1")


def test_members_that_differ_in_a_path_lie_side_by_side(tmp_path, monkeypatch):
    monkeypatch.setattr(
        jobs, "finish", lambda own: own[0].member.history.append({"epoch": 1, "loss": 0})
    )
    config, vectors = toy.write_config(tmp_path / "toy.py"), toy.write_vectors(tmp_path / "v.txt")
    flags = ["--workdir", str(tmp_path / "sweep"), "--population", f"vectors=,{vectors}"]
    assert main(["train", "--config", str(config), *flags]) == 0
    assert len(RunFolder(tmp_path / "sweep").members()) == 2


def test_a_run_is_compared_with_itself_and_stays_as_it_is(sweep, measures, tmp_path):
    run, wrong = sweep / "gamma-5.0", tmp_path / "wrong.jsonl"
    before = contents(run)
    found = measures(run, NO_TRANSFER, "--config.min_confidence", 0.25, "--baseline", run)
    assert found["overrides"] == {"gamma": 0, "min_confidence": 0.25} and found["regressions"]
    assert 0.25 in [row["min_confidence"] for row in found["thresholds"]]
    measures(run, NO_TRANSFER, "--wrong", wrong)
    assert wrong.read_text() and contents(run) == before


def test_copies_learn_as_the_run_did_and_decode_as_asked(
    paper_run, measures, tmp_path, monkeypatch
):
    gammas = []

    def judge_copy(copy, *others, judge=learning.judge_copy):
        gammas.append(copy.config.gamma)
        return judge(copy, *others)

    monkeypatch.setattr(learning, "judge_copy", judge_copy)
    (tmp_path / "pairs.tsv").write_text("word\tsynonym\nmeals\tjourneys\n")
    found = measures(paper_run, NO_TRANSFER, "--learn", "--pairs", tmp_path / "pairs.tsv")
    assert gammas == [0] and found["regained_accuracy"] > found["learned_oov_accuracy"]


def test_open_decodes_its_dev_split_anew(decoder_run, measures, tmp_path):
    flags = "--split", "dev", "--wrong", tmp_path / "wrong.jsonl"
    usual, changed = (measures(decoder_run, *flags, *own) for own in ([], [NO_TRANSFER]))
    assert changed["thresholds"] != usual["thresholds"]


def test_examples_that_open_has_learned_are_not_decoded_anew(decoder_run, tmp_path, refusal):
    run = shutil.copytree(decoder_run, tmp_path / "copy")
    manifest = json.loads((run / "run.json").read_text())
    manifest["config"]["data"] = "own"
    (run / "run.json").write_text(json.dumps(manifest))
    assert "--data FILE" in refusal("evaluate", "--workdir", run, "--split", "dev", NO_TRANSFER)


@pytest.mark.parametrize(
    ("fixture", "flags", "message"),
    [
        ("paper_run", "--config.hidden_size=8 --folds 2", "give one of gamma, "),
        ("paper_run", "--config.tau=0.9", "tau has no part"),
        ("paper_run", "--config.gamma=-1", "give 0 to 100"),
        ("decoder_run", "--config.forbid_absent_arguments=true", "has no part"),
    ],
)
def test_what_decoding_cannot_change_is_refused(request, refusal, capsys, fixture, flags, message):
    run = request.getfixturevalue(fixture)
    capsys.readouterr()
    assert message in refusal("evaluate", "--workdir", run, *flags.split())
    assert not (run / "folds-2").exists()
