"""Negative log-likelihood (Ray et al., eq. 1), and argument transfer's extra term."""

import jax
import jax.numpy as jnp
from jaxtyping import Array, Float

from oov_jax.data.packing import PADDING, Batch
from oov_jax.models.lookups import Lookups
from oov_jax.models.seq2seq import Prediction


def summed_loss(prediction: Prediction, batch: Batch, lookups: Lookups) -> Float[Array, ""]:
    logits, belief = prediction
    gold = jax.nn.one_hot(batch.pieces, logits.shape[-1])
    loss = -(gold * jax.nn.log_softmax(logits)).sum(-1)
    if belief is not None:
        # |f_t - f*_t|^2, whose two components are equal because both vectors sum to one.
        loss += 2 * (belief - lookups.is_argument[batch.pieces].astype(belief.dtype)) ** 2
    return jnp.where(batch.piece_slots == PADDING, 0, loss).sum()
