"""The paper's models: an LSTM over word vectors, a beam search, and perhaps a reranker."""

from collections.abc import Container, Iterable, Sequence
from functools import cached_property

import numpy as np

from oov_jax.data.examples import Dataset
from oov_jax.data.lookups import lookups_of
from oov_jax.lessons.form_lessons import TaughtForms
from oov_jax.models.decoding import Seq2SeqDecoding, Weights
from oov_jax.paper.batch_text import SMALLEST_BATCH, BatchText
from oov_jax.paper.reader import Reader
from oov_jax.paper.reranking import N_BEST, disputes
from oov_jax.paper.text_workers import FEWEST_QUERIES, TextWorkers
from oov_jax.paper.vectors.source import open_vectors
from oov_jax.paper.writer import Writer
from oov_jax.parsing.model import in_shares
from oov_jax.parsing.results import Candidate, Parse
from oov_jax.refusals import Refusal
from oov_jax.runs.lstm import TrainedLstm
from oov_jax.search.searcher import Searcher
from oov_jax.text.form_tokens import form_tokens
from oov_jax.text.limits import MAX_LETTERS, MAX_WORDS


class LstmModel:
    """A `Model` of one of the paper's runs."""

    def __init__(self, trained: TrainedLstm, beam_size: int = 5, text_workers: int = 0) -> None:
        config, lexicon, vocabulary = trained.config, trained.lexicon, trained.vocabulary
        self.trained, self.config, self.lexicon = trained, config, lexicon
        self.known_words: Container[str] = vocabulary.word_ids
        self.vectors = open_vectors(config.network.vectors) if config.network.vectors else None
        self.reader = reader_of(trained)
        self.writer = Writer(lexicon, vocabulary, config.min_confidence)
        self.searcher = searcher_of(trained, beam_size)
        self._workers = TextWorkers(trained, self.vectors, self.searcher, text_workers)
        self.taught: TaughtForms | None = None

    @property
    def batch_size(self) -> int:
        return self.searcher.batch_size

    @cached_property
    def text(self) -> BatchText:
        return BatchText(self.reader, self.writer, self.trained.vocabulary)

    def parse(self, queries: Sequence[str], given: bool = False) -> list[Parse]:
        """Parse the queries and, with a reranker, choose again among each unsure one's best."""
        parses, trained = self.first_parses(queries, given), self.trained
        if trained.reranker and (
            unsure := disputes(parses, given, self.reader, self.searcher, trained.vocabulary)
        ):
            rescored = trained.reranker().rescore([each.options for each in unsure])
            for each, scores in zip(unsure, rescored, strict=True):
                [parses[each.place]] = self.writer.parses([each.reading], each.best(scores))
        if self.config.paper.use_all_arguments:
            self._prefer_all_arguments(parses, given)
        if self.taught:  # a lesson says what the unfamiliar words of its wording are for
            for place, parse in enumerate(parses):
                if parse.refusal == Refusal.UNUSED_VALUE:
                    parses[place] = self.taught.parse(parse.query, given) or parse
        return parses

    def _prefer_all_arguments(self, parses: list[Parse], given: bool) -> None:
        """Take the beam's best form with just the query's arguments, where it has such a one."""

        def differs(tokens: Iterable[str], arguments: Iterable[str]) -> bool:
            return {*filter(self.lexicon.type_of, tokens)} != {*arguments}

        def is_doubtful(parse: Parse) -> bool:
            return differs(form_tokens(parse.template or ""), parse.arguments)

        vocabulary = self.trained.vocabulary
        for each in disputes(parses, given, self.reader, self.searcher, vocabulary, is_doubtful):
            (pairs, scores), arguments = each.options, each.reading.replaced.arguments
            if not all(unfit := [differs(pair.target, arguments) for pair in pairs]):
                best = each.best(np.where(unfit, -np.inf, scores))
                [parses[each.place]] = self.writer.parses([each.reading], best)

    def first_parses(self, queries: Sequence[str], given: bool = False) -> list[Parse]:
        """Parse with one search for each query, and no reranking."""

        def parse_share(share: Sequence[str]) -> list[Parse]:
            batch = self.text.read(share, given)
            found = self.searcher.search(batch.arrays, threads=1)
            return self.text.write(batch, found).parses(share)

        if self._workers.count and len(queries) >= FEWEST_QUERIES:
            return self._workers.parse(queries, given)
        return in_shares(parse_share, queries, self.batch_size, self.searcher.threads)

    def candidates(self, query: str, n_best: int) -> list[Candidate]:
        [reading], arrays = self.reader.read([query], arguments_given=False)
        found = self.searcher.search(arrays, n_best, attention=True)
        return self.writer.candidates(reading, self.reader.units(reading.replaced), found)

    def unknown_words(self, query: str, given: bool) -> list[str]:
        return self.reader.reading(query, given).unknown_words

    def sentence_vectors(self, texts: Sequence[str], tuned: bool = True) -> None:
        return None

    def warm_up(self, batches: bool) -> None:
        self.settle()
        self.settle(N_BEST, attention=True)
        if self.trained.reranker or self.config.paper.use_all_arguments:
            self.settle(N_BEST)
        if self.vectors:
            self.vectors.warm_up()
        self.text.read(["qqqq"] * SMALLEST_BATCH, given=False)  # makes the tables for reading

    def settle(self, n_best: int = 1, attention: bool = False) -> None:
        """Compile one kind of search for every length of query."""
        longest = MAX_LETTERS if self.config.paper.characters else MAX_WORDS
        self.searcher.settle(longest, n_best, attention)

    def dataset(self) -> Dataset:
        return self.trained.dataset()


def reader_of(trained: TrainedLstm) -> Reader:
    config, vocabulary = trained.config, trained.vocabulary
    vectors = open_vectors(config.network.vectors) if config.network.vectors else None
    return Reader(trained.lexicon, vocabulary, vectors, config.paper.characters)


def searcher_of(trained: TrainedLstm, beam_size: int = 5) -> Searcher:
    model, weights = weights_of(trained)
    vectors = trained.checkpoint.vectors
    size = 0 if vectors is None else vectors.shape[-1]
    return Searcher(model, weights, trained.vocabulary.automaton(), beam_size, size)


def weights_of(trained: TrainedLstm) -> tuple[Seq2SeqDecoding, Weights]:
    """Return the architecture, and the weights with the tables that the search takes."""
    lookups = lookups_of(trained.vocabulary, trained.checkpoint.vectors)
    model = Seq2SeqDecoding.of(trained.config)
    return model, model.weights(trained.params, lookups)
