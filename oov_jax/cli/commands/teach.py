"""Teach a run a new wording, from one correction."""

import argparse
import json
import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING

import oov_jax
from oov_jax.cli import common
from oov_jax.lessons.lesson import FORCE, in_force

if TYPE_CHECKING:
    from oov_jax.lessons.proposals import Proposal

EXAMPLE = 'oov-jax teach runs/atis_open "red-eyes to boston" --means "late night flights to boston"'

_SHOWN = 5


def run(flags: argparse.ArgumentParser, argv: list[str]) -> None:
    flags.add_argument("run", metavar="RUN", help="a run folder")
    flags.add_argument("text", metavar="NEW_WORDING", help="a query that the parser gets wrong")
    meaning = flags.add_mutually_exclusive_group(required=True)
    meaning.add_argument(
        "--means", metavar="KNOWN_WORDING", help="the same, as the parser knows it"
    )
    meaning.add_argument(
        "--logical-form", metavar="FORM", help="its meaning; a word that explains it is learned"
    )
    flags.add_argument(
        "--force",
        action="store_true",
        help="even if the meaning is doubtful, or other parses get worse",
    )
    flags.add_argument("--json", action="store_true", help="print the lesson as a JSON object")
    options = flags.parse_args(argv)

    try:
        parser, proposal = _proposed(options)
    except oov_jax.LessonRefused as refusal:
        _show(refusal.changes, "now: ", "then:")
        raise oov_jax.LessonRefused(refusal.reason.replace(FORCE, "give --force")) from None
    replaced = [old for old in in_force(parser.lessons) if old.id in proposal.lesson.replaces]
    lesson = parser.restore(proposal.lesson)
    parser.save()
    print(json.dumps(lesson.to_json()) if options.json else _report(lesson, replaced), flush=True)
    effects = proposal.effects()
    print(
        f"Other sentences that were checked and now parse differently: {len(effects)}",
        file=sys.stderr,
    )
    _show(effects, "was:", "now:")


def _proposed(options: argparse.Namespace) -> "tuple[oov_jax.Parser, Proposal]":
    """Check the lesson, and check it anew if a retraining replaced the model meanwhile."""
    meaning = {"means": options.means, "logical_form": options.logical_form}
    while True:
        parser = common.load(options.run)
        try:
            proposal = parser.propose(options.text, force=options.force, **meaning)
        except oov_jax.OovJaxError:
            if not _is_replaced(parser):
                raise
        else:
            if not _is_replaced(parser):
                return parser, proposal


def _is_replaced(parser: "oov_jax.Parser") -> bool:
    return parser.source is not None and parser.source.has_changed()


def _show(changes: Sequence[oov_jax.Change], first: str, second: str) -> None:
    for query, before, after in changes[:_SHOWN]:
        sides = f"  {first} {before or 'refused'}\n  {second} {after or 'refused'}"
        print(f"{query}\n{sides}", file=sys.stderr)


def _report(lesson: oov_jax.Lesson, replaced: Sequence[oov_jax.Lesson]) -> str:
    lines = [f"Learned {lesson.id}: {lesson}"]
    if lesson.variants:
        lines.append(f"Also: {'; '.join(map(str, lesson.variants))}")
    lines += [f"Replaces {old.id}: {old}" for old in replaced]
    return "\n".join(lines)
