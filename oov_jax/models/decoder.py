"""An LSTM decoder with attention and argument transfer (Ray et al., 3 and 4.2), for any encoder."""

from collections.abc import Callable
from typing import Any, NamedTuple

import flax.linen as nn
import jax
import jax.numpy as jnp
from flax.typing import Initializer
from jaxtyping import Array, Bool, Float, Int

from oov_jax.models import noise
from oov_jax.models.linear import linear
from oov_jax.models.lstm import Lstm, LstmState
from oov_jax.models.tabulated import Tabulated
from oov_jax.models.tree import TreeState, recur_over_trees, tree_step

EXCLUDED = -1e9
"""A logit that gets no probability, yet keeps a fully masked softmax finite."""

State = LstmState | TreeState
Dropout = Callable[[Array], Array]


class Context(NamedTuple):
    """What the decoder sees of the source. The starred axes are absent in a single step."""

    memory: Float[Array, "*rows source hidden"]
    """The encoder's output, as wide as the decoder's state."""
    visible: Bool[Array, "*rows_and_target source"]
    present: Bool[Array, "*rows_and_target vocab"] | None = None
    """v_c: the argument tokens that occur in the source. Only argument transfer needs it."""


class Prediction(NamedTuple):
    logits: Float[Array, "*batch vocab"]
    argument_belief: Float[Array, "*batch"] | None
    """f_t(1), the probability that an argument comes next; `None` without argument transfer."""
    combined: Float[Array, "*batch hidden"]
    """The attentional vector a'_t, from which the logits are read."""
    attention: Float[Array, "*batch source"]


def transfer_bias(
    argument_belief: Float[Array, "*batch"], present: Bool[Array, "*batch vocab"], gamma: float
) -> Float[Array, "*batch vocab"]:
    """Raise the logits of the query's own arguments, gamma * f_t(1) * v_c (Ray et al., eq. 3)."""
    belief = jnp.asarray(argument_belief)
    return gamma * belief[..., None] * present.astype(belief.dtype)


def attend(
    hidden: Float[Array, " hidden"],
    memory: Float[Array, "source hidden"],
    visible: Bool[Array, " source"],
) -> tuple[Float[Array, " hidden"], Float[Array, " source"]]:
    """Return the context a_t of dot-product attention, and its weights."""
    weights = jax.nn.softmax(jnp.where(visible, memory @ hidden, EXCLUDED))
    return weights @ memory, weights


