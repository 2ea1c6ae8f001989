import pytest

from oov_jax import Parse
from oov_jax.data.examples import Example
from oov_jax.data.pairs import Pair
from oov_jax.evaluation.accuracy import judge, judge_pairs, pair_measures, percent_right
from oov_jax.evaluation.learning import judge_copy, learning_measures, pairs_to_learn

EXAMPLES = [
    Example(f"raw {given}", "( raw )", given, "( and a b )", None)
    for given in ("big city", "big lake", "big river", "small city")
]
UNDERSTOOD = {"big city", "big lake", "small city", "large city", "tiny city"}


class Memorized:
    def __init__(self, understood=UNDERSTOOD):
        self.understood = understood

    def parse_batch(self, queries, *, arguments_given):
        def form(query):
            if not arguments_given:
                return "( raw )" if query == "raw big city" else None
            return "( and b a )" if query in self.understood else "( and a )"

        return [Parse(q, form(q), None, {}, 1.0, True, None, []) for q in queries]


def test_a_case_worked_out_on_paper():
    given = judge(Memorized(), EXAMPLES, arguments_given=True)
    raw = judge(Memorized(), EXAMPLES, arguments_given=False)
    assert (percent_right(given), percent_right(raw)) == (75, 25)
    pairs = [Pair("big", "large"), Pair("absent", "missing"), Pair("small", "tiny")]
    judged = judge_pairs(Memorized(), given, pairs)
    # big: 2 of 3 before and 1 of 3 after. small: 1 of 1 both times.
    assert pair_measures(judged) == pytest.approx(
        {
            "reference_accuracy": (200 / 3 + 100) / 2,
            "oov_accuracy": (100 / 3 + 100) / 2,
            "pooled_reference_accuracy": 75,
            "pooled_oov_accuracy": 50,
            "pairs": 2,
        }
    )

    # Only `big` is under 100. Its copy gains `large lake`, and loses `big city`.
    [chosen] = pairs_to_learn(judged, EXAMPLES, sample=None)
    copy = Memorized(UNDERSTOOD - {"big city"} | {"large lake"})
    assert learning_measures([judge_copy(copy, chosen, EXAMPLES)]) == pytest.approx(
        {
            "learned_reference_accuracy": 200 / 3,
            "learned_oov_accuracy": 100 / 3,
            "regained_accuracy": 200 / 3,
            "retrained_test_accuracy": 50,
            "learned_pairs": 1,
        }
    )
