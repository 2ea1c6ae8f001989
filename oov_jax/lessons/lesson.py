"""What one correction taught, and why one may be refused."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from oov_jax.errors import OovJaxError
from oov_jax.lessons.rules import Rule
from oov_jax.text.tokens import Span, phrase_of

FORCE = "teach it with force=True"
"""The words by which a refusal says how to override it."""

Marks = tuple[Span | None, ...]
"""For each slot of a form, where the text says its value, or `None` if the text implies it."""


class Change(NamedTuple):
    """A query whose parse a lesson changes. A side that is refused may have no form."""

    query: str
    before: str | None
    after: str | None


class LessonRefused(OovJaxError):
    """The error of a correction from which nothing was learned. Its message says why."""

    def __init__(self, reason: str, changes: Sequence[Change] = ()) -> None:
        super().__init__(reason)
        self.reason, self.changes = reason, tuple(changes)


@dataclass(frozen=True)
class Lesson:
    text: str
    means: str
    """The known wording; for a lesson of a form, `text` itself."""
    logical_form: str
    rules: tuple[Rule, ...] = ()
    variants: tuple[Rule, ...] = ()
    """The rules in other inflections. They give way to any lesson's `rules`."""
    replaces: tuple[str, ...] = ()
    """The ids of earlier lessons that say otherwise. They hold again if this one is forgotten."""
    is_fine_tuned: bool = False
    marks: Marks = ()

    @cached_property
    def phrase(self) -> str:
        """The words of `text`. Of the lessons that share them, only the latest holds."""
        return phrase_of(self.text)

    @cached_property
    def id(self) -> str:
        """A hash of the content, so that processes need not agree on an id."""
        meaning = self.logical_form if self.is_fine_tuned else self.means
        return hashlib.sha256(json.dumps([self.text, meaning]).encode()).hexdigest()[:10]

    def __str__(self) -> str:
        if self.is_fine_tuned:
            return f"{self.phrase} => {self.logical_form}"
        return "; ".join(map(str, self.rules))

    def to_json(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "text": self.text,
            "means": self.means,
            "logical_form": self.logical_form,
            "rules": list(map(str, self.rules)),
            "variants": list(map(str, self.variants)),
            "replaces": list(self.replaces),
            "is_fine_tuned": self.is_fine_tuned,
            "marks": [mark and list(mark) for mark in self.marks],
        }


def answers_to(lesson: Lesson, name: str) -> bool:
    """Say whether `name` is a lesson's id, its wording, or the words that a rule replaces."""
    names = [lesson.id, lesson.text, *(" ".join(rule.source) for rule in lesson.rules)]
    return phrase_of(name) in map(phrase_of, names)


def latest(lessons: Sequence[Lesson]) -> list[Lesson]:
    """Leave out each lesson whose text was taught again."""
    last = {lesson.phrase: lesson for lesson in lessons}
    return [lesson for lesson in lessons if last[lesson.phrase] is lesson]


def rules_of(lessons: Sequence[Lesson]) -> list[Rule]:
    """Return the rules that hold, in rising order of precedence."""
    held = latest(lessons)
    variants = [rule for lesson in held for rule in lesson.variants]
    return variants + [rule for lesson in held for rule in lesson.rules]


def fine_tuned(lessons: Sequence[Lesson]) -> list[Lesson]:
    """Return the lessons of a form that hold, in the order in which their texts first came."""
    return [each for each in {own.phrase: own for own in lessons}.values() if each.is_fine_tuned]


def successors(lessons: Sequence[Lesson]) -> dict[str, str]:
    """Map the id of each lesson that a later one replaces to that one's id."""
    found, earlier, by_phrase = dict[str, str](), set[str](), dict[str, str]()
    for lesson in lessons:
        replaced = earlier.intersection([*lesson.replaces, by_phrase.get(lesson.phrase, "")])
        found |= dict.fromkeys(replaced, lesson.id)
        earlier.add(lesson.id)
        by_phrase[lesson.phrase] = lesson.id
    return found


def in_force(lessons: Sequence[Lesson]) -> list[Lesson]:
    replaced = successors(lessons)
    return [lesson for lesson in lessons if lesson.id not in replaced]
