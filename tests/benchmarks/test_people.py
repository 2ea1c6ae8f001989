import pytest

from benchmarks.people.scores import Guess, auroc, calibration_error, score_forms, score_intents
from benchmarks.people.sets import Entity, Row, read_rows
from benchmarks.reports import read_json, updating


def test_intents_slots_and_refusals_are_scored():
    city, with_mark = (Entity("city", 7, 11),), (Entity("city", 7, 12),)
    rows = [Row("fly to Oslo!", "fly", city)] * 4 + [Row("a joke", None)] * 2
    guesses = [
        Guess("fly", with_mark, 0.9, True),
        Guess("fly", city, 0.4, False),
        Guess("fly", (), 0.8, True),
        Guess("drive", city, 0.7, True),
        Guess("fly", (), 0.5, True),
        Guess("fly", (), 0.1, False),
    ]
    assert score_intents(rows, guesses) == {
        "intent": 75,
        "slot_f1": 85.7,
        "exact": 50,
        "accepted": 75,
        "accepted_intents_are_right": 66.7,
        "right_and_accepted": 25,
        "right_are_accepted": 50,
        "accepted_are_right": 33.3,
        "calibration_error": 55,
        "out_of_scope_auroc": 87.5,
        "out_of_scope_refused": 50,
    }


@pytest.mark.parametrize(
    ("form", "exact"),
    [
        ("[IN:GET [SL:CITY new york ] ]", 100),
        ("[IN:GET [SL:CITY York ] ]", 0),
        ("[IN:GET [SL:DATE New York ] ]", 0),
        (None, 0),
    ],
)
def test_only_the_words_in_slots_count_in_a_top_tree(form, exact):
    row = Row("rain in New York", "[IN:GET rain in [SL:CITY New York ] ]")
    assert score_forms([row], [Guess(form, (), 1.0, True)])["exact"] == exact


def test_a_tie_counts_half():
    assert auroc([0.5, 0.9], [0.5]) == 75


def test_errors_cancel_within_a_bin_only():
    assert calibration_error([True, False], [0.5, 0.5]) == 0
    assert calibration_error([True, False], [0.0, 1.0]) == 100


def test_training_rows_lose_their_markup(tmp_path):
    path = tmp_path / "train.yml"
    path.write_text("nlu:\n- intent: fly\n  examples: |\n    - fly to [New York](city) (soon)\n")
    assert read_rows(path) == [Row("fly to New York (soon)", "fly")]


def test_results_are_added_to_earlier_ones(tmp_path):
    for name in "ab":
        with updating(tmp_path / "new/results.json") as results:
            results[name] = 1
    assert read_json(tmp_path / "new/results.json") == {"a": 1, "b": 1}
