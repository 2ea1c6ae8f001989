"""A BERT encoder (Devlin et al., 2019) over rows that hold several texts end to end."""

import math
from dataclasses import dataclass
from functools import partial
from itertools import count
from typing import Any

import flax.linen as nn
import jax
import jax.numpy as jnp
import numpy as np
from jaxtyping import Array, Bool, Float, Int

from oov_jax.models import noise
from oov_jax.models.dense import Activation, Dense
from oov_jax.models.linear import product

ACTIVATIONS: dict[str, Activation] = {
    # Through erf, which takes a CPU less than half as long as the erfc of `jax.nn.gelu`.
    "gelu": lambda x: x * (1 + jax.lax.erf(x / math.sqrt(2))) / 2,
    "gelu_new": jax.nn.gelu,
    "gelu_pytorch_tanh": jax.nn.gelu,
    "relu": jax.nn.relu,
    "silu": jax.nn.silu,
    "swish": jax.nn.silu,
}


@dataclass(frozen=True)
class TransformerShape:
    subwords: int
    positions: int
    size: int
    inner_size: int
    layers: int
    heads: int
    activation: str
    epsilon: float
    pooling: str = "mean"
    """Whether it was pretrained to give a text's vector as the `mean` state or the `first`."""


class Layer(nn.Module):
    shape: TransformerShape
    dtype: Any
    dropout: float
    gradient_share: float

    @nn.compact
    def __call__(
        self,
        states: Float[Array, "rows length size"],
        visible: Bool[Array, "rows length length"],
        seed: noise.Seed | None,
    ) -> Float[Array, "rows length size"]:
        shape, sites = self.shape, count()
        norm = partial(nn.LayerNorm, shape.epsilon)

        def dense(
            name: str, features: int, inputs: Array, dropout: float = 0.0, **own: Any
        ) -> Array:
            layer = Dense(
                features, self.dtype, gradient_share=self.gradient_share, name=name, **own
            )
            if seed is None:
                return layer(inputs)
            outputs = layer(inputs, noise.derive(seed, next(sites)))
            return noise.dropout(outputs, dropout, noise.derive(seed, next(sites)))

        inputs = dense("attention_input", 3 * shape.size, states)
        query, key, value = (
            each.reshape(*visible.shape[:2], shape.heads, -1).swapaxes(1, 2)
            for each in jnp.split(inputs, 3, -1)
        )
        scores = product(query, key.mT) / math.sqrt(query.shape[-1])
        weights = jax.nn.softmax(jnp.where(visible[:, None], scores, -1e9))
        mixed = product(weights, value).swapaxes(1, 2).reshape(states.shape)
        states += dense("attention_output", shape.size, mixed, self.dropout)
        states = norm(name="attention_norm")(states)
        inner, activation = dense("inner", shape.inner_size, states), ACTIVATIONS[shape.activation]
        states += dense("output", shape.size, inner, self.dropout, before=activation)
        return norm(name="output_norm")(states)


def with_joined_projections(params: dict[str, Any]) -> dict[str, Any]:
    """Join each layer's `query`, `key` and `value`, since one product costs less than three."""

    def joined(layer: dict[str, Any]) -> dict[str, Any]:
        parts = [layer.pop(name) for name in ("query", "key", "value")]
        return layer | {"attention_input": jax.tree.map(lambda *each: np.hstack(each), *parts)}

    layers = {name: own for name, own in params.items() if name.startswith("layer_")}
    return params | {name: joined(dict(own)) for name, own in layers.items() if "query" in own}


class Transformer(nn.Module):
    shape: TransformerShape
    dtype: Any = jnp.float32
    """The type of the factors in matrix products."""
    dropout: float = 0.0
    added_at: int = 0
    """The layer whose input `added` goes onto."""
    gradient_share: float = 1.0

    @nn.compact
    def __call__(
        self,
        subwords: Int[Array, "rows length"],
        positions: Int[Array, "rows length"],
        segments: Int[Array, "rows length"],
        added: Float[Array, "rows length size"] | float = 0.0,
        seed: noise.Seed | None = None,
    ) -> list[Float[Array, "rows length size"]]:
        """Return the first layer's input and each layer's output.

        A segment is one text of a row, and sees only itself. Without a `seed` there is no dropout,
        and the gradient is exact.
        """
        states = [self._embed(subwords, positions)]
        visible = segments[:, :, None] == segments[:, None, :]
        for number in range(self.shape.layers):
            settings = self.shape, self.dtype, self.dropout, self.gradient_share
            layer = Layer(*settings, name=f"layer_{number}")
            inputs = states[-1] + added if number == self.added_at else states[-1]
            own_seed = None if seed is None else noise.derive(seed, number)
            states.append(layer(inputs, visible, own_seed))
        return states

    @nn.nowrap
    def _embed(
        self, subwords: Int[Array, "rows length"], positions: Int[Array, "rows length"]
    ) -> Float[Array, "rows length size"]:
        shape, zeros = self.shape, nn.initializers.zeros
        by_subword = self.param("subwords", zeros, (shape.subwords, shape.size))
        by_position = self.param("positions", zeros, (shape.positions, shape.size))
        states = jnp.take(by_subword, subwords, 0, mode="clip").astype(jnp.float32)
        states += jnp.take(by_position, positions, 0, mode="clip")
        return nn.LayerNorm(shape.epsilon, name="norm")(states)
