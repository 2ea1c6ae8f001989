"""The results as a picture, beside the paper's figures."""

from collections.abc import Sequence
from pathlib import Path

from matplotlib.figure import Figure

from oov_jax.evaluation.paper.cells import Result
from oov_jax.evaluation.paper.intervals import estimate
from oov_jax.evaluation.paper.published import DATA, MODELS, RAY

_ROWS = {"test_accuracy": "test", "oov_accuracy": "OOV", "regained_accuracy": "regained"}


def draw(results: Sequence[Result], path: Path) -> None:
    figure = Figure(figsize=(9, 6.5), layout="constrained")
    grid = figure.subplots(len(_ROWS), len(DATA), sharey=True)
    for row, (measure, label) in zip(grid, _ROWS.items(), strict=True):
        for axes, data in zip(row, DATA, strict=True):
            paper = [RAY[data, model][measure] for model in MODELS]
            axes.plot(paper, MODELS, "x", color="tab:red", label="paper")
            ours = [
                (each["model"], *found)
                for each in results
                if each["data"] == data and each["variant"] in ("standard", "full")
                if (found := estimate(each, measure))
            ]
            if ours:
                models, values, margins = zip(*ours, strict=True)
                axes.errorbar(values, models, xerr=margins, fmt="o", ms=4, label="oov-jax")
            axes.set_title(f"{data.upper()}, {label} accuracy", fontsize=10)
            axes.grid(alpha=0.3)
    grid[0, 0].invert_yaxis()
    figure.legend(*grid[0, 0].get_legend_handles_labels(), loc="outside lower center", ncols=2)
    figure.savefig(path, dpi=100)
