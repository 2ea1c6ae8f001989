"""The encoder-decoder as it is trained: teacher-forced, on rows of packed examples."""

import math
from functools import partial
from typing import NamedTuple, Self

import flax.linen as nn
import jax
import jax.numpy as jnp
from flax.typing import Initializer
from jaxtyping import Array, Bool, Float, Int

from oov_jax.config import Config
from oov_jax.data.packing import Batch
from oov_jax.forms.vocabulary import UNKNOWN_ID
from oov_jax.models import noise
from oov_jax.models.decoding import Tables, embed_vectors
from oov_jax.models.lookups import Lookups
from oov_jax.models.lstm import Lstm, LstmState
from oov_jax.models.readout import EXCLUDED, Readout, attend, combine, piece_logits
from oov_jax.models.tree import recur_over_trees

_PAPER_INIT_LIMIT = 0.08


class Prediction(NamedTuple):
    logits: Float[Array, "rows target pieces"]
    argument_belief: Float[Array, "rows target"] | None


class Seq2Seq(nn.Module):
    config: Config
    words: int
    pieces: int
    vector_size: int
    """0 for a model without pretrained vectors."""
    tokens: int
    """0 for a model without merges."""

    @classmethod
    def fitting(cls, config: Config, lookups: Lookups) -> Self:
        vector_size = 0 if lookups.vectors is None else lookups.vectors.shape[-1]
        tokens = 0 if lookups.parts is None else lookups.parts.shape[-1]
        words, pieces = lookups.piece_of_word.shape[-1], lookups.is_output.shape[-1]
        return cls(config, words, pieces, vector_size, tokens)

    def _initializer(self, fan_in: int) -> Initializer:
        is_papers = self.config.optimizer == "rmsprop"
        return noise.uniform(_PAPER_INIT_LIMIT if is_papers else 1 / math.sqrt(fan_in))

    def _matrix(self, name: str, rows: int, columns: int, fan_in: int | None = None) -> Array:
        return self.param(name, self._initializer(fan_in or rows), (rows, columns))

    def setup(self) -> None:
        embedding, hidden = self.config.embedding_size, self.config.hidden_size
        self.word_embedding = self._matrix("word_embedding", self.words, embedding, fan_in=1)
        self.piece_embedding = self._matrix("piece_embedding", self.pieces, embedding, fan_in=1)
        self.projection = (
            self._matrix("projection", self.vector_size, embedding) if self.vector_size else None
        )
        lstm = partial(Lstm, embedding, hidden, *map(self._initializer, (embedding, hidden)))
        self.encoder, self.decoder = lstm(), lstm()
        is_tree = self.config.decoder == "tree"
        self.from_parent = self._matrix("from_parent", hidden, 4 * hidden) if is_tree else None
        self.from_context = self._matrix("from_context", hidden, hidden)
        self.from_state = self._matrix("from_state", hidden, hidden)
        self.output = self._matrix("output", hidden, self.pieces)
        if self.tokens:
            self.token_embedding = self._matrix("token_embedding", self.tokens, embedding, fan_in=1)
            self.token_output = self._matrix("token_output", self.tokens, hidden, fan_in=hidden)
        self.output_bias = self.param("output_bias", nn.initializers.zeros, (self.pieces,))
        self.classifier = self._matrix("classifier", hidden, 2) if self.config.gamma else None

    def __call__(self, batch: Batch, lookups: Lookups, seed: noise.Seed | None) -> Prediction:
        """Predict each piece from those before it. Without a `seed` there is no noise."""

        def drop(inputs: Array, site: int) -> Array:
            if seed is None:
                return inputs
            return noise.dropout(inputs, self.config.dropout, noise.derive(seed, site))

        with jax.named_scope("encoder"):
            embedded = drop(self._embed(batch.words.T, lookups, seed), 0)
            encoded = self.encoder(embedded, _starts(batch.word_slots).T, None)
        with jax.named_scope("decoder"):
            visible = batch.piece_slots[:, :, None] == batch.word_slots[:, None, :]
            starts = _starts(batch.piece_slots)
            previous = jnp.where(starts, 0, jnp.roll(batch.pieces, 1, axis=1))
            embedded = drop(self._piece_inputs(lookups)[previous.T], 1)
            initial = _last_visible(encoded, visible)
            if self.from_parent is None:
                decoded = self.decoder(embedded, starts.T, initial).hidden
            else:
                gates, changes = (
                    self.decoder.input_gates(embedded),
                    lookups.depth_change[previous.T],
                )
                decoded = recur_over_trees(
                    len(lookups.depths), self._recurrent(), gates, initial, starts.T, changes
                )
        with jax.named_scope("readout"):
            readout, hidden = self._readout(lookups), decoded.swapaxes(0, 1)
            attend_all = jax.vmap(jax.vmap(attend, in_axes=(0, None, 0)))
            context, _ = attend_all(hidden, encoded.hidden.swapaxes(0, 1), visible)
            combined = drop(combine(readout, context, hidden), 2)
            named = jax.nn.one_hot(lookups.piece_of_word[jnp.maximum(batch.words, 0)], self.pieces)
            present = (visible.astype(named.dtype) @ named > 0) & lookups.is_argument[None, None]
            return Prediction(*piece_logits(readout, combined, hidden, present, self.config.gamma))

    def tables(self, lookups: Lookups) -> Tables:
        """The weights for decoding, with every product of an embedding made beforehand."""
        return Tables(
            word_gates=self.encoder.input_gates(self._embed(jnp.arange(self.words), lookups)),
            projection=self.projection,
            unknown=self.word_embedding[UNKNOWN_ID],
            encoder_input=self.encoder.input,
            encoder_bias=self.encoder.bias,
            encoder_recurrent=self.encoder.recurrent,
            piece_gates=self.decoder.input_gates(self._piece_inputs(lookups)),
            decoder_recurrent=self._recurrent(),
            readout=self._readout(lookups),
            piece_of_word=lookups.piece_of_word,
            is_argument=lookups.is_argument,
            depth_change=lookups.depth_change,
            depths=lookups.depths,
        )

    def _recurrent(self) -> Float[Array, "fed gates"]:
        if self.from_parent is None:
            return self.decoder.recurrent
        return jnp.concatenate([self.decoder.recurrent, self.from_parent])

    def _embed(
        self, words: Int[Array, "*shape"], lookups: Lookups, seed: noise.Seed | None = None
    ) -> Float[Array, "*shape size"]:
        ids = jnp.maximum(words, 0)
        learned = self.word_embedding[ids]
        if lookups.vectors is None or self.projection is None:
            return learned
        vectors = lookups.vectors[ids]
        if lookups.extra is not None:
            extra = lookups.extra[jnp.maximum(-1 - words, 0)].astype(vectors.dtype)
            vectors = jnp.where((words < 0)[..., None], extra, vectors)
        if not self.config.jitter:
            return embed_vectors(vectors, self.projection, learned)
        # A training word has an offset of its own. An unknown synonym has none, and a vector that
        # lies somewhere near, so training reads a share of the words in that way.
        unknown = jnp.broadcast_to(self.word_embedding[UNKNOWN_ID], learned.shape)
        offsets = jnp.where((vectors != 0).any(-1, keepdims=True), learned - unknown, 0)
        if seed is not None:
            is_strange = noise.chosen(ids.shape, self.config.jitter, noise.derive(seed, 4))[
                ..., None
            ]
            vectors = jnp.where(is_strange, noise.turned(vectors, noise.derive(seed, 3)), vectors)
            offsets = jnp.where(is_strange, 0, offsets)
        return embed_vectors(vectors, self.projection, learned) + offsets

    def _piece_inputs(self, lookups: Lookups) -> Float[Array, "pieces size"]:
        """Pieces that share a token share what is learned of it, here and in the readout."""
        if lookups.parts is None:
            return self.piece_embedding
        count = 1 + lookups.parts.sum(1, keepdims=True)
        return (self.piece_embedding + lookups.parts @ self.token_embedding) / jnp.sqrt(count)

    def _readout(self, lookups: Lookups) -> Readout:
        output = self.output
        if lookups.parts is not None:
            output += (lookups.parts @ self.token_output).T
        bias = jnp.where(lookups.is_output, self.output_bias, EXCLUDED)
        return Readout(self.from_context, self.from_state, output, bias, self.classifier)


def _starts(slots: Int[Array, "rows length"]) -> Bool[Array, "rows length"]:
    return (slots != jnp.roll(slots, 1, axis=1)).at[:, 0].set(True)


def _last_visible(encoded: LstmState, visible: Bool[Array, "rows target source"]) -> LstmState:
    """For each target place, the encoder's state at the end of its own query."""
    last = jnp.where(visible, jnp.arange(visible.shape[2])[None, None], 0).max(2).T
    return jax.tree.map(lambda states: states[last, jnp.arange(len(visible))[None]], encoded)
