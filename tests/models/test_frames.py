import jax
import numpy as np
from scipy.special import softmax

from oov_jax.models.frames import strongest
from oov_jax.models.query_encoder import Rows


def test_the_strongest_word_decides_and_every_word_of_the_query_learns():
    segments = np.array([[0] * 3 + [1] * 5 + [-1] * 4])
    rows = Rows(None, None, segments, None, None)
    logits = np.random.default_rng(0).normal(size=(1, 12, 1)).astype(np.float32)
    own = logits[0, 3:8, 0]
    value, slopes = jax.value_and_grad(lambda each: strongest(rows, each)[0, 1, 0])(logits)
    assert value == own.max()
    np.testing.assert_allclose(slopes[0, :, 0], np.pad(softmax(own), (3, 4)), atol=1e-6)
