"""What Home Assistant's intents act on, and what people call each kind of device."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from oov_jax.home.house import Device
from oov_jax.languages import words_or_english
from oov_jax.text.quantities import number_in
from oov_jax.text.tokens import phrase_of, tokenize_in

_SWITCHED = (
    "light switch fan cover valve lock media_player climate humidifier water_heater input_boolean "
    "scene script button input_button vacuum lawn_mower"
)
_BY_PREFIX = {
    "HassTurnO": _SWITCHED,
    "HassGetState": f"{_SWITCHED} sensor binary_sensor person",
    "HassLightSet": "light",
    "HassSetPosition": "cover valve",
    "HassFan": "fan",
    "HassClimate": "climate",
    "HassMedia": "media_player",
    "HassSetVolume": "media_player",
    "HassVacuum": "vacuum",
    "HassLawnMower": "lawn_mower",
    "HassList": "todo",
}
_STARTS = {"vacuum": "HassVacuumStart", "lawn_mower": "HassLawnMowerStartMowing", "": "HassTurnOn"}
_STOPS = {"vacuum": "HassVacuumReturnToBase", "lawn_mower": "HassLawnMowerDock", "": "HassTurnOff"}
_NO_WAY_IN = ("awning", "blind", "curtain", "damper", "shade", "shutter")

GROUPED = ("light", "fan", "cover")
"""The domains of which "the light" means all in a place, as it does to Home Assistant."""
ROBOTS = frozenset(_STARTS) - {""}


def domains_of(intent: str) -> set[str]:
    """Return the domains that an intent acts on; none if it takes no device."""
    own = (domains for prefix, domains in _BY_PREFIX.items() if intent.startswith(prefix))
    return set(next(own, "").split())


def intent_for(intent: str, device: Device) -> str:
    """Return the intent by which this device is started or stopped, since robots have their own."""
    alike = next((own for own in (_STARTS, _STOPS) if intent in own.values()), {"": intent})
    return alike.get(device.domain, alike[""])


def action_for(domain: str) -> str:
    """Return the `action` cue of the verbs that are said of a domain's devices."""
    return {"lock": "lock", "cover": "open", "valve": "open"}.get(domain, "switch")


@dataclass(frozen=True)
class Nouns:
    """A language's words for the things of a house."""

    language: str

    def __getitem__(self, key: str) -> Any:
        return words_or_english(self.language, "house")[key]

    def says(self, key: str, **fields: object) -> str:
        return self["says"][key].format(**fields)

    @lru_cache(10_000)  # noqa: B019  (there is one of these for a language)
    def words_of(self, text: str) -> frozenset[str]:
        """Return the words in the singular, less those that tell no device from another."""
        said = " ".join(tokenize_in(self.language, text).words)
        telling = re.sub(self["fillers"], " ", said).split()
        return frozenset(number_in(self.language, w) or self._singular(w) for w in telling)

    def is_plural(self, text: str) -> bool:
        return self._singular(phrase_of(text)) != phrase_of(text)

    def in_both_numbers(self, phrase: str) -> tuple[str, str]:
        return self._singular(phrase), self._singular(phrase) + self["plural"]

    def _singular(self, word: str) -> str:
        return word.removesuffix(self["plural"]) if len(word) > 2 else word

    def of(self, device: Device, *lists: str) -> Iterator[str]:
        """Yield the nouns of the device's kinds, from these lists of house.yaml."""
        names = phrase_of(" ".join(device.names))
        kinds = [each for each in self["kinds"] if each["domain"] == device.domain]
        # Without a class, a Kitchen Speaker is no TV, and a Garage Door is no blind.
        by_name = [
            kind
            for kind in kinds
            for noun in (*kind.get("groups", ()), *kind.get("nouns", ()))
            if "classes" in kind and self.words_of(noun) <= self.words_of(names)
        ]
        for kind in kinds:
            if by_name and not device.device_class:
                is_own = kind in by_name or "classes" not in kind
            else:
                is_own = device.device_class in kind.get("classes", [device.device_class])
            if is_own or ("named" in kind and re.search(kind["named"], names)):
                yield from (noun for name in lists for noun in kind.get(name, ()))

    def in_own_name(self, device: Device) -> list[str]:
        """Return "lamp" for a Floor Lamp, so that "the lamp" is not all the room's lights."""
        own = self.words_of(" ".join(device.names)) if device.domain == "light" else frozenset()
        return [noun for noun in self.of(device, "nouns") if self.words_of(noun) < own]

    def is_group(self, name: str, device: Device | None = None) -> bool:
        """Tell whether a name is only a noun such as "Lights", of any kind or of the device's."""
        kinds = (each for each in self["kinds"] if not device or each["domain"] == device.domain)
        groups = (noun for kind in kinds for noun in kind.get("groups", ()))
        return len(own := self.words_of(name)) == 1 and own in map(self.words_of, groups)

    def lets_in(self, intent: str, device: Device) -> bool:
        """Tell whether the intent unlocks the device, or opens a way in or a pipe."""
        if device.domain == "lock":
            return intent == "HassTurnOff"
        if (
            device.device_class
        ):  # a class that Home Assistant lacks, such as "garage_door", may be one
            is_way_in = device.device_class not in _NO_WAY_IN
        else:
            is_way_in = bool(re.search(self["ways_in"], phrase_of(" ".join(device.names))))
        is_guarded = device.domain == "valve" or (device.domain == "cover" and is_way_in)
        return is_guarded and intent in ("HassTurnOn", "HassSetPosition")
