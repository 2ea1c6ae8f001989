"""From one decoder state to the next piece: attention, and argument transfer (Ray et al., 4.2)."""

from typing import NamedTuple

import jax
import jax.numpy as jnp
from jaxtyping import Array, Bool, Float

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
    readout: Readout, context: Float[Array, " hidden"], hidden: Float[Array, " hidden"]
) -> Float[Array, " hidden"]:
    """a'_t = tanh(W_a a_t + W_d h'_t) (section 3)."""
    return jnp.tanh(context @ readout.from_context + hidden @ readout.from_state)


def argument_belief(
    classifier: Float[Array, "hidden 2"], hidden: Float[Array, " hidden"]
) -> Float[Array, ""]:
    """f_t(1) of f_t = softmax(P h'_t) (eq. 2): a softmax of two is the sigmoid of their gap."""
    return jax.nn.sigmoid(hidden @ (classifier[:, 0] - classifier[:, 1]))


def piece_logits(
    readout: Readout,
    combined: Float[Array, " hidden"],
    hidden: Float[Array, " hidden"],
    present: Bool[Array, " pieces"],
    gamma: float,
) -> tuple[Float[Array, " pieces"], Float[Array, ""] | None]:
    """W_o a'_t + gamma f_t(1) v_c (eq. 3), and f_t(1). `present` is v_c."""
    logits = combined @ readout.output + readout.output_bias
    if readout.classifier is None:
        return logits, None
    belief = argument_belief(readout.classifier, hidden)
    return logits + jnp.where(present, gamma * belief, 0), belief
