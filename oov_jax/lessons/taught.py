"""A model together with its lessons, and the way of a query through both."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from oov_jax.lessons.form_lessons import TaughtForms
from oov_jax.lessons.lesson import Lesson, latest
from oov_jax.lessons.rulebook import Rulebook
from oov_jax.lessons.rules import Rule
from oov_jax.parsing.model import Model
from oov_jax.parsing.results import Parse, of_original
from oov_jax.text.tokens import phrase_of


@dataclass(frozen=True)
class Taught:
    """It follows from the list of lessons alone, so lessons can be undone in any order."""

    lessons: tuple[Lesson, ...]
    book: Rulebook
    forms: TaughtForms
    model: Model

    def with_rules(self, rules: Iterable[Rule]) -> Self:
        return replace(self, book=self.book.extended(rules))

    def parse(self, queries: Iterable[str], given: bool = False) -> list[Parse]:
        texts = list(queries)
        found = self.book.rewrite_all(texts, given).items()
        rewrites = {at: each for at, each in found if not self._keeps_wording(texts[at], given)}
        for index, rewrite in rewrites.items():
            texts[index] = rewrite.text

        parses = self.model.parse(texts, given)

        for index, rewrite in rewrites.items():  # spans must point into the text as it was given
            if parses[index].logical_form is None:  # the rules left no word, or too many
                [parses[index]] = self.model.parse([rewrite.original], given)
            else:
                unknown = self.model.unknown_words(rewrite.original, given)
                parses[index] = of_original(parses[index], rewrite, unknown)
        return parses

    def text_for(self, query: str) -> str:
        """Return the query as the model gets it."""
        text = self.book.text_for(query)
        return query if text == query or self._keeps_wording(query, given=False) else text

    def may_differ(self, other: Self, queries: Iterable[str]) -> list[str]:
        """Leave out the queries that the same model would get in the same words from both."""
        if self.model is not other.model:
            return list(queries)
        return [query for query in queries if self.text_for(query) != other.text_for(query)]

    def _keeps_wording(self, query: str, given: bool) -> bool:
        """Tell whether a taught form comes before the rules, as it does but for their own texts."""
        return bool(self.forms.parse(query, given)) and phrase_of(query) not in self._reworded

    @cached_property
    def _reworded(self) -> set[str]:
        return {lesson.phrase for lesson in latest(self.lessons) if not lesson.is_fine_tuned}
