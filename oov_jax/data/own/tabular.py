"""Queries and their logical forms, from a table or from JSON."""

import json
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import Any, TypeAlias

from oov_jax.data.own.drafts import Draft
from oov_jax.data.own.limits import check_count, check_example
from oov_jax.data.own.type_names import label_key
from oov_jax.data.tables import DELIMITERS, HEADER_WITHIN, read_text, rows_of
from oov_jax.errors import OovJaxError
from oov_jax.forms.grammar import is_balanced
from oov_jax.text.form_tokens import form_tokens

_Row: TypeAlias = tuple[int, list[str]]

_QUERY_NAMES = "query utterance question sentence text command input source nl"
_FORM_NAMES = """logicalform form lf semanticparse parse targetformula formula mr funql program sql
    output target intent label query"""
_SAMPLE = 200
_MOSTLY = 0.9
_BREAKS = re.compile(r"\s*[\n\t]\s*")


def read_rows(path: Path) -> tuple[list[Draft], list[str]]:
    """The examples, and notes on lines that were passed over."""
    text = read_text(path)
    notes: list[str] = []
    is_json = path.suffix.lower() in (".json", ".jsonl", ".ndjson") or text.lstrip()[:2] == '{"'
    drafts: list[Draft] = []
    for place, *cells in _from_json(path, text) if is_json else _from_table(path, text, notes):
        query, form = (unicodedata.normalize("NFC", cell.strip()) for cell in cells)
        check_example(place, query, form)
        drafts.append(Draft(place, " ".join(query.split()), _BREAKS.sub(" ", form)))
        check_count(place, len(drafts))
    return drafts, notes


def _columns(names: Iterable[str]) -> tuple[int, int] | None:
    """Where the query and the form are, if `names` are a header."""
    index = {label_key(name): at for at, name in enumerate(names)}
    pairs = (
        (index[query], index[form])
        for form in _FORM_NAMES.split()
        for query in _QUERY_NAMES.split()
        if query != form and query in index and form in index
    )
    return next(pairs, None)


def _from_table(path: Path, text: str, notes: list[str]) -> Iterator[tuple[str, str, str]]:
    delimiter = max(DELIMITERS, key=lambda each: _fit(rows_of(path, text, each), each))
    rows = rows_of(path, text, delimiter)
    sample = list(islice(rows, _SAMPLE))
    first, width, columns = _layout(sample)
    if first and not any(_columns(cells) for _, cells in sample[:first]):
        notes.append(f"{path}: the examples are taken to begin at line {sample[first][0]}")
    header = sample[first - 1][1] if first else None
    for line, cells in chain(sample[first:], rows):
        if len(cells) > width:
            raise OovJaxError(
                f"{path}, line {line}: {len(cells)} cells, not {width}; put quotes around a cell "
                f"with {delimiter!r}, or name the columns query and logical_form in a header"
            )
        if cells != header:
            cells += [""] * (width - len(cells))
            yield f"{path}, line {line}", cells[columns[0]], cells[columns[1]]


def _fit(rows: Iterator[_Row], delimiter: str) -> tuple[bool, bool, int, bool]:
    """How well a delimiter reads a file. Forms have commas and semicolons of their own."""
    sample = [cells for _, cells in islice(rows, _SAMPLE)]
    return (
        any(map(_columns, sample[:HEADER_WITHIN])),
        delimiter == "\t" and 2 * sum(len(cells) > 1 for cells in sample) > len(sample),
        sum(len(cells) == 2 and is_balanced(form_tokens(cells[1][:9999])) for cells in sample),
        delimiter == ",",
    )


def _layout(sample: Sequence[_Row]) -> tuple[int, int, tuple[int, int]]:
    """The index of the first example, the number of columns, and those of query and form."""
    rows = [cells for _, cells in sample]
    for index, cells in enumerate(rows[:HEADER_WITHIN]):
        if columns := _columns(cells):
            return index + 1, len(cells), columns
    first = next((index for index, cells in enumerate(rows[:HEADER_WITHIN]) if len(cells) > 1), 0)
    pairs = [cells for cells in rows[first:] if len(cells) == 2]
    for column in (1, 0):
        bracketed = [not set("([{").isdisjoint(cells[column]) for cells in pairs]
        if len(pairs) > 2 and sum(bracketed[1:]) >= _MOSTLY * (len(pairs) - 1):
            # A first row that alone has no brackets is a header in words of its own.
            return first + (not bracketed[0] and all(bracketed[1:])), 2, (1 - column, column)
    return first, 2, (0, 1)


def _from_json(path: Path, text: str) -> Iterator[tuple[str, str, str]]:
    if re.match(r"\s*\[\s*[{\[]", text):
        whole = _decode(path, text, 1)
        records: Iterable[tuple[str, Any]] = (
            (f"{path}, item {number}", record) for number, record in enumerate(whole, 1)
        )
    else:
        records = (
            (f"{path}, line {number}", _decode(path, line, number))
            for number, line in enumerate(text.split("\n"), 1)
            if line.strip()
        )
    for place, record in records:
        values = list(record.values()) if isinstance(record, dict) else record
        if isinstance(record, dict) and (columns := _columns(record)):
            values = [values[column] for column in columns]
        elif isinstance(record, dict):
            values = None
        match values:
            case [str(query), str(form)]:
                yield place, query, form
            case _:
                raise OovJaxError(
                    f'{place}: no example; write {{"query": "...", "logical_form": "..."}}'
                )


def _decode(path: Path, text: str, line: int) -> Any:
    try:
        return json.loads(text, parse_int=str)
    except json.JSONDecodeError as error:
        raise OovJaxError(
            f"{path}, line {line + error.lineno - 1}: not JSON ({error.msg}); "
            "write one object a line"
        ) from error
    except RecursionError:
        raise OovJaxError(f"{path}, line {line}: nested too deeply; write flat objects") from None
