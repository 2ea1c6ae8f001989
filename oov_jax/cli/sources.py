"""The flags that say how a user's file is read and trained on."""

import argparse
from pathlib import Path

from oov_jax.data.own.columns import Columns

_OVERRIDE = "--config."


def add_flags(flags: argparse.ArgumentParser) -> None:
    flags.add_argument(
        "--lexicon", type=Path, metavar="FILE", help="your names: phrase, type and constant"
    )
    flags.add_argument(
        "--with-home", action="store_true", help="add Home Assistant's built-in intents to FILE's"
    )
    add_columns(flags)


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


def chosen(
    flags: argparse.ArgumentParser, options: argparse.Namespace
) -> tuple[Path | None, Path | None, Columns | None, bool]:
    """The file, and how to read it."""
    own = columns(flags, options)
    for flag, value in (
        ("lexicon", options.lexicon),
        ("with-home", options.with_home),
        ("query-column", own),
    ):
        if value and not options.file:
            flags.error(f"--{flag} goes with a FILE of examples")
    return options.file, options.lexicon, own, options.with_home


def split_overrides(argv: list[str]) -> tuple[dict[str, str], list[str]]:
    overrides, others = {}, []
    words = iter(argv)
    for word in words:
        if word.startswith(_OVERRIDE):
            name, equals, value = word.removeprefix(_OVERRIDE).partition("=")
            overrides[name] = value if equals else next(words, "")
        else:
            others.append(word)
    return overrides, others
