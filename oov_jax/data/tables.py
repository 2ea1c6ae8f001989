"""Tables with named columns, as people and spreadsheets save them."""

import csv
import io
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path

from oov_jax.errors import OovJaxError, first_line

MAX_BYTES = 50_000_000
DELIMITERS = "\t,;"
HEADER_WITHIN = 20
_LINES_OF_A_ROW = 100


def read_table(path: Path, columns: Sequence[str]) -> Iterator[tuple[int, list[str]]]:
    """Each row's line number and its cells under `columns`. Blank rows are passed over."""
    text = read_text(path)
    for delimiter in DELIMITERS:
        rows = rows_of(path, text, delimiter)
        for _, cells in islice(rows, HEADER_WITHIN):
            names = [cell.lower() for cell in cells]
            if not set(columns) <= set(names):
                continue
            for line, row in rows:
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
    lines = text.split("\n")
    index = 0
    while index < len(lines):
        try:
            cells, count = _row(lines[index : index + _LINES_OF_A_ROW], delimiter)
        except csv.Error as error:
            raise OovJaxError(f"{path}, line {index + 1}: {first_line(error)}") from error
        cells = [cell.strip() for cell in cells]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            yield index + 1, cells
        index += count


def _row(lines: Sequence[str], delimiter: str) -> tuple[list[str], int]:
    """The row that begins at the first line, and how many lines it has."""
    if '"' not in lines[0]:
        return lines[0].split(delimiter), 1
    ended = (f"{line.rstrip(' ')}\n" for line in lines)
    reader = csv.reader(ended, delimiter=delimiter, skipinitialspace=True, strict=True)
    with suppress(csv.Error):
        cells = next(reader)
        # A cell of several lines with a delimiter in it is a stray quote that swallowed rows.
        if not any("\n" in cell and delimiter in cell for cell in cells[:-1]) and (
            len(cells) > 1 or reader.line_num == 1
        ):
            return cells, reader.line_num
    if delimiter == "\t":  # no spreadsheet wrote these quotes, so they are part of the text
        return lines[0].split(delimiter), 1
    return next(csv.reader(lines[:1], delimiter=delimiter, skipinitialspace=True)), 1
