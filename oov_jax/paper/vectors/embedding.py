"""Word vectors from a sentence transformer, which has one for any string."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

import jax
import numpy as np
from jaxtyping import Array, Float

from oov_jax.data.pretrained import load_pretrained
from oov_jax.models.packing import Packed, end_to_end, longest_first
from oov_jax.models.transformer import Transformer, TransformerShape
from oov_jax.text.subwords import Subwords

_LENGTH = 16
_ROW_COUNTS_ON_A_CPU, _ROW_COUNTS_ON_AN_ACCELERATOR = (1, 4, 16), (4, 64, 1024)


class TransformerVectors:
    def __init__(self, name: str) -> None:
        self._shape, params, tokenizer, _ = load_pretrained(name)
        self._subwords, self._params = Subwords(tokenizer), jax.device_put(params)
        is_cpu = jax.default_backend() == "cpu"
        self._row_counts = _ROW_COUNTS_ON_A_CPU if is_cpu else _ROW_COUNTS_ON_AN_ACCELERATOR

    def __call__(self, words: Sequence[str]) -> Float[np.ndarray, "words size"]:
        """Sum the last layer over each word's subwords, [CLS] and [SEP]."""
        split, opening, closing = (
            self._subwords.split,
            self._subwords.opening,
            self._subwords.closing,
        )
        texts = [[opening, *split(word)[: _LENGTH - 2], closing] for word in words]
        sizes = np.array([[len(text)] for text in texts])
        started = [
            (rows, self._start([[texts[word] for word in row] for row in rows], count))
            for rows, count in self._batches(longest_first(sizes, [_LENGTH], _LENGTH))
        ]
        sums = np.zeros((len(words), self._shape.size), np.float32)
        for rows, batch in started:  # only now is the device waited for
            for row, states in zip(rows, jax.device_get(batch), strict=False):
                owners = (word for word in row for _ in texts[word])
                for word, state in zip(owners, states, strict=False):
                    sums[word] += state
        return sums

    def warm_up(self) -> None:
        for count in self._row_counts:
            self._start([], count).block_until_ready()

    def _batches(self, rows: list[list[int]]) -> Iterator[tuple[list[list[int]], int]]:
        """Yield the rows in batches, each with the static number of rows that it is padded to."""
        while rows:
            count = next((n for n in self._row_counts if 2 * n >= len(rows)), self._row_counts[-1])
            yield rows[:count], count
            rows = rows[count:]

    def _start(self, rows: list[list[list[int]]], count: int) -> Float[Array, "count length size"]:
        packed = jax.device_put(end_to_end(rows, count, _LENGTH))
        return _last_layer(self._shape, self._params, packed)


@partial(jax.jit, static_argnums=0)
@jax.default_matmul_precision("float32")
def _last_layer(shape: TransformerShape, params: Any, packed: Packed) -> Any:
    return Transformer(shape).apply({"params": params}, *packed)[-1]
