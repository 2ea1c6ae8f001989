"""From an aligned sentence pair to its operations."""

from bisect import bisect_right, insort
from collections.abc import Iterable
from typing import NamedTuple

from oov_jax.osm.links import Cept, Link, SentencePair, cepts
from oov_jax.osm.operations import Kind, Operation

_CONTINUE = Operation(Kind.CONTINUE)
_INSERT_GAP = Operation(Kind.INSERT_GAP)
_JUMP_FORWARD = Operation(Kind.JUMP_FORWARD)


class Counts(NamedTuple):
    """The features that Moses sets beside the n-gram model."""

    gaps: int
    """How many source words were reached by leaving a gap, or two."""
    open_gaps: int
    """How many gaps are open as a source word is written, summed over the words."""
    gap_width: int
    """How far the first open gap lies behind, summed over cepts and unaligned source words."""
    deletions: int


class Derivation(NamedTuple):
    operations: list[Operation]
    counts: Counts


def derive(pair: SentencePair, links: Iterable[Link], each_gap: bool = False) -> Derivation:
    """Return a pair's operations. With `each_gap`, every Insert Gap counts, unlike in Moses."""
    by_first_target = {cept.target[0]: cept for cept in cepts(links)}
    linked_targets = {index for cept in by_first_target.values() for index in cept.target}
    cursor = _Cursor(len(pair.source))
    unlinked = dict(enumerate(pair.source))
    for cept in by_first_target.values():
        for index in cept.source:
            del unlinked[index]

    def write_unlinked() -> None:
        while word := unlinked.pop(cursor.place, None):
            cursor.write(cursor.place, Operation(Kind.SOURCE_ONLY, (word,)))

    deletions = len(unlinked)
    write_unlinked()
    for place, word in enumerate(pair.target):
        if place in by_first_target:
            operation = _generate(pair, by_first_target[place])
            for index in by_first_target[place].source:
                cursor.write(index, operation)
                write_unlinked()
                operation = _CONTINUE
        elif place not in linked_targets:
            cursor.operations.append(Operation(Kind.TARGET_ONLY, target=(word,)))
    gaps = cursor.operations.count(_INSERT_GAP) if each_gap else cursor.gaps
    return Derivation(cursor.operations, Counts(gaps, cursor.open_gaps, cursor.width, deletions))


def _generate(pair: SentencePair, cept: Cept) -> Operation:
    source = tuple(pair.source[index] for index in cept.source)
    span = range(cept.target[0], cept.target[-1] + 1)
    target = tuple(pair.target[index] if index in cept.target else None for index in span)
    is_copy = len(source) == 1 and source == target
    return Operation(Kind.IDENTICAL if is_copy else Kind.GENERATE, source, target)


class _Cursor:
    """A position in the source, which records the operations that move it."""

    def __init__(self, length: int) -> None:
        self.operations: list[Operation] = []
        self.place = self.gaps = self.open_gaps = self.width = 0
        self._frontier = 0
        self._covered = [False] * length
        self._gap_starts: list[int] = []

    def write(self, index: int, operation: Operation) -> None:
        if index != self.place:
            done = len(self.operations)
            self._move(index)
            self.gaps += _INSERT_GAP in self.operations[done:]
        self.operations.append(operation)
        self.open_gaps += len(self._gap_starts)
        if self._gap_starts and operation is not _CONTINUE:
            self.width += max(0, index - self._gap_starts[0])
        self._covered[index] = True
        self.place = index + 1
        self._frontier = max(self._frontier, self.place)

    def _move(self, index: int) -> None:
        if self.place < self._frontier:
            if not self._covered[self.place]:
                self._insert_gap()
            if index > self.place:
                self.operations.append(_JUMP_FORWARD)
                self.place = self._frontier
        if index < self.place:
            holder = bisect_right(self._gap_starts, index) - 1
            self.operations.append(Operation(Kind.JUMP_BACK, gap=len(self._gap_starts) - holder))
            self.place = self._gap_starts.pop(holder)
        if index > self.place:
            self._insert_gap()

    def _insert_gap(self) -> None:
        self.operations.append(_INSERT_GAP)
        insort(self._gap_starts, self.place)
