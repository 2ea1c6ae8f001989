"""JOB: questions about job postings, in Prolog."""

import re
from collections.abc import Iterator, Mapping

from oov_jax.data.benchmarks.alignment import TypedConstant, read_raw
from oov_jax.data.benchmarks.restoring import restore_split
from oov_jax.data.examples import Dataset, Example
from oov_jax.text.entities import Entry, NumberType

NUMBER_TYPES = (NumberType("num_salary", "number", "{}"), NumberType("year", "number", "{}"))

_CONSTANT = re.compile(
    r"""
      (?P<predicate>\w+) \( \w+, \s* (?P<variable>\w+) \), \s*
      const \( (?P=variable), \s* (?P<value>[^)]+) \)
    | salary_\w+ \( \w+, \s* (?P<salary>\d+)
    """,
    re.VERBOSE,
)
_IRREGULAR_TYPES = {
    "req_deg": "degid",
    "des_deg": "degid",
    "req_exp": "year",
    "des_exp": "year",
    "country": "locid",
}


def read(files: Mapping[str, str]) -> Dataset:
    train, test = _split(files, "train"), _split(files, "test")
    # The job database is not public, so the names that both splits mention stand in for it.
    numbers = {number.type for number in NUMBER_TYPES}
    entries = dict.fromkeys(
        Entry(example.query[start:end], type_, constant)
        for example in train + test
        for type_, constant, (start, end) in example.mentions or ()
        if type_ not in numbers
    )
    return Dataset(train, (), test, tuple(entries), NUMBER_TYPES)


def _split(files: Mapping[str, str], split: str) -> tuple[Example, ...]:
    raw = read_raw(files[f"raw_{split}"], _constants)
    own_names = [Entry(value, type_, value) for row in raw for type_, value in row.constants]
    return restore_split(files[f"stemmed_{split}"], raw, own_names)


def _constants(form: str) -> Iterator[TypedConstant]:
    for match in _CONSTANT.finditer(form):
        if predicate := match["predicate"]:
            yield TypedConstant(_IRREGULAR_TYPES.get(predicate, f"{predicate}id"), match["value"])
        else:
            yield TypedConstant("num_salary", match["salary"])
