"""The paper's encoder: an LSTM over learned embeddings or projected pretrained vectors."""

import math
from collections.abc import Callable
from typing import Any

import jax
import jax.numpy as jnp
from flax.typing import Initializer
from jaxtyping import Array, Bool, Float, Int

from oov_jax.models import noise
from oov_jax.models.linear import linear
from oov_jax.models.lstm import Lstm, LstmState, lstm_update
from oov_jax.models.tabulated import TABLES, Tabulated

_UNKNOWN = 0


class LstmEncoder(Tabulated):
    """Call it on packed rows to train; `read` takes one query. Word 0 is the unknown word."""

    vocab_size: int
    embedding_size: int
    hidden_size: int
    vectors: Float[Any, "vocab size"] | None = None
    """Frozen, and of length one. A word whose vector is zero gets a learned embedding."""
    jitter: float = 0.0
    """The share of words that training reads as if they were unknown synonyms."""
    initializer: Callable[[int], Initializer] = noise.fan_in_uniform

    def setup(self) -> None:
        embedding, hidden, init = self.embedding_size, self.hidden_size, self.initializer
        self.word_embedding = self.param("word_embedding", init(1), (self.vocab_size, embedding))
        if self.vectors is not None:
            size = self.vectors.shape[1]
            self.projection = self.param("projection", init(size), (size, embedding))
        self.encoder = Lstm(embedding, hidden, init(embedding), init(hidden))

    def embed(
        self, words: Int[Array, "*shape"], seed: noise.Seed | None = None
    ) -> Float[Array, "*shape embedding"]:
        """Embed words, with jitter only if there is a `seed`."""
        learned = jnp.asarray(self.word_embedding)[words]
        if self.vectors is None:
            return learned
        vectors = jnp.asarray(self.vectors)[words]
        if not self.jitter:
            return self._project(vectors, learned)
        # A training word has an offset of its own. An unknown synonym has none, and a vector that
        # lies somewhere near, so training reads a share of the words in that way.
        unknown = jnp.broadcast_to(self.word_embedding[_UNKNOWN], learned.shape)
        offsets = jnp.where((vectors != 0).any(-1, keepdims=True), learned - unknown, 0)
        if seed is not None:
            strange = noise.chosen(words.shape, self.jitter, noise.derive(seed, 4))[..., None]
            vectors = jnp.where(strange, noise.turned(vectors, noise.derive(seed, 3)), vectors)
            offsets = jnp.where(strange, 0, offsets)
        return self._project(vectors, learned) + offsets

    def __call__(
        self, inputs: Float[Array, "rows source embedding"], starts: Bool[Array, "rows source"]
    ) -> LstmState:
        """Return the state after each input. Rows hold queries end to end, each one reversed."""
        states = self.encoder(inputs.swapaxes(0, 1), starts.T, None)
        return jax.tree.map(lambda part: part.swapaxes(0, 1), states)

    def read(
        self, words: Int[Array, " source"], length: Int[Array, ""], steps: Int[Array, ""] | int
    ) -> tuple[Float[Array, "source hidden"], LstmState]:
        """Read the first `length` words backwards, and return each output and the last state.

        The loop takes `steps`, at least `length`. Under `vmap`, give all queries the same.
        """
        words, word_gates = jnp.asarray(words), self._word_gates()
        new_gates: Array | None = self.get_variable(TABLES, "new_gates")

        def read_word(
            step: Array | int, carry: tuple[Array, LstmState], is_first: bool = False
        ) -> tuple[Array, LstmState]:
            (memory, state), place = carry, steps - 1 - step
            gates = word_gates[word := words[place]]
            if new_gates is not None:
                gates = jnp.where(word < 0, new_gates[-1 - word], gates)
            # The first state is zero, and its product would be a tenth of a usual query's.
            state = lstm_update(gates, state.cell) if is_first else self.encoder.step(gates, state)
            state = jax.tree.map(lambda part: jnp.where(place < length, part, 0), state)
            return jax.lax.dynamic_update_index_in_dim(memory, state.hidden, place, 0), state

        # Asking for a parameter here, not first in the loop, lets Flax set the layer up.
        zero = jnp.zeros(len(self.encoder.recurrent))
        empty = jnp.zeros((len(words), len(zero))), LstmState(zero, zero)
        return jax.lax.fori_loop(1, steps, read_word, read_word(0, empty, is_first=True))

    def precompute(self, new_words: Float[Array, "new size"] | None = None) -> None:
        """Make the tables that take all fixed work out of `read`. Pass `mutable="tables"`.

        There, id `-1 - i` then stands for a word with the pretrained vector `new_words[i]`.
        """
        unknown = self._word_gates()[_UNKNOWN]
        if new_words is None:
            return

        def projected() -> Array:
            embedded = self._project(new_words, self.word_embedding[_UNKNOWN][None])
            return self.encoder.input_gates(embedded)

        # Most queries have no new word. Asking for a parameter first lets Flax set the layer up.
        shape = len(new_words), len(self.encoder.bias)
        gates = jax.lax.cond(new_words.any(), projected, lambda: jnp.broadcast_to(unknown, shape))
        self.put_variable(TABLES, "new_gates", gates)

    def _word_gates(self) -> Float[Array, "words gates"]:
        words = jnp.arange(self.vocab_size)
        return self.table("word_gates", lambda: self.encoder.input_gates(self.embed(words)))

    def _project(
        self, vectors: Float[Array, "*shape size"], fallback: Float[Array, "*#shape embedding"]
    ) -> Float[Array, "*shape embedding"]:
        """Project vectors to embeddings of unit variance, and take `fallback` for zeros."""
        projected = linear(vectors, self.projection) * math.sqrt(len(self.projection))
        return jnp.where((vectors != 0).any(-1, keepdims=True), projected, fallback)
