import math
from collections import Counter

import numpy as np
import pytest

from benchmarks.aligned_rows import error_rate
from oov_jax.osm import aligner
from oov_jax.osm.aligner import Aligner
from oov_jax.osm.links import SentencePair
from tests.support.parallel import corpus

PAIRS = corpus(300)[0]


@pytest.fixture(scope="module")
def learned():
    return Aligner.train(PAIRS)


def test_it_finds_the_true_links_of_new_pairs(learned):
    pairs, links = corpus(100, seed=1)
    assert error_rate(learned.align(pairs), links) < 0.03


def test_links_do_not_depend_on_the_batch(learned):
    pairs = [*corpus(20, seed=1)[0], SentencePair([], ["n1'"]), SentencePair(["new"], ["words"])]
    assert learned.align(pairs) == [learned.align([pair])[0] for pair in pairs]


def test_a_new_word_links_to_its_copy(learned):
    pair = SentencePair(["Oslo", "n1", "Lima"], ["Lima", "n1'", "Oslo"])
    assert learned.align([pair]) == [[(0, 2), (1, 1), (2, 0)]]


def test_a_round_of_training_matches_plain_loops(monkeypatch):
    monkeypatch.setattr(aligner, "_ROUNDS", 1)
    monkeypatch.setattr(aligner, "_BLOCK_CELLS", 100)
    counts, of_source = Counter(), Counter()
    for source, target in PAIRS[:40]:
        rows, columns = (
            [(n + 0.5) / len(side) for n in range(len(side))] for side in (source, target)
        )
        near = np.array([[math.exp(-aligner._TENSION * abs(r - c)) for c in columns] for r in rows])
        for (i, j), value in np.ndenumerate(near):
            agreed = value / near[i].sum() * value / near[:, j].sum()
            counts[source[i], target[j]] += agreed
            of_source[source[i]] += agreed
    learned = Aligner.train(PAIRS[:40])
    keys, (_, of_target_given_source), _ = learned.tables
    found = {
        (learned.words[key >> 32], learned.words[key % 2**32]): value
        for key, value in zip(keys.tolist(), of_target_given_source, strict=True)
    }
    assert found == pytest.approx({key: n / of_source[key[0]] for key, n in counts.items()})
