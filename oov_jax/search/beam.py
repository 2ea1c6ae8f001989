"""Beam search for one query, without length normalisation.

A finished hypothesis keeps its place and its score in the beam. Scores only fall, so the search
is over when the best `n_best` are finished.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
from jaxtyping import Array, Bool, Float, Int

from oov_jax.automaton import FINISHED, INITIAL, Automaton
from oov_jax.errors import OovJaxError
from oov_jax.search.steps import Found, Step, constrain, top_k, write


class Beam(NamedTuple):
    """Hypotheses, best first."""

    state: Any
    piece: Int[Array, " beam"]
    rule: Int[Array, " beam"]
    score: Float[Array, " beam"]
    pieces: Int[Array, "beam length"]
    attention: Float[Array, "beam length source"] | None
    position: Int[Array, ""]
    steps: Int[Array, ""]


@dataclass(frozen=True)
class BeamSearch:
    step: Step
    automaton: Automaton
    length: int
    beam_size: int
    n_best: int = 1
    attention_size: int = 0
    """The length of the step's attention if it is to be kept, else 0."""

    def start(self, state: Any) -> Beam:
        size = self.beam_size
        zeros = jnp.zeros(size, jnp.int32)
        return Beam(
            jax.tree.map(lambda part: jnp.broadcast_to(part, (size, *part.shape)), state),
            piece=zeros,
            rule=zeros + INITIAL,
            score=jnp.where(jnp.arange(size) == 0, jnp.float32(0), -jnp.inf),
            pieces=jnp.zeros((size, self.length), jnp.int32),
            attention=(
                jnp.zeros((size, self.length, self.attention_size)) if self.attention_size else None
            ),
            position=jnp.int32(0),
            steps=jnp.int32(0),
        )

    def advance(self, context: Any, beam: Beam) -> Beam:
        state, log_probs, weights = jax.vmap(partial(self.step, context))(beam.state, beam.piece)
        log_probs = jax.vmap(constrain, in_axes=(None, 0, None, 0))(
            self.automaton, beam.rule, beam.position, log_probs
        )
        score, choice = top_k((beam.score[:, None] + log_probs).ravel(), self.beam_size)
        parent, piece = jnp.divmod(choice, log_probs.shape[1])
        write_all = jax.vmap(write, in_axes=(0, None, 0))
        attention = beam.attention
        if attention is not None:
            attention = write_all(attention, beam.position, weights)[parent]
        return Beam(
            jax.tree.map(lambda part: part[parent], state),
            piece,
            self.automaton.next_state[beam.rule[parent], piece],
            score,
            write_all(beam.pieces[parent], beam.position, piece),
            attention,
            beam.position + 1,
            beam.steps + _is_open(beam).sum(),
        )

    def is_done(self, beam: Beam) -> Bool[Array, ""]:
        return ~_is_open(beam)[: self.n_best].any() | (beam.position >= self.automaton.max_steps)

    def result(self, beam: Beam) -> Found:
        best = slice(self.n_best)
        attention = None if beam.attention is None else beam.attention[best]
        return Found(beam.pieces[best], beam.score[best], attention, beam.steps)

    def finish(self, context: Any, beam: Beam) -> Found:
        """For one query. `run_in_lanes` is faster for many."""
        advance = partial(self.advance, context)
        return self.result(jax.lax.while_loop(lambda beam: ~self.is_done(beam), advance, beam))


def _is_open(beam: Beam) -> Bool[Array, " beam"]:
    return (beam.rule != FINISHED) & (beam.score > -jnp.inf)


class Hypotheses(NamedTuple):
    """Best first."""

    tokens: Int[Array, "beam length"]
    """Each holds the end token, and repeats it from there on."""
    scores: Float[Array, " beam"]
    """Summed log-probabilities; minus infinity where there are no more sequences."""


def beam_search(
    step: Callable[[Any, Int[Array, ""]], tuple[Any, Float[Array, " vocab"]]],
    state: Any,
    *,
    end: int,
    max_length: int,
    beam_size: int = 5,
    start: int = 0,
) -> Hypotheses:
    """The likeliest sequences for one query. Put it under `jax.jit`, and `jax.vmap` for more.

    `step(state, token)` gives the next state, which is any pytree of arrays, and the next token's
    log-probabilities; minus infinity forbids a token. It first gets `start`. A sequence stops at
    `end`, which it must write within `max_length` tokens.
    """
    if min(beam_size, max_length) < 1:
        raise OovJaxError("beam_size and max_length must be at least 1")
    state = jax.tree.map(jnp.asarray, state)
    shape = jax.eval_shape(step, state, jnp.int32(start))[1].shape
    if len(shape) != 1:
        raise OovJaxError(f"step gives scores of shape {shape}: write it for one sequence")
    if not 0 <= end < shape[0]:
        raise OovJaxError(f"end is {end}: give a token from 0 to {shape[0] - 1}")

    def with_attention(_: None, state: Any, token: Array) -> tuple[Any, Array, Array]:
        state, log_probs = step(state, token)
        return state, log_probs.astype(jnp.float32), jnp.zeros(0)

    anything = _any_sequence(jnp.arange(shape[0]) == end, max_length)
    search = BeamSearch(with_attention, anything, max_length, beam_size, n_best=beam_size)
    first = search.start(state)._replace(piece=jnp.full(beam_size, start, jnp.int32))
    tokens, scores, *_ = search.finish(None, first)
    ended = (jnp.cumsum(tokens == end, axis=1) > 0) | (scores == -jnp.inf)[:, None]
    return Hypotheses(jnp.where(ended, end, tokens), scores)


def _any_sequence(is_end: Bool[Array, " vocab"], max_length: int) -> Automaton:
    """Two states: before the end token, and after."""
    is_finished = jnp.zeros((2, len(is_end)), bool).at[INITIAL].set(is_end).at[FINISHED].set(True)
    next_state = jnp.where(is_finished, FINISHED, INITIAL).astype(jnp.int32)
    return Automaton(next_state, jnp.where(is_finished, 1, 2), max_length)
