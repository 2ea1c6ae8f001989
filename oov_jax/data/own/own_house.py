"""Walks through custom sentences, with the names that the user lists."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from random import Random
from typing import Any

from hassil import Intents
from hassil.expression import Expression, ListReference
from hassil.intents import IntentData, RangeSlotList, TextSlotList, WildcardSlotList
from hassil.sample import sample_expression

from oov_jax.data.home.annotation import Filler, Piece, constant_of
from oov_jax.data.home.house import DEFAULT_HOUSE
from oov_jax.data.home.templates import Template
from oov_jax.data.home.walker import Walker, domains_of
from oov_jax.data.own.type_names import type_name
from oov_jax.errors import OovJaxError
from oov_jax.forms.intents import said_token, value_token
from oov_jax.text.entities import Entry

_HOUSE_LISTS = ("area", "floor", "name")
_NAMES_OF_A_LIST = 4
_WORDINGS_OF_A_NAME = 50
_NUMBERS_OF_A_RANGE = 1000
_MAX_STEPS = 20_000
_TRIES = 20
_STAND_INS = [
    value
    for name in ("shopping_list_item", "todo_list_item", "search_query")
    for value in DEFAULT_HOUSE.wildcards[name].values
]


class _NothingFillsError(OovJaxError):
    pass


class OwnWalker(Walker):
    """The house's names are arguments, and so are those of any longer list of the user's."""

    def __init__(
        self,
        intents: Intents,
        own_lists: Sequence[str],
        lexicon: Sequence[Entry],
        with_home: bool = False,
    ) -> None:
        """With `with_home`, the demo house fills the lists that are left empty."""
        super().__init__(intents, DEFAULT_HOUSE, Random(0))
        self._steps = 0
        self._listed: dict[str, list[Entry]] = defaultdict(list)
        for name in own_lists:
            self._listed[name] = list(self._entries_of(name))
        for phrase, kind, value in lexicon:
            is_list = kind in intents.slot_lists or kind.lower() in _HOUSE_LISTS
            constant = value_token(value) if value else said_token(phrase)
            name = (kind if kind in intents.slot_lists else kind.lower()) if is_list else "name"
            self._listed[name].append(Entry(phrase, type_name(kind), constant))
        self._demo: dict[str, list[Entry]] = defaultdict(list)
        for entry in super().entries() if with_home else ():
            self._demo["name" if entry.type in self.house.devices else entry.type].append(entry)

    def entries(self) -> tuple[Entry, ...]:
        return tuple(entry for own in self._listed.values() for entry in own)

    def walk(self, template: Template) -> list[Piece]:
        fixed = [Filler(slot, "", _token(value)) for slot, value in template.block.slots.items()]
        # `({area}|{floor})` can be said in a house without floors.
        self._steps = 0
        for _ in range(_TRIES):
            with suppress(_NothingFillsError):
                return [*fixed, *super().walk(template)]
        return [*fixed, *super().walk(template)]

    def _entries_of(self, name: str) -> Iterator[Entry]:
        listed = self.intents.slot_lists[name]
        values = listed.values if isinstance(listed, TextSlotList) else []
        if name not in _HOUSE_LISTS and (
            len(values) < _NAMES_OF_A_LIST
            or not all(isinstance(value.value_out, str | None) for value in values)
        ):
            return
        for value in values:
            type_ = type_name(
                str((value.context or {}).get("domain", name)) if name == "name" else name
            )
            wordings = sample_expression(value.text_in, None, self.intents.expansion_rules)
            for wording in islice(wordings, _WORDINGS_OF_A_NAME):
                phrase, out = " ".join(wording.split()), value.value_out
                constant = said_token(phrase) if out in (None, phrase) else value_token(str(out))
                if phrase:
                    yield Entry(phrase, type_, constant)

    def _expand(self, expression: Expression, block: IntentData, pieces: list[Piece]) -> None:
        self._steps += 1
        if self._steps > _MAX_STEPS:
            raise RecursionError
        super()._expand(expression, block, pieces)

    def _fill(self, reference: ListReference, block: IntentData) -> Filler:
        name, slot = reference.list_name, reference.slot_name
        entries = _fitting(self._listed.get(name, []), name, block)
        if name in (*_HOUSE_LISTS, "color") and not entries:
            entries = _fitting(self._demo[name], name, block)
        if name not in block.slot_lists and entries:
            phrase, type_, constant = self.random.choice(entries)
            return Filler(slot, phrase.lower(), constant, type_)
        listed = block.slot_lists.get(name) or self.intents.slot_lists.get(name)
        if isinstance(listed, WildcardSlotList):
            usual = self.house.wildcards.get(name)
            text = self.random.choice(usual.values if usual else _STAND_INS)
            return Filler(slot, text, said_token(text), type_name(name))
        if isinstance(listed, TextSlotList) and not self._listed.get(name):
            value = self.random.choice(listed.values)
            said = self._listed_value(slot, name, TextSlotList(name, [value]), block)
            return (
                said if value.value_out is None else said._replace(constant=_token(value.value_out))
            )
        if isinstance(listed, RangeSlotList) or reference.get_inline_range():
            return super()._fill(reference, block)
        raise _NothingFillsError(
            f"nothing fills {{{name}}}; list its values under `lists`, or in --lexicon"
        )

    def _number(self, slot: str, name: str, numbers: RangeSlotList) -> Filler:
        start, stop = max(0, numbers.start), max(0, numbers.stop)  # the model sees only a token
        step = numbers.step * (1 + (stop - start) // (numbers.step * _NUMBERS_OF_A_RANGE))
        return super()._number(slot, "", replace(numbers, start=start, stop=stop, step=step))


def _fitting(entries: list[Entry], name: str, block: IntentData) -> list[Entry]:
    """A device whose domain is not given fits any sentence."""
    required, excluded = domains_of(block)
    if name != "name" or not (required or excluded):
        return entries
    return [
        entry
        for entry in entries
        if entry.type == "name"
        or ((not required or entry.type in required) and entry.type not in excluded)
    ]


def _token(value: Any) -> str:
    return value_token(value) if isinstance(value, str) else constant_of(value)
