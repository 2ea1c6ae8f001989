"""The agent's own logic, in conversations whose parses are made by hand."""

import json
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import pytest
from jinja2 import Template

from oov_jax import OovJaxError, Parse, Refusal
from oov_jax.conversation import Conversations
from oov_jax.conversation.core import refusal_of
from oov_jax.conversation.phrases import Phrases
from oov_jax.data.examples import Dataset
from oov_jax.data.own.custom_sentences import read_definition
from oov_jax.home.addressing import found_by
from oov_jax.home.agent import HouseAgent
from oov_jax.home.delays import split_delay
from oov_jax.home.house import Device, House, named, read_house
from oov_jax.home.household import with_actions_done
from oov_jax.home.matcher import Matcher
from oov_jax.home.nouns import Nouns
from oov_jax.home.requests import Action
from oov_jax.home.vocabulary import house_phrases
from oov_jax.refusals import Problem
from oov_jax.text.entities import Entry
from tests.support.house import parse_of

HOUSE, NOUNS = read_house(Path(__file__).with_name("house.json")), Nouns("en")
DEFINITION = read_definition(None)
MATCHER = Matcher(DEFINITION, HOUSE)
# A sentence, its intent and slots, and after a bar its cues and confidence.
PARSES = """
kill the desk lamp: TurnOff name=desk_lamp | action=switch
kill the front door: TurnOff name=front_door | action=switch
fire up the garage door: TurnOn name=garage_door | action=switch
unbar the garage door: TurnOff name=garage_door | action=lock
unbolt the back door: TurnOff name=back_door | action=lock
unfasten the back door: TurnOff name=back_door | action=lock 0.75
unbolt the door: TurnOff domain=lock | action=lock
shut the garage: TurnOff device_class=garage domain=cover | action=open
open the door: TurnOn device_class=door domain=cover | action=open
unlock: TurnOff domain=lock | action=lock scope=last
unlock it: TurnOff | action=lock scope=last lacks=name
turn it off: TurnOff | action=switch scope=last lacks=name
turn it up: SetVolumeRelative volume_step=up | action=level scope=last
stop: MediaPause | action=level scope=last
set it to 30: SetVolume volume_level=30 | action=level scope=last
kill the lights: TurnOff domain=light | action=switch
kill all the lights: TurnOff domain=light | action=switch scope=all
kill the kitchen: TurnOff area=kitchen | action=switch
kill the attic lights: TurnOff area=attic domain=light | action=switch
power down: TurnOff domain=light | action=switch scope=last
counter lights off: TurnOff domain=light | action=switch
kill the plug: TurnOff name=plug | action=switch
kill the boiler: TurnOff name=boiler | action=switch
kill everything called all: TurnOff name=all | action=switch
brew a coffee: TurnOn name=coffee_maker | action=switch
dock the roborock: LawnMowerDock name=roborock |
dimmer: LightSet brightness_step=down domain=light | scope=last
a lot brighter: LightSet brightness_step=up domain=light | scope=last size=large
dim the hall: LightSet area=hall brightness_step=down domain=light |
dim the kitchen: LightSet area=kitchen brightness_step=down domain=light |
it is dark: TurnOn domain=light | action=level
two degrees warmer: ClimateSetTemperature temperature_step=2 | scope=last
how chilly is it: ClimateGetTemperature | scope=last
set the lamp: LightSet name=desk_lamp | lacks=brightness
paint the lamp a third: LightSet color=third name=desk_lamp |
lamp at 140: LightSet brightness=140 name=desk_lamp |
play it louder: SetVolumeRelative volume_step=up | scope=last
maybe the lamp: TurnOff name=desk_lamp | action=switch 0.5
bin the eggs: ShoppingListCompleteItem item=eggs | 0.5
socks go on the packing list: ShoppingListAddItem item=socks |
any smoke: GetState device_class=smoke domain=binary_sensor state=on |
lädt etwas: GetState device_class=battery_charging domain=binary_sensor state=on |
schnurf das Küchenlicht: TurnOff name=küchenlicht | action=switch
schnurf die Eingangslampen: TurnOff name=eingangslampen | action=switch
schnurf das Badlicht: TurnOff name=badlicht | action=switch
schnurf das Flurlicht: TurnOff name=flurlicht | action=switch
schnurf die Kinoszene: TurnOn name=kinoszene | action=switch
nehme Putzen auf die Liste Haushalt: ListCompleteItem item=putzen name=haushalt |
"""


