"""Train a parser, or resume its training."""

import argparse
import sys
from pathlib import Path

from oov_jax.cli import hosts
from oov_jax.config import Config
from oov_jax.config_files import read_config
from oov_jax.errors import OovJaxError

EXAMPLE = "oov-jax train --config atis_argtransfer --config.epochs=10 --population seed=0,1,2"

_OVERRIDE = "--config."
_MAX_MEMBERS = 1000


def run(flags: argparse.ArgumentParser, argv: list[str]) -> None:
    flags.add_argument(
        "--config",
        required=True,
        help=f"a config file, or a shipped one's name; {_OVERRIDE}NAME=VALUE changes a field",
    )
    flags.add_argument("--workdir", metavar="RUN", help="the run folder (default: runs/CONFIG)")
    flags.add_argument(
        "--population",
        metavar="FIELD=VALUES",
        help="train a model for each value at once, as in seed=0,1,2 or fold=0..9",
    )
    hosts.add_flags(flags)
    overrides, others = _split_overrides(argv)
    options = flags.parse_args(others)
    config = read_config(options.config).replace(**overrides)
    workdir = options.workdir or f"runs/{Path(options.config).stem}"
    members = _members(config, options.population) if options.population else {"": config}

    hosts.set_up_devices(options)
    from oov_jax import devices
    from oov_jax.training.loop import train
    from oov_jax.training.run import RunFolder
    from oov_jax.vectors.source import resolve

    if options.population and RunFolder(workdir).exists():
        raise OovJaxError(f"{workdir} holds a single run: choose another --workdir")
    runs = [
        (member.replace(vectors=resolve(member.vectors)), RunFolder(f"{workdir}/{name}"))
        for name, member in members.items()
    ]
    for (_, folder), history in zip(runs, train(runs), strict=True):
        if devices.is_writer():
            last = history[-1]
            print(f"{folder}: {last['epoch']} epochs, loss {last['loss']:.3f}", file=sys.stderr)


def _split_overrides(argv: list[str]) -> tuple[dict[str, str], list[str]]:
    overrides, others = {}, []
    words = iter(argv)
    for word in words:
        if word.startswith(_OVERRIDE):
            name, equals, value = word.removeprefix(_OVERRIDE).partition("=")
            overrides[name] = value if equals else next(words, "")
        else:
            others.append(word)
    return overrides, others


def _members(config: Config, population: str) -> dict[str, Config]:
    """Each member's config, by the name of its folder."""
    field, _, listed = population.partition("=")
    first, dots, last = listed.partition("..")
    is_range = dots and first.isdecimal() and last.isdecimal()
    values = (range(int(first), int(last) + 1) if is_range else listed.split(","))[
        : _MAX_MEMBERS + 1
    ]
    if not listed or not 1 <= len(values) <= _MAX_MEMBERS:
        raise OovJaxError(
            f"--population {population}: give 1 to {_MAX_MEMBERS} values, as in seed=0,1,2"
        )
    members = [config.replace(**{field: str(value)}) for value in values]
    return {f"{field}-{getattr(member, field)}": member for member in members}
