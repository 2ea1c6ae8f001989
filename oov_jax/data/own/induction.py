"""Arguments from examples alone: constants that share a slot, and that their queries name.

Whatever is in doubt is left to the model.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from oov_jax.data.own.constants import (
    Constant,
    ConstantNames,
    Sighting,
    constants_in,
    has_heads_inside,
)
from oov_jax.data.own.drafts import Anchor, Draft, Known
from oov_jax.data.own.type_names import SlotKey, assign_types, numbered_names, type_name
from oov_jax.data.own.wording import READERS, QueryWords, squashed
from oov_jax.text.entities import NumberType
from oov_jax.text.form_tokens import form_tokens

_MOSTLY = 0.9
_MANY_CONSTANTS = 8
_NAMED_SHARE_OF_FEW, _NAMED_SHARE_OF_MANY = 0.9, 0.75
_USES_OF_A_SMALL_SAMPLE = 10
_NUMBER = re.compile(r"""(['"-]?|[\w.]*[^\W\d][.:])(\d+(?:\.\d*[1-9])?)(['"]|\.0+|:[\w:]+|)""")


@dataclass
class _Tally:
    """How often each constant fills one slot, and how often its query names it."""

    uses: Counter[str] = field(default_factory=Counter)
    named: Counter[str] = field(default_factory=Counter)

    def add(self, constant: str, is_named: bool) -> None:
        self.uses[constant] += 1
        if is_named:
            self.named[constant] += 1

    @property
    def is_named(self) -> bool:
        share = _NAMED_SHARE_OF_FEW if len(self.named) < _MANY_CONSTANTS else _NAMED_SHARE_OF_MANY
        return self.named.total() >= share * self.uses.total()

    @property
    def is_varied(self) -> bool:
        """Whether there are enough constants: two that keep recurring are learned by heart."""
        return len(self.named) >= (2 if self.uses.total() <= _USES_OF_A_SMALL_SAMPLE else 3)


def with_entities(drafts: Sequence[Draft], known: Known) -> tuple[list[Draft], list[NumberType]]:
    """Anchor the names and numbers that the drafts show, and return the numbers' types too."""
    sightings, taken = _sightings(drafts), numbered_names(drafts)
    names = _name_anchors(sightings, known, taken)
    taken |= {anchor.type for own in names for anchor in own}
    taken |= {entry.type for entry in known.entries}
    numbers, number_types = _number_anchors(sightings, known, taken)
    anchored = [
        draft._replace(anchors=own + more)
        for draft, own, more in zip(drafts, names, numbers, strict=True)
    ]
    return anchored, number_types


def _sightings(drafts: Sequence[Draft]) -> list[Sighting]:
    """Find each form's constants, once it is known under which heads words make a phrase."""
    wordings = [QueryWords(draft.query) for draft in drafts]
    heads_inside = has_heads_inside([draft.form for draft in drafts])

    def sight(phrase_heads: Collection[str]) -> list[Sighting]:
        constants = {
            form: list(constants_in(form, heads_inside, phrase_heads))
            for form in {draft.form for draft in drafts}
        }
        return [Sighting(w, constants[d.form]) for w, d in zip(wordings, drafts, strict=True)]

    single = sight(())
    heads = {each.slot.name for _, own in single for each in own if each.following[:1].isalnum()}
    phrase_heads = _phrase_heads(sight(heads), heads) if heads else ()
    return sight(phrase_heads) if phrase_heads else single


def _phrase_heads(sightings: Sequence[Sighting], heads: Collection[str]) -> set[str]:
    """Return the heads whose words are one name without quotes, as in `( city new york )`."""
    sizes: dict[str, set[int]] = defaultdict(set)
    phrases: Counter[tuple[str, bool]] = Counter()
    for wording, constants in sightings:
        for text, (head, position), _, _ in constants:
            if head in heads and position == "0":
                sizes[head].add(size := len(form_tokens(text)))
                phrases[head, size > 1 and any(wording.find(squashed(text)))] += size > 1
    return {
        head
        for head, own in sizes.items()
        if len(own) > 1 and (1 - _MOSTLY) * phrases[head, True] >= _MOSTLY * phrases[head, False]
    }


def _name_anchors(
    sightings: Sequence[Sighting], known: Known, taken: Collection[str]
) -> list[list[Anchor]]:
    """Return each example's anchors of names, from the slots whose constants are arguments."""
    names = ConstantNames(sightings, known.entries)
    types_of: dict[str, list[str]] = defaultdict(list)
    for _, type_, constant in known.entries:
        types_of[constant].append(type_)
    found = [
        [
            (each, names.slot(each), names.find(each.text, wording))
            for each in constants
            if not _NUMBER.fullmatch(each.text)
        ]
        for wording, constants in sightings
    ]
    tallies: dict[SlotKey, _Tally] = defaultdict(_Tally)
    for each, slot, spans in (item for own in found for item in own):
        tallies[slot].add(each.text, bool(spans))
    members = {}
    for slot, tally in tallies.items():
        if len(tally.uses) < _MANY_CONSTANTS:  # among many names, one may well be a word too
            for constant in filter(names.is_plain_word, tally.named.keys() - types_of.keys()):
                del tally.named[constant]
        is_listed = known.is_complete or any(constant in types_of for constant in tally.named)
        if tally.is_named and (tally.is_varied or is_listed):
            members[slot] = tally.named
    slot_types = assign_types(members, known.entries, taken)
    if known.is_complete:
        listed = {entry.type for entry in known.entries}
        slot_types = {slot: type_ for slot, type_ in slot_types.items() if type_ in listed}
    induced: dict[str, list[str]] = defaultdict(list)
    for slot, type_ in slot_types.items():
        for constant in members[slot]:
            induced[constant].append(type_)

    def type_of(constant: str, slot: SlotKey) -> str | None:
        possible = types_of.get(constant) or induced.get(constant, [])
        return slot_types[slot] if slot_types.get(slot) in possible else next(iter(possible), None)

    return [
        [
            Anchor(own_type, each.text, span, each.span)
            for each, slot, spans in own
            if (own_type := type_of(each.text, slot))
            for span in spans
        ]
        for own in found
    ]


def _number_anchors(
    sightings: Sequence[Sighting], known: Known, taken: Collection[str]
) -> tuple[list[list[Anchor]], list[NumberType]]:
    """Return each example's anchors of numbers, and a type for each reader and spelling."""
    numbers = [
        [number for constant in constants if (number := _number(constant, wording))]
        for wording, constants in sightings
    ]
    tallies: dict[tuple[SlotKey, str], dict[str, _Tally]] = defaultdict(
        lambda: {reader: _Tally() for reader in READERS}
    )
    for (wording, _), own in zip(sightings, numbers, strict=True):
        for constant, pattern, value in own:
            for reader, tally in tallies[constant.slot, pattern].items():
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
    anchors = [
        [
            Anchor(type_.type, constant.text, span, constant.span)
            for constant, pattern, value in own
            if (type_ := slot_types.get((constant.slot, pattern)))
            for span in wording.numbers.get((type_.reader, value), ())
        ]
        for (wording, _), own in zip(sightings, numbers, strict=True)
    ]
    return anchors, list(types.values())


def _number(constant: Constant, wording: QueryWords) -> tuple[Constant, str, str] | None:
    """Return a constant that is a number with its pattern and value, and else `None`."""
    if not (match := _NUMBER.fullmatch(constant.text)):
        return None
    prefix, value, suffix = match.groups()
    if prefix == "-" and ("number", f"-{value}") in wording.numbers:
        prefix, value = "", f"-{value}"  # otherwise words say the sign, as in "5 below zero"
    return constant, f"{prefix}{{}}{suffix}", value
