"""The agent's own logic, on parses that are made by hand."""

import json
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import pytest

from oov_jax import OovJaxError, Refusal
from oov_jax.data.own.custom_sentences import read_definition
from oov_jax.home.agent import Agent
from oov_jax.home.house import House, read_house
from oov_jax.home.vocabulary import house_phrases
from oov_jax.refusals import Problem
from tests.support.house import parse_of

HOUSE = read_house(Path(__file__).with_name("house.json"))
LAMP_OFF, UNLOCK = (f"( HassTurnOff ( name {name} ) )" for name in ("desk_lamp", "front_door"))


@pytest.fixture(scope="module")
def agent():
    return Agent(None, HOUSE, read_definition(None))


def answer(agent, parse, text=None):
    agent.parser = SimpleNamespace(parse=lambda _: parse, is_taught=lambda *_, **__: False)
    return agent.answer(text or parse.query)


def several(*parts):
    return replace(parse_of(LAMP_OFF), parts=parts).decided(Problem.of(Refusal.SEVERAL_COMMANDS))


def test_a_delayed_command_is_one_that_home_assistant_matches(agent):
    parse = parse_of(LAMP_OFF, "kill the desk lamp")
    [(name, slots, *_)] = answer(agent, parse, f"{parse.query} in 5 minutes").actions
    later, _ = agent.matcher.match(slots.pop("conversation_command"), None)
    assert (name, slots) == ("HassStartTimer", {"minutes": 5})
    assert later[:2] == ("HassTurnOff", {"name": "Desk Lamp"})


@pytest.mark.parametrize(("confidence", "count"), [(0.95, 1), (0.7, 0)])
def test_unlocking_needs_a_surer_parse_than_a_lamp(agent, confidence, count):
    assert answer(agent, parse_of(LAMP_OFF, "kill the desk lamp", confidence)).actions
    unlock = parse_of(UNLOCK, "unbolt the front door", confidence)
    assert len(answer(agent, unlock).actions) == count


def test_of_several_commands_all_are_done_or_none(agent):
    lamp, door = parse_of(LAMP_OFF), parse_of(UNLOCK, "unbolt the front door")
    assert len(answer(agent, several(lamp, door)).actions) == 2
    lamp.decided(Problem.of(Refusal.OTHER_COMMAND_REFUSED))
    door.decided(Problem.of(Refusal.NEGATED))
    actions, reason = answer(agent, several(lamp, door))
    assert not actions and "negated" in reason


@pytest.mark.parametrize(
    ("parse", "reason"),
    [
        (parse_of(LAMP_OFF).decided(Problem.of(Refusal.UNSURE, 0.5)), "not sure what you mean"),
        (parse_of("( HassTurnOff ( area office ) ( domain light ) )"), "I know no office"),
        (parse_of("( HassLightSet ( brightness n0 ) )", n0="140"), "not a percentage"),
    ],
)
def test_a_refusal_gives_its_reason(agent, parse, reason):
    actions, said = answer(agent, parse)
    assert not actions and reason in said


@pytest.mark.parametrize("kind", ["Garage", "garage_door"])
def test_a_device_class_that_is_spelt_otherwise_is_guarded_too(kind):
    house = House.from_json({"devices": [{"id": "cover.a", "name": "Bay", "device_class": kind}]})
    parse = parse_of("( HassTurnOn ( name bay ) )", "crack open the bay", confidence=0.7)
    assert "not sure enough" in answer(Agent(None, house, read_definition(None)), parse).reason


@pytest.mark.parametrize(
    ("house", "cause"),
    [
        ({"devices": [{"id": "light.a", "name": None}]}, "a name is null"),
        ({"devices": [{"id": "light.a", "name": "A", "aliases": [None]}]}, "a name is null"),
        ({"devices": [{"id": None, "name": "A"}]}, "an id is null"),
        ({"devices": [{"id": "light.a", "name": "A", "area": 5}]}, "a place is 5"),
        ({"devices": [{"id": "cover.a", "name": "A", "device_class": 5}]}, "a device_class is 5"),
        ({"devices": [None]}, "a device is null"),
        ({"devices": [], "areas": [None]}, "a name is null"),
        ({"devices": [], "floors": [{"name": None}]}, "a name is null"),
    ],
)
def test_a_fault_in_a_house_file_is_named(tmp_path, house, cause):
    (tmp_path / "house.json").write_text(json.dumps(house))
    with pytest.raises(OovJaxError, match=cause):
        read_house(tmp_path / "house.json")


@pytest.mark.parametrize(
    ("name", "domain", "phrase"),
    [
        ("Back Door Lock", "lock", "back door"),
        ("Trough Fill Valve", "valve", "trough valve"),
        ("Balcony Drip Irrigation", "valve", "irrigation valve"),
        ("Roborock S7", "vacuum", "roborock vacuum"),
    ],
)
def test_a_device_is_known_by_parts_of_its_name(name, domain, phrase):
    house = House.from_json({"devices": [{"name": name, "domain": domain}]})
    assert (phrase, domain) in house_phrases(house, known=())
