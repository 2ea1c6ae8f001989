"""Types for examples whose slots are marked in the query, as Rasa's and TOP's are."""

import re
from collections import defaultdict
from collections.abc import Sequence

from oov_jax.data.own.drafts import Draft, Known
from oov_jax.data.own.type_names import SlotKey, assign_types, numbered_names, type_name
from oov_jax.text.entities import NumberType

_MOSTLY = 0.8
_NUMBER = re.compile(r'"?-?\d+(\.\d+)?"?')
"""In quotes, it is the value of a synonym such as `a couple`."""


def with_types(
    drafts: Sequence[Draft], known: Known
) -> tuple[list[Draft], dict[str, str], list[NumberType]]:
    """The links have their slot's name for a type. Also gives each slot's type by its name."""
    constants: dict[str, list[str]] = defaultdict(list)
    for draft in drafts:
        for link in draft.links:
            constants[link.type].append(link.constant)
    numeric = {
        name
        for name, own in constants.items()
        if sum(bool(_NUMBER.fullmatch(each)) for each in own) >= _MOSTLY * len(own)
    }
    taken = numbered_names(drafts)
    number_types = list(known.number_types)
    if numeric and not number_types and not known.is_complete:
        number_types.append(NumberType(type_name("number", taken), "number", "{}"))
    if not number_types:
        numeric.clear()
    slots = {SlotKey(name): set(own) for name, own in constants.items() if name not in numeric}
    assigned = assign_types(slots, known.entries, taken | {each.type for each in number_types})
    types = {slot.name: type_ for slot, type_ in assigned.items()}
    if numeric:
        types |= dict.fromkeys(numeric, number_types[0].type)
    typed = []
    for draft in drafts:  # two entities on one span are one argument, and so of one type
        of_span = {link.in_query: types[link.type] for link in reversed(draft.links)}
        links = [link._replace(type=of_span[link.in_query]) for link in draft.links]
        typed.append(draft._replace(links=links))
    return typed, types, number_types