class Scripted:
    """Stands in for a parser."""

    model = SimpleNamespace(
        lexicon=SimpleNamespace(entries=[Entry("red", "color", "red")]),
        unknown_words=lambda *_, **__: [],
        dataset=lambda: Dataset((), (), (), (), ()),
    )

    def is_taught(self, *_, **__):
        return False

    def parse(self, text):
        if " and " in text:
            whole = Parse.without_form(text, Problem.of(Refusal.SEVERAL_COMMANDS))
            return replace(whole, parts=[*map(self.parse, text.split(" and "))])
        lines = dict(line.split(": ") for line in PARSES.strip().splitlines())
        if text not in lines:
            return Parse.without_form(text, Problem.of(Refusal.OFF_TOPIC))
        (intent, *slots), cues = (part.split() for part in lines[text].split("|"))
        confidence = float(cues.pop()) if cues and "=" not in cues[-1] else 1
        form = " ".join([f"( Hass{intent}", *(f"( {s.replace('=', ' ')} )" for s in slots), ")"])
        parse = parse_of(form, text, confidence, dict(cue.split("=") for cue in cues))
        if confidence < 0.7:
            return parse.decided(Problem.of(Refusal.UNSURE, 0.7))
        return parse.decided(
            Problem.of(Refusal.MISSING_VALUE, "") if "lacks" in parse.cues else None
        )


def talk(turns, house=HOUSE, area="den", matcher=MATCHER):
    """Yield each turn's effects, by the devices that Home Assistant would find, and its reply."""
    conversations = Conversations()
    for text in turns.split(" / "):
        agent = HouseAgent(Scripted(), matcher, house, named(house.areas, area))
        turn = conversations.say(agent, "", text)
        effects = []
        for name, slots, *_ in turn.actions:
            ids = [each.id for each in found_by(house, name, slots)]
            values = [
                str(v)
                for k, v in slots.items()
                if k not in ("name", "area", "domain", "device_class")
            ]
            effects.append(" ".join([name.removeprefix("Hass"), *ids, *values]))
        house = with_actions_done(house, turn.actions)
        yield ", ".join([*effects, *filter(None, [turn.reply])])


