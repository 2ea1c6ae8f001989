"""The `open` model's encoder: a transformer that also reads marks, under a bidirectional LSTM."""

from typing import Any, NamedTuple

import flax.linen as nn
import jax
import jax.numpy as jnp
from jaxtyping import Array, Bool, Float, Int

from oov_jax.models import noise
from oov_jax.models.dense import Dense
from oov_jax.models.linear import linear
from oov_jax.models.lstm import Lstm
from oov_jax.models.packing import starts_of
from oov_jax.models.transformer import Transformer, TransformerShape

_MARK_SIZE = 64
_PRETRAINED_DROPOUT = 0.1


def queries_per_row(length: int) -> int:
    return max(1, length // 6)


class Rows(NamedTuple):
    """Queries end to end. Each begins with [CLS]."""

    subwords: Int[Any, "*rows length"]
    positions: Int[Any, "*rows length"]
    """Each subword's place in its own query."""
    segments: Int[Any, "*rows length"]
    """The query's number in its row, or `PADDING`."""
    is_word: Bool[Any, "*rows length"]
    """True at each word's first subword, which stands for the word."""
    marks: Int[Any, "*rows length marks"]
    """What is known of the word without learning, such as being a listed name. 0 is none."""

    @property
    def membership(self) -> Bool[Array, "rows queries length"]:
        return (
            self.segments[:, None]
            == jnp.arange(queries_per_row(self.segments.shape[1]))[None, :, None]
        )

    def summed(self, values: Float[Array, "rows length"]) -> Float[Array, "rows queries"]:
        return jnp.where(self.membership, values[:, None], 0).sum(-1)

    def means(self, states: Float[Array, "rows length size"]) -> Float[Array, "rows queries size"]:
        members = self.membership.astype(jnp.float32)
        return members @ states / jnp.maximum(members.sum(-1, keepdims=True), 1)

    def spread(self, values: Any) -> Any:
        """Repeat each query's value at each of its positions."""
        return values[jnp.arange(len(values))[:, None], jnp.maximum(self.segments, 0)]


class Encoded(NamedTuple):
    states: Float[Array, "rows length hidden"]
    sentences: Float[Array, "rows queries size"]
    """The transformer's last layer, pooled and scaled to length one."""


def unit(vectors: Float[Array, "*shape size"]) -> Float[Array, "*shape size"]:
    return vectors / jnp.sqrt(jnp.square(vectors).sum(-1, keepdims=True) + 1e-9)


class QueryEncoder(nn.Module):
    shape: TransformerShape
    marks: int
    hidden_size: int
    dropout: float
    dtype: Any
    frozen_layers: int
    """Marks enter above them, so that no gradient has to pass through them."""
    gradient_share: float = 1.0

    @nn.compact
    def __call__(self, rows: Rows, seed: noise.Seed | None = None) -> Encoded:
        def drop(inputs: Array, site: int) -> Array:
            return inputs if seed is None else noise.dropout(inputs, self.dropout, seed + site)

        # Zeros at first, so that the transformer starts as it was pretrained, and a mark that
        # training never had does nothing.
        size, zeros = self.shape.size, nn.initializers.zeros
        table = self.param("marks", zeros, (self.marks, size + _MARK_SIZE))
        marked = linear(jax.nn.one_hot(rows.marks - 1, self.marks).sum(2), table)
        transformer = Transformer(
            self.shape,
            self.dtype,
            min(self.dropout, _PRETRAINED_DROPOUT),
            added_at=self.frozen_layers,
            gradient_share=self.gradient_share,
            name="transformer",
        )
        layers = transformer(*rows[:3], marked[..., :size], seed)
        middle = layers[(self.shape.layers + 1) // 2]
        features = jnp.concatenate([layers[-1], middle], -1)
        direct = Dense(self.hidden_size, self.dtype, name="projection")(drop(features, 1))
        inputs = jnp.concatenate([direct, 8 * marked[..., size:]], -1).swapaxes(0, 1)
        init, half = nn.initializers.lecun_normal(), self.hidden_size // 2
        sizes = {"forwards": half, "backwards": self.hidden_size - half}
        states = []
        for (name, hidden), order in zip(sizes.items(), (1, -1), strict=True):
            starts = starts_of(rows.segments[:, ::order]).T
            lstm = Lstm(inputs.shape[-1], hidden, init, init, name=name)
            states.append(lstm(inputs[::order], starts, None).hidden[::order].swapaxes(0, 1))
        pooled = rows.means(layers[-1])
        if self.shape.pooling == "first":
            # Such a model's vectors all lean one way, which would leave cosines little range.
            centre = jax.lax.stop_gradient(self.param("centre", zeros, (size,)))
            firsts = rows.means(layers[-1] * (rows.positions == 0)[..., None])
            pooled = unit(firsts) - centre[None, None]
        return Encoded(drop(jnp.concatenate(states, -1) + direct, 2), unit(pooled))
