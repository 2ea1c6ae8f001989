"""Reading what earlier releases stored. The files themselves are left as they are."""

import re
from collections.abc import Mapping
from typing import Any

from oov_jax.config import Config, other_family, section_of
from oov_jax.refusals import REASONS

_KEPT_FIELDS = ("data", "language", "vectors", "seed", "split", "folds", "fold")
_RETIRED_FIELDS = ("second_look", "ensemble", "student")
_RETIRED_MIN_CONFIDENCE = 0.4
_HOME_RATE, _FILE_RATE = 2e-4, 1.5e-4
"""The encoder's learning rates in format 2, by which its two sets of defaults are known."""
_CHANGED_DEFAULTS: dict[float, dict[str, tuple[Any, Any]]] = {
    _HOME_RATE: {
        "encoder_learning_rate": (_HOME_RATE, 4.5e-4),
        "batch_size": (32, 40),
        "frozen_layers": (2, 1),
        "gradient_share": (1, 0.4),
        "dropout": (0.1, 0),
        "counterexamples": (0.45, 0.9),
        "objection_weight": (3, 5),
    },
    _FILE_RATE: {
        "closing_token": (True, False),
        "gradient_share": (1, 0.25),
        "counterexamples": (0.3, 0.8),
        "objection_weight": (3, 5),
    },
}
"""Each setting's default then and now."""


def stored_config(values: Mapping[str, Any]) -> Config:
    """Read a config that may choose its family by `second_look`, and set the other's fields."""
    model = values.get("model") or ("open" if values.get("second_look") else "paper")
    own = {
        name: value
        for name, value in values.items()
        if name not in _RETIRED_FIELDS and section_of(name) != other_family(model)
    }
    if model == "open" and "error_rate" not in own:  # before format 3, it had no effect
        own.pop("rerank", None)
    return Config.from_json(own | {"model": model})


def is_retired(version: int, config: Config) -> bool:
    """Tell an `open` run of format 1, an ensemble of LSTMs that only `retrain` still takes."""
    return version == 1 and config.model == "open"


def without_old_defaults(version: int, stored: Config, usual: Config) -> Config:
    """Put today's settings in place of those of format 2 that a run's owner never chose."""
    if version != 2 or usual.model != "open":
        return stored
    changes = _CHANGED_DEFAULTS.get(stored.open.encoder_learning_rate, {})
    values = {name: (getattr(stored, name), getattr(usual, name)) for name in changes}
    return stored.replace(**{name: own[1] for name, own in values.items() if own == changes[name]})


def carried_over(stored: Config, usual: Config, *, retired: bool = False) -> Config:
    """Add to today's settings those that define a run's task.

    A retired run's sizes and rates were another network's. Its threshold stays if its owner had
    raised it, so that the upgrade makes no agent bolder than they wanted.
    """
    config = usual.replace(**{name: getattr(stored, name) for name in _KEPT_FIELDS})
    if retired and stored.min_confidence > _RETIRED_MIN_CONFIDENCE:
        return config.replace(min_confidence=stored.min_confidence)
    return config


def with_refusal(parse: Mapping[str, Any]) -> dict[str, Any]:
    """Give a stored parse that has only the words of its refusal the code too."""
    codes = (
        code
        for code, words in REASONS.items()
        if re.fullmatch(re.sub(r"\{.*?\}", ".*", words), parse["reason"] or "", re.DOTALL)
    )
    return {"refusal": next(codes, None), **parse, "parts": [*map(with_refusal, parse["parts"])]}
