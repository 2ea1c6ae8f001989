"""Numbers that stand in both a query and its form."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence

from oov_jax.data.own.constants import Constant
from oov_jax.data.own.drafts import Known, Link
from oov_jax.data.own.evidence import Sighting, Tally
from oov_jax.data.own.type_names import SlotKey, type_name
from oov_jax.data.own.wording import READERS, Wording
from oov_jax.text.entities import NumberType

_NUMBER = re.compile(r"""(['"-]?|[\w.]*[^\W\d][.:])(\d+(?:\.\d*[1-9])?)(['"]|\.0+|:[\w:]+|)""")


def is_number(constant: str) -> bool:
    return _NUMBER.fullmatch(constant) is not None


def link_numbers(
    sightings: Sequence[Sighting], known: Known, taken: Collection[str]
) -> tuple[list[list[Link]], list[NumberType]]:
    """Each example's links, and their types: one for each reader and spelling."""
    numbers = [
        [number for constant in constants if (number := _number(constant, wording))]
        for wording, constants in sightings
    ]
    tallies: dict[tuple[SlotKey, str], dict[str, Tally]] = defaultdict(
        lambda: {reader: Tally() for reader in READERS}
    )
    for (wording, _), own in zip(sightings, numbers, strict=True):
        for _, slot, pattern, value in own:
            for reader, tally in tallies[slot, pattern].items():
                tally.add(value, (reader, value) in wording.numbers)

    types = {(each.reader, each.constant): each for each in known.number_types}
    for (_, pattern), by_reader in () if known.is_complete else tallies.items():
        reader = max(READERS, key=lambda reader: by_reader[reader].named.total())
        if by_reader[reader].is_named and by_reader[reader].is_varied:
            label = pattern if any(map(str.isalpha, pattern)) else reader
            name = type_name(label, {*taken, *(each.type for each in types.values())})
            types.setdefault((reader, pattern), NumberType(name, reader, pattern))
    slot_types = {}
    for (slot, pattern), by_reader in tallies.items():
        usable = [r for r in READERS if (r, pattern) in types and by_reader[r].is_named]
        if usable:
            reader = max(usable, key=lambda reader: by_reader[reader].named.total())
            slot_types[slot, pattern] = types[reader, pattern]
    links = [
        [
            Link(type_.type, constant.text, span, constant.span)
            for constant, slot, pattern, value in own
            if (type_ := slot_types.get((slot, pattern)))
            for span in wording.numbers.get((type_.reader, value), ())
        ]
        for (wording, _), own in zip(sightings, numbers, strict=True)
    ]
    return links, list(types.values())


def _number(constant: Constant, wording: Wording) -> tuple[Constant, SlotKey, str, str] | None:
    """With its slot, its spelling and its value. A unit after it makes a slot of its own."""
    if not (match := _NUMBER.fullmatch(constant.text)):
        return None
    prefix, value, suffix = match.groups()
    if prefix == "-" and ("number", f"-{value}") in wording.numbers:
        prefix, value = "", f"-{value}"  # otherwise words say the sign, as in "5 below zero"
    name, detail = constant.slot
    unit = constant.following if constant.following[:1].isalpha() else ""
    return constant, SlotKey(name, f"{detail} {unit}"), f"{prefix}{{}}{suffix}", value
