"""Home Assistant's own matcher, with a house's names; and its response templates."""

import re
from collections.abc import Mapping
from typing import Any

from hassil import Intents, TextSlotList, recognize_best
from hassil.util import remove_punctuation

from oov_jax.data.own.custom_sentences import CUSTOM
from oov_jax.home.house import House, Place
from oov_jax.home.phrasebook import Phrasebook
from oov_jax.home.targets import Action

_QUESTIONS = {
    "how_many": r"\bhow many\b",
    "which": r"\b(which|what|who)\b",
    "all": r"\b(all|every)",
}
_RESPONSE_TO_A_GROUP = {"light": "lights_area", "fan": "fans_area", "cover": "cover_device_class"}


class Matcher:
    def __init__(self, definition: Mapping[str, Any], house: House) -> None:
        self._intents = Intents.from_dict(dict(definition))
        self._responses = definition.get("responses", {}).get("intents", {})
        no_context: dict[str, Any] = {}
        areas, floors = (
            [(name, each.name, no_context) for each in places for name in each.names]
            for places in (house.areas, house.floors)
        )
        names = [
            (name, name, {"domain": each.domain, "device_class": each.device_class})
            for each in house.devices
            for name in each.names
        ]
        self._lists: dict[str, Any] = {
            "area": _slot_list(areas),
            "floor": _slot_list(floors),
            "name": _slot_list(names),
        }
        self._phrasebook = Phrasebook(self._intents, self._lists)

    def match(self, text: str, here: Place | None) -> tuple[Action, str | None] | None:
        """Return what Home Assistant makes of the text, and the domain of the device named."""
        result = recognize_best(
            text,
            self._intents,
            slot_lists=self._lists,
            intent_context={"area": here.name} if here else None,
            best_metadata_key=CUSTOM,
            best_slot_name="name",
        )
        if result is None:
            return None
        slots = {entity.name: _plain_value(entity.value) for entity in result.entities_list}
        domain = result.context.get("domain") if "name" in slots else None
        return Action(result.intent.name, slots, (), result.response), domain

    def sentence_for(self, action: Action) -> str | None:
        """Find a sentence that Home Assistant matches as just this action."""
        for sentence, _ in self._phrasebook.sentences(action.name, action.slots):
            if (found := self.match(sentence, None)) and found[0][:2] == action[:2]:
                return sentence
        return None

    def response(self, action: Action, text: str) -> str | None:
        """Pick the template of the reply, which Home Assistant fills in once it has acted."""
        own = self._responses.get(action.name, {})
        keys = [action.response, *_response_keys(action, text.lower()), "default", *own]
        return next((own[key] for key in keys if key in own), None)


def _response_keys(action: Action, text: str) -> list[str]:
    slots, domain = action.slots, action.devices[0].domain if action.devices else ""
    if action.name == "HassGetState":
        if "name" not in slots:
            return [*(key for key, cue in _QUESTIONS.items() if re.search(cue, text)), "any"]
        return ["one_yesno" if "state" in slots else "where" if domain == "person" else "one"]
    if "conversation_command" in slots:
        return ["command"]
    is_group = "name" not in slots and (domain != "cover" or "device_class" in slots)
    return [_RESPONSE_TO_A_GROUP.get(domain, "") * is_group, domain.removeprefix("input_"), *slots]


def _slot_list(values: list[tuple[str, str, dict[str, Any]]]) -> TextSlotList:
    said = ((remove_punctuation(name).strip(), out, context) for name, out, context in values)
    return TextSlotList.from_tuples([each for each in said if each[0]], allow_template=False)


def _plain_value(value: Any) -> Any:
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value.strip() if isinstance(value, str) else value
