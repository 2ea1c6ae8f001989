"""A vocabulary as the arrays that a model takes."""

from collections.abc import Sequence

import numpy as np
from jaxtyping import Float

from oov_jax.forms.grammar import DEPTH_CHANGE
from oov_jax.forms.merges import Piece
from oov_jax.forms.vocabulary import Vocabulary
from oov_jax.models.seq2seq import Lookups


def lookups_of(vocabulary: Vocabulary, vectors: Float[np.ndarray, "words size"] | None) -> Lookups:
    pieces = {token: vocabulary.piece_ids.get((token,), 0) for token in vocabulary.arguments}
    ids = np.arange(len(vocabulary.pieces))
    changes = [sum(DEPTH_CHANGE.get(token, 0) for token in piece) for piece in vocabulary.pieces]
    return Lookups(
        vectors,
        piece_of_word=np.array([pieces.get(word, 0) for word in vocabulary.words], np.int32),
        is_argument=np.isin(ids, list(pieces.values())) & (ids > 0),
        is_output=ids > 0,
        parts=_parts(vocabulary.pieces) if vocabulary.merges else None,
        depth_change=np.array(changes, np.int32),
        depths=np.arange(vocabulary.grammar.max_depth + 1, dtype=np.int32),
    )


def _parts(pieces: Sequence[Piece]) -> Float[np.ndarray, "pieces tokens"]:
    """Mark each piece's tokens, numbered so that a later piece renumbers none."""
    tokens = dict.fromkeys(token for piece in pieces for token in piece)
    columns = {token: column for column, token in enumerate(tokens)}
    parts = np.zeros((len(pieces), len(tokens)), np.float32)
    for row, piece in enumerate(pieces):
        parts[row, [columns[token] for token in piece]] = 1
    return parts
