"""Talk with a run: it asks where it is unsure, and learns a word when you agree."""

import argparse
import json
import sys

import oov_jax
from oov_jax.cli import common
from oov_jax.cli.lines import batches_of_lines

EXAMPLE = "oov-jax chat runs/home_open"


def run(flags: argparse.ArgumentParser, argv: list[str]) -> None:
    flags.add_argument("run", metavar="RUN", help="a run folder")
    flags.add_argument("--json", action="store_true", help="print one JSON object a turn")
    common.add_min_confidence(flags)
    options = flags.parse_args(argv)
    if sys.stdin is None:
        flags.error("give the turns on standard input")
    parser = common.load(options.run, min_confidence=options.min_confidence)
    if sys.stdin.isatty():
        print("Say something. An empty line starts anew, and Ctrl-D ends", file=sys.stderr)
    conversation = oov_jax.Conversation(parser)
    for text in (line for batch in batches_of_lines(sys.stdin.fileno(), 1) for line in batch):
        if text.strip():
            turn = conversation.say(text)
        else:
            conversation, turn = oov_jax.Conversation(parser), oov_jax.Turn()
        lines = [*(parse.logical_form for parse in turn.parses), turn.reply]
        said = json.dumps(turn.to_json()) if options.json else "\n".join(filter(None, lines))
        print(said, flush=True)
