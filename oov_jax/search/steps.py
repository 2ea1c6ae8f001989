"""What every search shares: what it needs of a model, and choosing among pieces."""

from collections.abc import Callable, Hashable
from typing import Any, NamedTuple, Protocol

import jax
import jax.numpy as jnp
from jaxtyping import Array, Float, Int

from oov_jax.automaton import FINISHED, Automaton

Step = Callable[[Any, Any, Array], tuple[Any, Array, Array]]
"""(context, state, last piece) to (state, log-probabilities of the next piece, attention)."""


class Decodable(Hashable, Protocol):
    """Pure functions of one query. Weights, context and state are any pytrees."""

    @property
    def precision(self) -> str: ...

    def with_vectors(self, weights: Any, vectors: Array, /) -> Any: ...

    def encode(self, weights: Any, words: Array, length: Array, steps: Array, /) -> tuple: ...

    def step(self, weights: Any, context: Any, state: Any, piece: Array, /) -> tuple: ...


class Found(NamedTuple):
    """A query's best parses, best first. A score of minus infinity means there are no more."""

    pieces: Int[Any, "*queries n_best length"]
    scores: Float[Any, "*queries n_best"]
    attention: Float[Any, "*queries n_best length source"] | None
    steps: Int[Any, "*queries"]
    """How often the model's step ran for this query, counting each hypothesis."""


def constrain(
    automaton: Automaton,
    rule: Int[Array, ""],
    position: Int[Array, ""],
    log_probs: Float[Array, " pieces"],
) -> Float[Array, " pieces"]:
    """Forbid what can't end well-formed in the steps that are left. Padding is free."""
    allowed = automaton.cost[rule] <= automaton.max_steps - position
    padding = jnp.where(jnp.arange(len(log_probs)) == 0, 0, -jnp.inf)
    return jnp.where(rule == FINISHED, padding, jnp.where(allowed, log_probs, -jnp.inf))


def take_best(
    scores: Float[Array, " count"],
) -> tuple[Float[Array, " count"], tuple[Float[Array, ""], Int[Array, ""]]]:
    """Strike the first maximum from the scores, and return the rest, its value and its index.

    Two plain reductions over floats vectorise on a CPU, where `argmax` and `top_k` do not.
    """
    places = jnp.arange(len(scores), dtype=jnp.float32)
    best = scores.max()
    place = jnp.where(scores == best, places, len(scores) - 1).min()
    return jnp.where(places == place, -jnp.inf, scores), (best, place.astype(jnp.int32))


def top_k(scores: Float[Array, " count"], k: int) -> tuple[Float[Array, " k"], Int[Array, " k"]]:
    return jax.lax.scan(lambda rest, _: take_best(rest), scores, length=k, unroll=k <= 8)[1]


def write(history: Array, position: Int[Array, ""], entry: Array) -> Array:
    """Set one entry of `history` with a select, which under `vmap` needs no scatter."""
    here = jax.lax.broadcasted_iota(jnp.int32, history.shape, 0) == position
    return jnp.where(here, entry[None], history)
