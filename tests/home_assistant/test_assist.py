"""`oov-jax assist`, from end to end on a tiny run. test_real.py has the real thing."""

import asyncio
import json
import shutil
from dataclasses import replace
from functools import partial
from pathlib import Path

import pytest
from websockets.asyncio.server import serve as serve_websockets
from wyoming.asr import Transcript
from wyoming.client import AsyncTcpClient
from wyoming.info import Describe, Info
from wyoming.intent import Intent

import oov_jax
from oov_jax.cli.main import main
from oov_jax.data.home.dataset import with_todays_home
from oov_jax.data.own.custom_sentences import read_definition
from oov_jax.home import connection, service
from oov_jax.home.house import read_house
from oov_jax.home.household import Household
from oov_jax.runs.folder import RunFolder
from oov_jax.sockets import reserve

HOUSE = Path(__file__).with_name("house.json")


def test_a_line_of_json_for_each_text(house_run, capsys):
    said = {
        "fire up the counter strip": ("HassTurnOn", {"name": "Counter Strip"}),
        "kill the lights in the den": ("HassTurnOff", {"area": "Study", "domain": "light"}),
        "set the desk lamp brightness to forty percent": (
            "HassLightSet",
            {"name": "Desk Lamp", "brightness": 40},
        ),
        "turn off the lights in here": ("HassTurnOff", {"area": "Kitchen", "domain": "light"}),
    }
    command = ["assist", str(house_run), f"--house={HOUSE}", "--area=kitchen"]
    assert main([*command, *said, "kill the front door"]) == 0
    *answers, refused = map(json.loads, capsys.readouterr().out.splitlines())
    wanted = [
        {"intents": [{"name": n, "slots": s}], "reason": None, "question": None}
        for n, s in said.values()
    ]
    assert answers == wanted
    assert refused["intents"] == [] and refused["reason"]


def test_lines_are_turns_and_an_empty_one_starts_anew(house_run, capsys, monkeypatch, tmp_path):
    turns = ["kill the desk lamp", "no, the counter strip", "kill the ceiling fan", "", "the den"]
    (tmp_path / "turns").write_text("\n".join(turns))
    with (tmp_path / "turns").open() as lines:
        monkeypatch.setattr("sys.stdin", lines)
        assert main(["assist", str(house_run), f"--house={HOUSE}"]) == 0
    _, mended, asked, empty, late = map(json.loads, capsys.readouterr().out.splitlines())
    assert [each["name"] for each in mended["intents"]] == ["HassTurnOn", "HassTurnOff"]
    assert asked["question"] == asked["reason"] and not asked["intents"]
    assert empty == {"intents": [], "reason": None, "question": None}
    assert "Ceiling Fan" not in str(late["intents"])


def test_wyoming_follows_the_house_and_the_lessons(house_run, tmp_path):
    run, house = shutil.copytree(house_run, tmp_path / "run"), read_house(HOUSE)
    renamed = replace(house, devices=(replace(house.devices[0], names=("Moonbeam",)),))
    household_of = partial(Household, run, definition=read_definition(None))

    async def scenario(reserved):
        changes, taken = asyncio.Queue(), asyncio.Queue()

        async def houses():
            yield house
            while True:
                taken.put_nowait(None)
                yield await changes.get()

        async def ask(message):
            async with AsyncTcpClient(*reserved.getsockname()) as client:
                await client.write_event(message.event())
                return await client.read_event()

        async def slots(text, **context):
            reply = await ask(Transcript(text, context=context))
            entities = Intent.from_event(reply).entities if Intent.is_type(reply.type) else ()
            return {each.name: each.value for each in entities}

        server = asyncio.create_task(service.serve(reserved, houses(), household_of, None))
        await taken.get()
        assert Info.from_event(await ask(Describe())).intent[0].models[0].languages == ["en"]
        here = await slots("turn on the lights", satellite_id="assist_satellite.study")
        assert here == {"area": "Study", "domain": "light"}
        assert "Turned off" in (await ask(Transcript("kill the lantern"))).data["text"]
        question = await ask(Transcript("kill the ceiling fan", context={"conversation_id": "a"}))
        assert question.data["continue_conversation"] and "Which one" in question.data["text"]
        assert await slots("the kitchen", conversation_id="b") != (
            fan := {"name": "Ceiling Fan", "area": "Kitchen"}
        )
        assert await slots("the kitchen", conversation_id="a") == fan

        teacher = oov_jax.load(run)
        teacher.teach("zorp the lantern", means="kill the lantern")
        teacher.save()
        assert await slots("zorp the counter strip") == {"name": "Counter Strip"}
        changes.put_nowait(renamed)
        await taken.get()
        while await slots("zorp the moonbeam") != {"name": "Moonbeam"}:
            await asyncio.sleep(0.2)
        server.cancel()

    with reserve("127.0.0.1", 0) as reserved:
        asyncio.run(asyncio.wait_for(scenario(reserved), 200))


