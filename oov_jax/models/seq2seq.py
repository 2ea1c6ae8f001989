"""The paper's network: an LSTM encoder under the decoder, for training and for decoding."""

from typing import Any, NamedTuple

import flax.linen as nn
import jax
import jax.numpy as jnp
from flax.typing import Initializer
from jaxtyping import Array, Bool, Float, Int

from oov_jax.config import Config
from oov_jax.models import noise
from oov_jax.models.decoder import EXCLUDED, Context, Decoder, Prediction, State
from oov_jax.models.encoder import LstmEncoder
from oov_jax.models.lstm import LstmState
from oov_jax.models.packing import starts_of

_PAPER_INIT_LIMIT = 0.08


class Lookups(NamedTuple):
    """What a model knows of its vocabulary without learning it.

    Zero means "none" throughout, so that padding with zeros adds nothing.
    """

    vectors: Float[Any, "words size"] | None
    """Frozen. A word without one, such as an argument token, gets a learned embedding."""
    piece_of_word: Int[Any, "words"]
    """For an argument token, the same token among the pieces."""
    is_argument: Bool[Any, "pieces"]
    is_output: Bool[Any, "pieces"]
    parts: Float[Any, "pieces tokens"] | None
    """Which tokens each piece is merged from; `None` for a model without merges."""
    depth_change: Int[Any, "pieces"]
    depths: Int[Any, "levels"]
    """The depths that a form can reach, whose number sizes a tree decoder's stack."""


class Batch(NamedTuple):
    """Rows of examples, end to end. A segment numbers an example in its row, or is `PADDING`."""

    words: Int[Any, "*batches rows source"]
    """Each query reversed, as the encoder reads it."""
    word_segments: Int[Any, "*batches rows source"]
    pieces: Int[Any, "*batches rows target"]
    piece_segments: Int[Any, "*batches rows target"]


class Seq2Seq(nn.Module):
    """Call it to train; `encode` and `step` decode one query. Piece 0 starts a form.

    Under `vmap` each member of a population has lookups of its own, so make the module there.
    """

    config: Config
    lookups: Lookups

    def setup(self) -> None:
        # Traced ids can't index NumPy's arrays.
        self.known = jax.tree.map(jnp.asarray, self.lookups)
        config, lookups = self.config, self.known
        words, pieces = len(lookups.piece_of_word), len(lookups.is_output)
        sizes = config.network.embedding_size, config.network.hidden_size

        def initializer(fan_in: int) -> Initializer:
            is_papers = config.paper.optimizer == "rmsprop"
            return noise.uniform(_PAPER_INIT_LIMIT) if is_papers else noise.fan_in_uniform(fan_in)

        self.source = LstmEncoder(words, *sizes, lookups.vectors, config.paper.jitter, initializer)
        self.target = Decoder(
            pieces,
            *sizes,
            gamma=config.network.gamma,
            levels=len(lookups.depths) if config.paper.decoder == "tree" else 0,
            parts=lookups.parts,
            is_output=lookups.is_output,
            initializer=initializer,
            sibling_feeding=config.paper.sibling_feeding,
        )
        # A run stores the parameters of both at one level.
        nn.share_scope(self, self.source)
        nn.share_scope(self, self.target)
        if self.is_initializing():
            # Flax deals out keys in order. The published results drew both embeddings first.
            for name, rows in (("word_embedding", words), ("piece_embedding", pieces)):
                drawn = initializer(1)(
                    self.make_rng("params"), (rows, config.network.embedding_size)
                )
                self.put_variable("params", name, drawn)

    def __call__(self, batch: Batch, seed: noise.Seed | None = None) -> Prediction:
        """Predict each piece from those before it. Without a `seed` there is no noise."""

        def drop(inputs: Array, site: int) -> Array:
            if seed is None:
                return inputs
            return noise.dropout(inputs, self.config.training.dropout, noise.derive(seed, site))

        # Inputs are embedded time first, the order in which an LSTM takes them.
        with jax.named_scope("encoder"):
            inputs = drop(self.source.embed(batch.words.T, seed), 0).swapaxes(0, 1)
            encoded = self.source(inputs, starts_of(batch.word_segments))
        with jax.named_scope("decoder"):
            visible = batch.piece_segments[:, :, None] == batch.word_segments[:, None, :]
            starts = starts_of(batch.piece_segments)
            previous = jnp.where(starts, 0, jnp.roll(batch.pieces, 1, axis=1))
            return self.target(
                Context(encoded.hidden, visible, self._present(batch.words, visible)),
                _last_visible(encoded, visible),
                drop(self.target.embed(previous.T), 1).swapaxes(0, 1),
                starts,
                depth_changes=self.known.depth_change[previous],
                dropout=lambda combined: drop(combined, 2),
            )

    def encode(
        self,
        words: Int[Array, " source"],
        length: Int[Array, ""],
        steps: Int[Array, ""] | None = None,
    ) -> tuple[Context, State]:
        """Read the first `length` words, in `steps` if not in one for each place."""
        memory, last = self.source.read(words, length, len(words) if steps is None else steps)
        visible = jnp.arange(len(words)) < length
        return Context(memory, visible, self._present(words, visible)), self.target.start(last)

    def step(
        self, context: Context, state: State, piece: Int[Array, ""]
    ) -> tuple[State, Float[Array, " pieces"], Float[Array, " source"]]:
        """Take in `piece`; give the next one's log-probabilities, and the attention."""
        change = self.known.depth_change[piece]
        state, prediction = self.target.step(context, state, piece, change)
        # Without the barrier, a CPU works the logits out twice: once more for their maximum.
        log_probs = jax.nn.log_softmax(jax.lax.optimization_barrier(prediction.logits))
        if self.config.paper.forbid_absent_arguments:
            # After the softmax, so that a parse which wanted such an argument stays unconfident.
            absent = self.known.is_argument & ~jnp.asarray(context.present)
            log_probs = jnp.where(absent, EXCLUDED, log_probs)
        return state, log_probs, prediction.attention

    def precompute(self, new_words: Float[Array, "new size"] | None = None) -> None:
        """Make the tables of both halves, with `mutable="tables"`. It also serves `init`."""
        self.source.precompute(new_words)
        self.target.precompute()

    def _present(
        self, words: Int[Array, "*rows source"], visible: Bool[Array, "*rows_and_target source"]
    ) -> Bool[Array, "*rows_and_target pieces"]:
        """Compute v_c, the argument tokens among the visible words."""
        is_argument = self.known.is_argument
        named = self.known.piece_of_word[jnp.maximum(words, 0)]
        if words.ndim == 1:
            seen = jnp.zeros_like(is_argument).at[jnp.where(visible, named, 0)].set(True)
        else:  # for many targets, one product beats as many scatters
            seen = visible.astype(jnp.float32) @ jax.nn.one_hot(named, len(is_argument)) > 0
        return seen & jnp.broadcast_to(is_argument, seen.shape)


def _last_visible(encoded: LstmState, visible: Bool[Array, "rows target source"]) -> LstmState:
    """Give each target place the encoder's state at the end of its own query."""
    last = jnp.where(visible, jnp.arange(visible.shape[2])[None, None], 0).max(2).T
    rows = jnp.arange(len(visible))[None]
    # Gathered time first, as both LSTMs hold their states, so that the transposes cancel.
    return jax.tree.map(lambda part: part.swapaxes(0, 1)[last, rows].swapaxes(0, 1), encoded)