CONVERSATIONS = {
    "targets": {
        "kill the lights": "TurnOff light.desk",
        "turn off the lights": "TurnOff light.desk",
        "kill all the lights": "TurnOff light.counter light.desk light.hall",
        "kill the kitchen": "TurnOff light.counter",
        "turn on the ceiling fan": "TurnOn fan.study",
        "lock the front door": "TurnOn lock.front",
        "shut the garage": "TurnOff cover.garage",
        "dock the roborock": "VacuumReturnToBase vacuum.r",
        "power down": "Which device do you mean?",
        "counter lights off": "Shall I turn off Desk Lamp?",
        "kill the plug": "TurnOff switch.wemo",
        "kill the boiler": "TurnOff water_heater.tank",
        "brew a coffee": "TurnOn switch.espresso",
        "how chilly is it": "ClimateGetTemperature",
        "any smoke": "I know no device that can do that.",
        "kill the attic lights": "I know no attic that can do that.",
        "kill everything called all": "all is unavailable.",
        "turn it off / the desk lamp": "Which device do you mean? / TurnOff light.desk",
        "kill the lights / the counter strip": "TurnOff light.desk / Shall I turn on Counter Strip?",
        "set it to 30 / lantern": "Which device do you mean? / LightSet light.desk 30",
    },
    "doors": {
        "kill the front door": "Front Door needs a plain word: say lock or unlock.",
        "fire up the garage door": "Garage Door needs a plain word: say open or close.",
        "unbar the garage door": "Garage Door needs a plain word: say open or close.",
        "unbolt the back door": "TurnOff lock.back",
        "unfasten the back door / yes": "Shall I unlock Back Door? / TurnOff lock.back",
        "unfasten the back door / no / yes": "Shall I unlock Back Door? / All right. / I did nothing: it is off topic.",
        "open the door": "Shall I open Garage Door?",
        "lock the back door / unlock it": "TurnOn lock.back / Shall I unlock Back Door?",
        "unlock the back door / and the front door": "TurnOff lock.back / Shall I unlock Front Door?",
        "lock the front door / no, the back door": "TurnOn lock.front / TurnOn lock.back",
        "unlock the back door / no, the front door": "TurnOff lock.back / TurnOn lock.back, Shall I unlock Front Door?",
        "unbolt the door / the back one": "Which one do you mean: Front Door or Back Door? / TurnOff lock.back",
    },
    "steps": {
        "dimmer / a bit more / more / more": "LightSet light.desk 40 / LightSet light.desk 20 / LightSet light.desk 7 / LightSet light.desk 3",
        "a lot brighter / more": "LightSet light.desk 100 / Desk Lamp can go no further.",
        "it is dark": "LightSet light.desk 80",
        "kill the desk lamp / it is dark": "TurnOff light.desk / TurnOn light.desk",
        "dim the kitchen": "Counter Strip is off.",
        "dim the hall / twenty one percent": "How bright, in percent? / LightSet light.hall 21",
        "two degrees warmer": "ClimateSetTemperature climate.hall 22",
        "turn it up": "SetVolumeRelative media_player.radio up",
        "is the desk lamp on / turn it up / set it to 30": "GetState light.desk on / LightSet light.desk 80 / LightSet light.desk 30",
        "stop / stop": "MediaPause media_player.radio / MediaPause media_player.radio",
        "start the roborock downstairs / stop": "VacuumStart vacuum.r / VacuumReturnToBase vacuum.r",
    },
    "values": {
        "set the lamp / half / no, 30": "How bright, in percent? / LightSet light.desk 50 / LightSet light.desk 30",
        "set the lamp / brew a coffee": "How bright, in percent? / TurnOn switch.espresso",
        "paint the lamp a third / Red, please": "Which colour? / LightSet light.desk red",
        "lamp at 140": "140 is not a percentage from 0 to 100.",
    },
    "follow-ups": {
        "maybe the lamp / yes": "Shall I turn off Desk Lamp? / TurnOff light.desk",
        "are any lights on in the kitchen / turn it off": "GetState light.counter on / TurnOff light.counter",
        "maybe the lamp / and the fan": "Shall I turn off Desk Lamp? / I did nothing: it is off topic.",
        "kill the desk lamp / and the hall": "TurnOff light.desk / TurnOff light.hall",
        "kill the desk lamp / no, the fan": "TurnOff light.desk / TurnOn light.desk, TurnOff fan.study",
        "turn off the counter strip / no, the desk lamp": "TurnOff light.counter / TurnOff light.desk",
        "kill the desk lamp / and the fan on": "TurnOff light.desk / I did nothing: it is off topic.",
        "brew a coffee / no lights": "TurnOn switch.espresso / I did nothing: it is off topic.",
        "brew a coffee / and the hall": "TurnOn switch.espresso / I know no coffee maker in Hall that can do that.",
    },
    "whole sentences": {
        "kill the desk lamp and brew a coffee": "TurnOff light.desk, TurnOn switch.espresso",
        "brew a coffee and kill the attic lights": "I know no attic that can do that.",
        "dimmer and kill the desk lamp": "I did nothing: that asks two things of Desk Lamp at once.",
        "play it louder": "SetVolumeRelative media_player.radio up",
        "play chess": "Shall I play chess on TV?",
        "bin the eggs": "Shall I check off eggs on the shopping list?",
        "unbolt the back door in 5 minutes": "I don't open or unlock anything later, because that could not be cancelled.",
    },
}


@pytest.mark.parametrize(
    ("turns", "wanted"), [case for kind in CONVERSATIONS.values() for case in kind.items()]
)
def test_a_conversation(turns, wanted):
    assert " / ".join(talk(turns)) == wanted


@pytest.mark.parametrize(("name", "is_asked"), [("Holiday Packing", True), ("Chores", False)])
def test_a_word_of_another_lists_name_is_not_passed_over(name, is_asked, monkeypatch):
    parse = replace(Scripted().parse("socks go on the packing list"), unknown_words=["packing"])
    monkeypatch.setattr(Scripted, "parse", lambda *_: parse)
    lists = (Device(f"todo.{each}", (each,), "todo") for each in ("Shopping", name))
    [reply] = talk(parse.query, replace(HOUSE, devices=(*HOUSE.devices, *lists)))
    assert (reply == "Shall I add socks to Shopping?") == is_asked
    assert reply.startswith("ListAddItem") != is_asked


