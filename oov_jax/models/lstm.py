"""The LSTM: one step, and a layer over rows of packed sequences."""

from typing import NamedTuple

import flax.linen as nn
import jax
import jax.numpy as jnp
from flax.typing import Initializer
from jaxtyping import Array, Bool, Float


class LstmState(NamedTuple):
    hidden: Float[Array, "*batch hidden"]
    cell: Float[Array, "*batch hidden"]


def lstm_update(
    gates: Float[Array, "*batch gates"], cell: Float[Array, "*batch hidden"]
) -> LstmState:
    """`gates` holds input, forget, candidate and output, in PyTorch's order."""
    write, keep, candidate, show = jnp.split(gates, 4, axis=-1)
    cell = _sigmoid(keep) * cell + _sigmoid(write) * jnp.tanh(candidate)
    return LstmState(_sigmoid(show) * jnp.tanh(cell), cell)


def _sigmoid(inputs: Array) -> Array:
    return 0.5 * jnp.tanh(0.5 * inputs) + 0.5  # XLA's tanh is quicker than its logistic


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
        """The part of the gates that needs no state, and so no loop."""
        gates = inputs.reshape(-1, self.input_size) @ self.input + self.bias[None]
        return gates.reshape(*inputs.shape[:-1], -1)

    def __call__(
        self,
        inputs: Float[Array, "time rows input"],
        starts: Bool[Array, "time rows"],
        initial: LstmState | None,
    ) -> LstmState:
        """The state after each step. Where a sequence starts, it begins from `initial` or zero."""
        return recur(self.recurrent, self.input_gates(inputs), starts[..., None], initial)


def _restart(starts: Array, initial: LstmState | None, state: LstmState) -> LstmState:
    hidden, cell = (0, 0) if initial is None else initial
    return LstmState(jnp.where(starts, hidden, state.hidden), jnp.where(starts, cell, state.cell))


@jax.custom_vjp
def recur(
    recurrent: Float[Array, "hidden gates"],
    input_gates: Float[Array, "time rows gates"],
    starts: Bool[Array, "time rows 1"],
    initial: LstmState | None,
) -> LstmState:
    """The loop over time.

    Its gradient is written out because `scan` would add to the gradient of `recurrent` at every
    step, which for a few rows costs more than the step. Here it is one product after the loop.
    """
    return _forward(recurrent, input_gates, starts, initial)[0]


def _forward(
    recurrent: Array, input_gates: Array, starts: Array, initial: LstmState | None
) -> tuple[LstmState, tuple[Array, Array, Array, LstmState, LstmState | None]]:
    def step(state: LstmState, inputs: tuple) -> tuple[LstmState, tuple[Array, LstmState]]:
        gates, starts, initial = inputs
        state = _restart(starts, initial, state)
        gates += state.hidden @ recurrent
        state = lstm_update(gates, state.cell)
        return state, (gates, state)

    zero = jnp.zeros((input_gates.shape[1], len(recurrent)))
    _, (gates, states) = jax.lax.scan(step, LstmState(zero, zero), (input_gates, starts, initial))
    return states, (recurrent, gates, starts, states, initial)


def _backward(saved: tuple, d_states: LstmState) -> tuple[Array, Array, None, LstmState | None]:
    recurrent, gates, starts, states, initial = saved
    delayed = jax.tree.map(lambda x: jnp.concatenate([jnp.zeros_like(x[:1]), x[:-1]]), states)
    before = _restart(starts, initial, delayed)
    transposed = recurrent.T

    def step(d_state: LstmState, inputs: tuple) -> tuple[LstmState, tuple]:
        gates, cell, starts, d_output = inputs
        _, pull_back = jax.vjp(lstm_update, gates, cell)
        d_gates, d_cell = pull_back(jax.tree.map(jnp.add, d_state, d_output))
        d_before = LstmState(d_gates @ transposed, d_cell)
        return _restart(starts, None, d_before), (d_gates, None if initial is None else d_before)

    zero = jnp.zeros_like(states.hidden[0])
    _, (d_gates, d_before) = jax.lax.scan(
        step, LstmState(zero, zero), (gates, before.cell, starts, d_states), reverse=True
    )
    d_recurrent = jnp.einsum("trh,trg->hg", before.hidden, d_gates)
    return d_recurrent, d_gates, None, jax.tree.map(lambda d: jnp.where(starts, d, 0), d_before)


recur.defvjp(_forward, _backward)
