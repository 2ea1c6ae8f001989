"""The compiled program, which encodes a pool of queries and searches it.

Each device has the whole weights, and a pool of its own.
"""

from dataclasses import dataclass
from functools import partial
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jax.sharding import Mesh, PartitionSpec
from jaxtyping import Array, Bool, Float, Int

from oov_jax.automaton import Automaton
from oov_jax.devices import ROWS
from oov_jax.search.beam import BeamSearch
from oov_jax.search.greedy import GreedySearch
from oov_jax.search.lanes import run_in_lanes
from oov_jax.search.steps import Decodable, Found, Step


@dataclass(frozen=True)
class Plan:
    """All that is static in a search."""

    model: Decodable
    mesh: Mesh
    length: int
    lanes: int
    beam_size: int
    n_best: int = 1
    attention_size: int = 0


@partial(jax.jit, static_argnums=0)
def search_pool(
    plan: Plan,
    weights: Any,
    automaton: Automaton,
    words: Int[Array, "devices*pool source"],
    lengths: Int[Array, " devices*pool"],
    vectors: Float[Array, "devices*extra size"] | None,
) -> Found:
    """Search each device's queries, which come longest first. An empty place has length 0."""
    whole, shared_out = PartitionSpec(), PartitionSpec(ROWS)
    specs = whole, whole, shared_out, shared_out, shared_out
    on_each_device = jax.shard_map(
        partial(_search, plan),
        mesh=plan.mesh,
        in_specs=specs,
        out_specs=shared_out,
        check_vma=False,
    )
    with jax.default_matmul_precision(plan.model.precision):
        return on_each_device(weights, automaton, words, lengths, vectors)


def _search(
    plan: Plan, weights: Any, automaton: Automaton, words: Array, lengths: Array, vectors: Any
) -> Found:
    with_new_words = weights if vectors is None else plan.model.with_vectors(weights, vectors)
    encoded = _encode(plan, with_new_words, words, lengths)
    sizes = plan.length, plan.lanes, plan.beam_size, plan.n_best, plan.attention_size
    found = search_queries(
        partial(plan.model.step, weights), automaton, encoded, lengths > 0, *sizes
    )
    return found._replace(pieces=found.pieces.astype(piece_type(automaton)))


def _encode(plan: Plan, weights: Any, words: Array, lengths: Array) -> tuple[Any, Any]:
    encode = jax.vmap(partial(plan.model.encode, weights), in_axes=(0, 0, None))
    words, lengths = (x.reshape(-1, plan.lanes, *x.shape[1:]) for x in (words, lengths))
    # Each batch stops at its own longest query, and the loop at the first empty batch.
    steps = lengths.max(1)

    def encode_batch(batch: Array, encoded: Any) -> Any:
        new = encode(words[batch], lengths[batch], steps[batch])
        return jax.tree.map(lambda table, own: table.at[batch].set(own), encoded, new)

    shapes = jax.eval_shape(encode, words[0], lengths[0], steps[0])
    empty = jax.tree.map(lambda own: jnp.zeros((len(words), *own.shape), own.dtype), shapes)
    encoded = jax.lax.fori_loop(0, (steps > 0).sum(), encode_batch, empty)
    return jax.tree.map(lambda part: part.reshape(-1, *part.shape[2:]), encoded)


def piece_type(automaton: Automaton) -> type:
    """Choose 16 bits where pieces fit, since they are most of what goes back to the host."""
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
) -> Found:
    """Search all greedily, and with a beam those whose greedy parse is not proven the best."""
    greedy = GreedySearch(step, automaton, length)
    beam = BeamSearch(step, automaton, length, max(beam_size, n_best), n_best, attention_size)
    beam_lanes = max(1, lanes // 8)
    if n_best > 1 or attention_size:
        return run_in_lanes(beam, *encoded, wanted, beam_lanes)
    with jax.named_scope("greedy"):
        first, proven = run_in_lanes(greedy, *encoded, wanted, lanes)
    if beam_size == 1:
        return first
    with jax.named_scope("beam"):
        second = run_in_lanes(beam, *encoded, wanted & ~proven, beam_lanes)
    best = jax.tree.map(lambda *both: jax.vmap(jnp.where)(proven, *both), first, second)
    return best._replace(steps=first.steps + second.steps)
