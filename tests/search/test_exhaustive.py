"""The search on a model that is no LSTM, against every form that the grammar allows."""

from dataclasses import dataclass
from itertools import product

import jax
import jax.numpy as jnp
import numpy as np
import pytest

from oov_jax.automaton import FINISHED, INITIAL
from oov_jax.forms.vocabulary import Vocabulary
from oov_jax.search.searcher import Queries, Searcher
from oov_jax.search.steps import top_k

VOCABULARY = Vocabulary.learn(
    [], ["( f a )", "( g a b )", "b"], lambda _: False, merges=0, min_count=1
)
AUTOMATON = VOCABULARY.grammar.automaton(VOCABULARY.pieces, max_steps=6)
PIECES, STATES = len(VOCABULARY.pieces), 101
LOGITS = np.random.default_rng(0).normal(size=(STATES, PIECES)).astype(np.float32) * 2
LOGITS[:, VOCABULARY.piece_ids["(",]] += 4  # or the shortest forms would always win
QUERIES = Queries.of([[word] for word in range(40)])


@dataclass(frozen=True)
class HashedHistory:
    precision: str = "float32"

    def encode(self, weights, words, length, steps):
        return (), words[0]

    def step(self, weights, context, state, piece):
        state = (state * 7 + piece) % STATES
        return state, jax.nn.log_softmax(weights[state]), jnp.zeros(0)


def every_form():
    for length in range(1, AUTOMATON.max_steps + 1):
        for pieces in product(range(1, PIECES), repeat=length):
            rule = INITIAL
            for piece in pieces:
                rule = AUTOMATON.next_state[rule, piece]
            if rule == FINISHED:
                yield pieces


def score(state, pieces):
    total = 0.0
    for previous, piece in zip((0, *pieces), pieces, strict=False):
        state = (state * 7 + previous) % STATES
        total += LOGITS[state, piece] - np.logaddexp.reduce(LOGITS[state])
    return total


def search(beam_size, n_best):
    return Searcher(HashedHistory(), LOGITS, AUTOMATON, beam_size).search(QUERIES, n_best)


@pytest.mark.parametrize("n_best", [1, 4])
def test_a_wide_beam_equals_exhaustive_search(n_best):
    forms = list(every_form())
    found = search(len(forms), n_best)
    for word, (pieces, scores) in enumerate(zip(found.pieces, found.scores, strict=True)):
        best = sorted(forms, key=lambda form: -score(word, form))[:n_best]
        assert [tuple(row[row > 0]) for row in pieces] == best
        np.testing.assert_allclose(scores, [score(word, form) for form in best], atol=1e-4)


def test_greedy_alone_would_miss_some():
    assert (search(1, 1).scores < search(5, 1).scores - 0.01).any()


def test_top_k_breaks_ties_as_lax_does():
    scores = jnp.array([1.0, 3.0, -jnp.inf, 3.0, 2.0, 1.0])
    np.testing.assert_array_equal(top_k(scores, 5), jax.lax.top_k(scores, 5))
