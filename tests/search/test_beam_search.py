"""The public search, against every sequence."""

from functools import partial
from itertools import product

import jax
import jax.numpy as jnp
import numpy as np
import pytest

from oov_jax import OovJaxError
from oov_jax.search import beam_search

VOCAB, STATES, LENGTH, START = 3, 31, 4, 1
LOGITS = np.random.default_rng(0).normal(size=(STATES, VOCAB)).astype(np.float32)
LOG_PROBS = LOGITS - np.logaddexp.reduce(LOGITS, 1, keepdims=True)


def step(state, token):
    state = (state * 7 + token) % STATES
    return state, jnp.asarray(LOG_PROBS)[state]


def score(state, tokens):
    total = 0.0
    for previous, token in zip((START, *tokens), tokens, strict=False):
        state = (state * 7 + previous) % STATES
        total += LOG_PROBS[state, token]
    return total


@pytest.mark.parametrize("end", [0, 2])
def test_a_wide_beam_finds_every_sequence_in_order(end):
    others = [token for token in range(VOCAB) if token != end]
    every = [(*body, end) for size in range(LENGTH) for body in product(others, repeat=size)]
    options = {"start": START, "end": end, "max_length": LENGTH, "beam_size": len(every) + 2}
    found = jax.jit(jax.vmap(partial(beam_search, step, **options)))(np.arange(10))
    for state, (tokens, scores) in enumerate(zip(*map(np.asarray, found), strict=True)):
        best = sorted(every, key=partial(score, state), reverse=True)
        padded = [[*each, *[end] * LENGTH][:LENGTH] for each in [*best, (), ()]]
        assert tokens.tolist() == padded
        expected = [score(state, each) for each in best] + [-np.inf] * 2
        np.testing.assert_allclose(scores, expected, atol=1e-5)


@pytest.mark.parametrize(
    ("state", "changes", "message"),
    [
        (0, {"end": VOCAB}, "from 0 to 2"),
        (0, {"beam_size": 0}, "at least 1"),
        (np.arange(2), {}, "for one sequence"),
    ],
)
def test_mistakes_are_named(state, changes, message):
    with pytest.raises(OovJaxError, match=message):
        beam_search(step, state, **{"end": 0, "max_length": LENGTH} | changes)
