"""An owner's house: floors, areas and the devices that are exposed to the assistant."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self

from oov_jax.errors import OovJaxError, first_line
from oov_jax.files import read_text
from oov_jax.text.phrases import phrase_of


@dataclass(frozen=True)
class Place:
    """An area or a floor."""

    names: tuple[str, ...]
    """Its name, and then its aliases."""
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


@dataclass(frozen=True)
class House:
    floors: tuple[Place, ...]
    areas: tuple[Place, ...]
    devices: tuple[Device, ...]
    satellites: Mapping[str, Place] = field(default_factory=dict)
    """The area of each satellite, by the id of its entity or its device."""

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Self:
        """docs/home-assistant.md has the format. A place that is only mentioned exists too."""
        floors = [Place(_names(each)) for each in data.get("floors") or ()]
        areas: list[Place] = []

        def place(name: str | None, known: list[Place]) -> Place | None:
            if name and not named(known, name):
                known.append(Place(_names(name)))
            return named(known, name) if name else None

        for each in data.get("areas") or ():
            floor = None if isinstance(each, str) else place(each.get("floor"), floors)
            areas.append(Place(_names(each), floor))
        devices = [
            Device(
                each.get("id") or _names(each)[0],
                _names(each),
                (each.get("domain") or each["id"].partition(".")[0]).strip().lower(),
                each.get("device_class"),
                place(each.get("area"), areas),
            )
            for each in data["devices"]
        ]
        heard_in = {id_: place(area, areas) for id_, area in (data.get("satellites") or {}).items()}
        satellites = {id_: area for id_, area in heard_in.items() if area}
        return cls(tuple(floors), tuple(areas), tuple(devices), satellites)


def read_house(path: Path) -> House:
    try:
        return House.from_json(json.loads(read_text(path)))
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        cause = f"{error} is missing" if isinstance(error, KeyError) else first_line(error)
        raise OovJaxError(
            f"{path} is no house ({cause}): write it as docs/home-assistant.md shows"
        ) from error


def named(places: Sequence[Place], name: str) -> Place | None:
    """A name counts before another place's alias."""
    phrase = phrase_of(name)
    fitting = [each for each in places if phrase in map(phrase_of, each.names)]
    return min(fitting, key=lambda each: phrase_of(each.name) != phrase, default=None)


def _names(entry: str | Mapping[str, Any]) -> tuple[str, ...]:
    if isinstance(entry, str):
        return (entry.strip(),)
    aliases = entry.get("aliases") or ()
    names = [entry["name"], *([aliases] if isinstance(aliases, str) else aliases)]
    return tuple(dict.fromkeys(name.strip() for name in names))
