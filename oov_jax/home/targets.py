"""Which of a house's devices a request means."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from oov_jax.data.home.kinds import GROUPED, ROBOTS, action_for, domains_of, intent_for
from oov_jax.home.addressing import found_by
from oov_jax.home.house import Device, House, Place, named
from oov_jax.home.levels import LEVELS
from oov_jax.home.nouns import Nouns, preferred
from oov_jax.home.requests import CommandRefused, Request
from oov_jax.text.tokens import phrase_of

_STOPPED = {"media_player", "fan", "switch", "valve", *ROBOTS}
"""What "stop it" may be said of."""
_RUNNING = ("playing", "cleaning", "mowing")
_AS_A_CONTACT: dict[object, str] = {("cover", "open"): "on", ("cover", "closed"): "off"}
_NEED_PLAYING = ("HassMediaPause", "HassMediaNext", "HassMediaPrevious")


class Ambiguous(Exception):
    """Several devices fit, or none was named, and only the person can choose."""

    def __init__(self, options: Sequence[Device]) -> None:
        super().__init__()
        self.options = tuple(options)


@dataclass(frozen=True)
class Targets:
    house: House
    here: Place | None
    nouns: Nouns

    def settled(self, request: Request, last: Sequence[Device] = ()) -> Request:
        """Find the devices, or raise `Ambiguous` or `CommandRefused`. `last` are those of "it"."""
        if request.is_settled:
            return request
        if domains_of(request.intent) and request.slots.keys().isdisjoint(("area", "floor")):
            parts = self.parted(str(request.slots.get("name", "")))
            request = replace(request, slots={**request.slots, **parts})
        places, stray = self._places(request)
        if self.here and not (places or stray) and request.cues.get("scope") == "here":
            places = {"area": self.here}
        if not stray:
            slots = {k: v for k, v in request.slots.items() if k not in ("area", "floor")}
            request = replace(request, slots=slots | {k: v.name for k, v in places.items()})
        if request.intent.startswith("HassShoppingList"):
            request = self._on_a_list(request)
        elif request.intent == "HassVacuumCleanArea":
            request = self._cleaning(request, places, stray)
        elif area := self._area_with_thermometer(request, places, stray):
            request = replace(request, slots={"area": area.name})
        elif not domains_of(request.intent) or _is_overview(request, stray):
            if stray:
                raise CommandRefused("no_place", place=stray)
            request = self._of_sensors(request)
        elif not request.devices:
            request = self._with_referent(request, last) or self._with_devices(
                request, places, stray
            )
        cues = {name: cue for name, cue in request.cues.items() if (name, cue) != ("lacks", "name")}
        return replace(request, cues=cues, is_settled=True)

    def place_called(self, said: str) -> Place | None:
        places, nouns = (*self.house.areas, *self.house.floors), self.nouns
        words = nouns.words_of(said)
        forms = ((each, (*each.names, *nouns.heads(each.names))) for each in places)
        alike = [each for each, own in forms if words and words in map(nouns.words_of, own)]
        return named(places, said) or (alike[0] if len(alike) == 1 else None)

    def parted(self, name: str) -> dict[str, str]:
        """Return the slots that a compound such as "Küchenlicht" says, unless a device has it."""
        nouns, devices = self.nouns, self.house.devices
        if not nouns["links"] or nouns.fit(devices, name):
            return {}
        for slot, places in (("area", self.house.areas), ("floor", self.house.floors)):
            for place in places:
                for noun in nouns.after(place.names, name):
                    if nouns.fit((each for each in devices if each.is_in(place)), noun):
                        return {slot: place.name, "name": noun}
        for device in devices:  # "Partymodusszene"
            if any(
                nouns.fit([device], f"{device.name} {n}") for n in nouns.after(device.names, name)
            ):
                return {"name": device.name}
        return {}

    def _of_sensors(self, request: Request) -> Request:
        """Ask a window's contact if it has no motor. Without a detector, don't deny smoke."""
        slots = request.slots
        if request.intent != "HassGetState" or found_by(self.house, request.intent, slots):
            return request
        if slots.get("domain") == "binary_sensor":
            raise CommandRefused("no_device", name=self.nouns.says("device"))
        state = _AS_A_CONTACT.get((slots.get("domain"), slots.get("state")))
        kind = slots.get("device_class", "")
        kind = {"garage": "garage_door"}.get(kind, kind)
        contacts = {**slots, "domain": "binary_sensor", "device_class": kind, "state": state}
        is_sensed = kind and state and found_by(self.house, request.intent, contacts)
        return replace(request, slots=contacts) if is_sensed else request

    def _places(self, request: Request) -> tuple[dict[str, Place], str]:
        """Return the places by slot, and the words that were taken for a place and are none."""
        places, stray = {}, []
        for slot, own in (("area", self.house.areas), ("floor", self.house.floors)):
            if said := str(request.slots.get(slot, "")):
                if place := named(own, said) or self.place_called(said):
                    places["area" if place in self.house.areas else "floor"] = place
                else:
                    stray.append(said)
        return places, " ".join(stray)

    def _with_referent(self, request: Request, last: Sequence[Device]) -> Request | None:
        is_it = request.cues.get("scope") == "last" or request.cues.get("lacks") == "name"
        is_it = is_it and request.slots.keys().isdisjoint(("name", "area", "floor", "device_class"))
        if is_it and (fitting := [e for e in last if e.domain in _domains(request, is_it=True)]):
            return replace(request, devices=tuple(self._for_verb(request, fitting)), is_guess=True)
        return None

    def _with_devices(self, request: Request, places: Mapping[str, Place], stray: str) -> Request:
        name, kind = (str(request.slots.get(slot, "")) for slot in ("name", "device_class"))
        said, domains = f"{stray} {name}".strip(), _domains(request, is_it=False)
        is_any_level = request.cues.get("action") == "level" and "volume_level" in request.slots
        is_named = self.nouns.words_of(said) or any(said in e.names for e in self.house.devices)
        # In "power down", the network must guess a domain, but says that no thing was named.
        is_bare = (request.cues.get("scope"), request.cues.get("action")) == ("last", "switch")
        if not is_named and (is_bare and not (places or kind)):
            raise Ambiguous(())
        if not is_named and (is_any_level or len(domains) > len(ROBOTS) + 1):
            if not places:
                raise Ambiguous(())
            domains &= {"light", "cover", "lock"}  # a room's "off" is not for its boiler

        devices = [each for each in self.house.devices if each.domain in domains]
        devices = self.nouns.fit(
            (e for e in devices if e.device_class == kind or self.nouns.fit([e], kind)), said
        )
        for place in places.values():
            devices = [each for each in devices if each.is_in(place)] or [
                each for each in devices if any(self.nouns.is_called(each, n) for n in place.names)
            ]
        if not devices:
            what = (
                f"{said} {kind}".strip() or request.slots.get("domain") or self.nouns.says("device")
            )
            where = ", ".join(place.name for place in places.values())
            raise CommandRefused(
                "no_device_there" if where else "no_device", name=what, place=where
            )

        devices = self._for_verb(request, devices)
        if wanted := kind or request.device_class:
            devices = preferred(devices, lambda each: each.device_class == wanted)
        is_many = request.cues.get("scope") == "all"
        if name and not self.nouns.is_group(name):
            is_own_name = any(phrase_of(name) in map(phrase_of, each.names) for each in devices)
            is_many = is_many or (self.nouns.is_plural(name) and not is_own_name)
            if not (is_many and self.nouns.is_a_whole_kind(name, devices)):
                devices = preferred(devices, lambda each: self.nouns.is_called(each, name))
            devices = devices if is_many else self.nouns.best_named(devices, said)
        chosen = self._by_state(request, devices)
        if not places and request.cues.get("scope") != "all":
            chosen = self._nearest(chosen)
        if len(chosen) > 1 and not (is_many or self._is_group(request, chosen)):
            raise Ambiguous(chosen)
        is_other_kind = bool(kind) and any(each.device_class != kind for each in chosen)
        is_unsaid = request.cues.get("scope") == "last"  # a bare "unlock"
        is_guess = request.is_guess or is_other_kind or is_unsaid or len(chosen) < len(devices)
        return replace(request, devices=tuple(chosen), is_guess=is_guess)

    def _area_with_thermometer(
        self, request: Request, places: Mapping[str, Place], stray: str
    ) -> Place | None:
        """Leave a room's temperature to Home Assistant, which knows the room's own sensor."""
        if request.intent != "HassClimateGetTemperature" or "name" in request.slots or stray:
            return None
        area = places.get("area") if places else self.here
        sensors = (each for each in self.house.devices if each.device_class == "temperature")
        return area if area and any(each.is_in(area) for each in sensors) else None

    def _cleaning(self, request: Request, places: Mapping[str, Place], stray: str) -> Request:
        """Choose the vacuum on the floor that is to be cleaned. It need not stand in the area."""
        if not (places or stray):
            raise CommandRefused("no_area_to_clean")
        said = f"{stray} {request.slots.get('name', '')}".strip()  # "downstairs" may be in a name
        floor = places.get("floor") or getattr(places.get("area"), "floor", None)
        vacuums = self.nouns.fit(
            (e for e in request.devices or self.house.devices if e.domain == "vacuum"), said
        )
        vacuums = preferred(vacuums, lambda each: bool(floor and each.is_in(floor)))
        if not vacuums:
            raise CommandRefused(
                "no_place" if stray else "no_device",
                place=stray,
                name=said or self.nouns.says("device"),
            )
        if len(vacuums) > 1 and not request.devices:
            raise Ambiguous(vacuums)
        if "area" not in places:
            request = replace(request, intent="HassVacuumStart", slots={})
        return replace(request, devices=tuple(vacuums), is_exact=False)

    def _on_a_list(self, request: Request) -> Request:
        """Find the list for a shopping list's intent, which may be another to-do list."""
        lists = [each for each in request.devices or self.house.devices if each.domain == "todo"]
        if not lists or any(each.id == "todo.shopping_list" for each in lists):
            return replace(request, devices=())
        shopping = re.compile(self.nouns["shopping_lists"], re.IGNORECASE)
        lists = preferred(lists, lambda each: bool(shopping.search(" ".join(each.names))))
        if len(lists) > 1 and not request.devices:
            raise Ambiguous(lists)
        is_removal = request.cues.get("action") == "remove"
        intent = "HassListRemoveItem" if is_removal else request.intent.replace("Shopping", "")
        return Request(intent, request.slots, devices=tuple(lists))

    def _for_verb(self, request: Request, devices: Sequence[Device]) -> list[Device]:
        """Keep the devices that the verb is said of, since unlocking and "off" are one intent."""
        if request.is_exact or not request.intent.startswith("HassTurnO"):
            return list(devices)
        action = request.cues.get("action", "").replace("level", "switch")

        def takes(device: Device) -> bool:
            if not action:  # the run has no cues
                return device.domain != "lock" and not self.nouns.lets_in(request.intent, device)
            is_a_tap = device.domain == "valve" and action == "switch"
            return is_a_tap or action == action_for(device.domain)

        if not (fitting := list(filter(takes, devices))):
            verbs = self.nouns["says"]["verbs"][action_for(devices[0].domain)]
            raise CommandRefused("needs_verb", name=devices[0].name, verbs=verbs)
        return fitting

    def _by_state(self, request: Request, devices: list[Device]) -> list[Device]:
        """Prefer the players that play, or to resume, those that are paused."""

        def state(device: Device) -> str | None:
            return self.house.state_of(device).state

        devices = preferred(devices, lambda each: state(each) != "unavailable")
        if request.intent == "HassMediaUnpause":
            if all(state(each) == "playing" for each in devices):
                raise CommandRefused("is_playing", name=devices[0].name)
            return preferred(devices, lambda each: state(each) == "paused")
        if domains_of(request.intent) != {"media_player"} or "search_query" in request.slots:
            return devices
        running = [each for each in devices if state(each) in _RUNNING]
        players = [each for each in devices if each.domain == "media_player"]
        if request.intent in _NEED_PLAYING and players and not running and all(map(state, players)):
            raise CommandRefused("nothing_playing")
        return preferred(running, lambda each: each in players) or players or devices

    def _nearest(self, devices: list[Device]) -> list[Device]:
        """Narrow the devices to the satellite's area, or else to one area."""
        near = [each for each in devices if self.here and each.is_in(self.here)]
        devices = near or preferred(devices, lambda each: self.nouns.is_group(each.name))
        if len({each.area for each in devices}) > 1:
            raise Ambiguous(devices)
        return devices

    def _is_group(self, request: Request, devices: Sequence[Device]) -> bool:
        """Tell whether "the light" is all that fit, as it is where that can do no harm."""
        name = str(request.slots.get("name", ""))
        if any(self.nouns.lets_in(request.intent, each) for each in devices):
            return request.is_exact and not name and "area" in request.slots
        if name and not self.nouns.is_group(name):  # "the kitchen lamp", where none is called so
            return all(e.domain == "light" and not self.nouns.is_called(e, name) for e in devices)
        domains = (*GROUPED, "lock", *["media_player"] * all(each.area for each in devices))
        return "search_query" not in request.slots and all(e.domain in domains for e in devices)


def _domains(request: Request, is_it: bool) -> set[str]:
    """Return the domains that a request may be for. "It" may be of any that its verb allows."""
    domains, intent = domains_of(request.intent), request.intent
    if request.cues.get("action") == "level" and not intent.startswith("HassTurnO"):
        if intent == "HassMediaPause":
            return _STOPPED if is_it or "name" in request.slots else domains | ROBOTS
        return set(LEVELS) if is_it or "name" in request.slots else domains
    if domain := request.slots.get("domain") or request.domain:
        return {domain}
    is_robot = intent_for(intent, "") != intent
    return domains | ROBOTS if is_robot and "name" in request.slots else domains


def _is_overview(request: Request, stray: str) -> bool:
    """Tell a question about a kind of device, which Home Assistant answers for a whole place."""
    is_named = stray or "name" in request.slots or request.cues.get("lacks") == "name"
    return request.intent == "HassGetState" and not is_named
