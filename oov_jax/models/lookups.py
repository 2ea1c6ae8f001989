"""What a model knows of its vocabulary without learning it."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Self

import numpy as np
from jaxtyping import Bool, Float, Int

from oov_jax.forms.grammar import DEPTH_CHANGE
from oov_jax.forms.merges import Piece
from oov_jax.forms.vocabulary import Vocabulary


class Lookups(NamedTuple):
    """Zero means "none" throughout, so that padding with zeros adds nothing."""

    vectors: Float[Any, "*members words size"] | None
    """Frozen. A word without one, such as an argument token, gets a learned embedding."""
    piece_of_word: Int[Any, "*members words"]
    """For an argument token, the same token among the pieces."""
    is_argument: Bool[Any, "*members pieces"]
    is_output: Bool[Any, "*members pieces"]
    parts: Float[Any, "*members pieces tokens"] | None
    """Which tokens each piece is merged from; `None` for a model without merges."""
    depth_change: Int[Any, "*members pieces"]
    depths: Int[Any, "*members levels"]
    """Those that a form can reach. Their number sizes a tree decoder's stack."""
    extra: Float[Any, "*members extra size"] | None = None
    """In training, word id `-1 - i` stands for `extra[i]`."""

    @classmethod
    def of(cls, vocabulary: Vocabulary, vectors: Float[np.ndarray, "words size"] | None) -> Self:
        pieces = {token: vocabulary.piece_ids.get((token,), 0) for token in vocabulary.arguments}
        ids = np.arange(len(vocabulary.pieces))
        return cls(
            vectors,
            piece_of_word=np.array([pieces.get(word, 0) for word in vocabulary.words], np.int32),
            is_argument=np.isin(ids, list(pieces.values())) & (ids > 0),
            is_output=ids > 0,
            parts=_parts(vocabulary.pieces) if vocabulary.merges else None,
            depth_change=np.array(
                [sum(DEPTH_CHANGE.get(token, 0) for token in piece) for piece in vocabulary.pieces],
                np.int32,
            ),
            depths=np.arange(vocabulary.grammar.max_depth + 1, dtype=np.int32),
        )


def _parts(pieces: Sequence[Piece]) -> Float[np.ndarray, "pieces tokens"]:
    """A later piece never renumbers the tokens of an earlier one."""
    tokens = dict.fromkeys(token for piece in pieces for token in piece)
    columns = {token: column for column, token in enumerate(tokens)}
    parts = np.zeros((len(pieces), len(tokens)), np.float32)
    for row, piece in enumerate(pieces):
        parts[row, [columns[token] for token in piece]] = 1
    return parts
