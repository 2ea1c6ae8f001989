"""Queries of any number and length, dealt into pools of a few static shapes."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise
from typing import Any, NamedTuple

import jax
import numpy as np
from jaxtyping import Float, Int

from oov_jax import devices
from oov_jax.automaton import Automaton
from oov_jax.search.pool import Plan, piece_type, search_pool
from oov_jax.search.steps import Decodable, Found

SOURCE_LENGTHS = (40, 128, 1024)
"""Queries are padded to one of these. None may be longer than the last."""


class _Shape(NamedTuple):
    """The shape of a pool on one device. Each costs seconds to compile."""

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
    """For each device, the indices of its queries, longest first."""


class Searcher:
    """Searches with one model on all devices, each of which gets a share of the queries."""

    def __init__(
        self,
        model: Decodable,
        weights: Any,
        automaton: Automaton,
        beam_size: int,
        vector_size: int = 0,
    ) -> None:
        """`vector_size` is that of the vectors which queries bring for their unknown words."""
        self._model, self._beam_size, self._vector_size = model, beam_size, vector_size
        self._mesh, self._length = devices.mesh_for(1), int(automaton.max_steps)
        whole = jax.tree.map(np.asarray, (weights, automaton))
        self._weights, self._automaton = devices.shard(whole, self._mesh)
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
        """How many queries one search takes at full speed."""
        shape = self._shapes.served if self._is_settled else self._shapes.stream
        return shape.size * self._mesh.size

    @property
    def batch_size(self) -> int:
        """How many queries keep all devices and cores busy."""
        return self.pool_size * self.threads

    def search(
        self, queries: Queries, n_best: int = 1, attention: bool = False, threads: int = 0
    ) -> Found:
        """Find each query's best parses. `threads` overrides `self.threads`."""
        count, width = queries.words.shape
        if self._mesh.size == count == 1 and queries.lengths[0] and not attention:
            # Dealing out one query and gathering its result would take a tenth of its time.
            source = next(source for source in SOURCE_LENGTHS if width <= source)
            pool = _Pool(self._shape(source, 1), [np.zeros(1, int)])
            pieces, scores, _, steps = self._search(queries, pool, n_best, attention)
            return Found(pieces[:1], scores[:1], None, steps[:1])
        result = Found(
            np.zeros((count, n_best, self._length), piece_type(self._automaton)),
            np.full((count, n_best), -np.inf, np.float32),
            np.zeros((count, n_best, self._length, width), np.float32) if attention else None,
            np.zeros(count, np.int32),
        )

        def search_one(pool: _Pool) -> None:
            _deliver(self._search(queries, pool, n_best, attention), pool, result)

        devices.in_threads(search_one, list(self._deal(queries)), threads or self.threads)
        return result

    def settle(self, longest: int, n_best: int = 1, attention: bool = False) -> None:
        """Keep to one size of pool from now on, and compile all its shapes, as a server must."""
        self._is_settled = True
        batches = [Queries.of([[0] * source]) for source in SOURCE_LENGTHS if source <= longest]
        search = partial(self.search, n_best=n_best, attention=attention)
        devices.in_threads(search, batches, self.threads)

    def _search(self, queries: Queries, pool: _Pool, n_best: int, attention: bool) -> Found:
        size, lanes, source = pool.shape
        words = np.zeros((self._mesh.size, size, source), np.int32)
        lengths = np.zeros((self._mesh.size, size), np.int32)
        for device, chosen in enumerate(pool.dealt):
            words[device, : len(chosen), : queries.words.shape[1]] = queries.words[chosen, :source]
            lengths[device, : len(chosen)] = queries.lengths[chosen]
        vectors = self._used_vectors(queries, words) if self._vector_size else None
        inputs = words.reshape(-1, source), lengths.ravel(), vectors
        sizes = self._length, lanes, self._beam_size, n_best, source * attention
        search = partial(search_pool, Plan(self._model, self._mesh, *sizes), self._weights)
        if self._mesh.size > 1:
            inputs = devices.shard(inputs, self._mesh, devices.ROWS)
        # The call itself moves arrays to one device, in far less time than `device_put` takes.
        with jax.transfer_guard_host_to_device("allow"):
            return devices.to_host(search(self._automaton, *inputs))

    def _used_vectors(
        self, queries: Queries, words: Int[np.ndarray, "devices pool source"]
    ) -> Float[np.ndarray, "devices*room size"]:
        """Gather the vectors that each device's pool uses, and renumber `words` to match."""
        table = np.zeros((len(words), _room(*words.shape[1:]), self._vector_size), np.float32)
        if queries.vectors is not None:
            for vectors, own in zip(table, words, strict=True):
                rows, places = np.unique(-1 - own[is_new := own < 0], return_inverse=True)
                own[is_new] = -1 - places
                vectors[: len(rows)] = queries.vectors[rows]
        return table.reshape(-1, self._vector_size)

    def _deal(self, queries: Queries) -> Iterator[_Pool]:
        for source, bucket in self._buckets(queries):
            shares = [bucket[device :: self._mesh.size] for device in range(self._mesh.size)]
            while waiting := max(map(len, shares)):
                shape = self._shape(source, waiting)
                room = _room(shape.size, source)
                dealt = [_within(queries, share[: shape.size], room) for share in shares]
                yield _Pool(shape, dealt)
                shares = [share[len(own) :] for share, own in zip(shares, dealt, strict=True)]

    def _buckets(self, queries: Queries) -> list[tuple[int, np.ndarray]]:
        """Pair each length that is padded to with its queries, longest first."""
        _, usual, stream = self._shapes
        short = np.count_nonzero(queries.lengths <= stream.source)
        is_stream = short > 2 * usual.size * self._mesh.size and not self._is_settled
        sources = (stream.source, *SOURCE_LENGTHS) if is_stream else SOURCE_LENGTHS
        order = queries.lengths.astype(np.int16).argsort(kind="stable")  # linear for 16 bits
        ends = queries.lengths[order].searchsorted((0, *sources), "right").tolist()
        buckets = (order[first:end][::-1] for first, end in pairwise(ends))
        # The pool of the longest queries takes long, and would keep one thread busy alone if last.
        return [*zip(sources, buckets, strict=True)][::-1]

    def _shape(self, source: int, waiting: int) -> _Shape:
        served, usual, stream = self._shapes
        if source == stream.source:
            return stream
        if waiting == 1 and not self._is_settled:
            return _Shape(1, 1, source)
        size, lanes, _ = served if self._is_settled else usual
        # Longer queries get smaller pools, so that a pool's memory stays bounded.
        size = min(size, stream.size * stream.source // source)
        return _Shape(size - size % min(lanes, size), min(lanes, size), source)


def _room(size: int, source: int) -> int:
    """Count the new words' vectors that a pool has room for."""
    return max(source, size // _QUERIES_PER_NEW_WORD)


def _deliver(found: Found, pool: _Pool, result: Found) -> None:
    for device, chosen in enumerate(pool.dealt):
        rows = slice(device * pool.shape.size, device * pool.shape.size + len(chosen))
        result.pieces[chosen], result.scores[chosen] = found.pieces[rows], found.scores[rows]
        result.steps[chosen] = found.steps[rows]
        if result.attention is not None and found.attention is not None:
            source = min(result.attention.shape[-1], found.attention.shape[-1])
            result.attention[chosen, ..., :source] = found.attention[rows, ..., :source]


def _within(queries: Queries, chosen: Int[np.ndarray, " count"], room: int) -> np.ndarray:
    """Take as many of the first queries as have `room` new words at most."""
    if queries.vectors is None or len(queries.vectors) <= room:
        return chosen
    words = queries.words[chosen]
    ids, firsts = np.unique(words, return_index=True)
    firsts = np.sort(firsts[ids < 0])
    return chosen if len(firsts) <= room else chosen[: firsts[room] // words.shape[1]]
