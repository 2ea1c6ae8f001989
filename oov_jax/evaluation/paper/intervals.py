"""A cell's figures with their 95% confidence intervals."""

import math
from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Any, NamedTuple

from scipy import stats

SYNONYMS, INVENTED = "by_pair", "by_invented_word"
"""The two tables of pairs in a result."""


class Estimate(NamedTuple):
    value: float
    margin: float
    """Half the interval's width; NaN where a single value gives none."""

    def __format__(self, sign: str) -> str:
        margin = "" if math.isnan(self.margin) else f" ± {self.margin:.1f}"
        return f"{self.value:{sign}.1f}{margin}"


def of_mean(values: Sequence[float]) -> Estimate | None:
    """Student's interval."""
    if len(values) < 2:
        return Estimate(values[0], math.nan) if values else None
    return Estimate(fmean(values), stats.t.ppf(0.975, len(values) - 1) * stats.sem(values))


def of_share(percent: float, count: int) -> Estimate:
    """Wilson's interval."""
    test = stats.binomtest(round(percent / 100 * count), count)
    low, high = test.proportion_ci(method="wilson")
    return Estimate(percent, 50 * (high - low))


def estimate(result: dict[str, Any], measure: str) -> Estimate | None:
    """Over queries for test accuracy, and over pairs for the others."""
    measures = result["measures"]
    if measure not in measures:
        return None
    if measure == "test_accuracy":
        members = measures.get("members", {"": measures}).values()
        return of_share(measures[measure], sum(member["queries"] for member in members))
    values = result["by_pair"][measure.removesuffix("_accuracy")]
    spread = of_mean([value for value in values if value is not None])
    return spread and spread._replace(value=measures[measure])


def paired(ours: Mapping[Any, float], theirs: Mapping[Any, float]) -> Estimate | None:
    """The mean difference, over the keys that both have."""
    return of_mean([value - theirs[key] for key, value in ours.items() if key in theirs])


def by_pair(
    result: dict[str, Any], column: str, kinds: Sequence[str] = (SYNONYMS,)
) -> dict[str, float]:
    """For the pairs that have a figure in this column."""
    tables = [result[kind] for kind in kinds if kind in result]
    cells = (cell for own in tables for cell in zip(own["pair"], own[column], strict=True))
    return {pair: value for pair, value in cells if value is not None}


def by_query(result: dict[str, Any]) -> dict[int, float]:
    return {index: 100.0 * int(each) for index, each in enumerate(result.get("right", ""))}


def retraining_changes(
    result: dict[str, Any], kinds: Sequence[str] = (SYNONYMS, INVENTED)
) -> dict[str, float]:
    """For each learned pair, retrained test accuracy less the test accuracy before."""
    before = result["measures"]["test_accuracy"]
    return {pair: own - before for pair, own in by_pair(result, "retrained_test", kinds).items()}
