"""The `open` model: one pass through one network, between reading and accepting."""

import math
from collections import Counter
from collections.abc import Container, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from operator import call

import jax
import numpy as np
from jaxtyping import Float

from oov_jax import devices
from oov_jax.data.examples import Dataset
from oov_jax.default_model.acceptance import (
    Evidence,
    left_over,
    weigh,
    wrong_action,
    wrong_unit,
)
from oov_jax.default_model.commands import commands_of, joins_only_a_value, with_parts
from oov_jax.default_model.meanings import Meaning, Writer
from oov_jax.default_model.outputs import Objection
from oov_jax.default_model.program import Tagged
from oov_jax.default_model.reading import Reader, Reading
from oov_jax.default_model.reranking import reranked
from oov_jax.default_model.running import N_BEST, QueryOutput, Runner
from oov_jax.models.vectors import unit
from oov_jax.osm.reranker import NEAR_CERTAIN
from oov_jax.parsing.model import in_shares
from oov_jax.parsing.results import Candidate, Parse
from oov_jax.refusals import Problem, Refusal
from oov_jax.runs.network import TrainedNetwork
from oov_jax.text.rewrites import Rewrite
from oov_jax.text.tokens import Span

_QUERIES_PER_ROW = 96
"""A batch has this many for each of the runner's rows, to fill them several times."""


_Draft = tuple[Parse, list[Rewrite]]
"""A parse, and the several commands in it that have yet to meet the network."""


