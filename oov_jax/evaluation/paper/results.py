"""The cells' results with their 95% confidence intervals, as a page beside the paper's figures."""

import csv
import math
from collections.abc import Mapping, Sequence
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


def student(values: Sequence[float]) -> Estimate | None:
    """Return the mean, with Student's interval."""
    if len(values) < 2:
        return Estimate(values[0], math.nan) if values else None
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
        return spread and spread._replace(value=self.measures[measure])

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

    def _learned(self, table: PairTable) -> PairTable:
        """Return a table's learned pairs with the `change` in test accuracy, or `{}` for none."""
        is_learned = [each is not None for each in table.get("regained", ())]
        if not any(is_learned):
            return {}
        own = {name: list(compress(column, is_learned)) for name, column in table.items()}
        return own | {"change": [a - self.measures["test_accuracy"] for a in own["retrained_test"]]}


def as_markdown(results: Sequence[Result], plot: str | None) -> str:
    template = TEMPLATES.overlay(finalize=_figure_text).get_template("paper.md")
    functions = {"mean": fmean, "student": student, "verdicts": partial(_verdicts, results)}
    return template.render(functions, results=results, plot=plot)


def _figure_text(value: object) -> object:
    if isinstance(value, Estimate):
        return f"{value}"
    return "-" if value is None else f"{value:.1f}" if isinstance(value, float) else value


def _verdicts(results: Sequence[Result], kind: str, model: str, other: str | None = None) -> str:
    """Tell for each data set by how much `model` scores above `other`, or else above zero."""
    verdicts = []
    for data in DATA:
        scores = {(r.variant, r.model): r.scores(kind) for r in results if r.data == data}
        if effect := _effect(scores, model, other):
            verdict = "holds" if effect.value > 0 else "fails"
            is_clear = abs(effect.value) > effect.margin
            verdicts.append(f"{effect:+}: {verdict if is_clear else 'not shown'}")
        else:
            verdicts.append("-")
    return " | ".join(verdicts)


def _effect(
    scores: Mapping[tuple[str, str], Mapping[Any, float]], model: str, other: str | None
) -> Estimate | None:
    """Return the mean paired difference, in the variant nearest the paper's that both have."""
    for variant in NEAREST_FIRST:
        ours = scores.get((variant, model), {})
        theirs = scores.get((variant, other), {}) if other else dict.fromkeys(ours, 0)
        if differences := [value - theirs[key] for key, value in ours.items() if key in theirs]:
            return student(differences)
    return None