def test_a_bare_unlock_is_a_question_even_in_a_house_with_one_lock():
    house = replace(HOUSE, devices=tuple(e for e in HOUSE.devices if e.id != "lock.front"))
    assert [*talk("unlock / yes", house)] == ["Shall I unlock Back Door?", "TurnOff lock.back"]


@pytest.mark.parametrize(
    ("answer", "wanted"),
    [
        ("the one in the kitchen", "TurnOn fan.kitchen"),
        ("Den.", "TurnOn fan.study"),
        ("the second one", "TurnOn fan.kitchen"),
        ("both", "TurnOn fan.study, TurnOn fan.kitchen"),
        ("the counter strip", "TurnOn light.counter"),
        ("yes", "Which one do you mean: Ceiling Fan in Study or Ceiling Fan in Kitchen?"),
        ("never mind", "All right."),
        ("kill the desk lamp", "TurnOff light.desk"),
    ],
)
def test_the_answer_to_which_one(answer, wanted):
    question, done = talk(f"turn on the ceiling fan / {answer}", area="hall")
    assert question.startswith("Which one") and done == wanted


@pytest.mark.parametrize("command", ["kill the desk lamp", "shut the garage"])
def test_a_delayed_command_is_one_that_home_assistant_matches(command):
    timer, cancelled = talk(f"{command} in 5 minutes / cancel the timer")
    sentence = timer.removeprefix("StartTimer 5 ")
    assert MATCHER.match(sentence, None) and [*talk(sentence)] == [*talk(command)]
    assert "can't cancel" in cancelled


def test_an_area_is_not_sent_if_its_name_is_another_s_alias_too():
    areas = [{"name": "Den"}, {"name": "Office", "aliases": ["den"]}]
    devices = [
        {"id": "light.a", "name": "Spot", "area": "Den"},
        {"id": "light.b", "name": "Spot", "area": "Office"},
    ]
    house = House.from_json({"areas": areas, "devices": devices})
    done = talk("turn off the lights in the den", house, matcher=Matcher(DEFINITION, house))
    assert [*done] == ["TurnOff light.a"]


def test_a_live_house_gets_ids_which_stay_out_of_speech():
    agent = HouseAgent(Scripted(), MATCHER, replace(HOUSE, has_exact_names=False), None)
    [action] = Conversations().say(agent, "", "is the desk lamp on").actions
    assert action.slots["name"] == "light.desk"
    odd = replace(action.devices[0], names=('{{ 7 * 7 }} "Lamp"',))
    response = MATCHER.response(Action("HassGetState", {"name": odd.id}, [odd]), "")
    spoken = Template(response).render(state={"state_with_unit": "on"})
    assert spoken.strip() == '{{ 7 * 7 }} "lamp" is on'


@pytest.mark.parametrize(
    ("name", "domain", "own", "other"),
    [
        ("Garage Door", "cover", "garage", "blind"),
        ("Kitchen Speaker", "media_player", "stereo", "tv"),
        ("Radiator", "climate", "heating", "ac"),
    ],
)
def test_without_a_class_the_name_tells_the_kind(name, domain, own, other):
    [device] = House.from_json({"devices": [{"name": name, "domain": domain}]}).devices
    nouns = set(NOUNS.of(device, "groups", "nouns"))
    assert own in nouns and other not in nouns


def test_any_class_but_a_blind_s_is_guarded():
    house = House.from_json(
        {"devices": [{"id": "cover.a", "name": "Bay", "device_class": "garage_door"}]}
    )
    assert NOUNS.lets_in("HassTurnOn", house.devices[0])


@pytest.mark.parametrize(
    ("text", "delayed"),
    [
        ("fan off in ten minutes please", ("fan off", {"minutes": 10})),
        ("In 90 minutes, fan off", ("fan off", {"hours": 1, "minutes": 30})),
        ("in an hour and a half fan off", ("fan off", {"hours": 1, "minutes": 30})),
        ("fan off in the den", None),
        ("fan on for ten minutes", None),
        ("fan off in ten minutes and lights on now", None),
    ],
)
def test_a_delay(text, delayed):
    assert split_delay(text, NOUNS) == delayed


