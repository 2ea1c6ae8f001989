"""From operations back to the sentence pair and its cepts, which checks `derive`."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from oov_jax.osm.links import Link, SentencePair
from oov_jax.osm.operations import Kind, Operation


class _Word(NamedTuple):
    text: str
    cept: int | None


class _Replay:
    def __init__(self) -> None:
        self._source: list[_Word | None] = []  # None is an open gap
        self._cursor = 0
        self._target: dict[int, _Word] = {}
        self._next_target = 0
        self._rest_of_cept: list[_Word] = []

    def apply(self, operation: Operation) -> None:
        match operation.kind:
            case Kind.GENERATE | Kind.IDENTICAL:
                cept = self._next_target
                first, *self._rest_of_cept = (_Word(word, cept) for word in operation.source)
                self._write_source(first)
                self._write_target(operation.target, cept)
            case Kind.CONTINUE:
                self._write_source(self._rest_of_cept.pop(0))
            case Kind.SOURCE_ONLY:
                self._write_source(_Word(operation.source[0], None))
            case Kind.TARGET_ONLY:
                self._write_target(operation.target, None)
            case Kind.INSERT_GAP:
                self._write_source(None)
            case Kind.JUMP_BACK:
                gaps = [place for place, word in enumerate(self._source) if word is None]
                self._cursor = gaps[-operation.gap]
                del self._source[self._cursor]
            case Kind.JUMP_FORWARD:
                self._cursor = len(self._source)

    def result(self) -> tuple[SentencePair, list[Link]]:
        source = [word for word in self._source if word]
        target = [word for _, word in sorted(self._target.items())]
        targets_of: dict[int | None, list[int]] = defaultdict(list)
        for place, word in enumerate(target):
            if word.cept is not None:
                targets_of[word.cept].append(place)
        links = [(i, j) for i, word in enumerate(source) for j in targets_of[word.cept]]
        return SentencePair([w.text for w in source], [w.text for w in target]), links

    def _write_source(self, word: _Word | None) -> None:
        self._source.insert(self._cursor, word)
        self._cursor += 1

    def _write_target(self, words: Iterable[str | None], cept: int | None) -> None:
        for place, word in enumerate(words, self._next_target):
            if word is not None:
                self._target[place] = _Word(word, cept)
        while self._next_target in self._target:
            self._next_target += 1


def replay(operations: Iterable[Operation]) -> tuple[SentencePair, list[Link]]:
    """Invert `derive`. Within a cept, every source word is linked to every target word."""
    state = _Replay()
    for operation in operations:
        state.apply(operation)
    return state.result()
