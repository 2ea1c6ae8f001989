"""A set's files: `train.yml` and `SPLIT.jsonl` for intents, or `SPLIT.tsv` for forms."""

import json
import re
from pathlib import Path
from typing import NamedTuple

import yaml

SETS = (
    "hwu_10",
    "hwu",
    "snips_70",
    "banking_10",
    "clinc_5",
    "top_weather",
    "top_navigation",
    "overnight_recipes",
)


class Entity(NamedTuple):
    name: str
    start: int
    end: int


class Row(NamedTuple):
    text: str
    label: str | None
    """An intent or a logical form; `None` for a query that is out of scope."""
    entities: tuple[Entity, ...] = ()


def has_intents(folder: Path) -> bool:
    return (folder / "train.yml").exists()


def file_of(folder: Path, split: str) -> Path:
    suffix = "tsv" if not has_intents(folder) else "yml" if split == "train" else "jsonl"
    return folder / f"{split}.{suffix}"


def read_rows(path: Path) -> list[Row]:
    """Those of a Rasa file come without their entities, which only `oov_jax.train` needs."""
    text = path.read_text(encoding="utf-8")
    if path.suffix == ".yml":
        return [
            Row(re.sub(r"\[([^]]+)]\([^)]+\)", r"\1", line.removeprefix("- ")), block["intent"])
            for block in yaml.safe_load(text)["nlu"]
            for line in block["examples"].splitlines()
        ]
    if path.suffix == ".tsv":
        pairs = (line.split("\t") for line in text.splitlines()[1:])
        return [Row(query, form) for query, form in pairs]
    return [_from_json(line) for line in text.splitlines()]


def _from_json(line: str) -> Row:
    row = json.loads(line)
    entities = tuple(Entity(e["entity"], e["start"], e["end"]) for e in row["entities"])
    return Row(row["text"], row["intent"], entities)
