"""Lessons on the `open` model."""

import shutil

import pytest

import oov_jax
from oov_jax import LessonRefused, intent_of

OTHERS = ["hello", "lock the gate", "order a pizza with ham", "where is my order", "no thanks"]


@pytest.fixture
def bot_copy(bot_run, tmp_path):
    return shutil.copytree(bot_run, tmp_path / "run")


def test_a_word_is_learned_from_one_correction(bot_copy):
    parser = oov_jax.load(bot_copy)
    assert not parser.parse("zorp the shed").accepted
    parser.teach("zorp the gate", means="unlock the gate")
    parse = parser.parse("zorp the shed")
    assert parse.accepted and parse.logical_form == "( unlock ( door shed ) )"


def test_a_new_intent_reaches_rewordings_is_stored_and_is_undone_exactly(bot_copy):
    teacher, rewording = oov_jax.load(bot_copy), "i'd like to speak to a human"
    before = teacher.parse_batch([rewording, *OTHERS])
    wordings = "let me talk to a human", "i want to speak to a real person"
    lessons = [teacher.teach(each, logical_form="( handover )") for each in wordings]
    teacher.save()

    pupil = oov_jax.load(bot_copy)
    parses = pupil.parse_batch([*wordings, rewording])
    assert [(p.logical_form, p.reason) for p in parses] == [("( handover )", None)] * 3
    assert pupil.candidates(rewording)[0].logical_form == "( handover )"
    assert pupil.parse_batch(OTHERS) == before[1:]
    for lesson in lessons:
        pupil.forget(lesson)
    assert pupil.parse_batch([rewording, *OTHERS]) == before


def test_an_objection_that_a_new_intent_s_lessons_draw_does_not_count_against_it(bot_copy):
    parser, rewording = oov_jax.load(bot_copy), "please don't send me any more newsletters"
    assert "negated" in parser.parse(rewording).reason
    for wording in ("don't send me emails", "do not send me your newsletter", "don't mail me ads"):
        parser.teach(wording, logical_form="( unsubscribe )")
    parse = parser.parse(rewording)
    assert (parse.logical_form, parse.reason) == ("( unsubscribe )", None)
    assert not parser.parse("don't unlock the gate").accepted


def test_a_new_intent_is_out_of_scope_far_from_its_lessons(bot_copy):
    parser = oov_jax.load(bot_copy)
    for wording in ("i lost my credit card", "my bank card is missing", "i can't find my card"):
        parser.teach(wording, logical_form="( lost_card )")
    model = parser._notebook.taught.model
    readings = model.read(["i misplaced my card", "get cash from the atm"], given=False)
    (_, near), (meaning, far) = map(model.best, readings, model.runner.run(readings))
    assert "lost_card" in meaning.template
    assert near.nearest > 0.6 and far.nearest == 0


def test_a_taught_wording_holds_for_other_names_and_not_when_negated(bot_copy):
    parser = oov_jax.load(bot_copy)
    parser.teach("oil the gate", logical_form="( oil ( door gate ) )")
    name, [slot] = intent_of(parser.parse("oil the back door"))
    assert (name, slot.value, slot.span) == ("oil", "back door", (8, 17))
    assert not parser.parse("don't oil the gate").accepted


def test_a_taught_form_holds_for_one_of_several_commands(bot_copy):
    parser = oov_jax.load(bot_copy)
    parser.teach("lock our shed", logical_form="( lock ( door shed ) ( twice true ) )")
    parts = parser.parse("lock our shed, and then unlock the gate").parts
    assert ["twice" in part.logical_form for part in parts] == [True, False]


def test_a_form_that_contradicts_training_is_refused(bot_copy):
    with pytest.raises(LessonRefused, match="contradicts the training example") as refusal:
        oov_jax.load(bot_copy).teach("lock the gate", logical_form="( unlock ( door gate ) )")
    assert [each.query for each in refusal.value.changes] == [
        "lock the front door",
        "lock the back door",
    ]


def test_a_decoder_s_run_is_taught_a_form(pupil):
    pupil.teach("map of Lima", logical_form="( map lima:ci )")
    assert pupil.parse("map of Oslo").logical_form == "( map oslo:ci )"
    with pytest.raises(LessonRefused, match="brackets"):
        pupil.teach("map of Lima", logical_form="( map")


def test_a_typo_does_not_undo_a_lesson(bot_copy):
    parser = oov_jax.load(bot_copy)
    parser.teach("lock away my worries tonight", logical_form="( greet )")
    for typo in ("lock away my worreis tonight", "lock away my worries tonihgt"):
        assert parser.parse(typo).logical_form == "( greet )"


def test_a_correction_reaches_a_rewording(bot_copy):
    parser, rewording = oov_jax.load(bot_copy), "my package never arrived"
    trained = {"where is my order": "track_order", "the website is broken": "report_problem"}
    # Both intents fit, and rounding decides which one training leans to. Teach the other.
    other = min(set(trained.values()) - {intent_of(parser.parse(rewording)).name})
    parser.teach("my parcel never came", logical_form=f"( {other} )")
    assert intent_of(parser.parse(rewording)).name == other
    assert {query: intent_of(parser.parse(query)).name for query in trained} == trained
