"""Word vectors from a sentence transformer, which has one for any string, alone or in context."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product
from typing import Any, NamedTuple

import flax.linen as nn
import jax
import numpy as np
from jaxtyping import Array, Float, Int

from oov_jax.data.pretrained import load_pretrained
from oov_jax.models.transformer import Layer, TransformerShape
from oov_jax.text.subwords import Subwords

_WORD_ROW, _SENTENCE_ROWS = 16, (32, 256)
_ROW_COUNTS_ON_A_CPU, _ROW_COUNTS_ON_AN_ACCELERATOR = (1, 4, 16), (4, 64, 1024)
_SPARE = -1

Text = list[tuple[int, int]]
"""Subwords, each with the number of the sum that its last state adds to."""


class InContext(NamedTuple):
    words: Float[np.ndarray, "words size"]
    """For all sentences, end to end."""
    sentences: Float[np.ndarray, "sentences size"]


class TransformerVectors:
    def __init__(self, name: str) -> None:
        self._shape, params, tokenizer, _ = load_pretrained(name)
        subwords = Subwords(tokenizer)
        self.split, self._opening, self._closing = (
            subwords.split,
            subwords.opening,
            subwords.closing,
        )
        self._vocabulary = subwords
        # The embedding table is most of the model, and stays on the host.
        self._subwords, self._places = params["subwords"], params["positions"]
        self._norm, *self._layers = jax.device_put(
            [params["norm"], *(params[f"layer_{n}"] for n in range(self._shape.layers))]
        )
        self._sentence_rows = [min(length, len(self._places)) for length in _SENTENCE_ROWS]

    def __call__(self, words: Sequence[str]) -> Float[np.ndarray, "words size"]:
        """The sum of the last layer over a word's subwords, [CLS] and [SEP]."""
        texts = [
            self._framed([(subword, index) for subword in self.split(word)], index, _WORD_ROW)
            for index, word in enumerate(words)
        ]
        return self._sums(texts, len(words), _WORD_ROW)

    def in_context(self, sentences: Sequence[Sequence[str]]) -> InContext:
        """Sums over each word's subwords, and over each sentence's. A word may be a phrase."""
        starts = np.cumsum([0, *map(len, sentences)]).tolist()
        subwords = {word: self.split(word) for word in {w for own in sentences for w in own}}
        short, long = self._sentence_rows
        texts = [
            self._framed(
                [(s, place) for place, word in enumerate(own, start) for s in subwords[word]],
                starts[-1] + index,
                long,
            )
            for index, (own, start) in enumerate(zip(sentences, starts, strict=False))
        ]
        count = starts[-1] + len(sentences)
        sums = self._sums([text for text in texts if len(text) <= short], count, short)
        if longer := [text for text in texts if len(text) > short]:
            sums += self._sums(longer, count, long)
        words, frames = np.split(sums, starts[-1:])
        return InContext(words, frames + np.add.reduceat(words, starts[:-1]))

    def warm_up(self, in_context: bool) -> None:
        for length, rows in product((_WORD_ROW, *self._sentence_rows * in_context), _row_counts()):
            self._sums([[(self._opening, 0)] * length] * rows, 1, length)

    @property
    def dictionary(self) -> dict[str, int]:
        return self._vocabulary.dictionary

    def rough(self, subwords: Sequence[Sequence[int]]) -> Float[np.ndarray, "words size"]:
        """Vectors from the embedding table alone, which cost nothing."""
        return np.array([self._subwords[list(own)].sum(0) for own in subwords])

    def _framed(self, text: Text, owner: int, length: int) -> Text:
        return [(self._opening, owner), *text[: length - 2], (self._closing, owner)]

    def _sums(self, texts: list[Text], count: int, length: int) -> Float[np.ndarray, "count size"]:
        sums = np.zeros((count + 1, self._subwords.shape[1]), np.float32)
        started = []
        for subwords, places, slots, owners in _batches(_pack(texts, length)):
            inputs = self._subwords[subwords] + self._places[places]
            inputs, slots = jax.device_put((inputs, slots))
            states = _normalize(self._shape, self._norm, inputs)
            for weights in self._layers:
                states = _layer(self._shape, weights, states, slots)
            started.append((owners, states))
        for owners, states in started:  # only now is the device waited for
            flat = jax.device_get(states).reshape(owners.size, -1)
            for owner, state in zip(owners.ravel().tolist(), flat, strict=True):
                sums[owner] += state
        return sums[:_SPARE]


@partial(jax.jit, static_argnums=0)
def _normalize(
    shape: TransformerShape, params: Any, inputs: Float[Array, "rows length size"]
) -> Any:
    return nn.LayerNorm(shape.epsilon).apply({"params": params}, inputs)


@partial(jax.jit, static_argnums=0)
@jax.default_matmul_precision("float32")
def _layer(
    shape: TransformerShape,
    params: Any,
    states: Float[Array, "rows length size"],
    slots: Int[Array, "rows length"],
) -> Any:
    """One program for all layers, since a query's first unknown word waits for it to compile."""
    visible = slots[:, :, None] == slots[:, None, :]
    return Layer(shape, np.float32).apply({"params": params}, states, visible, lambda x, _: x)


def _pack(texts: list[Text], length: int) -> Int[np.ndarray, "4 rows length"]:
    """Subword, place in its text, the text's slot, and owner, with several texts a row."""
    padding = (0, 0, _SPARE, _SPARE)
    cells: list[tuple[int, int, int, int]] = []
    waiting = sorted(texts, key=len)
    first, last = 0, len(waiting) - 1
    while first <= last:
        room = -len(cells) % length or length
        # The longest text that is left goes first, and the shortest fill up behind it.
        if len(waiting[last]) <= room:
            slot, last = last, last - 1
        elif len(waiting[first]) <= room:
            slot, first = first, first + 1
        else:
            cells += [padding] * room
            continue
        cells += [(sub, place, slot, owner) for place, (sub, owner) in enumerate(waiting[slot])]
    cells += [padding] * (-len(cells) % length)
    return np.array(cells, np.int32).reshape(-1, length, 4).transpose(2, 0, 1)


def _row_counts() -> tuple[int, ...]:
    is_cpu = jax.default_backend() == "cpu"
    return _ROW_COUNTS_ON_A_CPU if is_cpu else _ROW_COUNTS_ON_AN_ACCELERATOR


def _batches(rows: Int[np.ndarray, "4 rows length"]) -> Iterator[np.ndarray]:
    """Of a few static shapes."""
    while waiting := rows.shape[1]:
        count = next((n for n in _row_counts() if 2 * n >= waiting), _row_counts()[-1])
        batch = np.pad(rows[:, :count], [(0, 0), (0, max(0, count - waiting)), (0, 0)])
        batch[2:, waiting:] = _SPARE
        yield batch
        rows = rows[:, count:]
