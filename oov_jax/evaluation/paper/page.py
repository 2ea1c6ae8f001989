"""The results as a Markdown page, beside the paper's figures."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from statistics import fmean
from typing import Any

from oov_jax.evaluation.paper.cells import NEAREST_FIRST, Result
from oov_jax.evaluation.paper.intervals import (
    INVENTED,
    SYNONYMS,
    Estimate,
    by_pair,
    by_query,
    estimate,
    of_mean,
    paired,
    retraining_changes,
)
from oov_jax.evaluation.paper.published import DATA, DONG_AND_LAPATA, RAY

_PROTOCOLS = {
    "standard": "standard split",
    "folds": "10 folds",
    "glove": "standard split, GloVe",
    "full": "the paper's",
}
_NONE = "-"


def render(results: Sequence[Result], plot: str | None) -> str:
    return (
        Path(__file__)
        .with_name("page.md")
        .read_text(encoding="utf-8")
        .format(
            plot=f"![Test and OOV accuracy beside the paper's]({plot})" if plot else "",
            table2=_by_cell(results, _test_columns),
            table3=_by_cell(results, _oov_columns),
            synonyms=_learning(results, SYNONYMS),
            invented=_learning(results, INVENTED),
            claims=_claims(results),
        )
    )


def _test_columns(result: Result) -> dict[str, object]:
    measures, key = result["measures"], (result["data"], result["model"])
    is_standard = result["config"]["split"] == "standard"
    return {
        "Test": estimate(result, "test_accuracy"),
        "Paper": RAY[key]["test_accuracy"],
        "Dong and Lapata": DONG_AND_LAPATA.get(key) if is_standard else None,
        "Novel queries": measures.get("novel_accuracy"),
        "End to end": measures["end_to_end_accuracy"],
    }


def _oov_columns(result: Result) -> dict[str, object]:
    measures, paper = result["measures"], RAY[result["data"], result["model"]]
    return {
        "Reference": estimate(result, "reference_accuracy"),
        "OOV": estimate(result, "oov_accuracy"),
        "OOV, pooled": measures["pooled_oov_accuracy"],
        "OOV / reference": f"{_share(measures):.2f}",
        "Paper: reference": paper["reference_accuracy"],
        "Paper: OOV": paper["oov_accuracy"],
        "Paper: share": f"{_share(paper):.2f}",
    }


def _learning_columns(result: Result, kind: str) -> dict[str, object]:
    paper, regained = RAY[result["data"], result["model"]], by_pair(result, "regained", [kind])
    reference, oov = (
        fmean(by_pair(result, column, [kind])[pair] for pair in regained)
        for column in ("reference", "oov")
    )
    return {
        "Pairs": len(regained),
        "Reference": reference,
        "OOV before": oov,
        "Regained": of_mean([*regained.values()]),
        "Regained / reference": f"{fmean(regained.values()) / max(reference, 1e-9):.2f}",
        "Test change": f"{of_mean([*retraining_changes(result, [kind]).values()]):+}",
        "Paper: share": f"{paper['regained_accuracy'] / paper['reference_accuracy']:.2f}",
        "Paper: change": f"{paper['retrained_test_accuracy'] - paper['test_accuracy']:+.1f}",
    }


def _learning(results: Sequence[Result], kind: str) -> str:
    learned = [each for each in results if by_pair(each, "regained", [kind])]
    return _by_cell(learned, partial(_learning_columns, kind=kind))


def _share(measures: dict[str, float]) -> float:
    return measures["oov_accuracy"] / max(measures["reference_accuracy"], 1e-9)


def _by_cell(results: Iterable[Result], columns: Callable[[Result], dict[str, object]]) -> str:
    return _table(
        {"Data": each["data"].upper(), "Model": f"`{each['model']}`"}
        | {"Protocol": _PROTOCOLS[each["variant"]]}
        | columns(each)
        for each in results
    )


def _claims(results: Sequence[Result]) -> str:
    def gain(measure: Callable[[Result], Any], model: str, other: str, data: str) -> Any:
        """Over ten folds where both models have them, and else over the standard split."""
        for variant in NEAREST_FIRST:
            cells = {r["model"]: r for r in results if (r["data"], r["variant"]) == (data, variant)}
            if model in cells and (other in cells or not other):
                ours = measure(cells[model])
                theirs = measure(cells[other]) if other else dict.fromkeys(ours, 0)
                if found := paired(ours, theirs):
                    return found
        return None

    def costs(result: Result) -> dict[str, float]:
        return {pair: -change for pair, change in retraining_changes(result).items()}

    oov = partial(by_pair, column="oov")
    claims: dict[str, tuple[Callable[[Result], Any], str, str]] = {
        "Vectors raise `seq2seq`'s OOV accuracy": (oov, "robust_seq2seq", "seq2seq"),
        "Vectors raise `seq2tree`'s OOV accuracy": (oov, "robust_seq2tree", "seq2tree"),
        "Argument transfer raises test accuracy": (by_query, "argtransfer", "robust_seq2seq"),
        "The paraphraser raises OOV accuracy": (oov, "paraphrase", "argtransfer"),
        "Fine-tuning costs `argtransfer` test accuracy": (costs, "argtransfer", ""),
        "The paraphraser costs less than that": (retraining_changes, "paraphrase", "argtransfer"),
    }
    return _table(
        {"Claim": claim} | {data.upper(): _verdict(gain(*how, data)) for data in DATA}
        for claim, how in claims.items()
    )


def _verdict(gain: Estimate | None) -> str | None:
    if gain is None:
        return None
    is_clear = abs(gain.value) > gain.margin
    return f"{gain:+}: {('holds' if gain.value > 0 else 'fails') if is_clear else 'not shown'}"


def _table(rows: Iterable[dict[str, object]]) -> str:
    def text(value: object) -> str:
        return _NONE if value is None else f"{value:.1f}" if type(value) is float else f"{value}"

    if not (rows := list(rows)):
        return "Not measured."
    lines = [list(rows[0]), ["---"] * len(rows[0]), *([*map(text, row.values())] for row in rows)]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)
