"""What the agent does to a house for people's sentences, and for conversations.

python -m benchmarks.assist.people runs/home_open FOLDER

FOLDER holds tables of `text` and `outcomes`, and their houses. Its README has the notation.
"""

import argparse
import csv
import shutil
import tempfile
from collections import defaultdict
from pathlib import Path

from benchmarks.reports import RESULTS, percent, table, updating
from oov_jax import Turn
from oov_jax.data.home.kinds import domains_of
from oov_jax.data.own.custom_sentences import read_definition
from oov_jax.home.addressing import found_by
from oov_jax.home.house import House, named, read_house
from oov_jax.home.household import Household, with_actions_done
from oov_jax.home.levels import LEVELS
from oov_jax.home.requests import Action

_HERE = "Living Room"
_VERDICTS = ("right", "nothing done", "wrong action")
_CHANGE_NOTHING = ("HassGet", "HassClimateGet", "HassNevermind", "HassRespond", "HassTimerStatus")
_WORDS = {
    "HassTurnOn": "on",
    "HassTurnOff": "off",
    "HassVacuumStart": "on",
    "HassVacuumCleanArea": "on",
    "HassMediaPause": "pause",
    "HassMediaPlayerMute": "mute",
    "HassMediaPlayerUnmute": "unmute",
}


def effects(house: House, action: Action) -> dict[str, set[str]]:
    """By device, the words by which an outcome may call what the action does to it."""
    name, slots, *_ = action
    if name.startswith(_CHANGE_NOTHING) or "conversation_command" in slots:
        return {}
    found = {}
    for device in found_by(house, name, slots) if domains_of(name) else ():
        words = {_WORDS.get(name, name), str(slots.get("color", "")).replace(" ", "")}
        if "color" in slots or (device.domain == "light" and "temperature" in slots):
            words.add("tint")
        if step := slots.get("volume_step"):
            words.add(step if isinstance(step, str) else "up" if step > 0 else "down")
        if (level := LEVELS.get(device.domain)) and (new := slots.get(level.slot)) is not None:
            old = house.state_of(device).attributes.get(level.attribute, 0) * level.scale
            words |= {f"={new:g}", "up" if new > old else "down" if new >= old / 4 else ""}
        found[device.id] = words
    return found if domains_of(name) else {name: set()}


def verdict(house: House, turn: Turn, outcomes: str) -> str:
    done = {id_: words for each in turn.actions for id_, words in effects(house, each).items()}
    for outcome in outcomes.split(" | "):
        changes = [] if outcome in ("-", "?") else [e.rpartition(" ") for e in outcome.split(", ")]
        wanted = {id_: word for target, _, word in changes for id_ in _ids(house, target)}
        is_done = wanted.keys() == done.keys() and all(wanted[id_] in done[id_] for id_ in done)
        if is_done and (outcome != "?" or turn.question):
            return "right"
    return "wrong action" if done else "nothing done"


def _ids(house: House, target: str) -> list[str]:
    domain, _, where = target.partition("@")
    area = named(house.areas, _HERE if where == "here" else where)
    own = (each for each in house.devices if each.domain == domain)
    return [each.id for each in own if where == "all" or each.area == area] if where else [target]


def verdicts(run: Path, file: Path) -> dict[str, list[str]]:
    """Return each line's worst verdict, for commands and for lines on which nothing may be done."""
    own = file.with_suffix(".json")
    house = read_house(own if own.exists() else file.with_name("flat.json"))
    found, here = defaultdict(list), named(house.areas, _HERE)
    with tempfile.TemporaryDirectory() as scratch, file.open(encoding="utf-8") as lines:
        copy = shutil.copytree(run, Path(scratch) / "run")  # a conversation may teach it
        household = Household(copy, house, read_definition(None))
        for number, row in enumerate(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE)):
            household.house, turns = house, []
            for text, outcomes in zip(
                *(row[k].split(" / ") for k in ("text", "outcomes")), strict=True
            ):
                turn = household.say(text, here, f"line {number}")
                turns.append(verdict(household.house, turn, outcomes))
                household.house = with_actions_done(household.house, turn.actions)
            kind = "others" if "-" in row["outcomes"].split(" | ") else "commands"
            for name in (kind, "all"):
                found[f"{file.stem}, {name}"].append(max(turns, key=_VERDICTS.index))
    return found


def main() -> None:
    flags = argparse.ArgumentParser(prog="python -m benchmarks.assist.people", description=__doc__)
    flags.add_argument("run", type=Path)
    flags.add_argument("folder", type=Path)
    flags.add_argument("--output", type=Path, default=RESULTS / "assist.json")
    options = flags.parse_args()
    scores = {
        name: {"lines": len(own), **{v: percent(each == v for each in own) for v in _VERDICTS}}
        for file in sorted(options.folder.glob("*.tsv"))
        for name, own in verdicts(options.run, file).items()
    }
    print(table(["Set", "Lines", *_VERDICTS], ([n, *own.values()] for n, own in scores.items())))
    with updating(options.output) as results:
        results["people"] = scores


if __name__ == "__main__":
    main()
