"""GEO: questions about the geography of the United States, in lambda calculus."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from oov_jax.data.benchmarks.alignment import RawRow, TypedConstant, read_raw
from oov_jax.data.benchmarks.restoring import restore_split
from oov_jax.data.examples import Dataset
from oov_jax.text.entities import Entry

_CONSTANT = re.compile(r"(?<=\s)[a-z_]+:(s|c|co|r|m|p|n)\b")
_CITIES_AFTER_A_STATE = 4
_STATES_THAT_ARE_WORDS = {"hi", "id", "in", "me", "oh", "ok", "or"}

_Entities = Sequence[Mapping[str, str]]


def read(files: Mapping[str, str]) -> Dataset:
    entities = json.loads(files["entities"])
    raw = {split: read_raw(files[f"raw_{split}"], _constants) for split in ("train", "test")}
    train, test = (
        restore_split(files[f"stemmed_{split}"], rows, _entries(entities, rows))
        for split, rows in raw.items()
    )
    return Dataset(train, (), test, _entries(entities, raw["train"]), ())


def _constants(form: str) -> Iterator[TypedConstant]:
    # Dong and Lapata write `m0` both for a mountain and for the place that is its top.
    return (
        TypedConstant(match[1].replace("p", "m"), match[0]) for match in _CONSTANT.finditer(form)
    )


def _entries(entities: _Entities, rows: Iterable[RawRow]) -> tuple[Entry, ...]:
    entries = [
        *_cities(entities, rows),
        *(entry for item in entities for entry in _other_entries(item)),
    ]
    return tuple(dict.fromkeys(entries))


def _cities(entities: _Entities, rows: Iterable[RawRow]) -> Iterator[Entry]:
    """Yield the cities. A constant ends in its state, where the file or `rows` tell that."""
    states = {item["abbreviation"]: item["value"] for item in entities if item["type"] == "state"}
    located = list(largest_cities(entities))
    for type_, value in (constant for row in rows for constant in row.constants):
        city, _, state = value.removesuffix(":c").rpartition("_")
        if type_ == "c" and state in states:
            located.append((city.replace("_", " "), state))
    for city, state in located:
        phrases = [city, f"{city} {states[state]}"]
        if state not in _STATES_THAT_ARE_WORDS:
            phrases.append(f"{city} {state}")
        for phrase in phrases:
            yield Entry(phrase, "c", _constant(f"{city} {state}", "c"))
    known = {city for city, _ in located}
    for item in entities:
        if item["type"] == "city" and item["value"] not in known:
            yield Entry(item["value"], "c", _constant(item["value"], "c"))


def largest_cities(entities: _Entities) -> Iterator[tuple[str, str]]:
    """Yield the cities that the file lists right after their state, each with that state."""
    state, room = "", 0
    for item in entities:
        if item["type"] == "state":
            state, room = item["abbreviation"], _CITIES_AFTER_A_STATE
        elif item["type"] == "city" and room:
            room -= 1
            yield item["value"], state


def _other_entries(item: Mapping[str, str]) -> Iterator[Entry]:
    name, kind = item["value"], item["type"]
    if kind == "state":
        yield Entry(name, "s", _constant(name, "s"))
    elif kind == "country":
        yield Entry(name, "co", _constant(item["abbreviation"], "co"))
    elif kind == "river":
        for phrase in (name, f"{name} river"):
            yield Entry(phrase, "r", _constant(f"{name} river", "r"))
    elif kind == "mountain":
        yield Entry(f"mount {name}", "m", _constant(f"mount {name}", "m"))
    elif kind == "highest point" and name != "high point":  # a summit, but far more often words
        yield Entry(name, "m", _constant(name, "m"))
    if kind in ("city", "river"):
        for verb in ("named", "called"):
            yield Entry(f"{verb} {name}", "n", _constant(name, "n"))


def _constant(name: str, type_: str) -> str:
    return "_".join(re.findall(r"\w+", name)) + f":{type_}"
