"""In front of hassil: parse what it rejects, and say that in a sentence of its own templates."""

import threading
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from hassil import Intents, RecognizeResult, SlotList, TextSlotList, recognize, recognize_best

from oov_jax.data.home.kinds import domains_of, intent_for
from oov_jax.home.house import Device, House, Place
from oov_jax.home.nouns import Nouns
from oov_jax.home.phrasebook import Phrasebook, key_of
from oov_jax.home.requests import Action, CommandRefused, Request
from oov_jax.home.targets import Ambiguous, Targets
from oov_jax.home.vocabulary import with_house
from oov_jax.parser import Parser
from oov_jax.parsing.results import Parse
from oov_jax.text.limits import MAX_CHARACTERS
from oov_jax.text.tokens import tokenize


class HassilAdapter:
    """Rewrites commands for hassil. Make a new one when its `intents` or `slot_lists` change."""

    def __init__(
        self,
        parser: Parser,
        intents: Intents,
        slot_lists: Mapping[str, SlotList] | None = None,
        *,
        min_confidence: float = 0.8,
    ) -> None:
        """The default is stricter than a parser's own, since hassil acts without asking back."""
        self._given, self._min_confidence = parser, min_confidence
        self._phrasebook = Phrasebook(intents, slot_lists or {})
        self._hassil: dict[str, Any] = {"intents": intents, "slot_lists": dict(slot_lists or {})}
        house, nouns = _house_of(self._phrasebook), Nouns(parser.config.language)
        self._targets = Targets(house, None, nouns)
        # Without the demo house's items and timer names, many more parses fall under 0.8.
        self._parser = Parser(with_house(parser.trained, house, nouns, keeps_demo_texts=True))
        self._lock = threading.Lock()

    def rewrite(self, text: str, intent_context: Mapping[str, Any] | None = None) -> str:
        """Return a sentence that hassil accepts; `text` itself if it is one or none is found."""
        context = dict(intent_context or {})
        if len(text) > MAX_CHARACTERS or recognize(text, intent_context=context, **self._hassil):
            return text
        self._copy_lessons()
        parse = self._parser.parse(text)
        if parse.accepted and parse.confidence >= self._min_confidence:
            with suppress(CommandRefused, Ambiguous):
                return self._sentence(self._action(parse), text, context) or text
        return text

    def _copy_lessons(self) -> None:
        """Give the parser that knows the house the lessons that the caller's has by now."""
        with self._lock:
            wanted, held = self._given.lessons, self._parser.lessons
            for lesson in set(held) - set(wanted):
                self._parser.forget(lesson)
            for lesson in sorted(set(wanted) - set(held), key=wanted.index):
                self._parser.restore(lesson)

    def _action(self, parse: Parse) -> Action:
        """Read the parse as the agent does, which finds a device by a part of its name too."""
        request = Request.of(parse, self._parser.is_taught(parse.query, by_form=True))
        if not ("name" in request.slots and domains_of(request.intent)):
            return Action(request.intent, dict(request.slots))
        # hassil's lists don't say what is where, so the place is left for hassil to check.
        names = {"name": request.slots["name"]}
        listed = (e for e in self._targets.house.devices if key_of(names["name"]) == key_of(e.id))
        names = next(({"name": each.name} for each in listed), names)
        devices = self._targets.settled(replace(request, slots=names)).devices
        if len(devices) > 1:
            raise Ambiguous(devices)
        intent = intent_for(request.intent, devices[0].domain)
        return Action(intent, {**request.slots, "name": devices[0].name})

    def _sentence(self, action: Action, text: str, context: dict[str, Any]) -> str | None:
        """Find the sentence nearest to `text` that hassil's two recognisers read as `action`."""
        values = tokenize(" ".join(map(str, action.slots.values()))).words
        near = set(tokenize(text).words) - set(values)
        asked = {"intent_context": context, **self._hassil}
        for sentence, block in self._phrasebook.sentences(action.name, action.slots, near):
            for key, need in block.requires_context.items():
                if isinstance(need, Mapping) and need.get("slot") and key not in context:
                    return None  # "the lights" in an unknown room must not become all lights
            first = recognize(sentence, **asked)
            best = first and recognize_best(sentence, best_slot_name="name", **asked)
            if _means(first, action, context) and _means(best, action, context):
                return sentence
        return None


def _house_of(phrasebook: Phrasebook) -> House:
    """Make a house of hassil's lists, which have its names but not what is where."""
    floors, areas, names = (
        list(phrasebook.wordings(own)) if isinstance(own, TextSlotList) else []
        for own in map(phrasebook.slot_lists.get, ("floor", "area", "name"))
    )
    devices: dict[str, Device] = {}
    for name, value in names:
        id_, context = str(value.value_out or name), value.context or {}
        own = (*devices[id_].names, name) if id_ in devices else (name,)
        devices[id_] = Device(
            id_, own, context.get("domain") or "name", context.get("device_class")
        )
    return House(
        tuple(Place((name,)) for name, _ in floors),
        tuple(Place((name,)) for name, _ in areas),
        tuple(devices.values()),
    )


def _means(result: RecognizeResult | None, action: Action, context: Mapping[str, Any]) -> bool:
    """Tell whether hassil found just this action, apart from slots that the context fills."""
    if result is None or result.intent.name != action.name:
        return False
    found = result.entities
    return found.keys() - context.keys() <= action.slots.keys() <= found.keys() and all(
        key_of(value) in (key_of(found[slot].value), key_of(found[slot].text))
        for slot, value in action.slots.items()
    )
