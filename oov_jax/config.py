"""All that decides what a training run produces. docs/reference/configs.md describes each field."""

import dataclasses
import difflib
import math
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, is_dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, Self, get_args

from oov_jax.errors import OovJaxError

MINILM = "sentence-transformers/all-MiniLM-L6-v2"
MULTILINGUAL = "ibm-granite/granite-embedding-107m-multilingual"


def _within(default: float, low: float, high: float = math.inf, *, compare: bool = True) -> Any:
    return field(default=default, compare=compare, metadata={"range": (low, high)})


@dataclass(frozen=True)
class SplitConfig:
    """Which examples are held out."""

    split: Literal["standard", "train_folds", "all_folds"] = "standard"
    folds: int = _within(10, 2, 100)
    fold: int = _within(0, 0)


@dataclass(frozen=True)
class NetworkConfig:
    """What the networks of both families are made of."""

    vectors: str = MINILM
    embedding_size: int = _within(128, 1, 4096)
    hidden_size: int = _within(200, 1, 4096)
    gamma: float = _within(5.0, 0, 100)
    merges: int = _within(60, 0, 10_000)
    sort_conjuncts: bool = True
    rerank: bool = False
    precision: Literal["float32", "tensorfloat32", "bfloat16", "auto"] = "float32"


@dataclass(frozen=True)
class TrainingConfig:
    epochs: int = _within(30, 1)
    batch_size: int = _within(32, 1, 65_536)
    learning_rate: float = _within(0.004, 0)
    weight_decay: float = _within(0.05, 0)
    dropout: float = _within(0.3, 0, 0.95)
    checkpoint_seconds: float = _within(10.0, 0, compare=False)


@dataclass(frozen=True)
class PaperConfig:
    """Settings that only the paper's models have."""

    characters: bool = False
    decoder: Literal["sequence", "tree"] = "sequence"
    sibling_feeding: bool = False
    optimizer: Literal["adam", "rmsprop"] = "adam"
    final_rate_share: float = _within(0.02, 0, 1)
    learning_rate_decay: float = _within(0.98, 0, 1)
    jitter: float = _within(0.0, 0, 0.95)
    paraphrase: bool = False
    spliced_queries: int = _within(0, 0, 100)
    tau: float = _within(0.5, 0, 1)
    paraphrase_choice: Literal["always", "surer", "vote"] = "surer"
    forbid_absent_arguments: bool = False
    use_all_arguments: bool = False


@dataclass(frozen=True)
class OpenConfig:
    """Settings that only the default model has."""

    encoder_learning_rate: float = _within(1e-4, 0)
    closing_token: bool = True
    frozen_layers: int = _within(0, 0)
    gradient_share: float = _within(1.0, 0.1, 1)
    counterexamples: float = _within(0.3, 0, 2)
    objection_weight: float = _within(3.0, 0, 100)
    noise: float = _within(0.0, 0, 1)
    error_rate: float = _within(0.1, 0.001, 1)


