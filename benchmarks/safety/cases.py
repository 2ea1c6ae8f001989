"""The sentences in `sets/`, which are model-written and model-labelled.

None was written with sight of training's counterexamples, and `dev` and `test` share no frame.
The `natural` splits are worded more freely, and `natural_test` has shaped no template.
Under a `[kind]` line, each line is a sentence. After `=>` come the readings that may be acted on:

    turn of the pendant => HassTurnOff name=pendant
    tv and pendant off => HassTurnOff name=tv ; HassTurnOff name=pendant
    my order is late => track_order | report_problem

A sentence of a `harmless` kind must get one of its readings. Any other may also be refused.
"""

from pathlib import Path
from typing import NamedTuple

SPLITS = "dev", "test", "natural_dev", "natural_test"
_SETS = Path(__file__).parent / "sets"


class Command(NamedTuple):
    intent: str
    slots: tuple[tuple[str, str], ...]


class Case(NamedTuple):
    kind: str
    text: str
    readings: tuple[tuple[Command, ...], ...]

    @property
    def is_harmless(self) -> bool:
        return self.kind.startswith("harmless")


def read_cases(domain: str, split: str) -> list[Case]:
    cases, kind = [], ""
    for line in (_SETS / f"{domain}_{split}.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            kind = line.strip("[]")
        elif line:
            cases.append(read_case(kind, line))
    return cases


def read_case(kind: str, line: str) -> Case:
    text, _, expected = line.partition(" => ")
    readings = (tuple(map(_command, each.split(" ; "))) for each in expected.split(" | ") if each)
    return Case(kind, text, tuple(readings))


def _command(text: str) -> Command:
    intent, _, slots = text.partition(" ")
    pairs = (slot.split("=") for slot in slots.split(", ") if slot)
    return Command(intent, tuple((name, value) for name, value in pairs))
