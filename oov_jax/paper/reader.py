"""The way in: from a query's text to word ids."""

import re
from collections.abc import Sequence
from itertools import filterfalse, repeat
from typing import NamedTuple

from oov_jax.forms.vocabulary import UNKNOWN_ID, Vocabulary, spell
from oov_jax.paper.vectors.source import Vectors
from oov_jax.refusals import Problem, Refusal
from oov_jax.search.searcher import Queries
from oov_jax.text.arguments import Place, Replaced, replace_arguments
from oov_jax.text.lexicon import Lexicon
from oov_jax.text.limits import MAX_CHARACTERS, MAX_LETTERS, MAX_WORDS
from oov_jax.text.quantities import whole_span
from oov_jax.text.value_places import ValuePlaces, padded_keys

_FRACTIONS = ("half", "quarter", "quarters", "third", "thirds", "dozen")
MAY_CUT_A_NUMBER = re.compile(rf"\d[-/:,. ]+\d|[^ -~]|{'|'.join(_FRACTIONS)}", re.IGNORECASE)
"""A quick test, which spares most queries with a count the search for whole numbers."""


class Reading(NamedTuple):
    query: str
    replaced: Replaced
    unknown_words: list[str]
    problem: Problem | None
    """Why no parse of the query is to be trusted. A query without words gets no parse at all."""


class Reader:
    def __init__(
        self,
        lexicon: Lexicon,
        vocabulary: Vocabulary,
        vectors: Vectors | None,
        characters: bool = False,
    ) -> None:
        self.lexicon, self._known, self._vectors = lexicon, vocabulary.word_ids, vectors
        self.characters = characters
        self._count_types = {each.type for each in lexicon.number_types if each.reader == "number"}
        self.count_tokens = frozenset(lexicon.token(type_, 0) for type_ in self._count_types)
        """A query has a count, such as a price or a flight's number, if it has one of these."""
        self._reads_clocks = any(each.reader == "clock" for each in lexicon.number_types)

    def read(
        self, queries: Sequence[str], arguments_given: bool, new_words: dict[str, int] | None = None
    ) -> tuple[list[Reading], Queries]:
        """Read each query. `new_words` has the ids of unknown words elsewhere in the same batch."""
        readings = [self.reading(query, arguments_given) for query in queries]
        new_words = new_words or {}
        ids = [self._ids(reading, new_words) for reading in readings]
        vectors = self._vectors([*new_words]) if self._vectors and new_words else None
        return readings, Queries.of(ids, vectors)

    def reading(self, query: str, given: bool) -> Reading:
        if not isinstance(query, str):
            raise TypeError(f"a query must be a str, not {type(query).__name__}")
        if len(query) > MAX_CHARACTERS:
            return _unread(query, Refusal.TOO_LONG, MAX_CHARACTERS, "characters")
        words, arguments = replaced = replace_arguments(query, self.lexicon, given=given)
        if not words:
            return _unread(query, Refusal.EMPTY)
        if len(words) > MAX_WORDS:
            return _unread(query, Refusal.TOO_LONG, MAX_WORDS, "words")
        if self.characters and len(self.units(replaced)) > MAX_LETTERS:
            return _unread(query, Refusal.TOO_LONG, MAX_LETTERS, "characters")

        new = list(filterfalse(self._known.__contains__, words))
        unknown = [word for word in dict.fromkeys(new) if word not in arguments] if new else []
        problem = None
        if not (given or self.count_tokens.isdisjoint(arguments)):
            problem = self._cut_number(query, words)
        if new and not problem and (extra := [arguments[w] for w in new if w in arguments]):
            problem = Problem.of(Refusal.TOO_MANY_VALUES, extra[-1].text)
        if self.lexicon.values and not (problem or given):
            problem = self._unlisted_value(self.lexicon.values, replaced, unknown)
        return Reading(query, replaced, unknown, problem)

    def id_of_unknown(self, word: str, new_words: dict[str, int]) -> int:
        """Give each of a batch's `new_words` an id below zero, where there are vectors for them."""
        return new_words.setdefault(word, -1 - len(new_words)) if self._vectors else UNKNOWN_ID

    def units(self, replaced: Replaced) -> list[str]:
        """Return what the encoder reads: words, or characters."""
        words, arguments = replaced
        return spell(words, arguments.get) if self.characters else words

    def _ids(self, reading: Reading, new_words: dict[str, int]) -> list[int]:
        units = self.units(reading.replaced)
        ids = list(map(self._known.get, units, repeat(UNKNOWN_ID)))
        if not reading.unknown_words:
            return ids
        extra = {word: self.id_of_unknown(word, new_words) for word in reading.unknown_words}
        return list(map(extra.get, units, ids))

    def _cut_number(self, query: str, words: list[str]) -> Problem | None:
        """Refuse a count that is only a part of a value: the lexicon takes `1/2` for 1 and 2."""
        if not MAY_CUT_A_NUMBER.search(query):
            return None
        places: dict[int, Place] = {}
        replace_arguments(query, self.lexicon, places=places)
        for type_, (_, said, span), _ in places.values():
            if type_ in self._count_types:
                whole = whole_span(query, span)
                if whole != span or (":" in said and not self._reads_clocks):
                    return Problem.of(Refusal.NOT_A_NUMBER, query[slice(*whole)])
        # A fraction that training has, as in "2 and a half hours", is the network's to read.
        new = [word for word in words if word in _FRACTIONS and word not in self._known]
        return Problem.of(Refusal.UNUSED_VALUE, new[0]) if new else None

    def _unlisted_value(
        self, places: ValuePlaces, replaced: Replaced, unknown: list[str]
    ) -> Problem | None:
        """Refuse what may be a name that no list has, since the network would leave it out."""
        words, arguments = replaced
        if unknown:
            return Problem.of(Refusal.UNUSED_VALUE, unknown[0])
        if stretch := places.unlisted(padded_keys(words, self.lexicon.type_of)):
            said = (arguments[word].text if word in arguments else word for word in words[stretch])
            return Problem.of(Refusal.UNUSED_VALUE, " ".join(said))
        return None


def _unread(query: str, refusal: Refusal, *details: object) -> Reading:
    return Reading(query, Replaced([], {}), [], Problem.of(refusal, *details))
