"""A command as the parser or a template gave it, and the actions that it comes to."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from oov_jax.home.house import Device
from oov_jax.parsing.intents import intent_of
from oov_jax.parsing.results import Parse
from oov_jax.text.quantities import number_in

_KINDS = "domain", "device_class"
TARGET_SLOTS = ("name", "area", "floor", *_KINDS)
_FREE_TEXT = ("name", "area", "floor", "item", "message", "search_query", "state")


class CommandRefused(Exception):
    """Nothing is done for a command. It holds a key of `says` in house.yaml, and its fields."""

    def __init__(self, key: str, **fields: object) -> None:
        super().__init__(key)
        self.key, self.fields = key, fields


class Action(NamedTuple):
    name: str
    slots: dict[str, Any]
    devices: Sequence[Device] = ()
    response: str | None = None
    """The key of one of Home Assistant's response templates."""


class Change(NamedTuple):
    """An intent with its values, for one device."""

    intent: str
    values: Mapping[str, Any]
    device: Device


@dataclass(frozen=True)
class Request:
    intent: str
    slots: Mapping[str, Any]
    cues: Mapping[str, str] = field(default_factory=dict)
    is_exact: bool = False
    """A template or a lesson gave it, so its verb needs no check."""
    domain: str | None = None
    """That of the device which a template named."""
    response: str | None = None
    device_class: str | None = None
    """That of the device which a template named, if the template is for that class alone."""
    devices: tuple[Device, ...] = ()
    """Those that it is for, once they are found."""
    is_settled: bool = False
    """Its devices are found, or it needs none."""
    is_guess: bool = False
    """Something in it was not plainly said, so it opens no door without a yes."""

    @classmethod
    def of(cls, parse: Parse, is_exact: bool = False) -> "Request":
        """Take a parse's intent and slots, with numbers as numbers."""
        if (intent := intent_of(parse)) is None:
            raise CommandRefused("no_intents")
        slots: dict[str, Any] = {}
        for slot in intent.slots:
            if slot.name in slots:
                raise CommandRefused("repeated", slot=slot.name.replace("_", " "))
            number = None if slot.name in _FREE_TEXT else number_of(slot.value, slot.language)
            text = slot.value.replace(" ", "_") if slot.name in _KINDS else slot.value
            slots[slot.name] = text if number is None else number
        return cls(intent.name, slots, parse.cues, is_exact)

    @property
    def values(self) -> dict[str, Any]:
        """The slots that say what to do, rather than to what."""
        targets = set(TARGET_SLOTS) - ({"area"} if self.intent == "HassVacuumCleanArea" else set())
        return {slot: value for slot, value in self.slots.items() if slot not in targets}

    @property
    def step(self) -> str | float | None:
        """`up`, `down` or a signed amount, for a command that changes a level by a step."""
        return next((value for slot, value in self.slots.items() if slot.endswith("_step")), None)


@dataclass(frozen=True)
class Order:
    """All that one sentence asks for, as far as it is settled."""

    requests: tuple[Request, ...]
    doubt: str | None = None
    """The wording to ask back, if the reading is likely but not likely enough."""
    delay: Mapping[str, int] = field(default_factory=dict)
    options: tuple[Device, ...] | None = None
    """The devices that "which one" was asked about."""
    undo: tuple[Change, ...] = ()
    """What puts the house back, once the order is carried out."""


def number_of(text: str, language: str = "en") -> float | None:
    number = number_in(language, text)
    return None if number is None else float(number) if "." in number else int(number)
