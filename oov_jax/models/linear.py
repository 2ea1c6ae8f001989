"""Matrix products whose gradients are fast on a CPU too."""

import jax
import jax.numpy as jnp
from jaxtyping import Array, Float

FEW_ROWS = 64


def transposed(matrix: Float[Array, "*batch m n"]) -> Float[Array, "*batch n m"]:
    """Copy the transpose, which XLA would else fold into a product, at half that one's speed."""
    return jax.lax.optimization_barrier(matrix.mT)


def times(
    inputs: Float[Array, "*batch m"], weights: Float[Array, "m n"]
) -> Float[Array, "*batch n"]:
    """Multiply with factors as precise as the weights are, and sums in float32."""
    return jnp.matmul(inputs.astype(weights.dtype), weights, preferred_element_type=jnp.float32)


def times_transposed(
    inputs: Float[Array, "rows m"], weights: Float[Array, "n m"]
) -> Float[Array, "rows n"]:
    """Multiply with few rows on the right, since a CPU copies that factor in every call."""
    if len(inputs) > FEW_ROWS:
        return jnp.einsum("rm,nm->rn", inputs, weights)
    return jax.lax.optimization_barrier(weights @ transposed(inputs)).T


def linear(
    inputs: Float[Array, "*batch m"], weights: Float[Array, "m n"]
) -> Float[Array, "*batch n"]:
    """Multiply a whole batch by `weights`. Under `vmap`, each row would get its own gradient."""
    return product(inputs.reshape(-1, len(weights)), weights).reshape(*inputs.shape[:-1], -1)


@jax.custom_vjp
def product(
    inputs: Float[Array, "*batch rows m"], weights: Float[Array, "*batch m n"]
) -> Float[Array, "*batch rows n"]:
    return times(inputs, weights)


def _backward(saved: tuple[Array, Array], d_outputs: Array) -> tuple[Array, Array]:
    inputs, weights = saved
    d_outputs = jax.lax.optimization_barrier(d_outputs)
    return d_outputs @ transposed(weights), jax.lax.optimization_barrier(
        transposed(inputs) @ d_outputs
    )


product.defvjp(lambda inputs, weights: (inputs @ weights, (inputs, weights)), _backward)
