"""Where word vectors come from: a transformer, or a text file."""

import threading
from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, cast

import numpy as np
from jaxtyping import Float

from oov_jax.errors import OovJaxError
from oov_jax.paper.vectors.text_file import TextFileVectors

if TYPE_CHECKING:
    from oov_jax.paper.vectors.embedding import TransformerVectors


def resolve(name: str) -> str:
    """Make a path absolute, so that a run finds its vectors from any working directory."""
    path = Path(name).expanduser()
    return str(path.resolve()) if name and path.exists() else name


def unit(vectors: Float[np.ndarray, "count size"]) -> Float[np.ndarray, "count size"]:
    return vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-12)


@lru_cache(maxsize=2)
def open_vectors(name: str) -> "Vectors":
    """Shared, so that a parser, its paraphraser and their copies hold the source only once."""
    return Vectors(name)


class Vectors:
    """Vectors of length one, from a source that is opened when the first is needed.

    `name` is a GloVe or word2vec text file, a model's folder, or its name on the hub.
    """

    def __init__(self, name: str) -> None:
        self._name = name
        self._opening = threading.Lock()

    def __call__(self, words: Sequence[str]) -> Float[np.ndarray, "words size"]:
        """A vector for each word alone, or zeros where there is none."""
        with self._opening:
            source = self._source
        return unit(source(words))

    def warm_up(self, in_context: bool = False) -> None:
        """Open the source now, and compile what it needs."""
        self(["a"])
        if not Path(self._name).is_file():
            self.transformer.warm_up(in_context)

    @property
    def transformer(self) -> "TransformerVectors":
        """For what only a transformer can give."""
        if Path(self._name).is_file():
            raise OovJaxError(
                f"{self._name} has no vectors in context, which second_look needs: "
                "name a sentence transformer, or train an argtransfer config"
            )
        with self._opening:
            return cast("TransformerVectors", self._source)

    @cached_property
    def _source(self) -> Callable[[Sequence[str]], np.ndarray]:
        if Path(self._name).is_file():
            return TextFileVectors(Path(self._name))
        # Imported here so that a query of known words never pays for its libraries.
        from oov_jax.paper.vectors.embedding import TransformerVectors

        return TransformerVectors(self._name)
