from oov_jax import Parse
from oov_jax.evaluation.accuracy import Outcome
from oov_jax.evaluation.weaknesses import by_threshold


def outcome(confidence, is_right, reason=None):
    parse = Parse("", "( a )", "( a )", {}, confidence, not reason, reason, [])
    return Outcome(None, parse, "( a )" if is_right else "( b )")


def test_a_case_worked_out_on_paper():
    outcomes = [outcome(0.9, True), outcome(0.55, False), outcome(0.2, False)]
    outcomes.append(outcome(1.0, False, "out of scope"))
    rows = {row.pop("min_confidence"): list(row.values()) for row in by_threshold(outcomes, 0.55)}
    assert list(rows) == sorted(rows)
    assert rows[0] == [3, 75, 2, 66.67]
    assert rows[0.55] == [2, 50, 1, 50]
    assert rows[0.9] == [1, 25, 0, 0]
    assert rows[0.95] == [0, 0, 0, None]
