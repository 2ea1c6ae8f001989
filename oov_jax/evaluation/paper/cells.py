"""One model on one data set under one protocol: trained, measured, and kept as a JSON file."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from oov_jax import devices
from oov_jax.config import Config, differences
from oov_jax.config_files import read_config
from oov_jax.errors import OovJaxError, first_line
from oov_jax.evaluation.paper.results import DATA, MODELS, PairTable, Result
from oov_jax.evaluation.report import Procedure, evaluate
from oov_jax.runs.folder import RunFolder
from oov_jax.runs.migration import stored_config
from oov_jax.training import train_runs

FOLDS = 10
_SAMPLES = {"geo": 18, "job": 40, "atis": 24}
"""How many pairs are drawn, so that about 15 are under 100% OOV accuracy and are learned."""
_INVENTED = 18


@dataclass(frozen=True)
class Cell:
    data: str
    model: str
    variant: str
    """`standard`, `folds`, `glove` or `full`."""
    config: Config
    sample: int | None
    """How many pairs are drawn for learning; `None` for all."""
    invented: int = 0
    """How many invented words are learned besides."""

    @property
    def name(self) -> str:
        return f"{self.data}_{self.model}.{self.variant}"

    def stored(self, results: Path) -> Result | None:
        """Return the cell's result, unless that is missing or comes from another config."""
        path = results / f"{self.name}.json"
        try:
            result = Result(**json.loads(path.read_bytes()))
            changed = differences(stored_config(result.config), self._portable_config)
            return None if changed else result
        except FileNotFoundError:
            return None
        except (ValueError, LookupError, TypeError) as error:
            raise OovJaxError(f"cannot read {path} ({first_line(error)}): delete it") from error

    def is_done(self, results: Path) -> bool:
        found = self.stored(results)
        return found is not None and (found.sample, found.invented) == (self.sample, self.invented)

    def run(self, runs: Path, results: Path) -> None:
        folder = runs / self.name
        folds = range(FOLDS if self.config.splitting.split == "all_folds" else 1)
        members = [(self.config.replace(fold=k), RunFolder(folder / f"fold-{k}")) for k in folds]
        # One model keeps a CPU busy, and there `vmap` only slows it down.
        for group in [[each] for each in members] if devices.is_one_cpu() else [members]:
            train_runs(group)
        procedure = Procedure(learn=self.sample != 0, sample=self.sample, invented=self.invented)
        evaluation = evaluate(RunFolder(folder), procedure)
        for key in ("unmatched_pairs", "min_confidence", "thresholds"):  # not in the paper
            evaluation.measures.pop(key, None)
        result = Result(
            self.data,
            self.model,
            self.variant,
            self._portable_config.to_json(),
            self.sample,
            evaluation.measures,
            _pair_table([row for row in evaluation.by_pair if not row["invented"]]),
            self.invented,
            _pair_table([row for row in evaluation.by_pair if row["invented"]]),
            "".join("01"[each] for each in evaluation.right),
        )
        if devices.is_writer():
            results.mkdir(parents=True, exist_ok=True)
            lines = (f'"{key}": {json.dumps(value)}' for key, value in vars(result).items())
            RunFolder(results).write(f"{self.name}.json", "{\n" + ",\n".join(lines) + "\n}\n")

    @property
    def _portable_config(self) -> Config:
        """The config without the place of someone's GloVe file, which is no part of a result."""
        return self.config.replace(vectors="GloVe") if self.variant == "glove" else self.config


def plan(*, full: bool, glove: str | None) -> list[Cell]:
    """List the cells. `full` is the paper's protocol: ten folds of GEO and JOB, every pair."""
    cells = []
    for data in DATA:
        for model in MODELS:
            config = read_config(f"{data}_{model}")
            folded = config if data == "atis" else config.replace(split="all_folds", folds=FOLDS)
            if full:
                cells.append(Cell(data, model, "full", folded, None, _INVENTED))
                continue
            cells.append(Cell(data, model, "standard", config, _SAMPLES[data], _INVENTED))
            if folded != config:
                cells.append(Cell(data, model, "folds", folded, 0))
            if (data, model) == ("geo", "argtransfer"):
                with_glove = config.replace(vectors=glove or "GloVe")
                cells.append(Cell(data, model, "glove", with_glove, 0))
    return cells


def _pair_table(rows: list[dict[str, Any]]) -> PairTable:
    """Return each pair's accuracies, as means over the folds that have it."""
    by_pair: dict[tuple[str, str], list[dict[str, Any]]] = {}
    for row in rows:
        by_pair.setdefault((row["word"], row["synonym"]), []).append(row)

    def mean(own: list[dict[str, Any]], key: str) -> float | None:
        values = [row[key] for row in own if key in row]
        return round(sum(values) / len(values), 1) if values else None

    keys = ("reference", "oov", "regained", "retrained_test")
    return {"pair": [" > ".join(pair) for pair in by_pair]} | {
        key: [mean(own, key) for own in by_pair.values()] for key in keys
    }
