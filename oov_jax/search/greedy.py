"""Greedy search for one query, with a proof, where there is one, that no beam could do better."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import jax.numpy as jnp
from jaxtyping import Array, Bool, Float, Int

from oov_jax.automaton import FINISHED, INITIAL, Automaton
from oov_jax.search.steps import Found, Step, constrain, take_best, write


class Path(NamedTuple):
    state: Any
    piece: Int[Array, ""]
    rule: Int[Array, ""]
    position: Int[Array, ""]
    score: Float[Array, ""]
    rival: Float[Array, ""]
    """The best score of any prefix that was passed over."""
    pieces: Int[Array, " length"]


@dataclass(frozen=True)
class GreedySearch:
    step: Step
    automaton: Automaton
    length: int

    def start(self, state: Any) -> Path:
        zero = jnp.int32(0)
        pieces = jnp.zeros(self.length, jnp.int32)
        return Path(
            state, zero, zero + INITIAL, zero, jnp.float32(0), jnp.float32(-jnp.inf), pieces
        )

    def advance(self, context: Any, path: Path) -> Path:
        state, log_probs, _ = self.step(context, path.state, path.piece)
        others, (best, piece) = take_best(
            constrain(self.automaton, path.rule, path.position, log_probs)
        )
        return Path(
            state,
            piece,
            self.automaton.next_state[path.rule, piece],
            path.position + 1,
            score=path.score + best,
            rival=jnp.maximum(path.rival, path.score + others.max()),
            pieces=write(path.pieces, path.position, piece),
        )

    def is_done(self, path: Path) -> Bool[Array, ""]:
        return (path.rule == FINISHED) | (path.position >= self.automaton.max_steps)

    def result(self, path: Path) -> tuple[Found, Bool[Array, ""]]:
        """Return the parse, and whether it is proven the best of all.

        Scores only fall as a prefix grows, and every other parse grows from a prefix that was
        passed over. So a parse that beats all of those also leads any beam at every step.
        """
        found = Found(path.pieces[None], path.score[None], None, path.position)
        return found, path.score > path.rival
