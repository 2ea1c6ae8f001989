"""The whole `open` network: one encoder, a head for the meaning, and a head that objects."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import flax.linen as nn
import jax
import jax.numpy as jnp
import optax
from jaxtyping import Array, Bool, Float, Int

from oov_jax.models import noise
from oov_jax.models.dense import Dense
from oov_jax.models.frames import Allowed, FrameHead, Frames, strongest
from oov_jax.models.pointer import Forms, Pieces, PointerHead
from oov_jax.models.query_encoder import Encoded, QueryEncoder, Rows
from oov_jax.models.transformer import TransformerShape

_ROLES = 1.5
"""The weight of this loss against the meaning's."""
_UNOBJECTED = 4
"""The logit of having no objection."""
_SCOPE_COSINE = 0.2
"""Training pushes a query of no intent under this cosine to every prototype."""


@dataclass(frozen=True)
class Architecture:
    """All that is static in the network."""

    transformer: TransformerShape
    frozen_layers: int
    marks: int
    objections: int
    """Reasons not to act. Number 0 is none, and the last is that there are several commands."""
    roles: int
    """What a word can be among several commands."""
    embedding_size: int
    hidden_size: int
    gamma: float
    dropout: float
    in_order: bool
    has_lexicon: bool
    precision: str
    gradient_share: float
    objection_weight: float
    """That of the objections' loss against the meaning's, which else takes most of the gradient."""

    @property
    def matmul_precision(self) -> str:
        """The precision of the products that `Dense` does not make."""
        return "default" if self.precision == "bfloat16" else self.precision


class Targets(NamedTuple):
    """What training wants of each head, with -1 where there is nothing to learn."""

    meanings: Frames | Forms
    objections: Int[Any, "rows queries"]
    roles: Int[Any, "rows length"]
    another_command: Int[Any, "rows length"]
    is_out_of_scope: Bool[Any, "rows queries"]


class Objections(NamedTuple):
    logits: Float[Array, "rows queries objections"]
    roles: Float[Array, "rows length roles"]
    another_command: Float[Array, "rows length"]
    """The log-odds that a later command begins at a word: that word's logit of the objection."""


class Network(nn.Module):
    architecture: Architecture
    outputs: Allowed | Pieces
    """What the network may write. The type decides which head it has."""

    def setup(self) -> None:
        own, outputs = self.architecture, self.outputs
        dtype = jnp.bfloat16 if own.precision == "bfloat16" else jnp.float32
        sizes = own.transformer, own.marks, own.hidden_size
        self.encoder = QueryEncoder(
            *sizes, own.dropout, dtype, own.frozen_layers, own.gradient_share
        )
        self.of_words = Dense(own.objections + own.roles)
        self.of_sentence = Dense(own.objections, kernel_init=nn.initializers.zeros)
        self.head: Any
        if isinstance(outputs, Allowed):
            self.head = FrameHead(outputs, own.transformer.size)
        else:
            widths = own.embedding_size, own.hidden_size
            self.head = PointerHead(
                outputs, *widths, own.gamma, own.dropout, own.in_order, own.has_lexicon
            )

    def encode(self, rows: Rows, seed: noise.Seed | None = None) -> tuple[Encoded, Objections]:
        encoded = self.encoder(rows, seed)
        logits, roles = jnp.split(self.of_words(encoded.states), [self.architecture.objections], -1)
        another_command = logits[..., -1] - _UNOBJECTED
        # One word is enough to object, so no word speaks for the absence of objections.
        logits = strongest(rows, logits) + 4 * self.of_sentence(encoded.sentences)
        return encoded, Objections(logits.at[..., 0].set(_UNOBJECTED), roles, another_command)

    def __call__(
        self, rows: Rows, targets: Targets, seed: noise.Seed | None = None
    ) -> Float[Array, ""]:
        """Return the summed loss, with dropout only if there is a `seed`."""
        encoded, objections = self.encode(rows, seed)
        weight = self.architecture.objection_weight
        loss = weight * _cross_entropy(objections.logits, targets.objections)
        loss += _ROLES * _cross_entropy(objections.roles, targets.roles)
        # Told only of whole queries, the network notices two intents, but not one intent twice.
        begins = targets.another_command
        missed = optax.sigmoid_binary_cross_entropy(objections.another_command, begins > 0)
        loss += jnp.where(begins < 0, 0, missed).sum()
        if isinstance(targets.meanings, Forms):
            return loss + self.head(rows, encoded, targets.meanings, seed)
        nearest = self.head.cosines(encoded).max(-1)
        loss += 4 * (targets.is_out_of_scope * jax.nn.relu(nearest - _SCOPE_COSINE)).sum()
        return loss + self.head(rows, encoded, targets.meanings).sum()


def _cross_entropy(logits: Float[Array, "*shape classes"], labels: Int[Array, "*shape"]) -> Array:
    loss = optax.softmax_cross_entropy_with_integer_labels(logits, jnp.maximum(labels, 0))
    return jnp.where(labels < 0, 0, loss).sum()