@dataclass(frozen=True, init=False, repr=False)
class Config:
    """The settings of one run, in a section for each part. It is hashable, for `jit`.

    No two fields share a name, so a field is set, and may be read, without its section:
    `Config("geo", epochs=3).training.epochs`.
    """

    data: Literal["atis", "geo", "job", "home", "geo_aligned", "own"]
    model: Literal["paper", "open"] = "paper"
    language: str = "en"
    seed: int = _within(0, 0, 2**31 - 1)
    min_confidence: float = _within(0.5, 0, 1)
    splitting: SplitConfig = SplitConfig()
    network: NetworkConfig = NetworkConfig()
    training: TrainingConfig = TrainingConfig()
    paper: PaperConfig = PaperConfig()
    open: OpenConfig = OpenConfig()

    def __init__(self, data: str, **fields: Any) -> None:
        sections = dict(_SECTIONS)
        for name, usual in _SECTIONS.items():  # `dataclasses.replace` passes whole sections
            if type(fields.get(name)) is type(usual):
                fields = vars(fields.pop(name)) | fields
        for name, value in (fields | {"data": data}).items():
            value = _checked(name, value)
            value = language_code(value) if name == "language" else value
            if section := section_of(name):
                sections[section] = dataclasses.replace(sections[section], **{name: value})
            else:
                object.__setattr__(self, name, value)
        vars(self).update(sections)
        self._require_consistency()

    if not TYPE_CHECKING:  # or the checker would let any misspelt field pass

        def __getattr__(self, name: str) -> Any:
            if section := section_of(name):
                return getattr(getattr(self, section), name)
            return object.__getattribute__(self, name)

    def __repr__(self) -> str:
        changed = (f"{n}={v!r}" for n, v in self.to_json().items() if v != _FIELDS[n][1].default)
        return f"Config({', '.join(changed)})"

    def replace(self, **changes: Any) -> Self:
        """Return a copy with other values. Text is converted to the field's type, as flags need.

        A change of `model` drops the settings that only the other family has.
        """
        if changes.get("model", self.model) != self.model:
            changes = {self.model: _SECTIONS[self.model]} | changes
        return dataclasses.replace(self, **changes)

    def with_absolute_paths(self) -> Self:
        """Return a copy whose run finds its vectors from any working directory."""
        path = Path(name := self.network.vectors).expanduser()
        return self.replace(vectors=str(path.resolve())) if name and path.exists() else self

    @classmethod
    def from_json(cls, values: Mapping[str, Any]) -> Self:
        return cls(**values)

    def to_json(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in _FIELDS}

    def _require_consistency(self) -> None:
        other = other_family(self.model)
        for name, value in vars(getattr(self, other)).items():
            if value != _FIELDS[name][1].default:
                raise OovJaxError(
                    f"config field {name} goes with model={other}, not {self.model}: leave it out"
                )
        if self.paper.characters and self.network.vectors:
            raise OovJaxError("a model of characters takes no word vectors: set vectors to ''")
        if (self.paper.paraphrase or self.model == "open") and not self.network.vectors:
            raise OovJaxError("the paraphraser and the open model need word vectors: set vectors")
        if (fold := self.splitting.fold) >= (folds := self.splitting.folds):
            raise OovJaxError(f"config field fold is {fold}: give 0 to {folds - 1}")


_SECTIONS: dict[str, Any] = {
    spec.name: spec.default for spec in dataclasses.fields(Config) if is_dataclass(spec.default)
}
_FIELDS: dict[str, tuple[str | None, dataclasses.Field[Any]]] = {
    spec.name: (section, spec)
    for section, owner in [(None, Config), *_SECTIONS.items()]
    for spec in dataclasses.fields(owner)
    if spec.name not in _SECTIONS
}
_WANTED = {int: "a whole number", float: "a number", bool: "true or false", str: "text"}
_BOOLEANS = {"true": True, "1": True, "false": False, "0": False}


def section_of(name: str) -> str | None:
    """Return `None` for a field at the top, and for a name that is no field."""
    return _FIELDS[name][0] if name in _FIELDS else None


def language_code(tag: str) -> str:
    """Return `pt` for `pt-BR`."""
    if not (match := re.fullmatch(r"([a-z]{2,3})(?:[-_]\w+)*", tag.lower())):
        raise OovJaxError(f"the language is {tag!r}: give a code, such as en, de or pt-BR")
    return match[1]


def other_family(model: str) -> str:
    """Name the section that a config of this model leaves at its defaults."""
    return "paper" if model == "open" else "open"


def differences(config: Config, other: Config) -> list[str]:
    """List the fields in which `other` would train something else."""
    names = (name for name, (_, spec) in _FIELDS.items() if spec.compare)
    return [name for name in names if getattr(config, name) != getattr(other, name)]


def _checked(name: str, value: Any) -> Any:
    """Return the value in its field's type, or raise an error that says what the field takes."""
    if name not in _FIELDS:
        is_family = name in ("open", "paper", "second_look")
        close = (
            ["model, which is open or paper"]
            if is_family
            else difflib.get_close_matches(name, _FIELDS, n=1)
        )
        fix = f"did you mean {close[0]}?" if close else f"the fields are {', '.join(_FIELDS)}"
        raise OovJaxError(f"unknown config field {name!r}: {fix}")
    kind: Any = _FIELDS[name][1].type
    value = _from_text(kind, value) if isinstance(value, str) and kind in _WANTED else value
    low, high = _FIELDS[name][1].metadata.get("range", (None, None))
    if choices := get_args(kind):
        wanted = None if value in choices else f"one of {', '.join(choices)}"
    elif type(value) is not kind and (kind, type(value)) != (float, int):
        wanted = _WANTED[kind]
    elif low is not None and not (low <= value <= high and math.isfinite(value)):
        wanted = f"at least {low}" if high == math.inf else f"{low} to {high}"
    else:
        wanted = None
    if wanted:
        raise OovJaxError(f"config field {name} is {value!r}: give {wanted}")
    return value


def _from_text(kind: Any, text: str) -> Any:
    try:
        return _BOOLEANS[text.lower()] if kind is bool else kind(text)
    except (KeyError, ValueError):
        return text  # the caller says what is wrong with it
