"""Readings as the rows that the network takes."""

from collections.abc import Mapping, Sequence

import numpy as np
from jaxtyping import Int

from oov_jax.default_model.reading import Reading
from oov_jax.models.packing import end_to_end, longest_first
from oov_jax.models.query_encoder import Rows, queries_per_row

_MARKS_PER_WORD = 8


def fill_rows(sizes: Int[np.ndarray, "queries kinds"], room: Sequence[int]) -> list[list[int]]:
    """Return each row's queries. The first kind of size, and of `room`, is subwords."""
    return longest_first(sizes, room, queries_per_row(room[0]))


def as_rows(
    rows: Sequence[Sequence[Reading]], count: int, length: int, mark_ids: Mapping[str, int]
) -> Rows:
    """Make `count` rows, of which those past the given ones are empty."""
    packed = end_to_end([[reading.subwords for reading in row] for row in rows], count, length)
    is_word = np.zeros((count, length), bool)
    marks = np.zeros((count, length, _MARKS_PER_WORD), np.int32)
    for row, readings in enumerate(rows):
        start = 0
        for reading in readings:
            for word, first in zip(reading.words, reading.firsts, strict=True):
                is_word[row, start + first] = True
                if word.marks:
                    ids = [mark_ids[m] for m in word.marks if m in mark_ids][:_MARKS_PER_WORD]
                    marks[row, start + first, : len(ids)] = ids
            start += len(reading.subwords)
    return Rows(*packed, is_word, marks)
