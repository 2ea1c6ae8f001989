"""Random walks through sentence templates, which fill their slots from the demo house."""

from collections import ChainMap
from collections.abc import Sequence
from functools import cache
from random import Random

from hassil import Intents
from hassil.expression import ListReference
from hassil.intents import IntentData, RangeSlotList, SlotList, TextSlotList, TextSlotValue

from oov_jax.config import language_code
from oov_jax.data.home.annotation import Filler, Piece, constant_of
from oov_jax.data.home.demo_house import USUAL_NUMBERS, demo_house
from oov_jax.data.home.fluency import NUMBER_WORDS
from oov_jax.data.home.templates import SentenceTemplate, fits_domain
from oov_jax.languages import words_or_english
from oov_jax.text.entities import Entry, NumberType
from oov_jax.text.sentence_templates import RandomExpander, first_wordings

NUMBER = NumberType("number", "number", "{}")

_COLOR = "color"
"""The one built-in list of texts whose values are arguments."""
_SPELL_NUMBER = 0.2

_constant_of_name = cache(constant_of)


class Walker(RandomExpander[Filler]):
    """Says templates at random, with the names of the demo house."""

    omitted = 0.4

    block: IntentData
    """The block of the template that is being said."""

    def __init__(self, intents: Intents, random: Random, house_language: str | None = None) -> None:
        super().__init__(intents.expansion_rules, random)
        self.intents, self.language = intents, language_code(intents.language)
        self.skew = int(self.language == "en")  # only English lists the commonest wording first
        self._places, self._devices, self._wildcards = demo_house(house_language or self.language)

    def walk(self, template: SentenceTemplate) -> list[Piece]:
        self.block = template.block
        self.rules = ChainMap(self.block.expansion_rules, self.intents.expansion_rules)
        return self.draw(template.text)

    def entries(self) -> tuple[Entry, ...]:
        """Return every name that a walk can mention."""
        names = [*self._places.items(), *self._devices.items(), *self._wildcards.values()]
        entries = [Entry(name, kind, constant_of(name)) for kind, group in names for name in group]
        if isinstance(colors := self.intents.slot_lists.get(_COLOR), TextSlotList):
            entries += [
                Entry(said, _COLOR, constant_of(value.value_out))
                for value in colors.values
                for said in first_wordings(value.text_in, self.intents.expansion_rules)
            ]
            more = words_or_english(self.language, "house")["colors"]
            entries += [Entry(name, _COLOR, constant_of(name)) for name in more]
        return tuple(dict.fromkeys(entries))

    def fill(self, reference: ListReference) -> list[Piece]:
        name, slot = reference.list_name, reference.slot_name
        if bounds := reference.get_inline_range():
            listed: SlotList | None = RangeSlotList(name, *bounds)
        else:
            listed = self.block.slot_lists.get(name) or self.intents.slot_lists.get(name)
        filler = self._filler(slot, name, listed)
        return [filler.text if reference.is_capture else filler]

    def _filler(self, slot: str, name: str, listed: SlotList | None) -> Filler:
        """Draw a value of the list `name`, whose definition is `listed` if it has one."""
        if isinstance(listed, RangeSlotList):
            return self._number(slot, listed, USUAL_NUMBERS.get(name, ()))
        if isinstance(listed, TextSlotList):
            return self._listed_value(slot, name, listed.values)
        if name == "name":
            kind = self.random.choice([e for e in self._devices if fits_domain(self.block, e)])
            names = self._devices[kind]
        else:
            kind, names = self._wildcards.get(name) or (name, self._places[name])
        text = self.random.choice(names)
        return Filler(slot, text, _constant_of_name(text), kind)

    def _listed_value(self, slot: str, name: str, values: Sequence[TextSlotValue]) -> Filler:
        value = self.random.choice(values)
        pieces = self.expand(value.text_in)
        said = "".join(piece if isinstance(piece, str) else piece.text for piece in pieces)
        text = " ".join(said.split())
        constant = constant_of(text if value.value_out is None else value.value_out)
        return Filler(slot, text, constant, name if name == _COLOR else None)

    def _number(self, slot: str, numbers: RangeSlotList, usual: Sequence[float] = ()) -> Filler:
        value = self.random.choice(usual or list(numbers.get_numbers()))
        text = constant = constant_of(value)
        may_spell = numbers.words and self.language == "en"  # training spells other languages'
        if may_spell and (not numbers.digits or self.random.random() < _SPELL_NUMBER):
            text = NUMBER_WORDS.get(value, constant)
        return Filler(slot, text, constant, NUMBER.type, is_negated=numbers.multiplier == -1)
