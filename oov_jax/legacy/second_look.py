"""Parse a doubtful query again, by a vote: the ensemble, likely substitutes, and memory."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from itertools import islice

import numpy as np

from oov_jax.forms.vocabulary import UNKNOWN_ID
from oov_jax.legacy.contextual_vectors import Inputs
from oov_jax.legacy.resources import Knowledge
from oov_jax.legacy.substitution import Guess
from oov_jax.legacy.voting import as_found, ensemble_votes, mixed, winner
from oov_jax.legacy.word_by_word import glosses
from oov_jax.paper.model import searcher_of
from oov_jax.paper.reader import Reader, Reading
from oov_jax.paper.reranking import Votes, reranked
from oov_jax.paper.vectors.source import unit
from oov_jax.paper.writer import Writer
from oov_jax.parsing.results import Parse, of_original
from oov_jax.runs.folder import Trained
from oov_jax.search.searcher import Queries, Searcher
from oov_jax.text.limits import MAX_WORDS
from oov_jax.text.rewrites import Rewrite

_N_BEST = 3
_OUT_OF_SCOPE = "the query lies too far from all that the parser was trained on"
_SUBSTITUTES, _MEMORY = 1.0, 0.4
"""The weights of their votes beside the ensemble's."""

_Tried = tuple[Guess, Votes]
"""A wording in known words, and the ensemble's votes on it."""


class SecondLook:
    def __init__(self, trained: Trained, reader: Reader, writer: Writer) -> None:
        self._trained, self._reader, self._writer = trained, reader, writer
        self._known = Knowledge(trained)

    @cached_property
    def _ensemble(self) -> Searcher:
        return searcher_of([self._trained, *self._trained.ensemble], _N_BEST)

    def warm_up(self) -> None:
        self._ensemble.settle(MAX_WORDS)
        self._ensemble.settle(MAX_WORDS, _N_BEST)
        self._known.warm_up()

    def by_ensemble(self, first: Sequence[Parse], given: bool) -> list[Parse]:
        """The cheap way, for queries of known words: each member's best parse alone."""
        readings, arrays = self._reader.read([parse.query for parse in first], given)
        votes = self._ask(arrays, n_best=1)
        ids = [own[:length] for own, length in zip(arrays.words, arrays.lengths, strict=True)]
        votes = self._known.expectation_of_words.reweighed(votes, self._known.context.bags(ids))
        return self._write(readings, votes)[0]

    def by_all_means(self, first: Sequence[Parse], given: bool) -> list[Parse]:
        repairs = list(map(self._repair, first))
        texts = [r.text if r else p.query for p, r in zip(first, repairs, strict=True)]
        readings, _ = self._reader.read(texts, given)
        for index, reading in enumerate(readings):
            if not reading.replaced.words:  # splitting words made the query too long
                repairs[index] = None
                [readings[index]], _ = self._reader.read([first[index].query], given)
        return [
            of_original(parse, repair, before.unknown_words) if repair else parse
            for parse, repair, before in zip(self._vote(readings), repairs, first, strict=True)
        ]

    def _repair(self, parse: Parse) -> Rewrite | None:
        return self._known.speller.repair(parse.query, parse.unknown_words)

    def _vote(self, readings: Sequence[Reading]) -> list[Parse]:
        words = [reading.replaced.words for reading in readings]
        unknown = [reading.unknown_words for reading in readings]
        inputs = self._known.context(words)
        direct = self._ask(Queries.of(inputs.ids, inputs.vectors))
        tries = self._try(self._guesses(words, unknown, inputs))
        recalled = self._known.memory.recall(words, inputs.sentences)
        votes = [
            mixed(
                [
                    (own, 1.0),
                    (mixed((each, guess.share) for guess, each in tried), _SUBSTITUTES),
                    (memory.votes, _MEMORY),
                ]
            )
            for own, tried, memory in zip(direct, tries, recalled, strict=True)
        ]
        bags = self._known.context.bags(inputs.ids, inputs.vectors)
        votes = self._known.expectation.reweighed(votes, np.hstack([inputs.sentences, bags]))
        parses, winners = self._write(readings, votes)
        for index, (parse, pieces) in enumerate(zip(parses, winners, strict=True)):
            if not recalled[index].is_in_scope:
                parses[index] = replace(parse, accepted=False, reason=_OUT_OF_SCOPE)
            else:
                parse.rewritten = _taken_for(readings[index], tries[index], pieces)
        return parses

    def _ask(self, queries: Queries, n_best: int = _N_BEST) -> list[Votes]:
        copies = [queries] * (1 + len(self._trained.ensemble))
        return ensemble_votes(self._ensemble.search(copies, n_best, threads=1))

    def _guesses(
        self, queries: Sequence[list[str]], unknown: Sequence[list[str]], inputs: Inputs
    ) -> list[list[Guess]]:
        guesses = self._known.substituter.guesses(queries, unknown)
        for index, (words, strangers) in enumerate(zip(queries, unknown, strict=True)):
            if strangers and not guesses[index]:
                likeness = unit(inputs.senses(index)) @ self._known.senses.T
                guesses[index] = glosses(words, strangers, likeness, self._known.bigrams)
        return guesses

    def _try(self, guesses: Sequence[list[Guess]]) -> list[list[_Tried]]:
        known = self._trained.vocabulary.word_ids
        texts = [guess for own in guesses for guess in own]
        ids = [[known.get(word, UNKNOWN_ID) for word in words] for words, _ in texts]
        tried = zip(texts, self._ask(Queries.of(ids)), strict=True)
        return [list(islice(tried, len(own))) for own in guesses]

    def _write(
        self, readings: Sequence[Reading], votes: Sequence[Votes]
    ) -> tuple[list[Parse], Sequence[tuple[int, ...]]]:
        """The parses, and their templates' pieces."""
        votes = reranked(self._trained, [reading.replaced.words for reading in readings], votes)
        won = [
            winner(own, reading.replaced.arguments, self._trained.vocabulary)
            for reading, own in zip(readings, votes, strict=True)
        ]
        templates, probabilities = zip(*won, strict=True)
        found = as_found(templates, np.array(probabilities))
        return self._writer.parses(readings, found), templates


def _taken_for(reading: Reading, tries: Sequence[_Tried], pieces: tuple[int, ...]) -> str | None:
    """The likeliest wording in known words that has the same parse."""
    arguments = reading.replaced.arguments
    for (words, _), votes in tries:
        if votes and max(votes, key=votes.__getitem__) == pieces:
            return " ".join(arguments[word].text if word in arguments else word for word in words)
    return None
