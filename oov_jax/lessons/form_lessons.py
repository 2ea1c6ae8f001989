"""Lessons that give a logical form. Each family of model learns them in its own way."""

import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Protocol

from oov_jax.forms.grammar import depths, is_balanced
from oov_jax.forms.notation import Notation
from oov_jax.forms.trees import MAX_DEPTH, substitute
from oov_jax.lessons.lesson import Lesson, LessonRefused, fine_tuned
from oov_jax.parsing.model import Model
from oov_jax.text.entities import Argument
from oov_jax.text.lexicon import Lexicon
from oov_jax.text.limits import MAX_CHARACTERS
from oov_jax.text.phrases import phrase_of


class FormLearner(Protocol):
    """All that lessons know of a family, beyond its `Model`. Lessons come oldest first."""

    def checked_form(self, model: Model, wording: str, form: str) -> str:
        """The form as the lesson keeps it. `LessonRefused` if it can't be one for `wording`."""

    def model_with(self, lessons: Sequence[Lesson]) -> Model:
        """A new model that has learned one or more lessons, or else `LessonRefused`."""

    def save(self, lessons: Sequence[Lesson], model: Model) -> None:
        """Store what `model_with` was slow to make. The lessons' own file is written next."""

    def keep_only(self, lessons: Sequence[Lesson]) -> None:
        """Remove what was stored for other lessons, now that the file is written."""


def form_lesson(text: str, wording: str, form: str, earlier: Sequence[Lesson]) -> Lesson:
    """`wording` is `text` as the rules rewrite it. It replaces others of that wording."""
    lesson = Lesson(text, wording, form, is_fine_tuned=True)
    same = (each.id for each in fine_tuned(earlier) if phrase_of(each.means) == phrase_of(wording))
    return replace(lesson, replaces=tuple(id_ for id_ in same if id_ != lesson.id))


def form_with_constants(
    form: str, arguments: Mapping[str, Argument], lexicon: Lexicon, notation: Notation
) -> str:
    """A template gets the constants of the wording's `arguments`."""
    tokens = _checked_tokens(form, notation.tokens)
    constants = {token: each.constant for token, each in arguments.items()}
    for token in filter(lexicon.type_of, sorted(set(tokens) - {*constants.values()})):
        if token not in constants:
            raise LessonRefused(f"the logical form has {token}, which the wording lacks: add it")
    is_template = set(tokens).isdisjoint(constants.values())
    return substitute(form, constants) if is_template else form


def _checked_tokens(form: str, split: Callable[[str], list[str]]) -> list[str]:
    """Refuses what is no logical form."""
    tokens = split(form) if len(form) <= MAX_CHARACTERS else []
    if not tokens or max(depths(tokens)) > MAX_DEPTH:
        raise LessonRefused(
            f"give a logical form of 1 to {MAX_CHARACTERS} characters, at most {MAX_DEPTH} deep"
        )
    if not is_balanced(tokens):
        raise LessonRefused("the logical form's brackets do not pair up: mend them")
    if any(unicodedata.category(character) == "Cs" for character in form):
        raise LessonRefused("the logical form is not valid Unicode: give it in UTF-8")
    return tokens
