from pathlib import Path

import pytest

from oov_jax.home.delays import split_delay
from oov_jax.home.house import named, read_house
from oov_jax.home.targets import CommandRefused, Request, found_by

HOUSE = read_house(Path(__file__).with_name("house.json"))


def actions(text, intent, **slots):
    return Request(HOUSE, named(HOUSE.areas, "den"), text, intent, slots).actions(is_exact=False)


@pytest.mark.parametrize(
    ("text", "intent", "slots", "ids"),
    [
        ("start the vacuum", "HassVacuumStart", {}, "vacuum.r"),
        ("start roborock", "HassVacuumStart", {"name": "roborock"}, "vacuum.r"),
        ("lock the door", "HassTurnOn", {"name": "door"}, "lock.front"),
        ("lights off in here", "HassTurnOff", {"domain": "light"}, "light.desk"),
        ("lights off everywhere", "HassTurnOff", {"domain": "light"}, "light.counter light.desk"),
        (
            "lights off downstairs",
            "HassTurnOff",
            {"floor": "downstairs"} | {"domain": "light"},
            "light.counter",
        ),
        ("ceiling fan on", "HassTurnOn", {"name": "ceiling fan"}, "fan.study"),
        (
            "is the garage shut",
            "HassGetState",
            {"area": "garage", "state": "closed"},
            "cover.garage",
        ),
        ("open the garage door", "HassTurnOn", {"name": "garage door"}, "cover.garage"),
    ],
)
def test_home_assistant_finds_just_what_was_meant(text, intent, slots, ids):
    [action] = actions(text, intent, **slots)
    assert [each.id for each in found_by(HOUSE, action.name, action.slots)] == ids.split()


def test_the_device_decides_between_a_mower_s_intent_and_a_vacuum_s():
    [action] = actions("dock the roborock", "HassLawnMowerDock", name="roborock")
    assert action[:2] == ("HassVacuumReturnToBase", {"name": "Roborock Downstairs"})


@pytest.mark.parametrize(
    ("text", "intent", "slots", "reason"),
    [
        ("kill the front door", "HassTurnOff", {"name": "front door"}, "say lock or unlock"),
        ("start the garage door", "HassTurnOn", {"name": "garage door"}, "say open"),
        ("attic lights on", "HassTurnOn", {"area": "attic", "domain": "light"}, "no attic"),
        ("porch camera on", "HassTurnOn", {"name": "porch camera"}, "no porch camera"),
    ],
)
def test_nothing_is_done_on_a_guess(text, intent, slots, reason):
    with pytest.raises(CommandRefused, match=reason):
        actions(text, intent, **slots)


def test_where_several_fit_they_are_named():
    request = Request(HOUSE, None, "ceiling fan on", "HassTurnOn", {"name": "ceiling fan"})
    with pytest.raises(CommandRefused, match="Ceiling Fan in Study or Ceiling Fan in Kitchen"):
        request.actions(is_exact=False)


@pytest.mark.parametrize(
    ("text", "delayed"),
    [
        ("fan off in ten minutes please", ("fan off", {"minutes": 10})),
        ("In 90 minutes, fan off", ("fan off", {"hours": 1, "minutes": 30})),
        ("fan on for ten minutes", None),
        ("fan off in ten minutes and lights on now", None),
    ],
)
def test_a_delay(text, delayed):
    assert split_delay(text) == delayed
