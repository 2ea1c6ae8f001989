"""In front of hassil: parse what it rejects, and say that in a sentence of its own templates."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from hassil import IntentData, Intents, RecognizeResult, SlotList, recognize, recognize_best

from oov_jax.home.generation import Phrasebook, key_of
from oov_jax.home.house_names import HouseNames
from oov_jax.parser import Parser
from oov_jax.parsing.intents import intent_of
from oov_jax.parsing.results import Parse
from oov_jax.text.limits import MAX_CHARACTERS
from oov_jax.text.tokens import tokenize


class HassilAdapter:
    """`intents` and `slot_lists` are those that hassil gets. Make a new one when they change."""

    def __init__(
        self,
        parser: Parser,
        intents: Intents,
        slot_lists: Mapping[str, SlotList] | None = None,
        *,
        min_confidence: float = 0.8,
    ) -> None:
        """The default is stricter than a parser's own, since hassil acts without asking back."""
        self._parser, self._min_confidence = parser, min_confidence
        self._hassil: dict[str, Any] = {"intents": intents, "slot_lists": dict(slot_lists or {})}
        self._phrasebook = Phrasebook(intents, slot_lists or {})
        self._names = HouseNames(self._phrasebook)

    def rewrite(self, text: str, intent_context: Mapping[str, Any] | None = None) -> str:
        """A sentence that hassil accepts; `text` itself if it is one, or if none is found."""
        context = dict(intent_context or {})
        if len(text) > MAX_CHARACTERS or recognize(text, intent_context=context, **self._hassil):
            return text
        swapped, names = self._names.swap(text)
        with_tokens, as_said = self._parser.parse_batch([swapped, text])
        # A name can be an ordinary word ("vacuum the hall"), which only the parser can tell.
        knows_names = not any(
            word in as_said.unknown_words
            for name in names.values()
            for word in tokenize(name).words
        )
        readings: list[tuple[Parse, Mapping[str, str]]] = [(as_said, {})] if knows_names else []
        if names and names.keys() <= with_tokens.arguments.keys():
            readings.insert(0, (with_tokens, names))
        sentences = (self._say(*reading, text, context) for reading in readings)
        return next(filter(None, sentences), text)

    def _say(
        self, parse: Parse, names: Mapping[str, str], text: str, context: dict[str, Any]
    ) -> str | None:
        intent = intent_of(parse)
        if not (intent and parse.accepted and parse.confidence >= self._min_confidence):
            return None
        constants = {argument.span: argument.constant for argument in parse.arguments.values()}
        slots = {
            slot.name: _value(slot.value, constants.get(slot.span or (0, 0), ""), names)
            for slot in intent.slots
        }
        if len(slots) < len(intent.slots):
            return None
        own_words = set(tokenize(text).words) - set(tokenize(" ".join(slots.values())).words)
        is_right = partial(_means, intent.name, slots, context)
        for sentence, block in self._phrasebook.sentences(intent.name, slots, own_words):
            if _slots_from_context(block) - context.keys():
                return None  # "the lights" in an unknown room must not become all lights
            asked = {"intent_context": context, **self._hassil}
            if is_right(recognize(sentence, **asked)) and is_right(
                recognize_best(sentence, best_slot_name="name", **asked)
            ):
                return sentence
        return None


def _value(said: str, constant: str, names: Mapping[str, str]) -> str:
    """A name as the house has it, a number in digits, and anything else as it was said."""
    is_number = isinstance(key_of(constant), float) and not said.startswith("-")
    return names.get(constant, constant if is_number else said)


def _slots_from_context(block: IntentData) -> set[str]:
    required = block.requires_context.items()
    return {key for key, need in required if isinstance(need, Mapping) and need.get("slot")}


def _means(
    intent: str,
    slots: Mapping[str, str],
    context: Mapping[str, Any],
    result: RecognizeResult | None,
) -> bool:
    if result is None or result.intent.name != intent:
        return False
    found = result.entities
    return found.keys() - context.keys() <= slots.keys() <= found.keys() and all(
        key_of(value) in (key_of(found[slot].value), key_of(found[slot].text))
        for slot, value in slots.items()
    )
