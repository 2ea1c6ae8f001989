"""The results as a picture, beside the paper's figures."""

from collections.abc import Sequence
from pathlib import Path

from matplotlib.figure import Figure

from oov_jax.evaluation.paper.results import (
    DATA,
    MODELS,
    NEAREST_FIRST,
    PUBLISHED,
    Estimate,
    Result,
)

_ROWS = {"test_accuracy": "test", "oov_accuracy": "OOV", "regained_accuracy": "regained"}


def comparable(results: Sequence[Result], data: str, measure: str) -> dict[str, Estimate]:
    """Return each model's figure under the protocol nearest the paper's, which has ten folds."""
    return {
        each.model: found
        for variant in reversed(NEAREST_FIRST)  # a later one replaces an earlier
        for each in results
        if (each.data, each.variant) == (data, variant)
        if (found := each.estimate(measure))
    }


def draw(results: Sequence[Result], path: Path) -> None:
    figure = Figure(figsize=(9, 6.5), layout="constrained")
    grid = figure.subplots(len(_ROWS), len(DATA), sharey=True)
    for row, (measure, label) in zip(grid, _ROWS.items(), strict=True):
        for axes, data in zip(row, DATA, strict=True):
            paper = [PUBLISHED[data, model][measure] for model in MODELS]
            axes.plot(paper, MODELS, "x", color="tab:red", label="paper")
            if ours := comparable(results, data, measure):
                values, margins = zip(*ours.values(), strict=True)
                axes.errorbar(values, list(ours), xerr=margins, fmt="o", ms=4, label="oov-jax")
            axes.set_title(f"{data.upper()}, {label} accuracy", fontsize=10)
            axes.grid(alpha=0.3)
    grid[0, 0].invert_yaxis()
    figure.legend(*grid[0, 0].get_legend_handles_labels(), loc="outside lower center", ncols=2)
    figure.savefig(path, dpi=100)
