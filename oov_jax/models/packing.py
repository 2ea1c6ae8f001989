"""Sequences packed end to end into rows of one length, since every padded position costs time.

Buckets by length would need a compilation each, and could not be stacked into a population.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import jax.numpy as jnp
import numpy as np
from jaxtyping import Array, Bool, Int

PADDING = -1
"""The segment of a position that holds nothing."""

_SORTED_AT_ONCE = 512


class Packed(NamedTuple):
    ids: Int[np.ndarray, "rows length"]
    positions: Int[np.ndarray, "rows length"]
    """Each id's place in its own sequence."""
    segments: Int[np.ndarray, "rows length"]
    """The number of each id's sequence within its row, or `PADDING`."""


def starts_of(segments: Int[Array, "rows length"]) -> Bool[Array, "rows length"]:
    """Mark where each sequence begins."""
    return (segments != jnp.roll(segments, 1, axis=1)).at[:, 0].set(True)


def first_fit(
    sizes: Int[np.ndarray, "items kinds"], room: Sequence[int], order: Iterable[int], most_open: int
) -> list[list[int]]:
    """Put each item, in `order`, into the first open row with `room` for each kind of its sizes.

    The fullest row is closed when more than `most_open` are open, so that time stays linear.
    """
    rows: list[list[int]] = []
    open_rows: list[list[int]] = []
    left = np.tile(room, (most_open + 1, 1))  # those past the open rows are empty
    for item in order:
        place = (left >= sizes[item]).all(1).argmax()
        if place == most_open:
            fullest = left[:place].min(1).argmin()
            left[fullest:-1] = left[fullest + 1 :]
            del open_rows[fullest]
            place -= 1
        if place == len(open_rows):
            open_rows.append([])
            rows.append(open_rows[-1])
        left[place] -= sizes[item]
        open_rows[place].append(item)
    return rows


def longest_first(
    sizes: Int[np.ndarray, "items kinds"], room: Sequence[int], most_per_row: int
) -> list[list[int]]:
    """Pack tightly, by first fit from the longest item, and return each row's items."""
    if len(sizes) <= 1:
        return [[0]] if len(sizes) else []
    counted, rows = np.pad(sizes, [(0, 0), (0, 1)], constant_values=1), []
    for start in range(0, len(sizes), _SORTED_AT_ONCE):
        shares = (sizes[start : start + _SORTED_AT_ONCE] / room).max(1)
        order = start + np.argsort(-shares, kind="stable")
        rows += first_fit(counted, [*room, most_per_row], order.tolist(), len(order))
    return rows


def end_to_end(rows: Sequence[Sequence[Sequence[int]]], count: int, length: int) -> Packed:
    """Lay out each row's sequences in `count` rows, of which those past the given are empty."""
    ids, positions, segments = list[int](), list[int](), list[int]()
    for row in [*rows, *[()] * (count - len(rows))]:
        for segment, sequence in enumerate(row):
            ids += sequence
            positions += range(len(sequence))
            segments += [segment] * len(sequence)
        missing = length - sum(map(len, row))
        ids += [0] * missing
        positions += [0] * missing
        segments += [PADDING] * missing
    return Packed(*np.array([ids, positions, segments], np.int32).reshape(3, count, length))
