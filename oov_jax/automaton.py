"""Which piece may come next, as tables: a grammar makes them, and a search follows them."""

from typing import Any, NamedTuple

from jaxtyping import Int

FINISHED, INITIAL = 0, 1
NEVER = 1 << 20
"""The cost of a piece that may not come next."""


class Automaton(NamedTuple):
    """Tables over (state, piece). Piece 0 pads a form that has reached `FINISHED`."""

    next_state: Int[Any, "states pieces"]
    cost: Int[Any, "states pieces"]
    """The fewest steps, this one included, in which the form can be finished after the piece."""
    max_steps: Int[Any, ""]
