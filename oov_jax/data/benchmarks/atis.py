"""ATIS: questions about flights, in lambda calculus."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from oov_jax.data.benchmarks.alignment import (
    TypedConstant,
    argument_type,
    name_key,
    read_raw,
)
from oov_jax.data.benchmarks.restoring import restore_split
from oov_jax.data.examples import Dataset, Example
from oov_jax.forms.trees import substitute
from oov_jax.text.entities import Entry, NumberType

NUMBER_TYPES = (
    NumberType("ti", "clock", "{}:ti"),
    NumberType("fn", "number", "{}:fn"),
    NumberType("do", "number", "{}:do"),
    NumberType("dn", "day", "{}:dn"),
    NumberType("yr", "year", "{}:yr"),
)

_CONSTANT = re.compile(r"(\S+):_(\w+)")
_LEXICON_LINE = re.compile(r"^(.*\S) +:- NP : +(\S+:(\w+))", re.MULTILINE)


def read(files: Mapping[str, str]) -> Dataset:
    lexicon = [
        Entry(phrase, type_, constant)
        for phrase, constant, type_ in _LEXICON_LINE.findall(files["entities"])
    ]
    train, dev, test = (_split(files, split, lexicon) for split in ("train", "dev", "test"))
    # Other types, such as `morning:pd`, stay words in the queries and constants in the templates.
    types = {argument_type(token) for example in train for token in example.template.split()}
    entries = tuple(dict.fromkeys(entry for entry in lexicon if entry.type in types))
    return Dataset(train, dev, test, entries, NUMBER_TYPES)


def _split(files: Mapping[str, str], split: str, lexicon: list[Entry]) -> tuple[Example, ...]:
    raw = read_raw(files[f"raw_{split}"], _constants)
    own_names = [
        Entry(value.partition(":")[0], type_, value)
        for type_, value in dict.fromkeys(constant for row in raw for constant in row.constants)
    ]
    examples = restore_split(files[f"stemmed_{split}"], raw, lexicon + own_names)
    airports = {name_key(phrase): constant for phrase, type_, constant in lexicon if type_ == "ap"}
    return tuple(_name_the_airport(example, airports) for example in examples)


def _name_the_airport(example: Example, airports: Mapping[str, str]) -> Example:
    """Fill in the `ap0` that Dong and Lapata write for a city's unnamed airport."""
    tokens = example.logical_form.split()
    cities = [token for token in tokens if token.endswith(":ci")]
    if "ap0" not in tokens or not cities:
        return example
    airport = airports.get(name_key(cities[0].replace(":ci", " airport")), cities[0])
    return replace(example, logical_form=substitute(example.logical_form, {"ap0": airport}))


def _constants(form: str) -> Iterator[TypedConstant]:
    return (TypedConstant(type_, f"{name}:{type_}") for name, type_ in _CONSTANT.findall(form))
