import math
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from oov_jax.cli.main import main
from oov_jax.data.pairs import Pair
from oov_jax.evaluation.paper import cells, plot, results

ROOT = Path(__file__).parents[2]


def test_intervals_worked_out_on_paper():
    assert results.student([1, 2, 3]) == pytest.approx((2, 4.303 / math.sqrt(3)), rel=1e-3)
    assert results.wilson(50, 100) == pytest.approx((50, 9.617), rel=1e-3)
    assert f"{results.student([1]):+}" == "+1.0"


def test_the_plans():
    quick, full = (cells.plan(full=full, glove=None) for full in (False, True))
    variants = [cell.variant for cell in quick]
    assert [variants.count(name) for name in ("standard", "folds", "glove")] == [21, 14, 1]
    assert len(full) == 21 and {cell.sample for cell in full} == {None}
    assert {cell.data for cell in full if cell.config.split == "all_folds"} == {"geo", "job"}


def test_the_picture_shows_ten_folds_where_they_were_run():
    found = [
        results.Result("geo", model, variant, {}, 0, {"test_accuracy": accuracy, "queries": 99}, {})
        for model, variant, accuracy in [
            ("char", "folds", 85),
            ("char", "standard", 82),
            ("seq2seq", "standard", 86),
            ("seq2seq", "glove", 84),
        ]
    ]
    shown = plot.comparable(found, "geo", "test_accuracy")
    assert {model: each.value for model, each in shown.items()} == {"char": 85, "seq2seq": 86}


@pytest.mark.parametrize(
    ("by_pair", "by_fold", "row"),
    [
        ([3, 3, 3], [3, 3], "+3.0 ± 0.0 | reproduced"),
        ([3, 3, 3], [2, 4], "+3.0 ± 12.7 | undecided"),
        ([-1, 0, 1], [0, 0], "+0.0 ± 2.5 | not reproduced"),
    ],
)
def test_a_verdict_allows_for_the_luck_of_the_folds(by_pair, by_fold, row):
    def result(model, pairs, folds):
        members = {k: {"oov_accuracy": each, "queries": 9} for k, each in enumerate(folds)}
        names = ("test", "end_to_end", "reference", "oov", "pooled_oov")
        measures = {f"{name}_accuracy": 50 for name in names} | {"members": members}
        table = {"pair": [*"abc"], "reference": pairs, "oov": pairs}
        return results.Result("geo", model, "folds", {}, 0, measures, table)

    found = [result("paraphrase", by_pair, by_fold), result("argtransfer", [0] * 3, [0] * 2)]
    assert f"raises OOV accuracy | GEO | +2.8 | {row} |" in results.as_markdown(found, None)


def test_the_manual_s_page_is_that_of_the_stored_results():
    stored = ROOT / "benchmarks/results/paper"
    found = [cell.stored(stored) for cell in cells.plan(full=False, glove=None)]
    page = results.as_markdown(found, "paper-tables.png", (stored / "causes.md").read_text("utf-8"))
    assert page == (ROOT / "docs/research/paper-tables.md").read_text("utf-8")
    assert results.as_markdown([], None).count("Not measured.") == 4


def test_a_cell_is_run_once_and_rendered(paper_run, paper_trained, tmp_path, monkeypatch):
    cell = cells.Cell("atis", "argtransfer", "standard", paper_trained.config, 2)
    shutil.copytree(paper_run, tmp_path / "runs" / cell.name / "fold-0")  # it is trained already
    monkeypatch.setattr(cells, "plan", lambda **_: [cell])
    pairs = [Pair("fares", "prices"), Pair("meals", "journeys")]  # the second stands for flights
    monkeypatch.setattr("oov_jax.evaluation.report.shipped_pairs", lambda *_: pairs)
    assert main(["reproduce", f"--results={tmp_path}", f"--runs={tmp_path / 'runs'}"]) == 0

    measures = cell.stored(tmp_path).measures
    assert (measures["pairs"], measures["learned_pairs"]) == (2, 1)
    assert measures["regained_accuracy"] > measures["learned_oov_accuracy"] == 0
    page = (tmp_path / "results.md").read_text()
    assert "| ATIS | `argtransfer` | standard split | 100.0 ± 4.4 | 85.3 |" in page
    assert (tmp_path / "results.png").stat().st_size > 0
    assert cell.is_done(tmp_path) and not replace(cell, sample=None).is_done(tmp_path)
    assert replace(cell, config=cell.config.replace(gamma=0)).stored(tmp_path) is None
