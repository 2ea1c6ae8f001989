"""Lessons that give a logical form. Each family of model learns them in its own way."""

import unicodedata
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import combinations, count, zip_longest
from operator import add
from typing import NamedTuple, Protocol

from oov_jax.forms.bracketing import bracket_tokens
from oov_jax.forms.grammar import depths, is_balanced
from oov_jax.forms.intents import constant_of_words, read_intent
from oov_jax.forms.notation import Notation
from oov_jax.forms.trees import MAX_DEPTH, form_tokens, is_same_form, substitute, to_text, to_tree
from oov_jax.lessons.lesson import FORCE, Lesson, LessonRefused, Marks
from oov_jax.parsing.model import Model
from oov_jax.parsing.results import Parse
from oov_jax.text.arguments import replace_arguments
from oov_jax.text.entities import Argument
from oov_jax.text.lexicon import Lexicon
from oov_jax.text.limits import MAX_CHARACTERS
from oov_jax.text.quantities import whole_span
from oov_jax.text.spelling import near_words
from oov_jax.text.tokens import Span, tokenize

_LONGEST_NUMBER = 12
_SHORTEST_MISSPELT, _TWO_SLIPS_FROM = 4, 12


class FormLearner(Protocol):
    """All that lessons know of a family, beyond its `Model`. Lessons come oldest first."""

    notation: Notation

    @property
    def counterexample_frames(self) -> Sequence[str]:
        """Wordings such as `don't {request}`, which the family is trained to refuse."""

    def checked_form(self, model: Model, wording: str, form: str) -> str:
        """Return the form as a lesson keeps it, or raise `LessonRefused`."""

    def model_with(self, lessons: Sequence[Lesson], forms: "TaughtForms") -> Model:
        """Return a new model that has learned one or more lessons, or raise `LessonRefused`."""

    def save(self, lessons: Sequence[Lesson], model: Model) -> None:
        """Store what `model_with` was slow to make. The lessons' own file is written next."""

    def keep_only(self, lessons: Sequence[Lesson]) -> None:
        """Remove what was stored for other lessons, now that the file is written."""


def is_same_meaning(form: str | None, other: str | None) -> bool:
    """Compare two forms as `is_same_form` does, and an intent's slots in any order."""
    if is_same_form(form, other):
        return True
    first, second = (each and read_intent(each, {}) for each in (form, other))
    if not (first and second and first.name == second.name):
        return False
    return sorted(map(repr, first.slots)) == sorted(map(repr, second.slots))


def require_no_slip(
    text: str, form: str, symbols: Collection[str], taught: Sequence[str], lexicon: Lexicon
) -> None:
    """Refuse a new intent, slot or value that is nearly one of training or of a taught form."""
    known = {*symbols, *(token for each in taught for token in form_tokens(each))}
    values = {entry.constant for entry in lexicon.entries}
    names = {
        name.lower(): name
        for name in sorted(known)
        if len(name) >= _SHORTEST_MISSPELT and not lexicon.type_of(name)
    }
    said = set(tokenize(text).words)
    for token in form_tokens(form):
        is_new = token not in known and token not in values and not said >= {*token.split("_")}
        # Names that end in a number differ by design: `room_1`, `room_2`.
        if is_new and not token[-1].isdigit():
            for name, _ in near_words(token.lower(), [*names], 1 + (len(token) >= _TWO_SLIPS_FROM)):
                raise LessonRefused(
                    f"there is no {token} yet: did you mean {names[name]}? If it is new, {FORCE}"
                )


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


class _Wording(NamedTuple):
    lesson: Lesson
    template: str
    constants: dict[str, str]
    """By token, the lesson's own arguments."""
    fixed: set[str]
    """The tokens that the template lacks, which no other name may fill."""


