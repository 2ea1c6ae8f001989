"""Beam search for one query, without length normalisation.

A finished hypothesis keeps its place and its score in the beam. Scores only fall, so the search
is over when the best `n_best` are finished.
"""

from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
from jaxtyping import Array, Bool, Float, Int

from oov_jax.automaton import FINISHED, INITIAL, Automaton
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


def _is_open(beam: Beam) -> Bool[Array, " beam"]:
    return (beam.rule != FINISHED) & (beam.score > -jnp.inf)
