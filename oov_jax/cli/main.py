"""Dispatch to a subcommand, and turn mistakes into one line on standard error."""

import argparse
import io
import logging
import os
import pkgutil
import sys
import warnings
from collections.abc import Sequence
from importlib import import_module
from importlib.metadata import version
from types import ModuleType
from typing import Any, NoReturn

from oov_jax.cli import commands
from oov_jax.errors import OovJaxError

_COMMANDS = [module.name for module in pkgutil.iter_modules(commands.__path__)]
_INTERRUPTED, _PIPE_CLOSED = 130, 141


class _Flags(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        options |= {"formatter_class": argparse.RawDescriptionHelpFormatter, "allow_abbrev": False}
        super().__init__(**options)

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"oov-jax: {message}; see `{self.prog} --help`\n")


def main(argv: Sequence[str] | None = None) -> int:
    _quiet_orbax()
    _share_gpu_memory()
    warnings.formatwarning = lambda message, *_, **__: f"oov-jax: {message}\n"
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a terminal may lack a name's letters
    try:
        _dispatch(list(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Python flushes at exit
        return _PIPE_CLOSED
    except OovJaxError as error:
        print(f"oov-jax: {error}", file=sys.stderr)
        return 1
    except OSError as error:
        cause = f"cannot use {error.filename} ({error.strerror})" if error.filename else error
        print(f"oov-jax: {cause}: mend that and try again", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("oov-jax: interrupted", file=sys.stderr)
        return _INTERRUPTED
    return 0


def _share_gpu_memory() -> None:
    """Take a GPU's memory as it is needed. JAX's 75% at the start leave no room for another."""
    if not (os.getenv("XLA_CLIENT_MEM_FRACTION") or os.getenv("XLA_PYTHON_CLIENT_MEM_FRACTION")):
        os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")


def _quiet_orbax() -> None:
    """Hide Orbax's logs, and the errors of reads that outlive a damaged checkpoint's error."""
    logging.getLogger("absl").disabled = logging.getLogger("asyncio").disabled = True
    sys.unraisablehook = lambda failure: (
        None
        if str(failure.exc_value) == "Event loop is closed"
        else sys.__unraisablehook__(failure)
    )


def _dispatch(argv: list[str]) -> None:
    if not argv or argv[0] not in _COMMANDS:
        return _answer_without_command(argv[:1])
    command = _module(argv[0])
    example = f"example:\n  {command.EXAMPLE}"
    flags = _Flags(prog=f"oov-jax {argv[0]}", description=command.__doc__, epilog=example)
    return command.run(flags, argv[1:])


def _answer_without_command(argv: list[str]) -> None:
    """Print the help, the version, or what is wrong with the command's name."""
    if argv == ["--version"]:
        print(version("oov-jax"))
        return
    listed = "".join(f"  {name:11}{_module(name).__doc__}\n" for name in _COMMANDS)
    flags = _Flags(
        prog="oov-jax",
        description="A semantic parser that understands words it was not trained on.",
        epilog=f"commands:\n{listed}\nexample:\n  oov-jax train && {_module('parse').EXAMPLE}",
    )
    flags.add_argument("--version", action="store_true", help="show the version and exit")
    flags.add_argument("command", choices=_COMMANDS, metavar="COMMAND", help="one of those below")
    flags.parse_args(argv)


def _module(command: str) -> ModuleType:
    return import_module(f"{commands.__name__}.{command}")
