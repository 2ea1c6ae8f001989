"""The paper's models: an LSTM over word vectors, a beam search, and perhaps a reranker."""

from collections.abc import Sequence
from functools import cached_property

from oov_jax import devices
from oov_jax.data.examples import Dataset
from oov_jax.data.lookups import lookups_of
from oov_jax.models.decoding import Seq2SeqDecoding, Weights
from oov_jax.paper.batch_text import SMALLEST_BATCH, BatchReading, BatchText
from oov_jax.paper.reader import Reader
from oov_jax.paper.reranking import N_BEST, NEAR_CERTAIN, Beam, reranked, votes_of
from oov_jax.paper.vectors.source import open_vectors
from oov_jax.paper.writer import Writer
from oov_jax.parsing.results import Candidate, Parse
from oov_jax.runs.folder import Trained
from oov_jax.search.searcher import Searcher
from oov_jax.search.steps import Found
from oov_jax.text.limits import MAX_LETTERS, MAX_WORDS


class LstmModel:
    """A `Model` of a run of format 1."""

    def __init__(self, trained: Trained, beam_size: int = 5) -> None:
        config, lexicon, vocabulary = trained.config, trained.lexicon, trained.vocabulary
        self.trained, self.config, self.lexicon = trained, config, lexicon
        self.known_words = vocabulary.word_ids
        self.vectors = open_vectors(config.vectors) if config.vectors else None
        self.reader = reader_of(trained)
        self.writer = Writer(lexicon, vocabulary, config.min_confidence)
        self.searcher = searcher_of([trained], beam_size)

    @property
    def batch_size(self) -> int:
        return self.searcher.batch_size

    @property
    def threads(self) -> int:
        return self.searcher.threads

    @cached_property
    def text(self) -> BatchText:
        return BatchText(self.reader, self.writer, self.trained.vocabulary)

    def read(self, queries: Sequence[str], given: bool) -> BatchReading:
        return self.text.read(queries, given)

    def predict(self, readings: BatchReading) -> Found:
        return self.searcher.search([readings.arrays], threads=1)[0]

    def write(self, readings: BatchReading, predictions: Found) -> list[Parse]:
        return self.text.write(readings, predictions).parses(readings.queries)

    def revise(self, parses: list[Parse], given: bool) -> list[Parse]:
        """With `config.rerank`, choose again among the best few parses of each unsure query."""
        if not self.trained.reranker:
            return parses
        beams, revised = self.unsure_beams(parses, given), parses.copy()
        words = [beam.reading.replaced.words for beam in beams]
        again = reranked(self.trained, words, [beam.votes for beam in beams])
        for beam, votes in zip(beams, again, strict=True):
            if len(votes) > 1:
                best = max(votes, key=votes.__getitem__)
                revised[beam.place] = beam.parse(self.writer, best, votes[best])
        return revised

    def unsure_beams(self, parses: Sequence[Parse], given: bool) -> list[Beam]:
        """A near-certain parse costs nothing more."""
        places = [i for i, p in enumerate(parses) if p.template and p.confidence < NEAR_CERTAIN]
        texts, arrays = self.reader.read([parses[place].query for place in places], given)
        [found] = self.searcher.search([arrays], N_BEST)
        return list(map(Beam, places, texts, votes_of(found)))

    def candidates(self, query: str, n_best: int) -> list[Candidate]:
        [reading], arrays = self.reader.read([query], arguments_given=False)
        [found] = self.searcher.search([arrays], n_best, attention=True)
        return self.writer.candidates(reading, self.reader.units(reading.replaced), found)

    def unknown_words(self, query: str, given: bool) -> list[str]:
        return self.reader.unknown_words(query, given)

    def warm_up(self) -> None:
        self.settle()
        self.settle(N_BEST, attention=True)
        if self.trained.reranker:
            self.settle(N_BEST)
        if self.vectors:
            self.vectors.warm_up(self.config.second_look)
        self.read(["qqqq"] * SMALLEST_BATCH, given=False)  # makes the tables for reading

    def settle(self, n_best: int = 1, attention: bool = False) -> None:
        """Compile one kind of search for every length of query."""
        longest = MAX_LETTERS if self.config.characters else MAX_WORDS
        self.searcher.settle(longest, n_best, attention)

    def dataset(self) -> Dataset:
        return self.trained.dataset()


def reader_of(trained: Trained) -> Reader:
    config, vocabulary = trained.config, trained.vocabulary
    vectors = open_vectors(config.vectors) if config.vectors else None
    return Reader(trained.lexicon, vocabulary, vectors, config.characters, dataset=trained.dataset)


def searcher_of(members: Sequence[Trained], beam_size: int = 5) -> Searcher:
    """One compiled search for models of one architecture, each with queries of its own."""
    model, weights = weights_of(members)
    automata = [member.vocabulary.automaton() for member in members]
    vectors = weights.lookups.vectors
    size = 0 if vectors is None else vectors.shape[-1]
    return Searcher(model, weights, automata, beam_size, size, members[0].config.second_look)


def weights_of(members: Sequence[Trained]) -> tuple[Seq2SeqDecoding, Weights]:
    """Their architecture, and their weights as the search takes them."""
    lookups = devices.stack([lookups_of(m.vocabulary, m.checkpoint.vectors) for m in members])
    params = devices.stack([member.checkpoint.params for member in members])
    model = Seq2SeqDecoding.of(members[0].config)
    return model, model.weights(params, lookups)
