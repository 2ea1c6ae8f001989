"""What a model knows of its vocabulary without learning it."""

from typing import Any, NamedTuple, Self

import numpy as np
from jaxtyping import Bool, Float, Int

from oov_jax.language.grammar import DEPTH_CHANGE
from oov_jax.language.vocabulary import Vocabulary


class Lookups(NamedTuple):
    """Zero means "none" throughout, so that padding with zeros adds nothing."""

    vectors: Float[Any, "*members words size"] | None
    """Frozen. A word without one, such as an argument token, gets a learned embedding."""
    piece_of_word: Int[Any, "*members words"]
    """For an argument token, the same token among the pieces."""
    is_argument: Bool[Any, "*members pieces"]
    is_output: Bool[Any, "*members pieces"]
    depth_change: Int[Any, "*members pieces"]
    depths: Int[Any, "*members levels"]
    """Those that a form can reach. Their number sizes a tree decoder's stack."""

    @classmethod
    def of(cls, vocabulary: Vocabulary, vectors: Float[np.ndarray, "words size"] | None) -> Self:
        pieces = {token: vocabulary.piece_ids.get((token,), 0) for token in vocabulary.arguments}
        ids = np.arange(len(vocabulary.pieces))
        return cls(
            vectors,
            piece_of_word=np.array([pieces.get(word, 0) for word in vocabulary.words], np.int32),
            is_argument=np.isin(ids, list(pieces.values())) & (ids > 0),
            is_output=ids > 0,
            depth_change=np.array(
                [sum(DEPTH_CHANGE.get(token, 0) for token in piece) for piece in vocabulary.pieces],
                np.int32,
            ),
            depths=np.arange(vocabulary.grammar.max_depth + 1, dtype=np.int32),
        )
