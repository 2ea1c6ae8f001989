from itertools import pairwise, product

import numpy as np
import pytest
from scipy.special import logsumexp

from oov_jax.models import tagging
from oov_jax.models.decoder import EXCLUDED

LABELS = 2
TAGS = 1 + 2 * LABELS


def valid_taggings(length):
    for tags in product(range(TAGS), repeat=length):
        if all(b <= LABELS or a in (b, b - LABELS) for a, b in pairwise((0, *tags))):
            yield tags


@pytest.mark.parametrize("spread", [2, 15])
@pytest.mark.parametrize("seed", range(4))
def test_two_texts_in_a_row_against_all_their_taggings(seed, spread):
    logits = spread * np.random.default_rng(seed).normal(size=(11, TAGS)).astype(np.float32)
    logits[[0, 6], 1:] = EXCLUDED  # each text's [CLS]
    is_word = np.array([1, 1, 0, 1, 1, 0, 1, 1, 1, 1, 0], bool)
    best = np.asarray(tagging.viterbi(logits, is_word))
    terms = np.asarray(tagging.log_likelihoods(logits[None], is_word[None], best[None]))[0]
    assert not best[~is_word].any()
    for text, words in ((slice(0, 6), [1, 3, 4]), (slice(6, 11), [7, 8, 9])):
        scores = {tags: logits[words, tags].sum() for tags in valid_taggings(len(words))}
        assert tuple(best[words]) == max(scores, key=scores.get)
        expected = max(scores.values()) - logsumexp([*scores.values()])
        assert terms[text].sum() == pytest.approx(expected, abs=1e-4)
