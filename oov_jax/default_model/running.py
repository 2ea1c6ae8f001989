"""Running the program on any number of readings, in a few shapes."""

from collections.abc import Callable, Iterator, Sequence
from copy import copy
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
from flax import traverse_util
from jaxtyping import Int

from oov_jax import devices
from oov_jax.default_model.outputs import (
    Objection,
    architecture_of,
    mark_ids,
    outputs_of,
)
from oov_jax.default_model.program import BatchOutput, Plan, compiled_for
from oov_jax.default_model.reading import MAX_SUBWORDS, Reading
from oov_jax.default_model.rows import as_rows, fill_rows
from oov_jax.forms.frames import FrameInventory
from oov_jax.models.dense import TRANSPOSED, takes_transposed
from oov_jax.models.frames import Exemplars
from oov_jax.models.query_encoder import queries_per_row
from oov_jax.runs.network import TrainedNetwork

N_BEST = 5
SHORT_ROW, USUAL_ROW = 16, 48
_ROWS_ON_A_CPU, _ROWS_ON_AN_ACCELERATOR = 6, 512
_MOST_ROWS_ALONE = 4
"""More rows than these take longer one by one than a batch does."""
_MANY_BATCHES = 12
_SPARE_INTENTS = 16
EXEMPLARS_AT_ONCE = 768


class QueryOutput(NamedTuple):
    """One query's place in the program's output."""

    batch: BatchOutput
    row: int
    segment: int
    words: list[int]
    """The position of each of the query's words in the row."""


