"""Queries and their logical forms, from a table or from JSON."""

import json
import re
import unicodedata
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple

from oov_jax.data.own.columns import FLAGS, Columns, layout_of, named_in
from oov_jax.data.own.drafts import Draft
from oov_jax.data.own.limits import check_count, has_words
from oov_jax.data.tables import (
    DELIMITERS,
    HEADER_WITHIN,
    SAMPLE_ROWS,
    first_rows,
    read_text,
    rows_of,
)
from oov_jax.errors import OovJaxError
from oov_jax.forms.grammar import is_balanced
from oov_jax.text.form_tokens import form_tokens

_BREAKS = re.compile(r"\s*[\n\t]\s*")


class Rows(NamedTuple):
    drafts: list[Draft]
    notes: list[str]
    origin: dict[str, Any]
    """Enough to write more examples in the same way."""


def read_rows(path: Path, columns: Columns | None = None) -> Rows:
    text, rows = read_text(path), Rows([], [], {})
    read = _from_json if is_json(path, text) else _from_table
    for place, *cells in read(path, text, columns, rows):
        query, form = (unicodedata.normalize("NFC", cell.strip()) for cell in cells)
        if has_words(place, query, form, rows.notes):
            rows.drafts.append(Draft(place, " ".join(query.split()), _BREAKS.sub(" ", form)))
            check_count(place, len(rows.drafts))
    return rows


def is_json(path: Path, text: str) -> bool:
    return path.suffix.lower() in (".json", ".jsonl", ".ndjson") or text.lstrip()[:2] == '{"'


def json_in(path: Path, text: str) -> Iterator[tuple[str, Any]]:
    """The records of a list, of one object, or of an object a line; each with its place."""
    if re.match(r"\s*\[\s*[{\[]", text):
        for number, record in enumerate(_decode(path, text, 1), 1):
            yield f"{path}, item {number}", record
    elif re.match(r"\s*\{\s*(\n|\"rasa_nlu_data\")", text):
        yield str(path), _decode(path, text, 1)
    else:
        for number, line in enumerate(text.split("\n"), 1):
            if line.strip():
                yield f"{path}, line {number}", _decode(path, line, number)


def _from_table(
    path: Path, text: str, columns: Columns | None, found: Rows
) -> Iterator[tuple[str, str, str]]:
    delimiter = max(DELIMITERS, key=lambda each: _fit(text, each, columns))
    rows = rows_of(path, text, delimiter)
    sample = list(islice(rows, SAMPLE_ROWS))
    first, width, query, form = layout_of(str(path), [cells for _, cells in sample], columns)
    header = sample[first - 1][1] if first else None
    if 0 < first < len(sample) and not (columns or any(named_in(c) for _, c in sample[:first])):
        found.notes.append(f"{path}: the examples are taken to begin at line {sample[first][0]}")
    found.origin.update(
        format="table", delimiter=delimiter, header=header, width=width, columns=[query, form]
    )
    for line, cells in chain(sample[first:], rows):
        place = f"{path}, line {line}"
        if len(cells) > width:
            raise OovJaxError(
                f"{place}: {len(cells)} cells, not {width}; put quotes around a cell "
                f"with {delimiter!r}, or name the columns query and logical_form in a header"
            )
        if cells != header:
            cells += [""] * (width - len(cells))
            if delimiter in cells[query].partition("\n")[0] and "\n" in cells[query]:
                raise OovJaxError(f"{place}: a quote runs on into the next rows; close it")
            yield place, cells[query], cells[form]


def _fit(text: str, delimiter: str, columns: Columns | None) -> tuple[bool, bool, int, bool]:
    """How well a delimiter reads a file. Forms have commas and semicolons of their own."""
    sample = [cells for _, cells in first_rows(text, delimiter)]
    return (
        any(named_in(cells) or named_in(cells, columns) for cells in sample[:HEADER_WITHIN]),
        delimiter == "\t" and 2 * sum(len(cells) > 1 for cells in sample) > len(sample),
        sum(len(cells) == 2 and is_balanced(form_tokens(cells[1][:9999])) for cells in sample),
        delimiter == ",",
    )


def _from_json(
    path: Path, text: str, columns: Columns | None, found: Rows
) -> Iterator[tuple[str, str, str]]:
    for place, record in json_in(path, text):
        values, names = record, ["query", "logical_form"]
        if isinstance(record, dict):
            names = [list(record)[column] for column in named_in(record, columns) or ()]
            values = [record[name] for name in names]
        match values:
            case [str(query), str(form) | int(form)] if not isinstance(form, bool):
                found.origin.update(format="json", header=names, columns=[0, 1])
                yield place, query, str(form)
            case _:
                raise OovJaxError(
                    f'{place}: no example; write {{"query": "...", "logical_form": "..."}}, '
                    f"or {FLAGS}"
                )


def _decode(path: Path, text: str, line: int) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise OovJaxError(
            f"{path}, line {line + error.lineno - 1}: not JSON ({error.msg}); "
            "write one object a line"
        ) from error
    except ValueError:
        raise OovJaxError(f"{path}, line {line}: a number is too long; quote it") from None
    except RecursionError:
        raise OovJaxError(f"{path}, line {line}: nested too deeply; write flat objects") from None
