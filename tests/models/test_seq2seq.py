from functools import partial

import jax
import numpy as np
import pytest

from oov_jax import Config
from oov_jax.data.lookups import lookups_of
from oov_jax.models.encoder import LstmEncoder
from oov_jax.models.seq2seq import Lookups, Seq2Seq
from oov_jax.paper.training.step import initial_state, summed_loss
from oov_jax.paper.training.training_set import TrainingSet
from tests.support import toy
from tests.support.plain import PlainModel


@pytest.fixture(scope="module")
def data(paper_trained):
    return TrainingSet.prepare(paper_trained.config, toy.dataset())


@pytest.fixture(scope="module")
def lookups(paper_trained):
    return lookups_of(paper_trained.vocabulary, paper_trained.checkpoint.vectors)


def predict(config, params, batch, lookups):
    def apply(params, batch, lookups):
        return Seq2Seq(config, lookups).apply({"params": params}, batch)

    return jax.jit(apply)(params, batch, lookups)


def whole_epoch(data):
    return jax.tree.map(lambda part: part.reshape(-1, part.shape[-1]), data.epoch(0).batch)


@pytest.mark.parametrize("gamma", [0.0, 5.0])
def test_the_loss_of_packed_rows_is_the_papers_loss(paper_trained, data, lookups, gamma):
    # Halved, so that the loss is far from zero.
    params = jax.tree.map(lambda weights: weights / 2, paper_trained.checkpoint.params)
    if not gamma:
        del params["classifier"]
    batch = whole_epoch(data)
    prediction = predict(paper_trained.config.replace(gamma=gamma), params, batch, lookups)
    expected = sum(PlainModel(params, lookups, gamma, w).loss(p) for w, p in data.examples)
    assert summed_loss(prediction, batch, lookups) == pytest.approx(expected, rel=1e-4)


def test_transfer_raises_just_the_querys_own_arguments(paper_trained, data, lookups):
    batch, params = whole_epoch(data), paper_trained.checkpoint.params
    without = predict(paper_trained.config.replace(gamma=0), params, batch, lookups)
    logits, belief, *_ = predict(paper_trained.config, params, batch, lookups)
    assert without.argument_belief is None
    for row, place in zip(*(batch.piece_segments >= 0).nonzero(), strict=True):
        words = batch.words[row][batch.word_segments[row] == batch.piece_segments[row, place]]
        own = {(paper_trained.vocabulary.words[word],) for word in words}
        present = np.array(
            [
                piece in own and piece[0].startswith("ci")
                for piece in paper_trained.vocabulary.pieces
            ]
        )
        raised = np.asarray(logits)[row, place] - np.asarray(without.logits)[row, place]
        np.testing.assert_allclose(raised, 5 * np.asarray(belief)[row, place] * present, atol=1e-4)


def test_with_jitter_a_training_word_has_an_offset_that_training_sometimes_hides(
    paper_trained, lookups
):
    params = paper_trained.checkpoint.params
    model = LstmEncoder(len(lookups.vectors), 16, 32, lookups.vectors, jitter=0.3)
    embed = partial(model.apply, {"params": params}, method="embed")
    word, argument = (paper_trained.vocabulary.word_ids[each] for each in ("fares", "ci0"))
    learned, vector = params["word_embedding"], lookups.vectors[word]
    projected = np.sqrt(len(vector)) * vector @ params["projection"]
    expected = [projected + learned[word] - learned[0], learned[argument]]
    np.testing.assert_allclose(embed(np.array([word, argument])), expected, atol=1e-5)
    in_training = embed(np.tile([word, argument], (1000, 1)), np.uint32(0))
    changed = (abs(np.asarray(in_training) - expected).max(-1) > 1e-4).mean(0)
    assert abs(changed[0] - 0.3) < 0.05 and changed[1] == 0


def test_parameters_have_the_stored_names_and_start_as_in_the_published_results():
    ids, floats = np.zeros(3, np.int32), np.ones((3, 2), np.float32)
    lookups = Lookups(floats, ids, ids > 0, ids > 0, floats, ids, ids)
    config = Config("atis", decoder="tree", embedding_size=2, hidden_size=2)
    params = jax.jit(partial(initial_state, config))(lookups, np.uint32(0)).params
    assert jax.tree.map(lambda weights: round(float(weights[(0,) * weights.ndim]), 3), params) == {
        "classifier": 0.483,
        "decoder": {"bias": 0, "input": -0.526, "recurrent": 0.353},
        "encoder": {"bias": 0, "input": -0.048, "recurrent": -0.124},
        "from_context": -0.541,
        "from_parent": -0.629,
        "from_state": -0.214,
        "output": 0.571,
        "output_bias": 0,
        "piece_embedding": 0.293,
        "projection": -0.706,
        "token_embedding": 0.729,
        "token_output": -0.317,
        "word_embedding": -0.225,
    }
