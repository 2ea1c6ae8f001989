"""A run's lessons on disk, shared among processes. It needs no JAX."""

import json
import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import filelock
from etils import epath

from oov_jax.errors import OovJaxError, first_line
from oov_jax.files import replacing
from oov_jax.lessons.lesson import Lesson, answers_to
from oov_jax.lessons.rules import Rule

LEARNED = "learned.txt"
RETRAIN = "the weights have learned it too: run `oov-jax retrain` to undo that"

Edits = Mapping[str, Lesson | None]
"""By id, the lessons that were taught, and `None` for those that were forgotten."""


def edited(lessons: Sequence[Lesson], edits: Edits) -> tuple[Lesson, ...]:
    kept = (lesson for lesson in lessons if lesson.id not in edits)
    return (*kept, *filter(None, edits.values()))


def named(lessons: Sequence[Lesson], name: str) -> list[Lesson]:
    if found := [lesson for lesson in lessons if answers_to(lesson, name)]:
        return found
    raise OovJaxError(f"there is no lesson {name[:80]!r}: `oov-jax lessons RUN` lists their ids")


class LessonFile:
    def __init__(self, run: str | os.PathLike[str]) -> None:
        self._is_local = "://" not in str(run)
        self.folder = epath.Path(Path(run).expanduser().resolve() if self._is_local else run)
        if not (self.folder / "run.json").exists():
            raise OovJaxError(f"{self.folder} is not a run, as it has no run.json: train one first")
        self._path = self.folder / "lessons.json"
        self._last: tuple[bytes, tuple[Lesson, ...]] = (b"[]", ())

    def read(self) -> tuple[Lesson, ...]:
        """Read the lessons, without a lock. An unchanged file gives the very same tuple."""
        try:
            content = self._path.read_bytes() if self._path.exists() else b"[]"
            last = self._last
            if content != last[0]:
                last = self._last = content, tuple(map(_lesson_of, json.loads(content)))
        except (
            OSError,
            ValueError,
            LookupError,
            TypeError,
            AttributeError,
            RecursionError,
        ) as error:
            cause = f"a lesson lacks {error}" if isinstance(error, KeyError) else first_line(error)
            raise OovJaxError(
                f"cannot read {self._path} ({cause}): mend it, or delete it to forget every lesson"
            ) from error
        return last[1]

    def in_weights(self, lessons: Sequence[Lesson]) -> list[Lesson]:
        """Return the lessons that a retraining has learned, which forgetting can't undo."""
        ids = []
        with suppress(FileNotFoundError):  # also for a moment, while a retraining is swapped in
            ids = (self.folder / LEARNED).read_text().split()
        return [lesson for lesson in lessons if lesson.id in ids]

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Hold this from `read` to `write`. The lock dies with its process."""
        if not self._is_local:
            raise OovJaxError(f"{self.folder} can't be locked: teach a local copy of the run")
        try:
            with filelock.FileLock(self.folder / ".lessons.lock"):
                yield
        except OSError as error:
            raise OovJaxError(
                f"cannot save lessons in {self.folder} ({first_line(error)}): "
                "mend that and try again"
            ) from error

    def write(self, lessons: Sequence[Lesson]) -> None:
        """Replace the file whole or not at all, and return once it is on the disk."""
        text = json.dumps([lesson.to_json() for lesson in lessons], indent=2, ensure_ascii=False)
        content = f"{text}\n".encode(errors="backslashreplace")  # JSON's own escape
        with replacing(self._path, "wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        self._last = content, tuple(lessons)
        _sync_names(self.folder)


def _lesson_of(data: Mapping[str, Any]) -> Lesson:
    text, means, form = wordings = [data[key] for key in ("text", "means", "logical_form")]
    if not all(isinstance(each, str) for each in wordings):
        raise ValueError("text, means and logical_form must be strings")
    rules, variants = (tuple(map(Rule.parse, data[key])) for key in ("rules", "variants"))
    replaces = tuple(map(str, data["replaces"]))
    marks = tuple(mark and (int(mark[0]), int(mark[1])) for mark in data.get("marks", ()))
    is_form = bool(data["is_fine_tuned"])
    # Earlier releases stored a form under the text that other lessons had made of it.
    return Lesson(text, text if is_form else means, form, rules, variants, replaces, is_form, marks)


def _sync_names(folder: epath.Path) -> None:
    """Flush a folder, lest a power cut undo a renaming. Windows and some drives can't."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
