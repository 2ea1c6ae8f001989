"""Word vectors from a sentence transformer, which has one for any string, alone or in context."""

import json
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import product
from typing import NamedTuple

import jax
import numpy as np
from jaxtyping import Float, Int
from safetensors.numpy import load_file
from tokenizers import Tokenizer

from oov_jax.errors import OovJaxError, first_line
from oov_jax.vectors import bert
from oov_jax.vectors.hub import model_files
from oov_jax.vectors.spellings import spellings_of

_WORD_ROW, _SENTENCE_ROWS = 16, (32, 256)
_ROW_COUNTS = (1, 4, 16)
_MAX_CHARACTERS = 100
_WORD_START = "\u2581"  # SentencePiece's mark; WordPiece marks the other subwords instead
_SPARE = -1

Text = list[tuple[int, int]]
"""Subwords, each with the number of the sum that its last state adds to."""


class InContext(NamedTuple):
    words: Float[np.ndarray, "words size"]
    """For all sentences, end to end."""
    sentences: Float[np.ndarray, "sentences size"]


class TransformerVectors:
    def __init__(self, name: str) -> None:
        config_file, tokenizer_file, weights_file = model_files(name)
        try:
            config = json.loads(config_file.read_bytes())
            if config["model_type"] != "bert":
                raise ValueError(f"it is a {config['model_type']} model")
            self._heads, self._epsilon = config["num_attention_heads"], config["layer_norm_eps"]
            self._tokenizer = Tokenizer.from_file(str(tokenizer_file))
            self._tokenizer.no_padding()
            self._tokenizer.no_truncation()
            self._opening, self._closing = self._tokenizer.encode("").ids
            weights = {
                key.removeprefix("bert."): array.astype(np.float32, copy=False)
                for key, array in load_file(weights_file).items()
            }
            # The embedding table is most of the model, and stays on the host.
            self._subwords = weights["embeddings.word_embeddings.weight"]
            self._places = weights["embeddings.position_embeddings.weight"]
            self._places = self._places + weights["embeddings.token_type_embeddings.weight"][0]
            self._norm = {
                key: jax.device_put(weights[f"embeddings.{key}"])
                for key in ("LayerNorm.weight", "LayerNorm.bias")
            }
            self._layers = [
                _under(f"encoder.layer.{number}.", weights)
                for number in range(config["num_hidden_layers"])
            ]
        except Exception as error:  # tokenizers raises a bare Exception
            raise OovJaxError(
                f"cannot read a BERT model in {weights_file.parent} ({first_line(error)}): "
                "download it again, or name another"
            ) from error
        self._keeps_accents = self._encode("\xe4") != self._encode("a")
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

    def warm_up(self) -> None:
        for length, rows in product((_WORD_ROW, *self._sentence_rows), _ROW_COUNTS):
            self._sums([[(self._opening, 0)] * length] * rows, 1, length)

    def split(self, word: str) -> list[int]:
        """Of the spellings that a lower-case word may stand for, the one of fewest subwords."""
        word = word[:_MAX_CHARACTERS]
        spellings = spellings_of(word) if self._keeps_accents else [word]
        return min(map(self._encode, spellings), key=len)

    def _encode(self, text: str) -> list[int]:
        return self._tokenizer.encode(text, add_special_tokens=False).ids

    @cached_property
    def dictionary(self) -> dict[str, int]:
        """The words that are one subword, roughly from common to rare, with its number."""
        vocabulary = sorted(self._tokenizer.get_vocab().items(), key=lambda item: item[1])
        if any(token.startswith(_WORD_START) for token, _ in vocabulary[:1000]):
            vocabulary = [(t[1:], n) for t, n in vocabulary if t.startswith(_WORD_START)]
        words = {word: n for word, n in vocabulary if word.isalpha() and word.islower()}
        capitals = ((w.lower(), n) for w, n in vocabulary if w.isalpha() and w.istitle())
        return words | {word: n for word, n in capitals if word not in words}

    def rough(self, subwords: Sequence[Sequence[int]]) -> Float[np.ndarray, "words size"]:
        """Vectors from the embedding table alone, which cost nothing."""
        return np.array([self._subwords[list(own)].sum(0) for own in subwords])

    def _framed(self, text: Text, owner: int, length: int) -> Text:
        return [(self._opening, owner), *text[: length - 2], (self._closing, owner)]

    def _sums(self, texts: list[Text], count: int, length: int) -> Float[np.ndarray, "count size"]:
        sums = np.zeros((count + 1, self._subwords.shape[1]), np.float32)
        for subwords, places, slots, owners in _batches(_pack(texts, length)):
            inputs = self._subwords[subwords] + self._places[places]
            states = bert.normalize(self._norm, inputs, self._epsilon)
            for weights in self._layers:
                states = bert.layer(weights, states, slots, self._heads, self._epsilon)
            flat = np.asarray(states).reshape(owners.size, -1)
            for owner, state in zip(owners.ravel().tolist(), flat, strict=True):
                sums[owner] += state
        return sums[:_SPARE]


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


def _batches(rows: Int[np.ndarray, "4 rows length"]) -> Iterator[np.ndarray]:
    """Of a few static shapes."""
    while waiting := rows.shape[1]:
        count = next((n for n in _ROW_COUNTS if 2 * n >= waiting), _ROW_COUNTS[-1])
        batch = np.pad(rows[:, :count], [(0, 0), (0, max(0, count - waiting)), (0, 0)])
        batch[2:, waiting:] = _SPARE
        yield batch
        rows = rows[:, count:]


def _under(prefix: str, weights: dict[str, np.ndarray]) -> bert.Weights:
    """One layer's weights, with matrices turned from PyTorch's (out, in) to (in, out)."""
    return {
        key.removeprefix(prefix): jax.device_put(np.ascontiguousarray(array.T))
        for key, array in weights.items()
        if key.startswith(prefix)
    }
