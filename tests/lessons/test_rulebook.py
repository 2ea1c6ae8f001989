import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from oov_jax.lessons.rulebook import MAX_GAP_WORDS, Rulebook
from oov_jax.lessons.rules import Rule
from oov_jax.text.lexicon import Lexicon
from tests.support import toy

LEXICON = Lexicon.learn(toy.dataset().entries, (), [], ["ci0"])


def book(*rules):
    return Rulebook(LEXICON).extended(map(Rule.parse, rules))


@pytest.mark.parametrize(
    ("rules", "query", "expected"),
    [
        (["red eyes -> flights"], "Red-Eyes to Oslo!", "flights to Oslo!"),
        (["hop -> flight"], "shop hop hopper", "shop flight hopper"),
        (["yo ->"], "yo list fares", "list fares"),
        (["a -> b", "b -> c"], "a b", "b c"),
        (["hop -> flight", "hop -> fare"], "hop", "fare"),
        (["big hop -> jet", "hop -> flight"], "big hop or hop", "jet or flight"),
        (["shut X down -> stop X", "telly -> tv"], "shut the telly down now", "stop the tv now"),
        (["shut X down -> stop X"], "shut a down and shut b down", "stop a and stop b"),
        (["shut X down -> stop X"], "shut down", "shut down"),
        (["kill X -> turn X off"], "please kill the tv, thanks", "please turn the tv off, thanks"),
        (["X asleep -> stop X"], "can you the tv asleep", "can you stop the tv"),
        (["ARG1 bound X -> X to ARG1"], "any La Paz bound fares", "any fares to La Paz"),
        (["ARG1 bound X -> X to ARG1"], "north bound fares", "north bound fares"),
        (["paz -> peace"], "paz to La Paz from La Paz", "peace to La Paz from La Paz"),
    ],
)
def test_rewriting(rules, query, expected):
    assert book(*rules).text_for(query) == expected


def test_a_gap_is_bounded():
    rules = book("shut X down -> stop X")
    assert rules.rewrite(f"shut {'a ' * MAX_GAP_WORDS}down")
    assert not rules.rewrite(f"shut {'a ' * (MAX_GAP_WORDS + 1)}down")


def test_moved_words_keep_their_place_in_the_original():
    rewrite = book("into X outta Y -> from Y to X").rewrite("into Oslo outta Lima")
    assert rewrite.text == "from Lima to Oslo"
    assert [rewrite.source_of(span) for span in [(5, 9), (13, 17)]] == [(16, 20), (5, 9)]


def test_extending_leaves_the_book_as_it_was():
    first = book("hop -> flight")
    first.extended([Rule.parse("hop -> fare"), Rule.parse("yo ->")])
    assert first.text_for("yo hop") == "yo flight"


WORDS = st.sampled_from(["ab", "abc", "b", "cd", "e"])


@given(st.dictionaries(WORDS, WORDS), st.lists(WORDS), st.sampled_from([" ", ", ", "-"]))
def test_rules_of_one_word_agree_with_plain_substitution(table, words, separator):
    query = separator.join(words)
    expected = re.sub(r"\w+", lambda word: table.get(word[0], word[0]), query)
    assert book(*(f"{new} -> {known}" for new, known in table.items())).text_for(query) == expected


@pytest.mark.parametrize(
    "text", ["hop", "X -> X", "a X -> Y", "a X Y -> X Y", "a X -> X X", "-> a"]
)
def test_what_is_no_rule(text):
    with pytest.raises(ValueError, match="not a rule"):
        Rule.parse(text)


@pytest.mark.parametrize(
    ("language", "rule", "query", "wanted"),
    [
        ("en", "kill X -> turn X off", "kill it and start it", "turn it off and start it"),
        ("en", "kill X -> turn X off", "kill tv and the fan", "turn tv and the fan off"),
        ("de", "zorp X -> mach X aus", "zorp es und mach TV an", "mach es aus und mach TV an"),
    ],
)
def test_a_particle_stays_with_its_own_command(language, rule, query, wanted):
    assert Rulebook(LEXICON, language).extended([Rule.parse(rule)]).text_for(query) == wanted
