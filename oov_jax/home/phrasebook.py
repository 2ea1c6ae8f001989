"""hassil's templates run backwards: from an intent and its slots to sentences that say them."""

import re
from collections import ChainMap
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from hassil import IntentData, Intents, SlotList, TextSlotList
from hassil.expression import Alternative, ListReference
from hassil.intents import RangeSlotList, TextSlotValue, WildcardSlotList

from oov_jax.data.home.annotation import constant_of
from oov_jax.data.home.fluency import NUMBER_WORDS
from oov_jax.text.sentence_templates import Expander, first_wordings

_NUMBER = re.compile(r"-?\d+(\.\d+)?")
_ARTICLES = ("the", "a", "an")


class _Wording(NamedTuple):
    cost: float
    """The number of its words that the user did not say, less the number that they did."""
    text: str


_Wordings = dict[frozenset[str], _Wording]
"""The cheapest way to say a part of a template, for each set of slots that it can fill."""


def key_of(value: Any) -> float | str:
    """Return what all spellings of a value share: `Living Room` and `living_room`, `5` and 5.0."""
    return float(value) if _NUMBER.fullmatch(str(value)) else constant_of(value)


class Phrasebook:
    """The ways in which a set of templates and lists can say an intent."""

    def __init__(self, intents: Intents, slot_lists: Mapping[str, SlotList]) -> None:
        self.intents, self.slot_lists = intents, {**intents.slot_lists, **slot_lists}
        self._by_list: dict[int, dict[float | str, str]] = {}

    def sentences(
        self, intent: str, slots: Mapping[str, Any], near: Collection[str] = ()
    ) -> list[tuple[str, IntentData]]:
        """Return a sentence and its block for each template that can say just these slots.

        Those come first that have most of the words `near`, and fewest others.
        """
        found, known = [], self.intents.intents.get(intent)
        for block in known.data if known else ():
            if not block.slots.keys() <= slots.keys():
                continue
            fixed = {
                name for name, own in block.slots.items() if key_of(own) == key_of(slots[name])
            }
            search = _Search(self, block, slots, near)
            for template in block.sentences:
                for filled, wording in search.expand(template.expression).items():
                    if filled | fixed == slots.keys():
                        found.append((wording, block))
        found.sort(key=lambda each: each[0].cost)
        return [(" ".join(text.split()), block) for (_, text), block in found]

    def wordings(self, texts: TextSlotList) -> Iterator[tuple[str, TextSlotValue]]:
        for value in texts.values:
            for said in first_wordings(
                value.text_in, self.intents.expansion_rules, self.slot_lists
            ):
                yield said, value

    def wording_of(self, value: str, texts: TextSlotList) -> str | None:
        """Return the first wording of a list's value. A parser may give a wording in its place."""
        if id(texts) not in self._by_list:
            pairs = list(self.wordings(texts))[::-1]
            as_said = {key_of(wording): wording for wording, _ in pairs}
            self._by_list[id(texts)] = as_said | {key_of(v.value_out): said for said, v in pairs}
        return self._by_list[id(texts)].get(key_of(value))


class _Search(Expander[_Wordings]):
    """Takes every way through a template at once, by dynamic programming over sets of slots."""

    def __init__(
        self, book: Phrasebook, block: IntentData, slots: Mapping[str, Any], near: Collection[str]
    ) -> None:
        self.rules = ChainMap(block.expansion_rules, book.intents.expansion_rules)
        self._book, self._block, self._slots, self._near = book, block, slots, near

    def literal(self, text: str) -> _Wordings:
        cost = sum(-1 if w in self._near and w not in _ARTICLES else 1 for w in text.split())
        return {frozenset(): _Wording(cost, text)}

    def choose(self, alternative: Alternative) -> _Wordings:
        return _cheapest(pair for item in alternative.items for pair in self.expand(item).items())

    def join(self, parts: Iterable[_Wordings]) -> _Wordings:
        so_far = self.literal("")
        for part in parts:
            if not (so_far := _cheapest(_joined(so_far, part))):
                break
        return so_far

    def fill(self, reference: ListReference) -> _Wordings:
        slot = reference.slot_name
        said = slot in self._slots and self._wording(reference, str(self._slots[slot]))
        return {frozenset([slot]): _Wording(0, said)} if said else {}

    def _wording(self, reference: ListReference, value: str) -> str | None:
        name, key = reference.list_name, key_of(value)
        bounds = reference.get_inline_range()
        listed = self._block.slot_lists.get(name) or self._book.slot_lists.get(name)
        match RangeSlotList(name, *bounds) if bounds else listed:
            case WildcardSlotList():
                return value
            case RangeSlotList(multiplier=multiplier, digits=digits) if isinstance(key, float):
                said = -key if multiplier == -1 else key
                return constant_of(said) if digits else NUMBER_WORDS.get(said)
            case TextSlotList() as texts:
                return self._book.wording_of(value, texts)
        return None


def _joined(left: _Wordings, right: _Wordings) -> Iterator[tuple[frozenset[str], _Wording]]:
    for filled, (cost, text) in left.items():
        for more, (more_cost, more_text) in right.items():
            if filled.isdisjoint(more):
                yield filled | more, _Wording(cost + more_cost, text + more_text)


def _cheapest(wordings: Iterator[tuple[frozenset[str], _Wording]]) -> _Wordings:
    best: _Wordings = {}
    for filled, wording in wordings:
        if filled not in best or wording.cost < best[filled].cost:
            best[filled] = wording
    return best
