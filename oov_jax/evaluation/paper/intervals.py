"""A cell's figures with their 95% confidence intervals."""

import math
from collections.abc import Sequence
from statistics import fmean
from typing import Any, NamedTuple

from scipy import stats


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


def oov_gain(result: dict[str, Any], other: dict[str, Any]) -> Estimate | None:
    """How far `result`'s OOV accuracy is above `other`'s, pair by pair."""
    ours, theirs = (
        dict(zip(each["by_pair"]["pair"], each["by_pair"]["oov"], strict=True))
        for each in (result, other)
    )
    return of_mean([ours[pair] - theirs[pair] for pair in ours if pair in theirs])


def retraining_change(result: dict[str, Any]) -> Estimate | None:
    """Retrained test accuracy, less the test accuracy before."""
    retrained = estimate(result, "retrained_test_accuracy")
    before = result["measures"]["test_accuracy"]
    return retrained and retrained._replace(value=retrained.value - before)
