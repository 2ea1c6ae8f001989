"""The queries of `sets/`, as examples for one run."""

import csv
import random
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple, Self

from oov_jax import Config, OovJaxError
from oov_jax.data.examples import Dataset, Example
from oov_jax.data.pairs import Pair, normalized, paraphrase, shipped_pairs

_QUERIES_PER_PAIR = 12


class Changed(NamedTuple):
    """Examples in other words, by the index of their originals."""

    kind: str
    by_index: dict[int, Example]


@dataclass(frozen=True)
class Cases:
    examples: tuple[Example, ...]
    pairs: list[Changed]
    rewordings: dict[int, Example]
    commands: dict[str, str]
    """The intent of each."""
    out_of_scope: dict[str, list[str]]

    @classmethod
    def of(cls, config: Config, dataset: Dataset, part: str) -> Self:
        data, examples = config.data, _originals(config, dataset, part)
        pairs = [("wordnet", pair) for pair in shipped_pairs(data, part)] + [
            (row["kind"], Pair(normalized(row["word"]), normalized(row["synonym"])))
            for row in rows(f"{data}_pairs", part)
        ]
        known = {word for example in dataset.train for word in example.given_words}
        pairs = [(kind, pair) for kind, pair in pairs if set(pair.synonym.split()) - known]
        changed = (Changed(kind, _sample(paraphrase(examples, pair))) for kind, pair in pairs)
        rewordings = {
            int(row["index"]): replace(examples[int(row["index"])], given=row["rewording"])
            for row in rows(f"{data}_rewordings", part)
        }
        commands = {row["command"]: row["intent"] for row in rows(f"{data}_commands", part)}
        foreign = {
            kind: [row["query"] for row in rows("out_of_scope", part) if row["data"] == name]
            for kind, name in (("general", "all"), ("near_miss", data))
        }
        return cls(examples, [c for c in changed if c.by_index], rewordings, commands, foreign)


def _originals(config: Config, dataset: Dataset, part: str) -> tuple[Example, ...]:
    is_tuning_fold = (config.splitting.split, config.splitting.folds, config.splitting.fold) == (
        "train_folds",
        5,
        0,
    )
    if part == "dev" and is_tuning_fold:
        return dataset.test
    if config.splitting.split != "standard" or not getattr(dataset, part):
        raise OovJaxError(f"this run does not fit the {part} part: see sets/README.md")
    return getattr(dataset, part)


def _sample(changed: dict[int, Example]) -> dict[int, Example]:
    count = min(_QUERIES_PER_PAIR, len(changed))
    return dict(random.Random(0).sample(list(changed.items()), count))


def rows(name: str, part: str) -> list[dict[str, str]]:
    path = Path(__file__).with_name("sets") / f"{name}.tsv"
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    rows = csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE)
    return [row for row in rows if row["part"] == part]
