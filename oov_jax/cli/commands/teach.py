"""Teach a run a new wording, from one correction."""

import argparse
import json
import sys

import oov_jax
from oov_jax.cli import common
from oov_jax.lessons.lesson import FORCE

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
        "--logical-form", metavar="FORM", help="for a meaning that no known wording has"
    )
    flags.add_argument(
        "--force",
        action="store_true",
        help="even if the known wording is doubtful, or the parses of training queries change",
    )
    flags.add_argument("--json", action="store_true", help="print the lesson as a JSON object")
    options = flags.parse_args(argv)

    parser = common.load(options.run)
    try:
        lesson = parser.teach(
            options.text, options.means, logical_form=options.logical_form, force=options.force
        )
    except oov_jax.LessonRefused as refusal:
        for query, before, after in refusal.changes[:_SHOWN]:
            print(f"{query}\n  now:  {before}\n  then: {after}", file=sys.stderr)
        raise oov_jax.LessonRefused(refusal.reason.replace(FORCE, "give --force")) from None
    parser.save()
    print(json.dumps(lesson.to_json()) if options.json else _report(lesson, parser))


def _report(lesson: oov_jax.Lesson, parser: "oov_jax.Parser") -> str:
    lines = [f"Learned {lesson.id}: {lesson}"]
    if lesson.variants:
        lines.append(f"Also: {'; '.join(map(str, lesson.variants))}")
    lines += [f"Replaces {old.id}: {old}" for old in parser.lessons if old.id in lesson.replaces]
    return "\n".join(lines)
