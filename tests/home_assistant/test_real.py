"""The agent in Home Assistant Core itself. docs/home-assistant.md says how to run this."""

import json
import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager, suppress
from urllib.parse import urlencode
from urllib.request import ProxyHandler, Request, build_opener

import pytest
from websockets.sync.client import connect

PYTHON, RUN = map(os.environ.get, ("HOME_ASSISTANT_PYTHON", "OOV_JAX_HOME_RUN"))
CONFIGURATION = "http:\n  server_host: 127.0.0.1\n  server_port: {}\ndemo:\nconversation:\n"
EXPOSED = (
    "lock.front_door lock.kitchen_door binary_sensor.basement_floor_wet humidifier.humidifier "
    "water_heater.demo_water_heater sensor.outside_temperature"
)

pytestmark = pytest.mark.skipif(not (PYTHON and RUN), reason="needs Home Assistant and a home run")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def eventually(attempt, seconds=240):
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        with suppress(OSError):
            if result := attempt():
                return result
        time.sleep(0.3)
    raise TimeoutError


@contextmanager
def running(command, log, **options):
    with log.open("a") as file, subprocess.Popen(command, stderr=file, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


class Home:
    def __init__(self, folder):
        self.folder, self.port, self.token, self.agent = folder, free_port(), "", None
        self.url, self.core = f"http://127.0.0.1:{self.port}", ExitStack()
        (folder / "configuration.yaml").write_text(CONFIGURATION.format(self.port))

    def start(self):
        command = [PYTHON, "-m", "homeassistant", "--skip-pip", "-c", self.folder]
        self.core.enter_context(running(command, self.folder / "core.log", env={}))
        if not self.token:
            self.token = self.onboard()
        eventually(lambda: self.call("/api/config")["state"] == "RUNNING")

    def onboard(self):
        client = {"client_id": f"{self.url}/"}
        user = {"name": "Owner", "username": "owner", "password": "a test", "language": "en"}
        code = eventually(lambda: self.call("/api/onboarding/users", user | client))["auth_code"]
        grant = urlencode(client | {"grant_type": "authorization_code", "code": code}).encode()
        return self.call("/auth/token", grant)["access_token"]

    def call(self, path, body=None):
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        data = json.dumps(body).encode() if isinstance(body, dict) else body
        opener = build_opener(ProxyHandler({}))
        with opener.open(Request(self.url + path, data, headers), timeout=60) as reply:
            return json.load(reply)

    def command(self, kind, **fields):
        with connect(f"ws://127.0.0.1:{self.port}/api/websocket", proxy=None) as api:
            for message in (
                {"type": "auth", "access_token": self.token},
                {"id": 1, "type": kind, **fields},
            ):
                api.recv()
                api.send(json.dumps(message))
            reply = json.loads(api.recv())
        assert reply["success"], reply
        return reply["result"]

    def say(self, text, **more):
        body = {"text": text, "agent_id": self.agent, "language": "en", **more}
        self.reply = self.call("/api/conversation/process", body)
        speech = self.reply["response"]["speech"]["plain"]["speech"]
        print(f"{text} -> {speech!r}")
        return speech

    def answer(self, text):
        return self.say(text, conversation_id=self.reply["conversation_id"])

    def update(self, entity, **fields):
        self.command("config/entity_registry/update", entity_id=entity, **fields)

    def put(self, entity, area):
        device = self.command("config/entity_registry/get", entity_id=entity)["device_id"]
        self.command("config/device_registry/update", device_id=device, area_id=area)
        return device

    def new_area(self, name, **fields):
        return self.command("config/area_registry/create", name=name, **fields)["area_id"]

    def service(self, name, *entities):
        self.call(f"/api/services/{name}", {"entity_id": entities})

    def is_soon(self, entity, state):
        return eventually(lambda: self.state(entity)["state"] == state, 20)

    def state(self, entity):
        return self.call(f"/api/states/{entity}")


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    home, port = Home(tmp_path_factory.mktemp("home")), free_port()
    log = home.folder / "assist.log"
    with home.core, ExitStack() as stack:
        home.start()
        exposure = {"assistants": ["conversation"], "should_expose": True}
        home.command("homeassistant/expose_entity", entity_ids=EXPOSED.split(), **exposure)
        run = shutil.copytree(RUN, home.folder / "run")  # it is taught
        command = [sys.executable, "-m", "oov_jax", "assist", run, "--home-assistant", home.url]
        environment = os.environ | {"HOME_ASSISTANT_TOKEN": home.token}
        stack.enter_context(running([*command, "--port", str(port)], log, env=environment))
        eventually(lambda: "Ready at tcp://127.0.0.1" in log.read_text())
        flow = home.call("/api/config/config_entries/flow", {"handler": "wyoming"})["flow_id"]
        home.call(f"/api/config/config_entries/flow/{flow}", {"host": "127.0.0.1", "port": port})
        home.agent = "conversation.oov_jax"
        eventually(lambda: home.state(home.agent))
        yield home
    assert home.token not in log.read_text()


def test_one_light(home):
    assert home.say("fire up the bed light") == "Turned on the light"
    assert home.state("light.bed_light")["state"] == "on"
    home.say("dim the bed light to forty percent")
    assert home.state("light.bed_light")["attributes"]["brightness"] == 102


def test_a_step_starts_from_the_present_level(home):
    home.call("/api/services/light/turn_on", {"entity_id": "light.bed_light", "brightness": 204})
    time.sleep(0.5)
    home.say("dim the bed light")
    assert home.state("light.bed_light")["attributes"]["brightness"] == 153
    home.answer("a bit more")
    assert home.state("light.bed_light")["attributes"]["brightness"] == 102


def test_a_question_is_answered_in_its_own_conversation(home):
    assert "How bright" in home.say("set the bed light brightness")
    asked = home.reply
    assert asked["continue_conversation"]
    home.say("twenty percent")
    assert home.state("light.bed_light")["attributes"]["brightness"] == 102
    home.say("twenty percent", conversation_id=asked["conversation_id"])
    assert home.state("light.bed_light")["attributes"]["brightness"] == 51


def test_a_lesson(home):
    assert "snurf" in home.say("snurf the bed light")
    assert home.answer("turn off the bed light").endswith('"snurf" means "turn off"?')
    assert "remember" in home.answer("yes")
    home.service("light/turn_on", "light.bed_light")
    home.say("snurf the bed light")
    assert home.state("light.bed_light")["state"] == "off"


def test_a_lock_and_a_sensor_of_one_name(home):
    home.update("binary_sensor.basement_floor_wet", name="Front Door", aliases=["Front Door"])
    home.service("lock/unlock", "lock.front_door")
    home.is_soon("lock.front_door", "unlocked")
    assert "front_door" not in home.say("lock the front door")
    home.is_soon("lock.front_door", "locked")
    assert "Shall I unlock Front Door" in home.answer("unlock it")
    assert "cancelled" in home.say("unlock the front door in two seconds")
    time.sleep(5)
    assert home.state("lock.front_door")["state"] == "locked"


def test_ids_stay_out_of_speech(home):
    assert home.say("what is the outside temperature").startswith("Outside temperature is 15")


@pytest.mark.parametrize(
    ("text", "entity"),
    [
        ("kill the humidifier", "humidifier.humidifier"),
        ("kill the demo water heater", "water_heater.demo_water_heater"),
    ],
)
def test_other_domains(home, text, entity):
    assert home.state(entity)["state"] != "off"
    home.say(text)
    assert home.state(entity)["state"] == "off"


def test_a_room_s_temperature_is_its_sensor_s(home):
    area = home.new_area("Shed", temperature_entity_id="sensor.outside_temperature")
    home.put("sensor.outside_temperature", area)
    eventually(lambda: "15.6 degrees" in home.say("how chilly is it in the shed"), 30)


def test_an_area_is_not_its_namesake_nor_all_that_is_in_it(home):
    lights = "light.entrance_color_white_lights", "light.living_room_rgbww_lights"
    den, lounge = home.new_area("Den"), home.new_area("Lounge", aliases=["Den"])
    for entity, area in ((lights[0], den), (lights[1], lounge), ("switch.ac", den)):
        home.put(entity, area)
    home.service("homeassistant/turn_on", *lights, "switch.ac")
    time.sleep(5)
    home.say("turn off the den")
    assert [home.state(each)["state"] for each in (*lights, "switch.ac")] == ["off", "on", "on"]


def test_two_commands(home):
    lights = "light.ceiling_lights", "light.kitchen_lights"
    assert [home.state(each)["state"] for each in lights] == ["on", "on"]
    home.say("turn off the ceiling lights and then turn off the kitchen lights")
    assert [home.state(each)["state"] for each in lights] == ["off", "off"]


def test_a_question(home):
    assert home.say("did i leave the decorative lights on") == "Yes"


def test_a_negation(home):
    assert "negated" in home.say("don't open the garage door")
    assert home.state("cover.garage_door")["state"] == "closed"


def test_a_renamed_device(home):
    home.update("light.bed_light", name="Moonbeam")
    home.call("/api/services/light/turn_on", {"entity_id": "light.bed_light"})
    eventually(lambda: "Turned off" in home.say("kill the moonbeam"), 30)
    assert home.state("light.bed_light")["state"] == "off"


def test_here_is_the_area_of_the_device_that_heard_it(home):
    device = home.put("light.office_rgbw_lights", home.new_area("Snug"))
    home.update("light.living_room_rgbww_lights", name="Lights", aliases=["Lights"])
    time.sleep(5)
    assert "Turned off" in home.say("turn off the lights", device_id=device)
    assert home.state("light.office_rgbw_lights")["state"] == "off"
    assert home.state("light.living_room_rgbww_lights")["state"] == "on"


def test_a_delayed_command(home):
    assert "3 seconds" in home.say("kill the decorative lights in three seconds")
    assert home.state("switch.decorative_lights")["state"] == "on"
    eventually(lambda: home.state("switch.decorative_lights")["state"] == "off", 30)


def test_it_reconnects(home):
    home.core.close()
    home.start()
    home.update("light.bed_light", name="Starlight")
    eventually(lambda: "Turned on" in home.say("fire up the starlight"), 90)
