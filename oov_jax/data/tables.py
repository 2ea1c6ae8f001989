"""Tables with named columns, as people and spreadsheets save them."""

import csv
import io
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any

from oov_jax.errors import OovJaxError, first_line

MAX_BYTES = 50_000_000
DELIMITERS = "\t,;"
HEADER_WITHIN = 20
SAMPLE_ROWS, _SAMPLE_CHARACTERS = 200, 500_000


def read_table(path: Path, columns: Sequence[str]) -> Iterator[tuple[int, list[str]]]:
    """Each row's line number and its cells under `columns`. Blank rows are passed over."""
    text = read_text(path)
    for delimiter in DELIMITERS:
        for index, (_, cells) in enumerate(first_rows(text, delimiter)[:HEADER_WITHIN]):
            names = [cell.lower() for cell in cells]
            if not set(columns) <= set(names):
                continue
            for line, row in islice(rows_of(path, text, delimiter), index + 1, None):
                if any(row[len(names) :]):
                    raise OovJaxError(
                        f"{path}, line {line}: more cells than the header; quote them"
                    )
                row += [""] * (len(names) - len(row))
                yield line, [row[names.index(column)] for column in columns]
            return
    raise OovJaxError(f"{path} has no header: begin it with the columns {' and '.join(columns)}")


def read_text(path: Path) -> str:
    """With `\\n` for every line end, and no byte-order mark: joined files have one each."""
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
        if len(content) > MAX_BYTES:
            raise OovJaxError(f"{path} is larger than {MAX_BYTES // 10**6} MB: split it")
        return io.StringIO(content.decode().replace("\ufeff", ""), newline=None).read()
    except OSError as error:
        raise OovJaxError(f"cannot read {path} ({error.strerror}): check the path") from error
    except UnicodeDecodeError as error:
        line = len(content[: error.end].splitlines())
        raise OovJaxError(f"{path}, line {line}: not UTF-8; save the file as UTF-8") from error


def rows_of(path: Path, text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Each row's first line and its cells, with blank rows and trailing blank cells left out."""
    lines = [f"{line.rstrip(' ')}\n" for line in text.split("\n")]
    is_quoted = delimiter != "\t" or _is_from_a_spreadsheet(lines)
    quoting: Any = csv.QUOTE_MINIMAL if is_quoted else csv.QUOTE_NONE
    reader = csv.reader(
        lines, delimiter=delimiter, quoting=quoting, skipinitialspace=True, strict=True
    )
    line = 1
    try:
        for row in reader:
            cells = [cell.strip() for cell in row]
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise OovJaxError(
            f"{path}, line {line}: {first_line(error)}; put quotes around the whole cell, "
            "and double each quote inside it"
        ) from error


def first_rows(text: str, delimiter: str) -> list[tuple[int, list[str]]]:
    """Enough to judge a delimiter by, up to where it fails."""
    rows = []
    with suppress(OovJaxError):
        for row in islice(rows_of(Path(), text[:_SAMPLE_CHARACTERS], delimiter), SAMPLE_ROWS):
            rows.append(row)
    return rows


def _is_from_a_spreadsheet(lines: Sequence[str]) -> bool:
    """In other files of tabs, quotes are a part of the text."""
    try:
        rows = csv.reader(lines, delimiter="\t", skipinitialspace=True, strict=True)
        return not any("\n" in cell and "\t" in cell for row in rows for cell in row)
    except csv.Error:
        return False
