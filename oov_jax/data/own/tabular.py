"""Queries and their logical forms, from a table or from JSON, and which columns hold them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple

from oov_jax.data.own.documents import is_json, json_in
from oov_jax.data.own.drafts import Draft, check_count, check_example, has_words
from oov_jax.data.own.type_names import label_key
from oov_jax.data.tables import DELIMITERS, HEADER_WITHIN, SAMPLE_ROWS, first_rows, rows_of
from oov_jax.errors import OovJaxError
from oov_jax.files import read_text
from oov_jax.forms.grammar import is_balanced
from oov_jax.forms.intents import is_label
from oov_jax.text.form_tokens import form_tokens
from oov_jax.text.tokens import tokenize

_LIST_NAMES = "examples utterances questions sentences phrases trainingphrases"
"""A cell of a column whose name ends so holds an example in each line."""
_QUERY_NAMES = f"""query utterance usersays userinput usermessage question sentence text message
    example phrase trainingphrase {_LIST_NAMES} command prompt input source nl"""
_FORM_NAMES = """logicalform form lf semanticparse parse targetformula formula mr funql program sql
    output target intent intentname label category class query"""
_MAY_BE_REPLIES = ("output", "target")
_HEADING = re.compile(
    r"(?:expected|correct|true|gold)?(?:intent|label|topic|tag|category|logicalform)(?:s|name|id)?"
)
"""Names that show a header even beside an unknown name, as in `What they ask,Intent`."""
_REPLY_HEADING = re.compile(r"(?:bot)?(?:output|response|answer|repl(?:y|ie)|says)s?")
_MOSTLY = 0.9
_FEWEST_TO_JUDGE = 6
_FLAGS = "name the columns with --query-column and --form-column"
_CODE = re.compile(r"[(\[{=*<>]|_\S* \S*_|^SELECT ")
_SENTENCE = re.compile(r"(?:[A-Z][a-z']+|I)[ ,!.]+[^\s(]")
_BULLET = re.compile(r"^(?:[-*\u2022]|\d\d?[.)])\s+")
_BREAKS = re.compile(r"\s*[\n\t]\s*")


class Columns(NamedTuple):
    """The columns as a user gives them: names in the header, or numbers from 1."""

    query: str
    form: str


class _Layout(NamedTuple):
    first: int
    """The index of the first example among the rows."""
    width: int
    query: int
    form: int


class Rows(NamedTuple):
    drafts: list[Draft]
    notes: list[str]
    origin: dict[str, Any]
    """The layout, which is enough to write more examples in the same way."""


def read_rows(path: Path, columns: Columns | None) -> Rows:
    text, rows = read_text(path), Rows([], [], {})
    read = _from_json if is_json(path, text) else _from_table
    for place, query, form in read(path, text, columns, rows):
        check_example(place, query, form)
        if has_words(place, query, rows.notes):
            rows.drafts.append(Draft(place, " ".join(query.split()), _BREAKS.sub(" ", form)))
            check_count(place, len(rows.drafts))
    return rows._replace(drafts=_spelled_alike(rows.drafts, rows.notes))


def _spelled_alike(drafts: list[Draft], notes: list[str]) -> list[Draft]:
    """Give labels that differ only in case or spacing their commonest spelling, with a note."""
    counts = Counter(draft.form for draft in drafts if is_label(draft.form))
    if 2 * counts.total() <= len(drafts):
        return drafts
    usual: dict[str, str] = {}
    spelled = {f: usual.setdefault(" ".join(f.lower().split()), f) for f, _ in counts.most_common()}
    places = {draft.form: draft.place for draft in reversed(drafts)}
    notes += [f"{places[f]}: {f!r} is read as {own!r}" for f, own in spelled.items() if f != own]
    return [draft._replace(form=spelled.get(draft.form, draft.form)) for draft in drafts]


def _is_list(column: str) -> bool:
    return label_key(column).endswith(tuple(_LIST_NAMES.split()))


def _queries_in(cell: str, column: str) -> list[str]:
    lines = [_BULLET.sub("", line.strip()) for line in cell.split("\n") if line.strip()]
    return lines if lines and _is_list(column) else [cell]


def _from_table(
    path: Path, text: str, columns: Columns | None, found: Rows
) -> Iterator[tuple[str, str, str]]:
    """Yield each row's place, query and form, and add to the notes and origin of `found`."""
    delimiter = max(DELIMITERS, key=lambda each: _fit(text, each, columns))
    rows = rows_of(path, text, delimiter)
    sample = list(islice(rows, SAMPLE_ROWS))
    first, width, query, form = _layout(str(path), [cells for _, cells in sample], columns)
    above = sample[first - 1][1] if first else []
    header = above if len(above) > max(query, form) else None  # else it is only a title
    if 0 < first < len(sample) and not (columns or _named_columns(above)):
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
            queries = _queries_in(cells[query], header[query] if header else "")
            if "\n" in queries[0]:
                found.notes.append(f"{place}: the lines between its quotes are read as one query")
            yield from ((place, each, cells[form]) for each in queries)


