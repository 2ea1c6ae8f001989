"""An index of names, and the walk that finds them in a query."""

from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import TypeAlias

import numpy as np
from jaxtyping import Int

CACHED_WORDS = 20_000

_Prefixes: TypeAlias = tuple[tuple[str, bool], ...]
"""The beginnings of keys, each with whether a word had to be inflected to reach it."""
_EMPTY: _Prefixes = (("", False),)


class Index:
    """Holds a key for each name, and finds the keys that a query's words spell.

    Here a key is the name's words with spaces between them, so a match is exact. A subclass
    loosens the match by overriding `_piece`, `_forms` and `_joined`.
    """

    def __init__(self, keys: Iterable[str]) -> None:
        self.keys = frozenset(keys)
        self._sorted = sorted(self.keys)
        # The same steps keep coming back.
        self._step = lru_cache(CACHED_WORDS)(self._extend)

    def walk(self, words: Sequence[str], start: int) -> list[tuple[int, str, bool]]:
        """Return the end, the key and whether it is inflected, for each key that begins at `start`.

        The longest come first, and among them one without an inflection.
        """
        found: list[tuple[int, str, bool]] = []
        prefixes, end = _EMPTY, start
        while prefixes and end < len(words):
            piece, end = self._piece(words, end)
            prefixes = self._step(prefixes, piece)
            for key, is_inflected in prefixes[::-1]:
                if key in self.keys:
                    found.append((end, key, is_inflected))
        found.reverse()
        return found

    def _begins_with(self, piece: str) -> bool:
        return bool(self._step(_EMPTY, piece))

    def _extend(self, prefixes: _Prefixes, piece: str) -> _Prefixes:
        return tuple(
            (longer, is_inflected or form != piece)
            for prefix, is_inflected in prefixes
            if self._begins_key(self._joined(prefix, piece[:2]))  # all its forms begin alike
            for form in self._forms(piece)
            if self._begins_key(longer := self._joined(prefix, form))
        )

    def _begins_key(self, prefix: str) -> bool:
        at = bisect_left(self._sorted, prefix)
        return at < len(self._sorted) and self._sorted[at].startswith(prefix)

    @staticmethod
    def _piece(words: Sequence[str], start: int) -> tuple[str, int]:
        """Return the next piece of a key that the words give, and the index of the word after."""
        return words[start], start + 1

    @staticmethod
    def _forms(piece: str) -> Sequence[str]:
        """Return the ways in which a key may have the piece, the piece itself first."""
        return [piece]

    @staticmethod
    def _joined(prefix: str, piece: str) -> str:
        return f"{prefix} {piece}" if prefix else piece


class Trie:
    """The keys of an exact `Index` as arrays, which are walked from many places at once."""

    def __init__(self, index: Index, ids: Mapping[str, int]) -> None:
        """`ids` numbers all words of the keys, and perhaps others, in order from 0."""
        nodes: dict[tuple[str, ...], int] = {(word,): id_ for word, id_ in ids.items()}
        edges = [(1 << 62, 0)]  # greater than any, so that a search never falls off the end
        for words in (tuple(key.split()) for key in index.keys):
            for size in range(1, len(words)):
                child = nodes.setdefault(words[: size + 1], len(nodes))
                edges.append((nodes[words[:size]] << 32 | ids[words[size]], child))
        self.nodes = list(nodes)
        """The words that lead to each node. The node of a single word is the word's id."""
        self._edges, self._children = np.unique(edges, axis=0).T.copy()

    def walk(
        self, ids: Int[np.ndarray, " words"], starts: Int[np.ndarray, " places"]
    ) -> Int[np.ndarray, " places"]:
        """Return the deepest node that each start leads to. The last of `ids` is in no key."""
        nodes, walking, size = ids[starts], np.arange(len(starts)), 1
        while len(walking):
            wanted = nodes[walking] << 32 | ids[starts[walking] + size]
            edges = np.searchsorted(self._edges, wanted)
            goes_on = self._edges[edges] == wanted
            walking, size = walking[goes_on], size + 1
            nodes[walking] = self._children[edges[goes_on]]
        return nodes
