"""The forward pass of a BERT encoder, such as MiniLM, over Hugging Face's weight names."""

from collections.abc import Mapping
from functools import partial

import jax
import jax.numpy as jnp
from jaxtyping import Array, ArrayLike, Float, Int

Weights = Mapping[str, Array]


@partial(jax.jit, static_argnames="epsilon")
def normalize(
    weights: Weights, inputs: Float[ArrayLike, "rows length size"], epsilon: float
) -> Float[Array, "rows length size"]:
    """The layer norm that ends the embedding layer."""
    return _layer_norm(weights, "LayerNorm", jnp.asarray(inputs), epsilon)


@partial(jax.jit, static_argnames=("heads", "epsilon"))
@jax.default_matmul_precision("float32")
def layer(
    weights: Weights,
    states: Float[Array, "rows length size"],
    slots: Int[ArrayLike, "rows length"],
    heads: int,
    epsilon: float,
) -> Float[Array, "rows length size"]:
    """One transformer layer. A row holds several texts, each seeing only its own slot."""
    slots = jnp.asarray(slots)
    query, key, value = (
        _dense(weights, f"attention.self.{name}", states).reshape(*slots.shape, heads, -1)
        for name in ("query", "key", "value")
    )
    same_text = slots[:, None, :, None] == slots[:, None, None, :]
    mixed = jax.nn.dot_product_attention(query, key, value, mask=same_text).reshape(states.shape)
    states += _dense(weights, "attention.output.dense", mixed)
    states = _layer_norm(weights, "attention.output.LayerNorm", states, epsilon)
    inner = jax.nn.gelu(_dense(weights, "intermediate.dense", states), approximate=False)
    states += _dense(weights, "output.dense", inner)
    return _layer_norm(weights, "output.LayerNorm", states, epsilon)


def _dense(weights: Weights, name: str, inputs: Array) -> Array:
    return inputs @ weights[f"{name}.weight"] + weights[f"{name}.bias"][None, None]


def _layer_norm(weights: Weights, name: str, inputs: Array, epsilon: float) -> Array:
    normal = jax.nn.standardize(inputs, epsilon=epsilon)
    return normal * weights[f"{name}.weight"][None, None] + weights[f"{name}.bias"][None, None]
