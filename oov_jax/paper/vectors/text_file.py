"""GloVe and word2vec text files: a word and its numbers on each line."""

import codecs
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from jaxtyping import Float

from oov_jax.errors import OovJaxError


class TextFileVectors:
    """Holds only where each word's line starts, since these files run to gigabytes."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._size = 0
        self._lines: dict[str, tuple[int, int]] = {}
        other_spellings: dict[str, tuple[int, int]] = {}
        end = 0
        with path.open("rb") as file:
            for number, line in enumerate(file, 1):
                place, end = (number, end), end + len(line)
                fields = line.removeprefix(codecs.BOM_UTF8).split(maxsplit=1)
                if not fields or (not self._size and _is_header(fields)):
                    continue
                self._size = self._size or self._size_of(line, number)
                word = fields[0].decode(errors="replace")
                spelling = word.lower().replace("'", "")  # as the tokenizer writes it
                (self._lines if word == spelling else other_spellings).setdefault(spelling, place)
        self._lines = other_spellings | self._lines
        if not self._lines:
            raise OovJaxError(f"{path} holds no word vectors: give a GloVe or word2vec text file")

    def __call__(self, words: Sequence[str]) -> Float[np.ndarray, "words size"]:
        vectors = np.zeros((len(words), self._size), np.float32)
        with self._path.open("rb") as file:
            for row, word in enumerate(words):
                if word in self._lines:
                    number, offset = self._lines[word]
                    file.seek(offset)
                    vectors[row] = self._numbers(file.readline(), number, self._size)
        return vectors

    def _size_of(self, line: bytes, number: int) -> int:
        return len(self._numbers(line, number, max(1, len(line.split()) - 1)))

    def _numbers(self, line: bytes, number: int, size: int) -> Float[np.ndarray, " size"]:
        try:
            vector = np.array([float(field) for field in line.split()[1:]], np.float32)
            if len(vector) == size and np.isfinite(vector).all():
                return vector
        except ValueError:
            pass
        raise OovJaxError(
            f"{self._path}, line {number}: expected a word and {size} numbers, between spaces; "
            "give an uncompressed GloVe or word2vec text file in UTF-8"
        )


def _is_header(fields: list[bytes]) -> bool:
    """Tell word2vec's first line, which has the number of words and the size of a vector."""
    return len(fields) == 2 and all(field.strip().isdigit() for field in fields)
