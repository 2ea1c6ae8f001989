import json
import random

import pytest

from oov_jax.automaton import FINISHED, INITIAL
from oov_jax.forms.trees import to_tree
from oov_jax.forms.vocabulary import UNKNOWN_ID, Vocabulary
from oov_jax.text.form_tokens import form_tokens
from tests.support import toy

LAMBDA = [example.template for example in toy.dataset().train]
PROLOG = ["job ( ANS ) , loc ( ANS , ci0 )", "job ( ANS ) , \\+ pay ( ANS )", "job ( ANS )"] * 5


def learn(templates, merges, min_count=1):
    queries = [["often", "often", "once", "ci0"]]
    return Vocabulary.learn(
        queries, templates, lambda token: token.startswith("ci"), merges=merges, min_count=min_count
    )


def text_of(vocabulary, ids):
    return " ".join(vocabulary.piece_texts[piece] for piece in ids).strip()


@pytest.mark.parametrize("templates", [LAMBDA, PROLOG])
@pytest.mark.parametrize("merges", [0, 8, 500])
def test_training_forms_come_back_and_are_well_formed(templates, merges):
    vocabulary = learn(templates, merges)
    automaton = vocabulary.automaton()
    for template in templates:
        ids, rule = vocabulary.encode_template(template), INITIAL
        for position, piece in enumerate(ids):
            assert position + automaton.cost[rule, piece] <= automaton.max_steps
            rule = automaton.next_state[rule, piece]
        assert rule == FINISHED and text_of(vocabulary, ids) == template


def test_merges_shorten_forms_and_leave_arguments_alone():
    plain, merged = learn(LAMBDA, 0), learn(LAMBDA, 500)
    assert len(merged.encode_template(LAMBDA[0])) < len(plain.encode_template(LAMBDA[0])) / 3
    assert [p for p in merged.pieces if {"ci0", "ci1"} & set(p)] == [("ci0",), ("ci1",)]


def random_forms(vocabulary):
    automaton, rng = vocabulary.automaton(), random.Random(0)
    for _ in range(200):
        ids, rule = [], INITIAL
        while rule != FINISHED:
            [allowed] = (len(ids) + automaton.cost[rule] <= automaton.max_steps).nonzero()
            ids.append(rng.choice(allowed))
            rule = automaton.next_state[rule, ids[-1]]
        yield text_of(vocabulary, ids)


@pytest.mark.parametrize("merges", [0, 20])
def test_any_walk_of_the_automaton_is_one_s_expression(merges):
    for form in random_forms(learn(LAMBDA, merges)):
        [root] = to_tree(form)
        assert isinstance(root, list) and "( )" not in form and "( (" not in form


def test_any_walk_of_the_automaton_is_prolog():
    for form in random_forms(learn(PROLOG, 0)):
        to_tree(form)
        assert form_tokens(form)[-1] == ")"
        assert not any(bad in form for bad in (", ,", ", )", "( ,", ") (", "job job"))


def test_rare_words_are_seen_but_unknown_and_arguments_are_kept():
    vocabulary = learn(LAMBDA, 0, min_count=2)
    assert vocabulary.word_ids["once"] == UNKNOWN_ID
    assert vocabulary.words[1:] == ["ci0", "often"]


def test_json_round_trip():
    vocabulary = learn(LAMBDA, 10)
    assert Vocabulary.from_json(json.loads(json.dumps(vocabulary.to_json()))) == vocabulary
