"""Every kind of lesson belongs to its own text, gets the same check, and can be undone."""

import json
from contextlib import suppress

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

import oov_jax
from oov_jax import Change, Lesson, LessonRefused, Parser, intent_of
from oov_jax.lessons.lesson import in_force
from oov_jax.lessons.store import LessonFile

LOCK, UNLOCK = "( lock ( door gate ) )", "( unlock ( door gate ) )"
TRAINED = ["lock the front door", "unlock the back door", "hello", "where is my order"]
TEXTS = ["snib the gate", "snib the shed", "zorp the gate", "snib zorp blick quab the gate"]


@pytest.fixture
def pupil(tagger):
    return Parser(tagger.trained)


def acted_on(parser, *queries):
    return [each.logical_form if each.accepted else None for each in parser.parse_batch(queries)]


@pytest.mark.parametrize("form", [LOCK, "( oil ( door gate ) )"])
def test_a_correction_replaces_the_lesson_that_it_corrects(pupil, form):
    trained = acted_on(pupil, *TRAINED, "unlock the shed")
    first = pupil.teach("snib the gate", means="unlock the gate")
    second = pupil.teach("Snib the gate!", logical_form=form)
    assert second.replaces == (first.id,) and in_force(pupil.lessons) == [second]
    wanted = [form, form.replace("gate", "shed"), *trained]
    assert acted_on(pupil, "snib the gate", "snib the shed", *TRAINED, "unlock the shed") == wanted
    pupil.forget(first)
    assert acted_on(pupil, "snib the gate", "snib the shed", *TRAINED, "unlock the shed") == wanted


def test_a_form_that_was_stored_under_a_rewritten_text_is_repaired(tagger_run_copy):
    stored = Lesson("snib the gate", "unlock the gate", LOCK, is_fine_tuned=True).to_json()
    del stored["marks"]
    (tagger_run_copy / "lessons.json").write_text(json.dumps([stored]))
    assert acted_on(oov_jax.load(tagger_run_copy), "snib the gate", "unlock the gate") == [
        LOCK,
        UNLOCK,
    ]
    assert LessonFile(tagger_run_copy).read()[0].id == stored["id"]


teachings = st.tuples(
    st.sampled_from(TEXTS), st.sampled_from(["lock", "unlock", "oil"]), st.booleans()
)


@settings(max_examples=12, phases=[Phase.generate])  # shrinking would take minutes
@given(st.lists(teachings | st.integers(0, 5), min_size=4, max_size=7), st.randoms())
def test_any_teaching_and_forgetting_keeps_the_rest_and_can_be_undone(tagger, steps, random):
    pupil = Parser(tagger.trained)
    queries = [*TEXTS, *TRAINED, "snib the back door"]
    seen = {(): acted_on(pupil, *queries)}

    def check():
        now = acted_on(pupil, *queries)
        assert now == seen.setdefault(pupil.lessons, now)
        assert now[len(TEXTS) : -1] == seen[()][len(TEXTS) : -1]
        for lesson in in_force(pupil.lessons):
            assert now[queries.index(lesson.text)] == lesson.logical_form

    for step in steps:
        if isinstance(step, tuple):
            (text, verb, is_form), door = step, step[0].split()[-1]
            form, means = f"( {verb} ( door {door} ) )", f"{verb} the {door}"
            with suppress(LessonRefused):
                pupil.teach(
                    text, **{"logical_form": form} if is_form or verb == "oil" else {"means": means}
                )
        elif pupil.lessons:
            pupil.forget(pupil.lessons[step % len(pupil.lessons)])
        check()
    for lesson in random.sample(pupil.lessons, len(pupil.lessons)):
        pupil.forget(lesson)
        check()


def test_a_form_that_spoils_training_parses_needs_force(pupil):
    text, form = "fly from Rome to Paris", "( book_flight ( city rome ) ( city paris ) )"
    [right] = acted_on(pupil, "fly from Lima to Oslo")
    with pytest.raises(LessonRefused, match=r"training queries .* force=True") as refusal:
        pupil.teach(text, logical_form=form)
    spoiled = Change("fly from Lima to Oslo", right, "( book_flight ( city lima ) ( city oslo ) )")
    assert spoiled in refusal.value.changes and pupil.lessons == ()
    proposal = pupil.propose(text, logical_form=form, force=True)
    assert spoiled in proposal.effects() and pupil.lessons == ()
    pupil.restore(proposal.lesson)
    assert acted_on(pupil, spoiled.query) == [spoiled.after]


@pytest.mark.parametrize("meaning", [{"logical_form": UNLOCK}, {"means": "unlock the gate"}])
def test_a_lesson_that_acts_on_counterexamples_is_refused(bot, meaning):
    pupil = Parser(bot.trained)
    with pytest.raises(LessonRefused, match="counterexamples") as refusal:
        pupil.teach("don't unlock the gate", **meaning)
    assert Change("don't unlock the gate", None, UNLOCK) in refusal.value.changes


def test_the_word_that_explains_a_form_is_learned_and_its_effects_are_shown(pupil):
    proposal = pupil.propose("zorp the gate", logical_form=UNLOCK)
    assert str(proposal.lesson) == "zorp -> unlock"
    effects = proposal.effects(["please zorp the shed", "hello"])
    assert Change("please zorp the shed", None, "( unlock ( door shed ) )") in effects
    assert all("zorp" in each.query for each in effects) and len(effects) > 2
    assert str(pupil.teach("lock the wicket", logical_form=LOCK)) == "wicket -> gate"
    assert pupil.teach("lock the gate gently", logical_form=LOCK, force=True).is_fine_tuned


def test_teaching_what_a_lesson_says_already_keeps_that_lesson(pupil):
    lesson = pupil.teach("shut the gate down", means="lock the gate")
    assert pupil.teach("shut the gate down", logical_form=LOCK) == lesson
    assert pupil.lessons == (lesson,)


@pytest.mark.parametrize(
    ("form", "meant"),
    [
        ("( lock ( dorr gate ) )", "door"),
        ("( Unlock ( door gate ) )", "unlock"),
        ("( book_flight ( city oslo ( role form ) ) )", "from"),
    ],
)
def test_a_misspelt_name_needs_force(pupil, form, meant):
    with pytest.raises(LessonRefused, match=f"did you mean {meant}\\?"):
        pupil.teach("see to the gate at Oslo", logical_form=form)
    assert pupil.teach("see to the gate at Oslo", logical_form=form, force=True)


def test_a_value_keeps_its_signs_and_its_marked_place(pupil):
    def values(query):
        return [(slot.value, slot.span) for slot in intent_of(pupil.parse(query)).slots]

    pupil.teach("ring +44 7700 900218", logical_form="( ring ( phone 44_7700_900218 ) )")
    assert values("ring +44 7700 900218") == [("+44 7700 900218", (5, 20))]
    form, marks = "( seat ( guests 2 ) ( table 2 ) )", ((12, 13), (6, 7))
    pupil.restore(pupil.propose("table 2 for 2", logical_form=form, marks=marks).lesson)
    assert values("table 2 for 2") == [("2", (12, 13)), ("2", (6, 7))]
