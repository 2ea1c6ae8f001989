"""The compiled program, which encodes a pool of queries and searches it.

It takes a leading axis of groups, each with its own weights and queries. Groups are spread over
the devices, and those on one device run under `vmap`.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jax.sharding import Mesh, PartitionSpec
from jaxtyping import Array, Bool, Float, Int

from oov_jax.automaton import Automaton
from oov_jax.devices import MEMBERS, over_members
from oov_jax.search.beam import BeamSearch
from oov_jax.search.greedy import GreedySearch
from oov_jax.search.lanes import run_in_lanes
from oov_jax.search.steps import Found, Model, Step

_LOCAL = "local"


@dataclass(frozen=True)
class Plan:
    """All that is static in a search."""

    model: Model
    mesh: Mesh
    length: int
    lanes: int
    beam_size: int
    n_best: int = 1
    attention_size: int = 0

    def keeping(self, n_best: int, attention_size: int) -> "Plan":
        beam_size = max(self.beam_size, n_best)
        return replace(self, beam_size=beam_size, n_best=n_best, attention_size=attention_size)


@partial(jax.jit, static_argnums=0)
def search_pool(
    plan: Plan,
    weights: Any,
    automaton: Automaton,
    words: Int[Array, "groups pool source"],
    lengths: Int[Array, "groups pool"],
    vectors: Float[Array, "groups extra size"] | None,
) -> Found:
    """Queries come longest first; a length of 0 marks an empty place."""
    encoded = _over_groups(plan, _encode)(weights, words, lengths, vectors)
    return _over_groups(plan, _search)(weights, automaton, encoded, lengths)


def _over_groups(plan: Plan, function: Callable[..., Any]) -> Callable[..., Any]:
    spec = PartitionSpec(MEMBERS)

    @partial(jax.shard_map, mesh=plan.mesh, in_specs=spec, out_specs=spec, check_vma=False)
    def on_device(*arguments: Any) -> Any:
        with jax.default_matmul_precision(plan.model.precision):
            axis_name = _LOCAL if len(jax.tree.leaves(arguments)[0]) > 1 else None
            return over_members(partial(function, plan, axis_name), axis_name)(*arguments)

    return on_device


def _encode(
    plan: Plan,
    axis_name: str | None,
    weights: Any,
    words: Array,
    lengths: Array,
    vectors: Array | None,
) -> tuple[Any, Any]:
    if vectors is not None:
        weights = plan.model.with_vectors(weights, vectors)
    encode = jax.vmap(partial(plan.model.encode, weights), in_axes=(0, 0, None))
    words, lengths = (x.reshape(-1, plan.lanes, *x.shape[1:]) for x in (words, lengths))
    # Each batch stops at its own longest query, and the loop at the first empty batch.
    steps = lengths.max(1) if axis_name is None else jax.lax.pmax(lengths.max(1), axis_name)

    def encode_batch(batch: Array, encoded: Any) -> Any:
        new = encode(words[batch], lengths[batch], steps[batch])
        return jax.tree.map(lambda table, own: table.at[batch].set(own), encoded, new)

    shapes = jax.eval_shape(encode, words[0], lengths[0], steps[0])
    empty = jax.tree.map(lambda own: jnp.zeros((len(words), *own.shape), own.dtype), shapes)
    encoded = jax.lax.fori_loop(0, (steps > 0).sum(), encode_batch, empty)
    return jax.tree.map(lambda part: part.reshape(-1, *part.shape[2:]), encoded)


def _search(
    plan: Plan,
    axis_name: str | None,
    weights: Any,
    automaton: Automaton,
    encoded: tuple[Any, Any],
    lengths: Array,
) -> Found:
    sizes = plan.length, plan.lanes, plan.beam_size, plan.n_best, plan.attention_size
    step = partial(plan.model.step, weights)
    found = search_queries(step, automaton, encoded, lengths > 0, *sizes, axis_name)
    return found._replace(pieces=found.pieces.astype(piece_type(automaton)))


def piece_type(automaton: Automaton) -> type:
    """Pieces are most of what goes back to the host, so they take 16 bits where they fit."""
    return np.int16 if automaton.cost.shape[-1] < 2**15 else np.int32


def search_queries(
    step: Step,
    automaton: Automaton,
    encoded: tuple[Any, Any],
    wanted: Bool[Array, " pool"],
    length: int,
    lanes: int,
    beam_size: int,
    n_best: int,
    attention_size: int,
    axis_name: str | None = None,
) -> Found:
    """A greedy search for all, and a beam for those whose greedy parse is not proven the best."""
    greedy = GreedySearch(step, automaton, length)
    beam = BeamSearch(step, automaton, length, beam_size, n_best, attention_size)
    beam_lanes = max(1, lanes // 8)
    if n_best > 1 or attention_size:
        return run_in_lanes(beam, *encoded, wanted, beam_lanes, axis_name)
    with jax.named_scope("greedy"):
        first, proven = run_in_lanes(greedy, *encoded, wanted, lanes, axis_name)
    if beam_size == 1:
        return first
    with jax.named_scope("beam"):
        second = run_in_lanes(beam, *encoded, wanted & ~proven, beam_lanes, axis_name)
    best = jax.tree.map(lambda *both: jax.vmap(jnp.where)(proven, *both), first, second)
    return best._replace(steps=first.steps + second.steps)