def _fit(text: str, delimiter: str, columns: Columns | None) -> tuple[bool, bool, int, bool]:
    """Rank how well a delimiter reads a file. Forms have commas and semicolons of their own."""
    sample = first_rows(text, delimiter)
    return (
        any(
            _named_columns(cells) or _named_columns(cells, columns)
            for cells in sample[:HEADER_WITHIN]
        ),
        delimiter == "\t" and 2 * sum(len(cells) > 1 for cells in sample) > len(sample),
        sum(len(cells) == 2 and is_balanced(form_tokens(cells[1][:9999])) for cells in sample),
        delimiter == ",",
    )


def _from_json(
    path: Path, text: str, columns: Columns | None, found: Rows
) -> Iterator[tuple[str, str, str]]:
    records = list(json_in(path, text))
    replies = _replies([each for _, each in records[:SAMPLE_ROWS] if isinstance(each, dict)])
    for place, record in records:
        values, names = record, ["query", "logical_form"]
        if isinstance(record, dict):
            names = [list(record)[at] for at in _named_columns(record, columns, replies) or ()]
            values = [record[name] for name in names]
            if values and isinstance(values[0], list) and _is_list(names[0]):
                values[0] = "\n".join(" ".join(str(each).split()) for each in values[0])
        match values:
            case [str(), str() | int() as label] if not isinstance(label, bool):
                found.origin.update(format="json", header=names, columns=[0, 1])
                query, form = (unicodedata.normalize("NFC", str(each).strip()) for each in values)
                yield from ((place, each, form) for each in _queries_in(query, names[0]))
            case _:
                raise OovJaxError(
                    f'{place}: no example; write {{"query": "...", "logical_form": "..."}}, '
                    f"or {_FLAGS}"
                )


def _replies(records: Sequence[Mapping[str, Any]]) -> set[str]:
    """Return the columns that are named as forms are, but hold plain words: a bot's replies."""
    code = Counter[str]()
    for name, cell in ((label_key(name), cell) for own in records for name, cell in own.items()):
        code[name] += 1 if _CODE.search(str(cell)) and not _SENTENCE.match(str(cell)) else -1
    return {name for name in _MAY_BE_REPLIES if code[name] < 0}


def _named_columns(
    names: Iterable[str], given: Columns | None = None, replies: Container[str] = ()
) -> tuple[int, int] | None:
    """Return the columns of the query and the form, or `None` if `names` are no header."""
    index = {label_key(name): at for at, name in enumerate(names)}
    if given:
        query, form = map(label_key, given)
        return (index[query], index[form]) if query in index and form in index else None
    pairs = (
        (index[query], index[form])
        for form in sorted(_FORM_NAMES.split(), key=replies.__contains__)
        for query in _QUERY_NAMES.split()
        if query != form and query in index and form in index
    )
    return next(pairs, None)


