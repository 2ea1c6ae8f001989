"""hassil alone and behind the adapter, on natural commands and on queries out of scope.

python -m benchmarks.hassil_adapter runs/home_open --output benchmarks/results/hassil_adapter.json
"""

import argparse
import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from hassil import SlotList, TextSlotList, recognize_best

import oov_jax
from benchmarks.robustness.cases import rows
from oov_jax.data.home.demo_house import demo_house
from oov_jax.data.home.templates import built_in_intents

_CONTEXT = {"area": "hallway"}


def main() -> None:
    flags = argparse.ArgumentParser(description=__doc__)
    flags.add_argument("run", help="a run on the home data set")
    flags.add_argument("--part", choices=("dev", "test"), default="test")
    flags.add_argument("--output", type=Path)
    options = flags.parse_args()

    parser, intents, lists = oov_jax.load(options.run), built_in_intents(), house_lists()
    adapter = oov_jax.HassilAdapter(parser, intents, lists)
    bold = oov_jax.HassilAdapter(parser, intents, lists, min_confidence=0)

    def alone(text: str) -> str | None:
        result = recognize_best(
            text, intents, lists, intent_context=_CONTEXT, best_slot_name="name"
        )
        return result.intent.name if result else None

    def parser_alone(text: str) -> str | None:
        intent = oov_jax.intent_of(parse := parser.parse(text))
        return intent.name if intent and parse.accepted else None

    systems: dict[str, Callable[[str], str | None]] = {
        "hassil": alone,
        "with_adapter": lambda text: alone(adapter.rewrite(text, _CONTEXT)),
        "with_adapter_min_confidence_0": lambda text: alone(bold.rewrite(text, _CONTEXT)),
        "parser_alone": parser_alone,
    }
    text = json.dumps(measure(systems, options.part), indent=2)
    print(text)
    if options.output:
        options.output.write_text(f"{text}\n")


def house_lists() -> dict[str, SlotList]:
    names = [
        (name, name, {"domain": domain})
        for domain, own in demo_house().devices.items()
        for name in own
    ]
    places = {kind: TextSlotList.from_strings(own) for kind, own in demo_house().places.items()}
    return {**places, "name": TextSlotList.from_tuples(names)}


def measure(systems: dict[str, Callable[[str], str | None]], part: str) -> dict[str, Any]:
    commands, strays = (rows(name, part) for name in ("home_commands", "out_of_scope"))
    report: dict[str, Any] = {"part": part, "commands": len(commands)}
    queries = {
        kind: [row["query"] for row in strays if row["data"] == data]
        for kind, data in (("general", "all"), ("near_miss", "home"))
    }
    report["out_of_scope"] = {kind: len(own) for kind, own in queries.items()}
    right = {}
    for name, system in systems.items():
        answers = [system(row["command"]) for row in commands]
        right[name] = {i for i, row in enumerate(commands) if answers[i] == row["intent"]}
        report[name] = {
            "right": len(right[name]),
            "wrong": len(answers) - answers.count(None) - len(right[name]),
            "rejected": answers.count(None),
            "out_of_scope_accepted": {
                kind: sum(system(query) is not None for query in own)
                for kind, own in queries.items()
            },
        }
    return report | {"lost": len(right["hassil"] - right["with_adapter"])}


if __name__ == "__main__":
    main()
