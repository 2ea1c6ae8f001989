"""A dense layer whose gradient may come from a sample of its rows.

Most words of a batch are learned already, and their gradients are tiny. A backward pass over those
that matter, weighted so that the mean stays the same, takes a fraction of the products.
"""

import math
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import flax.linen as nn
import jax
import jax.numpy as jnp
from jaxtyping import Array, Float, Int

from oov_jax.models import noise
from oov_jax.models.linear import times_transposed, transposed

Activation = Callable[[Array], Array]

TRANSPOSED = "transposed"
"""A transposed kernel, which may stand in for it where no gradient is wanted."""


def takes_transposed(precision: str) -> bool:
    """Tell whether parsing at this precision is faster with transposed kernels."""
    return precision != "bfloat16" and jax.default_backend() == "cpu"


class Dense(nn.Module):
    """`nn.Dense` would round its sums to `dtype` too, which a CPU does at a third of the speed."""

    features: int
    dtype: Any = jnp.float32
    kernel_init: Any = nn.initializers.lecun_normal()
    gradient_share: float = 1.0
    """The share of the rows that the gradient comes from, if there is a `seed` to draw them."""
    before: Activation = jax.nn.identity
    """Applied to the inputs here, so that its gradient too is needed for the sample alone."""

    @nn.compact
    def __call__(
        self, inputs: Float[Array, "*batch m"], seed: noise.Seed | None = None
    ) -> Float[Array, "*batch features"]:
        flat = inputs.reshape(-1, inputs.shape[-1])
        bias = self.param("bias", nn.initializers.zeros, (self.features,))
        if self.has_variable("params", TRANSPOSED):
            kernel_t: Array = self.get_variable("params", TRANSPOSED)
            outputs = times_transposed(self.before(flat), kernel_t) + bias[None]
        else:
            kernel = self.param("kernel", self.kernel_init, (inputs.shape[-1], self.features))
            count = len(flat) if seed is None else math.ceil(self.gradient_share * len(flat))
            outputs = _affine(_Static(self.dtype, self.before, count), seed, flat, kernel, bias)
        return outputs.reshape(*inputs.shape[:-1], -1)


def priority_sample(
    sizes: Float[Array, " items"], count: int, seed: noise.Seed
) -> tuple[Int[Array, " count"], Float[Array, " count"]]:
    """Draw `count` items, the large ones surely, with weights that leave any sum unbiased.

    This is the priority sampling of Duffield, Lund and Thorup (2007).
    """
    priorities, items = jax.lax.top_k(sizes / noise.fractions(sizes.shape, seed), count + 1)
    threshold, drawn = priorities[-1], sizes[items[:-1]]
    return items[:-1], jnp.where(drawn < threshold, threshold / drawn, 1)


class _Static(NamedTuple):
    dtype: Any
    before: Activation
    drawn: int
    """The number of rows in the backward pass."""


@partial(jax.custom_vjp, nondiff_argnums=(0,))
def _affine(
    static: _Static,
    seed: noise.Seed | None,
    inputs: Float[Array, "rows m"],
    weights: Float[Array, "m n"],
    bias: Float[Array, " n"],
) -> Float[Array, "rows n"]:
    return _forward(static, seed, inputs, weights, bias)[0]


def _dot(left: Array, right: Array, axis: int) -> Array:
    return jax.lax.dot_general(
        left, right, (((1,), (axis,)), ((), ())), preferred_element_type=jnp.float32
    )


def _forward(
    static: _Static, seed: noise.Seed | None, inputs: Array, weights: Array, bias: Array
) -> tuple[Array, tuple]:
    weights = weights.astype(static.dtype)
    outputs = _dot(static.before(inputs).astype(static.dtype), weights, 0)
    return outputs + bias[None], (seed, inputs, weights)


def _backward(static: _Static, saved: tuple, d_outputs: Array) -> tuple[None, Array, Array, Array]:
    seed, inputs, weights = saved
    rows: Any = slice(None)
    if static.drawn < len(inputs):
        rows, scales = priority_sample(jnp.linalg.norm(d_outputs, axis=1), static.drawn, seed)
        d_outputs = d_outputs[rows] * scales[:, None]
    # The barriers keep XLA from folding gathers and transposes into slower products.
    apart = jax.lax.optimization_barrier
    factor, pull_back = jax.vjp(static.before, apart(inputs[rows]))
    d_bias, d_outputs = d_outputs.sum(0), apart(d_outputs.astype(static.dtype))
    d_inputs = jnp.zeros_like(inputs).at[rows].set(*pull_back(_dot(d_outputs, weights, 1)))
    # Wide inputs take longer to transpose than their product loses without it.
    factor = factor.T if len(weights) > 2 * weights.shape[1] else transposed(factor)
    d_weights = _dot(factor.astype(static.dtype), d_outputs, 0)
    d_inputs, d_weights = apart((d_inputs, d_weights))
    return None, d_inputs, d_weights, d_bias


_affine.defvjp(_forward, _backward)
