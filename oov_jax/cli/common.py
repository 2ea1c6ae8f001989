"""The flags and the set-up that several commands share."""

import argparse
import gc
import math
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import oov_jax
from oov_jax.data.own.tabular import Columns
from oov_jax.errors import OovJaxError

_OVERRIDE = "--config."


def number(kind: type, least: int, most: float = math.inf) -> Callable[[str], float]:
    """Return an argparse type that takes an `int` or a `float` from `least` to `most`."""

    def read(text: str) -> float:
        with suppress(ValueError):
            if least <= kind(text) <= most:
                return kind(text)
        bounds = f"from {least} " + ("up" if most == math.inf else f"to {most}")
        raise argparse.ArgumentTypeError(f"{text!r} is not a number {bounds}")

    return read


def add_min_confidence(flags: argparse.ArgumentParser) -> None:
    flags.add_argument(
        "--min-confidence",
        type=number(float, 0, 1),
        metavar="P",
        help="refuse parses under this, 0 to 1; `evaluate` helps to choose (default: the run's)",
    )


def add_file_flags(flags: argparse.ArgumentParser) -> None:
    """Add the flags that say how a FILE of training examples is read."""
    flags.add_argument(
        "--lexicon", type=Path, metavar="FILE", help="your names: phrase, type and constant"
    )
    flags.add_argument(
        "--with-home", action="store_true", help="add Home Assistant's built-in intents to FILE's"
    )
    add_columns(flags)


def file_options(
    flags: argparse.ArgumentParser, options: argparse.Namespace
) -> tuple[Path | None, Path | None, Columns | None, bool]:
    """Return FILE, its lexicon, its columns, and whether the built-in intents join it."""
    for name in ("lexicon", "with_home", "query_column"):
        if getattr(options, name) and not options.file:
            flags.error(f"--{name.replace('_', '-')} goes with a FILE of examples")
    return options.file, options.lexicon, columns(flags, options), options.with_home


def add_columns(flags: argparse.ArgumentParser) -> None:
    for name, held in (("query", "queries"), ("form", "intents or logical forms")):
        flags.add_argument(
            f"--{name}-column", metavar="NAME", help=f"that of a table's {held}, or its number"
        )


def columns(flags: argparse.ArgumentParser, options: argparse.Namespace) -> Columns | None:
    given = Columns(options.query_column, options.form_column)
    if any(given) and (not all(given) or given.query == given.form):
        flags.error("give both --query-column and --form-column, each another column")
    return given if any(given) else None


def parse_with_overrides(
    flags: argparse.ArgumentParser, argv: list[str]
) -> tuple[argparse.Namespace, dict[str, str]]:
    """Return the options, and the value of each `--config.NAME` by its name."""
    overrides, others = {}, []
    words = iter(argv)
    for word in words:
        if word.startswith(_OVERRIDE):
            name, equals, value = word.removeprefix(_OVERRIDE).partition("=")
            overrides[name] = value if equals else next(words, "")
        else:
            others.append(word)
    return flags.parse_intermixed_args(others), overrides


def add_hosts(flags: argparse.ArgumentParser) -> None:
    group = flags.add_argument_group("several hosts (run the same command on each)")
    group.add_argument("--distributed", action="store_true", help="join a TPU pod or Slurm job")
    group.add_argument("--coordinator", metavar="ADDRESS:PORT", help="elsewhere: host 0's address")
    group.add_argument("--hosts", type=int, metavar="N", help="how many hosts there are")
    group.add_argument("--host-index", type=int, metavar="I", help="this host's number, from 0")


def set_up_devices(options: argparse.Namespace) -> None:
    """Turn on the compilation cache, and join the hosts that the flags of `add_hosts` name."""
    from oov_jax import devices

    devices.use_compilation_cache()
    devices.keep_freed_memory()
    if options.distributed or options.coordinator or options.hosts or options.host_index:
        devices.join_hosts(options.coordinator, options.hosts, options.host_index)
        # Gloo, which joins CPUs, logs to standard output. Results keep the real one to themselves.
        sys.stdout = os.fdopen(os.dup(1), "w")
        os.dup2(2, 1)


def load(run: str, **options: Any) -> "oov_jax.Parser":
    """Load a run as `oov_jax.load` does, and tune the process, which only a command may do."""
    from oov_jax import devices

    devices.use_compilation_cache()
    parser = oov_jax.load(run, **options)
    gc.freeze()  # else making many parses sets off passes over all of JAX's objects
    return parser


@contextmanager
def needing_extra(extra: str) -> Iterator[None]:
    """Turn a failed import into one line that names the extra to install."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise OovJaxError(f"this needs {error.name}: run `pip install '.[{extra}]'`") from error
