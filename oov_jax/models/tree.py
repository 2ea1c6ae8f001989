"""The hierarchical decoder of Dong and Lapata's seq2tree, with parent feeding.

Each level of a form is a sequence in which `(` is the non-terminal that stands for a subtree. The
state that wrote it starts the subtree's own sequence and is fed to each of its steps. When `)` ends
the subtree, its parent goes on from that same state, so it never sees what the subtree holds, and
siblings are independent. With sibling feeding, the parent takes back only its cell, and reads the
subtree's last hidden state. Walking the tree depth first with a stack makes this one step function,
which the search compiles and batches like any other.
"""

from functools import partial
from typing import NamedTuple

import jax
import jax.numpy as jnp
from jaxtyping import Array, Bool, Float, Int

from oov_jax.models.linear import linear, times
from oov_jax.models.lstm import LstmState, lstm_update


class TreeState(NamedTuple):
    lstm: LstmState
    parents: Float[Array, "levels 2 hidden"]
    """For each open bracket, the state that wrote it. The root, at 0, has zeros."""
    depth: Int[Array, ""]

    @classmethod
    def at_root(cls, lstm: LstmState, levels: int) -> "TreeState":
        return cls(lstm, jnp.zeros((levels, 2, len(lstm.hidden))), jnp.int32(0))


def tree_step(
    recurrent: Float[Array, "two_hidden gates"],
    state: TreeState,
    input_gates: Float[Array, " gates"],
    depth_change: Int[Array, ""],
    sibling_feeding: bool,
) -> tuple[TreeState, Float[Array, " two_hidden"]]:
    """Take in one piece. Also gives what `recurrent` was fed: the last state and the parent's."""
    levels = jnp.arange(len(state.parents))[:, None, None]
    own, depth = jnp.stack(state.lstm), state.depth + depth_change
    resumed = state.parents[state.depth]
    if sibling_feeding:
        resumed = jnp.stack([state.lstm.hidden, resumed[1]])
    own = jnp.where(depth_change < 0, resumed, own)
    parents = jnp.where((levels == depth) & (depth_change > 0), own[None], state.parents)
    fed = jnp.concatenate([own[0], parents[depth, 0]])
    return TreeState(lstm_update(input_gates + times(fed, recurrent), own[1]), parents, depth), fed


@partial(jax.custom_vjp, nondiff_argnums=(0, 1))
def recur_over_trees(
    levels: int,
    sibling_feeding: bool,
    recurrent: Float[Array, "two_hidden gates"],
    input_gates: Float[Array, "time rows gates"],
    initial: LstmState,
    starts: Bool[Array, "time rows"],
    depth_changes: Int[Array, "time rows"],
) -> Float[Array, "time rows hidden"]:
    """Return hidden states over rows of packed forms, with a gradient as fast as `recur`'s."""
    return _scan(levels, sibling_feeding, recurrent, starts, depth_changes, input_gates, initial)[0]


def _scan(
    levels: int,
    sibling_feeding: bool,
    recurrent: Array,
    starts: Array,
    changes: Array,
    gates: Array,
    initial: LstmState,
) -> tuple[Array, Array]:
    def step(state: TreeState, inputs: tuple) -> tuple[TreeState, tuple[Array, Array]]:
        gates, initial, starts, change = inputs
        # A form ends at the root, so only the LSTM's state has to start anew.
        state = state._replace(lstm=jax.tree.map(partial(jnp.where, starts), initial, state.lstm))
        state, fed = tree_step(recurrent, state, gates, change, sibling_feeding)
        return state, (state.lstm.hidden, fed)

    first = jax.tree.map(lambda part: jnp.zeros_like(part[0]), initial)
    roots = jax.vmap(partial(TreeState.at_root, levels=levels))(first)
    return jax.lax.scan(jax.vmap(step), roots, (gates, initial, starts, changes))[1]


def _forward(
    levels: int,
    sibling_feeding: bool,
    recurrent: Array,
    gates: Array,
    initial: LstmState,
    starts: Array,
    changes: Array,
) -> tuple[Array, tuple]:
    run = partial(_scan, levels, sibling_feeding, recurrent, starts, changes)
    hidden, pull_back, fed = jax.vjp(run, gates, initial, has_aux=True)
    return hidden, (recurrent, pull_back, fed)


def _backward(levels: int, sibling_feeding: bool, saved: tuple, d_hidden: Array) -> tuple:
    recurrent, pull_back, fed = saved
    d_gates, d_initial = pull_back(d_hidden)
    [d_recurrent] = jax.vjp(partial(linear, fed), recurrent)[1](d_gates)
    return d_recurrent, d_gates, d_initial, None, None


recur_over_trees.defvjp(_forward, _backward)
