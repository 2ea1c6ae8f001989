import random

import numpy as np
import pytest

from oov_jax.errors import OovJaxError
from oov_jax.osm.derivation import derive
from oov_jax.osm.links import SentencePair
from oov_jax.osm.operation_model import ALIGNER_FILE, ARPA_FILE, OperationModel
from tests.support.parallel import corpus

HELD_OUT = [*corpus(100, seed=1)[0], SentencePair(["new", "<s>"], ["</s>", "new"])]


@pytest.fixture(scope="module")
def model():
    return OperationModel.train(corpus(300)[0], order=5)


def log_probs(model, pairs=HELD_OUT):
    return np.array([score.log_prob for score in model.score(pairs)])


def test_it_prefers_the_true_order(model):
    rng = random.Random(0)
    shuffled = [
        pair._replace(target=rng.sample(pair.target, len(pair.target))) for pair in HELD_OUT
    ]
    assert np.mean(log_probs(model) > log_probs(model, shuffled)) >= 0.9


def test_a_saved_model_scores_the_same(model, tmp_path):
    model.save(tmp_path)
    assert {path.name for path in tmp_path.iterdir()} == {ARPA_FILE, ALIGNER_FILE}
    np.testing.assert_allclose(
        log_probs(OperationModel.load(tmp_path)), log_probs(model), atol=1e-4
    )


def test_kenlm_gives_the_same_scores(model, tmp_path):
    kenlm = pytest.importorskip("kenlm")
    model.save(tmp_path)
    peer = kenlm.Model(str(tmp_path / ARPA_FILE))
    derivations = map(derive, HELD_OUT, model.aligner.align(HELD_OUT))
    expected = [peer.score(" ".join(model.tokens(each.operations))) for each in derivations]
    assert peer.order == 5
    np.testing.assert_allclose(log_probs(model), expected, atol=1e-4)


def test_words_copied_once_stand_for_new_ones():
    pairs = [SentencePair([word], [word]) for word in ("Oslo", "Lima", ".", ".")]
    model = OperationModel.train(pairs, [[(0, 0)]] * 4)
    assert model.ngrams.tokens[3:] == ["GenerateIdentical", "GenerateIdentical|.|."]
    new, once = log_probs(model, [SentencePair(["Cairo"], ["Cairo"]), pairs[0]])
    assert new == once


@pytest.mark.parametrize("name", [ARPA_FILE, ALIGNER_FILE])
@pytest.mark.parametrize("kept", [0, 500])
def test_a_damaged_file_is_named(model, tmp_path, name, kept):
    model.save(tmp_path)
    (tmp_path / name).write_bytes((tmp_path / name).read_bytes()[:kept])
    with pytest.raises(OovJaxError, match=f"cannot read .*{name}"):
        OperationModel.load(tmp_path)
