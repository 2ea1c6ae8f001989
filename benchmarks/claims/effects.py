"""Means of paired differences, with 95% intervals that allow for the luck of runs and of items."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean

from scipy import stats

from benchmarks.claims.runs import Case
from oov_jax.evaluation.paper.results import Estimate

Scores = Sequence[tuple[Case, float]]
"""One run's score on each case, from 0 to 1, or the difference of two runs' scores."""


def difference(ours: Sequence[Scores], theirs: Sequence[Scores]) -> list[Scores]:
    return [
        [(case, a - b) for (case, a), (_, b) in zip(*both, strict=True)]
        for both in zip(ours, theirs, strict=True)
    ]


def on_queries(runs: Sequence[Scores]) -> Estimate:
    """Average over the queries as the data set has them."""
    return _mean(
        [
            (run, case.query, score)
            for run, own in enumerate(runs)
            for case, score in own
            if not case.pair
        ]
    )


def on_pairs(runs: Sequence[Scores]) -> Estimate:
    """Average over pairs. Those of one word share their queries, so they are one cluster."""
    by_pair = defaultdict(list)
    for run, own in enumerate(runs):
        for case, score in own:
            if case.pair:
                by_pair[run, case.pair].append(score)
    return _mean([(run, pair.word, fmean(own)) for (run, pair), own in by_pair.items()])


def _mean(rows: Sequence[tuple[int, str, float]]) -> Estimate:
    """Add the variances over runs and over items, with Satterthwaite's degrees of freedom."""
    runs, items, scores = zip(*rows, strict=True)
    mean = fmean(scores)
    errors = [(score - mean) / len(scores) for score in scores]
    parts = [_variance(own, errors) for own in (runs, items) if len(set(own)) > 1]
    if not (total := sum(variance for variance, _ in parts)):
        return Estimate(100 * mean, 0.0)
    freedom = total**2 / sum(variance**2 / own for variance, own in parts)
    return Estimate(100 * mean, 100 * float(stats.t.ppf(0.975, freedom)) * math.sqrt(total))


def _variance(clusters: Iterable[object], errors: Sequence[float]) -> tuple[float, int]:
    """Return the cluster-robust variance of a mean, and its degrees of freedom."""
    sums: dict[object, float] = defaultdict(float)
    for cluster, error in zip(clusters, errors, strict=True):
        sums[cluster] += error
    freedom = len(sums) - 1
    return len(sums) / freedom * sum(each**2 for each in sums.values()), freedom
