"""Where word vectors come from: a transformer, or a text file."""

import threading
from collections.abc import Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from jaxtyping import Float

from oov_jax.models.vectors import unit
from oov_jax.paper.vectors.text_file import TextFileVectors

if TYPE_CHECKING:
    from oov_jax.paper.vectors.embedding import TransformerVectors


@lru_cache(maxsize=2)
def open_vectors(name: str) -> "Vectors":
    """Share the vectors, so that a parser, its paraphraser and their copies hold them once."""
    return Vectors(name)


class Vectors:
    """Vectors of length one, from a source that is opened when the first is needed.

    `name` is a GloVe or word2vec text file, a model's folder, or its name on the hub.
    """

    def __init__(self, name: str) -> None:
        self._name = name
        self._opening = threading.Lock()

    def __call__(self, words: Sequence[str]) -> Float[np.ndarray, "words size"]:
        """Return a vector for each word alone, or zeros where there is none."""
        with self._opening:
            source = self._source
        return unit(source(words))

    def warm_up(self) -> None:
        """Open the source now, and compile what it needs."""
        with self._opening:
            source = self._source
        if not isinstance(source, TextFileVectors):
            source.warm_up()

    @cached_property
    def _source(self) -> "TextFileVectors | TransformerVectors":
        if Path(self._name).is_file():
            return TextFileVectors(Path(self._name))
        # Imported here so that a query of known words never pays for its libraries.
        from oov_jax.paper.vectors.embedding import TransformerVectors

        return TransformerVectors(self._name)
