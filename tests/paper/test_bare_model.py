from functools import partial

import numpy as np
import pytest

import oov_jax
from oov_jax import OovJaxError
from oov_jax.search import beam_search


@pytest.fixture(scope="module")
def model(paper_run):
    return oov_jax.load_model(paper_run)


@pytest.fixture(scope="module")
def begun(model):
    """The step and the first state for one query."""
    [words], [length], *_ = model.vocabulary.encode(["fares to Oslo"])
    apply = partial(model.module.apply, model.variables)
    context, state = apply(words, length, method="encode")
    return partial(apply, context, method="step"), state


def test_the_hypotheses_are_the_parser_s_candidates(model, begun, paper_parser):
    tokens, scores = beam_search(*begun, grammar=model.grammar)
    forms = model.vocabulary.decode(model.vocabulary.encode(["fares to Oslo"] * 5), tokens)
    candidates = paper_parser.candidates("fares to Oslo")
    assert list(dict.fromkeys(forms)) == [each.logical_form for each in candidates]
    assert np.exp(scores[0]) == pytest.approx(candidates[0].confidence, abs=1e-3)


def test_a_search_without_the_grammar_gives_no_broken_form(begun):
    step, state = begun
    with pytest.raises(OovJaxError, match=r"the grammar of oov_jax\.load_model"):
        beam_search(step, state, end=0, max_length=20)
    tokens, scores = beam_search(lambda *both: step(*both)[:2], state, end=0, max_length=20)
    assert not tokens.any() and np.isneginf(scores).all()


def test_mistakes(model, begun, run):
    with pytest.raises(OovJaxError, match="leave out end"):
        beam_search(*begun, grammar=model.grammar, end=0)
    with pytest.raises(OovJaxError, match="from one run"):
        beam_search(*begun, grammar=model.grammar._replace(cost=model.grammar.cost[:, 1:]))
    with pytest.raises(OovJaxError, match="one row for each query"):
        model.vocabulary.decode(model.vocabulary.encode(["fares"]), np.zeros((1, 5, 9), int))
    with pytest.raises(OovJaxError, match="one of the paper's"):
        oov_jax.load_model(run)
