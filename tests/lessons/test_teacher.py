from dataclasses import replace

import pytest

from oov_jax import LessonRefused, OovJaxError, Parser
from oov_jax.text.limits import MAX_CHARACTERS, MAX_WORDS
from tests.support import toy


def form(parser, query, **options):
    return parser.parse(query, **options).logical_form


def test_a_lesson_carries_to_other_sentences_and_inflections(pupil):
    lesson = pupil.teach("Zorps to Oslo, please", means="show me meals to oslo")
    assert str(lesson) == "zorps -> meals"
    parse = pupil.parse("list the zorp from Lima today")
    assert parse.rewritten == "list the meals from Lima today"
    assert parse.logical_form == form(pupil, parse.rewritten)
    assert parse.unknown_words == ["zorp"]
    assert parse.arguments["ci0"].span == (19, 23)
    assert "( meal $0 )" in form(pupil, "zorps from ci0", arguments_given=True)


def test_a_lesson_can_yield_an_argument(pupil):
    pupil.teach("flights to frosttown", means="flights to St. Moritz")
    parse = pupil.parse("fares from Frosttown")
    assert parse.arguments == {"ci0": ("st_moritz:ci", "Frosttown", (11, 20))}
    assert pupil.candidates("fares from Frosttown")[0].logical_form == parse.logical_form


def test_a_gapped_lesson_holds_for_other_fillers(pupil):
    lesson = pupil.teach("fares into Oslo outta Lima", means="fares from Lima to Oslo")
    assert str(lesson) == "into X outta ARG1 -> from ARG1 to X"
    wanted = form(pupil, "meals from La Paz to Cairo today")
    assert form(pupil, "meals into Cairo outta La Paz today") == wanted


def test_many_lessons_change_no_other_parse(pupil):
    queries = [example.query for example in toy.dataset().test]
    before = pupil.parse_batch(queries)
    taught = {
        f"zor{a}{b}p": kind for a in "aeiou" for b, kind in zip("bgk", toy.KINDS, strict=True)
    }
    for new, known in taught.items():
        pupil.teach(f"{new} to Oslo", means=f"{known} to Oslo")
    assert pupil.parse_batch(queries) == before
    assert all(pupil.parse(new).rewritten == known for new, known in taught.items())


def test_an_inflection_with_a_meaning_of_its_own_is_left_alone(pupil):
    lesson = pupil.teach("fare to Oslo", means="meals to Oslo")
    assert str(lesson) == "fare -> meals"
    assert pupil.parse("fares to Oslo").rewritten is None


def test_changes_to_training_parses_are_shown_and_need_force(pupil):
    with pytest.raises(LessonRefused, match="training queries") as refusal:
        pupil.teach("fares to Oslo", means="meals to Oslo")
    query, before, after = next(each for each in refusal.value.changes if all(each))
    assert pupil.lessons == () and form(pupil, query) == before != after
    pupil.teach("fares to Oslo", means="meals to Oslo", force=True)
    assert form(pupil, query) == after


def test_a_known_word_is_taught_with_its_neighbour(pupil):
    # The model never saw "airline", so it may doubt the known wording.
    lesson = pupil.teach("airline fares to Oslo", means="airline meals to Oslo", force=True)
    assert str(lesson) == "airline fares -> airline meals"


def test_a_doubtful_known_wording_needs_force(trained):
    strict = Parser(replace(trained, config=trained.config.replace(min_confidence=1.0)))
    with pytest.raises(LessonRefused, match="does not parse confidently"):
        strict.teach("zorps today", means="stops today")
    assert str(strict.teach("zorps today", means="stops today", force=True)) == "zorps -> stops"


@pytest.mark.parametrize(
    ("new", "known", "reason"),
    [
        ("", "flights to Oslo", "empty"),
        ("zorps", "?", "empty"),
        ("zorps " * (MAX_WORDS + 1), "flights to Oslo", "longer than"),
        ("Flights to Oslo!", "flights to oslo", "same words"),
        ("zorps to Lima", "flights to Oslo", "lima:ci where the other has oslo:ci"),
    ],
)
def test_refusals(pupil, new, known, reason):
    with pytest.raises(LessonRefused, match=reason):
        pupil.teach(new, means=known)


def test_a_contradiction_replaces_and_can_be_undone(pupil):
    first = pupil.teach("zorps to Oslo", means="meals to Oslo")
    assert pupil.teach("zorps to Oslo", means="meals to Oslo") == first
    second = pupil.teach("zorps to Lima", means="fares to Lima")
    assert second.replaces == (first.id,) and pupil.parse("zorps").rewritten == "fares"
    assert pupil.forget(second.id) == [second] and pupil.parse("zorps").rewritten == "meals"
    assert pupil.forget("Zorps") == [first] and pupil.parse("zorps").rewritten is None
    with pytest.raises(OovJaxError, match="no lesson 'zorps'"):
        pupil.forget("zorps")


def test_repeating_part_of_a_lesson_does_not_bring_back_its_replaced_part(pupil):
    first = pupil.teach("zorps to Oslo blick", means="meals to Oslo today")
    assert str(first) == "zorps -> meals; blick -> today"
    pupil.teach("zorps to Lima", means="fares to Lima")
    pupil.teach("flights to Lima blick", means="flights to Lima today")
    assert pupil.parse("zorps blick").rewritten == "fares today"


def test_lessons_build_on_earlier_ones(pupil):
    pupil.teach("zorps to Oslo", means="meals to Oslo")
    assert str(pupil.teach("blicks to Oslo", means="zorps to Oslo")) == "blicks -> meals"
    assert str(pupil.teach("zorps unto Oslo", means="meals to Oslo")) == "unto -> to"


def test_the_limits_hold_for_the_query_as_given(pupil, parser):
    pupil.teach("yo show me flights to Oslo", means="show me flights to Oslo")
    pupil.teach("flights to Oslo nonstop", means="flights to Oslo without stops")
    queries = ["", "yo", "yo " * MAX_WORDS + "fares", "yo" + " " * MAX_CHARACTERS + "fares"]
    assert pupil.parse_batch(queries) == parser.parse_batch(queries)
    with pytest.raises(TypeError, match="must be a str"):
        pupil.parse(b"yo")
