"""Negative log-likelihood (Ray et al., eq. 1), and argument transfer's extra term."""

import jax
import jax.numpy as jnp
import optax
from jaxtyping import Array, Float

from oov_jax.models.decoder import Prediction
from oov_jax.models.seq2seq import PADDING, Batch, Lookups


def summed_loss(prediction: Prediction, batch: Batch, lookups: Lookups) -> Float[Array, ""]:
    logits, belief = prediction.logits, prediction.argument_belief
    loss = optax.softmax_cross_entropy(logits, jax.nn.one_hot(batch.pieces, logits.shape[-1]))
    if belief is not None:
        # |f_t - f*_t|^2, whose two components are equal because both vectors sum to one.
        loss += 2 * (belief - lookups.is_argument[batch.pieces].astype(belief.dtype)) ** 2
    return jnp.where(batch.piece_slots == PADDING, 0, loss).sum()
