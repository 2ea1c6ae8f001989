"""From samples to the arrays of training steps."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

import jax
import numpy as np

from oov_jax.default_model.outputs import Objection, Role, mark_ids, span_token
from oov_jax.default_model.reading import Reader, Reading
from oov_jax.default_model.rows import as_rows, fill_rows
from oov_jax.default_model.training.neighbours import Neighbours
from oov_jax.default_model.training.samples import Sample, render
from oov_jax.forms.frames import FrameInventory
from oov_jax.forms.grammar import END
from oov_jax.forms.merges import apply_merges
from oov_jax.forms.vocabulary import Vocabulary
from oov_jax.models.frames import Frames
from oov_jax.models.network import Targets
from oov_jax.models.packing import PADDING
from oov_jax.models.pointer import Forms
from oov_jax.models.query_encoder import Rows, queries_per_row
from oov_jax.runs.network import TrainedNetwork
from oov_jax.text.limits import MAX_WORDS
from oov_jax.text.small_words import small_words

_SHORTEST_ROW, _STEPS_AT_ONCE = 48, 8
_MASKED, _MASKED_IN_A_FORM = 0.05, 0.015
"""Nearly every word of a deep form's query decides a part of it."""
_BEGINS_A_COMMAND: dict[int, int] = {Role.FIRST: 1, Role.INSIDE: 0, Role.SHARED: 0}
_OUT_OF_SCOPE = Objection.OFF_TOPIC, Objection.GIBBERISH


class Batch(NamedTuple):
    rows: Rows
    targets: Targets

    @property
    def size(self) -> int:
        """The number of its samples."""
        return int((self.rows.segments.max(1) + 1).sum())


class _Encoded(NamedTuple):
    sample: Sample
    reading: Reading
    words: dict[int, range]
    """The word positions of each value."""
    roles: list[int]
    outputs: list[int]
    """What a decoder writes, where `~i` points at word `i`."""


