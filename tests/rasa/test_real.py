"""A real Rasa keeps the dialogue of bot/, and asks `oov-jax serve`. real.sh runs this."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack, suppress
from datetime import datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

from oov_jax.sockets import reserve
from tests.support.serving import Client

pytestmark = pytest.mark.skipif("RASA" not in os.environ, reason="real.sh installs Rasa")
ENDPOINTS = "nlu:\n  url: {url}\n  token: ${{OOV_JAX_TOKEN}}\n"


def free_client():
    with reserve("127.0.0.1", 0) as reserved:
        return Client(reserved.getsockname()[1])


def wait_for(process, client, path):
    while process.poll() is None:
        with suppress(OSError):
            if client.get(path).status == 200:
                return
        time.sleep(0.5)
    pytest.fail(f"{process.args} ended with {process.returncode}")


@pytest.fixture(scope="module")
def say(tmp_path_factory):
    bot = shutil.copytree(Path(__file__).with_name("bot"), tmp_path_factory.mktemp("rasa") / "bot")
    nlu, rasa = free_client(), free_client()
    (bot / "endpoints.yml").write_text(ENDPOINTS.format(url=nlu.url))
    (bot / "credentials.yml").write_text("rest:\n")
    own = {"RASA_TELEMETRY_ENABLED": "false", "OOV_JAX_TOKEN": "only-for-this-test"}
    options = {"cwd": bot, "env": os.environ | own}
    subprocess.run([os.environ["RASA"], "train", "core"], check=True, **options)
    serve = [sys.executable, "-m", "oov_jax", "serve", os.environ["OOV_JAX_RASA_RUN"]]
    run = [os.environ["RASA"], "run", "--interface", "127.0.0.1"]
    with ExitStack() as stack:
        for command, client, path in ((serve, nlu, "/version"), (run, rasa, "/")):
            process = subprocess.Popen([*command, "--port", str(client.port)], **options)
            stack.enter_context(process)
            stack.callback(process.kill)
            wait_for(process, client, path)

        def say(sender, message):
            replies = rasa.post("/webhooks/rest/webhook", sender=sender, message=message).body
            print(f"{message!r} -> {replies}")
            return " ".join(reply["text"] for reply in replies)

        yield say


def midnight_in(days):
    today = datetime.now(ZoneInfo("Pacific/Auckland")).replace(hour=0, minute=0, second=0)
    return (today.replace(microsecond=0) + timedelta(days)).isoformat(timespec="milliseconds")


def test_a_form_asks_for_an_amount_and_a_date(say):
    assert say("a", "hello there") == "Hello."
    assert say("a", "I need to pay my bill") == "How much?"
    assert say("a", "eighty dollars and 50 cents") == "On which day?"
    assert say("a", "in 3 days") == f"Paying 80.5 on {midnight_in(3)}."


def test_one_message_fills_the_form(say):
    assert say("b", "pay $75 of my bill tomorrow") == f"Paying 75 on {midnight_in(1)}."


def test_buttons_and_the_fallback(say):
    assert say("c", "/start_over") == "Starting over."
    assert (
        say("c", "who painted the ceiling of the sistine chapel") == "Please say that another way."
    )
