"""All that decides what a training run produces."""

import dataclasses
import difflib
import math
from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Literal, Self, get_args

from oov_jax.errors import OovJaxError

MINILM = "sentence-transformers/all-MiniLM-L6-v2"


def _within(default: float, low: float, high: float = math.inf, *, compare: bool = True) -> Any:
    return field(default=default, compare=compare, metadata={"range": (low, high)})


@dataclass(frozen=True)
class Config:
    """Hashable, so it can be a static argument. docs/reference/configs.md describes each field."""

    data: Literal["atis", "geo", "job", "home", "geo_aligned", "own"]
    _: KW_ONLY
    split: Literal["standard", "train_folds", "all_folds"] = "standard"
    folds: int = _within(10, 2, 100)
    fold: int = _within(0, 0)
    seed: int = _within(0, 0, 2**31 - 1)

    vectors: str = MINILM
    characters: bool = False
    decoder: Literal["sequence", "tree"] = "sequence"
    sibling_feeding: bool = False
    merges: int = _within(60, 0, 10_000)
    sort_conjuncts: bool = True

    embedding_size: int = _within(128, 1, 4096)
    hidden_size: int = _within(200, 1, 4096)
    gamma: float = _within(5.0, 0, 100)
    precision: Literal["float32", "tensorfloat32", "bfloat16", "auto"] = "float32"

    optimizer: Literal["adam", "rmsprop"] = "adam"
    epochs: int = _within(30, 1)
    batch_size: int = _within(32, 1, 65_536)
    learning_rate: float = _within(0.004, 0)
    final_rate_share: float = _within(0.02, 0, 1)
    learning_rate_decay: float = _within(0.98, 0, 1)
    weight_decay: float = _within(0.05, 0)
    dropout: float = _within(0.3, 0, 0.95)
    jitter: float = _within(0.0, 0, 0.95)
    checkpoint_seconds: float = _within(10.0, 0, compare=False)

    paraphrase: bool = False
    second_look: bool = False
    ensemble: int = _within(1, 1, 64)
    noise: float = _within(0.0, 0, 1)
    tau: float = _within(0.5, 0, 1)
    rerank: bool = False
    forbid_absent_arguments: bool = False
    min_confidence: float = _within(0.5, 0, 1)

    encoder_learning_rate: float = _within(1e-4, 0)
    frozen_layers: int = _within(0, 0)
    counterexamples: float = _within(0.3, 0, 2)
    spliced_queries: int = _within(0, 0, 100)
    student: bool = field(default=False, compare=False)

    def __post_init__(self) -> None:
        for spec in dataclasses.fields(self):
            _check(spec, getattr(self, spec.name))
        if self.characters and self.vectors:
            raise OovJaxError("a model of characters takes no word vectors: set vectors to ''")
        if (self.paraphrase or self.second_look) and not self.vectors:
            raise OovJaxError("paraphrase and second_look need word vectors: set vectors")
        if self.paraphrase and self.second_look:
            raise OovJaxError("paraphrase and second_look do the same job: set only one")
        if not self.second_look and (self.ensemble > 1 or self.noise):
            raise OovJaxError("ensemble and noise are parts of the open model: set second_look")
        if self.fold >= self.folds:
            raise OovJaxError(f"config field fold is {self.fold}: give 0 to {self.folds - 1}")

    @property
    def lstm_training_precision(self) -> str:
        """With `auto`, the paper's models take bfloat16 only to decode, where it does no harm."""
        return "float32" if self.precision == "auto" else self.precision

    def replace(self, **changes: Any) -> Self:
        """A copy with other values. Text is converted to the field's type, as flags need."""
        return dataclasses.replace(self, **_converted(changes))

    @classmethod
    def from_json(cls, values: Mapping[str, Any]) -> Self:
        return cls(**_converted(values))

    def to_json(self) -> dict[str, Any]:
        return dataclasses.asdict(self)


def differences(config: Config, other: Config) -> list[str]:
    """The fields in which `other` would train something else."""
    names = (spec.name for spec in dataclasses.fields(config) if spec.compare)
    return [name for name in names if getattr(config, name) != getattr(other, name)]


_TYPES: dict[str, Any] = {spec.name: spec.type for spec in dataclasses.fields(Config)}
_WANTED = {int: "a whole number", float: "a number", bool: "true or false", str: "text"}
_BOOLEANS = {"true": True, "1": True, "false": False, "0": False}


def _converted(values: Mapping[str, Any]) -> dict[str, Any]:
    for name in values.keys() - _TYPES.keys():
        close = difflib.get_close_matches(name, _TYPES, n=1)
        fix = f"did you mean {close[0]}?" if close else f"the fields are {', '.join(_TYPES)}"
        raise OovJaxError(f"unknown config field {name!r}: {fix}")
    return {name: _from_text(_TYPES[name], value) for name, value in values.items()}


def _from_text(kind: Any, value: Any) -> Any:
    if not isinstance(value, str) or kind not in _WANTED:
        return value
    try:
        return _BOOLEANS[value.lower()] if kind is bool else kind(value)
    except (KeyError, ValueError):
        return value  # _check says what is wrong with it


def _check(spec: dataclasses.Field[Any], value: Any) -> None:
    kind = _TYPES[spec.name]
    low, high = spec.metadata.get("range", (None, None))
    if choices := get_args(kind):
        wanted = None if value in choices else f"one of {', '.join(choices)}"
    elif type(value) is not kind and (kind, type(value)) != (float, int):
        wanted = _WANTED[kind]
    elif low is not None and not (low <= value <= high and math.isfinite(value)):
        wanted = f"at least {low}" if high == math.inf else f"{low} to {high}"
    else:
        wanted = None
    if wanted:
        raise OovJaxError(f"config field {spec.name} is {value!r}: give {wanted}")
