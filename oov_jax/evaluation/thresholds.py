"""What each confidence threshold accepts, and how much of that is wrong (coverage and risk)."""

from collections.abc import Sequence
from typing import Any

from oov_jax.evaluation.accuracy import Outcome

_THRESHOLDS = (0.0, 0.3, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 0.99)


def by_threshold(outcomes: Sequence[Outcome], own: float) -> list[dict[str, Any]]:
    """A row for each usual threshold and for `own`, from a parser whose threshold was 0."""
    rows = []
    for threshold in sorted({*_THRESHOLDS, own}):
        accepted = [o for o in outcomes if o.parse.accepted and o.parse.confidence >= threshold]
        wrong = sum(not outcome.is_right for outcome in accepted)
        rows.append(
            {
                "min_confidence": threshold,
                "accepted": len(accepted),
                "percent_accepted": round(100 * len(accepted) / len(outcomes), 2),
                "wrong": wrong,
                "percent_wrong": round(100 * wrong / len(accepted), 2) if accepted else None,
            }
        )
    return rows
