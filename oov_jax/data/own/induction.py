"""Entities from examples alone: constants that share a slot, and that their queries name."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence

from oov_jax.data.own.constant_phrases import Names
from oov_jax.data.own.constants import constants_in, has_heads_inside
from oov_jax.data.own.drafts import Draft, Known, Link
from oov_jax.data.own.evidence import MANY_CONSTANTS, Sighting, Tally
from oov_jax.data.own.number_links import is_number, link_numbers
from oov_jax.data.own.type_names import SlotKey, assign_types, numbered_names
from oov_jax.data.own.wording import Wording, squashed
from oov_jax.text.entities import NumberType
from oov_jax.text.form_tokens import form_tokens

_MOSTLY = 0.9
_USES_TO_JUDGE_A_CONSTANT = 5


def with_entities(drafts: Sequence[Draft], known: Known) -> tuple[list[Draft], list[NumberType]]:
    sightings, taken = _sightings(drafts), numbered_names(drafts)
    names = _link_names(sightings, known, taken)
    taken |= {link.type for own in names for link in own} | {each.type for each in known.entries}
    numbers, number_types = link_numbers(sightings, known, taken)
    linked = [
        draft._replace(links=own + more)
        for draft, own, more in zip(drafts, names, numbers, strict=True)
    ]
    return linked, number_types


def _sightings(drafts: Sequence[Draft]) -> list[Sighting]:
    wordings = [Wording(draft.query) for draft in drafts]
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
    """Those whose words are one name without quotes, as in `( city new york )`."""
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


def _link_names(
    sightings: Sequence[Sighting], known: Known, taken: Collection[str]
) -> list[list[Link]]:
    names = Names(sightings, known.entries)
    types_of: dict[str, list[str]] = defaultdict(list)
    for _, type_, constant in known.entries:
        types_of[constant].append(type_)
    found = [
        [
            (each, names.slot(each), names.find(each.text, wording))
            for each in constants
            if not is_number(each.text)
        ]
        for wording, constants in sightings
    ]
    tallies: dict[SlotKey, Tally] = defaultdict(Tally)
    for each, slot, spans in (item for own in found for item in own):
        tallies[slot].add(each.text, bool(spans))
    members = {}
    for slot, tally in tallies.items():
        for constant in [c for c in tally.named if c not in types_of and _is_odd(c, tally, names)]:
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
            Link(own_type, each.text, span, each.span)
            for each, slot, spans in own
            if (own_type := type_of(each.text, slot))
            for span in spans
        ]
        for own in found
    ]


def _is_odd(constant: str, tally: Tally, names: Names) -> bool:
    """Whether it is no entity, though the others in its slot may be."""
    uses = tally.uses[constant]
    is_rarely_named = uses >= _USES_TO_JUDGE_A_CONSTANT and 2 * tally.named[constant] < uses
    return is_rarely_named or (len(tally.uses) < MANY_CONSTANTS and names.is_plain_word(constant))
