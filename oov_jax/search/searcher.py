"""Queries of any number and length, dealt into pools of a few static shapes."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain
from typing import Any, NamedTuple

import jax
import numpy as np
from jaxtyping import Float, Int

from oov_jax import devices
from oov_jax.automaton import NEVER, Automaton
from oov_jax.search.pool import Plan, search_pool
from oov_jax.search.steps import Found, Model

SOURCE_LENGTHS = (16, 32, 128, 1024)
"""Queries are padded to one of these. None may be longer than the last."""

# (queries, lanes) on one device. On a CPU, XLA would split wider lanes over the cores, and lose
# more by that than it gains; each core gets a pool of its own instead. An accelerator's lanes must
# be wide, because every step of a loop is launched from the host.
_CPU_POOLS = ((1, 1), (16, 4), (128, 16), (1024, 32))
_ACCELERATOR_POOLS = ((1, 1), (256, 256), (2048, 2048), (16_384, 8192), (65_536, 32_768))
_CPU_SETTLED = (32, 8)
_MAX_THREADS = 16
_QUERIES_PER_NEW_WORD = 16
"""A pool has room for few words that training lacks. With more, it takes fewer queries."""


class Queries(NamedTuple):
    words: Int[np.ndarray, "queries source"]
    """Id `-1 - i` stands for `vectors[i]`."""
    lengths: Int[np.ndarray, " queries"]
    vectors: Float[np.ndarray, "extra size"] | None = None

    @classmethod
    def of(cls, ids: Sequence[Sequence[int]], vectors: np.ndarray | None = None) -> "Queries":
        lengths = np.fromiter(map(len, ids), np.int32, len(ids))
        words = np.zeros((len(ids), lengths.max(initial=0)), np.int32)
        filled = np.arange(words.shape[1]) < lengths[:, None]
        words[filled] = np.fromiter(chain.from_iterable(ids), np.int32)
        return cls(words, lengths, vectors)


class _Pool(NamedTuple):
    source: int
    size: int
    lanes: int
    dealt: list[np.ndarray]
    """For each group, the indices of its member's queries, longest first."""


