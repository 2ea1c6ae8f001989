"""A few words after a command or a question: another device, another place, or a value."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from oov_jax.conversation.phrases import Phrases
from oov_jax.data.home.kinds import GROUPED, action_for
from oov_jax.home.delays import timer_slots
from oov_jax.home.house import Device
from oov_jax.home.levels import LEVELS
from oov_jax.home.nouns import Nouns
from oov_jax.home.requests import CommandRefused, Request, number_of
from oov_jax.home.targets import Ambiguous, Targets
from oov_jax.text.tokens import phrase_of

_LEVEL_SLOTS = {level.slot for level in LEVELS.values()}


def chosen(
    targets: Targets, phrases: Phrases, options: Sequence[Device], answer: str
) -> list[Device]:
    """Return the options that an answer to "which one" leaves, which are none for a new command."""
    said = phrases.answer(answer)
    if phrases.is_turn("all", answer):
        return list(options)
    if phrases.is_turn("here", answer):
        return [each for each in options if targets.here and each.is_in(targets.here)]
    if (place := targets.place_called(said)) and (there := [e for e in options if e.is_in(place)]):
        return there
    if targets.nouns.words_of(said) and (fitting := targets.nouns.fit(options, said)):
        return targets.nouns.best_named(fitting, said)
    at = phrases.ordinal(answer)
    return [] if at is None else list(options[at : at + 1])


def with_value(
    request: Request, said: str, nouns: Nouns, colors: Mapping[str, str]
) -> Request | None:
    """Give the request the value that it lacks, or another in place of the one that it has."""
    cues = {name: cue for name, cue in request.cues.items() if name != "lacks"}
    open_slots = [request.cues["lacks"]] if "lacks" in request.cues else list(request.slots)
    slots = {slot: value for slot, value in request.slots.items() if not slot.endswith("_step")}
    plain = re.sub(nouns["units"], "", said.lower())
    number = nouns["shares"].get(plain) or number_of(plain, nouns.language)
    level = next((slot for slot in open_slots if slot in _LEVEL_SLOTS), None)
    if "color" in open_slots and phrase_of(said) in colors:
        value: dict[str, object] = {"color": colors[phrase_of(said)]}
    elif open_slots == ["minutes"] and (length := timer_slots(said, nouns.language)):
        value = dict(length)
    elif level and number is not None and not (level == "temperature" and plain in nouns["shares"]):
        value = {level: number}
    else:
        return None
    return replace(request, slots=slots | value, cues=cues, is_exact=False)


def redirected(targets: Targets, request: Request, said: str) -> Request | None:
    """Make the request of another place or device. Return `None` if the words name neither."""
    nouns, place = targets.nouns, targets.place_called(said)
    if not nouns.words_of(said):
        return None
    device = request.devices[0] if request.devices else None
    cues = {name: cue for name, cue in request.cues.items() if name != "scope" and cue != "name"}
    domain = device.domain if device else request.slots.get("domain") or request.domain
    if request.intent.startswith("HassTurnO") and "action" not in cues and domain:
        cues["action"] = action_for(domain)
    values = {slot: value for slot, value in request.values.items() if slot != "area"}
    blank = Request(request.intent, values, cues, is_guess=True)
    if not place:
        is_known = nouns.fit(targets.house.devices, said) or targets.parted(said)
        return replace(blank, slots=values | {"name": said}) if is_known else None

    there = values | {"area": place.name}
    if request.intent == "HassVacuumCleanArea":
        return replace(blank, slots=there)
    if device is None:  # the answer to a question that has yet to find one
        return replace(blank, slots={**request.slots, **there}, domain=request.domain)
    old_place = nouns.words_of(" ".join(device.area.names)) if device.area else frozenset[str]()
    name = " ".join(sorted(nouns.words_of(str(request.slots.get("name", ""))) - old_place))
    namesake = replace(blank, slots=there | {"name": name}, domain=device.domain)
    if name and not nouns.is_group(name):
        with suppress(CommandRefused, Ambiguous):
            return targets.settled(namesake)
    if device.domain == "switch":  # any other switch there could be a freezer's
        return namesake
    kind = {"device_class": device.device_class} if device.device_class else {}
    return replace(
        blank, slots=there | kind if device.domain in GROUPED else there, domain=device.domain
    )
