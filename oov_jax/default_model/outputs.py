"""From what a run can write to the arrays that tell its network so."""

from enum import IntEnum

import numpy as np

from oov_jax import devices
from oov_jax.default_model.reading import SHAPES
from oov_jax.forms.frames import FrameInventory
from oov_jax.models.frames import Allowed
from oov_jax.models.network import Architecture
from oov_jax.models.pointer import Pieces
from oov_jax.runs.network import TrainedNetwork

WORDS = ""
"""The type of a span that is no value, in a form that repeats its query."""
_SPAN = "\u2026"


class Objection(IntEnum):
    """Why not to act. Runs hold weights in this order."""

    NONE = 0
    NEGATED = 1
    DEFERRED = 2
    EXCEPTED = 3
    REPORTED = 4
    OFF_TOPIC = 5
    GIBBERISH = 6
    UNCLEAR = 7
    SEVERAL = 8


class Role(IntEnum):
    """A word's part among several commands: in "turn off A and B", `turn off` is shared."""

    SHARED = 0
    FIRST = 1
    INSIDE = 2
    JOINER = 3


def span_token(type_: str) -> str:
    return _SPAN + type_


def span_type(token: str) -> str | None:
    return token[1:] if token[0] == _SPAN else None


def mark_ids(network: TrainedNetwork) -> dict[str, int]:
    return {mark: number for number, mark in enumerate(network.domain.marks, 1)}


def architecture_of(network: TrainedNetwork) -> Architecture:
    config = network.config
    return Architecture(
        network.shape,
        min(config.open.frozen_layers, network.shape.layers - 1),  # the marks need a tuned layer
        1 + len(network.domain.marks),
        len(Objection),
        len(Role),
        config.network.embedding_size,
        config.network.hidden_size,
        config.network.gamma
        * any(map(network.lexicon.type_of, set(network.domain.marks) - set(SHAPES))),
        config.training.dropout,
        network.notation.repeats_query,
        "head" not in network.params or "lexicon" in network.params["head"],  # format 2 has none
        devices.precision_for(config.network.precision),
        # Elsewhere, drawing rows across devices would cost more than their products.
        config.open.gradient_share if devices.is_one_cpu() else 1.0,
        config.open.objection_weight,
    )


def outputs_of(network: TrainedNetwork) -> Allowed | Pieces:
    if isinstance(network.inventory, FrameInventory):
        return _allowed(network.inventory)
    pieces = network.inventory.pieces
    marks = np.array([(mark,) == piece for mark in ["", *network.domain.marks] for piece in pieces])
    tokens = sorted({token for piece in pieces for token in piece})
    parts = np.array([[token in piece for token in tokens] for piece in pieces], np.float32)
    return Pieces(
        np.array([span_type(piece[-1]) is not None for piece in pieces]),
        marks.reshape(-1, len(pieces))
        & np.isin([p[0] for p in pieces], network.inventory.arguments),
        parts if network.inventory.merges else None,
    )


def _allowed(inventory: FrameInventory) -> Allowed:
    labels = np.array(
        [[label in own for label in inventory.labels] for own in inventory.tagged.values()], bool
    )
    implied = np.zeros(
        (len(labels), len(inventory.choices), max(map(len, inventory.choices))), bool
    )
    for row, intent in enumerate(inventory.intents):
        own = {"", *inventory.implied[intent]}
        for column, choices in enumerate(inventory.choices):
            implied[row, column, : len(choices)] = [choice in own for choice in choices]
    tags = np.hstack([np.ones((len(labels), 1), bool), labels, labels])
    return Allowed(tags, implied, np.tile(inventory.are_hints, (len(labels), 1)))
