"""Training batches of one static shape, with several examples end to end in each row."""

from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np
from jaxtyping import Int

from oov_jax.models.packing import PADDING, end_to_end, first_fit
from oov_jax.models.seq2seq import Batch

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
        """Choose the shortest rows that hold any example, for batches of about `batch_size`."""
        lengths = _lengths(examples)
        mean = lengths.mean(0)
        per_row = max(2.0, *(lengths.max(0) / mean))
        source, target = np.maximum(np.ceil(per_row * mean - 1e-6), lengths.max(0))
        return cls(max(1, round(batch_size / per_row)), int(source), int(target))


def pack_epoch(
    examples: Sequence[EncodedExample], layout: Layout, rng: np.random.Generator
) -> Batch:
    """Batch every example once, in random company."""
    order = rng.permutation(len(examples)).tolist()
    rows = first_fit(_lengths(examples), layout[1:], order, _OPEN_ROWS)
    rows += [[]] * (-len(rows) % layout.rows)
    shuffled = [[examples[index] for index in rows[row]] for row in rng.permutation(len(rows))]
    words = end_to_end([[e.words[::-1] for e in row] for row in shuffled], len(rows), layout.source)
    pieces = end_to_end([[e.pieces for e in row] for row in shuffled], len(rows), layout.target)
    arrays = words.ids, words.segments, pieces.ids, pieces.segments
    return Batch(*(array.reshape(-1, layout.rows, array.shape[1]) for array in arrays))


def pad_batches(epoch: Batch, batches: int, layout: Layout) -> Batch:
    """Grow an epoch to a larger shape, with nothing in the new places."""

    def pad(array: np.ndarray, length: int, value: int) -> np.ndarray:
        missing = np.subtract((batches, layout.rows, length), array.shape)
        return np.pad(array, [(0, count) for count in missing], constant_values=value)

    return Batch(
        pad(epoch.words, layout.source, 0),
        pad(epoch.word_segments, layout.source, PADDING),
        pad(epoch.pieces, layout.target, 0),
        pad(epoch.piece_segments, layout.target, PADDING),
    )


def _lengths(examples: Sequence[EncodedExample]) -> Int[np.ndarray, "examples 2"]:
    return np.array([(len(words), len(pieces)) for words, pieces in examples])
