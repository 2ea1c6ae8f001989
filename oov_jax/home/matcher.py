"""Home Assistant's own matcher, with a house's names; and its response templates."""

import json
import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from hassil import Intents, TextSlotList, recognize_best
from hassil.util import remove_punctuation

from oov_jax.config import language_code
from oov_jax.data.own.custom_sentences import CUSTOM
from oov_jax.home.house import House, Place
from oov_jax.home.nouns import Nouns
from oov_jax.home.phrasebook import Phrasebook
from oov_jax.home.requests import Action, Request

_RESPONSE_TO_A_GROUP = {"light": "lights_area", "fan": "fans_area", "cover": "cover_device_class"}


class Match(NamedTuple):
    request: Request
    has_wildcard: bool
    """It has a slot that takes any words."""
    is_for_here: bool
    """Its area is the satellite's, which the words may not have said."""


class Matcher:
    def __init__(self, definition: Mapping[str, Any], house: House) -> None:
        self._intents = Intents.from_dict(dict(definition))
        self._responses = definition.get("responses", {}).get("intents", {})
        self.nouns = nouns = Nouns(language_code(self._intents.language))
        no_context: dict[str, Any] = {}
        areas, floors = (
            [(name, each.name, no_context) for each in places for name in each.names]
            for places in (house.areas, house.floors)
        )
        names = [
            (
                name,
                name,
                {
                    "domain": each.domain,
                    "device_class": each.device_class,
                    "is_noun": name not in each.names,
                },
            )
            for each in house.devices
            for name in (*each.names, *nouns.in_own_name(each))
            if not nouns.is_group(name, each)
        ]
        self._lists: dict[str, Any] = {
            "area": _slot_list(areas),
            "floor": _slot_list(floors),
            "name": _slot_list(names),
        }
        self._phrasebook = Phrasebook(self._intents, self._lists)

    def match(self, text: str, here: Place | None) -> Match | None:
        """Return what Home Assistant makes of the text. A delayed command, it only splits."""
        result = recognize_best(
            text,
            self._intents,
            slot_lists=self._lists,
            intent_context={"area": here.name} if here else None,
            best_metadata_key=CUSTOM,
            best_slot_name="name",
        )
        if result is None or "conversation_command" in result.entities:
            return None
        slots = {entity.name: _plain_value(entity.value) for entity in result.entities_list}
        named = result.context if "name" in slots else {}
        if "floor" in slots and named.get("is_noun"):  # "the lamp upstairs" is all the lights there
            slots["domain"], _ = named["domain"], slots.pop("name")
        is_everywhere = slots.get("domain") == "light" and not slots.keys() & {
            "name",
            "area",
            "floor",
        }
        cues = {"scope": "all"} if is_everywhere else {}
        request = Request(
            result.intent.name, slots, cues, True, named.get("domain"), result.response
        )
        if "device_class" in result.intent_data.requires_context:
            request = replace(request, device_class=named.get("device_class"))
        is_own = bool((result.intent_metadata or {}).get(CUSTOM))
        has_wildcard = not is_own and any(entity.is_wildcard for entity in result.entities_list)
        return Match(request, has_wildcard, "area" in result.intent_data.requires_context)

    def sentence_for(self, intent: str, slots: Mapping[str, Any], domain: str) -> str | None:
        """Find a sentence that Home Assistant matches as just this, for a device of `domain`."""
        for sentence, _ in self._phrasebook.sentences(intent, slots):
            found = (match := self.match(sentence, None)) and match.request
            if found and (found.intent, found.slots, found.domain or domain) == (
                intent,
                slots,
                domain,
            ):
                return sentence
        return None

    def response(self, action: Action, text: str) -> str | None:
        """Pick the template of the reply, which Home Assistant fills in once it has acted."""
        own = self._responses.get(action.name, {})
        keys = [action.response, *self._response_keys(action, text.lower()), "default", *own]
        template = next((own[key] for key in keys if key in own), None)
        if template and "conversation_command" in action.slots:
            return f"{template.strip()}. {self.nouns.says('runs_later')}"
        if template and action.devices and action.slots.get("name") == action.devices[0].id:
            return template.replace("slots.name", as_literal(action.devices[0].name))
        return template

    def _response_keys(self, action: Action, text: str) -> list[str]:
        slots, domain = action.slots, action.devices[0].domain if action.devices else ""
        if action.name == "HassGetState":
            if "name" not in slots:
                cues = self.nouns["responses"].items()
                return [*(key for key, cue in cues if re.search(cue, text)), "any"]
            return ["one_yesno" if "state" in slots else "where" if domain == "person" else "one"]
        if "conversation_command" in slots:
            return ["command"]
        is_group = "name" not in slots and (domain != "cover" or "device_class" in slots)
        of_group = _RESPONSE_TO_A_GROUP.get(domain, "") * is_group
        return [of_group, domain.removeprefix("input_"), *slots]


def as_literal(text: str) -> str:
    """Quote a text for a response template, so that Home Assistant evaluates nothing in it."""
    return json.dumps(text, ensure_ascii=False)


def _slot_list(values: list[tuple[str, str, dict[str, Any]]]) -> TextSlotList:
    said = ((remove_punctuation(name).strip(), out, context) for name, out, context in values)
    return TextSlotList.from_tuples([each for each in said if each[0]], allow_template=False)


def _plain_value(value: Any) -> Any:
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value.strip() if isinstance(value, str) else value
