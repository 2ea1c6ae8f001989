import pytest

import oov_jax
from oov_jax import LessonRefused
from oov_jax.cli.main import main
from oov_jax.paper.lessons import rehearsal
from tests.support import toy

WEATHER = "( weather oslo:ci )"


def test_a_new_meaning_is_learned_stored_and_undone(paper_run_copy, paper_parser):
    def checkpoint():
        return {
            p: p.read_bytes() for p in (paper_run_copy / "checkpoints").rglob("*") if p.is_file()
        }

    queries, stored = [example.query for example in toy.dataset().dev], checkpoint()
    assert main(["teach", str(paper_run_copy), "forecast for Oslo", "--logical-form", WEATHER]) == 0
    taught = oov_jax.load(paper_run_copy)
    assert taught.parse("forecast for Lima").logical_form == "( weather lima:ci )"
    forms = [[each.logical_form for each in p.parse_batch(queries)] for p in (paper_parser, taught)]
    assert forms[0] == forms[1] and checkpoint() == stored

    assert main(["forget", str(paper_run_copy), "forecast for oslo"]) == 0
    assert taught.refresh() and not any((paper_run_copy / "tuned").iterdir())
    assert taught.parse("forecast for Lima") == paper_parser.parse("forecast for Lima")


def test_a_form_that_contradicts_training_needs_force(paper_pupil, monkeypatch):
    monkeypatch.setattr(rehearsal, "MAX_ROUNDS", 6)
    query = "fares to Oslo"
    before, wrong = paper_pupil.parse_batch([query, "meals to Oslo"])
    with pytest.raises(LessonRefused, match="training queries"):
        paper_pupil.teach(query, logical_form=wrong.logical_form)
    assert paper_pupil.lessons == () and paper_pupil.parse(query) == before
    paper_pupil.teach(query, logical_form=wrong.logical_form, force=True)
    assert paper_pupil.parse(query).logical_form == wrong.logical_form


@pytest.mark.parametrize(
    ("text", "form", "reason"),
    [
        ("", WEATHER, "empty"),
        ("forecast", " ", "give a logical form"),
        ("forecast", "( " * 200 + ") " * 200, "deep"),
        ("forecast", "( weather", "brackets"),
        ("forecast", "( m\udce9t\udce9o )", "UTF-8"),
        ("forecast for Oslo", "( weather ci1 )", "ci1, which the wording lacks"),
    ],
)
def test_what_cannot_be_taught_is_refused_at_once(paper_pupil, text, form, reason):
    with pytest.raises(LessonRefused, match=reason):
        paper_pupil.teach(text, logical_form=form)
