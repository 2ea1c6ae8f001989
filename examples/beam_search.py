"""Beam search over your own step function, under `jit` and `vmap`.

python examples/beam_search.py
"""

import jax
import jax.numpy as jnp

from oov_jax.search import Hypotheses, beam_search

END = 0
COINS = jnp.array([0, 1, 3, 4])


def step(owed: jax.Array, coin: jax.Array) -> tuple[jax.Array, jax.Array]:
    """A model of paying, which likes large coins. Its state is what is still owed."""
    owed -= COINS[coin]
    fits = jnp.where(owed == 0, COINS == 0, (COINS > 0) & (owed >= COINS))
    return owed, jnp.where(fits, jax.nn.log_softmax(COINS / 4), -jnp.inf)


@jax.jit
@jax.vmap
def pay(amount: jax.Array) -> Hypotheses:
    return beam_search(step, amount, end=END, max_length=8, beam_size=4)


# Greedy search would pay 6 as 4 + 1 + 1.
amounts = jnp.array([2, 6, 8])
for amount, tokens in zip(amounts, pay(amounts).tokens, strict=True):
    best = tokens[0]
    print(amount, "=", " + ".join(map(str, COINS[best[best != END]])))
