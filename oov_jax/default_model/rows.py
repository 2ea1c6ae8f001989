"""Readings packed end to end into rows, since every padded position costs the transformer."""

from collections.abc import Mapping, Sequence

import numpy as np
from jaxtyping import Int

from oov_jax.default_model.reading import Reading
from oov_jax.models.query_encoder import PADDING, Rows, queries_per_row

_MARKS_PER_WORD = 8
_PACKED_AT_ONCE = 512


def fill_rows(sizes: Int[np.ndarray, "queries kinds"], room: Sequence[int]) -> list[list[int]]:
    """Each row's queries, by first fit from the longest. A row has `room` for each kind of size,
    the first of which is subwords."""
    if len(sizes) == 1:
        return [[0]]
    rows: list[list[int]] = []
    for start in range(0, len(sizes), _PACKED_AT_ONCE):  # so that time stays linear
        own = np.pad(sizes[start : start + _PACKED_AT_ONCE], [(0, 0), (0, 1)], constant_values=1)
        left = np.tile([*room, queries_per_row(room[0])], (len(own), 1))
        filled: list[list[int]] = [[] for _ in own]
        for index in np.argsort(-(own[:, :-1] / room).max(1), kind="stable").tolist():
            row = (left >= own[index]).all(1).argmax()
            left[row] -= own[index]
            filled[row].append(start + index)
        rows += filter(None, filled)
    return rows


def as_rows(
    rows: Sequence[Sequence[Reading]], count: int, length: int, mark_ids: Mapping[str, int]
) -> Rows:
    """`count` rows, of which those past the given ones are empty."""
    subwords, positions = np.zeros((2, count, length), np.int32)
    slots = np.full((count, length), PADDING, np.int32)
    is_word = np.zeros((count, length), bool)
    marks = np.zeros((count, length, _MARKS_PER_WORD), np.int32)
    for row, readings in enumerate(rows):
        start = 0
        for slot, reading in enumerate(readings):
            own = row, slice(start, start + len(reading.subwords))
            subwords[own], positions[own] = reading.subwords, range(len(reading.subwords))
            slots[own] = slot
            is_word[own][reading.firsts] = True
            for word, first in zip(reading.words, reading.firsts, strict=True):
                if word.marks:
                    ids = [mark_ids[m] for m in word.marks if m in mark_ids][:_MARKS_PER_WORD]
                    marks[row, start + first, : len(ids)] = ids
            start = own[1].stop
    return Rows(subwords, positions, slots, is_word, marks)
