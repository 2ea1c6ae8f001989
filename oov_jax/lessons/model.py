"""A parser's weights, ready for use; and lessons' rewrites in front of them."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from oov_jax.lessons.rulebook import Rulebook
from oov_jax.paraphrase.assembly import Parsers, parsers_of
from oov_jax.parsing.population import ParserPopulation
from oov_jax.parsing.results import Parse, of_original
from oov_jax.runs.folder import Trained


class Model(NamedTuple):
    trained: Trained
    base: ParserPopulation
    whole: Parsers

    @classmethod
    def of(cls, trained: Trained, beam_size: int) -> Self:
        base = ParserPopulation([trained], beam_size)
        return cls(trained, base, parsers_of([trained], beam_size, base))

    def parse(self, queries: Sequence[str], given: bool = False) -> list[Parse]:
        return self.whole.parse_batches([queries], arguments_given=given)[0]

    def parse_with(self, book: Rulebook, queries: list[str], given: bool) -> list[Parse]:
        rewrites, texts = book.rewrite_all(queries, given), queries.copy()
        for index, rewrite in rewrites.items():
            texts[index] = rewrite.text
        parses = self.parse(texts, given)
        for index, rewrite in rewrites.items():
            if parses[index].logical_form is None:  # the rules left no word, or too many
                [parses[index]] = self.parse([rewrite.original], given)
            else:
                unknown = self.base.readers[0].unknown_words(rewrite.original, given)
                parses[index] = of_original(parses[index], rewrite, unknown)
        return parses
