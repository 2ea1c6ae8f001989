"""Which of a house's devices a command means, and the slots by which Home Assistant finds them."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from oov_jax.home.house import Device, House, Place, named
from oov_jax.home.kinds import GROUPED, ROBOTS, domains_of, lets_in, nouns_of
from oov_jax.text.tokens import phrase_of, tokenize

_TARGET_SLOTS = ("name", "area", "floor", "domain", "device_class")
_FILLERS = frozenset(("the", "my", "our", "a", "smart", "list", "room", "in", "on", "of"))
_HERE = re.compile(r"\b(here|th(is|e) room)\b")
_ALL = re.compile(r"\b(all(?! the way)|both|every\w*|(whole|entire|the) (house|home)|lock up$)\b")
_PLURAL = re.compile(r"\b(light|lamp|fan|blind|shade|curtain|shutter|door|lock|window|gate)s\b")
_LOCKING = frozenset(("lock", "locked", "bolt", "secure", "latch", "engage"))
_UNLOCKING = frozenset(("unlock", "unlocked", "unbolt", "unlatch", "disengage"))
_OPENING = frozenset(("open", "raise", "lift", "up", "retract", "back"))
_NAMES_SHOWN = 4


class CommandRefused(Exception):
    """Nothing is done for a command. The message says why, and is spoken."""


class Action(NamedTuple):
    name: str
    slots: dict[str, Any]
    devices: Sequence[Device] = ()
    response: str | None = None
    """The key of one of Home Assistant's response templates."""


@lru_cache(10_000)
def words_of(text: str) -> frozenset[str]:
    """Return the words in the singular, less those that tell no device from another."""
    words = (word for word in tokenize(text).words if word not in _FILLERS)
    return frozenset(word.removesuffix("s") if len(word) > 2 else word for word in words)


def found_by(house: House, intent: str, slots: Mapping[str, Any]) -> list[Device]:
    """Return the devices that Home Assistant itself finds for these slots."""
    domains = {slots["domain"]} if "domain" in slots else domains_of(intent)
    places = [named(house.areas, slots["area"])] if "area" in slots else []
    places += [named(house.floors, slots["floor"])] if "floor" in slots else []
    name = str(slots.get("name", "")).lower()
    return [
        device
        for device in house.devices
        if device.domain in domains
        and all(place and device.is_in(place) for place in places)
        and slots.get("device_class", device.device_class) == device.device_class
        and (not name or name in (device.id, *map(str.lower, device.names)))
    ]


