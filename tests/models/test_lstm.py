import jax
import jax.numpy as jnp
import numpy as np
import pytest

from oov_jax.models.linear import linear
from oov_jax.models.lstm import LstmState, recur


def plain_recur(recurrent, input_gates, carried, initial):
    hidden = cell = jnp.zeros((input_gates.shape[1], len(recurrent)))
    states = []
    for time, gates in enumerate(input_gates):
        hidden, cell = hidden * carried[time], cell * carried[time]
        if initial is not None:
            hidden, cell = hidden + initial.hidden[time], cell + initial.cell[time]
        write, keep, candidate, show = jnp.split(gates + hidden @ recurrent, 4, axis=1)
        cell = jax.nn.sigmoid(keep) * cell + jax.nn.sigmoid(write) * jnp.tanh(candidate)
        hidden = jax.nn.sigmoid(show) * jnp.tanh(cell)
        states.append((hidden, cell))
    return LstmState(*map(jnp.stack, zip(*states, strict=True)))


def normal(*shape):
    return np.random.default_rng(shape).normal(size=shape).astype(np.float32)


def assert_same_with_gradients(fast, plain, *arguments):
    def value_and_gradients(function):
        def total(*arguments):
            return sum(jnp.sin(leaf).sum() for leaf in jax.tree.leaves(function(*arguments)))

        return jax.jit(jax.value_and_grad(total, range(len(arguments))))(*arguments)

    leaves = (jax.tree.leaves(value_and_gradients(function)) for function in (fast, plain))
    for got, expected in zip(*leaves, strict=True):
        np.testing.assert_allclose(got, expected, atol=2e-5, rtol=1e-5)


@pytest.mark.parametrize("initial", [None, LstmState(*normal(2, 5, 3, 4))])
def test_the_written_out_gradient_is_autodiffs(initial):
    carried = (normal(5, 3, 1) > -0.5).astype(np.float32)
    assert_same_with_gradients(
        lambda weights, gates, initial: recur(weights, gates, carried, initial),
        lambda weights, gates, initial: plain_recur(weights, gates, carried, initial),
        normal(4, 16),
        normal(5, 3, 16),
        initial,
    )


def test_linear_is_a_matrix_product():
    assert_same_with_gradients(linear, jnp.matmul, normal(2, 3, 4), normal(4, 5))
