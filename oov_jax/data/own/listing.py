"""A user's lexicon: a table of phrase, type and constant."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

from oov_jax.data.own.drafts import Draft
from oov_jax.data.own.type_names import numbered_names, type_name
from oov_jax.data.tables import DELIMITERS, HEADER_WITHIN, read_text, rows_of
from oov_jax.errors import OovJaxError
from oov_jax.language.entities import Entry
from oov_jax.language.forms import form_tokens
from oov_jax.language.tokens import tokenize
from oov_jax.language.vocabulary import MAX_WORDS

_QUOTES = ("", "'", '"')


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
    if not entries:
        raise OovJaxError(f"{path} has no entries: add rows of phrase, type and constant")
    return entries


def _rows(path: Path) -> Iterator[tuple[int, list[str]]]:
    text = unicodedata.normalize("NFC", read_text(path))

    def fit(delimiter: str) -> int:
        return sum(len(cells) > 1 for _, cells in islice(rows_of(path, text, delimiter), 200))

    rows = list(rows_of(path, text, max(DELIMITERS, key=fit)))
    names, least = list(Entry._fields), len(Entry._fields)
    for index, (_, cells) in enumerate(rows[:HEADER_WITHIN]):
        if {"phrase", "type"} <= set(header := [cell.lower() for cell in cells]):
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


def spelled_as_in(drafts: Sequence[Draft], entries: Sequence[Entry]) -> list[Entry]:
    """Give constants the quotes that their type has in the forms."""
    tokens = {token for draft in drafts for token in form_tokens(draft.form)}
    taken = numbered_names(drafts)
    quotes: dict[str, Counter[str]] = defaultdict(Counter)
    found = {}
    for entry in entries:
        for quote in _QUOTES:
            for constant in _spellings(entry, quote):
                if constant in tokens and entry not in found:
                    found[entry] = constant
                    quotes[entry.type][quote] += 1

    def spelled(entry: Entry) -> str:
        usual = max(_QUOTES, key=quotes[entry.type].__getitem__)
        return found.get(entry) or _spellings(entry, usual)[0]

    return [Entry(each.phrase, type_name(each.type, taken), spelled(each)) for each in entries]


def _spellings(entry: Entry, quote: str) -> list[str]:
    """The likeliest first."""
    if entry.constant[:1] in _QUOTES[1:]:
        return [entry.constant]
    joined, phrase = "_".join(tokenize(entry.phrase).words), entry.phrase
    own = [phrase, phrase.lower(), joined] if quote else [joined, phrase.replace(" ", "_")]
    return [f"{quote}{name}{quote}" for name in ([entry.constant] if entry.constant else own)]
