"""From one decoder state to the next piece: attention, and argument transfer (Ray et al., 4.2)."""

from typing import NamedTuple

import jax
import jax.numpy as jnp
from jaxtyping import Array, Bool, Float

from oov_jax.models.linear import linear

EXCLUDED = -1e9
"""A logit that gets no probability, yet keeps a fully masked softmax finite."""


class Readout(NamedTuple):
    """The paper's W_a, W_d, W_o and P. A model without argument transfer has no P."""

    from_context: Float[Array, "hidden hidden"]
    from_state: Float[Array, "hidden hidden"]
    output: Float[Array, "hidden pieces"]
    output_bias: Float[Array, " pieces"]
    classifier: Float[Array, "hidden 2"] | None


def attend(
    hidden: Float[Array, " hidden"],
    memory: Float[Array, "source hidden"],
    visible: Bool[Array, " source"],
) -> tuple[Float[Array, " hidden"], Float[Array, " source"]]:
    """Dot-product attention: the context a_t, and its weights."""
    weights = jax.nn.softmax(jnp.where(visible, memory @ hidden, EXCLUDED))
    return weights @ memory, weights


def combine(
    readout: Readout, context: Float[Array, "*batch hidden"], hidden: Float[Array, "*batch hidden"]
) -> Float[Array, "*batch hidden"]:
    """a'_t = tanh(W_a a_t + W_d h'_t) (section 3)."""
    return jnp.tanh(linear(context, readout.from_context) + linear(hidden, readout.from_state))


def argument_belief(
    classifier: Float[Array, "hidden 2"], hidden: Float[Array, "*batch hidden"]
) -> Float[Array, "*batch"]:
    """f_t(1) of f_t = softmax(P h'_t) (eq. 2): a softmax of two is the sigmoid of their gap."""
    return jax.nn.sigmoid(hidden @ (classifier[:, 0] - classifier[:, 1]))


def piece_logits(
    readout: Readout,
    combined: Float[Array, "*batch hidden"],
    hidden: Float[Array, "*batch hidden"],
    present: Bool[Array, "*batch pieces"],
    gamma: float,
) -> tuple[Float[Array, "*batch pieces"], Float[Array, "*batch"] | None]:
    """W_o a'_t + gamma f_t(1) v_c (eq. 3), and f_t(1). `present` is v_c."""
    logits = linear(combined, readout.output) + jnp.broadcast_to(readout.output_bias, present.shape)
    if readout.classifier is None:
        return logits, None
    belief = argument_belief(readout.classifier, hidden)
    return logits + gamma * belief[..., None] * present.astype(logits.dtype), belief
