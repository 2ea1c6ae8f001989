"""Anchors and types for examples whose slots are marked in the query, as in Rasa and TOP."""

import re
from collections import defaultdict
from collections.abc import Sequence

from oov_jax.data.own.drafts import Anchor, Draft, Known
from oov_jax.data.own.type_names import SlotKey, assign_types, numbered_names, type_name
from oov_jax.data.own.wording import QueryWords, squashed
from oov_jax.forms.bracketing import repeats_query
from oov_jax.forms.intents import constant_of_words
from oov_jax.text.entities import NumberType

_BRACKET = re.compile(r"(?:\[\s*([^\s\[\]]+)|\])([^\[\]]*)")
"""A bracket, with its label if it opens, and the words up to the next bracket."""
_WORDS = re.compile(r"(?<!\S)\w(?:.*\w\S*|\S*)")
_MOSTLY = 0.8
_NUMBER = re.compile(r'"?-?\d+(\.\d+)?"?')
"""A number in quotes is the value of a synonym such as `a couple`."""


def with_slots(draft: Draft) -> Draft:
    """Anchor the words of each innermost bracket of a TOP form, with its label for a type."""
    if not repeats_query(draft.query, draft.form):
        return draft
    wording, anchors, offset = QueryWords(draft.query), [], 0
    for bracket in _BRACKET.finditer(draft.form):
        label, text = bracket.groups()
        start, offset = offset, offset + len(squashed(text))
        is_slot = label and bracket.start() and draft.form.startswith("]", bracket.end())
        words = _WORDS.search(draft.form, *bracket.span(2))
        if is_slot and words and (span := wording.span(start, offset)):
            constant = constant_of_words(draft.query[span[0] : span[1]])
            anchors.append(Anchor(label.rpartition(":")[2], constant, span, words.span()))
    return draft._replace(anchors=anchors)


def with_types(
    drafts: Sequence[Draft], known: Known
) -> tuple[list[Draft], dict[str, str], list[NumberType]]:
    """Turn the slot names that anchors hold into types.

    Also return each slot's type by its name, and the types of numbers.
    """
    constants: dict[str, list[str]] = defaultdict(list)
    for draft in drafts:
        for anchor in draft.anchors:
            constants[anchor.type].append(anchor.constant)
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
        of_span = {anchor.in_query: types[anchor.type] for anchor in reversed(draft.anchors)}
        anchors = [anchor._replace(type=of_span[anchor.in_query]) for anchor in draft.anchors]
        typed.append(draft._replace(anchors=anchors))
    return typed, types, number_types
