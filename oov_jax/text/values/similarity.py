"""Whether an unknown word is more like a type's values or like the words around them."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

import numpy as np
from jaxtyping import Float

Embed: TypeAlias = Callable[[Sequence[str]], Float[np.ndarray, "words size"]]

SIMILARITIES = 8
_WORDS_OF_A_TYPE = 40
_SHARPNESS = 10.0
_UNRELATED = 0.4
"""A word that is no more like any known word than this borrows little from them."""


def remembering(embed: Embed) -> Embed:
    """An `embed` that works out each word once."""
    vectors: dict[str, np.ndarray] = {}

    def recall(words: Sequence[str]) -> np.ndarray:
        if new := [word for word in dict.fromkeys(words) if word not in vectors]:
            vectors.update(zip(new, embed(new), strict=True))
        return np.array([vectors[word] for word in words])

    return recall


class Similarity:
    def __init__(
        self,
        embed: Embed,
        plain: Sequence[str],
        cues: Float[np.ndarray, "plain 3 types"],
        types: Sequence[str],
        values: Sequence[Sequence[str]],
    ) -> None:
        names = [type_.replace("_", " ") for type_ in types]
        groups = [[name, *own[:_WORDS_OF_A_TYPE]] for name, own in zip(names, values, strict=True)]
        vectors = embed([*plain, *(word for group in groups for word in group)])
        # All of a model's vectors share a direction, which says nothing.
        self._centre = vectors.mean(0, keepdims=True)
        self._plain, self._values = np.split(self._centred(vectors), [len(plain)])
        self._starts = np.cumsum([0, *map(len, groups[:-1])])
        self._middles = _unit(np.add.reduceat(self._values, self._starts))
        self._cues = cues

    def of(
        self, vector: Float[np.ndarray, " size"]
    ) -> tuple[Float[np.ndarray, "3 types"], Float[np.ndarray, "similarities types"]]:
        """The cues that a word borrows, and its `SIMILARITIES` to each type."""
        [vector] = self._centred(vector[None])
        to_plain, to_values = self._plain @ vector, self._values @ vector
        shares = np.exp(_SHARPNESS * (to_plain - _UNRELATED))
        cues = np.tensordot(shares, self._cues, 1) / (shares.sum() + 1)
        cues[2] += self._cues[:, 2].sum(0) / max(len(shares), 1) / (shares.sum() + 1)
        nearest, middle = np.maximum.reduceat(to_values, self._starts), self._middles @ vector
        plain = np.full_like(middle, to_plain.max(initial=0))
        similarities = [
            nearest,
            middle,
            to_values[self._starts],
            nearest - nearest.max(),
            middle - middle.max(),
            plain,
            np.maximum(plain - nearest, 0),
            np.maximum(plain - 0.5, 0),
        ]
        return cues, 3 * np.array(similarities)

    def _centred(self, vectors: Float[np.ndarray, "words size"]) -> Float[np.ndarray, "words size"]:
        return _unit(vectors - self._centre) * vectors.any(1, keepdims=True)


def _unit(vectors: Float[np.ndarray, "words size"]) -> Float[np.ndarray, "words size"]:
    return vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-9)
