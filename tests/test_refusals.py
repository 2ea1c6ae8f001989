from pathlib import Path

import pytest

from oov_jax import Refusal
from oov_jax.refusals import Problem, decide

FLAW = Problem.of(Refusal.NOT_A_NUMBER, "many")


@pytest.mark.parametrize(
    ("confidence", "evidence", "expected"),
    [
        (0.5, {}, None),
        (0.5, {"is_far": True}, None),
        (0.4, {}, Refusal.UNSURE),
        (0.4, {"flaw": FLAW}, Refusal.NOT_A_NUMBER),
        (1.0, {"flaw": FLAW}, Refusal.NOT_A_NUMBER),
        (0.4, {"flaw": FLAW, "is_far": True}, Refusal.OFF_TOPIC),
        (1.0, {"flaw": FLAW, "objection": Refusal.NEGATED}, Refusal.NEGATED),
    ],
)
def test_the_weightiest_reason_is_given(confidence, evidence, expected):
    problem = decide(confidence, 0.5, **evidence)
    assert (problem and problem.refusal) == expected


def test_the_manual_has_every_code():
    manual = (Path(__file__).parents[1] / "docs/start.md").read_text()
    assert [code for code in Refusal if f"`{code}`" not in manual] == []


@pytest.mark.parametrize("family", ["parser", "paper_parser"])
def test_a_parse_has_a_code_just_where_it_is_refused(family, request):
    queries = ["fares from Oslo to Lima", "", "word " * 200, "from Oslo to Lima to Cairo"]
    parses = request.getfixturevalue(family).parse_batch(queries * 20)
    assert [p.refusal for p in parses[:3]] == [None, "empty", "too_long"] and parses[3].refusal
    assert all(p.accepted == (p.refusal is None) == (p.reason is None) for p in parses)
