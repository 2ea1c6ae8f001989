"""What well-formed means for a notation, learned from its training forms, as an automaton.

A form is well-formed if its brackets pair up and each kind of token follows only kinds that it
followed in training, inside or outside of brackets. A name's kind is whether it ever follows and
whether it ever precedes an opening bracket. That tells predicates from their operands in
S-expressions and in Prolog alike. In a notation whose brackets need not pair up, they are names.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import Any, Self

import numpy as np

from oov_jax.automaton import FINISHED, NEVER, Automaton
from oov_jax.forms.merges import Piece

START, END = "<s>", "</s>"

DEPTH_CHANGE = {"(": 1, ")": -1, "[": 1, "]": -1, "{": 1, "}": -1}
MAX_UNBALANCED_SHARE = 0.1
"""Up to this share of forms with unpaired brackets are typos, and no part of the notation."""

_OWN_KINDS = {",", ";", "\\+", END}
_SPARE_DEPTH = 4


def depths(tokens: Iterable[str]) -> list[int]:
    """Return the number of open brackets before each token, and after the last."""
    return [0, *accumulate(DEPTH_CHANGE.get(token, 0) for token in tokens)]


def is_balanced(tokens: Iterable[str]) -> bool:
    levels = depths(tokens)
    return min(levels) == levels[-1] == 0


@dataclass(frozen=True)
class Grammar:
    kinds: dict[str, str]
    successions: frozenset[tuple[bool, str, str]]
    """Each (is inside brackets, kind, next kind) that training has."""
    max_depth: int

    @classmethod
    def learn(cls, forms: Sequence[list[str]]) -> Self:
        """Learn from forms that end in `END`."""
        pairs = {pair for form in forms for pair in pairwise([START, *form])}
        balanced = list(filter(is_balanced, forms))
        nests = len(balanced) >= (1 - MAX_UNBALANCED_SHARE) * len(forms)
        own_kinds = _OWN_KINDS | DEPTH_CHANGE.keys() if nests else _OWN_KINDS
        openers = [bracket for bracket, change in DEPTH_CHANGE.items() if change > 0]
        kinds = {
            token: token
            if token in own_kinds
            else "(" * any((opener, token) in pairs for opener in openers)
            + "name"
            + "(" * any((token, opener) in pairs for opener in openers)
            for _, token in sorted(pairs)
        }
        successions: set[tuple[bool, str, str]] = set()
        deepest = 0
        for form in balanced if nests else forms:
            form_kinds = [kinds[token] for token in form]
            levels, kind_pairs = depths(form_kinds), pairwise([START, *form_kinds])
            successions.update(
                (depth > 0, *pair) for depth, pair in zip(levels, kind_pairs, strict=False)
            )
            deepest = max(deepest, *levels)
        return cls(kinds, frozenset(successions), deepest + _SPARE_DEPTH)

    def automaton(self, pieces: Sequence[Piece], max_steps: int) -> Automaton:
        names = sorted(set(self.kinds.values()) - {END})
        states = [(0, END), (0, START)]
        states += [(depth, kind) for depth in range(self.max_depth + 1) for kind in names]
        numbers = {state: number for number, state in enumerate(states)}
        # A last, dead state takes every move that is not allowed.
        dead = len(states)
        moves = {
            kind: np.array(
                [numbers.get(self._move(*state, kind), dead) for state in states] + [dead]
            )
            for kind in [*names, END]
        }
        next_state = np.full((dead + 1, len(pieces)), dead, np.int32)
        for column, piece in enumerate(pieces[1:], 1):
            reached = np.arange(dead + 1)
            for token in piece:
                reached = moves[self.kinds[token]][reached]
            next_state[:, column] = reached
        next_state[FINISHED, 0] = FINISHED

        distance = np.full(dead + 1, NEVER, np.int32)
        distance[FINISHED] = 0
        while ((nearer := np.minimum(distance, distance[next_state].min(1) + 1)) < distance).any():
            distance = nearer
        cost = np.minimum(distance[next_state] + 1, NEVER)
        return Automaton(next_state, cost, np.array(max_steps, np.int32))

    def _move(self, depth: int, kind: str, next_kind: str) -> tuple[int, str]:
        allowed = (depth > 0, kind, next_kind) in self.successions
        return (depth + DEPTH_CHANGE.get(next_kind, 0) if allowed else -1, next_kind)

    def to_json(self) -> dict[str, Any]:
        successions = [list(succession) for succession in sorted(self.successions)]
        return {"kinds": self.kinds, "successions": successions, "max_depth": self.max_depth}

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        return cls(data["kinds"], frozenset(map(tuple, data["successions"])), data["max_depth"])
