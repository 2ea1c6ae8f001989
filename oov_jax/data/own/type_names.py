"""Which slots hold the same kind of thing, and what its argument tokens are called."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Collection, Container, Iterable, Mapping
from itertools import count, product
from string import ascii_lowercase
from typing import NamedTuple

from oov_jax.data.own.drafts import Draft
from oov_jax.text.entities import Entry

_NUMBERED = re.compile(r"(?<!\w)([a-z_]+)\d+(?!\w)")
_LEAST_OVERLAP = 1 / 3


class SlotKey(NamedTuple):
    """A kind of place in forms, such as the first argument of `stateid`."""

    name: str
    detail: str = ""


def label_key(label: str) -> str:
    """Drop a label's case and spacing. Unlike `type_name`, keep digits and any script."""
    return re.sub(r"[\W_]", "", label.lower())


def type_name(label: str, taken: Container[str] = ()) -> str:
    """Turn `From-City` into `from_city`, which stays one word when a number follows it."""
    plain = unicodedata.normalize("NFKD", label).encode("ascii", "ignore").decode()
    base = "_".join(re.findall("[a-z]+", plain.lower())) or "value"
    endings = ("".join(end) for size in count(1) for end in product(ascii_lowercase, repeat=size))
    name = base
    while name in taken:
        name = f"{base}_{next(endings)}"
    return name


def numbered_names(drafts: Iterable[Draft]) -> set[str]:
    """Return the names that no type may have: `room`, where an example has its own `room1`."""
    return {
        name
        for draft in drafts
        for name in _NUMBERED.findall(f"{draft.query.lower()} {draft.form}")
    }


def assign_types(
    slots: Mapping[SlotKey, Collection[str]], known: Iterable[Entry], taken: Collection[str]
) -> dict[SlotKey, str]:
    """Give each slot a type. Slots that share many constants, like `from` and `to`, share one."""
    members: dict[str, set[str]] = defaultdict(set)
    types_of: dict[str, dict[str, None]] = defaultdict(dict)

    def add(type_: str, constants: Iterable[str]) -> None:
        for constant in constants:
            members[type_].add(constant)
            types_of[constant][type_] = None

    for _, type_, constant in known:
        add(type_, [constant])
    listed, unclaimed, used = set(members), set(members), {*members, *taken}
    assigned = {}
    for slot in sorted(slots, key=lambda slot: (-len(slots[slot]), slot)):
        constants, own_name = slots[slot], type_name(slot.name)
        shared = Counter(type_ for constant in constants for type_ in types_of[constant])
        alike = [
            type_
            for type_, size in sorted(shared.items(), key=lambda item: (-item[1], item[0]))
            if type_ in listed
            or size >= max(min(2, len(constants)), _LEAST_OVERLAP * len(constants))
        ]
        if own_name in alike or own_name in unclaimed:
            type_ = own_name
        else:
            type_ = alike[0] if alike else type_name(slot.name, used)
        assigned[slot] = type_
        unclaimed.discard(type_)
        used.add(type_)
        add(type_, constants)
    return assigned
