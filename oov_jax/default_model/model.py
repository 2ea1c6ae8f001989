"""The `open` model: one pass through one network, between reading and accepting."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from operator import call

import jax
import numpy as np
from jaxtyping import Float

from oov_jax import devices
from oov_jax.data.examples import Dataset
from oov_jax.default_model.acceptance import REASONS, Evidence, left_over, verdict
from oov_jax.default_model.commands import Unsplit, commands_of, joins_only_a_value, with_parts
from oov_jax.default_model.meanings import Meaning, Writer
from oov_jax.default_model.outputs import Objection
from oov_jax.default_model.program import Tagged
from oov_jax.default_model.reading import Reader, Reading
from oov_jax.default_model.running import N_BEST, Prediction, Runner
from oov_jax.default_model.student import Student
from oov_jax.parsing.model import first_parses, parse_texts
from oov_jax.parsing.results import Candidate, Parse
from oov_jax.runs.network import TrainedNetwork

_QUERIES_PER_ROW = 96
"""Of the runner's rows: enough for a batch to fill them several times."""


class OpenModel:
    """A `Model` of a run of format 2."""

    def __init__(
        self,
        network: TrainedNetwork,
        beam_size: int = 5,
        runners: tuple[Runner, Student | None] | None = None,
    ) -> None:
        """`runners` are another model's, whose weights this one shares."""
        self.network, self.config, self.lexicon = network, network.config, network.lexicon
        self.runner = runners[0] if runners else Runner(network, beam_size)
        self.student = runners[1] if runners else Student.of(network, self.runner)
        self.reader = Reader(network)
        self.writer, self.known_words = Writer(network, self.reader), self.reader.known_words
        self.beam_size = beam_size
        self.threads = min(2, devices.cores()) if devices.is_one_cpu() else 1
        self.batch_size = self.runner.rows * _QUERIES_PER_ROW * self.threads

    def read(self, queries: Sequence[str], given: bool) -> list[Reading]:
        return [self.reader.read(query, given) for query in queries]

    def predict(self, readings: Sequence[Reading]) -> list[Prediction | None]:
        """The student answers where it is sure, and the network the rest."""
        if self.student is None:
            return self.runner.run(readings)
        sure = self.student.run(readings)
        rest = iter(self.runner.run([r for r, own in zip(readings, sure, strict=True) if not own]))
        return [own or next(rest) for own in sure]

    def write(
        self, readings: Sequence[Reading], predictions: Sequence[Prediction | None]
    ) -> list[Parse]:
        return list(map(self._parse, readings, predictions))

    def revise(self, parses: list[Parse], given: bool) -> list[Parse]:
        """Parse each of several commands alone."""
        parses = [self.corrected(parse, given) for parse in parses]
        texts = [each.text for p in parses if isinstance(p, Unsplit) for each in p.commands]
        parts = (self.corrected(part, given) for part in first_parses(self, texts, given))
        return [
            with_parts(p, list(islice(parts, len(p.commands)))) if isinstance(p, Unsplit) else p
            for p in parses
        ]

    def corrected(self, parse: Parse, given: bool) -> Parse:
        """A model that was taught logical forms puts them in here."""
        return parse

    def candidates(self, query: str, n_best: int) -> list[Candidate]:
        """The first is the parse. The others have the network's own probabilities, scaled alike."""
        [parse], [reading] = parse_texts(self, [query]), self.read([query], given=False)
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
        return _unknown(self.reader.read(query, given), [])

    def warm_up(self) -> None:
        jobs = [*self.runner.compilations(), self.reader.warm_up]
        jobs += self.student.runner.compilations() if self.student else ()
        jax.block_until_ready(devices.in_threads(call, jobs, self.threads))

    def dataset(self) -> Dataset:
        return self.network.dataset()

    def sentences(self, texts: Sequence[str]) -> Float[np.ndarray, "texts size"]:
        """The vectors that intents are told by."""
        return self.encoded(texts)[0]

    def encoded(
        self, texts: Sequence[str]
    ) -> tuple[Float[np.ndarray, "texts size"], Float[np.ndarray, "texts objections"]]:
        """The network's sentence vectors and objections. Zeros for a text that can't be read."""
        vectors = np.zeros((len(texts), self.network.shape.size), np.float32)
        objections = np.zeros((len(texts), len(Objection)), np.float32)
        for index, found in enumerate(self.runner.run(self.read(texts, False))):
            if found:
                vectors[index] = found.batch.sentences[found.row, found.slot]
                objections[index] = found.batch.objections[found.row, found.slot]
        return vectors, objections

    def best(self, reading: Reading, prediction: Prediction) -> tuple[Meaning, Evidence]:
        batch, row, slot, _ = prediction
        meaning = next(self.writer.meanings(reading, prediction))
        is_tagged = isinstance(batch.meanings, Tagged)
        nearest = float(batch.meanings.nearest[row, slot]) if is_tagged else None  # type: ignore[union-attr]
        objections = batch.objections[row, slot].tolist()
        return meaning, Evidence(meaning.log_probability, nearest, objections)

    def _parse(self, reading: Reading, prediction: Prediction | None) -> Parse:
        if prediction is None:
            return Parse(reading.query, None, None, {}, 0.0, False, reading.problem, [])
        network, (meaning, evidence) = self.network, self.best(reading, prediction)
        roles = prediction.batch.roles[prediction.row, prediction.words].tolist()
        if joins_only_a_value(reading, roles):
            evidence = evidence.without(Objection.SEVERAL)
        problem = reading.problem or meaning.problem
        problem = problem or left_over(reading, meaning.used, network.domain)
        threshold = self.config.min_confidence
        confidence, reason = verdict(evidence, problem, network.calibration, threshold)
        unknown = _unknown(reading, meaning.used)
        form, template, arguments = meaning.logical_form, meaning.template, meaning.arguments
        fields = (reading.query, form, template, arguments, confidence, not reason, reason, unknown)
        if reason == REASONS[Objection.SEVERAL] and (commands := commands_of(reading, roles)):
            return Unsplit(*fields, reading.repaired, [], meaning.confidences, commands)
        return Parse(*fields, reading.repaired, [], meaning.confidences)


def _unknown(reading: Reading, used: Sequence[tuple[int, int]]) -> list[str]:
    """A new value is an argument, and no unknown word."""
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
