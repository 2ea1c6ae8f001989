import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from oov_jax.lessons.differences import Correction
from oov_jax.lessons.function_words import function_words
from oov_jax.lessons.inflections import variants
from oov_jax.lessons.rule_induction import proposals
from oov_jax.lessons.rulebook import Rulebook
from oov_jax.lessons.rules import Rule
from oov_jax.lessons.tagged_query import TaggedQuery
from oov_jax.text.lexicon import Lexicon
from oov_jax.text.tokens import phrase_of
from tests.support import toy

LEXICON = Lexicon.learn(toy.dataset().entries, (), [], ["ci0"])
KNOWN = """show me the a of to from please flight flights fares late night turn off on lights take
    down elevation has rivers cheap cheapest border borders bordering most expensive"""
VOCABULARY = set(KNOWN.split())


def all_rules(new, known, vocabulary=VOCABULARY, language="en"):
    wordings = (TaggedQuery.of(each, LEXICON) for each in (new, known))
    correction = Correction(*wordings, vocabulary, function_words(language))
    return [[rule for choice in each for rule in choice[0]] for each in proposals(correction)]


@pytest.mark.parametrize(
    ("new", "known", "expected"),
    [
        (
            "Red-eyes to Oslo",
            "show me late night flights to oslo",
            "red eyes -> late night flights",
        ),
        ("please hops to ci0", "flights to ci0 please", "hops -> flights"),
        ("hops to frosttown", "flights to Oslo", "hops -> flights; frosttown -> oslo"),
        ("hops to hops", "flights to flights", "hops -> flights"),
        ("hops to Oslo", "flights to Oslo on the night", "hops -> flights"),
        ("an outing to Oslo", "a flight to Oslo", "outing -> flight"),
        ("flights to la pace", "flights to La Paz", "la pace -> la paz"),
        ("the natural elevation", "the elevation", "natural elevation -> elevation"),
        ("yo show me flights", "show me flights", "yo ->"),
        ("take off the lights", "turn off the lights", "take off -> turn off"),
        ("zorp off the lights", "turn off the lights", "zorp -> turn"),
        ("get rid of lights", "remove lights", "rid of -> remove; get rid of -> remove"),
        ("late flights", "late night flights", "late flights -> late night flights"),
        ("shut the lights down", "turn off the lights", "shut X down -> turn off X"),
        ("shut the lights down", "turn the lights off", "shut X down -> turn X off"),
        ("give the lights a rest", "turn off the lights", "give X a rest -> turn off X"),
        ("kill the lights", "turn the lights off", "kill X -> turn X off"),
        ("lights asleep", "turn off the lights", "X asleep -> turn off X"),
        ("Oslo bound flights", "flights to Oslo", "ARG1 bound X -> X to ARG1"),
        (
            "fares Oslo Lima",
            "fares from Oslo to Lima",
            "fares ARG1 ARG2 -> fares from ARG1 to ARG2",
        ),
    ],
)
def test_the_first_proposal(new, known, expected):
    assert "; ".join(map(str, all_rules(new, known)[0])) == expected


WORDS = st.sampled_from(
    [
        "the",
        "please",
        "show",
        "take",
        "off",
        "down",
        "to",
        "zorp",
        "blick",
        "flights",
        "oslo",
        "la",
        "paz",
    ]
)
WORDINGS = st.lists(WORDS, min_size=1, max_size=7).map(" ".join)


@given(WORDINGS, WORDINGS)
@example("late of night late", "of on night")
@example("flights take show zorp show take", "flights show show")
def test_every_rule_can_be_stored_and_the_last_proposal_is_exact(new, known):
    found = all_rules(new, known)
    assert all(Rule.parse(str(rule)) == rule for rules in found for rule in rules)
    assert phrase_of(Rulebook(LEXICON).extended(found[-1]).text_for(new)) == known


@pytest.mark.parametrize(
    ("rule", "expected"),
    [
        ("hop -> flight", ["hops -> flights"]),
        ("zorps -> flights", ["zorp -> flight"]),
        ("red eyes -> late night flights", ["red eye -> late night flight"]),
        ("blicking -> bordering", ["blick -> border", "blicks -> borders"]),
        ("blickest -> cheapest", ["blick -> cheap"]),
        ("pricey -> expensive", ["priciest -> most expensive"]),
        ("shut X down -> turn off X", ["shutting X down -> turn off X", "shut down -> turn off"]),
    ],
)
def test_variants(rule, expected):
    assert set(expected) <= set(map(str, variants(Rule.parse(rule), VOCABULARY)))


@pytest.mark.parametrize(
    ("new", "known", "expected"),
    [
        ("schnurfe das Licht", "schalte das Licht aus", "schnurfe X -> schalte X aus"),
        ("bitte schnurfe die Lampe", "schalte die Lampe an", "schnurfe X -> schalte X an"),
        ("knips das Licht weg", "schalte das Licht aus", "knips X weg -> schalte X aus"),
        ("schnurfe das Licht aus", "schalte das Licht aus", "schnurfe -> schalte"),
    ],
)
def test_a_german_verb_keeps_its_particle(new, known, expected):
    first, *_ = all_rules(new, known, {*known.lower().split(), "bitte"}, "de")
    assert str(first[0]) == expected


def test_a_name_has_no_variants():
    assert variants(Rule.parse("frosttown -> oslo"), VOCABULARY) == []