class Decoder(Tabulated):
    """Call it to train with teacher forcing; `start` and `step` decode one query."""

    vocab_size: int
    embedding_size: int
    hidden_size: int
    gamma: float = 0.0
    """The strength of argument transfer; 0 turns it off."""
    levels: int = 0
    """Above 0, this is a tree decoder for forms that nest less deep than this."""
    parts: Float[Any, "vocab tokens"] | None = None
    """For a vocabulary of merged pieces, which tokens each piece is made of."""
    is_output: Bool[Any, " vocab"] | None = None
    """The pieces that may be written, if not all."""
    initializer: Callable[[int], Initializer] = noise.fan_in_uniform
    """Given a matrix's fan-in."""
    sibling_feeding: bool = False
    """Whether a tree's level goes on from what its last subtree held."""

    def setup(self) -> None:
        vocab, embedding, hidden = self.vocab_size, self.embedding_size, self.hidden_size

        def matrix(name: str, rows: int, columns: int, fan_in: int = 0) -> Array:
            return self.param(name, self.initializer(fan_in or rows), (rows, columns))

        # Runs are stored under these names, and a seed's first weights follow from this order.
        self.piece_embedding = matrix("piece_embedding", vocab, embedding, fan_in=1)
        self.decoder = Lstm(embedding, hidden, *map(self.initializer, (embedding, hidden)))
        if self.levels:
            self.from_parent = matrix("from_parent", hidden, 4 * hidden)
        self.from_context = matrix("from_context", hidden, hidden)
        self.from_state = matrix("from_state", hidden, hidden)
        self.output = matrix("output", hidden, vocab)
        if self.parts is not None:
            tokens = self.parts.shape[1]
            self.token_embedding = matrix("token_embedding", tokens, embedding, fan_in=1)
            self.token_output = matrix("token_output", tokens, hidden, fan_in=hidden)
        self.output_bias = self.param("output_bias", nn.initializers.zeros, (vocab,))
        if self.gamma:
            self.classifier = matrix("classifier", hidden, 2)

    def embed(self, pieces: Int[Array, "*shape"]) -> Float[Array, "*shape embedding"]:
        return self._embeddings()[pieces]

    def __call__(
        self,
        context: Context,
        initial: LstmState,
        inputs: Float[Array, "rows target embedding"],
        starts: Bool[Array, "rows target"] | None = None,
        *,
        depth_changes: Int[Array, "rows target"] | None = None,
        dropout: Dropout | None = None,
    ) -> Prediction:
        """Predict what follows each of `inputs`.

        A row may hold several targets end to end, each marked in `starts`. There it begins from
        `initial`, whose arrays are [rows, target, hidden]. In `initial` and `context`, the axis
        `target` may have length 1. A tree decoder needs how far each input opens (1) or closes (-1)
        a bracket. `dropout`, such as a `flax.linen.Dropout`, acts on the attentional vector.
        """
        rows, target, _ = inputs.shape

        def spread(part: Array) -> Array:
            return jnp.broadcast_to(part, (rows, target, part.shape[-1]))

        if starts is None:
            starts = jnp.zeros((rows, target), bool).at[:, 0].set(True)
        by_time = (inputs, starts, jax.tree.map(spread, initial), depth_changes)
        with jax.named_scope("lstm"):
            hidden = self._recur(*jax.tree.map(lambda part: part.swapaxes(0, 1), by_time))
        hidden = hidden.swapaxes(0, 1)
        with jax.named_scope("attention"):
            attend_all = jax.vmap(jax.vmap(attend, in_axes=(0, None, 0)))
            attended = attend_all(hidden, context.memory, spread(context.visible))
        return self._read_out(hidden, *attended, context.present, dropout)

    def start(self, initial: LstmState) -> State:
        """Make the state for one query's first step."""
        return TreeState.at_root(initial, self.levels) if self.levels else initial

    def step(
        self,
        context: Context,
        state: State,
        last: Float[Array, " embedding"] | Int[Array, ""],
        depth_change: Int[Array, ""] | int = 0,
    ) -> tuple[State, Prediction]:
        """Take in the last output, embedded or as a piece's id, and predict the next."""
        with jax.named_scope("lstm"):
            gates = self.decoder.input_gates(last) if jnp.ndim(last) else self._piece_gates()[last]
            if isinstance(state, TreeState):
                change = jnp.asarray(depth_change)
                state, _ = tree_step(self._recurrent(), state, gates, change, self.sibling_feeding)
                hidden = state.lstm.hidden
            else:
                state = self.decoder.step(gates, state)
                hidden = state.hidden
        with jax.named_scope("attention"):
            attended = attend(hidden, context.memory, context.visible)
        return state, self._read_out(hidden, *attended, context.present)

    def precompute(self) -> None:
        """Make the tables that take all fixed work out of `step`. Pass `mutable="tables"`."""
        self._piece_gates(), self._recurrent(), self._output()

    def _recur(
        self, inputs: Array, starts: Array, initial: LstmState, depth_changes: Array
    ) -> Float[Array, "target rows hidden"]:
        if not self.levels:
            return self.decoder(inputs, starts, initial).hidden
        gates, recurrent = self.decoder.input_gates(inputs), self._recurrent()
        return recur_over_trees(
            self.levels, self.sibling_feeding, recurrent, gates, initial, starts, depth_changes
        )

    @jax.named_scope("readout")
    def _read_out(
        self,
        hidden: Float[Array, "*batch hidden"],
        attended: Float[Array, "*batch hidden"],
        attention: Float[Array, "*batch source"],
        present: Bool[Array, "*batch vocab"] | None,
        dropout: Dropout | None = None,
    ) -> Prediction:
        # a'_t = tanh(W_a a_t + W_d h'_t) (section 3)
        combined = jnp.tanh(linear(attended, self.from_context) + linear(hidden, self.from_state))
        combined = dropout(combined) if dropout else combined
        output, bias = self._output()
        logits = linear(combined, output)
        logits += jnp.broadcast_to(bias, logits.shape)
        if not self.gamma:
            return Prediction(logits, None, combined, attention)
        if present is None:
            raise ValueError("argument transfer needs Context.present: give it, or set gamma to 0")
        # f_t = softmax(P h'_t) (eq. 2), and a softmax of two is the sigmoid of their gap.
        belief = jax.nn.sigmoid(hidden @ (self.classifier[:, 0] - self.classifier[:, 1]))
        logits += transfer_bias(belief, present, self.gamma)
        return Prediction(logits, belief, combined, attention)

    def _embeddings(self) -> Float[Array, "vocab embedding"]:
        """Pieces that share a token share what is learned of it, here and in the output."""
        if self.parts is None:
            return jnp.asarray(self.piece_embedding)
        count = 1 + self.parts.sum(1, keepdims=True)
        return (self.piece_embedding + self.parts @ self.token_embedding) / jnp.sqrt(count)

    def _piece_gates(self) -> Float[Array, "vocab gates"]:
        return self.table("piece_gates", lambda: self.decoder.input_gates(self._embeddings()))

    def _recurrent(self) -> Float[Array, "fed gates"]:
        if not self.levels:
            return self.decoder.recurrent
        matrices = [self.decoder.recurrent, self.from_parent]
        return self.table("recurrent", lambda: jnp.concatenate(matrices))

    def _output(self) -> tuple[Float[Array, "hidden vocab"], Float[Array, " vocab"]]:
        def fold() -> tuple[Array, Array]:
            output, bias = self.output, self.output_bias
            if self.parts is not None:
                output = output + (self.parts @ self.token_output).T
            if self.is_output is not None:
                bias = jnp.where(self.is_output, bias, EXCLUDED)
            return output, bias

        return self.table("folded_output", fold)
