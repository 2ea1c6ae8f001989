"""What Home Assistant's intents act on, and what people call each kind of device."""

from oov_jax.home.house import Device

_SWITCHED = (
    "light switch fan cover valve lock media_player climate input_boolean scene script button "
    "input_button vacuum lawn_mower"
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

GROUPED = ("light", "fan", "cover", "lock")
"""The domains whose nouns the parser gives as a `domain`. Other nouns are names to it."""
ROBOTS = (
    {"vacuum": "HassVacuumStart", "lawn_mower": "HassLawnMowerStartMowing", "": "HassTurnOn"},
    {"vacuum": "HassVacuumReturnToBase", "lawn_mower": "HassLawnMowerDock", "": "HassTurnOff"},
)
"""Each of these holds intents that say the same, by the domain that they are for."""

_NO_WAY_IN = ("awning", "blind", "curtain", "damper", "shade", "shutter")
_COVERING = "blind, shade, curtain, shutter, drape"
NOUNS = {
    "light": "light, lamp, lighting",
    "fan": "fan",
    "switch": "switch, plug, outlet",
    "lock": "lock, door, door lock, deadbolt",
    "valve": "valve",
    "climate": "thermostat, heating, air conditioner, ac",
    "vacuum": "vacuum, vacuum cleaner, robot vacuum, robot, hoover",
    "lawn_mower": "mower, lawn mower, robot mower",
    "scene": "scene",
    "script": "script",
    "media_player": "media player, tv, television, speaker, stereo",
    "media_player.tv": "media player, tv, television, telly",
    "media_player.speaker": "media player, speaker, stereo, music player",
    "cover": _COVERING,
    "cover.garage": "garage door",
    **{f"cover.{each}": _COVERING for each in ("blind", "shade", "curtain", "shutter")},
    **{f"cover.{each}": each for each in ("awning", "door", "gate", "window")},
}


def domains_of(intent: str) -> set[str]:
    """Return the domains that an intent acts on; none if it takes no device."""
    own = (domains for prefix, domains in _BY_PREFIX.items() if intent.startswith(prefix))
    return set(next(own, "").split())


def nouns_of(device: Device) -> str:
    return NOUNS.get(f"{device.domain}.{device.device_class}") or NOUNS.get(device.domain, "")


def lets_in(intent: str, device: Device) -> bool:
    """Tell whether the intent unlocks the device, or opens a way in or a pipe."""
    if device.domain == "lock":
        return intent == "HassTurnOff"
    words = device.name.lower().split()
    if device.device_class:  # a class that Home Assistant lacks, such as "garage_door", may be one
        is_way_in = device.device_class not in _NO_WAY_IN
    else:
        is_way_in = not {"door", "garage", "gate"}.isdisjoint(words)
    is_guarded = device.domain == "valve" or (device.domain == "cover" and is_way_in)
    return is_guarded and intent in ("HassTurnOn", "HassSetPosition")
