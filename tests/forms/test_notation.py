import json
from operator import add

import pytest
from hypothesis import given
from hypothesis import strategies as st

from oov_jax.automaton import FINISHED, INITIAL
from oov_jax.forms.bracketing import with_outer_words
from oov_jax.forms.notation import SPACED, Notation
from oov_jax.forms.trees import substitute
from oov_jax.forms.vocabulary import Vocabulary
from oov_jax.text.entities import Argument
from oov_jax.text.form_tokens import form_tokens

# The last form of each is not learned from.
NOTATIONS = [
    ["answer(city(loc_2(stateid(state0))))", "answer(cityid(city0, _))", "size(cityid(city1, x))"],
    ["job(A), loc(A,'new york'), \\+ req(A,[a,b])", "pay(B,num0), \\+ area(B,[c,d]), job(B)"],
    ["( call SW.listValue ( string ! type ) )", "( call SW.filter ( string != ) ( number 2 ) )"],
    [
        "SELECT COUNT(*), MAX(size) FROM t WHERE a IN (SELECT b FROM u) AND c>=number0;",
        "SELECT MAX(age), COUNT(*) FROM u WHERE b IN (SELECT a FROM t) AND d>=number1;",
    ],
    ['{"do": "play", "with": {"song": song0}}', '{"with": {"volume": number0}, "do": "set"}'],
    ['play(song="hey, jude", volume=number0)', "stop(after=number0, fade=true)"],
    ["[IN:CALL [SL:WHO who0]]", "[IN:GO [SL:TO [IN:HOME [SL:OF who0]]]]"],
    ["1) WALK", "2) JUMP ] twice", "3) WALK ] twice"],
]


def vocabulary_of(templates, notation=SPACED):
    spaced = [substitute(template, {}) for template in templates]
    return Vocabulary.learn([["a"]], spaced, str.isdigit, merges=0, min_count=1, notation=notation)


def is_allowed(vocabulary, template):
    automaton, state = vocabulary.automaton(), INITIAL
    for piece in vocabulary.encode_template(template):
        state = automaton.next_state[state, piece]
    return state == FINISHED


@pytest.mark.parametrize("templates", NOTATIONS)
def test_forms_are_spaced_as_in_training(templates):
    notation = Notation.learn(("a query", template) for template in templates[:-1])
    for template in templates:
        tokens = notation.tokens(substitute(template, {}))
        assert "".join(map(add, tokens, notation.gaps_after(tokens))) == template


@pytest.mark.parametrize("templates", NOTATIONS)
def test_the_grammar_allows_any_notation_and_the_vocabulary_keeps_it(templates):
    vocabulary = vocabulary_of(templates, Notation.learn(("a query", each) for each in templates))
    assert all(is_allowed(vocabulary, template) for template in templates)
    assert Vocabulary.from_json(json.loads(json.dumps(vocabulary.to_json()))) == vocabulary


def test_a_slip_does_not_loosen_the_grammar():
    vocabulary = vocabulary_of([*(f"[ f x{n} ]" for n in range(20)), "[ f x1"])
    assert is_allowed(vocabulary, "[ f x1 ]") and not is_allowed(vocabulary, "[ f x1")


def test_single_spaces_leave_no_trace_in_a_run():
    notation = Notation.learn([("a", "( >:<> ( loc:<> $0 s0 ) co0 )"), ("b", "\\+ a ( 'c++' )")])
    assert "notation" not in vocabulary_of(["( a )"], notation).to_json()


@given(st.text("ab5 '\"()[]{},;:<>=!\\-", max_size=20))
def test_splitting_loses_no_character(form):
    assert "".join(form_tokens(form)).replace(" ", "") == form.replace(" ", "")


@pytest.mark.parametrize(
    ("query", "template", "places"),
    [
        ("is it hot in paris ?", "[IN:W is it hot in [SL:AT at0 ] ? ]", {"at0": "paris"}),
        ("stop it", "[IN:STOP stop it ]", {}),
        ("Bob or Bob", "[IN:A [SL:B b0 ] or [SL:C b0 ] ]", {"b0": "Bob"}),
        (
            "way to the red sox game by car",
            "[IN:GO way to [SL:TO [IN:EVENT the [SL:NAME n0 ] game ] ] by [SL:BY b0 ] ]",
            {"n0": "red sox", "b0": "car"},
        ),
    ],
)
def test_a_bracketed_query_gets_its_words_back(query, template, places):
    given, arguments = query, {}
    for token, text in places.items():
        given = given.replace(text, token)
        arguments[token] = Argument("", text, (query.index(text), query.index(text) + len(text)))
    notation = Notation.learn([(given, template)])
    modelled = notation.tokens(template)
    assert not {"is", "it", "or", "way", "by"} & set(modelled)
    tokens, texts = zip(*with_outer_words(modelled, query, arguments), strict=True)
    gaps = notation.gaps_after(tokens)
    assert "".join(map(add, tokens, gaps)) == template
    assert "".join(map(add, texts, gaps)).split() == [
        word for part in template.split() for word in places.get(part, part).split()
    ]
