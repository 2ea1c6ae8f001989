"""The spans of a query that could be a new value, each described for each open type."""

from collections import Counter
from collections.abc import Container, Iterable, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from jaxtyping import Bool, Float, Int

from oov_jax.text.entities import Entry
from oov_jax.text.values.counts import END, MAX_VALUE_WORDS, START, Counts, frames_of, key_of
from oov_jax.text.values.similarity import Embed
from oov_jax.text.values.units import Unit
from oov_jax.text.values.word_classes import AFTER_A_REQUEST, BEFORE_A_NOUN
from oov_jax.text.values.words import Word, Words

_LONGER_THAN_SEEN = 4
_QUOTES = frozenset("\"'\u201c\u201d\u2018\u2019\u00ab\u00bb")
_STOPS = frozenset(",.:;!?")


class Spans(NamedTuple):
    rows: Float[np.ndarray, "rows features"]
    """A row for each type and each unit, with the query's two edges."""
    first: Int[np.ndarray, " spans"]
    last: Int[np.ndarray, " spans"]
    """Each span's rows."""
    features: Float[np.ndarray, "spans span_features"]
    places: Int[np.ndarray, "spans 3"]
    """Each span's type, first unit and last unit."""


class Describer:
    def __init__(self, counts: Counts, entries: Iterable[Entry]) -> None:
        self._counts, self.words = counts, Words(counts, entries)
        self.types = self.words.types
        words, types = self.words, counts.types.values()
        lengths = np.zeros((len(types), MAX_VALUE_WORDS + 1), np.float32)
        for row, values in zip(lengths, words.values.values(), strict=True):
            np.add.at(row, [min(len(value), MAX_VALUE_WORDS) for value in values], 1)
        sizes = np.arange(MAX_VALUE_WORDS + 1)
        mean = (lengths @ sizes + 1.5) / (lengths.sum(1) + 1)
        self._longest = np.minimum(((lengths > 0) * sizes).max(1) + _LONGER_THAN_SEEN, sizes[-1])
        self._lengths = np.sqrt(lengths / (lengths.sum(1, keepdims=True) + 1))
        self._capitals = np.array([each.capitals for each in types], np.float32)
        self._most = np.array([each.most for each in types])
        self._of_types = np.transpose(
            [
                np.log(mean),
                np.log1p(lengths.sum(1)) / 3,
                [np.log1p(words.frequency[key_of(type_)]) / 4 for type_ in words.types],
                [each.novelty for each in types],
                np.sqrt(words.chance),
                np.full(len(types), np.log(words.frequency[START]) / 6),
            ]
        )

    def unknown(
        self, units: Sequence[Unit], known: Container[str], embed: Embed | None
    ) -> dict[str, Word]:
        plain = dict.fromkeys(unit.key for unit in units if unit.argument is None)
        return {word: self.words.unknown(word, embed) for word in plain if word not in known}

    def describe(
        self,
        text: str,
        units: Sequence[Unit],
        unknown: Mapping[str, Word],
        suspects: Container[str],
    ) -> Spans | None:
        """A span without `unknown` words can only have one of the types in `suspects`."""
        keys = [START, *(unit.key for unit in units), END]
        seen = [0] + [self._counts.pairs.get(a, {}).get(b, 0) for a, b in pairwise(keys)]
        if not (places := _places(units, seen)):
            return None
        firsts, lasts, sizes = np.transpose(places)
        named = {(unit.key, unit.argument.constant) for unit in units if unit.argument}
        present = self.words.by_type(Counter(key[1:-1] for key, _ in named))
        is_same = np.array([key_of(type_) for type_ in self.types])[:, None] == np.array([keys])
        others = present[:, None] - _within(is_same, firsts, lasts)
        has_unknown = _within(np.array([[key in unknown for key in keys]]), firsts, lasts) > 0
        is_possible = has_unknown | np.array([[type_ in suspects] for type_ in self.types])
        is_possible &= (sizes <= self._longest[:, None]) & (others < self._most[:, None])
        is_possible &= ~(is_same[:, firsts] & (firsts == lasts))
        types, chosen = is_possible.nonzero()
        if not len(types):
            return None

        words = [unknown.get(key) or self.words.known(key) for key in keys]
        first, last, size = firsts[chosen], lasts[chosen], sizes[chosen]
        frames = self._frames(keys, places)[types, chosen].T
        strange = np.cumsum(np.equal(seen, 0)) - 1
        strange_elsewhere = strange[-1] - strange[last + 1] + strange[first - 1]
        features = [
            *(size == count for count in (1, 2, 3)),
            self._lengths[types, size],
            others[types, chosen] > 0,
            has_unknown[0, chosen],
            np.array([type_ in suspects for type_ in self.types])[types],
            *(frames > 0),
            *np.log1p(frames) / 3,
            np.minimum(strange_elsewhere, 3) / 3,
            strange_elsewhere == 0,
            strange[last + 1] == strange[-1],
            *self._outside(words, firsts, lasts)[:, types, chosen],
            *self._of_types[types].T,
        ]
        kept, blocks = np.unique(types, return_inverse=True)
        alone = np.stack([word.features[kept] for word in words], 1)
        rows = np.concatenate([alone, self._in_place(text, units, words, seen)[kept]], 2)
        return Spans(
            rows.reshape(-1, rows.shape[2]),
            blocks * len(keys) + first,
            blocks * len(keys) + last,
            np.array(features, np.float32).T,
            np.transpose([types, first - 1, last - 1]),
        )

    def _in_place(
        self, text: str, units: Sequence[Unit], words: Sequence[Word], seen: Sequence[int]
    ) -> Float[np.ndarray, "types keys features"]:
        """What each key says where it stands: its case, the gap before it, and farther cues."""
        keys = [START, *(unit.key for unit in units), END]
        spans = [(0, 0), *(unit.span for unit in units), (len(text), len(text))]
        gaps = ["", *(text[end:start] for (_, end), (start, _) in pairwise(spans))]
        frequency = self.words.frequency
        has_case = not (text.islower() or text.isupper())
        alike = np.zeros((len(keys), 7), np.float32)
        for index in range(1, len(keys)):
            gap, is_inner = gaps[index], 1 < index < len(keys) - 1
            expected = frequency[keys[index - 1]] * frequency[keys[index]] / frequency[START] / 8
            is_capital = has_case and is_inner and text[spans[index][0]].isupper()
            alike[index] = (
                seen[index] > 0,
                np.log1p(seen[index]) / 3,
                0 if seen[index] else np.log1p(expected) / 2,
                is_capital and keys[index] not in ("i", "im", "id", "ill", "ive"),
                is_inner and not any(map(str.isspace, gap)),
                is_inner and not _STOPS.isdisjoint(gap),
                not _QUOTES.isdisjoint(gap),
            )
        capitals = alike[:, 3]
        # "add some milk please" has the cues of "add milk".
        ahead, behind = [word.cues[0] for word in words], [word.cues[1] for word in words]
        for index in range(1, len(keys)):
            if words[index].kind in BEFORE_A_NOUN:
                ahead[index] = ahead[index - 1]
            if words[-1 - index].kind in AFTER_A_REQUEST:
                behind[-1 - index] = behind[-index]
        features = np.empty((len(self._capitals), len(keys), alike.shape[1] + 4), np.float32)
        features[:, :, :-4] = alike
        features[:, :, -4] = np.outer(self._capitals, capitals)
        features[:, :, -3] = np.outer(self._capitals, (1 - capitals) * has_case)
        features[:, :, -2], features[:, :, -1] = np.sqrt([ahead, behind]).transpose(0, 2, 1)
        return features

    def _frames(
        self, keys: Sequence[str], places: Sequence[tuple[int, int, int]]
    ) -> Float[np.ndarray, "types places 3"]:
        index_of = {type_: index for index, type_ in enumerate(self.words.types)}
        counts = np.zeros((len(index_of), len(places), 3), np.float32)
        for place, (first, last, _) in enumerate(places):
            for side, frame in enumerate(frames_of(keys, first, last)):
                for type_, count in self._counts.frames.get(frame, {}).items():
                    counts[index_of[type_], place, side] = count
        return counts

    def _outside(
        self,
        words: Sequence[Word],
        firsts: Int[np.ndarray, " places"],
        lasts: Int[np.ndarray, " places"],
    ) -> Float[np.ndarray, "5 types places"]:
        """How much the rest of the query speaks for each type, and for it rather than another."""
        cues = np.transpose([word.cues[2] for word in words])
        cues[:, [0, -1]] = self.words.chance[:, None]
        before = np.maximum.accumulate(cues, 1)[:, firsts - 1]
        after = np.maximum.accumulate(cues[:, ::-1], 1)[:, ::-1][:, lasts + 1]
        best = np.maximum(before, after)
        lifts = np.log((cues + 0.01) / (self.words.chance[:, None] + 0.01)).cumsum(1)
        lift = lifts[:, -1:] - lifts[:, lasts] + lifts[:, firsts - 1]
        relative = [best - best.max(0), np.tanh(lift / 4), np.tanh((lift - lift.max(0)) / 4)]
        return np.array([before, after, *relative])


def _within(
    marks: Bool[np.ndarray, "rows keys"],
    firsts: Int[np.ndarray, " places"],
    lasts: Int[np.ndarray, " places"],
) -> Int[np.ndarray, "rows places"]:
    counts = marks.cumsum(1)
    return counts[:, lasts] - counts[:, firsts - 1]


def _places(units: Sequence[Unit], seen: Sequence[int]) -> list[tuple[int, int, int]]:
    """First key, last key and size of each span that touches a pair of keys that training lacks."""
    places = []
    for first in range(1, len(units) + 1):
        size, is_new = 0, not seen[first]
        for last in range(first, len(units) + 1):
            size += units[last - 1].size
            if units[last - 1].is_final or size > MAX_VALUE_WORDS:
                break
            if is_new := is_new or not seen[last + 1]:
                places.append((first, last, size))
    return places
