"""What Home Assistant's intents act on."""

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

GROUPED = ("light", "fan", "cover")
"""The domains of which "the light" means all in a place, as it does to Home Assistant."""
ROBOTS = frozenset(_STARTS) - {""}
OPPOSITES = {
    "HassTurnOn": "HassTurnOff",
    "HassTurnOff": "HassTurnOn",
    "HassMediaPause": "HassMediaUnpause",
    "HassMediaUnpause": "HassMediaPause",
    "HassMediaPlayerMute": "HassMediaPlayerUnmute",
    "HassVacuumStart": "HassVacuumReturnToBase",
    "HassLawnMowerStartMowing": "HassLawnMowerDock",
}


def domains_of(intent: str) -> set[str]:
    """Return the domains that an intent acts on; none if it takes no device."""
    own = (domains for prefix, domains in _BY_PREFIX.items() if intent.startswith(prefix))
    return set(next(own, "").split())


def intent_for(intent: str, domain: str) -> str:
    """Return the intent that starts or stops a domain's devices, since robots have their own."""
    alike = next((own for own in (_STARTS, _STOPS) if intent in own.values()), {"": intent})
    return alike.get(domain, alike[""])


def action_for(domain: str) -> str:
    """Return the `action` cue of the verbs that are said of a domain's devices."""
    return {"lock": "lock", "cover": "open", "valve": "open"}.get(domain, "switch")
