"""Fitting the vectors of new words to their examples, while the network stays as it is.

A network that may change learns a few examples by heart, from the words around the new one. A
frozen one leaves the new word to explain them, and so the word carries over to other sentences.
"""

from functools import partial
from operator import itemgetter
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import optax
from jaxtyping import Array, Float

from oov_jax.config import Config
from oov_jax.models.seq2seq import Lookups, Seq2Seq
from oov_jax.paper.training.loss import summed_loss
from oov_jax.paper.training.step import StepInputs

_DIRECTION = optax.scale_by_adam()


def fit_vectors(
    config: Config, params: Any, lookups: Lookups, known: int, steps: StepInputs
) -> Float[np.ndarray, "words size"]:
    """The vectors of `lookups`, of which those from number `known` on have been turned."""
    assert lookups.vectors is not None
    old, new = np.split(lookups.vectors, [known])
    params, lookups, new = jax.device_put((params, lookups, new))
    state = new, _DIRECTION.init(new)
    for step in range(len(steps.learning_rate)):
        inputs = jax.device_put(jax.tree.map(itemgetter(step), steps))
        state = _turn(config, params, lookups, inputs, *state)
    return np.concatenate([old, jax.device_get(state[0])])


@partial(jax.jit, static_argnums=0)
def _turn(
    config: Config,
    params: Any,
    lookups: Lookups,
    inputs: StepInputs,
    new: Float[Array, "new size"],
    moments: optax.OptState,
) -> tuple[Float[Array, "new size"], optax.OptState]:
    def loss(new: Array) -> Array:
        own = lookups._replace(vectors=jnp.asarray(lookups.vectors).at[-len(new) :].set(new))
        model = Seq2Seq(config, own)
        prediction: Any = model.apply({"params": params}, inputs.batch, inputs.dropout_seed)
        return summed_loss(prediction, inputs.batch, own)

    with jax.default_matmul_precision(config.lstm_training_precision):
        direction, moments = _DIRECTION.update(jax.grad(loss)(new), moments)
    moved = new - inputs.learning_rate * jnp.asarray(direction)
    # Each keeps its length, so an argument token stays without a vector.
    length = partial(optax.safe_norm, axis=1, keepdims=True)
    return moved * length(new, 0.0) / length(moved, 1e-9), moments
