"""Training batches of one static shape, with several examples end to end in each row.

Buckets by length would need a compilation each, and could not be stacked into a population.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np
from jaxtyping import Int

from oov_jax.models.seq2seq import PADDING, Batch

_OPEN_ROWS = 24


class EncodedExample(NamedTuple):
    words: list[int]
    pieces: list[int]


class Layout(NamedTuple):
    rows: int
    source: int
    target: int

    @classmethod
    def fitting(cls, examples: Sequence[EncodedExample], batch_size: int) -> Self:
        """The shortest rows that hold any example, in batches of about `batch_size` examples."""
        lengths = _lengths(examples)
        mean = lengths.mean(0)
        per_row = max(2.0, *(lengths.max(0) / mean))
        source, target = np.maximum(np.ceil(per_row * mean - 1e-6), lengths.max(0))
        return cls(max(1, round(batch_size / per_row)), int(source), int(target))


def pack_epoch(
    examples: Sequence[EncodedExample], layout: Layout, rng: np.random.Generator
) -> Batch:
    """Every example once, in random company."""
    rows = _fill_rows(_lengths(examples), layout, rng)
    batches = math.ceil(len(rows) / layout.rows)
    rows += [[]] * (batches * layout.rows - len(rows))
    rows = [rows[index] for index in rng.permutation(len(rows))]
    words = _end_to_end([[examples[i].words[::-1] for i in row] for row in rows], layout.source)
    pieces = _end_to_end([[examples[i].pieces for i in row] for row in rows], layout.target)
    return Batch(*(array.reshape(batches, layout.rows, -1) for array in (*words, *pieces)))


def pad_batches(epoch: Batch, batches: int, layout: Layout) -> Batch:
    """Grow an epoch to a larger shape, with nothing in the new places."""

    def pad(array: np.ndarray, length: int, value: int) -> np.ndarray:
        missing = np.subtract((batches, layout.rows, length), array.shape)
        return np.pad(array, [(0, count) for count in missing], constant_values=value)

    return Batch(
        pad(epoch.words, layout.source, 0),
        pad(epoch.word_slots, layout.source, PADDING),
        pad(epoch.pieces, layout.target, 0),
        pad(epoch.piece_slots, layout.target, PADDING),
    )


def _lengths(examples: Sequence[EncodedExample]) -> Int[np.ndarray, "examples 2"]:
    return np.array([(len(words), len(pieces)) for words, pieces in examples])


def _fill_rows(
    lengths: Int[np.ndarray, "examples 2"], layout: Layout, rng: np.random.Generator
) -> list[list[int]]:
    """First fit among a bounded number of open rows, so that time stays linear."""
    order = rng.permutation(len(lengths))
    rows: list[list[int]] = []
    room: list[list[int]] = []
    for index, (words, pieces) in zip(order.tolist(), lengths[order].tolist(), strict=True):
        for space in room:
            if words <= space[0] and pieces <= space[1]:
                break
        else:
            if len(room) == _OPEN_ROWS:
                room.remove(min(room, key=lambda space: min(space[0], space[1])))
            space = [layout.source, layout.target, len(rows)]
            room.append(space)
            rows.append([])
        space[0] -= words
        space[1] -= pieces
        rows[space[2]].append(index)
    return rows


def _end_to_end(
    rows: list[list[list[int]]], length: int
) -> tuple[Int[np.ndarray, "rows length"], Int[np.ndarray, "rows length"]]:
    ids: list[int] = []
    slots: list[int] = []
    for row in rows:
        for slot, sequence in enumerate(row):
            ids += sequence
            slots += [slot] * len(sequence)
        missing = length - sum(map(len, row))
        ids += [0] * missing
        slots += [PADDING] * missing
    return np.array(ids, np.int32).reshape(-1, length), np.array(slots, np.int32).reshape(
        -1, length
    )
