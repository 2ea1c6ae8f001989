"""GEO-Aligned: GEO in English and German, with FunQL forms and word alignments made by people."""

import ast
import csv
import io
import json
import re
from collections import defaultdict, deque
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from oov_jax.data.benchmarks.geo import largest_cities
from oov_jax.data.examples import Dataset, Example
from oov_jax.text.entities import Entry

LANGUAGES = ("en", "de")

_SYMBOL = re.compile(r"\w+\([^()]*\)|\w+")
_NOTHING = "\N{GREEK SMALL LETTER EPSILON}"
_PLACEHOLDERS = {"state": "state_name", "river": "river_name", "highest point": "place_name"}
_ALSO_WORDS = {"high point", "largo", "mesa"}


class AlignedRow(NamedTuple):
    number: int
    """A question has the same number in both languages."""
    language: str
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


def read(files: Mapping[str, str]) -> list[AlignedRow]:
    test = set(files["test_ids"].split())
    rows = []
    for language in LANGUAGES:
        for cells in csv.DictReader(io.StringIO(files[language], newline="")):
            split = "test" if cells["ID"] in test else "train"
            row = AlignedRow(int(cells["ID"]), language, split, cells["NL"], cells["MR"], None)
            pairs = ast.literal_eval(f"[{cells['ALIGNMENT']}]")
            rows.append(row._replace(links=_links(row, pairs)))
    return rows


def names(file: str) -> list[Entry]:
    """What the placeholders stand for, from GEO's entities. A name of two types is a state."""
    entities = json.loads(file)
    typed = [
        (item["value"], type_)
        for kind, type_ in _PLACEHOLDERS.items()
        for item in entities
        if item["type"] == kind
    ]
    typed += [(city, "city_name") for city, _ in largest_cities(entities)]
    typed += [(f"{name} river", type_) for name, type_ in typed if type_ == "river_name"]
    return [
        Entry(name, type_, "_".join(re.findall(r"\w+", name.removesuffix(" river"))))
        for name, type_ in dict.fromkeys(typed)
        if name not in _ALSO_WORDS
    ]


def as_dataset(rows: Iterable[AlignedRow], entries: Iterable[Entry]) -> Dataset:
    """The English questions. Their placeholders, such as `state_name`, are argument tokens."""
    splits = defaultdict(list)
    for row in rows:
        if row.language == "en":
            splits[row.split].append(Example(row.question, row.form, row.question, row.form, None))
    return Dataset(tuple(splits["train"]), (), tuple(splits["test"]), tuple(entries), ())


def _links(row: AlignedRow, pairs: Sequence[tuple[str, str]]) -> tuple[tuple[int, int], ...] | None:
    """The file pairs words with symbols by name, so a repeated symbol is taken left to right."""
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
