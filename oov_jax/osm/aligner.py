"""Word alignment: IBM Model 2 with fast_align's diagonal prior, in both directions at once.

The directions are trained to agree (Liang, Taskar and Klein): a link counts by the product of its
two posteriors. Pairs of equal lengths make one block of arrays.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import IO, NamedTuple, Self

import numpy as np
from jaxtyping import Float, Int

from oov_jax.errors import OovJaxError
from oov_jax.osm.links import Link, SentencePair, grow_diag_final_and
from oov_jax.osm.ngrams import find

_ROUNDS = 8
_TENSION = 2.0
_UNLINKED = 0.3
_FLOOR = 1e-7
_BLOCK_CELLS = 1 << 18


class _Block(NamedTuple):
    members: list[int]
    source: Int[np.ndarray, "pairs source"]
    target: Int[np.ndarray, "pairs target"]

    def keys(self) -> Int[np.ndarray, "pairs source target"]:
        return self.source[:, :, None] << 32 | self.target[:, None, :]


class _Tables(NamedTuple):
    keys: Int[np.ndarray, " entries"]
    """Sorted pairs of words: a source word in the high half, a target word in the low."""
    translations: Float[np.ndarray, "2 entries"]
    """p(source word | target word), and p(target word | source word)."""
    unlinked: Float[np.ndarray, "2 words"]
    """p(source word | no word), and p(target word | no word)."""


@dataclass(frozen=True, eq=False)
class Aligner:
    words: Sequence[str]
    """The words of both sides."""
    tables: _Tables

    @classmethod
    def train(cls, pairs: Sequence[SentencePair]) -> Self:
        """Fit the tables by expectation maximisation."""
        if not any(map(all, pairs)):
            raise OovJaxError("no pair has words on both sides: give each file a sentence a line")
        words = sorted({word for pair in pairs for side in pair for word in side})
        blocks = list(_blocks(pairs, {word: index for index, word in enumerate(words)}))
        keys, entries = _entries(blocks)
        even = 1 / len(words)
        tables = _Tables(keys, np.full((2, len(keys)), even), np.full((2, len(words)), even))
        for _ in range(_ROUNDS):
            tables = _reestimate(tables, blocks, entries)
        kept = tables.translations.max(0) > 10 * _FLOOR
        return cls(words, _Tables(keys[kept], tables.translations[:, kept], tables.unlinked))

    def align(self, pairs: Sequence[SentencePair]) -> list[list[Link]]:
        """Return both directions' best links, symmetrised. A new word links to its copy."""
        new = {word for pair in pairs for side in pair for word in side}.difference(self._ids)
        ids = self._ids | {word: index for index, word in enumerate(new, len(self.words))}
        unlinked = np.pad(self.tables.unlinked, [(0, 0), (0, len(new))], constant_values=_FLOOR)
        links: list[list[Link]] = [[] for _ in pairs]
        for block in _blocks(pairs, ids):
            keys, inverse = np.unique(block.keys(), return_inverse=True)
            entries = find(self.tables.keys, keys)
            unseen = np.where(keys >> 32 == keys & 0xFFFFFFFF, 1, _FLOOR)
            known = np.where(entries >= 0, self.tables.translations[:, entries], unseen)
            of_source, of_target = _posteriors(block, known[:, inverse], unlinked)
            choices = _best_partners(of_source), _best_partners(of_target.swapaxes(1, 2))
            for member, targets, sources in zip(block.members, *choices, strict=True):
                links[member] = grow_diag_final_and(
                    {(source, target) for target, source in enumerate(sources) if source >= 0},
                    {(source, target) for source, target in enumerate(targets) if target >= 0},
                )
        return links

    def write(self, file: IO[bytes]) -> None:
        words = np.frombuffer("\n".join(self.words).encode(), np.uint8)
        np.savez(file, words=words, **self.tables._asdict())

    @classmethod
    def read(cls, file: IO[bytes]) -> Self:
        arrays = dict(np.load(file))
        return cls(arrays.pop("words").tobytes().decode().split("\n"), _Tables(**arrays))

    @cached_property
    def _ids(self) -> dict[str, int]:
        return {word: index for index, word in enumerate(self.words)}


def _blocks(pairs: Sequence[SentencePair], ids: Mapping[str, int]) -> Iterator[_Block]:
    by_shape = defaultdict(list)
    for index, (source, target) in enumerate(pairs):
        if source and target:
            by_shape[len(source), len(target)].append(index)
    for (rows, columns), indices in by_shape.items():
        size = max(1, _BLOCK_CELLS // (rows * columns))
        for members in (indices[start : start + size] for start in range(0, len(indices), size)):
            sides = ([[ids[w] for w in pairs[m][side]] for m in members] for side in (0, 1))
            yield _Block(members, *map(np.array, sides))


def _entries(blocks: Sequence[_Block]) -> tuple[np.ndarray, list[np.ndarray]]:
    """Return the pairs of words that ever meet, and which of them each block's cells hold."""
    own = []
    for block in blocks:
        keys, inverse = np.unique(block.keys(), return_inverse=True)
        own.append((keys, inverse.astype(np.int32)))
    keys = np.concatenate([keys for keys, _ in own])
    keys.sort()  # np.unique would hash, which is several times slower here
    keys = keys[np.append(True, keys[1:] != keys[:-1])]
    return keys, [np.take(np.searchsorted(keys, few), cells, out=cells) for few, cells in own]


def _reestimate(tables: _Tables, blocks: Sequence[_Block], entries: list[np.ndarray]) -> _Tables:
    linked, unlinked = np.zeros(len(tables.keys)), np.zeros(tables.unlinked.shape)
    for block, cells in zip(blocks, entries, strict=True):
        of_source, of_target = _posteriors(block, tables.translations[:, cells], tables.unlinked)
        agreed = of_source * of_target
        np.add.at(linked, cells.ravel(), agreed.ravel())
        np.add.at(unlinked[0], block.source.ravel(), 1 - of_source.sum(2).ravel())
        np.add.at(unlinked[1], block.target.ravel(), 1 - of_target.sum(1).ravel())
    givens = tables.keys & 0xFFFFFFFF, tables.keys >> 32
    translations = np.array([linked / np.bincount(given, linked)[given] for given in givens])
    unlinked /= unlinked.sum(1, keepdims=True)
    return _Tables(tables.keys, translations.clip(_FLOOR), unlinked.clip(_FLOOR))


def _posteriors(
    block: _Block,
    translations: Float[np.ndarray, "2 pairs source target"],
    unlinked: Float[np.ndarray, "2 words"],
) -> tuple[np.ndarray, np.ndarray]:
    """Return the chance of each link as its source word's one link, and as its target word's."""
    rows, columns = ((np.arange(size) + 0.5) / size for size in translations.shape[2:])
    nearness = np.exp(-_TENSION * abs(rows[:, None] - columns))

    def posterior(side: int, words: np.ndarray, over: int) -> np.ndarray:
        prior = (1 - _UNLINKED) * nearness / nearness.sum(over, keepdims=True)
        joint = prior * translations[side]
        return joint / (joint.sum(over, keepdims=True) + _UNLINKED * unlinked[side, words])

    return posterior(0, block.source[:, :, None], -1), posterior(1, block.target[:, None, :], -2)


def _best_partners(posteriors: Float[np.ndarray, "pairs words others"]) -> list[list[int]]:
    """Return each word's likeliest partner, or -1 if it more likely has none."""
    has_partner = posteriors.max(2) > 1 - posteriors.sum(2)
    return np.where(has_partner, posteriors.argmax(2), -1).tolist()
