"""Wordings whose logical form was taught. They get it exactly, also with other listed names."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations, count
from operator import add

from oov_jax.forms.bracketing import bracket_tokens
from oov_jax.forms.intents import constant_of_words, read_intent
from oov_jax.forms.notation import Notation
from oov_jax.forms.trees import form_tokens, substitute
from oov_jax.lessons.lesson import Lesson
from oov_jax.parsing.results import Parse
from oov_jax.text.arguments import replace_arguments
from oov_jax.text.entities import Argument
from oov_jax.text.lexicon import Lexicon
from oov_jax.text.tokens import tokenize

_LONGEST_VALUE = 12


class TaughtForms:
    def __init__(self, lessons: Sequence[Lesson], lexicon: Lexicon, notation: Notation) -> None:
        self._lexicon, self._notation = lexicon, notation
        self._is_literal = notation.repeats_query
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
        """`None` unless the query has a taught wording."""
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
        """As the user's own forms are."""
        tokens = bracket_tokens(form) if self._is_literal else form_tokens(form)
        return "".join(map(add, tokens, self._notation.gaps_after(tokens)))

    def _abstracted(self, form: str, arguments: dict[str, Argument]) -> str:
        tokens = {each.constant: token for token, each in arguments.items()}
        return form if self._is_literal else substitute(form, tokens)

    def _with_spans(
        self, template: str, arguments: dict[str, Argument], query: str
    ) -> tuple[str, dict[str, Argument]]:
        """A slot's value that no list has, but that the query says, becomes an argument too."""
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
