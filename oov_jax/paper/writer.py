"""The way out: from the search's pieces to a `Parse`."""

from collections.abc import Sequence

import numpy as np

from oov_jax.forms.rendering import Renderer
from oov_jax.forms.vocabulary import Vocabulary
from oov_jax.paper.reader import Reading
from oov_jax.parsing.results import Candidate, Parse
from oov_jax.refusals import Problem, Refusal, decide
from oov_jax.search.steps import Found
from oov_jax.text.lexicon import Lexicon


class Writer:
    def __init__(self, lexicon: Lexicon, vocabulary: Vocabulary, min_confidence: float) -> None:
        self._texts = vocabulary.piece_texts
        self._argument_tokens = frozenset(vocabulary.arguments)
        self._min_confidence = min_confidence
        self._render = Renderer(vocabulary.notation, lexicon.type_of).render

    def parses(self, readings: Sequence[Reading], found: Found) -> list[Parse]:
        best, confidences = found.pieces[:, 0].tolist(), self.confidences(found)
        return [
            self._parse(reading, [self._texts[piece] for piece in filter(None, own)], confidence)
            for reading, own, confidence in zip(readings, best, confidences, strict=True)
        ]

    def confidences(self, found: Found) -> list[float]:
        return np.exp(found.scores[:, 0].astype(float)).round(4).tolist()

    def decide(self, confidence: float, flaw: Problem | None = None) -> Problem | None:
        return decide(confidence, self._min_confidence, flaw)

    def candidates(self, reading: Reading, words: list[str], found: Found) -> list[Candidate]:
        """Write the parses that were `found` for one query, which the encoder read as `words`."""
        assert found.attention is not None
        candidates: dict[str, Candidate] = {}
        for ids, score, attention in zip(
            found.pieces[0], found.scores[0], found.attention[0], strict=True
        ):
            if score == -np.inf:
                break
            pieces = [self._texts[piece] for piece in ids[ids > 0]]
            form, template, _ = self._render(reading.query, pieces, reading.replaced.arguments)
            confidence = round(float(np.exp(score)), 4)
            # Two ways of cutting one template into pieces are one candidate.
            candidates.setdefault(
                template,
                Candidate(form, template, confidence, words, pieces, attention[: len(pieces)]),
            )
        return list(candidates.values())

    def _parse(self, reading: Reading, pieces: list[str], confidence: float) -> Parse:
        query, (words, arguments), unknown_words, flaw = reading
        if not words:
            return Parse.without_form(query, flaw)
        if absent := self._argument_tokens.intersection(pieces).difference(arguments):
            flaw = flaw or Problem.of(Refusal.MISSING_VALUE, ", ".join(sorted(absent)))
        form, template, arguments = self._render(query, pieces, arguments)
        parse = Parse(query, form, template, arguments, confidence, False, None, unknown_words)
        return parse.decided(self.decide(confidence, flaw))
