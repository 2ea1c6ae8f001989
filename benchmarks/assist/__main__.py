"""How many commands have just the right effects, in houses that training never saw.

python -m benchmarks.assist runs/home_open --split test
"""

import argparse
import csv
import time
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks.reports import RESULTS, percent, table, updating
from oov_jax.data.own.custom_sentences import read_definition
from oov_jax.home.addressing import found_by
from oov_jax.home.house import House, named, read_house
from oov_jax.home.household import Household
from oov_jax.home.requests import Action
from oov_jax.runs.folder import RunFolder
from oov_jax.text.tokens import phrase_of

SETS = Path(__file__).with_name("sets")
_TARGETS = ("name", "area", "floor", "domain", "device_class")

Effects = set[tuple[str, str, frozenset[str]]]


def effects_of(house: House, actions: Sequence[Action]) -> Effects:
    """By the slots alone, as Home Assistant would find the devices. A question has none."""
    effects = set()
    for name, slots, *_ in actions:
        if "conversation_command" in slots:  # nothing happens now
            continue
        ids = [each.id for each in found_by(house, name, slots)] or ["nothing"]
        if name.startswith("HassShoppingList"):
            name, ids = name.replace("Shopping", ""), ["todo.shopping_list"]
        if name == "HassVacuumCleanArea":
            name, ids = "HassVacuumStart", [each.id for each in actions[0].devices]
        values = (phrase_of(f"{k} {v}") for k, v in slots.items() if k not in _TARGETS)
        if not name.startswith(("HassGet", "HassNevermind", "HassClimateGet", "HassRespond")):
            effects |= {(name, id_, own) for own in [frozenset(values)] for id_ in ids}
    return effects


def wanted(text: str) -> Effects:
    items = [f"{item} ".split(" ", 2) for item in text.split(" ; ") if item != "-"]
    return {
        (name, id_, frozenset(filter(None, map(phrase_of, slots.split(",")))))
        for name, id_, slots in items
    }


def main() -> None:
    flags = argparse.ArgumentParser(prog="python -m benchmarks.assist", description=__doc__)
    flags.add_argument("run")
    flags.add_argument("--split", choices=[each.stem for each in SETS.glob("*.tsv")], default="dev")
    flags.add_argument("--output", type=Path, default=RESULTS / "assist.json")
    options = flags.parse_args()
    with (SETS / f"{options.split}.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    definition = read_definition(None, RunFolder(options.run).config().language)
    households = {
        name: Household(options.run, read_house(SETS / f"{name}.json"), definition)
        for name in {row["house"] for row in rows}
    }
    outcomes, seconds = defaultdict(list), []
    for row in rows:
        household, right = households[row["house"]], wanted(row["effects"])
        house, began = household.house, time.perf_counter()
        turn = household.say(row["text"], here := named(house.areas, row["area"]))
        seconds.append(time.perf_counter() - began)
        done, match = (
            effects_of(house, turn.actions),
            household.agent().matcher.match(row["text"], here),
        )
        alone = effects_of(
            house, [Action(match.request.intent, dict(match.request.slots))] if match else []
        )
        alone = {effect for effect in alone if effect[1] != "nothing"}
        for kind in (row["kind"], "all"):
            outcomes[kind].append((done == right, bool(done - right), alone == right))
        if done != right and not options.split.endswith("test"):
            print(*row.values(), [each[:2] for each in turn.actions] or turn.reply, sep=" | ")
    names = "right", "wrong_action", "matcher_alone"
    scores: dict[str, Any] = {
        kind: {
            "commands": len(own),
            **dict(zip(names, map(percent, zip(*own, strict=True)), strict=True)),
        }
        for kind, own in outcomes.items()
    }
    print(
        table(["Kind", "Commands", *names], ([kind, *own.values()] for kind, own in scores.items()))
    )
    with updating(options.output) as results:
        results[options.split] = scores | {"median_ms": round(1000 * median(seconds), 1)}


if __name__ == "__main__":
    main()
