import json
import shutil

import pytest

import oov_jax
from oov_jax.data.examples import Example
from oov_jax.evaluation.report import Procedure, evaluate
from oov_jax.runs.folder import RunFolder
from tests.support import toy

MISLABELLED = ["meals to Oslo", "flights from Oslo to Lima to Hanoi"]  # the second is refused
EXAMPLES = [*toy.dataset().test[:8], *(Example(q, "( a )", q, "( a )", None) for q in MISLABELLED)]


def change_config(run, **changes):
    manifest = json.loads((run / "run.json").read_text())
    manifest["config"] |= changes
    (run / "run.json").write_text(json.dumps(manifest))


def test_each_threshold_accepts_what_a_parser_loaded_with_it_does(run_copy):
    change_config(run_copy, min_confidence=1.0)
    evaluation = evaluate(RunFolder(run_copy), Procedure(pairs=[], examples=EXAMPLES))
    rows = evaluation.measures["thresholds"]
    assert rows[-1]["accepted"] < rows[0]["accepted"] == len(EXAMPLES) - 1
    for row in rows[0], *rows[-2:]:
        parser = oov_jax.load(run_copy, min_confidence=row["min_confidence"])
        accepted = [p for p in parser.parse_batch(e.query for e in EXAMPLES) if p.accepted]
        assert row["accepted"] == len(accepted)
        assert row["wrong"] == sum(parse.query in MISLABELLED for parse in accepted)


def test_a_folder_of_runs_gives_means_and_each_runs_own(run, tmp_path):
    for name in "ab":
        shutil.copytree(run, tmp_path / name)
    procedure = Procedure(pairs=[], examples=EXAMPLES)
    one, both = (evaluate(RunFolder(path), procedure).measures for path in (run, tmp_path))
    assert both["test_accuracy"] == both["members"]["b"]["test_accuracy"] == one["test_accuracy"]
    assert both["thresholds"][0]["accepted"] == 2 * one["thresholds"][0]["accepted"]

    change_config(tmp_path / "b", data="geo")
    with pytest.raises(oov_jax.OovJaxError, match="runs of atis and of geo"):
        evaluate(RunFolder(tmp_path), procedure)
