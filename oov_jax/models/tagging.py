"""A conditional random field whose only transition rule is BIO's, over packed rows.

Tag 0 is outside, tag `1 + k` begins label `k`, and tag `1 + labels + k` continues it. Since any
tag may come before a beginning, a step costs time in the number of tags and not in its square.
"""

import jax
import jax.numpy as jnp
from jaxtyping import Array, Bool, Float, Int

from oov_jax.models.decoder import EXCLUDED

_MOST_LEAD = 60
"""A continuing tag's lead is cut off here, before float32 would overflow."""


def _continued(scores: Array) -> tuple[Array, Array]:
    labels = scores.shape[-1] // 2
    return scores[..., 1 : 1 + labels], scores[..., 1 + labels :]


def _outside(logits: Array) -> Array:
    """Make scores that allow only the outside tag."""
    tags = jax.lax.broadcasted_iota(jnp.int32, logits.shape, logits.ndim - 1)
    return jnp.where(tags == 0, jnp.float32(0), EXCLUDED)


def log_partitions(
    logits: Float[Array, "length tags"], is_word: Bool[Array, " length"]
) -> Float[Array, " length"]:
    """Compute what each word adds to the log of the sum over all valid taggings.

    Positions that are no word are passed over. A text's first position must be a word that can
    only be outside, which parts it from the text before.
    """

    # In probabilities, a step is three operations. A tag that may come anywhere sets the scale.
    scales = jax.lax.stop_gradient(logits[:, : 1 + logits.shape[1] // 2].max(1))
    weights = jnp.exp(jnp.minimum(logits - scales[:, None], _MOST_LEAD))

    def step(forward: Array, inputs: tuple[Array, Array]) -> tuple[Array, Array]:
        own, is_word = inputs
        inside = jnp.add(*_continued(forward))
        scores = own * jnp.pad(inside, (1 + len(inside), 0), constant_values=1)
        return jnp.where(is_word, scores / scores.sum(), forward), scores.sum()

    totals = jax.lax.scan(step, jnp.exp(_outside(logits[0])), (weights, is_word))[1]
    return jnp.where(is_word, jnp.log(totals) + scales, 0)


def viterbi(
    logits: Float[Array, "length tags"], is_word: Bool[Array, " length"]
) -> Int[Array, " length"]:
    """Find the likeliest valid tags, on the terms of `log_partitions`, with 0 between words."""
    labels = logits.shape[-1] // 2

    def step(best: Array, inputs: tuple[Array, Array]) -> tuple[Array, Array]:
        own, is_word = inputs
        scores = own + jnp.pad(jnp.maximum(*_continued(best)), (1 + labels, 0))
        return jnp.where(is_word, scores - scores.max(), best), best

    def back(tag: Array, inputs: tuple[Array, Array]) -> tuple[Array, Array]:
        before, is_word = inputs
        begun = jnp.maximum(tag - labels, 0)
        same_label = jnp.where(before[begun] >= before[tag], begun, tag)
        previous = jnp.where(tag > labels, same_label, before.argmax())
        return jnp.where(is_word, previous, tag), jnp.where(is_word, tag, 0)

    last, befores = jax.lax.scan(step, _outside(logits[0]), (logits, is_word))
    return jax.lax.scan(back, last.argmax(), (befores, is_word), reverse=True)[1]


def log_likelihoods(
    logits: Float[Array, "rows length tags"],
    is_word: Bool[Array, "rows length"],
    tags: Int[Array, "rows length"],
) -> Float[Array, "rows length"]:
    """Compute terms whose sum over a text is the log-probability of its `tags`."""
    own = jnp.take_along_axis(logits, tags[..., None], -1)[..., 0]
    return jnp.where(is_word, own - jax.vmap(log_partitions)(logits, is_word), 0)
