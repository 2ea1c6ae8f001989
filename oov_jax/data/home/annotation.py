"""A command with its intent and slots, written as an `Example`."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from oov_jax.data.examples import Example
from oov_jax.text.entities import Mention
from oov_jax.text.tokens import tokenize

_SPACES = re.compile(" {2,}")


class Filler(NamedTuple):
    """The words of a command that fill one slot."""

    slot: str
    text: str
    constant: str
    type: str | None = None
    """The argument's type; `None` where the constant is no argument, and stands as it is."""
    is_negated: bool = False


Piece = str | Filler


def constant_of(value: Any) -> str:
    """Write a slot's value as one token: `living_room`, `50`, `20.5`."""
    if isinstance(value, str):
        return "_".join(tokenize(value).words)
    if isinstance(value, list):
        return "_".join(map(constant_of, value))
    return str(value).lower().removesuffix(".0")


def write_example(intent: str, fixed_slots: Mapping[str, Any], pieces: Sequence[Piece]) -> Example:
    constants = {slot: constant_of(value) for slot, value in fixed_slots.items()}
    placeholders = dict(constants)
    numbered: dict[str, list[str]] = {}
    mentions = []
    query = given = ""
    for piece in pieces:
        text = piece if isinstance(piece, str) else piece.text
        if "  " in text:
            text = _SPACES.sub(" ", text)
        if not query or query[-1] == " ":
            text = text.lstrip()
        start, query = len(query), query + text
        if isinstance(piece, str):
            given += text
            continue
        if piece.type is None:
            token = piece.constant
            given += text
        else:
            of_type = numbered.setdefault(piece.type, [])
            if piece.constant not in of_type:
                of_type.append(piece.constant)
            token = f"{piece.type}{of_type.index(piece.constant)}"
            given += f" {token} "  # the spaces keep the unit of "2700k" out of the token
            mentions.append(Mention(piece.type, piece.constant, (start, len(query))))
        pattern = "( minus {} )" if piece.is_negated else "{}"
        constants[piece.slot] = pattern.format(piece.constant)
        placeholders[piece.slot] = pattern.format(token)
    return Example(
        query=query.rstrip(),
        logical_form=_write_form(intent, constants),
        given=" ".join(tokenize(" ".join(given.split())).words),
        template=_write_form(intent, placeholders),
        mentions=tuple(mentions),
    )


def _write_form(intent: str, slots: Mapping[str, str]) -> str:
    return " ".join(["(", intent, *(f"( {slot} {slots[slot]} )" for slot in sorted(slots)), ")"])
