"""The way in: from a query's text to word ids."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from oov_jax.data.examples import Dataset
from oov_jax.errors import OovJaxError
from oov_jax.forms.vocabulary import UNKNOWN_ID, Vocabulary, spell
from oov_jax.paper.vectors.source import Vectors
from oov_jax.refusals import Problem, Refusal
from oov_jax.search.searcher import Queries
from oov_jax.text.arguments import Replaced, replace_arguments
from oov_jax.text.entities import Mention
from oov_jax.text.lexicon import Lexicon
from oov_jax.text.limits import MAX_CHARACTERS, MAX_LETTERS, MAX_WORDS
from oov_jax.text.values.finder import Finder
from oov_jax.text.values.similarity import Embed, remembering
from oov_jax.text.values.typos import TypoDetector
from oov_jax.text.values.units import replaced_of, units_of
from oov_jax.text.values.whole import WholeValues


class Reading(NamedTuple):
    query: str
    replaced: Replaced
    unknown_words: list[str]
    problem: Problem | None
    """Why no parse of it is to be trusted. Without words, it gets none at all."""


class Reader:
    def __init__(
        self,
        lexicon: Lexicon,
        vocabulary: Vocabulary,
        vectors: Vectors | None,
        characters: bool = False,
        leaves_typos: bool = False,
        dataset: Callable[[], Dataset] | None = None,
    ) -> None:
        """With `leaves_typos`, a misspelt name is an unknown word for the caller to repair."""
        self.lexicon, self._vocabulary, self._vectors = lexicon, vocabulary, vectors
        self._characters = characters
        typos = None
        if vectors and leaves_typos:
            typos = TypoDetector(lexicon, lambda word: word in vectors.transformer.dictionary)
        counts = lexicon.values
        self._finder = Finder(lexicon, counts, vocabulary.word_ids, typos) if counts else None
        self.whole_values = WholeValues(lexicon, partial(_marked_queries, dataset))

    @property
    def needs_only_lexicon(self) -> bool:
        """Whether it reads words, and finds no arguments but the listed ones and numbers."""
        return not (self._finder or self._characters)

    def read(
        self, queries: Sequence[str], arguments_given: bool, new_words: dict[str, int] | None = None
    ) -> tuple[list[Reading], Queries]:
        """`new_words` has the ids that `id_of_unknown` gave to other queries of the same batch."""
        readings, ids = [], []
        known = self._vocabulary.word_ids
        new_words = new_words or {}
        embed = remembering(self._vectors) if self._vectors else None
        listed = [self._replace(query, arguments_given) for query in queries]
        if not arguments_given:
            self._read_values(queries, listed, embed)
        for query, (replaced, problem) in zip(queries, listed, strict=True):
            unknown: list[str] = []
            try:
                ids.append([known[word] for word in replaced.words])
            except KeyError:
                unknown = self._unknown(replaced)
                for token in (token for token in replaced.arguments if token not in known):
                    text = replaced.arguments[token].text
                    problem = Problem.of(Refusal.TOO_MANY_VALUES, text)
                extra = {word: self.id_of_unknown(word, new_words) for word in unknown}
                ids.append([known.get(w, extra.get(w, UNKNOWN_ID)) for w in replaced.words])
            if self._characters:
                ids[-1] = [known.get(unit, UNKNOWN_ID) for unit in self.units(replaced)]
            readings.append(Reading(query, replaced, unknown, problem))
        return readings, Queries.of(ids, embed([*new_words]) if embed and new_words else None)

    def id_of_unknown(self, word: str, new_words: dict[str, int]) -> int:
        """Where there are vectors, each of a batch's `new_words` gets an id below zero."""
        return new_words.setdefault(word, -1 - len(new_words)) if self._vectors else UNKNOWN_ID

    def _read_values(
        self,
        queries: Sequence[str],
        listed: list[tuple[Replaced, Problem | None]],
        embed: Embed | None,
    ) -> None:
        """Add to `listed` the values that no list has, and mend those that were read in part."""
        replaced = [each for each, _ in listed]
        found = self._finder.find(queries, replaced, embed) if self._finder else {}
        for index in self.whole_values.suspects(queries, replaced):
            units = found.pop(index, None) or units_of(queries[index], self.lexicon)
            units, problem = self.whole_values.mend(queries[index], units)
            listed[index] = self._checked(replaced_of(units, self.lexicon), problem)
        for index, units in found.items():
            listed[index] = replaced_of(units, self.lexicon), None

    def unknown_words(self, query: str, arguments_given: bool) -> list[str]:
        return self._unknown(self._replace(query, arguments_given)[0])

    def _unknown(self, replaced: Replaced) -> list[str]:
        words, known = dict.fromkeys(replaced.words), self._vocabulary.word_ids
        return [word for word in words if word not in known and word not in replaced.arguments]

    def units(self, replaced: Replaced) -> list[str]:
        """What the encoder reads: words, or characters."""
        words, arguments = replaced
        return spell(words, arguments.get) if self._characters else words

    def _replace(self, query: str, given: bool) -> tuple[Replaced, Problem | None]:
        if not isinstance(query, str):
            raise TypeError(f"a query must be a str, not {type(query).__name__}")
        if len(query) > MAX_CHARACTERS:
            return Replaced([], {}), Problem.of(Refusal.TOO_LONG, MAX_CHARACTERS, "characters")
        return self._checked(replace_arguments(query, self.lexicon, given=given))

    def _checked(
        self, replaced: Replaced, problem: Problem | None = None
    ) -> tuple[Replaced, Problem | None]:
        if len(replaced.words) > MAX_WORDS:
            return Replaced([], {}), Problem.of(Refusal.TOO_LONG, MAX_WORDS, "words")
        if self._characters and len(self.units(replaced)) > MAX_LETTERS:
            return Replaced([], {}), Problem.of(Refusal.TOO_LONG, MAX_LETTERS, "characters")
        return replaced, problem if replaced.words else Problem.of(Refusal.EMPTY)


def _marked_queries(dataset: Callable[[], Dataset] | None) -> list[tuple[str, Sequence[Mention]]]:
    try:
        examples = dataset().train if dataset else ()
    except OovJaxError:  # a run parses without its data.json
        return []
    return [(each.query, each.mentions) for each in examples if each.mentions is not None]