class Batches:
    def __init__(self, network: TrainedNetwork, samples: Sequence[Sample], devices: int) -> None:
        """Rows are made long enough for every one of `samples`."""
        self._network, self._reader, self._marks = network, Reader(network), mark_ids(network)
        self._pieces = lru_cache(None)(self._pieces_of)
        tokenizer = network.subwords.tokenizer
        self._mask = tokenizer.token_to_id("[MASK]") or tokenizer.token_to_id("<mask>")
        self._neighbours = Neighbours(network) if network.config.open.noise else None
        sizes = _sizes(list(filter(None, map(self._encode, samples))))
        source, target = sizes.mean(0)
        length = max(_SHORTEST_ROW, _rounded(sizes[:, 0].max()))
        self._room = (
            length,
            max(_rounded(sizes[:, 1].max() + 4), _rounded(length * target / source)),
        )
        source += not network.config.open.closing_token  # its room goes to more samples
        self._batch_size = network.config.training.batch_size
        rows = max(1, round(self._batch_size * 1.1 * source / length))
        self._rows = math.ceil(rows / devices) * devices

    def reading(self, sample: Sample) -> Reading | None:
        encoded = self._encode(sample)
        return encoded.reading if encoded else None

    def of(self, samples: Sequence[Sample], random: Random) -> Iterator[Batch]:
        """Batch shuffled samples a few at a time, so that reading them runs beside the steps."""
        rows: list[list[_Encoded]] = []
        for start in range(0, len(samples), at_once := _STEPS_AT_ONCE * self._batch_size):
            rows += self._rows_of(samples[start : start + at_once], random)
            while len(rows) >= self._rows:
                yield self._batch(rows[: self._rows])
                del rows[: self._rows]
        if rows:
            yield self._batch(rows)

    def _rows_of(self, samples: Sequence[Sample], random: Random) -> list[list[_Encoded]]:
        """Pack the samples, but leave out any that variation has made too long for a row."""
        encoded = list(filter(None, map(self._encode, samples)))
        sizes = _sizes(encoded)
        fits = np.flatnonzero((sizes <= self._room).all(1))
        fitting = [self._noisy(encoded[index], random) for index in fits]
        rows = fill_rows(sizes[fits], self._room)
        random.shuffle(rows)
        return [[fitting[index] for index in row] for row in rows]

    def _encode(self, sample: Sample) -> _Encoded | None:
        text, spans, stretches = render(sample)
        if not 0 < len((tokens := self._reader.tokenize(text)).words) <= MAX_WORDS:
            return None
        values = {number: sample.values[number] for number in spans}
        listed = {
            spans[number]: value.type if value.is_listed else None
            for number, value in values.items()
            if value.is_listed is not None and not value.token
        }
        reading = self._reader.read_repaired(text, tokens, self._reader.replaces, listed)
        starts, ends = np.array([word.span for word in reading.words]).T
        words = {
            number: range(ends.searchsorted(first, "right"), starts.searchsorted(last))
            for number, (first, last) in spans.items()
        }
        roles = [-1] * len(starts)
        for start, role in stretches:
            first = int(starts.searchsorted(start))
            roles[first:] = [Role.INSIDE if role == Role.FIRST else role] * (len(roles) - first)
            roles[first : first + 1] = [role][: len(roles) - first]
        if not all(words.get(each) for each in sample.form if isinstance(each, int)):
            return None
        try:
            outputs = list(self._outputs(sample, reading, words))
        except KeyError:  # with a value left unlisted, the others may get a token that no form has
            return None
        return _Encoded(sample, reading, words, roles, outputs)

    def _outputs(self, sample: Sample, reading: Reading, words: dict[int, range]) -> Iterator[int]:
        vocabulary = self._network.inventory
        if not (isinstance(vocabulary, Vocabulary) and sample.form):
            return
        for piece in self._pieces(sample.form):
            if not isinstance(number := piece[0], int):
                yield vocabulary.piece_ids[piece]
            elif self._reader.replaces and sample.values[number].token:
                yield vocabulary.piece_ids[reading.words[words[number][0]].text,]
            else:
                span = vocabulary.piece_ids[span_token(sample.values[number].type),]
                yield from (span, ~words[number][0], ~words[number][-1])

    def _pieces_of(self, form: tuple) -> tuple[tuple, ...]:
        assert isinstance(self._network.inventory, Vocabulary)
        return apply_merges([*form, END], self._network.inventory.merges)

    def _noisy(self, encoded: _Encoded, random: Random) -> _Encoded:
        """Mask some words, and swap some for one like them, but never a "not" or an "off"."""
        reading, noise = encoded.reading, self._network.config.open.noise
        subwords = list(reading.subwords)
        masked = _MASKED_IN_A_FORM if self._reader.replaces else _MASKED
        spared = small_words(encoded.sample.language, "negations", "particles")
        for word, first in zip(reading.words, reading.firsts, strict=True):
            if word.text in spared or word.text in reading.arguments:
                continue
            if self._mask and len(reading.words) > 2 and random.random() < masked:
                subwords[first] = self._mask
            elif self._neighbours and len(word.subwords) == 1 and random.random() < noise / 2:
                subwords[first] = self._neighbours.draw(subwords[first], random)
        return encoded._replace(reading=reading._replace(subwords=subwords))

    def _batch(self, rows: Sequence[Sequence[_Encoded]]) -> Batch:
        count, (length, room) = self._rows, self._room
        inventory, shape = self._network.inventory, (self._rows, queries_per_row(length))
        meanings: Frames | Forms
        if isinstance(inventory, FrameInventory):
            implied = np.zeros((*shape, len(inventory.choices)))
            meanings = Frames(np.full(shape, -1), implied, np.zeros((count, length)))
        else:
            meanings = Forms(np.zeros((count, room)), np.full((count, room), PADDING))
        of_words = np.full((2, count, length), -1)
        targets = Targets(meanings, np.full(shape, -1), of_words[0], of_words[1], np.zeros(shape))
        for row, own in enumerate(rows):
            start = written = 0
            for segment, each in enumerate(own):
                positions, objection = start + np.array(each.reading.firsts), each.sample.objection
                targets.objections[row, segment] = -1 if objection is None else objection
                targets.is_out_of_scope[row, segment] = objection in _OUT_OF_SCOPE
                targets.roles[row, positions] = each.roles
                targets.another_command[row, positions] = _later_commands(each.roles)
                if isinstance(inventory, FrameInventory):
                    _fill(
                        Frames(*(part[row] for part in meanings)),
                        segment,
                        each,
                        positions,
                        inventory,
                    )
                elif isinstance(meanings, Forms):
                    size, place = len(inventory.pieces), slice(written, written + len(each.outputs))
                    outputs = [o if o >= 0 else size + positions[~o] for o in each.outputs]
                    meanings.outputs[row, place], meanings.segments[row, place] = outputs, segment
                start, written = start + len(each.reading.subwords), written + len(each.outputs)
        readings = [[each.reading for each in own] for own in rows]
        targets = jax.tree.map(lambda part: part.astype(np.int32), targets)
        return Batch(as_rows(readings, count, length, self._marks), targets)


def _fill(
    row: Frames, segment: int, encoded: _Encoded, positions: np.ndarray, inventory: FrameInventory
) -> None:
    sample = encoded.sample
    if sample.intent is None:
        return
    row.intents[segment] = inventory.intents.index(sample.intent)
    if sample.objection is None and not sample.values:
        row.tags[positions] = -1
    for column, choices in enumerate(inventory.choices):
        own = (number for number, choice in enumerate(choices) if choice in sample.implied)
        row.implied[segment, column] = next(own, 0)
    for number, words in sorted(encoded.words.items(), key=lambda each: each[1].start):
        if (label := sample.values[number].label) and words:
            tag = 1 + inventory.labels.index(label)
            row.tags[positions[words]] = tag + len(inventory.labels)
            row.tags[positions[words[0]]] = tag


def _later_commands(roles: Sequence[int]) -> list[int]:
    """Give 1 where a later command begins, and 0 inside one. A joiner may count for either."""
    targets = [_BEGINS_A_COMMAND.get(role, -1) for role in roles]
    if 1 in targets:
        targets[targets.index(1)] = -1
    return targets


def _sizes(encoded: Sequence[_Encoded]) -> np.ndarray:
    sizes = [(len(each.reading.subwords), len(each.outputs)) for each in encoded]
    return np.array(sizes, int).reshape(-1, 2)


def _rounded(size: float) -> int:
    return math.ceil(size / 8) * 8
