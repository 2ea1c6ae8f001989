"""Which columns of a table hold the queries and their logical forms."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from oov_jax.data.own.type_names import label_key
from oov_jax.data.tables import HEADER_WITHIN
from oov_jax.errors import OovJaxError
from oov_jax.text.tokens import tokenize

_QUERY_NAMES = """query utterance question sentence text message example examples phrase command
    prompt input source nl"""
_FORM_NAMES = """logicalform form lf semanticparse parse targetformula formula mr funql program sql
    output target intent intentname label category class query"""
_MOSTLY = 0.9
_FEWEST_TO_JUDGE = 6
FLAGS = "name the columns with --query-column and --form-column"


class Columns(NamedTuple):
    """As the user gives them: names in the header, or numbers from 1."""

    query: str
    form: str


class Layout(NamedTuple):
    first: int
    """The index of the first example among the rows."""
    width: int
    query: int
    form: int


def named_in(names: Iterable[str], given: Columns | None = None) -> tuple[int, int] | None:
    """Where the query and the form are, if `names` are a header."""
    index = {label_key(name): at for at, name in enumerate(names)}
    if given:
        query, form = map(label_key, given)
        return (index[query], index[form]) if query in index and form in index else None
    pairs = (
        (index[query], index[form])
        for form in _FORM_NAMES.split()
        for query in _QUERY_NAMES.split()
        if query != form and query in index and form in index
    )
    return next(pairs, None)


def layout_of(place: str, rows: Sequence[Sequence[str]], given: Columns | None) -> Layout:
    """From a table's first rows."""
    by_number = given is not None and all(each.isdecimal() and int(each) for each in given)
    width = max(map(len, rows), default=2)
    for index, cells in enumerate(rows[:HEADER_WITHIN]):
        if columns := named_in(cells, None if by_number else given):
            header = Layout(index + 1, len(cells), *columns)
            break
    else:
        header = None
    if given and by_number:
        query, form = (int(each) - 1 for each in given)
        if max(query, form) >= width:
            raise OovJaxError(f"{place} has {width} columns: give numbers from 1 to {width}")
        return Layout(header.first if header else 0, width, query, form)
    if given and not header:
        raise OovJaxError(f"{place} has no header with {given.query!r} and {given.form!r}: {FLAGS}")
    return header or _of_top(rows, width) or _of_two(place, rows)


def _of_top(rows: Sequence[Sequence[str]], width: int) -> Layout | None:
    """TOP's and MTOP's own files have several columns, and a tree in one."""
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
            return Layout(0, width, next(near), form)
    return None


def _of_two(place: str, rows: Sequence[Sequence[str]]) -> Layout:
    first = next((index for index, cells in enumerate(rows[:HEADER_WITHIN]) if len(cells) > 1), 0)
    pairs = [cells for cells in rows[first:] if len(cells) == 2]
    if len(pairs) < len(rows) / 2 and sum(len(cells) > 2 for cells in rows) > len(rows) / 2:
        raise OovJaxError(f"{place}: which columns hold the queries and their meanings? {FLAGS}")
    for column in (1, 0):
        bracketed = [not set("([{").isdisjoint(cells[column]) for cells in pairs]
        if len(pairs) > 2 and sum(bracketed[1:]) >= _MOSTLY * (len(pairs) - 1):
            # A first row that alone has no brackets is a header in words of its own.
            return Layout(first + (not bracketed[0] and all(bracketed[1:])), 2, 1 - column, column)
    # Labels repeat, and queries have spaces.
    like_text = [
        len({cells[at] for cells in pairs}) + sum(" " in cells[at] for cells in pairs)
        for at in (0, 1)
    ]
    form = 0 if like_text[1] > 1.5 * like_text[0] else 1
    counts = Counter(cells[form] for cells in pairs)
    is_alone = len(pairs) >= _FEWEST_TO_JUDGE and counts[pairs[0][form]] == 1
    if is_alone and sum(n == 1 for n in counts.values()) == 1 and " " not in pairs[0][1 - form]:
        raise OovJaxError(f"{place}: is {', '.join(pairs[0])!r} a header or an example? {FLAGS}")
    return Layout(first, 2, 1 - form, form)
