"""The head for intents and slots: prototypes, a tagger, and the slots that a wording implies."""

from functools import partial
from typing import Any, NamedTuple

import flax.linen as nn
import jax
import jax.numpy as jnp
import optax
from jaxtyping import Array, Bool, Float, Int

from oov_jax.models import tagging
from oov_jax.models.decoder import EXCLUDED
from oov_jax.models.dense import Dense
from oov_jax.models.linear import times_transposed
from oov_jax.models.query_encoder import Encoded, Rows, queries_per_row, unit

SCALE = 16.0
"""The factor that turns the cosine to an intent's prototype into that intent's logit."""
SHARPNESS = 4.0
"""How fast an exemplar's effect falls with the cosine to it."""
_NO_WORD = -30

_cross_entropy = optax.softmax_cross_entropy_with_integer_labels


class Allowed(NamedTuple):
    """What training had with each intent."""

    tags: Bool[Any, "intents tags"]
    """A row that allows no tag is room for an intent to come."""
    implied: Bool[Any, "intents implied values"]
    """Value 0 is the slot's absence."""
    is_hint: Bool[Any, "intents implied"]
    """True for a slot that does not count in a parse's probability."""


class Frames(NamedTuple):
    """Each query's intent and slots. In training, -1 marks an intent or tags as unknown."""

    intents: Int[Any, "rows queries"]
    implied: Int[Any, "rows queries implied"]
    tags: Int[Any, "rows length"]


class Exemplars(NamedTuple):
    """Taught sentences, and training examples near them, which shift the cosines to the intents.

    A vector of zeros with no weights is none.
    """

    vectors: Float[Any, "exemplars size"]
    weights: Float[Any, "exemplars intents"]
    is_lesson: Float[Any, " exemplars"]
    is_counterexample: Float[Any, " exemplars"]
    bias: Float[Any, " intents"]
    """Below 0 for a new intent, and 0 for a trained one."""
    excused: Float[Any, "intents objections"]
    """1 where a new intent's own lessons draw the objection, which then says nothing of it."""

    def cosines(
        self, sentences: Float[Array, "rows queries size"]
    ) -> Float[Array, "rows queries exemplars"]:
        flat = times_transposed(sentences.reshape(-1, sentences.shape[-1]), self.vectors)
        return flat.reshape(*sentences.shape[:-1], -1)

    def shifts(
        self, sentences: Float[Array, "rows queries size"]
    ) -> Float[Array, "rows queries intents"]:
        near = jnp.exp(SHARPNESS * (self.cosines(sentences) - 1))
        return near @ self.weights + self.bias[None, None]

    def nearest_lesson(
        self, sentences: Float[Any, "rows queries size"]
    ) -> Float[Any, "rows queries"]:
        """Return each sentence's cosine to the lesson that is nearest to it."""
        return (self.cosines(sentences) * self.is_lesson[None, None]).max(-1)


@jax.custom_jvp
def strongest(
    rows: Rows, logits: Float[Array, "rows length classes"]
) -> Float[Array, "rows queries classes"]:
    """Take, for each query and class, the highest logit of any of the query's positions."""
    queries = queries_per_row(logits.shape[1])
    highest = jax.vmap(partial(jax.ops.segment_max, num_segments=queries))(logits, rows.segments)
    return jnp.maximum(highest, _NO_WORD)


@strongest.defjvp
def _softened(inputs: tuple[Rows, Array], tangents: tuple[Rows, Array]) -> tuple[Array, Array]:
    """Give every word a share of the gradient, or the one that matters is found only by chance."""
    (rows, logits), highest = inputs, strongest(*inputs)
    members = rows.membership.astype(jnp.float32)
    shares = jnp.exp(jnp.minimum(logits - rows.spread(highest), 0))
    return highest, members @ (shares * tangents[1]) / jnp.maximum(members @ shares, 1)


class FrameHead(nn.Module):
    allowed: Allowed
    size: int

    def setup(self) -> None:
        zeros = nn.initializers.zeros
        (intents, self.tags), self.implied = self.allowed.tags.shape, self.allowed.implied.shape[1:]
        self.prototypes = self.param("prototypes", zeros, (intents, self.size))
        self.tag_bias = self.param("tag_bias", zeros, (intents, self.tags))
        self.tagger = Dense(self.tags + self.implied[0] * self.implied[1])

    def cosines(
        self, encoded: Encoded, exemplars: Exemplars | None = None
    ) -> Float[Array, "rows queries intents"]:
        is_intent = jnp.asarray(self.allowed.tags)[None, None, :, 0]
        cosines = jnp.where(is_intent, encoded.sentences @ unit(self.prototypes).T, -1)
        if exemplars is None:
            return cosines
        return cosines + exemplars.shifts(encoded.sentences)

    def __call__(
        self, rows: Rows, encoded: Encoded, frames: Frames
    ) -> Float[Array, "rows queries"]:
        """Return each query's loss."""
        known = jax.tree.map(lambda part: jnp.maximum(part, 0), frames)
        logits = self.slot_logits(rows, encoded, known.intents)
        has_tags = rows.summed(frames.tags < 0) == 0
        loss = _cross_entropy(SCALE * self.cosines(encoded), known.intents)
        loss -= has_tags * _log_probability(rows, known, *logits)
        return jnp.where(frames.intents < 0, 0, loss)

    def best(
        self, rows: Rows, encoded: Encoded, intents: Int[Array, "rows queries"]
    ) -> tuple[Frames, Float[Array, "rows queries"], Float[Array, "rows length"]]:
        """Find the likeliest slots for these intents, their log-probability, and each tag's own."""
        tags, is_word, implied = self.slot_logits(rows, encoded, intents)
        frames = Frames(intents, implied.argmax(-1), jax.vmap(tagging.viterbi)(tags, is_word))
        own = -_cross_entropy(tags, frames.tags)
        hints = _cross_entropy(implied, frames.implied) * self.allowed.is_hint[intents]
        return frames, _log_probability(rows, frames, tags, is_word, implied) + hints.sum(-1), own

    def slot_logits(
        self, rows: Rows, encoded: Encoded, intents: Array
    ) -> tuple[Float[Array, "rows length tags"], Array, Float[Array, "rows queries slots values"]]:
        logits, own = self.tagger(encoded.states), rows.spread(intents)
        # [CLS] counts as a word outside any value, so that no value runs on into the next query.
        is_first = rows.positions == 0
        may_be = jnp.where(is_first[..., None], jnp.arange(self.tags)[None, None] == 0, True)
        tags = logits[..., : self.tags] + self.tag_bias[own]
        tags = jnp.where(may_be & self.allowed.tags[own], tags, EXCLUDED)
        implied = strongest(rows, logits[..., self.tags :]).reshape(*intents.shape, *self.implied)
        return (
            tags,
            rows.is_word | is_first,
            jnp.where(self.allowed.implied[intents], implied, EXCLUDED),
        )


def _log_probability(
    rows: Rows, frames: Frames, tags: Array, is_word: Array, implied: Array
) -> Float[Array, "rows queries"]:
    tagged = rows.summed(tagging.log_likelihoods(tags, is_word, frames.tags))
    return tagged - _cross_entropy(implied, frames.implied).sum(-1)
