"""Lessons that give a logical form. Each family of model learns them in its own way."""

import unicodedata
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import combinations, count
from operator import add
from typing import Protocol

from oov_jax.forms.bracketing import bracket_tokens
from oov_jax.forms.grammar import depths, is_balanced
from oov_jax.forms.intents import constant_of_words, read_intent
from oov_jax.forms.notation import Notation
from oov_jax.forms.trees import MAX_DEPTH, form_tokens, substitute
from oov_jax.lessons.lesson import Lesson, LessonRefused, fine_tuned
from oov_jax.parsing.model import Model
from oov_jax.parsing.results import Parse
from oov_jax.text.arguments import replace_arguments
from oov_jax.text.entities import Argument
from oov_jax.text.lexicon import Lexicon
from oov_jax.text.limits import MAX_CHARACTERS
from oov_jax.text.tokens import phrase_of, tokenize

_LONGEST_VALUE = 12


class FormLearner(Protocol):
    """All that lessons know of a family, beyond its `Model`. Lessons come oldest first."""

    def checked_form(self, model: Model, wording: str, form: str) -> str:
        """Return the form as a lesson keeps it, or raise `LessonRefused`."""

    def model_with(self, lessons: Sequence[Lesson]) -> Model:
        """Return a new model that has learned one or more lessons, or raise `LessonRefused`."""

    def save(self, lessons: Sequence[Lesson], model: Model) -> None:
        """Store what `model_with` was slow to make. The lessons' own file is written next."""

    def keep_only(self, lessons: Sequence[Lesson]) -> None:
        """Remove what was stored for other lessons, now that the file is written."""


def form_lesson(text: str, wording: str, form: str, earlier: Sequence[Lesson]) -> Lesson:
    """Make a lesson that replaces others of its `wording`, which is `text` after the rules."""
    lesson = Lesson(text, wording, form, is_fine_tuned=True)
    same = (each.id for each in fine_tuned(earlier) if phrase_of(each.means) == phrase_of(wording))
    return replace(lesson, replaces=tuple(id_ for id_ in same if id_ != lesson.id))


def form_with_constants(
    form: str, arguments: Mapping[str, Argument], lexicon: Lexicon, notation: Notation
) -> str:
    """Check a form, and fill in the constants of `arguments` if it is a template."""
    tokens = _checked_tokens(form, notation.tokens)
    constants = {token: each.constant for token, each in arguments.items()}
    for token in filter(lexicon.type_of, sorted(set(tokens) - {*constants.values()})):
        if token not in constants:
            raise LessonRefused(f"the logical form has {token}, which the wording lacks: add it")
    is_template = set(tokens).isdisjoint(constants.values())
    return substitute(form, constants) if is_template else form


def _checked_tokens(form: str, split: Callable[[str], list[str]]) -> list[str]:
    """Return a form's tokens, or refuse what is no logical form."""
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


class TaughtForms:
    """Wordings whose form was taught. They get it exactly, also with other listed names."""

    def __init__(self, lessons: Sequence[Lesson], lexicon: Lexicon, notation: Notation) -> None:
        self._lexicon, self._notation = lexicon, notation
        self._is_literal = notation.repeats_query  # such a form holds words, not constants
        self._by_words: dict[tuple[str, ...], list[tuple[str, dict[str, str]]]] = defaultdict(list)
        for lesson in reversed(lessons):
            words, arguments = replace_arguments(lesson.means, lexicon)
            template = self._abstracted(lesson.logical_form, arguments)
            free = set(form_tokens(template)).intersection(arguments)
            fixed = {token: each.constant for token, each in arguments.items() if token not in free}
            self._by_words[tuple(words)].append((template, fixed))
        for own in self._by_words.values():  # the most particular first
            own.sort(key=lambda each: -len(each[1]))

    def parse(self, query: str, given: bool) -> Parse | None:
        """Return the parse of a query that has a taught wording, and else `None`."""
        words, arguments = replace_arguments(query, self._lexicon, given=given)
        for template, fixed in self._by_words.get(tuple(words), ()):
            if all(arguments[token].constant == each for token, each in fixed.items()):
                constants = {token: each.constant for token, each in arguments.items()}
                form = template if self._is_literal else substitute(template, constants)
                template, arguments = self._with_spans(template, arguments, query)
                if given:
                    template, arguments = form, {each.constant: each for each in arguments.values()}
                form, template = self._spaced(form), self._spaced(template)
                return Parse(query, form, template, arguments, 1.0, True, None, [])
        return None

    def template_of(self, lesson: Lesson) -> tuple[str, dict[str, Argument]]:
        arguments = replace_arguments(lesson.means, self._lexicon).arguments
        template = self._abstracted(lesson.logical_form, arguments)
        return self._with_spans(template, arguments, lesson.means)

    def _spaced(self, form: str) -> str:
        """Space a form as the user's own forms are spaced."""
        tokens = bracket_tokens(form) if self._is_literal else form_tokens(form)
        return "".join(map(add, tokens, self._notation.gaps_after(tokens)))

    def _abstracted(self, form: str, arguments: dict[str, Argument]) -> str:
        tokens = {each.constant: token for token, each in arguments.items()}
        return form if self._is_literal else substitute(form, tokens)

    def _with_spans(
        self, template: str, arguments: dict[str, Argument], query: str
    ) -> tuple[str, dict[str, Argument]]:
        """Make an argument of each slot's value that the query says but no list has."""
        tokens, arguments = form_tokens(template), dict(arguments)
        if read_intent(template, {}) is None:
            return template, arguments
        spans = tokenize(query).spans
        said = {
            constant_of_words(query[spans[first][0] : spans[end - 1][1]]): (first, end - 1)
            for first, end in combinations(range(len(spans) + 1), 2)
            if end - first <= _LONGEST_VALUE
        }
        names = (name for n in count() if (name := f"value{n}") not in {*arguments, *tokens})
        for at in range(4, len(tokens)):
            is_value = tokens[at - 2] == "(" and tokens[at - 1] not in ("role", "group")
            if is_value and tokens[at] in said and tokens[at] not in arguments:
                first, last = said[tokens[at]]
                span, name = (spans[first][0], spans[last][1]), next(names)
                arguments[name] = Argument(tokens[at], query[slice(*span)], span)
                tokens[at] = name
        return (template if tokens == form_tokens(template) else " ".join(tokens)), arguments
