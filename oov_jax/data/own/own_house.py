"""Walks through custom sentences, with the names that the user lists."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import Any

from hassil import Intents
from hassil.intents import RangeSlotList, SlotList, TextSlotList, WildcardSlotList

from oov_jax.data.home.annotation import Filler, Piece, constant_of
from oov_jax.data.home.templates import SentenceTemplate, fits_domain
from oov_jax.data.home.walker import Walker
from oov_jax.data.own.type_names import type_name
from oov_jax.errors import OovJaxError
from oov_jax.forms.intents import said_token, value_token
from oov_jax.text.entities import Entry
from oov_jax.text.sentence_templates import first_wordings

_HOUSE_LISTS = ("area", "floor", "name")
_NAMES_OF_A_LIST = 4
_NUMBERS_OF_A_RANGE = 1000
_TRIES = 20
_ANY_TEXT = "shopping_list_item", "todo_list_item", "search_query"


class _NothingFillsError(OovJaxError):
    pass


class OwnWalker(Walker):
    """The house's names are arguments, and so are those of any longer list of the user's."""

    def __init__(
        self, intents: Intents, own_lists: Iterable[str], lexicon: Sequence[Entry], with_home: bool
    ) -> None:
        """With `with_home`, the demo house fills the lists that are left empty."""
        super().__init__(intents, Random(0))
        self._listed = {name: list(self._entries_of(name)) for name in own_lists}
        for phrase, kind, value in lexicon:
            is_list = kind in intents.slot_lists or kind.lower() in _HOUSE_LISTS
            constant = value_token(value) if value else said_token(phrase)
            name = (kind if kind in intents.slot_lists else kind.lower()) if is_list else "name"
            self._listed.setdefault(name, []).append(Entry(phrase, type_name(kind), constant))
        self._demo: dict[str, list[Entry]] = defaultdict(list)
        for entry in super().entries() if with_home else ():
            self._demo["name" if entry.type in self._devices else entry.type].append(entry)

    def entries(self) -> tuple[Entry, ...]:
        return tuple(entry for own in self._listed.values() for entry in own)

    def walk(self, template: SentenceTemplate) -> list[Piece]:
        fixed = [Filler(slot, "", _token(value)) for slot, value in template.block.slots.items()]
        # `({area}|{floor})` can be said in a house without floors.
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
            kind = (value.context or {}).get("domain", name) if name == "name" else name
            out = value.value_out
            for phrase in filter(None, first_wordings(value.text_in, self.intents.expansion_rules)):
                constant = said_token(phrase) if out in (None, phrase) else value_token(str(out))
                yield Entry(phrase, type_name(str(kind)), constant)

    def _filler(self, slot: str, name: str, listed: SlotList | None) -> Filler:
        entries = self._fitting(name, self._listed.get(name, []))
        if name in (*_HOUSE_LISTS, "color") and not entries:
            entries = self._fitting(name, self._demo[name])
        if name not in self.block.slot_lists and entries:
            phrase, type_, constant = self.random.choice(entries)
            return Filler(slot, phrase.lower(), constant, type_)
        if isinstance(listed, WildcardSlotList):
            lists = [name] if name in self._wildcards else _ANY_TEXT
            text = self.random.choice([v for each in lists for v in self._wildcards[each].values])
            return Filler(slot, text, said_token(text), type_name(name))
        if isinstance(listed, TextSlotList) and not self._listed.get(name):
            value = self.random.choice(listed.values)
            said, out = self._listed_value(slot, name, [value]), value.value_out
            return said if out is None else said._replace(constant=_token(out))
        if isinstance(listed, RangeSlotList):
            start, stop = max(0, listed.start), max(0, listed.stop)  # the model sees only a token
            step = listed.step * (1 + (stop - start) // (listed.step * _NUMBERS_OF_A_RANGE))
            return self._number(slot, replace(listed, start=start, stop=stop, step=step))
        raise _NothingFillsError(
            f"nothing fills {{{name}}}; list its values under `lists`, or in --lexicon"
        )

    def _fitting(self, name: str, entries: list[Entry]) -> list[Entry]:
        """Return the entries that the block admits. A device of no domain fits any block."""
        if name != "name":
            return entries
        kinds = {entry.type for entry in entries}
        kinds = {kind for kind in kinds if kind == "name" or fits_domain(self.block, kind)}
        return [entry for entry in entries if entry.type in kinds]


def _token(value: Any) -> str:
    return value_token(value) if isinstance(value, str) else constant_of(value)
