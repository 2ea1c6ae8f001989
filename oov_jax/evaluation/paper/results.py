"""The cells' results with their 95% confidence intervals, as a page beside the paper's figures."""

import csv
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import compress
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

from scipy import stats

from oov_jax.evaluation.display import TEMPLATES

DATA = ("geo", "job", "atis")
PUBLISHED = {
    (row.pop("data"), row.pop("model")): {name: float(each) for name, each in row.items() if each}
    for row in csv.DictReader(Path(__file__).with_name("published.csv").read_text().splitlines())
}
"""Tables 2 to 5 of Ray, Shen and Jin (2018), whose figures for GEO and JOB are means over ten
folds, and the test accuracy of Dong and Lapata (2016) on the standard split."""
MODELS = tuple(dict.fromkeys(model for _, model in PUBLISHED))
NEAREST_FIRST = ("full", "folds", "standard")
"""The variants that compare with the paper, by how near they are to its protocol."""

PairTable = dict[str, list[Any]]
"""A table of pairs, by column: `pair`, `reference`, `oov`, `regained` and `retrained_test`."""


class Estimate(NamedTuple):
    value: float
    margin: float
    """Half the interval's width; NaN where a single value gives none."""

    def __format__(self, sign: str) -> str:
        margin = "" if math.isnan(self.margin) else f" ± {self.margin:.1f}"
        return f"{self.value:{sign}.1f}{margin}"


def student(values: Sequence[float]) -> Estimate:
    """Return the mean, with Student's interval."""
    if len(values) < 2:
        return Estimate(values[0] if values else math.nan, math.nan)
    return Estimate(fmean(values), stats.t.ppf(0.975, len(values) - 1) * stats.sem(values))


def wilson(percent: float, count: int) -> Estimate:
    """Return the percentage of `count` trials, with Wilson's interval."""
    low, high = stats.binomtest(round(percent / 100 * count), count).proportion_ci(method="wilson")
    return Estimate(percent, 50 * (high - low))


@dataclass(frozen=True)
class Result:
    """A cell's JSON file."""

    data: str
    model: str
    variant: str
    config: dict[str, Any]
    sample: int | None
    measures: dict[str, Any]
    by_pair: PairTable
    invented: int = 0
    by_invented_word: PairTable = field(default_factory=dict)
    right: str = ""
    """A 1 or a 0 for each query."""

    @property
    def published(self) -> dict[str, float]:
        return PUBLISHED[self.data, self.model]

    def estimate(self, measure: str) -> Estimate | None:
        """Return a measure with its interval: over queries for test accuracy, else over pairs."""
        if measure not in self.measures:
            return None
        if measure == "test_accuracy":
            members = self.measures.get("members", {"": self.measures}).values()
            return wilson(self.measures[measure], sum(member["queries"] for member in members))
        values = self.by_pair[measure.removesuffix("_accuracy")]
        spread = student([value for value in values if value is not None])
        return spread._replace(value=self.measures[measure])

    @property
    def learned_synonyms(self) -> PairTable:
        return self._learned(self.by_pair)

    @property
    def learned_inventions(self) -> PairTable:
        return self._learned(self.by_invented_word)

    def scores(self, kind: str) -> dict[Any, float]:
        """Return what a claim compares: `test` by query, or `oov` or learning's `cost` by pair."""
        if kind == "test":
            return {index: 100.0 * int(each) for index, each in enumerate(self.right)}
        if kind == "oov":
            return dict(zip(self.by_pair["pair"], self.by_pair["oov"], strict=True))
        tables = filter(None, (self.learned_synonyms, self.learned_inventions))
        return {p: -c for own in tables for p, c in zip(own["pair"], own["change"], strict=True)}

    def claimed(self, kind: str) -> float:
        """Return the paper's figure for the mean of `scores`."""
        cost = self.published["test_accuracy"] - self.published["retrained_test_accuracy"]
        return cost if kind == "cost" else self.published[f"{kind}_accuracy"]

    def _learned(self, table: PairTable) -> PairTable:
        """Return a table's learned pairs with the `change` in test accuracy, or `{}` for none."""
        is_learned = [each is not None for each in table.get("regained", ())]
        if not any(is_learned):
            return {}
        own = {name: list(compress(column, is_learned)) for name, column in table.items()}
        return own | {"change": [a - self.measures["test_accuracy"] for a in own["retrained_test"]]}


def as_markdown(results: Sequence[Result], plot: str | None, causes: str = "") -> str:
    functions = {"mean": fmean, "student": student, "effects": partial(_effects, results)}
    template = FIGURES.get_template("paper.md")
    return template.render(functions, results=results, plot=plot, causes=causes)


def _figure_text(value: object) -> object:
    if isinstance(value, Estimate):
        return f"{value}"
    return "-" if value is None else f"{value:.1f}" if isinstance(value, float) else value


FIGURES = TEMPLATES.overlay(finalize=_figure_text)


def _effects(
    results: Sequence[Result], kind: str, model: str, other: str | None = None
) -> Iterator[tuple[str, float, Estimate]]:
    """Yield by how much `model` scores above `other` or zero, in the paper and here."""
    for data in DATA:
        found = {(r.variant, r.model): r for r in results if r.data == data and r.scores(kind)}
        both = ([found.get((v, name)) for name in (model, other) if name] for v in NEAREST_FIRST)
        if own := next((own for own in both if all(own)), None):
            yield data, *_effect(kind, *filter(None, own))


def _effect(kind: str, ours: Result, theirs: Result | None = None) -> tuple[float, Estimate]:
    scores = ours.scores(kind)
    others = theirs.scores(kind) if theirs else dict.fromkeys(scores, 0)
    effect = student([value - others[key] for key, value in scores.items() if key in others])
    if kind == "oov" and theirs and "members" in ours.measures:
        # All pairs share the luck of each fold's training, which their own spread can't show.
        folds = zip(*(each.measures["members"].values() for each in (ours, theirs)), strict=True)
        luck = student([a["oov_accuracy"] - b["oov_accuracy"] for a, b in folds])
        effect = effect._replace(margin=math.hypot(effect.margin, luck.margin))
    return ours.claimed(kind) - (theirs.claimed(kind) if theirs else 0), effect
