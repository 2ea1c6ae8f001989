from dataclasses import replace

import pytest

from oov_jax import LessonRefused, OovJaxError, Parser
from oov_jax.text.limits import MAX_CHARACTERS, MAX_WORDS
from tests.support import toy


def form(parser, query, **options):
    return parser.parse(query, **options).logical_form


def test_a_lesson_carries_to_other_sentences_and_inflections(paper_pupil):
    lesson = paper_pupil.teach("Zorps to Oslo, please", means="show me meals to oslo")
    assert str(lesson) == "zorps -> meals"
    parse = paper_pupil.parse("list the zorp from Lima today")
    assert parse.rewritten == "list the meals from Lima today"
    assert parse.logical_form == form(paper_pupil, parse.rewritten)
    assert parse.unknown_words == ["zorp"]
    assert parse.arguments["ci0"].span == (19, 23)
    assert "( meal $0 )" in form(paper_pupil, "zorps from ci0", arguments_given=True)


def test_a_lesson_can_yield_an_argument(paper_pupil):
    paper_pupil.teach("flights to frosttown", means="flights to St. Moritz")
    parse = paper_pupil.parse("fares from Frosttown")
    assert parse.arguments == {"ci0": ("st_moritz:ci", "Frosttown", (11, 20))}
    assert paper_pupil.candidates("fares from Frosttown")[0].logical_form == parse.logical_form


def test_a_gapped_lesson_holds_for_other_fillers(paper_pupil):
    lesson = paper_pupil.teach("fares into Oslo outta Lima", means="fares from Lima to Oslo")
    assert str(lesson) == "into X outta ARG1 -> from ARG1 to X"
    wanted = form(paper_pupil, "meals from La Paz to Cairo today")
    assert form(paper_pupil, "meals into Cairo outta La Paz today") == wanted


def test_many_lessons_change_no_other_parse(paper_pupil):
    queries = [example.query for example in toy.dataset().test]
    before = paper_pupil.parse_batch(queries)
    taught = {
        f"zor{a}{b}p": kind for a in "aeiou" for b, kind in zip("bgk", toy.KINDS, strict=True)
    }
    for new, known in taught.items():
        paper_pupil.teach(f"{new} to Oslo", means=f"{known} to Oslo")
    assert paper_pupil.parse_batch(queries) == before
    assert all(paper_pupil.parse(new).rewritten == known for new, known in taught.items())


def test_an_inflection_with_a_meaning_of_its_own_is_left_alone(paper_pupil):
    lesson = paper_pupil.teach("fare to Oslo", means="meals to Oslo")
    assert str(lesson) == "fare -> meals"
    assert paper_pupil.parse("fares to Oslo").rewritten is None


def test_changes_to_training_parses_are_shown_and_need_force(paper_pupil):
    with pytest.raises(LessonRefused, match="training queries") as refusal:
        paper_pupil.teach("fares to Oslo", means="meals to Oslo")
    query, before, after = refusal.value.changes[0]
    assert paper_pupil.lessons == () and form(paper_pupil, query) == before != after
    paper_pupil.teach("fares to Oslo", means="meals to Oslo", force=True)
    assert form(paper_pupil, query) == after


def test_a_known_word_is_taught_with_its_neighbour(paper_pupil):
    lesson = paper_pupil.teach("airline fares to Oslo", means="airline meals to Oslo")
    assert str(lesson) == "airline fares -> airline meals"


def test_a_doubtful_known_wording_needs_force(paper_trained):
    strict = Parser(replace(paper_trained, config=paper_trained.config.replace(min_confidence=1.0)))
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
def test_refusals(paper_pupil, new, known, reason):
    with pytest.raises(LessonRefused, match=reason):
        paper_pupil.teach(new, means=known)


def test_a_contradiction_replaces_and_can_be_undone(paper_pupil):
    first = paper_pupil.teach("zorps to Oslo", means="meals to Oslo")
    assert paper_pupil.teach("zorps from Lima", means="meals from Lima") == first
    second = paper_pupil.teach("zorps to Lima", means="fares to Lima")
    assert second.replaces == (first.id,) and paper_pupil.parse("zorps").rewritten == "fares"
    assert (
        paper_pupil.forget(second.id) == [second]
        and paper_pupil.parse("zorps").rewritten == "meals"
    )
    assert paper_pupil.forget("Zorps") == [first] and paper_pupil.parse("zorps").rewritten is None
    with pytest.raises(OovJaxError, match="no lesson 'zorps'"):
        paper_pupil.forget("zorps")


def test_repeating_part_of_a_lesson_does_not_bring_back_its_replaced_part(paper_pupil):
    first = paper_pupil.teach("zorps to Oslo blick", means="meals to Oslo today")
    assert str(first) == "zorps -> meals; blick -> today"
    paper_pupil.teach("zorps to Lima", means="fares to Lima")
    paper_pupil.teach("flights to Lima blick", means="flights to Lima today")
    assert paper_pupil.parse("zorps blick").rewritten == "fares today"


def test_lessons_build_on_earlier_ones(paper_pupil):
    paper_pupil.teach("zorps to Oslo", means="meals to Oslo")
    assert str(paper_pupil.teach("blicks to Oslo", means="zorps to Oslo")) == "blicks -> meals"
    assert str(paper_pupil.teach("zorps unto Oslo", means="meals to Oslo")) == "unto -> to"


def test_the_limits_hold_for_the_query_as_given(paper_pupil, paper_parser):
    paper_pupil.teach("yo show me flights to Oslo", means="show me flights to Oslo")
    paper_pupil.teach("flights to Oslo nonstop", means="flights to Oslo without stops")
    queries = ["", "yo", "yo " * MAX_WORDS + "fares", "yo" + " " * MAX_CHARACTERS + "fares"]
    assert paper_pupil.parse_batch(queries) == paper_parser.parse_batch(queries)
    with pytest.raises(TypeError, match="must be a str"):
        paper_pupil.parse(b"yo")
