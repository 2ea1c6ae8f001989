"""hassil's templates run backwards: from an intent and its slots to sentences that say them."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import Any, NamedTuple

from hassil import Intents, sample_expression
from hassil.expression import (
    Alternative,
    Expression,
    Group,
    ListReference,
    RuleReference,
    TextChunk,
)
from hassil.intents import (
    IntentData,
    RangeSlotList,
    SlotList,
    TextSlotList,
    TextSlotValue,
    WildcardSlotList,
)

from oov_jax.data.home.annotation import constant_of
from oov_jax.data.home.fluency import NUMBER_WORDS

_NUMBER = re.compile(r"-?\d+(\.\d+)?")
_WORDINGS_OF_A_VALUE = 50
_ARTICLES = ("the", "a", "an")


class Saying(NamedTuple):
    cost: float
    """Lower, the more of its words the user said and the fewer they did not."""
    text: str


_Sayings = dict[frozenset[str], Saying]
"""The cheapest way to say a part of a template, for each set of slots that it can fill."""


def key_of(value: Any) -> float | str:
    """The same for all spellings of a value: `Living Room` and `living_room`, `5` and 5.0."""
    return float(value) if _NUMBER.fullmatch(str(value)) else constant_of(value)


class Phrasebook:
    """How the values of text lists are said."""

    def __init__(self, intents: Intents, slot_lists: Mapping[str, SlotList]) -> None:
        self.intents, self.slot_lists = intents, {**intents.slot_lists, **slot_lists}
        self._by_list: dict[int, dict[float | str, str]] = {}

    def wordings(self, texts: TextSlotList) -> Iterator[tuple[str, TextSlotValue]]:
        for value in texts.values:
            said = sample_expression(value.text_in, self.slot_lists, self.intents.expansion_rules)
            for wording in islice(said, _WORDINGS_OF_A_VALUE):
                yield " ".join(wording.split()), value

    def of(self, texts: TextSlotList) -> dict[float | str, str]:
        """By key, each value's first wording; and each wording, as a parser may know no more."""
        if id(texts) not in self._by_list:
            pairs = list(self.wordings(texts))[::-1]
            as_said = {key_of(wording): wording for wording, _ in pairs}
            self._by_list[id(texts)] = as_said | {key_of(v.value_out): said for said, v in pairs}
        return self._by_list[id(texts)]


@dataclass(frozen=True)
class Speaker:
    phrasebook: Phrasebook
    slots: Mapping[str, str]
    own_words: Collection[str]

    def sentences(self, intent: str) -> list[tuple[str, IntentData]]:
        """One from each template that can say just these slots, the nearest to the user's first."""
        found, known = [], self.phrasebook.intents.intents.get(intent)
        for block in known.data if known else ():
            fixed = {
                slot
                for slot, value in block.slots.items()
                if slot in self.slots and key_of(value) == key_of(self.slots[slot])
            }
            for template in block.sentences if block.slots.keys() <= self.slots.keys() else ():
                for filled, saying in self._say(template.expression, block).items():
                    if filled | fixed == self.slots.keys():
                        found.append((saying, block))
        found.sort(key=lambda each: each[0].cost)
        return [(" ".join(text.split()), block) for (_, text), block in found]

    def _say(self, expression: Expression, block: IntentData) -> _Sayings:
        match expression:
            case TextChunk(text):
                return {frozenset(): Saying(sum(map(self._cost, text.split())), text)}
            case Alternative(items):
                return _cheapest(pair for item in items for pair in self._say(item, block).items())
            case Group(items):
                so_far = {frozenset[str](): Saying(0, "")}
                for item in items:
                    so_far = _cheapest(_joined(so_far, self._say(item, block))) if so_far else {}
                return so_far
            case RuleReference(name):
                rules = self.phrasebook.intents.expansion_rules
                rule = block.expansion_rules.get(name) or rules[name]
                return self._say(rule.expression, block)
            case ListReference() if expression.slot_name in self.slots:
                said = self._say_value(expression, block, self.slots[expression.slot_name])
                return {frozenset([expression.slot_name]): Saying(0, said)} if said else {}
        return {}

    def _cost(self, word: str) -> float:
        return -1 if word in self.own_words and word not in _ARTICLES else 1

    def _say_value(self, reference: ListReference, block: IntentData, value: str) -> str | None:
        name, key = reference.list_name, key_of(value)
        bounds = reference.get_inline_range()
        listed = block.slot_lists.get(name) or self.phrasebook.slot_lists.get(name)
        match RangeSlotList(name, *bounds) if bounds else listed:
            case WildcardSlotList():
                return value
            case RangeSlotList(multiplier=multiplier, digits=digits) if isinstance(key, float):
                said = -key if multiplier == -1 else key
                return constant_of(said) if digits else NUMBER_WORDS.get(said)
            case TextSlotList() as texts:
                return self.phrasebook.of(texts).get(key)
        return None


def _joined(left: _Sayings, right: _Sayings) -> Iterator[tuple[frozenset[str], Saying]]:
    for filled, (cost, text) in left.items():
        for more, (more_cost, more_text) in right.items():
            if filled.isdisjoint(more):
                yield filled | more, Saying(cost + more_cost, text + more_text)


def _cheapest(sayings: Iterator[tuple[frozenset[str], Saying]]) -> _Sayings:
    best: _Sayings = {}
    for filled, saying in sayings:
        if filled not in best or saying.cost < best[filled].cost:
            best[filled] = saying
    return best
