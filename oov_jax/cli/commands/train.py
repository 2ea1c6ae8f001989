"""Train a parser, or resume its training."""

import argparse
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from oov_jax import training
from oov_jax.cli import common
from oov_jax.config import Config
from oov_jax.errors import OovJaxError

if TYPE_CHECKING:
    from oov_jax.runs.folder import RunFolder

EXAMPLE = """oov-jax train data/nlu.yml
  oov-jax train --config atis_argtransfer --config.epochs=10 --population seed=0,1,2"""

_MAX_MEMBERS = 1000


def run(flags: argparse.ArgumentParser, argv: list[str]) -> None:
    flags.add_argument(
        "file",
        nargs="?",
        type=Path,
        metavar="FILE",
        help="your examples: TSV, CSV, JSON Lines, or Rasa's or Home Assistant's files",
    )
    common.add_file_flags(flags)
    flags.add_argument(
        "--language",
        metavar="CODE",
        help="such as de (default: FILE's own); without FILE, trains the smart-home parser for it",
    )
    flags.add_argument(
        "--config",
        help="a config file, or a shipped one's name; --config.NAME=VALUE changes a field",
    )
    flags.add_argument(
        "--workdir", metavar="RUN", help="the run folder (default: runs/FILE, or runs/CONFIG)"
    )
    flags.add_argument(
        "--population",
        metavar="FIELD=VALUES",
        help="train a model for each value, as in seed=0,1,2 or fold=0..9 or gamma=0,5",
    )
    common.add_hosts(flags)
    options, overrides = common.parse_with_overrides(flags, argv)
    language = overrides.pop("language", options.language)
    source = common.file_options(flags, options)
    config, dataset, usual = training.plan(options.config, *source, language)
    config, workdir = config.replace(**overrides), options.workdir or usual
    members = _members(config, options.population) if options.population else {"": config}

    common.set_up_devices(options)
    from oov_jax import devices
    from oov_jax.runs.folder import RunFolder

    if options.population and RunFolder(workdir).exists():
        raise OovJaxError(f"{workdir} holds a single run: choose another --workdir")
    runs = [(member, RunFolder(f"{workdir}/{name}")) for name, member in members.items()]
    for (_, folder), history in zip(runs, training.train_runs(runs, dataset), strict=True):
        if devices.is_writer():
            last = history[-1]
            print(f"{folder}: {last['epoch']} epochs, loss {last['loss']:.3f}", file=sys.stderr)
        if dataset:
            _print_summary(folder)


def _print_summary(folder: "RunFolder") -> None:
    from oov_jax import devices
    from oov_jax.evaluation.weaknesses import summary
    from oov_jax.parser import load

    text = summary(load(str(folder)), folder.dataset(), folder)
    if devices.is_writer():
        print(text)


def _members(config: Config, population: str) -> dict[str, Config]:
    """Return each member's config, by the name of its folder."""
    field, _, listed = population.partition("=")
    first, dots, last = listed.partition("..")
    is_range = dots and first.isdecimal() and last.isdecimal()
    values = range(int(first), int(last) + 1) if is_range else listed.split(",")
    if not listed or not values or values[_MAX_MEMBERS:]:
        raise OovJaxError(
            f"--population {population}: give 1 to {_MAX_MEMBERS} values, as in seed=0,1,2"
        )
    members = [config.replace(**{field: str(value)}) for value in values]
    # A slash, as in the name of vectors, would put the run where `evaluate` does not look.
    return {f"{field}-{getattr(member, field)}".replace("/", "_"): member for member in members}
