"""Queries of any number and length, dealt into pools of a few static shapes."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise
from typing import Any, NamedTuple

import jax
import numpy as np
from jaxtyping import Float, Int

from oov_jax import devices
from oov_jax.automaton import NEVER, Automaton
from oov_jax.search.pool import Plan, piece_type, search_pool
from oov_jax.search.steps import Found, Model

SOURCE_LENGTHS = (40, 128, 1024)
"""Queries are padded to one of these. None may be longer than the last."""


class _Shape(NamedTuple):
    """That of a pool on one device. Each costs seconds to compile."""

    size: int
    lanes: int
    source: int = SOURCE_LENGTHS[0]


class _Shapes(NamedTuple):
    served: _Shape
    """For the few queries at a time that a server gets."""
    usual: _Shape
    stream: _Shape
    """For the short queries of a batch that would fill several usual pools."""


# A CPU's products take rows six at a time. XLA would split wider lanes over the cores, and lose
# more by that than it gains; each core gets a pool of its own instead. An accelerator's lanes must
# be wide, because every step of a loop is launched from the host.
_ON_A_CPU = _Shapes(_Shape(36, 6), _Shape(288, 12), _Shape(1080, 36, 16))
_ON_AN_ACCELERATOR = _Shapes(_Shape(256, 256), _Shape(4096, 2048), _Shape(65_536, 8192, 16))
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
        lengths = list(map(len, ids))
        words = np.zeros((len(ids), max(lengths, default=0)), np.int32)
        for row, own in enumerate(ids):
            words[row, : len(own)] = own
        return cls(words, np.array(lengths, np.int32), vectors)


class _Pool(NamedTuple):
    shape: _Shape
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
        self._copies = self._groups // self._members
        automaton = devices.stack(automata)._replace(
            cost=devices.stack([automaton.cost for automaton in automata], fill=NEVER)
        )
        self._length = int(automaton.max_steps.max())
        owners = np.arange(self._groups) % self._members
        self._weights, self._automaton = self._shard(
            jax.tree.map(lambda part: np.asarray(part)[owners], (weights, automaton))
        )
        self._shapes = _ON_A_CPU if jax.default_backend() == "cpu" else _ON_AN_ACCELERATOR
        self._is_settled = False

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
        shape = self._shapes.served if self._keeps_small else self._shapes.stream
        return shape.size * self._copies

    @property
    def batch_size(self) -> int:
        """How many queries of each member keep all devices and cores busy."""
        return self.pool_size * self.threads

    def search(
        self, queries: Sequence[Queries], n_best: int = 1, attention: bool = False, threads: int = 0
    ) -> list[Found]:
        """The parses of each member's queries. `threads` overrides `self.threads`."""
        count, length = queries[0].words.shape
        if self._groups == count == 1 and queries[0].lengths[0] and not attention:
            # Dealing out one query and gathering its result would take a tenth of its time.
            source = next(source for source in SOURCE_LENGTHS if length <= source)
            pool = _Pool(self._shape(source, 1), [np.zeros(1, int)])
            pieces, scores, _, steps = self._search(queries, pool, n_best, attention)
            return [Found(pieces[0, :1], scores[0, :1], None, steps[0, :1])]
        results = [self._empty(own, n_best, attention) for own in queries]

        def search_one(pool: _Pool) -> None:
            self._deliver(self._search(queries, pool, n_best, attention), pool.dealt, results)

        devices.in_threads(search_one, list(self._deal(queries)), threads or self.threads)
        return results

    def settle(self, longest: int, n_best: int = 1, attention: bool = False) -> None:
        """Keep to one size of pool from now on, and compile all its shapes, as a server must."""
        self._is_settled = True
        sources = (source for source in SOURCE_LENGTHS if source <= longest)
        batches = [[Queries.of([[0] * source])] * self._members for source in sources]
        search = partial(self.search, n_best=n_best, attention=attention)
        devices.in_threads(search, batches, self.threads)

    @property
    def _keeps_small(self) -> bool:
        return self._is_settled or self._in_context

    def _search(
        self, queries: Sequence[Queries], pool: _Pool, n_best: int, attention: bool
    ) -> Found:
        size, lanes, source = pool.shape
        words = np.zeros((self._groups, size, source), np.int32)
        lengths = np.zeros((self._groups, size), np.int32)
        for group, chosen in enumerate(pool.dealt):
            own = queries[group % self._members]
            words[group, : len(chosen), : own.words.shape[1]] = own.words[chosen, :source]
            lengths[group, : len(chosen)] = own.lengths[chosen]
        inputs = words, lengths, self._own_vectors(queries, words) if self._vector_size else None
        plan = Plan(self._model, self._mesh, self._length, lanes, self._beam_size)
        if n_best > 1 or attention:
            plan = plan.keeping(n_best, source if attention else 0)
        if self._mesh.size > 1:
            found = search_pool(plan, self._weights, self._automaton, *self._shard(inputs))
            return devices.to_host(found)
        # The call itself moves arrays to one device, in far less time than `device_put` takes.
        with jax.transfer_guard_host_to_device("allow"):
            found = search_pool(plan, self._weights, self._automaton, *inputs)
        with jax.transfer_guard_device_to_host("allow"):
            return Found._make(None if part is None else np.asarray(part) for part in found)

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
                rows, places = np.unique(-1 - own[is_new := own < 0], return_inverse=True)
                own[is_new] = -1 - places
                table[group, : len(rows), : vectors.shape[1]] = vectors[rows]
        return table

    def _deal(self, queries: Sequence[Queries]) -> Iterator[_Pool]:
        for source, buckets in self._buckets(queries):
            shares = []
            for group in range(self._groups):
                copy, member = divmod(group, self._members)
                copies = len(range(member, self._groups, self._members))
                shares.append(buckets[member][copy::copies])
            while waiting := max(map(len, shares)):
                shape = self._shape(source, waiting)
                room = self._room(shape.size, source)
                dealt = [
                    _within(queries[group % self._members], share[: shape.size], room)
                    for group, share in enumerate(shares)
                ]
                yield _Pool(shape, dealt)
                shares = [share[len(own) :] for share, own in zip(shares, dealt, strict=True)]

    def _buckets(self, queries: Sequence[Queries]) -> Iterator[tuple[int, list[np.ndarray]]]:
        """For each length that is padded to, each member's queries, longest first."""
        _, usual, stream = self._shapes
        most = max(np.count_nonzero(own.lengths <= stream.source) for own in queries)
        is_stream = most > 2 * usual.size * self._copies and not self._keeps_small
        sources = (stream.source, *SOURCE_LENGTHS) if is_stream else SOURCE_LENGTHS
        members = []
        for own in queries:
            order = own.lengths.astype(np.int16).argsort(kind="stable")  # linear for 16 bits
            ends = own.lengths[order].searchsorted((0, *sources), "right").tolist()
            members.append([order[first:end][::-1] for first, end in pairwise(ends)])
        # The pool of the longest queries takes long, and would keep one thread busy alone if last.
        for source, *buckets in reversed([*zip(sources, *members, strict=True)]):
            if any(map(len, buckets)):
                yield source, buckets

    def _shape(self, source: int, waiting: int) -> _Shape:
        served, usual, stream = self._shapes
        if source == stream.source:
            return stream
        if waiting == 1 and not self._is_settled:
            return _Shape(1, 1, source)
        size, lanes, _ = served if self._keeps_small else usual
        # Longer queries get smaller pools, so that a pool's memory stays bounded.
        size = min(size, stream.size * stream.source // source)
        return _Shape(size - size % min(lanes, size), min(lanes, size), source)

    def _room(self, size: int, source: int) -> int:
        """For how many vectors."""
        return size * source if self._in_context else max(source, size // _QUERIES_PER_NEW_WORD)

    def _empty(self, queries: Queries, n_best: int, attention: bool) -> Found:
        count, source = queries.words.shape
        return Found(
            np.zeros((count, n_best, self._length), piece_type(self._automaton)),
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
