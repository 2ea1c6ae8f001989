"""Levels and states: a step from the present level, a change's effect, and what undoes it."""

import math
from contextlib import suppress
from typing import NamedTuple

from oov_jax.data.home.kinds import OPPOSITES, intent_for
from oov_jax.home.house import Device, House, State
from oov_jax.home.requests import Change, CommandRefused, Request


class Level(NamedTuple):
    intent: str
    slot: str
    attribute: str
    scale: float
    """The slot's value for 1 of the attribute's."""
    step: float
    """The usual step. A small one is half of it, and a large one twice."""


class LevelUnknown(Exception):
    """A step can't be taken, since the device's present level is not known."""


LEVELS = {
    "light": Level("HassLightSet", "brightness", "brightness", 100 / 255, 20),
    "fan": Level("HassFanSetSpeed", "percentage", "percentage", 1, 20),
    "cover": Level("HassSetPosition", "position", "current_position", 1, 20),
    "valve": Level("HassSetPosition", "position", "current_position", 1, 20),
    "climate": Level("HassClimateSetTemperature", "temperature", "temperature", 1, 1),
    "media_player": Level("HassSetVolume", "volume_level", "volume_level", 100, 10),
}
PERCENTAGES = {level.slot for level in LEVELS.values()} - {"temperature"}

_RELATIVE_VOLUME = "HassSetVolumeRelative"
_SIZES = {"small": 0.5, "large": 2}
_LOWEST_FAHRENHEIT = 45
_OFF = ("off", "closed", "unlocked", "standby")
_SWITCHED_TO = {"lock": ("unlocked", "locked"), "cover": ("closed", "open")}
_SWITCHED_TO["valve"] = _SWITCHED_TO["cover"]
_LEAVES = {
    "HassMediaPause": "paused",
    "HassMediaUnpause": "playing",
    "HassMediaSearchAndPlay": "playing",
    "HassVacuumStart": "cleaning",
    "HassVacuumCleanArea": "cleaning",
    "HassVacuumReturnToBase": "returning",
    "HassLawnMowerStartMowing": "mowing",
    "HassLawnMowerDock": "docked",
}
_ONE_WAY = ("scene", "script", "button", "input_button")


def changes_for(request: Request, house: House) -> list[Change]:
    """Turn a request into a change for each of its devices that can take it."""
    own = [(each, house.state_of(each)) for each in request.devices]
    if own and request.intent != "HassGetState":
        # Home Assistant passes over an unavailable device in a group, but fails for one alone.
        if all(state.state == "unavailable" for _, state in own):
            raise CommandRefused("unavailable", name=own[0][0].name)
        own = [each for each in own if each[1].state != "unavailable"]
    step, is_any = request.step, request.cues.get("action") == "level"
    if is_any and request.intent == "HassTurnOn":  # "it's dark", where the lights are on already
        step = "up" if all(s.state == "on" and _level(d, s) is not None for d, s in own) else None
    if step is None:
        return [_change(request, device, is_any) for device, _ in own]
    size = _SIZES.get(request.cues.get("size", ""), 1)
    lit = [each for each in own if each[1].state != "off"]
    if not lit and (step == "down" or (not isinstance(step, str) and step < 0)):
        raise CommandRefused("is_off", name=own[0][0].name)
    steps = [_stepped(device, state, step, size) for device, state in lit or own]
    if changes := [each for each in steps if each]:
        return changes
    if any(_level(device, state) is None for device, state in lit):
        raise LevelUnknown
    raise CommandRefused("at_its_end", name=own[0][0].name)


def after(change: Change, state: State) -> State:
    """Return the state in which a change leaves its device."""
    intent, values, device = change
    level, off, on = LEVELS.get(device.domain), *_SWITCHED_TO.get(device.domain, ("off", "on"))
    now, value = _level(device, state), level and values.get(level.slot)
    if level and intent == _RELATIVE_VOLUME and now is not None:
        value = min(max(now + _amount(values["volume_step"], level.step), 0), 100)
    elif level and intent.startswith("HassTurnO") and level.slot == "position":
        value = 100 * (intent == "HassTurnOn")
    if level and value is not None:
        is_switched = device.domain not in ("climate", "media_player")
        name = (on if value else off) if is_switched else state.state
        return State(name, {**state.attributes, level.attribute: value / level.scale})
    names = _LEAVES | {"HassTurnOn": on, "HassTurnOff": off, "HassLightSet": on}
    return state._replace(state=names.get(intent, state.state))


