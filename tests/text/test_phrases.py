"""The walk through an index, against trying every stretch of words; and the trie against it."""

import pickle

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from oov_jax.text.arguments import replace_arguments
from oov_jax.text.phrases.index import Index, Trie
from tests.text.test_arguments import LEXICON

WORDS = ["a", "ab", "b", "c"]
PHRASES = st.lists(st.sampled_from(WORDS), min_size=1, max_size=4)
INDEXES = st.lists(PHRASES.map(" ".join), max_size=12).map(Index)


@given(INDEXES, PHRASES)
def test_the_walk_finds_every_key_longest_first(index, words):
    for start in range(len(words)):
        stretches = [(end, " ".join(words[start:end])) for end in range(len(words), start, -1)]
        expected = [(end, key, False) for end, key in stretches if key in index.keys]
        assert index.walk(words, start) == expected


@given(INDEXES, PHRASES)
def test_the_trie_goes_as_far_as_the_walk(index, words):
    ids = {word: id_ for id_, word in enumerate([*WORDS, "end"])}
    trie = Trie(index, ids)
    nodes = trie.walk(np.array([ids[word] for word in [*words, "end"]]), np.arange(len(words)))
    for start, node in enumerate(nodes):
        assert index.walk(trie.nodes[node], 0) == index.walk(words[start:], 0)


def test_a_lexicon_can_be_sent_to_another_process():
    text = "pay 40 dollars to salt lake city"
    copy = pickle.loads(pickle.dumps(LEXICON))
    assert replace_arguments(text, copy) == replace_arguments(text, LEXICON)
