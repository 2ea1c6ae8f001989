"""A BERT encoder (Devlin et al., 2019) over rows that hold several texts end to end."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

import flax.linen as nn
import jax
import jax.numpy as jnp
import numpy as np
from jaxtyping import Array, Bool, Float, Int

from oov_jax.models import noise
from oov_jax.models.linear import transposed

TRANSPOSED = "transposed"
"""A transposed kernel, which may stand in for it. A CPU copies a product's right factor in every
call, and for a few rows the weights are far larger than the inputs."""

ACTIVATIONS: dict[str, Callable[[Array], Array]] = {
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


@partial(jax.custom_vjp, nondiff_argnums=(0,))
def product(
    dtype: Any, inputs: Float[Array, "rows m"], weights: Float[Array, "m n"]
) -> Float[Array, "rows n"]:
    """Multiply with factors in `dtype` and sums in float32, both forwards and backwards."""
    return _dot(inputs.astype(dtype), weights.astype(dtype), 0)


def _dot(left: Array, right: Array, axis: int) -> Array:
    return jax.lax.dot_general(
        left, right, (((1,), (axis,)), ((), ())), preferred_element_type=jnp.float32
    )


def _forward(dtype: Any, inputs: Array, weights: Array) -> tuple[Array, tuple[Array, Array]]:
    weights = weights.astype(dtype)
    return product(dtype, inputs, weights), (inputs, weights)


def _backward(dtype: Any, saved: tuple[Array, Array], d_outputs: Array) -> tuple[Array, Array]:
    inputs, weights = saved
    d_outputs = d_outputs.astype(dtype)
    # In bfloat16, a CPU multiplies a transposed left factor at half the speed.
    inputs_t = jax.lax.optimization_barrier(inputs.T).astype(dtype)
    return _dot(d_outputs, weights, 1), _dot(inputs_t, d_outputs, 0)


product.defvjp(_forward, _backward)


class Dense(nn.Module):
    """`nn.Dense` would round its sums to `dtype` too, which a CPU does at a third of the speed."""

    features: int
    dtype: Any = jnp.float32
    kernel_init: Any = nn.initializers.lecun_normal()

    @nn.compact
    def __call__(self, inputs: Float[Array, "*batch m"]) -> Float[Array, "*batch features"]:
        flat = inputs.reshape(-1, inputs.shape[-1])
        if self.has_variable("params", TRANSPOSED):
            kernel_t: Array = self.get_variable("params", TRANSPOSED)
            outputs = jax.lax.optimization_barrier(kernel_t @ transposed(flat)).T
        else:
            kernel = self.param("kernel", self.kernel_init, (inputs.shape[-1], self.features))
            multiply = jnp.matmul if self.dtype == jnp.float32 else partial(product, self.dtype)
            outputs = multiply(flat, kernel)
        bias = self.param("bias", nn.initializers.zeros, (self.features,))
        return (outputs + bias[None]).reshape(*inputs.shape[:-1], -1)


class Layer(nn.Module):
    shape: TransformerShape
    dtype: Any

    @nn.compact
    def __call__(
        self,
        states: Float[Array, "rows length size"],
        visible: Bool[Array, "rows length length"],
        drop: Callable[[Array, int], Array],
    ) -> Float[Array, "rows length size"]:
        shape, dense = self.shape, partial(Dense, dtype=self.dtype)
        norm = partial(nn.LayerNorm, shape.epsilon)
        inputs = dense(3 * shape.size, name="attention_input")(states)
        by_head = inputs.reshape(*visible.shape[:2], 3, shape.heads, -1)
        query, key, value = by_head.transpose(2, 0, 3, 1, 4)
        scores = query @ key.swapaxes(2, 3) / math.sqrt(query.shape[-1])
        weights = jax.nn.softmax(jnp.where(visible[:, None], scores, -1e9))
        mixed = (weights @ value).swapaxes(1, 2).reshape(states.shape)
        states += drop(dense(shape.size, name="attention_output")(mixed), 0)
        states = norm(name="attention_norm")(states)
        inner = ACTIVATIONS[shape.activation](dense(shape.inner_size, name="inner")(states))
        return norm(name="output_norm")(states + drop(dense(shape.size, name="output")(inner), 1))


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
    first_layer: int = 0
    """Where it takes over from a transformer of that many layers, whose states are `below`."""

    @nn.compact
    def __call__(
        self,
        subwords: Int[Array, "rows length"],
        positions: Int[Array, "rows length"],
        segments: Int[Array, "rows length"],
        added: Float[Array, "rows length size"] | float = 0.0,
        seed: noise.Seed | None = None,
        below: Float[Array, "rows length size"] | None = None,
    ) -> list[Float[Array, "rows length size"]]:
        """Return the first layer's input and each layer's output.

        A segment is one text of a row, and sees only itself. Without a `seed` there is no dropout.
        """

        def drop(layer: int, inputs: Array, site: int) -> Array:
            if seed is None:
                return inputs
            return noise.dropout(inputs, self.dropout, noise.derive(seed, 2 * layer + site))

        states = [self._embed(subwords, positions) if below is None else below]
        visible = segments[:, :, None] == segments[:, None, :]
        for number in range(self.first_layer, self.shape.layers):
            layer = Layer(self.shape, self.dtype, name=f"layer_{number}")
            inputs = states[-1] + added if number == self.added_at else states[-1]
            states.append(layer(inputs, visible, partial(drop, number)))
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
