"""The LSTM: one step, and a layer over rows of packed sequences.

Flax's `RNN(OptimizedLSTMCell)` can't restart within a row, and its gradient takes 1.5 times as long
on a CPU (8 rows of 48 steps, 200 units).
"""

from functools import partial
from typing import NamedTuple

import flax.linen as nn
import jax
import jax.numpy as jnp
import numpy as np
from flax.typing import Initializer
from jaxtyping import Array, Bool, Float

from oov_jax.models.linear import linear, times, transposed


class LstmState(NamedTuple):
    hidden: Float[Array, "*batch hidden"]
    cell: Float[Array, "*batch hidden"]


def lstm_update(
    gates: Float[Array, "*batch gates"], cell: Float[Array, "*batch hidden"]
) -> LstmState:
    """Apply the input, forget, candidate and output gates, which come in PyTorch's order."""
    return _mix(_squash(gates), cell)


def _squash(gates: Array) -> Array:
    """Squash all four gates with one tanh, as sigmoid(x) = (1 + tanh(x / 2)) / 2."""
    return jnp.tanh(gates * _slopes(gates))


def _slopes(gates: Array) -> np.ndarray:
    slopes = np.repeat(np.array([0.5, 0.5, 1, 0.5], np.float32), gates.shape[-1] // 4)
    return np.expand_dims(slopes, tuple(range(gates.ndim - 1)))


def _mix(squashed: Array, cell: Array) -> LstmState:
    write, keep, candidate, show = jnp.split(squashed, 4, axis=-1)
    cell = (1 + keep) / 2 * cell + (1 + write) / 2 * candidate
    return LstmState((1 + show) / 2 * jnp.tanh(cell), cell)


class Lstm(nn.Module):
    input_size: int
    hidden_size: int
    input_init: Initializer
    recurrent_init: Initializer

    def setup(self) -> None:
        size = self.hidden_size
        self.input = self.param("input", self.input_init, (self.input_size, 4 * size))
        self.recurrent = self.param("recurrent", self.recurrent_init, (size, 4 * size))
        # An open forget gate lets gradients through from the first step on.
        self.bias = self.param("bias", lambda _: jnp.repeat(jnp.array([0.0, 1.0, 0.0, 0.0]), size))

    def input_gates(self, inputs: Float[Array, "*batch input"]) -> Float[Array, "*batch gates"]:
        """Compute the part of the gates that needs no state, and so no loop."""
        gates = linear(inputs, self.input)
        return gates + jnp.broadcast_to(self.bias, gates.shape)

    def step(self, input_gates: Float[Array, " gates"], state: LstmState) -> LstmState:
        return lstm_update(input_gates + times(state.hidden, self.recurrent), state.cell)

    def __call__(
        self,
        inputs: Float[Array, "time rows input"],
        starts: Bool[Array, "time rows"],
        initial: LstmState | None,
    ) -> LstmState:
        """Return the state after each step. A sequence starts from `initial`, or from zero."""
        carried = 1 - starts[..., None].astype(inputs.dtype)
        initial = jax.tree.map(lambda part: part * (1 - carried), initial)
        return recur(self.recurrent, self.input_gates(inputs), carried, initial)


def _restart(state: LstmState, carried: Array, initial: LstmState | None) -> LstmState:
    state = LstmState(state.hidden * carried, state.cell * carried)
    return state if initial is None else jax.tree.map(jnp.add, state, initial)


@jax.custom_vjp
def recur(
    recurrent: Float[Array, "hidden gates"],
    input_gates: Float[Array, "time rows gates"],
    carried: Float[Array, "time rows 1"],
    initial: LstmState | None,
) -> LstmState:
    """Loop over time, starting each step from `carried` x the last state + `initial`.

    Its gradient is written out because `scan` would add to the gradient of `recurrent` at every
    step, which for a few rows costs more than the step. Here it is one product after the loop.
    """
    return _forward(recurrent, input_gates, carried, initial)[0]


def _forward(
    recurrent: Array, input_gates: Array, carried: Array, initial: LstmState | None
) -> tuple[LstmState, tuple]:
    def step(state: LstmState, inputs: tuple) -> tuple[LstmState, tuple]:
        gates, carried, initial = inputs
        state = _restart(state, carried, initial)
        squashed = _squash(gates + state.hidden @ recurrent)
        state = _mix(squashed, state.cell)
        return state, (squashed, state)

    zero = jnp.zeros((input_gates.shape[1], len(recurrent)))
    _, (squashed, states) = jax.lax.scan(
        step, LstmState(zero, zero), (input_gates, carried, initial)
    )
    return states, (recurrent, squashed, carried, states, initial)


def _backward(saved: tuple, d_states: LstmState) -> tuple[Array, Array, None, LstmState | None]:
    recurrent, squashed, carried, states, initial = saved
    delayed = jax.tree.map(lambda x: jnp.concatenate([jnp.zeros_like(x[:1]), x[:-1]]), states)
    before = _restart(delayed, carried, initial)
    backwards = transposed(recurrent)
    # All derivatives within a step are known beforehand, which leaves the loop only products.
    write, keep, candidate, show = jnp.split(squashed, 4, axis=-1)
    shown = jnp.tanh(states.cell)
    hidden_by_cell = (1 + show) / 2 * (1 - shown**2)
    by_gates = jnp.concatenate([candidate, before.cell, 1 + write, shown], axis=-1) / 2
    by_gates *= (1 - squashed**2) * _slopes(squashed)

    def step(d_state: LstmState, inputs: tuple) -> tuple[LstmState, tuple]:
        d_output, hidden_by_cell, by_gates, keep, carried = inputs
        d_hidden = d_state.hidden + d_output.hidden
        d_cell = d_state.cell + d_output.cell + d_hidden * hidden_by_cell
        d_gates = jnp.concatenate([d_cell, d_cell, d_cell, d_hidden], axis=-1) * by_gates
        d_before = LstmState(d_gates @ backwards, d_cell * (1 + keep) / 2)
        return _restart(d_before, carried, None), (d_gates, None if initial is None else d_before)

    zero = jnp.zeros_like(states.hidden[0])
    inputs = (d_states, hidden_by_cell, by_gates, keep, carried)
    _, (d_gates, d_initial) = jax.lax.scan(step, LstmState(zero, zero), inputs, reverse=True)
    _, pull_back = jax.vjp(partial(linear, before.hidden), recurrent)
    return pull_back(d_gates)[0], d_gates, None, d_initial


recur.defvjp(_forward, _backward)
