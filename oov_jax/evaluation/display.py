"""An evaluation's measures for people: as lines in a terminal, and as one HTML file."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import jinja2

TEMPLATES = jinja2.Environment(
    loader=jinja2.PackageLoader("oov_jax.evaluation"),
    autoescape=True,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)

_LABELS = {
    "test_accuracy": "Accuracy, arguments given",
    "novel_accuracy": "  on queries that training lacks",
    "end_to_end_accuracy": "Accuracy, end to end",
    "pairs": "Pairs that match a query",
    "reference_accuracy": "Reference accuracy, mean of pairs",
    "pooled_reference_accuracy": "  pooled over queries",
    "oov_accuracy": "OOV accuracy, mean of pairs",
    "pooled_oov_accuracy": "  pooled over queries",
    "learned_pairs": "Pairs learned",
    "learned_reference_accuracy": "  their reference accuracy",
    "learned_oov_accuracy": "  their OOV accuracy",
    "regained_accuracy": "Regained accuracy",
    "retrained_test_accuracy": "Retrained test accuracy",
}
_MEMBER_COLUMNS = {
    "test_accuracy": "given",
    "end_to_end_accuracy": "end to end",
    "oov_accuracy": "OOV",
    "regained_accuracy": "regained",
}
_ROWS_IN_A_TERMINAL, _INTENTS_IN_THE_MATRIX = 20, 16


class _Table(NamedTuple):
    key: str
    title: str
    header: list[str]
    rows: list[list[Any]]


def as_html(name: str, measures: Mapping[str, Any]) -> str:
    """Return a page with its plots in SVG and no script."""
    confused = Counter[str]()
    for row in measures.get("confusions", ()):
        confused.update({row["expected"]: row["count"], row["parsed"]: row["count"]})
    return TEMPLATES.get_template("report.html").render(
        measures,
        name=name,
        tables=_tables(measures),
        most_confused=[intent for intent, _ in confused.most_common(_INTENTS_IN_THE_MATRIX)],
        cell_text=_cell_text,
    )


def as_lines(measures: Mapping[str, Any], list_unmatched: bool) -> Iterator[str]:
    runs = f", mean of {len(measures['members'])} runs" if "members" in measures else ""
    scored = measures.get("file") or f"{measures['data']}, {measures['split']} split"
    overrides = measures.get("overrides", {})
    settings = "".join(f", {name}={value}" for name, value in overrides.items())
    yield f"{scored}, {measures['queries']} queries{runs}{settings}"
    for key, label in _LABELS.items():
        if key in measures:
            yield f"{label:36}{measures[key]:6.{2 if 'accuracy' in key else 0}f}"
        if key == "end_to_end_accuracy" and "end_to_end_interval" in measures:
            yield "{:36}{:6.1f} to {:.1f}".format(
                "  95% interval", *measures["end_to_end_interval"]
            )
    if unmatched := measures.get("unmatched_pairs"):
        yield f"{'Pairs that match no query':36}{len(unmatched):6}"
        yield from (f"  {word} -> {synonym}" for word, synonym in unmatched if list_unmatched)
    if "members" in measures:
        yield from _member_lines(measures)
    own = None if "min_confidence" in overrides else measures["min_confidence"]
    yield from _threshold_lines(measures["thresholds"], own)
    for table in _tables(measures):
        yield from _table_lines(table)
    if "regressions" in measures:
        yield f"{'Right only in the baseline':36}{len(measures['regressions']):6}"
        yield from (_error_text(*row.values()) for row in measures["regressions"])


def _tables(measures: Mapping[str, Any]) -> Iterator[_Table]:
    """Yield the tables of what is weak, which only forms of intents and slots have."""
    if "intents" not in measures:
        return
    for key, title in (("intents", "Intent"), ("entities", "Entity")):
        rows = [[name, *own.values()] for name, own in measures[key].items()]
        header = [title, "Precision", "Recall", "F1", "Examples"]
        yield _Table(key, f"{key.title()}, the weakest first", header, rows)
    for key, title, header in (
        ("confusions", "Confusions", ["Expected", "Parsed", "Count"]),
        ("doubtful_labels", "Labels that look wrong", ["Example", "Label", "Likelier"]),
        ("errors", "Errors", ["Query", "Expected", "Parsed", "Confidence", "Accepted"]),
    ):
        yield _Table(key, title, header, [list(row.values()) for row in measures[key]])


def _cell_text(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return f"{value:.2f}" if 0 < value <= 1 else f"{value:.1f}"
    return str(value)


def _error_text(query: str, expected: str, parsed: str | None) -> str:
    return f"  {query}\n    expected {expected}\n    parsed   {parsed}"


def _member_lines(measures: Mapping[str, Any]) -> Iterator[str]:
    keys = [key for key in _MEMBER_COLUMNS if key in measures]
    rows = {"Accuracy of each run": [_MEMBER_COLUMNS[key] for key in keys]}
    for name, own in measures["members"].items():
        rows[f"  {name}"] = [f"{own[key]:.2f}" if key in own else "-" for key in keys]
    return (f"{label:30}" + "".join(f"{cell:>12}" for cell in row) for label, row in rows.items())


def _threshold_lines(rows: Sequence[Mapping[str, Any]], own: float | None) -> Iterator[str]:
    yield f"{'End to end, by --min-confidence':32}{'accepted':>17}{'wrong among them':>19}"
    for row in rows:
        label = f"  {row['min_confidence']:g}" + " (the run's own)" * (row["min_confidence"] == own)
        share = "-" if row["percent_wrong"] is None else f"{row['percent_wrong']:.1f}%"
        accepted = f"{row['accepted']:9}{row['percent_accepted']:7.1f}%"
        yield f"{label:32}{accepted}{row['wrong']:11}{share:>8}"


def _table_lines(table: _Table) -> Iterator[str]:
    key, title, header, rows = table
    yield f"\n{title}: {len(rows) or 'none'}"
    shown = rows if key in ("intents", "entities") else rows[:_ROWS_IN_A_TERMINAL]
    if key == "errors":
        yield from (_error_text(*row[:3]) for row in shown)
    elif rows:
        cells = [header, *([*map(_cell_text, row)] for row in shown)]
        widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
        aligns = [str.ljust if isinstance(value, str) else str.rjust for value in rows[0]]
        for row in cells:
            padded = (a(cell, w) for a, cell, w in zip(aligns, row, widths, strict=True))
            yield f"  {'  '.join(padded)}".rstrip()
    if len(shown) < len(rows):
        yield f"  and {len(rows) - len(shown)} more in --json and --html"
