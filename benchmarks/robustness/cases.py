"""The queries of `sets/`, as examples for one run."""

import csv
import random
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple, Self

from oov_jax.data.examples import Example
from oov_jax.data.pairs import Pair, normalized, paraphrase
from oov_jax.data.para import shipped_pairs
from oov_jax.errors import OovJaxError
from oov_jax.runs.folder import Trained
from oov_jax.text.arguments import replace_arguments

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
    novel_commands: set[str]
    """Those whose wording training lacks."""
    out_of_scope: dict[str, list[str]]

    @classmethod
    def of(cls, trained: Trained, part: str) -> Self:
        data, examples = trained.config.data, _originals(trained, part)
        pairs = [("wordnet", pair) for pair in shipped_pairs(data, part)] + [
            (row["kind"], Pair(normalized(row["word"]), normalized(row["synonym"])))
            for row in _rows(f"{data}_pairs", part)
        ]
        known = trained.vocabulary.word_ids.keys()
        pairs = [(kind, pair) for kind, pair in pairs if set(pair.synonym.split()) - known]
        changed = (Changed(kind, _sample(paraphrase(examples, pair))) for kind, pair in pairs)
        rewordings = {
            int(row["index"]): replace(examples[int(row["index"])], given=row["rewording"])
            for row in _rows(f"{data}_rewordings", part)
        }
        commands = {row["command"]: row["intent"] for row in _rows(f"{data}_commands", part)}
        seen = {example.given for example in trained.dataset().train}
        novel = {
            c for c in commands if " ".join(replace_arguments(c, trained.lexicon).words) not in seen
        }
        foreign = {
            kind: [row["query"] for row in _rows("out_of_scope", part) if row["data"] == name]
            for kind, name in (("general", "all"), ("near_miss", data))
        }
        return cls(
            examples, [c for c in changed if c.by_index], rewordings, commands, novel, foreign
        )


def _originals(trained: Trained, part: str) -> tuple[Example, ...]:
    config, dataset = trained.config, trained.dataset()
    is_tuning_fold = (config.split, config.folds, config.fold) == ("train_folds", 5, 0)
    if part == "dev" and is_tuning_fold:
        return dataset.test
    if config.split != "standard" or not getattr(dataset, part):
        raise OovJaxError(f"this run does not fit the {part} part: see sets/README.md")
    return getattr(dataset, part)


def _sample(changed: dict[int, Example]) -> dict[int, Example]:
    count = min(_QUERIES_PER_PAIR, len(changed))
    return dict(random.Random(0).sample(list(changed.items()), count))


def _rows(name: str, part: str) -> list[dict[str, str]]:
    path = Path(__file__).with_name("sets") / f"{name}.tsv"
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    rows = csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE)
    return [row for row in rows if row["part"] == part]
