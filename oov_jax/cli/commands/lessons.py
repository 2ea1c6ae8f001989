"""List what a run has been taught, oldest first."""

import argparse
import json

EXAMPLE = "oov-jax lessons runs/atis_open"


def run(flags: argparse.ArgumentParser, argv: list[str]) -> None:
    flags.add_argument("run", metavar="RUN", help="a run folder")
    flags.add_argument("--json", action="store_true", help="print one JSON object a line")
    options = flags.parse_args(argv)

    from oov_jax.lessons.store import LessonFile

    lessons = LessonFile(options.run).read()
    successors = {id_: lesson.id for lesson in lessons for id_ in lesson.replaces}
    listed: set[str] = set()
    for lesson in lessons:
        listed.add(lesson.id)
        successor = successors.get(lesson.id, lesson.id)
        note = "" if successor in listed else f"\treplaced by {successor}"
        print(json.dumps(lesson.to_json()) if options.json else f"{lesson.id}\t{lesson}{note}")