class TaughtForms:
    """Wordings whose form was taught. They get it exactly, also with other listed names."""

    def __init__(self, lessons: Sequence[Lesson], lexicon: Lexicon, notation: Notation) -> None:
        self._lexicon, self._notation = lexicon, notation
        self._is_literal = notation.repeats_query  # such a form holds words, not constants
        self._by_words: dict[tuple[str, ...], list[_Wording]] = defaultdict(list)
        for lesson in reversed(lessons):
            words, arguments = replace_arguments(lesson.text, lexicon)
            template = self._abstracted(lesson.logical_form, arguments)
            fixed = set(arguments).difference(form_tokens(template))
            wording = _Wording(lesson, template, _constants(arguments), fixed)
            self._by_words[tuple(words)].append(wording)

    def parse(self, query: str, given: bool) -> Parse | None:
        """Return the parse of a query that has a taught wording, and else `None`."""
        if not self._by_words:
            return None
        words, arguments = replace_arguments(query, self._lexicon, given=given)
        constants = _constants(arguments)
        fitting = [
            each
            for each in self._by_words.get(tuple(words), ())
            if all(constants[token] == each.constants[token] for token in each.fixed)
        ]
        if not fitting:
            return None
        # The query's own lesson comes first, then the most particular, then the latest.
        lesson, template, *_ = max(fitting, key=lambda w: (w.constants == constants, len(w.fixed)))
        form = template if self._is_literal else substitute(template, constants)
        marks = lesson.marks if query == lesson.text and not given else ()
        template, arguments = _with_spans(template, arguments, query, marks)
        if given:
            template, arguments = form, {each.constant: each for each in arguments.values()}
        form, template = self._spaced(form), self._spaced(template)
        return Parse(query, form, template, arguments, 1.0, True, None, [])

    def template_of(self, lesson: Lesson) -> tuple[str, dict[str, Argument]]:
        arguments = replace_arguments(lesson.text, self._lexicon).arguments
        template = self._abstracted(lesson.logical_form, arguments)
        return _with_spans(template, arguments, lesson.text, lesson.marks)

    def _spaced(self, form: str) -> str:
        """Space a form as the user's own forms are spaced."""
        tokens = bracket_tokens(form) if self._is_literal else form_tokens(form)
        return "".join(map(add, tokens, self._notation.gaps_after(tokens)))

    def _abstracted(self, form: str, arguments: dict[str, Argument]) -> str:
        tokens = {each.constant: token for token, each in arguments.items()}
        return form if self._is_literal else substitute(form, tokens)


def _constants(arguments: Mapping[str, Argument]) -> dict[str, str]:
    return {token: argument.constant for token, argument in arguments.items()}


def _with_spans(
    template: str, arguments: dict[str, Argument], query: str, marks: Marks
) -> tuple[str, dict[str, Argument]]:
    """Make an argument of each slot's value that is marked, or that the query says unlisted."""
    intent = read_intent(template, {})
    if not (intent and intent.slots):
        return template, arguments
    tokens, tree, arguments = form_tokens(template), to_tree(template), dict(arguments)
    said = {} if marks else _phrases(query, max(token.count("_") + 1 for token in tokens))
    names = (name for n in count() if (name := f"value{n}") not in {*arguments, *tokens})
    for slot, span in zip_longest(tree[0][1:], marks[: len(intent.slots)]):
        if not (isinstance(slot, list) and isinstance(token := slot[1], str)):
            continue
        listed = arguments.get(token)
        if not listed and (places := said.get(token)):
            span = whole_span(query, places.pop(0) if places[1:] else places[0])
        if span and not (listed and listed.span == span):
            slot[1] = name = next(names)
            arguments[name] = Argument(
                listed.constant if listed else token, query[slice(*span)], span
            )
    return to_text(tree), arguments


def _phrases(query: str, longest: int) -> dict[str, list[Span]]:
    """Map the constant of each phrase of the query to the phrase's places."""
    spans, places = tokenize(query).spans, defaultdict(list)
    for first, end in combinations(range(len(spans) + 1), 2):
        if end - first <= max(longest, _LONGEST_NUMBER):
            span = spans[first][0], spans[end - 1][1]
            places[constant_of_words(query[slice(*span)])].append(span)
    return places
