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

_MASKED = -1e8
"""A lower score is a mask, such as the -1e9 of our decoder, and forbids its token."""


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
        """Search one query to its end. For many, `run_in_lanes` is faster."""
        advance = partial(self.advance, context)
        return self.result(jax.lax.while_loop(lambda beam: ~self.is_done(beam), advance, beam))


def _is_open(beam: Beam) -> Bool[Array, " beam"]:
    return (beam.rule != FINISHED) & (beam.score > -jnp.inf)


class Hypotheses(NamedTuple):
    """The sequences that a beam search found, best first."""

    tokens: Int[Array, "beam length"]
    """Each holds the end token, and repeats it from there on."""
    scores: Float[Array, " beam"]
    """Summed log-probabilities; minus infinity where there are no more sequences."""


def beam_search(
    step: Callable[[Any, Int[Array, ""]], Any],
    state: Any,
    *,
    end: int | None = None,
    max_length: int | None = None,
    grammar: Automaton | None = None,
    beam_size: int = 5,
    start: int = 0,
) -> Hypotheses:
    """Find the likeliest sequences for one query. Put it under `jit`, and `vmap` for more.

    `step(state, token)` gives the next state, which is any pytree of arrays, and the next token's
    log-probabilities; minus infinity forbids a token. It first gets `start`. A sequence stops at
    `end`, which it must write within `max_length` tokens.

    `Seq2Seq.step` fits too, with the `grammar` of `oov_jax.load_model` in place of those two. It
    has no one end token: the grammar tells where a form is whole, and 0 pads it from there on.
    """
    state = jax.tree.map(jnp.asarray, state)
    _, scores, *attention = jax.eval_shape(step, state, jnp.int32(start))
    if scores.ndim != 1:
        raise OovJaxError(f"step gives scores of shape {scores.shape}: write it for one sequence")
    if grammar is not None:
        if end is not None or max_length is not None:
            raise OovJaxError("a grammar tells where a form ends: leave out end and max_length")
        if grammar.cost.shape[1:] != scores.shape:
            raise OovJaxError("the grammar has other tokens than step: take both from one run")
        end, max_length = 0, int(grammar.max_steps)
    elif attention or end is None or max_length is None:
        raise OovJaxError(
            "give end and max_length for a step that returns a state and scores, "
            "or the grammar of oov_jax.load_model for Seq2Seq.step"
        )
    elif not 0 <= end < scores.size:
        raise OovJaxError(f"end is {end}: give a token from 0 to {scores.size - 1}")
    if min(beam_size, max_length) < 1:
        raise OovJaxError("beam_size and max_length must be at least 1")

    def with_attention(_: None, state: Any, token: Array) -> tuple[Any, Array, Array]:
        state, log_probs, *_ = step(state, token)
        log_probs = log_probs.astype(jnp.float32)
        if grammar is None:
            log_probs = jnp.where(log_probs > _MASKED, log_probs, -jnp.inf)
        return state, log_probs, jnp.zeros(0)

    automaton = grammar or _any_sequence(jnp.arange(scores.size) == end, max_length)
    automaton = jax.tree.map(jnp.asarray, automaton)
    search = BeamSearch(with_attention, automaton, max_length, beam_size, n_best=beam_size)
    first = search.start(state)._replace(piece=jnp.full(beam_size, start, jnp.int32))
    tokens, scores, *_ = search.finish(None, first)
    ended = (jnp.cumsum(tokens == end, axis=1) > 0) | (scores == -jnp.inf)[:, None]
    return Hypotheses(jnp.where(ended, end, tokens), scores)


def _any_sequence(is_end: Bool[Array, " vocab"], max_length: int) -> Automaton:
    """Make the automaton with two states: before the end token, and after."""
    is_finished = jnp.zeros((2, len(is_end)), bool).at[INITIAL].set(is_end).at[FINISHED].set(True)
    next_state = jnp.where(is_finished, FINISHED, INITIAL).astype(jnp.int32)
    return Automaton(next_state, jnp.where(is_finished, 1, 2), max_length)
