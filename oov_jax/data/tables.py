"""Tables as people and spreadsheets save them, with tabs, commas or semicolons."""

import csv
import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path

from oov_jax.errors import OovJaxError, first_line
from oov_jax.files import read_text

DELIMITERS = "\t,;"
HEADER_WITHIN = 20
SAMPLE_ROWS, _SAMPLE_CHARACTERS = 200, 100_000  # under the csv module's limit for one cell
_FORMULA_GUARD = re.compile(r"^'(?='*[=+\-@])")
"""The apostrophe by which an export keeps a spreadsheet from taking a cell for a formula."""


def read_table(
    path: Path,
    columns: Sequence[str],
    synonyms: Mapping[str, str] = {},
    needs_header: bool = True,
) -> Iterator[tuple[int, list[str]]]:
    """Yield each row's line number and its cells under `columns`.

    A header names at least the first two columns. `synonyms` maps other names to the columns'.
    """
    text = read_text(path)

    def header_of(cells: list[str]) -> list[str]:
        names = [cell.lower() for cell in cells]
        usable = {other: column for other, column in synonyms.items() if column not in names}
        names = [usable.get(name, name) for name in names]
        return names if {*columns[:2]} <= {*names} else []

    def fit(delimiter: str) -> tuple[bool, int]:
        sample = first_rows(text, delimiter)
        return any(map(header_of, sample[:HEADER_WITHIN])), sum(len(cells) > 1 for cells in sample)

    rows = list(rows_of(path, text, max(DELIMITERS, key=fit)))
    for index, (_, cells) in enumerate(rows[:HEADER_WITHIN]):
        if names := header_of(cells):
            del rows[: index + 1]
            break
    else:
        if needs_header:
            raise OovJaxError(f"{path} has no header: begin it with {' and '.join(columns)}")
        names = list(columns)
    for line, cells in rows:
        if len(cells) > len(names):
            raise OovJaxError(
                f"{path}, line {line}: {len(cells)} cells, not {len(names)}; "
                "put quotes around a cell with the delimiter, or name every column in a header"
            )
        named = dict(zip(names, cells, strict=False))
        yield line, [named.get(column, "") for column in columns]


def rows_of(
    path: Path, text: str, delimiter: str, strict: bool = True
) -> Iterator[tuple[int, list[str]]]:
    """Yield each row's first line and its cells, without blank rows and trailing blank cells."""
    lines = (f"{line.rstrip(' ')}\n" for line in unicodedata.normalize("NFC", text).split("\n"))
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)
    line = 1
    try:
        for row in reader:
            cells = [_FORMULA_GUARD.sub("", cell.strip()) for cell in row]
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        cause = first_line(error).replace("'\t'", "a tab")
        raise OovJaxError(
            f"{path}, line {line}: a cell cannot be read ({cause}); "
            "put quotes around the whole cell, and double each quote inside it"
        ) from error


def first_rows(text: str, delimiter: str) -> list[list[str]]:
    """Return enough rows to judge a delimiter by, whatever faults their quotes have."""
    rows = rows_of(Path(), text[:_SAMPLE_CHARACTERS], delimiter, strict=False)
    return [cells for _, cells in islice(rows, SAMPLE_ROWS)]