def _layout(place: str, rows: Sequence[Sequence[str]], given: Columns | None) -> _Layout:
    """Find where the examples begin, and their columns, from a table's first rows."""
    by_number = given is not None and all(each.isdecimal() and int(each) for each in given)
    width = max(map(len, rows), default=2)
    for index, cells in enumerate(rows[:HEADER_WITHIN]):
        below = rows[index + 1 :] if _named_columns(cells) else []
        replies = _replies([dict(zip(cells, each, strict=False)) for each in below])
        if columns := _named_columns(cells, None if by_number else given, replies):
            header = _Layout(index + 1, len(cells), *columns)
            break
    else:
        header = None
    if given and by_number:
        query, form = (int(each) - 1 for each in given)
        if max(query, form) >= width:
            raise OovJaxError(f"{place} has {width} columns: give numbers from 1 to {width}")
        return _Layout(header.first if header else 0, width, query, form)
    if given and not header:
        raise OovJaxError(
            f"{place} has no header with {given.query!r} and {given.form!r}: {_FLAGS}"
        )
    return header or _top_layout(rows, width) or _two_column_layout(place, rows)


def _top_layout(rows: Sequence[Sequence[str]], width: int) -> _Layout | None:
    """Recognise TOP's and MTOP's own files, which have several columns and a tree in one."""
    whole = [cells for cells in rows if len(cells) == width]
    for form in range(2, width):
        if sum(cells[form].startswith("[IN:") for cells in whole) >= _MOSTLY * len(rows):

            def fit(query: int, form: int = form) -> tuple[bool, float]:
                words = [(tokenize(c[query]).words, tokenize(c[form]).words) for c in whole]
                is_text = sum(" " in cells[query] for cells in whole) > len(whole) / 2
                return is_text, sum(len({*a} & {*b}) for a, b in words if "sl" not in a)

            scores = list(map(fit, range(form)))
            best = max(scores)
            near = (i for i, own in enumerate(scores) if own >= (best[0], _MOSTLY * best[1]))
            return _Layout(0, width, next(near), form)
    return None


def _two_column_layout(place: str, rows: Sequence[Sequence[str]]) -> _Layout:
    """Tell the forms from the queries in a table that has no known header."""
    first = next((index for index, cells in enumerate(rows[:HEADER_WITHIN]) if len(cells) > 1), 0)
    pairs = [cells for cells in rows[first:] if len(cells) == 2]
    if len(pairs) < len(rows) / 2 and sum(len(cells) > 2 for cells in rows) > len(rows) / 2:
        raise OovJaxError(f"{place}: which columns hold the queries and their meanings? {_FLAGS}")
    names = list(map(label_key, pairs[0])) if pairs else []
    if any(map(_HEADING.fullmatch, names)) and any(map(_REPLY_HEADING.fullmatch, names)):
        raise OovJaxError(f"{place} has intents and replies, but no queries: add a column `query`")
    for column in (1, 0):
        bracketed = [not set("([{").isdisjoint(cells[column]) for cells in pairs]
        if len(pairs) > 2 and sum(bracketed[1:]) >= _MOSTLY * (len(pairs) - 1):
            # A first row that alone has no brackets is a header in words of its own.
            return _Layout(first + (not bracketed[0] and all(bracketed[1:])), 2, 1 - column, column)
    # Labels repeat, and queries have spaces.
    like_text = [
        len({cells[at] for cells in pairs}) + sum(" " in cells[at] for cells in pairs)
        for at in (0, 1)
    ]
    form = 0 if like_text[1] > 1.5 * like_text[0] else 1
    counts = Counter(cells[form] for cells in pairs)
    if pairs and counts[pairs[0][form]] == 1:  # the first row alone has its label
        if _HEADING.fullmatch(names[form]) or _REPLY_HEADING.fullmatch(names[form]):
            return _Layout(first + 1, 2, 1 - form, form)
        others_repeat = len(pairs) >= _FEWEST_TO_JUDGE and sum(n == 1 for n in counts.values()) == 1
        if others_repeat and " " not in pairs[0][1 - form]:
            row = ", ".join(pairs[0])
            raise OovJaxError(f"{place}: is {row!r} a header or an example? {_FLAGS}")
    return _Layout(first, 2, 1 - form, form)
