"""An evaluation as one HTML file, with its plots in SVG and no script."""

from collections import Counter
from collections.abc import Mapping, Sequence
from html import escape
from typing import Any

from oov_jax.evaluation.sections import Section, cell_text, sections

_STYLE = """
body { max-width: 60rem; margin: auto; padding: 1rem; font: 15px/1.45 system-ui, sans-serif; }
h2 { margin-top: 2rem; font-size: 1.1rem; }
table { border-collapse: collapse; }
td, th { padding: 0.2rem 0.9rem 0.2rem 0; border-bottom: 1px solid #dde; text-align: left; }
.number { text-align: right; font-variant-numeric: tabular-nums; }
div { overflow-x: auto; }
svg { font-size: 12px; }
"""
_BLUE, _RED = "#2456c7", "#b3381f"
_MOST_CONFUSED, _CELL, _MARGIN, _LONGEST_LABEL = 16, 26, 190, 26


def render(name: str, measures: Mapping[str, Any]) -> str:
    scored = measures.get("file") or f"the {measures['split']} split"
    summary = f"{measures['end_to_end_accuracy']:.1f}% of {measures['queries']} queries in {scored}"
    parts = [
        f"<h1>{escape(name)}</h1><p>{escape(summary)} are wholly right.</p>",
        f"<h2>What each threshold accepts</h2><div>{_thresholds(measures['thresholds'])}</div>",
    ]
    for section in sections(measures) if "intents" in measures else ():
        parts.append(f"<h2>{section.title}</h2>")
        if section.key == "confusions" and section.rows:
            parts.append(f"<div>{_matrix(section.rows)}</div>")
        parts.append(f"<div>{_table(section)}</div>" if section.rows else "<p>None.</p>")
    head = '<meta charset="utf-8"><meta name="viewport" content="width=device-width">'
    head += f"<title>{escape(name)}</title><style>{_STYLE}</style>"
    return f'<!doctype html>\n<html lang="en">{head}\n' + "\n".join(parts) + "\n</html>\n"


def _table(section: Section) -> str:
    def cells(tag: str, row: Sequence[Any]) -> str:
        kinds = ("" if isinstance(v, str | bool | None) else "number" for v in section.rows[0])
        texts = (escape(cell_text(value)) for value in row)
        return "".join(f'<{tag} class="{k}">{t}</{tag}>' for k, t in zip(kinds, texts, strict=True))

    def bar(row: Sequence[Any]) -> str:
        if "F1" not in section.header:
            return ""
        shapes = f'<rect width="200" height="12" fill="#eef"/><rect width="{2 * row[3]}" '
        return f'<td><svg width="200" height="12">{shapes}height="12" fill="{_BLUE}"/></svg></td>'

    rows = "\n".join(f"<tr>{cells('td', row)}{bar(row)}</tr>" for row in section.rows)
    return f"<table><tr>{cells('th', section.header)}</tr>\n{rows}</table>"


def _matrix(confusions: Sequence[Sequence[Any]]) -> str:
    """Of the intents that are confused most. Rows are expected, and columns parsed."""
    totals = Counter(name for *pair, count in confusions for name in pair * count)
    place = {name: at for at, (name, _) in enumerate(totals.most_common(_MOST_CONFUSED))}
    shapes, side = [], _CELL * len(place)
    shapes.append(_text(_MARGIN - 8, _MARGIN - 8, "expected \u2193  parsed \u2192", "end", "#667"))
    shapes.append(
        f'<rect x="{_MARGIN}" y="{_MARGIN}" width="{side}" height="{side}" fill="#f4f5f8"/>'
    )
    for name, at in place.items():
        middle, label = _MARGIN + _CELL * at + 17, name[:_LONGEST_LABEL]
        shapes.append(_text(_MARGIN - 8, middle, label, "end"))
        shapes.append(f'<g transform="rotate(-90)">{_text(8 - _MARGIN, middle, label)}</g>')
    for expected, parsed, count in confusions:
        if expected in place and parsed in place:
            x, y = (_MARGIN + _CELL * place[name] for name in (parsed, expected))
            opacity = 0.12 + 0.5 * count / confusions[0][2]
            box = f'x="{x}" y="{y}" width="{_CELL}" height="{_CELL}"'
            shapes.append(f'<rect {box} fill="{_RED}" opacity="{opacity:.2f}"/>')
            shapes.append(_text(x + _CELL / 2, y + 17, str(count), "middle"))
    return _svg(_MARGIN + side, _MARGIN + side, "The commonest confusions", shapes)


def _thresholds(rows: Sequence[Mapping[str, Any]]) -> str:
    shapes = [_text(240, 262, "--min-confidence", "middle")]
    for percent in range(0, 101, 25):
        x, y = 40 + 4 * percent, 220 - 2 * percent
        shapes += [f'<path d="M40 {y}H440" stroke="#dde"/>', _text(34, y + 4, f"{percent}%", "end")]
        shapes.append(_text(x, 240, f"{percent / 100:g}", "middle"))
    for key, label, colour, y in (
        ("percent_accepted", "accepted", _BLUE, 24),
        ("percent_wrong", "wrong among them", _RED, 44),
    ):
        known = (row for row in rows if row[key] is not None)
        points = " ".join(f"{40 + 400 * r['min_confidence']:g},{220 - 2 * r[key]:g}" for r in known)
        shapes.append(
            f'<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="2"/>'
        )
        shapes.append(_text(452, y, label, colour=colour))
    return _svg(590, 270, "Accepted and wrong parses by threshold", shapes)


def _text(x: float, y: float, text: str, anchor: str = "start", colour: str = "#222") -> str:
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}" fill="{colour}">{escape(text)}</text>'


def _svg(width: int, height: int, label: str, shapes: Sequence[str]) -> str:
    opening = f'<svg width="{width}" height="{height}" role="img" aria-label="{label}">'
    return f"{opening}{''.join(shapes)}</svg>"
