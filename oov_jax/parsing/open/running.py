"""Running the program on any number of readings, in three shapes."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np

from oov_jax import devices
from oov_jax.automaton import Automaton
from oov_jax.forms.frames import FrameInventory
from oov_jax.models.frames import Exemplars
from oov_jax.parsing.open.outputs import architecture_of, mark_ids, outputs_of
from oov_jax.parsing.open.program import Plan, Predicted, predict
from oov_jax.parsing.open.reading import MAX_SUBWORDS, Reading
from oov_jax.parsing.open.rows import as_rows, fill_rows
from oov_jax.runs.network import TrainedNetwork

_SHORT, _USUAL = 32, 64
_ROWS_ON_A_CPU, _ROWS_ON_AN_ACCELERATOR = 8, 256
_MOST_SHORT_ROWS = 8
"""More rows than these take longer one by one than a batch does."""
_EXEMPLARS_AT_ONCE = 64


class Prediction(NamedTuple):
    """One query's place in the program's output."""

    batch: Predicted
    row: int
    slot: int
    words: list[int]
    """Their positions in the row."""


class Runner:
    def __init__(
        self, network: TrainedNetwork, beam_size: int, exemplars: Exemplars | None = None
    ) -> None:
        inventory, architecture = network.inventory, architecture_of(network)
        guide: Exemplars | Automaton
        if isinstance(inventory, FrameInventory):
            self._plan = Plan(architecture, steps=0, beam_size=1)
            guide = _padded(exemplars, network.shape.size)
        else:
            self._plan = Plan(architecture, inventory.max_steps, beam_size)
            guide = inventory.automaton()
        self._mesh, self._marks = devices.mesh_for(1), mark_ids(network)
        params = _for_products(network.params, architecture.precision)
        self._weights = devices.shard((params, outputs_of(network), guide), self._mesh)
        each = _ROWS_ON_A_CPU if jax.default_backend() == "cpu" else _ROWS_ON_AN_ACCELERATOR
        self.rows = each * jax.device_count()

    def run(self, readings: Sequence[Reading], n_best: int = 1) -> list[Prediction | None]:
        """`None` for a reading without words."""
        sizes = np.array([len(reading.subwords) for reading in readings])
        usual = np.flatnonzero((sizes > 0) & (sizes <= _USUAL))
        is_few = sizes[usual].sum() <= _MOST_SHORT_ROWS * _SHORT and (sizes[usual] <= _SHORT).all()
        groups = [
            (usual, (1, _SHORT) if is_few else (self.rows, _USUAL)),
            (np.flatnonzero(sizes > _USUAL), (1, MAX_SUBWORDS)),
        ]
        started = []
        for indices, (count, length) in groups:
            rows = [indices[row].tolist() for row in fill_rows(sizes[indices, None], [length])]
            for own in (rows[first : first + count] for first in range(0, len(rows), count)):
                filled = [[readings[index] for index in row] for row in own]
                started.append((own, self._start(filled, count, length, n_best)))

        predictions: list[Prediction | None] = [None] * len(readings)
        for own, output in started:  # only now is the device waited for
            batch = devices.to_host(output)
            for row, indices in enumerate(own):
                start = 0
                for slot, index in enumerate(indices):
                    words = [start + first for first in readings[index].firsts]
                    predictions[index] = Prediction(batch, row, slot, words)
                    start += len(readings[index].subwords)
        return predictions

    def warm_up(self, n_best: int) -> None:
        shapes = (1, _SHORT, 1), (self.rows, _USUAL, 1), (1, MAX_SUBWORDS, 1), (1, _SHORT, n_best)
        jax.block_until_ready([self._start([], *shape) for shape in shapes])

    def _start(
        self, rows: Sequence[Sequence[Reading]], count: int, length: int, n_best: int
    ) -> Predicted:
        arrays = as_rows(rows, count, length, self._marks)
        arrays = devices.shard(arrays, self._mesh, devices.ROWS if count > 1 else None)
        return predict(replace(self._plan, n_best=n_best), *self._weights, arrays)


def _padded(exemplars: Exemplars | None, size: int) -> Exemplars:
    """So that one more lesson seldom needs another program."""
    none = np.zeros((0, size), np.float32), np.zeros(0, np.int32), np.zeros(0, np.float32)
    vectors, intents, falls = exemplars or none
    more = _EXEMPLARS_AT_ONCE - len(intents) % _EXEMPLARS_AT_ONCE
    falls = np.pad(falls, (0, more), constant_values=2)  # so that none is near to anything
    return Exemplars(np.pad(vectors, [(0, more), (0, 0)]), np.pad(intents, (0, more)), falls)


def _for_products(params: dict[str, Any], precision: str) -> dict[str, Any]:
    """The transformer's matrices are rounded once, and not for every batch."""

    def cast(path: Any, array: np.ndarray) -> np.ndarray:
        names = [each.key for each in path]
        if names[-1] == "subwords":  # it is only looked up
            return array.astype(np.float16, copy=False)
        is_rounded = precision == "bfloat16" and names[0] == "encoder" and names[-1] == "kernel"
        return array.astype(jnp.bfloat16 if is_rounded else np.float32, copy=False)

    return jax.tree_util.tree_map_with_path(cast, params)
