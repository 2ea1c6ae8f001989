"""Parse a doubtful query again, by a vote: the ensemble, likely substitutes, and memory."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import NamedTuple

import numpy as np

from oov_jax.language.rewrites import Rewrite
from oov_jax.language.spelling import Speller
from oov_jax.language.tokens import tokenize
from oov_jax.language.vocabulary import UNKNOWN_ID
from oov_jax.parsing.population import ParserPopulation
from oov_jax.parsing.reader import Reading
from oov_jax.parsing.results import Parse, of_original
from oov_jax.search.batching import Queries
from oov_jax.training.run import Trained
from oov_jax.understanding.memory import Memory
from oov_jax.understanding.substitution import Guess, Substituter, substituted
from oov_jax.understanding.voting import Votes, as_found, ensemble_votes, mixed, winner
from oov_jax.vectors.context import ContextReader
from oov_jax.vectors.source import open_vectors

_N_BEST = 3


@dataclass(frozen=True)
class Remedies:
    """Whether spelling and context are used, and the weights of the votes beside the ensemble's."""

    spelling: bool = True
    context: bool = True
    substitutes: float = 1.0
    memory: float = 0.4


class _Opinions(NamedTuple):
    ensemble: Votes
    substitutes: Votes
    memory: Votes
    nearness: float


class SecondLook:
    """Its parts are made when a query first needs them."""

    def __init__(self, trained: Trained, remedies: Remedies) -> None:
        self._trained, self._remedies = trained, remedies
        self._vectors = open_vectors(trained.config.vectors)

    @cached_property
    def ensemble(self) -> ParserPopulation:
        return ParserPopulation([self._trained, *self._trained.ensemble], _N_BEST)

    @cached_property
    def memory(self) -> Memory:
        assert self._trained.checkpoint.memory is not None
        return Memory(self._trained.checkpoint.memory, self._trained.vocabulary)

    @cached_property
    def _speller(self) -> Speller:
        names = (w for entry in self._trained.lexicon.entries for w in tokenize(entry.phrase).words)
        others = [*self._trained.vocabulary.word_ids, *names]
        return Speller(self.memory.queries, others, self._vectors.transformer.dictionary)

    @cached_property
    def _context(self) -> ContextReader:
        trained, known = self._trained, self._trained.checkpoint.vectors
        assert known is not None
        return ContextReader(self._vectors, trained.lexicon, trained.vocabulary, known)

    @cached_property
    def _substituter(self) -> Substituter:
        arguments = set(self._trained.vocabulary.arguments)
        return Substituter(self.memory.queries, arguments, self._context.meanings)

    def by_ensemble(self, first: Sequence[Parse], given: bool) -> list[Parse]:
        """The cheap way, for queries of known words."""
        readings, arrays = self.ensemble.readers[0].read([parse.query for parse in first], given)
        return self._write(readings, [_Opinions(own, {}, {}, 1.0) for own in self._ask(arrays)])

    def by_all_means(self, first: Sequence[Parse], given: bool) -> list[Parse]:
        repairs = list(map(self._repair, first))
        texts = [r.text if r else p.query for p, r in zip(first, repairs, strict=True)]
        readings, arrays = self.ensemble.readers[0].read(texts, given)
        words = [reading.replaced.words for reading in readings]
        ids, vectors, sentences = self._context(words)
        guesses = self._substituter.guesses(words, [each.unknown_words for each in readings])
        opinions = [
            _Opinions(ensemble, substitutes, *recalled)
            for ensemble, substitutes, recalled in zip(
                self._ask(Queries.of(ids, vectors) if self._remedies.context else arrays),
                self._ask_with_substitutes(words, guesses),
                self.memory.recall(words, sentences),
                strict=True,
            )
        ]
        return [
            of_original(parse, repair, before.unknown_words) if repair else parse
            for parse, repair, before in zip(
                self._write(readings, opinions), repairs, first, strict=True
            )
        ]

    def _repair(self, parse: Parse) -> Rewrite | None:
        is_due = parse.unknown_words and self._remedies.spelling
        return self._speller.repair(parse.query, parse.unknown_words) if is_due else None

    def _ask(self, queries: Queries) -> list[Votes]:
        copies = [queries] * len(self.ensemble.readers)
        return ensemble_votes(self.ensemble.searcher.search(copies, _N_BEST, threads=1))

    def _ask_with_substitutes(
        self, queries: Sequence[list[str]], guesses: Sequence[list[Guess]]
    ) -> list[Votes]:
        known = self._trained.vocabulary.word_ids
        ids = [
            [known.get(word, UNKNOWN_ID) for word in substituted(words, substitutes)]
            for words, own in zip(queries, guesses, strict=True)
            for substitutes, _ in own
        ]
        votes = iter(self._ask(Queries.of(ids)))
        shares = ([share for _, share in own] for own in guesses)
        return [mixed(zip(islice(votes, len(own)), own, strict=True)) for own in shares]

    def _write(self, readings: Sequence[Reading], opinions: Sequence[_Opinions]) -> list[Parse]:
        weights = (1.0, self._remedies.substitutes, self._remedies.memory)
        won = [
            winner(mixed(zip(own[:3], weights, strict=True)), arguments, self._trained.vocabulary)
            for (_, (_, arguments), *_), own in zip(readings, opinions, strict=True)
        ]
        templates, probabilities = zip(*won, strict=True)
        found = as_found(templates, np.array(probabilities))
        return self.ensemble.writers[0].parses(readings, found)
