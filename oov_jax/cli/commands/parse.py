"""Parse queries, from the arguments or from standard input by line."""

import argparse
import json
import sys
from collections.abc import Iterable
from datetime import datetime

import oov_jax
from oov_jax.cli import common
from oov_jax.cli.lines import batches_of_lines

EXAMPLE = 'oov-jax parse runs/home_open "switch off the kitchen lights" --json'

_MOST_LINES = 50_000
"""The most lines that are held at once, so that a stream takes little memory on any device."""


def run(flags: argparse.ArgumentParser, argv: list[str]) -> None:
    flags.add_argument("run", metavar="RUN", help="a run folder")
    flags.add_argument("queries", metavar="QUERY", nargs="*", default=[], help="each in quotes")
    flags.add_argument("--json", action="store_true", help="print one JSON object a line")
    flags.add_argument("--beam-size", type=int, default=5, metavar="N", help="default: 5")
    flags.add_argument(
        "--now",
        type=_moment,
        metavar="TIME",
        help="what relative dates in --json count from, as 2027-03-10T09:15 (default: local time)",
    )
    common.add_min_confidence(flags)
    flags.add_argument(
        "--text-workers",
        type=int,
        default=0,
        metavar="N",
        help="processes for text, so that a paper's model keeps an accelerator busy (default: 0)",
    )
    options = flags.parse_intermixed_args(argv)
    if not options.queries and sys.stdin is None:
        flags.error("give a QUERY, or queries on standard input")

    parser = common.load(
        options.run,
        beam_size=options.beam_size,
        min_confidence=options.min_confidence,
        text_workers=options.text_workers,
    )
    batches: Iterable[list[str]] = [options.queries]
    if not options.queries:
        if sys.stdin.isatty():
            print("Type a query a line; Ctrl-D ends", file=sys.stderr)
        batches = batches_of_lines(sys.stdin.fileno(), min(8 * parser.batch_size, _MOST_LINES))
    for batch in batches:
        lines = (
            json.dumps(parse.to_json(options.now)) if options.json else _as_text(parse)
            for parse in parser.parse_batch(batch)
        )
        print("\n".join(lines), flush=True)


def _moment(text: str) -> datetime:
    try:
        return datetime.fromisoformat(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"write {text!r} as 2027-03-10T09:15") from None


def _as_text(parse: "oov_jax.Parse") -> str:
    """Return a parse as one line, so that the output can be read beside the input."""
    cells = [parse.logical_form or ""]
    if not parse.accepted:
        cells.append(f"not accepted: {parse.reason}")
    for number, part in enumerate(parse.parts, 1):
        refusal = "" if part.accepted else f" (not accepted: {part.reason})"
        cells.append(f"part {number}: {part.logical_form or ''}{refusal}")
    return "\t".join(cells)
