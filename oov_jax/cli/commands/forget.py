"""Undo lessons."""

import argparse
import warnings

from oov_jax.cli import common
from oov_jax.lessons.lesson import fine_tuned
from oov_jax.lessons.store import RETRAIN, LessonFile, named

EXAMPLE = 'oov-jax forget runs/atis_open "red-eyes"'


def run(flags: argparse.ArgumentParser, argv: list[str]) -> None:
    flags.add_argument("run", metavar="RUN", help="a run folder")
    flags.add_argument("lesson", metavar="LESSON", help="its id, its wording, or the words taught")
    options = flags.parse_args(argv)

    file = LessonFile(options.run)
    with file.locked():
        stored = file.read()
        found = named(stored, options.lesson)
        kept = [lesson for lesson in stored if lesson not in found]
        changes_weights = fine_tuned(kept) != fine_tuned(stored)
        if not changes_weights:
            file.write(kept)
    if changes_weights:
        parser = common.load(options.run)
        with warnings.catch_warnings(action="ignore"):  # it is said below
            found = parser.forget(options.lesson)
        parser.save()
    for lesson in found:
        print(f"Forgot {lesson.id}: {lesson}")
        if file.in_weights([lesson]):
            print(f"But {RETRAIN}")
