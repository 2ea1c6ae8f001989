"""GEO-Aligned: GEO in English and German, with FunQL forms and word alignments made by people."""

import csv
import io
import json
import re
from collections.abc import Iterator, Mapping

from oov_jax.data.benchmarks.geo import largest_cities
from oov_jax.data.examples import Dataset, Example
from oov_jax.text.entities import Entry

_PLACEHOLDERS = {"state": "state_name", "river": "river_name", "highest point": "place_name"}
_ALSO_WORDS = {"high point", "largo", "mesa"}


def read(files: Mapping[str, str]) -> Dataset:
    """Read the English questions. Their placeholders, such as `state_name`, are argument tokens."""
    splits: dict[str, list[Example]] = {"train": [], "test": []}
    for split, cells in rows_in(files, "en"):
        splits[split].append(Example(cells["NL"], cells["MR"], cells["NL"], cells["MR"], None))
    entries = tuple(_entries(files["entities"]))
    return Dataset(tuple(splits["train"]), (), tuple(splits["test"]), entries, ())


def rows_in(files: Mapping[str, str], language: str) -> Iterator[tuple[str, dict[str, str]]]:
    """Yield each question's split and its cells, in the order of their numbers."""
    test = set(files["test_ids"].split())
    rows = csv.DictReader(io.StringIO(files[language], newline=""))
    for cells in sorted(rows, key=lambda cells: int(cells["ID"])):
        yield "test" if cells["ID"] in test else "train", cells


def _entries(file: str) -> list[Entry]:
    """Return what the placeholders stand for, from GEO's entities, with states first."""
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
