"""GEO-Aligned's questions in English and German, with the word alignments that people made."""

import ast
import re
from collections import defaultdict, deque
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from oov_jax.data.benchmarks.downloads import fetch
from oov_jax.data.benchmarks.geo_aligned import rows_in
from oov_jax.osm.links import Link

_SYMBOL = re.compile(r"\w+\([^()]*\)|\w+")
_NOTHING = "\N{GREEK SMALL LETTER EPSILON}"


class AlignedRow(NamedTuple):
    number: int
    """A question has the same number in both languages."""
    split: str
    question: str
    form: str
    links: tuple[tuple[int, int], ...] | None
    """Indices into `words` and `symbols`; `None` where the file's alignment is of other ones."""

    @property
    def words(self) -> list[str]:
        return self.question.split()

    @property
    def symbols(self) -> list[str]:
        """The form's predicates in order. An innermost one keeps its brackets: `city(all)`."""
        return _SYMBOL.findall(self.form)


def load_aligned_rows(language: str) -> list[AlignedRow]:
    """Return the 880 questions in `en` or `de`, by number."""
    return aligned_rows(fetch("geo_aligned"), language)


def aligned_rows(files: Mapping[str, str], language: str) -> list[AlignedRow]:
    rows = []
    for split, cells in rows_in(files, language):
        row = AlignedRow(int(cells["ID"]), split, cells["NL"], cells["MR"], None)
        rows.append(row._replace(links=_links(row, ast.literal_eval(f"[{cells['ALIGNMENT']}]"))))
    return rows


def error_rate(found: Iterable[Iterable[Link]], gold: Iterable[Iterable[Link]]) -> float:
    """Return Och and Ney's alignment error rate, from 0 to 1, with every gold link sure."""
    sets = [(set(ours), set(theirs)) for ours, theirs in zip(found, gold, strict=True)]
    return 1 - 2 * sum(len(a & b) for a, b in sets) / sum(len(a) + len(b) for a, b in sets)


def _links(row: AlignedRow, pairs: Sequence[tuple[str, str]]) -> tuple[tuple[int, int], ...] | None:
    """Turn the file's pairs of names into indices. A repeated symbol is taken left to right."""
    if [word for word, _ in pairs if word != _NOTHING] != row.words:
        return None
    places: dict[str, deque[int]] = defaultdict(deque)
    for place, symbol in enumerate(row.symbols):
        places[_predicate(symbol)].append(place)
    links, position = [], 0
    for word, symbol in pairs:
        if symbol != _NOTHING:
            if not (free := places[_predicate(symbol)]):
                return None
            place = free.popleft()
            if word != _NOTHING:
                links.append((position, place))
        position += word != _NOTHING
    return None if any(places.values()) else tuple(links)


def _predicate(symbol: str) -> str:
    return symbol.partition("(")[0]
