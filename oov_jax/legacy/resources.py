"""What a second look consults about a run. Each part is made when a query first needs it."""

from functools import cached_property

import numpy as np
from jaxtyping import Float

from oov_jax.forms.vocabulary import UNKNOWN_ID
from oov_jax.legacy.bigrams import Bigrams
from oov_jax.legacy.contextual_vectors import ContextReader
from oov_jax.legacy.nearest_queries import Memory
from oov_jax.legacy.predicate_regression import Expectation
from oov_jax.legacy.substitution import Substituter
from oov_jax.paper.vectors.source import open_vectors
from oov_jax.runs.folder import Trained
from oov_jax.text.spelling import Speller
from oov_jax.text.tokens import tokenize


class Knowledge:
    def __init__(self, trained: Trained) -> None:
        self._lexicon, self._vocabulary = trained.lexicon, trained.vocabulary
        self._checkpoint, self._vectors = trained.checkpoint, open_vectors(trained.config.vectors)

    def warm_up(self) -> None:
        self.speller.repair("qqq", ["qqq"])  # loads the dictionary
        self.substituter.guesses([["qqq"]], [["qqq"]])
        _ = self.expectation, self.expectation_of_words

    @cached_property
    def memory(self) -> Memory:
        assert self._checkpoint.memory is not None
        return Memory(self._checkpoint.memory, self._vocabulary)

    @cached_property
    def speller(self) -> Speller:
        names = (word for entry in self._lexicon.entries for word in tokenize(entry.phrase).words)
        others = [*self._vocabulary.word_ids, *names]
        return Speller(self.memory.queries, others, self._vectors.transformer.dictionary)

    @cached_property
    def context(self) -> ContextReader:
        known = self._checkpoint.vectors
        assert known is not None
        return ContextReader(self._vectors, self._lexicon, self._vocabulary, known)

    @cached_property
    def bigrams(self) -> Bigrams:
        return Bigrams(self.memory.queries, set(self._vocabulary.arguments))

    @cached_property
    def substituter(self) -> Substituter:
        return Substituter(self.bigrams, set(self._vocabulary.arguments), self.context.meanings)

    @cached_property
    def senses(self) -> Float[np.ndarray, "known size"]:
        """Those of the bigrams' words."""
        ids = self._vocabulary.word_ids
        return self.memory.senses[[ids.get(word, UNKNOWN_ID) for word in self.bigrams.words]]

    @cached_property
    def expectation(self) -> Expectation:
        inputs = np.hstack([self.memory.sentences, self._bags])
        return Expectation(inputs, self.memory.pieces, self._vocabulary.pieces)

    @cached_property
    def expectation_of_words(self) -> Expectation:
        """It needs no transformer."""
        return Expectation(self._bags, self.memory.pieces, self._vocabulary.pieces)

    @cached_property
    def _bags(self) -> Float[np.ndarray, "queries size"]:
        return self.context.bags(self.memory.ids)
