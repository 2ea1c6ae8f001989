"""One step of gradient descent, for any weights and any optax optimizer."""

from collections.abc import Callable
from typing import Any, NamedTuple

import jax
import optax
from jaxtyping import Array, Float


class TrainState(NamedTuple):
    params: Any
    optimizer: optax.OptState


def descend(
    loss_of: Callable[[Any], Float[Array, ""]],
    optimizer: optax.GradientTransformation,
    state: TrainState,
    precision: str | None = None,
) -> tuple[TrainState, Float[Array, ""]]:
    """Take one step, and return the loss from before it.

    Callers make `optimizer` inside `jit`, from the step's learning rate. That way the rate is no
    part of the stored state, and each member of a population can have its own.
    """
    with jax.default_matmul_precision(precision):  # it must cover hand-written gradients too
        loss, gradients = jax.value_and_grad(loss_of)(state.params)
    with jax.named_scope("optimizer"):
        updates, moments = optimizer.update(gradients, state.optimizer, state.params)
        return TrainState(optax.apply_updates(state.params, updates), moments), loss
