"""An owner's house: floors, areas and the devices that are exposed to the assistant."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple, Self

from oov_jax.errors import OovJaxError, first_line
from oov_jax.files import read_text
from oov_jax.text.tokens import phrase_of


@dataclass(frozen=True)
class Place:
    """An area or a floor."""

    names: tuple[str, ...]
    """The name, and then the aliases."""
    floor: "Place | None" = None

    @property
    def name(self) -> str:
        return self.names[0]


@dataclass(frozen=True)
class Device:
    id: str
    names: tuple[str, ...]
    domain: str
    device_class: str | None = None
    area: Place | None = None

    @property
    def name(self) -> str:
        return self.names[0]

    def is_in(self, place: Place) -> bool:
        return self.area is not None and place in (self.area, self.area.floor)


class State(NamedTuple):
    """A device's state and attributes, as Home Assistant gives them."""

    state: str | None = None
    attributes: Mapping[str, Any] = {}


@dataclass(frozen=True)
class House:
    floors: tuple[Place, ...]
    areas: tuple[Place, ...]
    devices: tuple[Device, ...]
    satellites: Mapping[str, Place] = field(default_factory=dict)
    """The area of each satellite, by the id of its entity or its device."""
    states: Mapping[str, State] = field(default_factory=dict, compare=False)
    """By id. Houses that differ only in these are equal, since they need the same names."""
    has_exact_names: bool = True
    """Whether Home Assistant is sure to know each device by its name here."""

    def state_of(self, device: Device) -> State:
        return self.states.get(device.id, State())

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Self:
        """Read the format of docs/home-assistant.md. A place that is only mentioned exists too."""
        floors = [Place(_names(each)) for each in data.get("floors") or ()]
        areas: list[Place] = []

        def place(name: Any, known: list[Place]) -> Place | None:
            if name and not named(known, _text(name, "a place")):
                known.append(Place(_names(name)))
            return named(known, name) if name else None

        for each in data.get("areas") or ():
            floor = place(each.get("floor"), floors) if isinstance(each, Mapping) else None
            areas.append(Place(_names(each), floor))
        devices, states = list[Device](), dict[str, State]()
        for each in data["devices"]:
            if not isinstance(each, Mapping):
                raise ValueError(f"a device is {json.dumps(each)}, and has no name and domain")
            names = _names(each)
            id_ = _text(each.get("id") or names[0], "an id")
            id_ += f" {len(devices)}" * (id_ in states)  # devices without an id may share a name
            states[id_] = _state(each)
            domain = each.get("domain") or _text(each["id"], "an id").partition(".")[0]
            domain = _text(domain, "a domain").lower()
            kind = each.get("device_class") or states[id_].attributes.get("device_class") or ""
            kind = _text(kind, "a device_class").lower()
            devices.append(Device(id_, names, domain, kind or None, place(each.get("area"), areas)))
        heard_in = {id_: place(area, areas) for id_, area in (data.get("satellites") or {}).items()}
        satellites = {id_: area for id_, area in heard_in.items() if area}
        return cls(tuple(floors), tuple(areas), tuple(devices), satellites, states)


def read_house(path: Path) -> House:
    try:
        return House.from_json(json.loads(read_text(path)))
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        cause = f"{error} is missing" if isinstance(error, KeyError) else first_line(error)
        raise OovJaxError(
            f"{path} is no house ({cause}): write it as docs/home-assistant.md shows"
        ) from error


def named(places: Sequence[Place], name: str) -> Place | None:
    """Find the place that is called `name`. A name counts before another place's alias."""
    phrase = phrase_of(name)
    fitting = [each for each in places if phrase in map(phrase_of, each.names)]
    return min(fitting, key=lambda each: phrase_of(each.name) != phrase, default=None)


def _names(entry: Any) -> tuple[str, ...]:
    if not isinstance(entry, Mapping):
        return (_text(entry, "a name"),)
    aliases = entry.get("aliases") or []
    names = [entry["name"], *(aliases if isinstance(aliases, list) else [aliases])]
    return tuple(dict.fromkeys(_text(name, "a name") for name in names))


def _state(device: Mapping[str, Any]) -> State:
    state, attributes = device.get("state"), device.get("attributes") or {}
    if not isinstance(attributes, Mapping):
        raise ValueError(f"attributes are {json.dumps(attributes)}, not an object")
    state = {True: "on", False: "off"}[state] if isinstance(state, bool) else state
    return State(None if state is None else str(state).strip().lower(), attributes)


def _text(value: Any, what: str) -> str:
    if not isinstance(value, str):
        raise ValueError(f"{what} is {json.dumps(value)}, not a text")
    return value.strip()
