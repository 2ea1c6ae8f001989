"""The loss, the optimizers and the compiled step, written for one model and mapped over many."""

from functools import partial
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax
from jaxtyping import Array, Float, Int, UInt32

from oov_jax.config import Config
from oov_jax.fitting.descent import TrainState, descend
from oov_jax.models.decoder import Prediction
from oov_jax.models.packing import PADDING
from oov_jax.models.seq2seq import Batch, Lookups, Seq2Seq

_CLIP = 5.0
_WARM_UP = 0.04
_FIRST_DECAYED_EPOCH = 5


class StepInputs(NamedTuple):
    batch: Batch
    learning_rate: Float[Any, "*steps"]
    dropout_seed: UInt32[Any, "*steps"]


def training_precision(config: Config) -> str:
    """Take `auto` for float32, since these models use bfloat16 only to decode."""
    return "float32" if config.network.precision == "auto" else config.network.precision


def batch_loss(
    config: Config, params: Any, lookups: Lookups, inputs: StepInputs
) -> Float[Array, ""]:
    batch = inputs.batch
    output: Any = Seq2Seq(config, lookups).apply({"params": params}, batch, inputs.dropout_seed)
    return summed_loss(output, batch, lookups)


def summed_loss(prediction: Prediction, batch: Batch, lookups: Lookups) -> Float[Array, ""]:
    """Sum the negative log-likelihood (Ray et al., eq. 1) and argument transfer's term."""
    logits, belief = prediction.logits, prediction.argument_belief
    loss = optax.softmax_cross_entropy(logits, jax.nn.one_hot(batch.pieces, logits.shape[-1]))
    if belief is not None:
        # |f_t - f*_t|^2, whose two components are equal because both vectors sum to one.
        loss += 2 * (belief - lookups.is_argument[batch.pieces].astype(belief.dtype)) ** 2
    return jnp.where(batch.piece_segments == PADDING, 0, loss).sum()


def optimizer(config: Config, rate: Any) -> optax.GradientTransformation:
    """Make the paper's RMSProp, or AdamW."""
    if config.paper.optimizer == "rmsprop":
        parts = [optax.clip(_CLIP), optax.scale_by_rms(0.95, eps_in_sqrt=False)]
    else:
        decay = optax.add_decayed_weights(config.training.weight_decay)
        parts = [optax.clip_by_global_norm(_CLIP), optax.scale_by_adam(b2=0.98), decay]
    return optax.chain(*parts, optax.scale(-rate))


def learning_rates(config: Config, epoch: int, steps: int) -> Float[np.ndarray, " steps"]:
    """Give each step of an epoch, which counts from 0, its rate. Adam's follows a cosine."""
    if config.paper.optimizer == "rmsprop":
        decays = max(0, epoch + 1 - _FIRST_DECAYED_EPOCH)
        share = np.full(steps, config.paper.learning_rate_decay**decays)
    else:
        progress = (epoch + np.arange(1, steps + 1) / steps) / config.training.epochs
        final = config.paper.final_rate_share
        cosine = final + (1 - final) * (1 + np.cos(np.pi * progress)) / 2
        share = np.minimum(progress / _WARM_UP, cosine)
    return (config.training.learning_rate * share).astype(np.float32)


def initial_state(config: Config, lookups: Lookups, seed: UInt32[Array, ""]) -> TrainState:
    params = Seq2Seq(config, lookups).init(jax.random.key(seed), method="precompute")["params"]
    return TrainState(params, optimizer(config, 0.0).init(params))


def update(
    config: Config, state: TrainState, lookups: Lookups, inputs: StepInputs
) -> tuple[TrainState, Float[Array, ""]]:
    """Take one step, and return the batch's summed loss. An empty batch changes nothing."""
    batch_size = config.training.batch_size
    new, loss = descend(
        lambda params: batch_loss(config, params, lookups, inputs) / batch_size,
        optimizer(config, inputs.learning_rate),
        state,
        training_precision(config),
    )
    has_examples = (inputs.batch.piece_segments != PADDING).any()
    return jax.tree.map(partial(jnp.where, has_examples), new, state), loss * batch_size


@partial(jax.jit, static_argnums=0)
def initial_states(
    config: Config, lookups: Lookups, seeds: UInt32[Array, " members"]
) -> TrainState:
    return _over_members(partial(initial_state, config), lookups, seeds)


@partial(jax.jit, static_argnums=0, donate_argnums=1)
def update_all(
    config: Config, states: TrainState, lookups: Lookups, inputs: StepInputs, steps: Int[Array, ""]
) -> tuple[TrainState, Float[Array, " members"]]:
    """Take the first `steps` of `inputs`, whose leading axes are members and steps."""

    def take_step(step: Array, carry: tuple[TrainState, Array]) -> tuple[TrainState, Array]:
        own = jax.tree.map(lambda part: part[:, step], inputs)
        states, loss = _over_members(partial(update, config), carry[0], lookups, own)
        return states, carry[1] + loss

    return jax.lax.fori_loop(0, steps, take_step, (states, jnp.zeros(len(inputs.learning_rate))))


def _over_members(function: Any, *arguments: Any) -> Any:
    """Map over the leading axis. One member alone skips `vmap`, as unbatched loops are faster."""
    if len(jax.tree.leaves(arguments)[0]) > 1:
        return jax.vmap(function)(*arguments)
    result = function(*jax.tree.map(lambda part: part[0], arguments))
    return jax.tree.map(lambda part: part[None], result)
