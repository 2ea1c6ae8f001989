import json
import math

import pytest

from oov_jax.cli.main import main
from oov_jax.data.pairs import Pair
from oov_jax.evaluation.paper import cells, plot, results


def test_intervals_worked_out_on_paper():
    assert results.student([1, 2, 3]) == pytest.approx((2, 4.303 / math.sqrt(3)), rel=1e-3)
    assert results.wilson(50, 100) == pytest.approx((50, 9.617), rel=1e-3)
    assert f"{results.student([1]):+}" == "+1.0" and results.student([]) is None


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


def test_a_cell_is_run_once_and_rendered(paper_trained, tmp_path, monkeypatch, capsys):
    cell = cells.Cell("atis", "argtransfer", "standard", paper_trained.config, 3)
    monkeypatch.setattr(cells, "plan", lambda **_: [cell])
    pairs = [("flights", "journeys"), ("meals", "grub"), ("fares", "chow")]
    monkeypatch.setattr(
        "oov_jax.evaluation.report.shipped_pairs", lambda *_: [*map(Pair._make, pairs)]
    )
    command = ["reproduce", f"--results={tmp_path}", f"--runs={tmp_path / 'runs'}"]
    assert main(command) == 0
    measures = json.loads((tmp_path / f"{cell.name}.json").read_text())["measures"]
    assert measures["pairs"] == 3 and 1 <= measures["learned_pairs"] <= 2
    assert measures["oov_accuracy"] < measures["reference_accuracy"] == 100

    monkeypatch.delattr(cells.Cell, "run")
    (tmp_path / "results.md").unlink()
    assert main(command) == 0
    page = (tmp_path / "results.md").read_text()
    assert "| ATIS | `argtransfer` | standard split | 100.0 ± 4.4 | 85.3 |" in page
    assert (tmp_path / "results.png").stat().st_size > 0
    changed = cells.Cell(
        "atis", "argtransfer", "standard", paper_trained.config.replace(gamma=0), 3
    )
    assert changed.stored(tmp_path) is None
