"""The tables of what is weak, for the terminal and for the report."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

_ROWS_IN_A_TERMINAL = 20


class Section(NamedTuple):
    key: str
    title: str
    header: list[str]
    rows: list[list[Any]]


def sections(measures: Mapping[str, Any]) -> Iterator[Section]:
    for key, title in (("intents", "Intent"), ("entities", "Entity")):
        rows = [[name, *own.values()] for name, own in measures[key].items()]
        header = [title, "Precision", "Recall", "F1", "Examples"]
        yield Section(key, f"{key.title()}, the weakest first", header, rows)
    for key, title, header in (
        ("confusions", "Confusions", ["Expected", "Parsed", "Count"]),
        ("doubtful_labels", "Labels that look wrong", ["Example", "Label", "Likelier"]),
        ("errors", "Errors", ["Query", "Expected", "Parsed", "Confidence", "Accepted"]),
    ):
        yield Section(key, title, header, [list(row.values()) for row in measures[key]])


def cell_text(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return (
        f"{value:.{1 if value > 1 or not value else 2}f}"
        if isinstance(value, float)
        else str(value)
    )


def as_text(measures: Mapping[str, Any]) -> list[str]:
    lines = []
    for key, title, header, rows in sections(measures):
        lines += ["", f"{title}: {len(rows) or 'none'}"]
        shown = rows if key in ("intents", "entities") else rows[:_ROWS_IN_A_TERMINAL]
        if key == "errors":
            lines += [
                f"  {q}\n    expected {gold}\n    parsed   {own}" for q, gold, own, *_ in shown
            ]
        elif rows:
            cells = [header, *([*map(cell_text, row)] for row in shown)]
            widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
            aligns = [str.ljust if isinstance(value, str) else str.rjust for value in rows[0]]
            for row in cells:
                padded = (a(cell, w) for a, cell, w in zip(aligns, row, widths, strict=True))
                lines.append(f"  {'  '.join(padded)}".rstrip())
        lines += [f"  and {len(rows) - len(shown)} more in --json and --html"] * (rows != shown)
    return lines
