"""A user's lexicon: a table of phrase, type and constant."""

import unicodedata
from collections.abc import Iterator
from pathlib import Path

from oov_jax.data.tables import DELIMITERS, HEADER_WITHIN, first_rows, read_text, rows_of
from oov_jax.errors import OovJaxError
from oov_jax.text.entities import Entry
from oov_jax.text.limits import MAX_WORDS
from oov_jax.text.tokens import tokenize

_OTHER_NAMES = ("value", "canonical")


def read_lexicon(path: Path) -> list[Entry]:
    """As the user wrote them; the constant is empty where the phrase stands for itself."""
    entries = []
    for line, cells in _rows(path):
        entry = Entry(*cells)
        size = len(tokenize(entry.phrase).words)
        if not entry.type or not 0 < size <= MAX_WORDS:
            raise OovJaxError(
                f"{path}, line {line}: give a phrase of 1 to {MAX_WORDS} words, and its type"
            )
        entries.append(entry)
    return entries


def _rows(path: Path) -> Iterator[tuple[int, list[str]]]:
    text = unicodedata.normalize("NFC", read_text(path))

    def fit(delimiter: str) -> int:
        return sum(len(cells) > 1 for _, cells in first_rows(text, delimiter))

    rows = list(rows_of(path, text, max(DELIMITERS, key=fit)))
    names, least = list(Entry._fields), 2
    for index, (_, cells) in enumerate(rows[:HEADER_WITHIN]):
        header = [cell.lower() for cell in cells]
        if "constant" not in header:
            header = ["constant" if name in _OTHER_NAMES else name for name in header]
        if {"phrase", "type"} <= set(header):
            names, least, rows = header, 0, rows[index + 1 :]
            break
    for line, cells in rows:
        if not least <= len(cells) <= len(names):
            raise OovJaxError(
                f"{path}, line {line}: {len(cells)} cells, not {len(names)}; "
                "give phrase, type and constant, or name the columns in a header"
            )
        named = dict(zip(names, cells, strict=False))
        yield line, [named.get(name, "") for name in Entry._fields]
