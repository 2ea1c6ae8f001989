"""Random walks through hassil's expression trees, which keep the slots that they fill."""

from collections.abc import Iterator
from functools import cache
from itertools import accumulate
from random import Random
from typing import Any

from hassil import Intents, parse_sentence
from hassil.expression import (
    Alternative,
    Expression,
    Group,
    ListReference,
    Permutation,
    RuleReference,
    TextChunk,
)
from hassil.intents import IntentData, RangeSlotList, TextSlotList, TextSlotValue

from oov_jax.data.home.annotation import Filler, Piece, constant_of
from oov_jax.data.home.fluency import NUMBER_WORDS
from oov_jax.data.home.house import House
from oov_jax.data.home.templates import Template
from oov_jax.errors import OovJaxError
from oov_jax.text.entities import Entry, NumberType

NUMBER = NumberType("number", "number", "{}")

_ARGUMENT_LISTS = ("color",)
_OMIT_OPTIONAL = 0.4
_SPELL_NUMBER = 0.2

_parse = cache(parse_sentence)
_constant_of_name = cache(constant_of)


class Walker:
    """Says templates at random, with the names of one house."""

    def __init__(self, intents: Intents, house: House, random: Random) -> None:
        self.intents = intents
        self.house = house
        self.random = random

    def walk(self, template: Template) -> list[Piece]:
        pieces: list[Piece] = []
        self._expand(_parse(template.text).expression, template.block, pieces)
        return pieces

    def entries(self) -> tuple[Entry, ...]:
        """Every name that a walk can mention."""
        names = [
            ("area", self.house.areas),
            ("floor", self.house.floors),
            *self.house.devices.items(),
            *self.house.wildcards.values(),
        ]
        entries = [Entry(name, kind, constant_of(name)) for kind, group in names for name in group]
        return tuple(dict.fromkeys([*entries, *self._list_entries()]))

    def _list_entries(self) -> Iterator[Entry]:
        for name in _ARGUMENT_LISTS:
            if isinstance(slot_list := self.intents.slot_lists.get(name), TextSlotList):
                for value in slot_list.values:
                    if isinstance(value.text_in, TextChunk):
                        yield Entry(value.text_in.text, name, _constant_of_value(value))

    def _expand(self, expression: Expression, block: IntentData, pieces: list[Piece]) -> None:
        match expression:
            case TextChunk():
                pieces.append(expression.text.lower())
            case Alternative():
                self._expand(self._choose(expression), block, pieces)
            case Permutation(items):
                for item in self.random.sample(items, len(items)):
                    self._expand(item, block, pieces)
            case Group(items):
                for item in items:
                    self._expand(item, block, pieces)
            case RuleReference(name):
                rule = block.expansion_rules.get(name) or self.intents.expansion_rules.get(name)
                if rule is None:
                    raise OovJaxError(f"a template uses <{name}>: add it to expansion_rules")
                self._expand(rule.expression, block, pieces)
            case ListReference():
                filler = self._fill(expression, block)
                pieces.append(filler.text if expression.is_capture else filler)

    def _choose(self, alternative: Alternative) -> Expression:
        """Favour early choices, since templates list the commonest wording first."""
        count = len(alternative.items)
        if alternative.is_optional:
            if self.random.random() < _OMIT_OPTIONAL:
                return alternative.items[-1]
            count -= 1
        return self.random.choices(alternative.items[:count], cum_weights=_zipf(count))[0]

    def _fill(self, reference: ListReference, block: IntentData) -> Filler:
        name, slot = reference.list_name, reference.slot_name
        if bounds := reference.get_inline_range():
            return self._number(slot, name, RangeSlotList(name, *bounds))
        slot_list = block.slot_lists.get(name) or self.intents.slot_lists.get(name)
        if isinstance(slot_list, RangeSlotList):
            return self._number(slot, name, slot_list)
        if isinstance(slot_list, TextSlotList):
            return self._listed_value(slot, name, slot_list, block)
        kind, names = self._names(name, block)
        text = self.random.choice(names)
        return Filler(slot, text, _constant_of_name(text), kind)

    def _names(self, list_name: str, block: IntentData) -> tuple[str, tuple[str, ...]]:
        """The argument type and the names that may stand for `{list_name}` in `block`."""
        if list_name == "area" and self.house.areas:
            return "area", self.house.areas
        if list_name == "floor" and self.house.floors:
            return "floor", self.house.floors
        if list_name == "name" and (domains := self._domains(block)):
            domain = self.random.choice(domains)
            return domain, self.house.devices[domain]
        if list_name in self.house.wildcards:
            return self.house.wildcards[list_name]
        raise OovJaxError(f"nothing fills {{{list_name}}} in {block.sentence_texts[0]!r}: add one")

    def _domains(self, block: IntentData) -> list[str]:
        required, excluded = domains_of(block)
        return [
            domain
            for domain in self.house.devices
            if (not required or domain in required) and domain not in excluded
        ]

    def _listed_value(
        self, slot: str, name: str, values: TextSlotList, block: IntentData
    ) -> Filler:
        value = self.random.choice(values.values)
        pieces: list[Piece] = []
        self._expand(value.text_in, block, pieces)
        words = "".join(piece if isinstance(piece, str) else piece.text for piece in pieces).split()
        text = " ".join(words)
        kind = name if name in _ARGUMENT_LISTS else None
        return Filler(slot, text, _constant_of_value(value) or constant_of(text), kind)

    def _number(self, slot: str, name: str, numbers: RangeSlotList) -> Filler:
        value = self.random.choice(
            self.house.usual_numbers.get(name) or list(numbers.get_numbers())
        )
        text = constant = constant_of(value)
        if numbers.words and (not numbers.digits or self.random.random() < _SPELL_NUMBER):
            text = NUMBER_WORDS.get(value, constant)
        return Filler(slot, text, constant, NUMBER.type, is_negated=numbers.multiplier == -1)


@cache
def _zipf(count: int) -> list[float]:
    return list(accumulate(1 / rank for rank in range(1, count + 1)))


def _constant_of_value(value: TextSlotValue) -> str:
    """Empty where the value is whatever was said."""
    return "" if value.value_out is None else constant_of(value.value_out)


def domains_of(block: IntentData) -> tuple[list[str], list[str]]:
    """Those that `{name}` must have, and those that it must not. Either may stand under `value`."""
    required, excluded = (
        as_list(own.get("value") if isinstance(own := context.get("domain"), dict) else own)
        for context in (block.requires_context, block.excludes_context)
    )
    return required or sorted(block.name_domains or ()), excluded


def as_list(value: Any) -> list[Any]:
    if value is None:
        return []
    return value if isinstance(value, list) else [value]
