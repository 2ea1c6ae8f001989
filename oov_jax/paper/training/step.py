"""The compiled training step, written for one model and mapped over a population."""

from functools import partial
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import optax
from jaxtyping import Array, Float, Int, UInt32

from oov_jax.config import Config
from oov_jax.devices import over_members
from oov_jax.models.seq2seq import PADDING, Batch, Lookups, Seq2Seq
from oov_jax.paper.training.loss import summed_loss
from oov_jax.paper.training.optimizer import descent_direction


class TrainState(NamedTuple):
    params: Any
    optimizer: optax.OptState


class StepInputs(NamedTuple):
    batch: Batch
    learning_rate: Float[Any, "*steps"]
    dropout_seed: UInt32[Any, "*steps"]


def initial_state(config: Config, lookups: Lookups, seed: UInt32[Array, ""]) -> TrainState:
    params = Seq2Seq(config, lookups).init(jax.random.key(seed), method="precompute")["params"]
    return TrainState(params, descent_direction(config).init(params))


def update(
    config: Config, state: TrainState, lookups: Lookups, inputs: StepInputs
) -> tuple[TrainState, Float[Array, ""]]:
    """One step, and the batch's summed loss. An empty batch changes nothing."""
    batch, model = inputs.batch, Seq2Seq(config, lookups)

    def mean_loss(params: Any) -> Array:
        prediction: Any = model.apply({"params": params}, batch, inputs.dropout_seed)
        return summed_loss(prediction, batch, lookups) / config.batch_size

    with jax.default_matmul_precision(config.lstm_training_precision):
        loss, gradients = jax.value_and_grad(mean_loss)(state.params)
    with jax.named_scope("optimizer"):
        steps, optimizer = descent_direction(config).update(
            gradients, state.optimizer, state.params
        )
        params = jax.tree.map(
            lambda old, step: old - inputs.learning_rate * step, state.params, steps
        )
        has_examples = (batch.piece_slots != PADDING).any()
        state = jax.tree.map(partial(jnp.where, has_examples), TrainState(params, optimizer), state)
    return state, loss * config.batch_size


@partial(jax.jit, static_argnums=0)
def initial_states(
    config: Config, lookups: Lookups, seeds: UInt32[Array, " members"]
) -> TrainState:
    return over_members(partial(initial_state, config))(lookups, seeds)


@partial(jax.jit, static_argnums=0, donate_argnums=1)
def update_all(
    config: Config, states: TrainState, lookups: Lookups, inputs: StepInputs, steps: Int[Array, ""]
) -> tuple[TrainState, Float[Array, " members"]]:
    """The first `steps` of `inputs`, whose leading axes are members and steps; and their loss."""

    def take_step(step: Array, carry: tuple[TrainState, Array]) -> tuple[TrainState, Array]:
        own = jax.tree.map(lambda part: part[:, step], inputs)
        states, loss = over_members(partial(update, config))(carry[0], lookups, own)
        return states, carry[1] + loss

    return jax.lax.fori_loop(0, steps, take_step, (states, jnp.zeros(len(inputs.learning_rate))))
