"""The stack that walks a tree, against a decoder that recurses into each subtree."""

from dataclasses import replace

import jax
import numpy as np
import pytest

from oov_jax.data.lookups import lookups_of
from oov_jax.models.seq2seq import Seq2Seq
from oov_jax.paper.model import searcher_of
from oov_jax.paper.training.population import state_shapes
from oov_jax.paper.training.step import summed_loss
from oov_jax.paper.training.training_set import TrainingSet
from oov_jax.search.searcher import Queries
from tests.support import toy
from tests.support.plain import PlainModel

CONFIG = toy.CONFIG.replace(decoder="tree", gamma=0)


def plain_loss(config, params, lookups, words, pieces):
    model, remaining = PlainModel(params, lookups, 0, words), iter(pieces)

    def sequence(state, parent, piece):
        loss = 0.0
        for wanted in remaining:
            state, log_probs, *_ = model.step(state, piece, parent @ params["from_parent"])
            loss, piece = loss - log_probs[wanted], wanted
            if lookups.depth_change[piece] < 0:
                break
            if lookups.depth_change[piece] > 0:
                inner, piece, last = sequence(state, state[0], piece)
                state = (last[0], state[1]) if config.sibling_feeding else state
                loss += inner
        return loss, piece, state

    return sequence(model.initial, np.zeros(CONFIG.hidden_size), 0)[0]


@pytest.fixture(params=[False, True], ids=["independent", "sibling_feeding"])
def config(request):
    return CONFIG.replace(sibling_feeding=request.param)


@pytest.fixture(scope="module")
def data():
    dataset = toy.dataset()
    return TrainingSet.prepare(CONFIG, replace(dataset, train=dataset.train[:12]))


@pytest.fixture(scope="module")
def lookups(data):
    return lookups_of(data.vocabulary, None)


def random_params(lookups, seed):
    rng, shapes = np.random.default_rng(seed), state_shapes(CONFIG, lookups).params
    return jax.tree.map(lambda part: rng.normal(0, 0.3, part.shape).astype(np.float32), shapes)


def test_the_loss_and_its_gradient_are_those_of_the_recursion(config, data, lookups):
    params, direction = random_params(lookups, 0), random_params(lookups, 1)
    batch = jax.tree.map(lambda part: part.reshape(-1, part.shape[-1]), data.epoch(0).batch)

    @jax.jit
    @jax.value_and_grad
    def ours(params, batch, lookups):
        prediction = Seq2Seq(config, lookups).apply({"params": params}, batch)
        return summed_loss(prediction, batch, lookups)

    def plain(step):
        moved = jax.tree.map(lambda p, d: p + step * d.astype(float), params, direction)
        return sum(plain_loss(config, moved, lookups, *example) for example in data.examples)

    loss, gradient = ours(params, batch, lookups)
    slope = sum(jax.tree.leaves(jax.tree.map(np.vdot, gradient, direction)))
    assert loss == pytest.approx(plain(0), rel=1e-4)
    assert slope == pytest.approx((plain(1e-5) - plain(-1e-5)) / 2e-5, rel=1e-3)


def test_the_search_scores_trees_as_the_recursion_does(config, paper_trained, data, lookups):
    params = random_params(lookups, 0)
    checkpoint = replace(paper_trained.checkpoint, params=params, vectors=None)
    tree = replace(paper_trained, config=config, vocabulary=data.vocabulary, checkpoint=checkpoint)
    queries = [example.words for example in data.examples]
    found = searcher_of(tree).search(Queries.of(queries))
    assert (lookups.depth_change[found.pieces] > 0).sum(-1).max() > 1
    for words, [pieces], [score] in zip(queries, found.pieces, found.scores, strict=True):
        expected = plain_loss(config, params, lookups, words, pieces[pieces > 0])
        assert -score == pytest.approx(expected, abs=1e-3)
