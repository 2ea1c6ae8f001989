"""The sentences with which Home Assistant's contributors test its templates.

python -m benchmarks.assist.contributors runs/home_de DATA/contributors_de.jsonl --split test
"""

import argparse
import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from benchmarks.reports import percent
from oov_jax.data.home.kinds import domains_of
from oov_jax.data.own.custom_sentences import read_definition
from oov_jax.home.addressing import found_by
from oov_jax.home.house import named, read_house
from oov_jax.home.household import Household
from oov_jax.home.phrasebook import key_of
from oov_jax.home.requests import CommandRefused, Request
from oov_jax.parsing.results import Parse
from oov_jax.runs.folder import RunFolder

_DEV_EVERY = 8
_MAY_BE_UNSAID = {"domain", "device_class"}


def is_right(row: Mapping[str, Any], intent: str, slots: Mapping[str, Any]) -> bool:
    """Compare the slots, less the satellite's area, and a kind that a name or no test gives."""
    wanted = {name: key_of(value) for name, value in row["slots"]}
    found = {name: key_of(value) for name, value in slots.items()}
    unsaid = _MAY_BE_UNSAID if "name" in wanted else _MAY_BE_UNSAID - wanted.keys()
    unsaid = unsaid | ({"area"} & row["context"].keys() - found.keys())
    names = (wanted.keys() | found.keys()) - unsaid
    return intent == row["intent"] and all(wanted.get(name) == found.get(name) for name in names)


def is_lost(household: Household, row: Mapping[str, Any]) -> bool:
    """Tell whether the built-in agent does the right thing to some device, and `assist` doesn't."""
    house = household.house
    here = named(house.areas, row["context"].get("area", ""))
    match = household.agent().matcher.match(row["text"], here)
    if not (match and is_right(row, match.request.intent, match.request.slots)):
        return False
    intent, slots = match.request.intent, match.request.slots
    if domains_of(intent) and not found_by(house, intent, slots):  # it would fail there too
        return False
    actions = household.say(row["text"], here).actions
    if not (slots.keys() & {"name", "domain"}) or intent.startswith("HassGet"):
        return not actions
    done = {device for each in actions for device in found_by(house, each.name, each.slots)}
    return done != set(found_by(house, intent, slots))


def main() -> None:
    flags = argparse.ArgumentParser(description=__doc__)
    flags.add_argument("run")
    flags.add_argument("file", type=Path)
    flags.add_argument("--split", choices=("dev", "test"), default="dev")
    flags.add_argument("--assist", type=int, metavar="N", default=1, help="try every Nth by assist")
    options = flags.parse_args()
    lines = enumerate(options.file.read_text("utf-8").splitlines())
    rows = [json.loads(s) for at, s in lines if (at % _DEV_EVERY == 0) == (options.split == "dev")]
    house = read_house(options.file.with_name(f"{options.file.stem}_house.json"))
    definition = read_definition(None, RunFolder(options.run).config().language)
    household = Household(options.run, house, definition)
    parses = household.agent().parser.parse_batch([row["text"] for row in rows])
    are_right = []
    for row, parse in zip(rows, parses, strict=True):
        request = _request(parse)
        are_right.append(is_right(row, request.intent, request.slots))
        if options.split == "dev" and not (are_right[-1] and parse.accepted):
            print(row["text"], row["slots"], parse.logical_form, parse.refusal, sep=" | ")
    taken = [right and parse.accepted for right, parse in zip(are_right, parses, strict=True)]
    print(f"{len(rows)} sentences: {percent(are_right)}% right, {percent(taken)}% accepted too")
    lost = [row["text"] for row in rows[:: options.assist] if is_lost(household, row)]
    print(f"{len(lost)} of {len(rows[:: options.assist])} are lost by assist", *lost, sep="\n")


def _request(parse: Parse) -> Request:
    try:
        return Request.of(parse)
    except CommandRefused:
        return Request("", {})


if __name__ == "__main__":
    main()
