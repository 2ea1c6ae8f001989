"""What one word says, wherever it stands, for each open type."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from jaxtyping import Float

from oov_jax.text.entities import Entry
from oov_jax.text.spelling import near_words
from oov_jax.text.values.counts import END, START, Counts, key_of
from oov_jax.text.values.similarity import SIMILARITIES, Embed, Similarity
from oov_jax.text.values.word_classes import KINDS, is_listed, kind_of

_VALUES_READ = 300
_SHORTEST_MISSPELLING = 4
_COMMON_WORDS = 300


class Word(NamedTuple):
    kind: str
    cues: Float[np.ndarray, "3 types"]
    """For each type, the chance that it comes next, came just before, or is in the query."""
    features: Float[np.ndarray, "types features"]


class Words:
    """Describes keys: words, arguments, and the edges of a query."""

    def __init__(self, counts: Counts, entries: Iterable[Entry]) -> None:
        self._counts, self.types = counts, list(counts.types)
        self._keys = [key_of(type_) for type_ in self.types]
        self.frequency = Counter({key: sum(row.values()) for key, row in counts.pairs.items()})
        self.frequency[END] = self.frequency[START]
        self._mentions = self.by_type(self.frequency, self._keys)
        self._plain = [key for key, _ in self.frequency.most_common() if key[0].isalnum()]

        self.values: dict[str, list[list[str]]] = {type_: [] for type_ in self.types}
        for phrase, type_, _ in entries:
            if type_ in self.values and len(self.values[type_]) < _VALUES_READ and phrase.strip():
                self.values[type_].append(phrase.lower().split())
        self._inside = [Counter(w for value in own for w in value) for own in self.values.values()]
        self._ends = [{value[-1] for value in own} for own in self.values.values()]
        self._value_words = sorted(set().union(*self._inside))
        self._kinds = np.stack([self._kind_shares(type_) for type_ in self.types])
        self.chance = self.by_type(counts.company.get(START, {})) / self.frequency[START]
        """That a query has the type."""
        self._similarity: Similarity | None = None
        self.known = lru_cache(maxsize=5000)(self._describe)

    def by_type(
        self, row: Mapping[str, float], names: Sequence[str] = ()
    ) -> Float[np.ndarray, " types"]:
        return np.array([row.get(name, 0) for name in names or self.types], np.float32)

    def unknown(self, word: str, embed: Embed | None) -> Word:
        """It has the cues of the known words that are like it."""
        if embed is None or not (vector := embed([word])[0]).any():
            return self._describe(word, is_unknown=True)
        if self._similarity is None:
            common = self._plain[:_COMMON_WORDS]
            values = [[w for w in inside if not is_listed(w)] for inside in self._inside]
            cues = np.array([self._cues(each) for each in common]).reshape(-1, 3, len(self.types))
            self._similarity = Similarity(embed, common, cues, self.types, values)
        return self._describe(word, *self._similarity.of(vector), is_unknown=True)

    def _describe(
        self,
        key: str,
        borrowed: Float[np.ndarray, "3 types"] | None = None,
        similarity: Float[np.ndarray, "similarities types"] | None = None,
        *,
        is_unknown: bool = False,
    ) -> Word:
        kind, count = _kind(key), self.frequency[key]
        cues = self._cues(key) if borrowed is None else borrowed
        beside = self._beside(key)
        may_be_misspelt = is_unknown and kind == "name" and len(key) >= _SHORTEST_MISSPELLING
        alike = [
            *(kind == each for each in KINDS),
            is_unknown,
            count > 0,
            np.log1p(count) / 4,
            may_be_misspelt and _is_near(key, self._plain),
            may_be_misspelt and _is_near(key, self._value_words),
            is_unknown and key.endswith("s"),
            similarity is not None,
        ]
        by_type = [
            [key == each for each in self._keys],
            [key in inside for inside in self._inside],
            [key in ends for ends in self._ends],
            *np.sqrt(self._kinds[:, :, KINDS.index(kind)].T),
            *np.sqrt(cues),
            *(beside > 0),
            *np.sqrt(beside / self._mentions),
            *(np.zeros((SIMILARITIES, len(self.types))) if similarity is None else similarity),
        ]
        features = np.empty((len(self.types), len(alike) + len(by_type)), np.float32)
        features[:, : len(alike)], features[:, len(alike) :] = alike, np.transpose(by_type)
        return Word(kind, cues, features)

    def _beside(self, key: str) -> Float[np.ndarray, "2 types"]:
        """How often each type came just after `key`, and just before it."""
        pairs = self._counts.pairs
        after = self.by_type(pairs.get(key, {}), self._keys)
        return np.array([after, [pairs[each].get(key, 0) for each in self._keys]], np.float32)

    def _cues(self, key: str) -> Float[np.ndarray, "3 types"]:
        elsewhere = self.by_type(self._counts.company.get(key, {})) + self.chance
        return np.vstack([self._beside(key), elsewhere]) / (self.frequency[key] + 1)

    def _kind_shares(self, type_: str) -> Float[np.ndarray, "5 kinds"]:
        """Of the first, all and the last words of its values, and of the keys before and after."""
        values, pairs, key = self.values[type_], self._counts.pairs, key_of(type_)
        places: list[Mapping[str, int]] = [
            Counter(value[0] for value in values),
            Counter(word for value in values for word in value),
            Counter(value[-1] for value in values),
            {before: row[key] for before, row in pairs.items() if key in row},
            pairs[key],
        ]
        shares = np.zeros((len(places), len(KINDS)), np.float32)
        for row, place in zip(shares, places, strict=True):
            for word, count in place.items():
                row[KINDS.index(_kind(word))] += count
        return shares / (shares.sum(1, keepdims=True) + 1)


def _kind(key: str) -> str:
    return "edge" if key in (START, END) else "argument" if key[0] == "<" else kind_of(key)


def _is_near(word: str, others: Sequence[str]) -> bool:
    near = near_words(word, others, 1 + (len(word) > 7))
    return bool(near) and near[0][1] > 0
