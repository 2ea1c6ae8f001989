"""List what a run has been taught, oldest first."""

import argparse
import json

from oov_jax.lessons.lesson import successors
from oov_jax.lessons.store import LessonFile

EXAMPLE = "oov-jax lessons runs/atis_open"


def run(flags: argparse.ArgumentParser, argv: list[str]) -> None:
    flags.add_argument("run", metavar="RUN", help="a run folder")
    flags.add_argument("--json", action="store_true", help="print one JSON object a line")
    flags.add_argument(
        "--export",
        action="store_true",
        help="print them as examples, in the training file's format",
    )
    options = flags.parse_args(argv)

    lessons = LessonFile(options.run).read()
    if options.export:
        from oov_jax.lessons.export import export
        from oov_jax.runs.folder import RunFolder

        run = RunFolder(options.run)
        print(export(lessons, run.load().lexicon, run.dataset()).text, end="")
        return
    replaced = successors(lessons)
    for lesson in lessons:
        note = f"\treplaced by {replaced[lesson.id]}" if lesson.id in replaced else ""
        print(json.dumps(lesson.to_json()) if options.json else f"{lesson.id}\t{lesson}{note}")
