"""Lessons on the default model. Only `bot`, on the real MiniLM, knows what a rewording is."""

import numpy as np
import pytest

import oov_jax
from oov_jax import Lesson, LessonRefused, Parser, intent_of
from oov_jax.default_model.model import OpenModel
from oov_jax.default_model.nearness import fit_exemplars
from oov_jax.default_model.outputs import Objection
from oov_jax.default_model.program import _excused
from oov_jax.models.frames import Exemplars
from oov_jax.models.query_encoder import Encoded
from oov_jax.runs.folder import RunFolder
from oov_jax.text.rewrites import Rewrite

OTHERS = ["hello", "lock the gate", "order a pizza with ham", "where is my order", "no thanks"]


@pytest.fixture
def tagger_pupil(tagger_run):
    return Parser(RunFolder(tagger_run).load())


@pytest.fixture
def bot_pupil(bot):
    return Parser(bot.model.network)


def learn(parser, form, *wordings):
    """Give the lessons without their check, which takes longer than what is tested here."""
    for wording in wordings:
        parser.restore(Lesson(wording, wording, form, is_fine_tuned=True))


def taught_model(parser):
    return parser._notebook.taught.model


def test_a_new_intent_is_stored_and_is_undone_exactly(tagger_run_copy):
    teacher = oov_jax.load(tagger_run_copy)
    wordings = "let me talk to a human", "i want to speak to a real person"
    before = teacher.parse_batch([*OTHERS, *wordings])
    lessons = [teacher.teach(each, logical_form="( handover )") for each in wordings]
    teacher.save()

    pupil = oov_jax.load(tagger_run_copy)
    *others, first, second = pupil.parse_batch([*OTHERS, *wordings])
    assert [(p.logical_form, p.reason) for p in (first, second)] == [("( handover )", None)] * 2
    assert pupil.candidates(wordings[0])[0].logical_form == "( handover )"
    assert others == before[:-2]
    for lesson in lessons:
        pupil.forget(lesson)
    assert pupil.parse_batch([*OTHERS, *wordings]) == before


def test_new_intents_reach_rewordings(bot_pupil):
    lessons = {
        "( handover )": ["let me talk to a human", "i want to speak to a real person"],
        "( lost_card )": ["i lost my credit card", "my bank card is missing"],
    }
    rewordings = {
        "i'd like to speak to a human": "( handover )",
        "let me speak to a person": "( handover )",
        "i want to talk to a real human": "( handover )",
        "i misplaced my credit card": "( lost_card )",
        "i have lost my bank card": "( lost_card )",
        "my credit card is missing": "( lost_card )",
    }
    before = bot_pupil.parse_batch(OTHERS)
    for form, wordings in lessons.items():
        learn(bot_pupil, form, *wordings)
    parses = bot_pupil.parse_batch(rewordings)
    # Whether they pass the run's own threshold, about 0.75, is a close call.
    assert sum(p.confidence > 0.5 and p.logical_form == rewordings[p.query] for p in parses) >= 4
    assert bot_pupil.parse_batch(OTHERS) == before


def test_an_objection_that_a_new_intent_s_lessons_draw_does_not_count_against_it(bot_pupil):
    untaught = bot_pupil.model

    def negation(model):
        return model.encoded([query])[1][0, Objection.NEGATED]

    # The verb is the bot's own, since a "never" before an unknown one may be off topic instead.
    wordings = "never book me a flight", "never book any flights", "never book a flight for me"
    query = "never book me any flights"
    learn(bot_pupil, "( opt_out )", *wordings)
    assert negation(taught_model(bot_pupil)) < negation(untaught) / 100 and negation(untaught) > 0.5
    assert bot_pupil.parse(query).accepted
    others = ["don't unlock the gate", "do not lock the shed", "don't order a pizza with ham"]
    assert [each.refusal for each in bot_pupil.parse_batch(others)] == ["negated"] * 3


def test_an_objection_is_excused_only_for_the_new_intent_and_nearest_to_its_lesson():
    lesson, counterexample, far = [1.0, 0.0], [0.8, 0.6], [0.0, -1.0]
    (trained, new), excused = range(2), np.zeros((2, len(Objection)))
    excused[new, Objection.NEGATED] = 1
    exemplars = Exemplars(np.array([lesson, counterexample]), None, *np.eye(2), None, excused)
    encoded = Encoded(None, np.array([[lesson, far, counterexample, lesson]]))
    found = _excused(exemplars, encoded, np.array([[new, new, new, trained]]))
    assert found[0, :, Objection.NEGATED].tolist() == [True, False, False, False]