def undoing(change: Change, before: State) -> Change | None:
    """Return the change that puts a device back, if it changed and its earlier state is known."""
    intent, values, device = change
    level, was = LEVELS.get(device.domain), _level(device, before)
    if level and (level.slot in values or intent == _RELATIVE_VOLUME):
        if before.state == "off" and device.domain in ("light", "fan"):
            return Change("HassTurnOff", {}, device)
        return None if was is None else Change(level.intent, {level.slot: was}, device)
    if intent not in OPPOSITES or device.domain in _ONE_WAY:
        return None
    if level and level.slot == "position" and was is not None and 0 < was < 100:
        return Change(level.intent, {level.slot: was}, device)
    if before.state is None:  # a light or a fan does no harm, and nor does locking a door
        has_changed = device.domain in ("light", "fan", "lock")
    elif intent.startswith("HassTurnO"):
        has_changed = (before.state in _OFF) == (intent == "HassTurnOn")
    else:
        has_changed = before.state != _LEAVES.get(intent)
    return Change(OPPOSITES[intent], {}, device) if has_changed else None


def _change(request: Request, device: Device, is_any: bool) -> Change:
    """Choose the device's own intent, as for "set it to 40" and "stop it"."""
    intent, values = request.intent, request.values
    if is_any and "volume_level" in values:
        level = LEVELS[device.domain]
        intent, values = level.intent, {level.slot: values["volume_level"]}
    elif is_any and intent == "HassMediaPause" and device.domain != "media_player":
        intent = "HassTurnOff"
    for slot in PERCENTAGES & values.keys():
        if not (isinstance(values[slot], int | float) and 0 <= values[slot] <= 100):
            raise CommandRefused("no_percentage", value=values[slot])
    return Change(intent_for(intent, device.domain), values, device)


def _stepped(device: Device, state: State, step: str | float, size: float) -> Change | None:
    level, now = LEVELS[device.domain], _level(device, state)
    if not isinstance(step, str) and abs(step) > 100:
        raise CommandRefused("no_percentage", value=abs(step))
    if device.domain == "media_player":  # it has an intent for a step, which needs no level
        step = _amount(step, size * level.step) if size > 1 else step
        return Change(_RELATIVE_VOLUME, {"volume_step": step}, device)
    if state.state == "off" and device.domain != "climate":
        return Change("HassTurnOn", {}, device)
    if now is None:
        return None
    if device.domain == "climate":
        usual = size * level.step * (2 if now > _LOWEST_FAHRENHEIT else 1)
        least, most = (
            _number(state, "min_temp") or -math.inf,
            _number(state, "max_temp") or math.inf,
        )
        new = now + _amount(step, max(usual, _number(state, "target_temp_step") or 0))
    else:
        # Dimming never switches off, and a step of no stated size keeps a third of the level.
        kept = math.ceil(now / 3) if step == "down" else 1
        least, most = kept * (level.slot != "position"), 100
        usual = max(size * level.step, _number(state, "percentage_step") or 0)
        new = round(now + _amount(step, usual))
    new = _plain(min(max(new, least), most))
    return None if new == now else Change(level.intent, {level.slot: new}, device)


def _amount(step: str | float, usual: float) -> float:
    return _plain({"up": usual, "down": -usual}[step] if isinstance(step, str) else step)


def _level(device: Device, state: State) -> float | None:
    level = LEVELS.get(device.domain)
    if not level or (value := _number(state, level.attribute)) is None:
        return None
    return _plain(round(value * level.scale, 1 if device.domain == "climate" else None))


def _number(state: State, attribute: str) -> float | None:
    with suppress(TypeError, ValueError):
        value = float(state.attributes.get(attribute))  # type: ignore[arg-type]
        return value if math.isfinite(value) else None
    return None


def _plain(number: float) -> float:
    return int(number) if number == int(number) else number
