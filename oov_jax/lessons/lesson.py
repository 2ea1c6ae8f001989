"""What one correction taught, and why one may be refused."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from oov_jax.errors import OovJaxError
from oov_jax.lessons.rules import Rule
from oov_jax.text.tokens import phrase_of

FORCE = "teach it with force=True"
"""The words by which a refusal says how to override it."""


class Change(NamedTuple):
    """A training query whose parse a lesson would change."""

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
    """The known wording; if the lesson is fine-tuned, `text` as the model got it."""
    logical_form: str
    rules: tuple[Rule, ...] = ()
    variants: tuple[Rule, ...] = ()
    """The rules in other inflections. They give way to any lesson's `rules`."""
    replaces: tuple[str, ...] = ()
    """The ids of earlier lessons that say otherwise. They hold again if this one is forgotten."""
    is_fine_tuned: bool = False

    @cached_property
    def id(self) -> str:
        """A hash of the content, so that processes need not agree on an id."""
        meaning = self.logical_form if self.is_fine_tuned else self.means
        return hashlib.sha256(json.dumps([self.text, meaning]).encode()).hexdigest()[:10]

    def __str__(self) -> str:
        if self.is_fine_tuned:
            return f"{phrase_of(self.text)} => {self.logical_form}"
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
        }


def answers_to(lesson: Lesson, name: str) -> bool:
    """Say whether `name` is a lesson's id, its wording, or the words that a rule replaces."""
    names = [lesson.id, lesson.text, *(" ".join(rule.source) for rule in lesson.rules)]
    return phrase_of(name) in map(phrase_of, names)


def rules_of(lessons: Sequence[Lesson]) -> list[Rule]:
    """Return the lessons' rules, in rising order of precedence."""
    variants = [rule for lesson in lessons for rule in lesson.variants]
    return variants + [rule for lesson in lessons for rule in lesson.rules]


def fine_tuned(lessons: Sequence[Lesson]) -> list[Lesson]:
    """Return the lessons that give a logical form: for each wording, the latest."""
    return list({phrase_of(each.means): each for each in lessons if each.is_fine_tuned}.values())


def successors(lessons: Sequence[Lesson]) -> dict[str, str]:
    """Map the id of each lesson that a later one replaces to that one's id."""
    found: dict[str, str] = {}
    for index, lesson in enumerate(lessons):
        earlier = {each.id for each in lessons[:index]} if lesson.replaces else set()
        found |= dict.fromkeys(earlier.intersection(lesson.replaces), lesson.id)
    return found


def in_force(lessons: Sequence[Lesson]) -> list[Lesson]:
    replaced = successors(lessons)
    return [lesson for lesson in lessons if lesson.id not in replaced]
