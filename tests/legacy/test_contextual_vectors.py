import tracemalloc

import numpy as np

from oov_jax.legacy.contextual_vectors import ContextReader, as_known
from oov_jax.paper.vectors.source import Vectors
from oov_jax.text.limits import MAX_CHARACTERS
from tests.support.bert import SIZE, write_bert


def test_one_long_word_does_not_multiply_a_batch_s_memory(paper_trained, tmp_path):
    vectors = Vectors(str(write_bert(tmp_path)))
    known = as_known(np.zeros((len(paper_trained.vocabulary.words), SIZE), np.float32))
    reader = ContextReader(vectors, paper_trained.lexicon, paper_trained.vocabulary, known)
    words = ["z" * MAX_CHARACTERS, *["xyz", "abc"] * 1000]
    np.testing.assert_allclose(reader.meanings(words[:3]), vectors(words[:3]), atol=1e-5)
    tracemalloc.start()
    try:
        reader.alone(words)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < len(words) * MAX_CHARACTERS / 4