class Runner:
    """Holds the weights on the devices, and is cheap to copy with other lessons."""

    def __init__(self, network: TrainedNetwork, beam_size: int) -> None:
        inventory, architecture = network.inventory, architecture_of(network)
        self._network, self._mesh, self._marks = network, devices.mesh_for(1), mark_ids(network)
        self._params = self._put(_for_products(network.params, architecture.precision))
        self._programs: dict[tuple[int, int, int], jax.stages.Compiled] = {}
        if isinstance(inventory, FrameInventory):
            self._plan = Plan(architecture, steps=0, beam_size=1)
            shapes: Any = (0, network.shape.size), (0, 0), 0, 0, 0, (0, len(Objection))
            self._put_head(network, Exemplars(*map(np.zeros, shapes)))
        else:
            self._plan = Plan(architecture, inventory.max_steps, beam_size)
            self._outputs, self._guide = self._put((outputs_of(network), inventory.automaton()))
        is_cpu = jax.default_backend() == "cpu"
        self.rows = (_ROWS_ON_A_CPU if is_cpu else _ROWS_ON_AN_ACCELERATOR) * jax.device_count()

    def with_lessons(self, taught: TrainedNetwork, exemplars: Exemplars) -> "Runner":
        """Make a copy with the head of `taught`, which may have more intents."""
        runner = copy(self)
        runner._programs = {}
        runner._put_head(taught, exemplars)
        return runner

    def run(self, readings: Sequence[Reading], n_best: int = 1) -> list[QueryOutput | None]:
        """Return a prediction for each reading, or `None` for one without words."""
        sizes = np.array([len(reading.subwords) for reading in readings], int)
        started = []
        for own, count, length in self._batches(sizes, n_best):
            filled = [[readings[index] for index in row] for row in own]
            started.append((own, self._start(filled, count, length, n_best)))

        predictions: list[QueryOutput | None] = [None] * len(readings)
        for own, output in started:  # only now is the device waited for
            batch = devices.to_host(output)
            for row, indices in enumerate(own):
                start = 0
                for segment, index in enumerate(indices):
                    words = [start + first for first in readings[index].firsts]
                    predictions[index] = QueryOutput(batch, row, segment, words)
                    start += len(readings[index].subwords)
        return predictions

    def compilations(self, batches: bool) -> list[Callable[[], object]]:
        """List a job for each program that `run` can need. The jobs may run at once."""
        shapes = [(1, SHORT_ROW, 1), (1, USUAL_ROW, 1)]
        shapes += [(self.rows, USUAL_ROW, 1), (1, MAX_SUBWORDS, 1)] * batches
        shapes += [(1, SHORT_ROW, N_BEST), (1, USUAL_ROW, N_BEST)] * bool(self._plan.steps)
        return [partial(self._start, [], *shape) for shape in shapes]

    def _batches(
        self, sizes: Int[np.ndarray, " readings"], n_best: int
    ) -> Iterator[tuple[list[list[int]], int, int]]:
        """Yield rows of the readings' indices, with the count and length of rows to run them in."""

        def rows_of(is_taken: np.ndarray, length: int) -> list[list[int]]:
            indices = np.flatnonzero(is_taken)
            return [indices[row].tolist() for row in fill_rows(sizes[indices, None], [length])]

        rows = rows_of((sizes > 0) & (sizes <= USUAL_ROW), USUAL_ROW)
        # Behind many batches, padding the last costs less than compiling for its rows alone.
        most_alone = 0 if len(rows) > _MANY_BATCHES * self.rows else _MOST_ROWS_ALONE
        while len(rows) > most_alone and n_best == 1:
            yield rows[: self.rows], self.rows, USUAL_ROW
            del rows[: self.rows]
        for row in rows:
            is_short = sizes[row].sum() <= SHORT_ROW and len(row) <= queries_per_row(SHORT_ROW)
            yield [row], 1, SHORT_ROW if is_short else USUAL_ROW
        yield from (([row], 1, MAX_SUBWORDS) for row in rows_of(sizes > USUAL_ROW, MAX_SUBWORDS))

    def _start(
        self, rows: Sequence[Sequence[Reading]], count: int, length: int, n_best: int
    ) -> BatchOutput:
        arrays = as_rows(rows, count, length, self._marks)
        if count > 1:  # the call moves a single row itself, half a millisecond sooner
            arrays = devices.shard(arrays, self._mesh, devices.ROWS)
        # For one row, a tagger's runners-up cost less than a program of their own would to compile.
        is_free = count == 1 and isinstance(self._guide, Exemplars)
        n_best = max(n_best, N_BEST) if is_free else n_best
        fixed = self._params, self._outputs, self._guide
        if (shape := (count, length, n_best)) not in self._programs:
            inputs = *fixed, arrays if count > 1 else self._put(arrays)
            self._programs[shape] = compiled_for(replace(self._plan, n_best=n_best), *inputs)
        with jax.transfer_guard_host_to_device("allow"):
            return self._programs[shape](*fixed, arrays)

    def _put_head(self, network: TrainedNetwork, exemplars: Exemplars) -> None:
        """Put the head on the devices, padded so that a lesson seldom waits for a compiler."""
        head, allowed = _for_products(network.params["head"], "float32"), outputs_of(network)
        known = len(self._network.params["head"]["prototypes"])
        intents = known + _with_room(len(allowed[0]) - known, _SPARE_INTENTS)
        head |= {name: _padded(head[name], intents) for name in ("prototypes", "tag_bias")}
        count = _with_room(len(exemplars.vectors), EXEMPLARS_AT_ONCE)
        weights = _padded(_padded(exemplars.weights, count).T, intents).T
        kinds = _padded(exemplars.is_lesson, count), _padded(exemplars.is_counterexample, count)
        parts = _padded(exemplars.vectors, count), weights, *kinds
        by_intent = _padded(exemplars.bias, intents), _padded(exemplars.excused, intents)
        exemplars = Exemplars(*(each.astype(np.float32) for each in (*parts, *by_intent)))
        allowed = jax.tree.map(partial(_padded, rows=intents), allowed)
        head, self._outputs, self._guide = self._put((head, allowed, exemplars))
        self._params = self._params | {"head": head}

    def _put(self, tree: Any) -> Any:
        return devices.shard(tree, self._mesh)


def _with_room(count: int, step: int) -> int:
    return step * max(1, -(-count // step))


def _padded(array: np.ndarray, rows: int) -> np.ndarray:
    more = [(0, rows - len(array)), *[(0, 0)] * (array.ndim - 1)]
    return np.pad(array, more)


def _for_products(params: dict[str, Any], precision: str) -> dict[str, Any]:
    """Round or transpose the encoder's matrices once, so that no batch has to."""
    prepared = {}
    for path, array in traverse_util.flatten_dict(params).items():
        is_matrix = "encoder" in path and path[-1] == "kernel"
        if path[-1] == "subwords":  # it is only looked up
            prepared[path] = array.astype(np.float16, copy=False)
        elif is_matrix and precision == "bfloat16":
            prepared[path] = array.astype(jnp.bfloat16)
        elif is_matrix and takes_transposed(precision):
            prepared[*path[:-1], TRANSPOSED] = np.ascontiguousarray(array.T, np.float32)
        else:
            prepared[path] = array.astype(np.float32, copy=False)
    return traverse_util.unflatten_dict(prepared)
