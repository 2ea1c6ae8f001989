import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from oov_jax.paper.training.batches import EncodedExample, Layout, pack_epoch

IDS = st.lists(st.integers(0, 50), min_size=1, max_size=20)


@given(st.lists(st.builds(EncodedExample, IDS, IDS), min_size=1, max_size=60), st.integers(1, 40))
def test_an_epoch_holds_every_example_once(examples, batch_size):
    layout = Layout.fitting(examples, batch_size)
    epoch = pack_epoch(examples, layout, np.random.default_rng(0))
    rows = zip(*(part.reshape(-1, part.shape[-1]) for part in epoch), strict=True)
    unpacked = [
        (words[word_segments == segment][::-1].tolist(), pieces[piece_segments == segment].tolist())
        for words, word_segments, pieces, piece_segments in rows
        for segment in range(word_segments.max() + 1)
    ]
    assert sorted(unpacked) == sorted(examples)
    assert epoch.words.shape[1:] == (layout.rows, layout.source)