class Request:
    """One command, as the parser or the matcher gave it."""

    def __init__(
        self, house: House, here: Place | None, text: str, intent: str, slots: Mapping[str, Any]
    ) -> None:
        self._house, self._here, self._intent, self._slots = house, here, intent, slots
        self._text, self._name = phrase_of(text), str(slots.get("name", ""))
        self._says_all, self._says_here = (bool(cue.search(self._text)) for cue in (_ALL, _HERE))
        self._places: dict[str, Place] = {}
        self._unplaced = ""
        """The words that were taken for a place and are none. They may be in a device's name."""
        for slot, own in (("area", house.areas), ("floor", house.floors)):
            if slot in slots:
                said = str(slots[slot])
                if place := named(own, said) or named((*house.areas, *house.floors), said):
                    self._places["area" if place in house.areas else "floor"] = place
                else:
                    self._unplaced += f" {said}"
        self._verbs = set(Counter(self._text.split()) - Counter(phrase_of(self._name).split()))

    def actions(self, is_exact: bool) -> list[Action]:
        """Find the devices. With `is_exact`, a template or a lesson gave the intent: trust it."""
        intent, domains = self._intent, domains_of(self._intent)
        others = {slot: value for slot, value in self._slots.items() if slot not in _TARGET_SLOTS}
        is_overview = intent == "HassGetState" and not (self._name or self._unplaced)
        if not domains or is_overview or (intent == "HassVacuumCleanArea" and not self._unplaced):
            return [self._action_for_a_place()]
        if intent == "HassVacuumCleanArea":  # "clean downstairs", in a house without that floor
            intent = "HassVacuumStart"
        alike = next((own for own in ROBOTS if intent in own.values()), {})
        if self._name:
            domains |= alike.keys()
        if "domain" in self._slots:
            domains = {self._slots["domain"]}
        if intent.startswith("HassTurnO") and not is_exact:
            domains = self._domains_for_verb(domains)
        devices = self._devices_meant(
            [each for each in self._house.devices if each.domain in domains]
        )
        for device in () if is_exact else devices:
            self.require_verb(device)
        if not self._name and (whole := self._group_slots(devices)):
            return [Action(intent, whole | others, devices)]
        return [
            Action(alike.get(device.domain, intent), self._slots_of(device) | others, [device])
            for device in devices
        ]

    def _action_for_a_place(self) -> Action:
        """Name the place as the house does, and leave it to Home Assistant to find devices."""
        if self._unplaced:
            raise CommandRefused(f"I know no area or floor called{self._unplaced}")
        slots = {k: v for k, v in self._slots.items() if k not in ("area", "floor")}
        slots |= {slot: place.name for slot, place in self._places.items()}
        if self._here and not self._places and self._says_here:
            slots["area"] = self._here.name
        if self._intent != "HassVacuumCleanArea":
            return Action(self._intent, slots)
        if not {"area", "floor"} & slots.keys():
            raise CommandRefused("I don't know which area to clean")
        vacuums = [each for each in self._house.devices if each.domain == "vacuum"]
        vacuums = [each for each in vacuums if _fits(each, words_of(self._name))]
        floor = getattr(self._places.get("area"), "floor", None) or self._places.get("floor")
        vacuum = self._only_device(
            [each for each in vacuums if floor and each.is_in(floor)] or vacuums
        )
        if "area" not in slots:
            return Action("HassVacuumStart", {"name": vacuum.name}, [vacuum])
        return Action(self._intent, {"area": slots["area"], "name": vacuum.name}, [vacuum])

    def _domains_for_verb(self, domains: set[str]) -> set[str]:
        """Tell a lock from a door by the verb, since locking and opening are one intent."""
        if self._verbs & (_LOCKING | _UNLOCKING):
            return {"lock"}
        if self._verbs & {"open", "close"}:
            return domains & {"cover", "valve", "lock"}
        return domains

    def require_verb(self, device: Device) -> None:
        """Refuse to work a lock, or to open a way in, unless the text has a verb for that."""
        if not self._intent.startswith("HassTurnO"):
            return
        own, opposite = (_LOCKING, _UNLOCKING)[:: 1 if self._intent == "HassTurnOn" else -1]
        is_said = self._verbs & own and not self._verbs & {"open", *opposite - {"lock"}}
        if device.domain == "lock" and not is_said:
            raise CommandRefused(f"{device.name} is a lock: say lock or unlock")
        if (
            device.domain == "cover"
            and lets_in(self._intent, device)
            and not self._verbs & _OPENING
        ):
            raise CommandRefused(f"say open, if {device.name} is to be opened")

    def _devices_meant(self, devices: list[Device]) -> list[Device]:
        kind = str(self._slots.get("device_class", ""))
        words = words_of(f"{self._unplaced} {kind}") | words_of(self._name)
        devices = [each for each in devices if _fits(each, words)]
        for place in self._places.values():
            devices = [each for each in devices if each.is_in(place)] or [
                each for each in devices if any(_is_called(each, name) for name in place.names)
            ]
        if self._name:
            said = words_of(f"{self._name} {self._unplaced}")
            exact = [each for each in devices if said in map(words_of, each.names)]
            is_plural = phrase_of(self._name) not in {phrase_of(n) for e in exact for n in e.names}
            is_many = is_plural and (self._says_all or self._says_plural(said))
            if not is_many:
                devices = exact or [e for e in devices if _is_called(e, self._name)] or devices
        else:
            devices = [each for each in devices if kind and each.device_class == kind] or devices
            is_many = self._says_all or bool(_PLURAL.search(self._text))
        return self._nearest_devices(devices, is_many)

    def _says_plural(self, words: frozenset[str]) -> bool:
        return any(f"{word}s" in self._text.split() for word in words if word in _KINDS_OF_NOUN)

    def _nearest_devices(self, devices: list[Device], is_many: bool) -> list[Device]:
        """Narrow the devices to the satellite's area, unless the text says where they are."""
        is_here, is_all = self._says_here, self._says_all and not self._says_here
        if not (self._places or self._unplaced or is_all or (self._name and len(devices) == 1)):
            near = [each for each in devices if self._here and each.is_in(self._here)]
            if is_here and not near and (self._here or len(devices) > 1):
                raise CommandRefused("I know no such device in here")
            is_safe = self._intent == "HassTurnOn" and all(e.domain == "lock" for e in devices)
            if not (is_safe and is_many and not is_here):  # "lock the doors" means all of them
                devices = near or devices
                if len({each.area for each in devices}) > 1:
                    return [self._only_device(devices)]
        # As in Home Assistant, "the kitchen light" is all the lights there.
        is_harmless = not any(lets_in(self._intent, each) for each in devices)
        is_group = not self._name and is_harmless and all(e.domain != "climate" for e in devices)
        return devices if devices and (is_many or is_group) else [self._only_device(devices)]

    def _only_device(self, devices: Sequence[Device]) -> Device:
        if len(devices) == 1:
            return devices[0]
        if not devices:
            what = f"{self._unplaced} {self._name}".strip()
            where = "".join(f" in {place.name}" for place in self._places.values())
            raise CommandRefused(f"I know no {what or 'such device'}{where} that can do that")
        repeats = Counter(each.name for each in devices)
        names = [
            f"{each.name} in {each.area.name}"
            if each.area and repeats[each.name] > 1
            else each.name
            for each in devices[:_NAMES_SHOWN]
        ] + ["another"] * (len(devices) > _NAMES_SHOWN)
        raise CommandRefused(f"which one do you mean: {', '.join(names[:-1])} or {names[-1]}?")

    def _group_slots(self, devices: list[Device]) -> dict[str, Any] | None:
        """Return slots without a name, if Home Assistant would find just these devices by them."""
        first = devices[0]
        if len(devices) == 1 and first.domain not in ("light", "fan", "cover"):
            return None
        kind = {"domain": first.domain} if first.domain in GROUPED else {}
        if "device_class" in self._slots and first.device_class:
            kind["device_class"] = first.device_class
        named_places = {slot: place.name for slot, place in self._places.items()}
        is_all = self._says_all and not self._says_here
        own_area = {"area": first.area.name} if first.area and not is_all else {}
        slots = (named_places or own_area) | kind
        return slots if found_by(self._house, self._intent, slots) == devices else None

    def _slots_of(self, device: Device) -> dict[str, Any]:
        """Return the fewest slots that single out the device. An id serves as a name too."""
        slots = {"name": device.name}
        slots |= {slot: place.name for slot, place in self._places.items() if device.is_in(place)}
        for more in ({}, {"area": device.area.name} if device.area else {}):
            if found_by(self._house, self._intent, slots | more) in ([device], []):
                return slots | more
        return {"name": device.id}


_KINDS_OF_NOUN = words_of("light lamp fan blind shade curtain door lock speaker tv valve vacuum")


def _fits(device: Device, words: frozenset[str]) -> bool:
    """Tell whether each word is in the device's names, its place's or its kind's."""
    area = device.area or Place(())
    own = (*device.names, *area.names, *(area.floor.names if area.floor else ()), nouns_of(device))
    return words <= words_of(" ".join((*own, device.device_class or "")))


def _is_called(device: Device, said: str) -> bool:
    return any(words_of(said) <= words_of(name) for name in device.names)