def test_a_new_intent_is_out_of_scope_far_from_its_lessons(bot_pupil):
    wordings = "i lost my credit card", "my bank card is missing", "i can't find my card"
    learn(bot_pupil, "( lost_card )", *wordings)
    model = taught_model(bot_pupil)
    far = ["get cash from the atm", "open a savings account", "what is my balance", "pay my rent"]
    # Which of them fall to the new intent differs between trainings, so there are many.
    things = "keys", "dog", "passport", "homework", "luggage", "mortgage", "salary", "password"
    frames = "the {} vanished", "someone stole the {}", "{}", "a problem with the {}", "no {} here"
    far += [frame.format(thing) for frame in frames for thing in things]
    readings = model.read(["i misplaced my card", *far], given=False)
    (_, near), *others = map(model.best, readings, model.runner.run(readings))
    assert near.nearest > 0.5
    assert any("lost_card" in meaning.template and not own.nearest for meaning, own in others)


def test_a_taught_wording_holds_for_other_names_and_not_when_negated(bot_pupil):
    learn(bot_pupil, "( oil ( door gate ) )", "oil the gate")
    name, [slot] = intent_of(bot_pupil.parse("oil the back door"))
    assert (name, slot.value, slot.span) == ("oil", "back door", (8, 17))
    assert not bot_pupil.parse("don't oil the gate").accepted


def test_a_taught_form_holds_for_one_of_several_commands(tagger_pupil, monkeypatch):
    query = "lock our shed and unlock the gate"
    commands = [Rewrite.of(query, [(cut, "")]) for cut in ((13, len(query)), (0, 18))]

    def split_by_hand(*inputs, drafts=OpenModel._drafts, **options):
        return [(p, commands if p.query == query else []) for p, _ in drafts(*inputs, **options)]

    monkeypatch.setattr(OpenModel, "_drafts", split_by_hand)
    tagger_pupil.teach("lock our shed", logical_form="( lock ( door shed ) ( twice true ) )")
    parts = tagger_pupil.parse(query).parts
    assert ["twice" in part.logical_form for part in parts] == [True, False]


def test_a_decoder_s_run_is_taught_a_form(pupil):
    pupil.teach("map of Lima", logical_form="( map lima:ci )")
    assert pupil.parse("map of Oslo").logical_form == "( map oslo:ci )"
    with pytest.raises(LessonRefused, match="brackets"):
        pupil.teach("map of Lima", logical_form="( map")


def test_a_typo_does_not_undo_a_lesson(tagger_pupil):
    tagger_pupil.teach("lock away my worries tonight", logical_form="( greet )")
    for typo in ("lock away my worreis tonight", "lock away my worries tonihgt"):
        assert tagger_pupil.parse(typo).logical_form == "( greet )"


def test_a_correction_reaches_a_rewording(bot_pupil):
    def intents(*queries):
        return [intent_of(parse).name for parse in bot_pupil.parse_batch(queries)]

    rewordings = "my parcel never arrived", "my package never came", "the parcel never came"
    trained = {"where is my order": "track_order", "the website is broken": "report_problem"}
    # Both intents fit, and rounding decides which one training leans to. Teach the other.
    other = min(trained.values(), key=intents(*rewordings).count)
    learn(bot_pupil, f"( {other} )", "my parcel never came")
    assert intents(*rewordings).count(other) >= 2
    assert intents(*trained) == [*trained.values()]


def test_being_off_topic_hides_no_mild_objection_and_excuses_no_negation():
    objections = np.zeros((1, len(Objection)))
    drawn = [Objection.OFF_TOPIC, Objection.UNCLEAR, Objection.NEGATED]
    objections[0, drawn] = 0.94, 0.03, 0.03
    lesson, anchor = np.eye(2)[:, None]
    _, exemplars = fit_exemplars(lesson, objections, np.array([1]), anchor, anchor, None)
    assert np.flatnonzero(exemplars.excused[1]).tolist() == sorted(drawn[:2])
