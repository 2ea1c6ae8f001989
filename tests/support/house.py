"""A tiny run of intents and slots, in the notation of `home`."""

import pytest
from filelock import FileLock

from oov_jax.cli.main import main
from tests.support import toy

SENTENCES = """
language: en
intents:
  HassTurnOn:
    data:
      - sentences: ["(turn on|fire up) [the] lights in [the] {area}"]
        slots: {domain: light}
      - sentences: ["(turn on|fire up) [the] {name}"]
  HassTurnOff:
    data:
      - sentences: ["(turn off|kill) [the] lights in [the] {area}"]
        slots: {domain: light}
      - sentences: ["(turn off|kill) [the] {name}"]
lists:
  area: {values: [kitchen, living room, office, café]}
  name:
    values:
      - {in: desk lamp, out: desk lamp, context: {domain: light}}
      - {in: lantern, out: lantern, context: {domain: light}}
      - {in: front door, out: front door, context: {domain: lock}}
      - {in: ceiling fan, out: ceiling fan, context: {domain: fan}}
"""


@pytest.fixture(scope="session")
def house_run(shared_folder, toy_domain):
    run, sentences = shared_folder / "house", shared_folder / "house.yaml"
    with FileLock(shared_folder / "house.lock"):
        if not run.exists():
            sentences.write_text(SENTENCES, "utf-8")
            config = toy.write_config(shared_folder / "house.py", epochs=10)
            command = ["train", sentences, "--workdir", run, "--config", config]
            assert main(list(map(str, command))) == 0
    return run
