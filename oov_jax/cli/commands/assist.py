"""Be Home Assistant's conversation agent, or print what it would be sent."""

import argparse
import asyncio
import json
import os
import sys
from collections.abc import AsyncIterator, Callable, Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from oov_jax.cli import common
from oov_jax.cli.lines import batches_of_lines
from oov_jax.errors import OovJaxError
from oov_jax.home.house import House, named, read_house

if TYPE_CHECKING:
    from oov_jax.home.household import Household

EXAMPLE = """oov-jax assist runs/home_open --home-assistant http://localhost:8123 --port 10500
  oov-jax assist runs/home_open --house house.json --area Kitchen "lights off" """

_PORT = 10500


def run(flags: argparse.ArgumentParser, argv: list[str]) -> None:
    flags.add_argument("run", metavar="RUN", help="a run folder")
    flags.add_argument(
        "texts", metavar="TEXT", nargs="*", default=[], help="with --house; else standard input"
    )
    source = flags.add_mutually_exclusive_group(required=True)
    source.add_argument("--house", type=Path, metavar="FILE", help="areas and devices, as JSON")
    source.add_argument(
        "--home-assistant", metavar="URL", help="read them there, with $HOME_ASSISTANT_TOKEN"
    )
    flags.add_argument("--area", metavar="NAME", help="where it is heard, if no satellite says")
    flags.add_argument(
        "--port", type=int, metavar="N", help=f"serve Wyoming (with --home-assistant: {_PORT})"
    )
    flags.add_argument(
        "--host",
        default="127.0.0.1",
        metavar="ADDRESS",
        help="Wyoming has no authentication (default: %(default)s)",
    )
    flags.add_argument(
        "--sentences", type=Path, metavar="PATH", help="your own, to be matched exactly"
    )
    common.add_min_confidence(flags)
    options = flags.parse_intermixed_args(argv)
    is_service = options.home_assistant is not None or options.port is not None
    if is_service and options.texts:
        flags.error("TEXT goes with --house, and without --port")
    house = read_house(options.house) if options.house else None
    if house and options.area and not named(house.areas, options.area):
        areas = ", ".join(each.name for each in house.areas) or "none"
        raise OovJaxError(f"{options.house} has no area {options.area!r}: its areas are {areas}")

    from oov_jax import devices
    from oov_jax.conversation.core import Turn
    from oov_jax.data.own.custom_sentences import read_definition
    from oov_jax.home.household import Household, with_actions_done
    from oov_jax.runs.folder import RunFolder

    config = RunFolder(options.run).config()  # which says what is wrong before any connection
    devices.use_compilation_cache()
    household_of = partial(
        Household,
        options.run,
        definition=read_definition(options.sentences, config.language),
        min_confidence=options.min_confidence,
    )
    if is_service or house is None:
        _serve(options, house, household_of)
        return
    household, here = household_of(house), named(house.areas, options.area or "")
    number = 0
    for text in options.texts or _lines():
        if options.texts or not text.strip():  # a new conversation starts from the file's states
            household.house, number = house, number + 1
        turn = household.say(text, here, str(number)) if text.strip() else Turn()
        household.house = with_actions_done(household.house, turn.actions)
        intents = [{"name": action.name, "slots": action.slots} for action in turn.actions]
        reply = {"intents": intents, "reason": None if intents else turn.reply}
        print(json.dumps(reply | {"question": turn.question}), flush=True)


def _lines() -> Iterator[str]:
    from oov_jax import devices

    for batch in batches_of_lines(sys.stdin.fileno(), 64):
        yield from batch
        devices.release_memory()  # these turns may have compiled a program


def _serve(
    options: argparse.Namespace, house: House | None, household_of: Callable[[House], "Household"]
) -> None:
    with common.needing_extra("assist"):
        from oov_jax.home import connection, service
    from oov_jax.sockets import is_loopback, reserve

    async def only(house: House) -> AsyncIterator[House]:
        yield house

    token = os.environ.get(connection.TOKEN, "").strip()
    if not (house or token):
        raise OovJaxError(f"put a long-lived access token of Home Assistant in {connection.TOKEN}")
    houses = only(house) if house else connection.houses(options.home_assistant, token)
    if not is_loopback(options.host):
        print(f"Whoever can reach {options.host} can ask for your devices' names", file=sys.stderr)
    port = _PORT if options.port is None else options.port
    with reserve(options.host, port) as reserved:
        asyncio.run(service.serve(reserved, houses, household_of, options.area))
