"""The measures, all in percent."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.stats import mannwhitneyu

from benchmarks.people.sets import Entity, Row
from benchmarks.reports import percent

Scores = dict[str, float | None]


class Guess(NamedTuple):
    label: str | None
    entities: tuple[Entity, ...]
    confidence: float
    accepted: bool


def score_intents(rows: Sequence[Row], guesses: Sequence[Guess]) -> Scores:
    """Out-of-scope queries count only in the two measures that are named after them."""
    pairs = list(zip(rows, guesses, strict=True))
    known = [(row, guess) for row, guess in pairs if row.label]
    slots = [(_slots(r.text, r.entities), _slots(r.text, g.entities)) for r, g in known]
    right = [row.label == guess.label for row, guess in known]
    exact = [ok and wanted == found for ok, (wanted, found) in zip(right, slots, strict=True)]
    scores = {"intent": percent(right), **_acceptance(exact, [guess for _, guess in known])}
    accepted = (ok for ok, (_, guess) in zip(right, known, strict=True) if guess.accepted)
    scores["accepted_intents_are_right"] = percent(accepted)
    if any(wanted for wanted, _ in slots):
        hits = sum(len(set(wanted) & set(found)) for wanted, found in slots)
        total = sum(len(set(wanted)) + len(set(found)) for wanted, found in slots)
        scores["slot_f1"] = round(200 * hits / total, 1)
    if others := [guess for row, guess in pairs if not row.label]:
        high, low = [g.confidence for _, g in known], [g.confidence for g in others]
        scores["out_of_scope_auroc"] = auroc(high, low)
        scores["out_of_scope_refused"] = percent(not guess.accepted for guess in others)
    return scores


def score_forms(rows: Sequence[Row], guesses: Sequence[Guess]) -> Scores:
    exact = [_plain(r.label) == _plain(g.label) for r, g in zip(rows, guesses, strict=True)]
    return _acceptance(exact, guesses)


def auroc(high: Sequence[float], low: Sequence[float]) -> float:
    """The chance that one of `high` outranks one of `low`; a tie counts half."""
    return round(float(100 * mannwhitneyu(high, low).statistic / (len(high) * len(low))), 1)


def calibration_error(right: Sequence[bool], confidences: Sequence[float], bins: int = 10) -> float:
    """Expected calibration error: the mean gap of accuracy and confidence, in equally wide bins."""
    gaps = np.subtract(right, confidences)
    sums, _ = np.histogram(np.clip(confidences, 0, 1), bins, range=(0, 1), weights=gaps)
    return round(float(100 * np.abs(sums).sum() / len(right)), 1)


def _acceptance(exact: Sequence[bool], guesses: Sequence[Guess]) -> Scores:
    pairs = [(ok, guess.accepted) for ok, guess in zip(exact, guesses, strict=True)]
    return {
        "exact": percent(exact),
        "accepted": percent(guess.accepted for guess in guesses),
        "right_and_accepted": percent(ok and accepted for ok, accepted in pairs),
        "right_are_accepted": percent(accepted for ok, accepted in pairs if ok),
        "accepted_are_right": percent(ok for ok, accepted in pairs if accepted),
        "calibration_error": calibration_error(exact, [guess.confidence for guess in guesses]),
    }


def _slots(text: str, entities: Sequence[Entity]) -> list[tuple[str, ...]]:
    """By name and words, so that punctuation at the edge of a span makes no difference."""
    return sorted((name, *re.findall(r"\w+", text[a:b].lower())) for name, a, b in entities)


def _plain(form: str | None) -> str:
    """Without spaces or case. In a TOP tree, words count only inside the innermost slots."""
    form = form or ""
    if form.lstrip().startswith("[IN:"):
        form = "".join(re.findall(r"\[SL:\w+ [^][]*]|\[\w+:\w+|]", form))
    return "".join(form.lower().split())
