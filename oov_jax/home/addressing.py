"""The slots by which Home Assistant finds just the devices that were chosen, and no other."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any

from oov_jax.data.home.kinds import GROUPED, domains_of
from oov_jax.home.house import Device, House, Place
from oov_jax.home.requests import TARGET_SLOTS, Action, Change, Request

_FOR_ANY_DOMAIN = ("HassTurnO", "HassGetState", "HassSetPosition")
_FOR_ONE_DEVICE = ("HassClimate", "HassMedia", "HassSetVolumeRelative", "HassVacuum", "HassList")
"""Given several devices, these fail or make a choice of their own."""


def found_by(house: House, intent: str, slots: Mapping[str, Any]) -> list[Device]:
    """Return the devices that Home Assistant itself finds for these slots."""
    domains = None if intent.startswith(_FOR_ANY_DOMAIN) else domains_of(intent)
    domains = {slots["domain"]} if "domain" in slots else domains
    name = None if slots.get("name") == "all" else slots.get("name")
    area = None if intent == "HassVacuumCleanArea" else slots.get("area")  # that is where to go

    def is_called(own: Device | Place | None, said: Any) -> bool:
        names = [each.casefold() for each in own.names] if own else []
        return said is None or str(said).strip().casefold() in names

    return [
        device
        for device in house.devices
        if (domains is None or device.domain in domains)
        and is_called(device.area, area)
        and is_called(device.area and device.area.floor, slots.get("floor"))
        and slots.get("device_class", device.device_class) == device.device_class
        and (name == device.id or is_called(device, name))
    ]


def actions_for(house: House, request: Request, changes: Sequence[Change]) -> list[Action]:
    """Send a change once for all its devices where slots can say just those, else once for each."""
    actions = []
    for (intent, values), own in groupby(changes, key=lambda change: change[:2]):
        devices = [change.device for change in own]
        response = request.response if intent == request.intent else None
        may_group = len(devices) == 1 or not intent.startswith(_FOR_ONE_DEVICE)
        groups = _group_slots(house, request, devices) if may_group else ()
        if whole := next((s for s in groups if found_by(house, intent, s) == devices), None):
            actions.append(Action(intent, whole | dict(values), devices, response))
            continue
        response = response if "name" in request.slots else None
        for device in devices:
            slots = _own_slots(house, intent, device) | dict(values)
            actions.append(Action(intent, slots, [device], response))
    return actions


def _group_slots(house: House, request: Request, devices: list[Device]) -> Iterator[dict[str, Any]]:
    said = {slot: value for slot, value in request.slots.items() if slot in TARGET_SLOTS}
    first, is_named = devices[0], "name" in said
    # Without a name or a domain, "off" is for all that an area has, now and later.
    is_bounded = is_named or "domain" in said or not request.intent.startswith(_FOR_ANY_DOMAIN)
    is_name_safe = house.has_exact_names and len(devices) == 1  # a shared name is an error to it
    if request.is_exact and is_bounded and (is_name_safe or not is_named):
        yield said
    if is_named or first.domain not in GROUPED or request.cues.get("scope") == "last":
        return
    kind = {"domain": first.domain}
    if first.domain == "cover" and first.device_class:
        kind["device_class"] = first.device_class
    if request.cues.get("scope") == "all" and not said.keys() & {"area", "floor"}:
        yield kind
    if first.area and first.area.floor and "floor" in said:
        yield {"floor": first.area.floor.name} | kind
    if first.area:
        yield {"area": first.area.name} | kind


def _own_slots(house: House, intent: str, device: Device) -> dict[str, Any]:
    """Return the fewest slots that single out the device. An id serves as a name too."""
    name = {"name": device.name}
    area = {"area": device.area.name} if device.area and intent != "HassVacuumCleanArea" else {}
    for slots in (name, name | area) if house.has_exact_names else ():
        if found_by(house, intent, slots) == [device]:
            return slots
    has_id = device.id.startswith(f"{device.domain}.")
    return {"name": device.id} if has_id else name | area | {"domain": device.domain}