def test_the_house_is_read_again_after_a_lost_connection(capsys):
    names = iter(["Lamp", "Moonbeam"])

    async def home_assistant(socket):
        await socket.send("{}")
        is_right = json.loads(await socket.recv())["access_token"] == "s3cret"
        await socket.send(json.dumps({"type": "auth_ok" if is_right else "auth_invalid"}))
        lamp = {"entity_id": "light.a", "area_id": None, "device_id": "d"}
        results = {
            "homeassistant/expose_entity/list": {
                "exposed_entities": {"light.a": {"conversation": True}, "lock.b": {}}
            },
            "config/area_registry/list": [{"area_id": "k", "name": "Kitchen", "floor_id": None}],
            "config/device_registry/list": [{"id": "d", "area_id": "k"}],
            "config/entity_registry/list": [lamp],
            "config/entity_registry/get_entries": {"light.a": {"aliases": ["glow"]}},
        }
        async for text in socket:
            request = json.loads(text)
            if is_last := request["type"] == "get_states":
                named = {"state": "off", "attributes": {"friendly_name": next(names)}}
                results["get_states"] = [lamp | named, {"entity_id": "lock.b"}]
            result = results.get(request["type"], [])
            await socket.send(json.dumps({"id": request["id"], "success": True, "result": result}))
            if is_last:
                data = {"entity_id": "light.a", "new_state": {"state": "on", "attributes": {}}}
                event = {"event_type": "state_changed", "data": data}
                await socket.send(json.dumps({"id": 0, "event": event}))
                return

    async def scenario():
        async with serve_websockets(home_assistant, "127.0.0.1", 0) as server:
            url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
            with pytest.raises(connection.TokenRefused):
                await anext(connection.houses(url, "wrong"))
            houses = connection.houses(url, "s3cret")
            return [await anext(houses) for _ in range(3)]

    first, lit, second = asyncio.run(asyncio.wait_for(scenario(), 60))
    assert [(each.names, each.area.name) for each in first.devices] == [
        (("Lamp", "glow"), "Kitchen")
    ]
    assert lit == first and [each.states["light.a"].state for each in (first, lit)] == ["off", "on"]
    assert second.devices[0].name == "Moonbeam" and second.satellites["d"].name == "Kitchen"
    assert "s3cret" not in capsys.readouterr().err


def test_a_run_without_cues_is_told_to_retrain(house_run, refusal, monkeypatch):
    trained = RunFolder(house_run).load()
    implied = dict.fromkeys(trained.inventory.implied, ())
    earlier = replace(trained, inventory=replace(trained.inventory, implied=implied))
    monkeypatch.setattr(RunFolder, "load", lambda _: earlier)
    assert f"`oov-jax retrain {house_run}`" in refusal("assist", house_run, "--house", HOUSE, "hi")

    old = trained.dataset()
    old = replace(old, train=tuple(replace(each, cues={}) for each in old.train))
    assert all("action" in each.cues for each in with_todays_home(old).train)


def test_mistakes(refusal, house_run, tmp_path, monkeypatch):
    monkeypatch.delenv(connection.TOKEN, raising=False)
    (tmp_path / "house.json").write_text('{"areas": []}')
    assert "'devices' is missing" in refusal(
        "assist", house_run, "--house", tmp_path / "house.json"
    )
    assert "its areas are Kitchen" in refusal("assist", house_run, "--house", HOUSE, "--area=Attic")
    with reserve("127.0.0.1", 0) as own:
        url = f"http://127.0.0.1:{own.getsockname()[1]}"
        assert connection.TOKEN in refusal("assist", house_run, "--home-assistant", url)
