"""Tables with named columns, as people and spreadsheets save them."""

import csv
import io
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

from oov_jax.errors import OovJaxError, first_line

MAX_BYTES = 50_000_000
_DELIMITERS = "\t,;"
_HEADER_WITHIN = 20


def read_table(path: Path, columns: Sequence[str]) -> Iterator[tuple[int, list[str]]]:
    """Each row's line number and its cells under `columns`. Blank rows are passed over."""
    text = _read_text(path)
    for delimiter in _DELIMITERS:
        rows = _rows(path, text, delimiter)
        for _, cells in islice(rows, _HEADER_WITHIN):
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


def _read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
        if len(content) > MAX_BYTES:
            raise OovJaxError(f"{path} is larger than {MAX_BYTES // 10**6} MB: split it")
        return content.decode("utf-8-sig")
    except OSError as error:
        raise OovJaxError(f"cannot read {path} ({error.strerror}): check the path") from error
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise OovJaxError(f"{path}, line {line}: not UTF-8; save the file as UTF-8") from error


def _rows(path: Path, text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    # Each line is read alone, so that a stray quote can't swallow the rows after it.
    for number, line in enumerate(io.StringIO(text, newline=None), 1):
        try:
            cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
        except csv.Error as error:
            raise OovJaxError(f"{path}, line {number}: {first_line(error)}") from error
        if any(cells := [cell.strip() for cell in cells]):
            yield number, cells