class Searcher:
    """One model, or a population of them, on all devices.

    Each device gets whole groups. A group is a copy of one member; where there are more devices
    than members, a member's queries are shared among its copies.
    """

    def __init__(
        self,
        model: Model,
        weights: Any,
        automata: Sequence[Automaton],
        beam_size: int,
        vector_size: int = 0,
        in_context: bool = False,
    ) -> None:
        """`weights` has a leading axis of members. Queries' vectors are padded to `vector_size`.

        With `in_context`, each word of each query may have a vector of its own.
        """
        self._vector_size, self._in_context = vector_size, in_context
        self._model, self._beam_size, self._members = model, beam_size, len(automata)
        count = jax.device_count()
        self._mesh = devices.mesh_for(count)
        self._groups = -(-self._members // count) * count
        automaton = devices.stack(automata)._replace(
            cost=devices.stack([automaton.cost for automaton in automata], fill=NEVER)
        )
        self._length = int(automaton.max_steps.max())
        owners = np.arange(self._groups) % self._members
        self._weights, self._automaton = self._shard(
            jax.tree.map(lambda part: np.asarray(part)[owners], (weights, automaton))
        )
        self._pools: Sequence[tuple[int, int]] = (
            _CPU_POOLS if jax.default_backend() == "cpu" else _ACCELERATOR_POOLS
        )
        self._sources: Sequence[int] = SOURCE_LENGTHS

    @property
    def threads(self) -> int:
        """How many searches should run at once."""
        if jax.process_count() > 1:
            return 1  # all hosts must start their searches in one order
        if devices.is_one_cpu():
            return min(devices.cores(), _MAX_THREADS)
        return 2  # one prepares its queries while the other's are searched

    @property
    def pool_size(self) -> int:
        """How many queries of each member one search takes at full speed."""
        return self._pools[-1][0] * max(1, self._groups // self._members)

    @property
    def batch_size(self) -> int:
        """How many queries of each member keep all devices and cores busy."""
        return self.pool_size * self.threads

    def search(
        self, queries: Sequence[Queries], n_best: int = 1, attention: bool = False, threads: int = 0
    ) -> list[Found]:
        """The parses of each member's queries. `threads` overrides `self.threads`."""
        results = [self._empty(own, n_best, attention) for own in queries]

        def search_one(pool: _Pool) -> None:
            words = np.zeros((self._groups, pool.size, pool.source), np.int32)
            lengths = np.zeros((self._groups, pool.size), np.int32)
            for group, chosen in enumerate(pool.dealt):
                own = queries[group % self._members]
                words[group, : len(chosen), : own.words.shape[1]] = own.words[chosen, : pool.source]
                lengths[group, : len(chosen)] = own.lengths[chosen]
            vectors = self._own_vectors(queries, words) if self._vector_size else None
            plan = Plan(self._model, self._mesh, self._length, pool.lanes, self._beam_size)
            if n_best > 1 or attention:
                plan = plan.keeping(n_best, pool.source if attention else 0)
            inputs = self._shard((words, lengths, vectors))
            found = search_pool(plan, self._weights, self._automaton, *inputs)
            self._deliver(devices.to_host(found), pool.dealt, results)

        devices.in_threads(search_one, list(self._deal(queries)), threads or self.threads)
        return results

    def settle(self, longest: int, n_best: int = 1, attention: bool = False) -> None:
        """Keep to one size of pool from now on, and compile all its shapes, as a server must."""
        self._pools = (_CPU_SETTLED if jax.default_backend() == "cpu" else _ACCELERATOR_POOLS[1],)
        self._sources = tuple(source for source in SOURCE_LENGTHS[1:] if source <= longest)
        batches = [[Queries.of([[0] * source])] * self._members for source in self._sources]
        search = partial(self.search, n_best=n_best, attention=attention)
        devices.in_threads(search, batches, self.threads)

    def _shard(self, tree: Any) -> Any:
        return devices.shard(tree, self._mesh, devices.MEMBERS)

    def _own_vectors(
        self, queries: Sequence[Queries], words: Int[np.ndarray, "groups pool source"]
    ) -> Any:
        """Those that a pool uses. `words` are renumbered to match."""
        shape = self._groups, self._room(*words.shape[1:]), self._vector_size
        table = np.zeros(shape, np.float32)
        for group, own in enumerate(words):
            if (vectors := queries[group % self._members].vectors) is not None:
                rows, places = np.unique(-1 - own[own < 0], return_inverse=True)
                own[own < 0] = -1 - places
                table[group, : len(rows), : vectors.shape[1]] = vectors[rows]
        return table

    def _deal(self, queries: Sequence[Queries]) -> Iterator[_Pool]:
        orders = [np.argsort(-own.lengths, kind="stable") for own in queries]
        for shorter, source in zip((0, *self._sources), self._sources, strict=False):
            buckets = [
                order[(shorter < own.lengths[order]) & (own.lengths[order] <= source)]
                for order, own in zip(orders, queries, strict=True)
            ]
            shares = []
            for group in range(self._groups):
                copy, member = divmod(group, self._members)
                copies = len(range(member, self._groups, self._members))
                shares.append(buckets[member][copy::copies])
            # Longer queries get smaller pools, so that a pool's memory stays bounded.
            most = max(1, self._pools[-1][0] * self._sources[0] // source)
            pools = [(min(size, most), min(lanes, most)) for size, lanes in self._pools]
            while waiting := max(map(len, shares)):
                size, lanes = next((pool for pool in pools if pool[0] >= waiting), pools[-1])
                dealt = [
                    _within(queries[group % self._members], share[:size], self._room(size, source))
                    for group, share in enumerate(shares)
                ]
                yield _Pool(source, size, lanes, dealt)
                shares = [share[len(own) :] for share, own in zip(shares, dealt, strict=True)]

    def _room(self, size: int, source: int) -> int:
        """For how many vectors."""
        return size * source if self._in_context else max(source, size // _QUERIES_PER_NEW_WORD)

    def _empty(self, queries: Queries, n_best: int, attention: bool) -> Found:
        count, source = queries.words.shape
        return Found(
            np.zeros((count, n_best, self._length), np.int32),
            np.full((count, n_best), -np.inf, np.float32),
            np.zeros((count, n_best, self._length, source), np.float32) if attention else None,
            np.zeros(count, np.int32),
        )

    def _deliver(self, found: Found, dealt: list[np.ndarray], results: list[Found]) -> None:
        for group, chosen in enumerate(dealt):
            result, rows = results[group % self._members], (group, slice(len(chosen)))
            result.pieces[chosen] = found.pieces[rows]
            result.scores[chosen] = found.scores[rows]
            result.steps[chosen] = found.steps[rows]
            if result.attention is not None and found.attention is not None:
                source = min(result.attention.shape[-1], found.attention.shape[-1])
                result.attention[chosen, ..., :source] = found.attention[rows][..., :source]


def _within(queries: Queries, chosen: Int[np.ndarray, " count"], room: int) -> np.ndarray:
    """As many of the first as have `room` new words at most."""
    if queries.vectors is None or len(queries.vectors) <= room:
        return chosen
    words = queries.words[chosen]
    ids, firsts = np.unique(words, return_index=True)
    firsts = np.sort(firsts[ids < 0])
    return chosen if len(firsts) <= room else chosen[: firsts[room] // words.shape[1]]
