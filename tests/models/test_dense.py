import flax.linen as nn
import jax
import jax.numpy as jnp
import numpy as np
import pytest

from oov_jax.models.dense import TRANSPOSED, Dense, priority_sample

RANDOM = np.random.default_rng(0)
INPUTS = RANDOM.normal(size=(2, 12, 8)).astype(np.float32)
SLOPES = RANDOM.normal(size=(2, 12, 5)).astype(np.float32)


def gradients(layer, slopes, seed=None):
    params = Dense(5).init(jax.random.key(0), INPUTS)
    loss = lambda *both: (layer.apply(*both, seed) * slopes).sum()  # noqa: E731
    return jax.tree.leaves(jax.grad(loss, (0, 1))(params, INPUTS))


def test_products_in_bfloat16_have_the_gradients_of_plain_ones():
    inputs = np.random.default_rng(0).normal(size=(2, 7, 24)).astype(np.float32)
    params = Dense(10).init(jax.random.key(0), inputs)

    def gradients(dtype):
        loss = lambda *both: jnp.sin(Dense(10, dtype).apply(*both)).sum()  # noqa: E731
        return jax.tree.leaves(jax.grad(loss, (0, 1))(params, inputs))

    for fast, plain in zip(gradients(jnp.bfloat16), gradients(jnp.float32), strict=True):
        np.testing.assert_allclose(fast, plain, atol=0.06)


@pytest.mark.parametrize("features", [3, 20])
def test_an_activation_inside_has_the_gradient_of_one_before_flax_s_layer(features):
    params = nn.Dense(features).init(jax.random.key(0), INPUTS)
    inside = Dense(features, before=jnp.tanh).apply
    outside = lambda params, inputs: nn.Dense(features).apply(params, jnp.tanh(inputs))  # noqa: E731
    losses = (lambda *both, f=f: jnp.sin(f(*both)).sum() for f in (inside, outside))
    own, plain = (jax.tree.leaves(jax.grad(loss, (0, 1))(params, INPUTS)) for loss in losses)
    for each in zip(own, plain, strict=True):
        np.testing.assert_allclose(*each, atol=1e-4)


@pytest.mark.parametrize("rows", [3, 100])
def test_a_transposed_kernel_gives_the_same_outputs(rows):
    inputs, layer = np.resize(INPUTS, (rows, 8)), Dense(5, before=jnp.tanh)
    kernel, bias = np.resize(SLOPES, (8, 5)), SLOPES[1, 1]
    outputs = layer.apply({"params": {TRANSPOSED: kernel.T, "bias": bias}}, inputs)
    np.testing.assert_allclose(outputs, np.tanh(inputs) @ kernel + bias[None], atol=1e-5)


def test_a_sampled_gradient_is_exact_if_few_rows_have_one():
    slopes = SLOPES * (np.arange(12) % 4 == 0)[None, :, None]
    sampled = gradients(Dense(5, gradient_share=0.3), slopes, jnp.uint32(1))
    for own, exact in zip(sampled, gradients(Dense(5), slopes), strict=True):
        np.testing.assert_allclose(own, exact, atol=1e-5)


def test_sampled_gradients_use_their_share_of_rows_and_average_to_the_exact_one():
    layer, seeds = Dense(5, gradient_share=0.5), np.arange(4000, dtype=np.uint32)
    sampled = jax.jit(jax.vmap(lambda seed: gradients(layer, SLOPES, seed)))(seeds)
    assert (np.asarray(sampled[-1]).any(-1).sum((1, 2)) == 12).all()
    for own, exact in zip(sampled, gradients(Dense(5), SLOPES), strict=True):
        np.testing.assert_allclose(own.mean(0), exact, atol=0.05 * np.abs(exact).max())


def test_a_large_item_is_always_drawn_and_counts_once():
    sizes, seeds = jnp.array([1.0] * 20 + [1e6]), np.arange(50, dtype=np.uint32)
    items, weights = map(np.asarray, jax.vmap(lambda seed: priority_sample(sizes, 5, seed))(seeds))
    assert (items == 20).any(1).all() and (weights[items == 20] == 1).all()
