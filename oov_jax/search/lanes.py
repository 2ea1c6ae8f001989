"""Run a search that is written for one query on many, without waiting for the slowest.

Under a plain `vmap`, every query runs as long as the longest in its batch. Here a fixed number of
lanes step together, and a lane whose query is done takes the next from the pool.
"""

from functools import partial
from typing import Any, Protocol

import jax
import jax.numpy as jnp
from jaxtyping import Array, Bool, Int


class Search(Protocol):
    def start(self, state: Any, /) -> Any: ...
    def advance(self, context: Any, progress: Any, /) -> Any: ...
    def is_done(self, progress: Any, /) -> Bool[Array, ""]: ...
    def result(self, progress: Any, /) -> Any: ...


def run_in_lanes(
    search: Search,
    contexts: Any,
    states: Any,
    wanted: Bool[Array, " pool"],
    lanes: int,
) -> Any:
    """Return the results of the `wanted` queries, and zeros for the others."""
    pool = len(wanted)
    if pool == 1:
        return _run_alone(search, contexts, states, wanted[0])
    queue = jnp.nonzero(wanted, size=pool, fill_value=pool)[0]

    def rows(tree: Any, queries: Array) -> Any:
        return jax.tree.map(lambda part: part.at[queries].get(mode="clip"), tree)

    def from_queue(places: Int[Array, " lanes"]) -> Int[Array, " lanes"]:
        return queue.at[places].get(mode="fill", fill_value=pool)

    def any_busy(carry: tuple) -> Array:
        return carry[0].min() < pool

    def advance(carry: tuple) -> tuple:
        queries, taken, progress, results = carry
        progress = jax.vmap(search.advance)(rows(contexts, queries), progress)
        done = jax.vmap(search.is_done)(progress)
        results = jax.tree.map(
            lambda table, new: table.at[jnp.where(done, queries, pool)].set(new, mode="drop"),
            results,
            jax.vmap(search.result)(progress),
        )
        queries = jnp.where(done, from_queue(taken + jnp.cumsum(done) - 1), queries)
        fresh = jax.vmap(search.start)(rows(states, queries))
        progress = jax.tree.map(lambda *both: jax.vmap(jnp.where)(done, *both), fresh, progress)
        return queries, taken + done.sum(), progress, results

    queries = from_queue(jnp.arange(lanes))
    progress = jax.vmap(search.start)(rows(states, queries))
    results = jax.tree.map(
        lambda part: jnp.zeros((pool, *part.shape[1:]), part.dtype),
        jax.vmap(search.result)(progress),
    )
    return jax.lax.while_loop(any_busy, advance, (queries, lanes, progress, results))[-1]


def _run_alone(search: Search, contexts: Any, states: Any, wanted: Bool[Array, ""]) -> Any:
    """Search one query without a queue, whose upkeep would be a third of a step's operations."""
    context, state = jax.tree.map(lambda part: part[0], (contexts, states))
    progress = jax.lax.while_loop(
        lambda progress: wanted & ~search.is_done(progress),
        partial(search.advance, context),
        search.start(state),
    )
    return jax.tree.map(
        lambda part: jnp.where(wanted, part, 0).astype(part.dtype)[None], search.result(progress)
    )
