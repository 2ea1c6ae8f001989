"""Which parse to keep: fitting the vote's weights on dev pairs, and scoring each choice."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
from jaxtyping import Bool, Float
from scipy.optimize import minimize

from benchmarks.claims.decoding import is_same
from benchmarks.claims.effects import Scores, difference, on_pairs, on_queries
from benchmarks.claims.more_pairs import with_more_pairs
from benchmarks.claims.runs import Case, cases, dev_config, trained
from oov_jax import read_config
from oov_jax.paper.model import LstmModel
from oov_jax.paper.paraphrasing import ParaphrasingModel, texts_of
from oov_jax.paper.vote import FEATURES
from oov_jax.parsing.results import Parse
from oov_jax.runs.lstm import TrainedLstm

SEEDS = {"geo": 2, "job": 1, "atis": 1}
CHOICES = ("always", "surer", "vote")
_MOST_QUERIES_OF_A_PAIR, _PENALTY, _BINS = 25, 0.02, 10

JudgedBallot = tuple[Float[np.ndarray, "wordings features"], Bool[np.ndarray, " wordings"], float]
"""A ballot's features, which of its wordings are parsed rightly, and its weight in the fit."""


def weights(runs: Path) -> dict[str, float]:
    """Fit the weights under which the right wordings get the most of the vote."""
    ballots = [each for data in SEEDS for each in _judged_ballots(trained(dev_config(data), runs))]
    useful = [(rows, right, weight) for rows, right, weight in ballots if 0 < right.mean() < 1]

    def loss(own: np.ndarray) -> float:
        log_sum = np.logaddexp.reduce
        losses = (
            w * (log_sum(rows @ own) - log_sum(rows[right] @ own)) for rows, right, w in useful
        )
        return sum(losses) + _PENALTY * own @ own

    return dict(zip(FEATURES, minimize(loss, np.zeros(len(FEATURES))).x.round(2), strict=True))


def _judged_ballots(run: TrainedLstm) -> list[JudgedBallot]:
    own, counts = [], Counter[object]()
    for case in cases(run, "dev"):
        if case.pair and counts[case.pair] < _MOST_QUERIES_OF_A_PAIR:
            counts[case.pair] += 1
            own.append(case)
    model, queries = ParaphrasingModel(run), [case.query for case in own]
    first = model.first_parses(queries, given=True)
    ballots = model.rewriter.nominator.ballots(queries, [p.unknown_words for p in first], True)
    others = iter(model.first_parses([t for b in ballots.values() for t in texts_of(b)], True))
    judged = []
    for index, ballot in ballots.items():
        parses = [first[index], *islice(others, len(ballot.wordings) - 1)]
        right = np.array([is_same(each.template, own[index].template) for each in parses])
        features = ballot.with_confidences([each.confidence for each in parses])
        judged.append((features, right, counts[own[index].pair] ** -0.5))
    return judged


def choices(runs: Path, data: str) -> dict[str, Any]:
    """Compare each choice with the same parser alone, on the test split and the test pairs."""
    config = read_config(f"{data}_paraphrase")
    decoded = [_decoded(trained(config.replace(seed=seed), runs)) for seed in range(SEEDS[data])]
    right = {name: [_right(own[name]) for own in decoded] for name in decoded[0]}
    right["oracle"] = [
        [(case, max(a, b)) for (case, a), (_, b) in zip(*both, strict=True)]
        for both in zip(right["alone"], right["always"], strict=True)
    ]
    results: dict[str, Any] = {"seeds": SEEDS[data]}
    for name, own in right.items():
        scores = own if name == "alone" else difference(own, right["alone"])
        results[name] = {"test": on_queries(scores), "oov": on_pairs(scores)}
    for name in ("alone", *CHOICES):
        paraphrased = [each for own in decoded for each in own[name] if each[0].pair]
        results[name]["calibration_error"] = _calibration_error(paraphrased)
    return results


def more_pairs(runs: Path) -> dict[str, Any]:
    """Compare two generators on GEO's dev pairs, by what each choice then gains."""
    usual, results = trained(dev_config("geo"), runs), {}
    for name, run in {"usual": usual, "more": with_more_pairs(usual, runs)}.items():
        right = {choice: [_right(own)] for choice, own in _decoded(run, "dev").items()}
        results[name] = {
            each: on_pairs(difference(right[each], right["alone"])) for each in CHOICES
        }
    return results


def _decoded(run: TrainedLstm, part: str = "test") -> dict[str, list[tuple[Case, Parse]]]:
    own, models = cases(run, part), {"alone": LstmModel(run)}
    for choice in CHOICES:
        config = run.config.replace(paraphrase_choice=choice)
        models[choice] = ParaphrasingModel(replace(run, config=config))
    queries = list(dict.fromkeys(case.query for case in own))
    decoded = {}
    for name, model in models.items():
        parses = dict(zip(queries, model.parse(queries, given=True), strict=True))
        decoded[name] = [(case, parses[case.query]) for case in own]
    return decoded


def _right(decoded: Sequence[tuple[Case, Parse]]) -> Scores:
    return [(case, is_same(parse.template, case.template)) for case, parse in decoded]


def _calibration_error(decoded: Sequence[tuple[Case, Parse]]) -> float:
    """Return the mean gap between confidence and accuracy, in points, over bins of confidence."""
    confidences = np.array([parse.confidence for _, parse in decoded])
    gaps = confidences - [score for _, score in _right(decoded)]
    bins = np.minimum(_BINS * confidences, _BINS - 1).astype(int)
    return 100 * float(np.abs(np.bincount(bins, gaps)).sum()) / len(decoded)
