"""The trained model as the search runs it: one query, one step at a time, through tables."""

import math
from dataclasses import dataclass
from typing import NamedTuple, Self

import jax
import jax.numpy as jnp
from jaxtyping import Array, Bool, Float, Int

from oov_jax.config import Config
from oov_jax.models.linear import linear
from oov_jax.models.lstm import LstmState, lstm_update
from oov_jax.models.readout import EXCLUDED, Readout, attend, combine, piece_logits
from oov_jax.models.tree import TreeState, tree_step

State = LstmState | TreeState


class Tables(NamedTuple):
    word_gates: Float[Array, "words gates"]
    projection: Float[Array, "size embedding"] | None
    unknown: Float[Array, " embedding"]
    encoder_input: Float[Array, "embedding gates"]
    encoder_bias: Float[Array, " gates"]
    encoder_recurrent: Float[Array, "hidden gates"]
    piece_gates: Float[Array, "pieces gates"]
    decoder_recurrent: Float[Array, "fed gates"]
    readout: Readout
    piece_of_word: Int[Array, " words"]
    is_argument: Bool[Array, " pieces"]
    depth_change: Int[Array, " pieces"]
    depths: Int[Array, " levels"]


class Context(NamedTuple):
    """What the decoder sees of a query at every step."""

    memory: Float[Array, "source hidden"]
    length: Int[Array, ""]
    present: Bool[Array, " pieces"]


def embed_vectors(
    vectors: Float[Array, "*shape size"],
    projection: Float[Array, "size embedding"],
    fallback: Float[Array, "*#shape embedding"],
) -> Float[Array, "*shape embedding"]:
    """Project vectors of length one, scaled to unit variance; `fallback` stands in for zeros."""
    projected = linear(vectors, projection) * math.sqrt(len(projection))
    return jnp.where((vectors != 0).any(-1, keepdims=True), projected, fallback)


@dataclass(frozen=True)
class Seq2SeqDecoding:
    """The search's `Model`. It holds only what changes the compiled program."""

    is_tree: bool
    gamma: float
    forbid_absent_arguments: bool
    precision: str

    @classmethod
    def of(cls, config: Config) -> Self:
        return cls(
            config.decoder == "tree", config.gamma, config.forbid_absent_arguments, config.precision
        )

    def with_vectors(self, tables: Tables, vectors: Float[Array, "extra size"]) -> Tables:
        """Let word id `-1 - i` stand for `vectors[i]`, which was made for these queries."""
        assert tables.projection is not None, "this model has no pretrained vectors"
        embedded = embed_vectors(vectors, tables.projection, tables.unknown[None])
        gates = embedded @ tables.encoder_input + tables.encoder_bias[None]
        return tables._replace(
            word_gates=jnp.concatenate([tables.word_gates, gates[::-1]]),
            piece_of_word=jnp.pad(tables.piece_of_word, (0, len(vectors))),
        )

    def encode(
        self,
        tables: Tables,
        words: Int[Array, " source"],
        length: Int[Array, ""],
        steps: Int[Array, ""],
    ) -> tuple[Context, State]:
        """Read the first `length` words, last to first. `steps` is at least `length`."""

        def read(step: Array, carry: tuple[LstmState, Array]) -> tuple[LstmState, Array]:
            state, memory = carry
            place = steps - 1 - step
            gates = tables.word_gates[words[place]] + state.hidden @ tables.encoder_recurrent
            state = lstm_update(gates, state.cell)
            state = jax.tree.map(lambda part: jnp.where(place < length, part, 0), state)
            return state, jax.lax.dynamic_update_index_in_dim(memory, state.hidden, place, 0)

        zero = jnp.zeros(len(tables.encoder_recurrent))
        empty = (LstmState(zero, zero), jnp.zeros((len(words), len(zero))))
        state, memory = jax.lax.fori_loop(0, steps, read, empty)
        named = jnp.where(jnp.arange(len(words)) < length, tables.piece_of_word[words], 0)
        present = jnp.zeros_like(tables.is_argument).at[named].set(True) & tables.is_argument
        first = TreeState.at_root(state, len(tables.depths)) if self.is_tree else state
        return Context(memory, length, present), first

    def step(
        self, tables: Tables, context: Context, state: State, piece: Int[Array, ""]
    ) -> tuple[State, Float[Array, " pieces"], Float[Array, " source"]]:
        """Take in `piece`; give the next one's log-probabilities, and the attention."""
        with jax.named_scope("lstm"):
            gates, recurrent = tables.piece_gates[piece], tables.decoder_recurrent
            if isinstance(state, TreeState):
                state, _ = tree_step(recurrent, state, gates, tables.depth_change[piece])
                hidden = state.lstm.hidden
            else:
                state = lstm_update(gates + state.hidden @ recurrent, state.cell)
                hidden = state.hidden
        with jax.named_scope("attention"):
            visible = jnp.arange(len(context.memory)) < context.length
            attended, weights = attend(hidden, context.memory, visible)
        with jax.named_scope("readout"):
            combined = combine(tables.readout, attended, hidden)
            logits, _ = piece_logits(tables.readout, combined, hidden, context.present, self.gamma)
            log_probs = jax.nn.log_softmax(logits)
        if self.forbid_absent_arguments:
            # After the softmax, so that a parse which wanted such an argument stays unconfident.
            log_probs = jnp.where(tables.is_argument & ~context.present, EXCLUDED, log_probs)
        return state, log_probs, weights
