import pytest

from benchmarks.claims.__main__ import as_markdown
from benchmarks.claims.effects import on_pairs, on_queries
from benchmarks.claims.runs import Case
from benchmarks.reports import RESULTS, read_json
from oov_jax.data.pairs import Pair
from oov_jax.evaluation.paper.results import student


def test_one_run_of_distinct_queries_has_students_interval():
    scores = [0, 1, 1, 0, 1]
    run = [(Case(str(number), "", None), score) for number, score in enumerate(scores)]
    assert on_queries([run]) == pytest.approx(student([100 * score for score in scores]))


def test_more_synonyms_of_a_word_or_more_pairs_hide_no_luck():
    def run(synonyms, **scores):
        return [(Case("", "", Pair(w, s)), score) for w, score in scores.items() for s in synonyms]

    assert on_pairs([run("xyz", a=0, b=1, c=1)]) == pytest.approx(student([0, 100, 100]))
    assert on_pairs([run("x", a=0, b=0), run("x", a=1, b=1)]) == pytest.approx(student([0, 100]))


def test_the_causes_are_those_of_the_stored_results():
    page = as_markdown(read_json(RESULTS / "paper/causes.json"))
    assert page == (RESULTS / "paper/causes.md").read_text("utf-8")