@pytest.mark.parametrize(
    ("house", "cause"),
    [
        ({"devices": [{"id": "light.a", "name": None}]}, "a name is null"),
        ({"devices": [{"id": "light.a", "name": "A", "aliases": [None]}]}, "a name is null"),
        ({"devices": [{"id": None, "name": "A"}]}, "an id is null"),
        ({"devices": [{"id": "light.a", "name": "A", "area": 5}]}, "a place is 5"),
        ({"devices": [{"id": "cover.a", "name": "A", "device_class": 5}]}, "a device_class is 5"),
        ({"devices": [{"id": "light.a", "name": "A", "attributes": 5}]}, "attributes are 5"),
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
    assert (phrase, domain) in house_phrases(house, NOUNS, known=())


@pytest.mark.parametrize(
    ("language", "text", "command", "minutes"),
    [
        ("de", "schalte das Licht in zehn Minuten aus", "schalte das Licht aus", 10),
        ("de", "in einer Viertelstunde Licht aus", "Licht aus", 15),
        ("fr", "éteins la télé dans vingt-cinq minutes", "éteins la télé", 25),
        ("es", "dentro de media hora, apaga la luz", "apaga la luz", 30),
    ],
)
def test_a_delay_in_another_language(language, text, command, minutes):
    assert split_delay(text, Nouns(language)) == (command, {"minutes": minutes})
    assert split_delay(command, Nouns(language)) is None


GERMAN_HOUSE = House.from_json(
    {
        "areas": ["Bad"],
        "devices": [
            {"id": "light.spots", "name": "Spots", "area": "Küche"},
            {"id": "light.herd", "name": "Herd", "area": "Küche"},
            {"id": "light.laterne", "name": "Laterne", "area": "Eingang"},
            {"id": "light.flur", "name": "Flurlicht", "area": "Flur"},
            {"id": "light.treppe", "name": "Treppe", "area": "Flur"},
            {"id": "scene.kino", "name": "Kino"},
            {"id": "todo.haushalt", "name": "Haushalt"},
            {"id": "binary_sensor.akku", "name": "Handy", "device_class": "battery_charging"},
            {"id": "binary_sensor.kontakt", "name": "Kontakt", "device_class": "window"},
        ],
    }
)


@pytest.fixture(scope="module")
def german():
    return Matcher(read_definition(None, "de"), GERMAN_HOUSE)


@pytest.mark.parametrize(
    ("turns", "wanted"),
    {
        "schnurf das Küchenlicht": "TurnOff light.spots, TurnOff light.herd",
        "schnurf die Eingangslampen": "TurnOff light.laterne",
        "schnurf das Flurlicht / und das Eingangslicht": "TurnOff light.flur / TurnOff light.laterne",
        "schnurf das Badlicht": "Ich kenne kein passendes Gerät, das das kann.",
        "schnurf die Kinoszene": "TurnOn scene.kino",
        "nehme Putzen auf die Liste Haushalt": "ListAddItem todo.haushalt Putzen",
        "schreib Milch auf die Liste": "ListAddItem todo.haushalt Milch",
        "schreib keine Milch auf die Liste": "Soll ich keine Milch zu Haushalt hinzufügen?",
        "lädt etwas": "GetState binary_sensor.akku on",
        "sind alle Fenster zu": "GetState binary_sensor.kontakt off",
    }.items(),
)
def test_a_german_conversation(turns, wanted, german):
    assert " / ".join(talk(turns, GERMAN_HOUSE, "Bad", german)) == wanted


def test_a_compound_of_a_room_and_a_noun_is_listed():
    phrases = set(house_phrases(GERMAN_HOUSE, Nouns("de"), known=()))
    assert {("küchenlampen", "light"), ("badlicht", "light"), ("küchen", "area")} <= phrases


def test_a_refusal_is_in_the_language_or_else_in_english():
    parse = Parse.without_form("nein", Problem.of(Refusal.NEGATED))
    assert "verneint" in refusal_of(parse, Phrases("de")).reason
    assert "negated" in refusal_of(parse, Phrases("sv")).reason