class OpenModel:
    """A `Model` of a run of the default model."""

    def __init__(
        self, network: TrainedNetwork, beam_size: int = 5, runner: Runner | None = None
    ) -> None:
        """`runner` is another model's, whose weights this one shares."""
        self.network, self.config, self.lexicon = network, network.config, network.lexicon
        self.runner = runner or Runner(network, beam_size)
        self.reader = Reader(network)
        self.writer = Writer(network, self.reader)
        self.known_words: Container[str] = self.reader.known_words
        self.beam_size = beam_size
        self.threads = min(2, devices.cores()) if devices.is_one_cpu() else 1
        self.batch_size = self.runner.rows * _QUERIES_PER_ROW * self.threads

    def read(self, queries: Sequence[str], given: bool) -> list[Reading]:
        return [self.reader.read(query, given) for query in queries]

    def parse(self, queries: Sequence[str], given: bool = False) -> list[Parse]:
        """Parse the queries, and then each of a query's several commands alone."""
        drafts = self._drafts(queries, given)
        texts = [command.text for _, commands in drafts for command in commands]
        parts = (part for part, _ in self._drafts(texts, given, is_cut=True))
        whole = partial(with_parts, language=self.config.language)
        return [
            whole(parse, commands, list(islice(parts, len(commands)))) if commands else parse
            for parse, commands in drafts
        ]

    def taught_parse(self, query: str, given: bool) -> Parse | None:
        """Return the parse that a lesson gives. An untaught model has none."""
        return None

    def candidates(self, query: str, n_best: int) -> list[Candidate]:
        """Put the parse first. The others have the network's own probabilities, scaled alike."""
        [parse], [reading] = self.parse([query]), self.read([query], given=False)
        [prediction] = self.runner.run([reading], max(n_best, N_BEST))
        if not (prediction and parse.logical_form and parse.template):
            return []
        words, found = [word.text for word in reading.words], dict[str, Candidate]()
        meanings = list(self.writer.meanings(reading, prediction))
        for meaning in meanings:
            share = np.exp(meaning.log_probability - meanings[0].log_probability)
            confidence = round(float(parse.confidence * share), 4)
            form, template, pieces = meaning.logical_form, meaning.template, meaning.pieces
            attention = _attention(meaning.looked_at, len(words))
            found.setdefault(form, Candidate(form, template, confidence, words, pieces, attention))
        evenly = _attention([range(len(words))], len(words))
        own = Candidate(parse.logical_form, parse.template, 0, words, [parse.template], evenly)
        first = replace(found.pop(parse.logical_form, own), confidence=parse.confidence)
        return [first, *found.values()][:n_best]

    def unknown_words(self, query: str, given: bool) -> list[str]:
        return _unknown_words(self.reader.read(query, given), [])

    def warm_up(self, batches: bool) -> None:
        jobs = [*self.runner.compilations(batches), self.reader.warm_up]
        jax.block_until_ready(devices.in_threads(call, jobs, self.threads))

    def dataset(self) -> Dataset:
        return self.network.dataset()

    def sentence_vectors(
        self, texts: Sequence[str], tuned: bool = True
    ) -> Float[np.ndarray, "texts size"]:
        if tuned:
            return self.encoded(texts)[0]
        # Sums of the subwords' frozen embeddings, in which a rare subword counts more.
        table = self.network.params["encoder"]["transformer"]["subwords"]
        subwords = [list(reading.subwords) for reading in self.read(texts, given=False)]
        counts = Counter(subword for own in subwords for subword in set(own))
        rarity = {subword: np.log(len(texts) / count) for subword, count in counts.items()}
        return unit(np.array([np.dot([rarity[s] for s in own], table[own]) for own in subwords]))

    def encoded(
        self, texts: Sequence[str]
    ) -> tuple[Float[np.ndarray, "texts size"], Float[np.ndarray, "texts objections"]]:
        """Return the sentence vectors and objections, with zeros for a text that can't be read."""
        vectors = np.zeros((len(texts), self.network.shape.size), np.float32)
        objections = np.zeros((len(texts), len(Objection)), np.float32)
        for index, found in enumerate(self.runner.run(self.read(texts, False))):
            if found:
                vectors[index] = found.batch.sentences[found.row, found.segment]
                objections[index] = found.batch.objections[found.row, found.segment]
        return vectors, objections

    def best(self, reading: Reading, prediction: QueryOutput) -> tuple[Meaning, Evidence]:
        meaning = next(self.writer.meanings(reading, prediction))
        if self.network.reranker and meaning.log_probability < math.log(NEAR_CERTAIN):
            [beam] = self.runner.run([reading], N_BEST)
            meanings = list(self.writer.meanings(reading, beam or prediction))
            meaning = reranked(self.network.reranker, reading, meanings)
        return meaning, _evidence(reading, prediction, meaning.log_probability, meaning.used)

    def _drafts(self, queries: Sequence[str], given: bool, is_cut: bool = False) -> list[_Draft]:
        def draft_share(share: Sequence[str]) -> list[_Draft]:
            readings = self.read(share, given)
            return [
                self._draft(*each, given, is_cut)
                for each in zip(readings, self.runner.run(readings), strict=True)
            ]

        return in_shares(draft_share, queries, self.batch_size, self.threads)

    def _draft(
        self, reading: Reading, prediction: QueryOutput | None, given: bool, is_cut: bool
    ) -> _Draft:
        if prediction is None:
            return Parse.without_form(reading.query, reading.problem), []
        if taught := self.taught_parse(reading.query, given):
            return taught, []
        network, (meaning, evidence) = self.network, self.best(reading, prediction)
        roles = prediction.batch.roles[prediction.row, prediction.words].tolist()
        if joins_only_a_value(reading, roles):
            evidence = evidence.without(Objection.SEVERAL)
        flaw = reading.problem or meaning.problem
        flaw = flaw or left_over(
            reading, meaning.used, meaning.logical_form, network.domain, is_cut
        )
        flaw = flaw or wrong_action(reading, meaning.used, meaning.cues, network.domain)
        flaw = flaw or wrong_unit(reading, meaning.template, meaning.arguments)
        confidence, problem = weigh(evidence, flaw, network.calibration, self.config.min_confidence)
        if not problem and (slot := meaning.cues.get("lacks")):
            problem = Problem.of(Refusal.MISSING_VALUE, f"a {slot.replace('_', ' ')}")
        parse = Parse(
            reading.query,
            meaning.logical_form,
            meaning.template,
            meaning.arguments,
            confidence,
            accepted=False,
            reason=None,
            unknown_words=_unknown_words(reading, meaning.used),
            rewritten=reading.repaired,
            argument_confidences=meaning.confidences,
            cues=meaning.cues,
        ).decided(problem)
        is_several = parse.refusal == Refusal.SEVERAL_COMMANDS
        return parse, commands_of(reading, roles, self.config.language) if is_several else []


def _evidence(
    reading: Reading, prediction: QueryOutput, log_probability: float, used: Sequence[Span]
) -> Evidence:
    batch, row, segment, _ = prediction
    of_intent, nearest = 0.0, None
    if isinstance(batch.meanings, Tagged):
        of_intent = math.log(batch.meanings.intents[row, segment].max())
        nearest = float(batch.meanings.nearest[row, segment])
    objections, unknown = batch.objections[row, segment].tolist(), _unknown_words(reading, used)
    return Evidence(log_probability, of_intent, nearest, objections, len(unknown))


def _unknown_words(reading: Reading, used: Sequence[Span]) -> list[str]:
    """List the unknown words outside the `used` spans, since a new value is an argument."""
    outside = (w for w, (at, _) in reading.unknown if not any(a <= at < b for a, b in used))
    return list(dict.fromkeys(outside))


def _attention(looked_at: Sequence[Sequence[float] | range], words: int) -> np.ndarray:
    attention = np.zeros((len(looked_at), words), np.float32)
    for row, own in zip(attention, looked_at, strict=True):
        if isinstance(own, range):
            row[own.start : own.stop] = 1 / len(own)
        else:
            row[:] = own
    return attention
