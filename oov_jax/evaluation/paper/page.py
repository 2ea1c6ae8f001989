"""The results as a Markdown page, beside the paper's figures."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from oov_jax.evaluation.paper.cells import Result
from oov_jax.evaluation.paper.intervals import Estimate, estimate, oov_gain, retraining_change
from oov_jax.evaluation.paper.published import DATA, DONG_AND_LAPATA, RAY

_PROTOCOLS = {
    "standard": "standard split",
    "folds": "10 folds",
    "glove": "standard split, GloVe",
    "full": "the paper's",
}
_NONE = "-"


def render(results: Sequence[Result], plot: str | None) -> str:
    learned = [each for each in results if each["sample"] != 0]
    return (
        Path(__file__)
        .with_name("page.md")
        .read_text(encoding="utf-8")
        .format(
            plot=f"![Test and OOV accuracy beside the paper's]({plot})" if plot else "",
            table2=_by_cell(results, _test_columns),
            table3=_by_cell(results, _oov_columns),
            table4=_by_cell(learned, _learning_columns),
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


def _learning_columns(result: Result) -> dict[str, object]:
    measures, paper = result["measures"], RAY[result["data"], result["model"]]
    return {
        "Pairs": measures["learned_pairs"],
        "Reference": measures.get("learned_reference_accuracy"),
        "OOV before": measures.get("learned_oov_accuracy"),
        "Regained": estimate(result, "regained_accuracy"),
        "Retrained test": measures.get("retrained_test_accuracy"),
        "Change": (change := retraining_change(result)) and f"{change:+}",
        "Paper: regained": paper["regained_accuracy"],
        "Paper: retrained": paper["retrained_test_accuracy"],
        "Paper: change": f"{paper['retrained_test_accuracy'] - paper['test_accuracy']:+.1f}",
    }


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
    main = {(r["data"], r["model"]): r for r in results if r["variant"] in ("standard", "full")}

    def vectors(cell: Callable[[str], Result], model: str) -> Estimate | None:
        return oov_gain(cell(f"robust_{model}"), cell(model))

    def transfer(cell: Callable[[str], Result]) -> Estimate | None:
        return _gap(
            *(estimate(cell(m), "test_accuracy") for m in ("argtransfer", "robust_seq2seq"))
        )

    def cost(cell: Callable[[str], Result]) -> Estimate | None:
        change = retraining_change(cell("argtransfer"))
        return change and change._replace(value=-change.value)

    def paraphraser(cell: Callable[[str], Result]) -> Estimate | None:
        return _gap(*(retraining_change(cell(m)) for m in ("paraphrase", "argtransfer")))

    claims: dict[str, Callable[[Callable[[str], Result]], Estimate | None]] = {
        "Vectors raise `seq2seq`'s OOV accuracy": lambda cell: vectors(cell, "seq2seq"),
        "Vectors raise `seq2tree`'s OOV accuracy": lambda cell: vectors(cell, "seq2tree"),
        "Argument transfer raises `robust_seq2seq`'s test accuracy": transfer,
        "Fine-tuning costs `argtransfer` test accuracy": cost,
        "The paraphraser costs less than that": paraphraser,
    }

    def verdict(claim: str, data: str) -> str | None:
        try:
            gain = claims[claim](lambda model: main[data, model])
        except KeyError:
            return None
        if gain is None:
            return None
        is_clear = abs(gain.value) > gain.margin
        return f"{gain:+}: {('holds' if gain.value > 0 else 'fails') if is_clear else 'not shown'}"

    return _table(
        {"Claim": claim} | {data.upper(): verdict(claim, data) for data in DATA} for claim in claims
    )


def _gap(first: Estimate | None, second: Estimate | None) -> Estimate | None:
    if first is None or second is None:
        return None
    return Estimate(first.value - second.value, (first.margin**2 + second.margin**2) ** 0.5)


def _table(rows: Iterable[dict[str, object]]) -> str:
    def text(value: object) -> str:
        return _NONE if value is None else f"{value:.1f}" if type(value) is float else f"{value}"

    if not (rows := list(rows)):
        return "Not measured."
    lines = [list(rows[0]), ["---"] * len(rows[0]), *([*map(text, row.values())] for row in rows)]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)
