"""The way out: from the search's pieces to a `Parse`."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from operator import add

import numpy as np

from oov_jax.forms.bracketing import with_outer_words
from oov_jax.forms.notation import SPACED, Notation
from oov_jax.forms.vocabulary import Vocabulary
from oov_jax.parsing.reader import Reading
from oov_jax.parsing.results import Candidate, Parse
from oov_jax.search.steps import Found
from oov_jax.text.entities import Argument
from oov_jax.text.lexicon import Lexicon

_REMEMBERED_TEMPLATES = 4096


class Writer:
    def __init__(
        self,
        lexicon: Lexicon,
        vocabulary: Vocabulary,
        min_confidence: float,
        calibrate: Callable[[np.ndarray], np.ndarray] | None = None,
    ) -> None:
        self._calibrate = calibrate
        self._type_of = lexicon.type_of
        self._texts = vocabulary.piece_texts
        self._argument_tokens = frozenset(vocabulary.arguments)
        self._min_confidence = min_confidence
        self._notation = vocabulary.notation
        self._is_spaced = self._notation == SPACED
        self._lay_out = lru_cache(_REMEMBERED_TEMPLATES)(partial(_lay_out, self._notation))

    def parses(self, readings: Sequence[Reading], found: Found) -> list[Parse]:
        best = found.pieces[:, 0]
        pieces = iter(best[best > 0].tolist())
        counts = (best > 0).sum(1).tolist()
        probabilities = np.exp(found.scores[:, 0].astype(float))
        chances = self._calibrate(probabilities) if self._calibrate else probabilities
        confidences = chances.round(4).tolist()
        return [
            self._parse(reading, [self._texts[next(pieces)] for _ in range(count)], confidence)
            for reading, count, confidence in zip(readings, counts, confidences, strict=True)
        ]

    def candidates(self, reading: Reading, words: list[str], found: Found) -> list[Candidate]:
        """`found` holds this one query, which the encoder read as `words`."""
        assert found.attention is not None
        candidates: dict[str, Candidate] = {}
        for ids, score, attention in zip(
            found.pieces[0], found.scores[0], found.attention[0], strict=True
        ):
            if score == -np.inf:
                break
            pieces = [self._texts[piece] for piece in ids[ids > 0]]
            form, template, _ = self._restore(reading.query, pieces, reading.replaced.arguments)
            confidence = round(float(np.exp(score)), 4)
            # Two ways of cutting one template into pieces are one candidate.
            candidates.setdefault(
                template,
                Candidate(form, template, confidence, words, pieces, attention[: len(pieces)]),
            )
        return list(candidates.values())

    def _parse(self, reading: Reading, pieces: list[str], confidence: float) -> Parse:
        query, (words, arguments), unknown_words, reason = reading
        if not words:
            return Parse(query, None, None, {}, 0.0, False, reason, [])
        if absent := self._argument_tokens.intersection(pieces).difference(arguments):
            reason = reason or f"the parse needs {', '.join(sorted(absent))}, which the query lacks"
        elif confidence < self._min_confidence:
            reason = reason or f"the confidence is under {self._min_confidence}"
        form, template, arguments = self._restore(query, pieces, arguments)
        return Parse(
            query, form, template, arguments, confidence, not reason, reason, unknown_words
        )

    def _restore(
        self, query: str, pieces: list[str], arguments: dict[str, Argument]
    ) -> tuple[str, str, dict[str, Argument]]:
        """The logical form, the template, and the arguments under the template's names."""
        if arguments and all(self._type_of(each.constant) for each in arguments.values()):
            # The query came with tokens of its own, so the template speaks of those.
            names = _own_names(arguments, self._type_of)
            pieces = [names.get(piece, piece) for piece in pieces]
            arguments = {each.constant: each for each in arguments.values()}
        template = " ".join(pieces).rstrip()
        if self._is_spaced:
            form = " ".join([arguments[p].constant if p in arguments else p for p in pieces])
            return form.rstrip(), template, arguments
        if self._notation.repeats_query:
            return *_around_query(self._notation, template, query, arguments), arguments
        parts = self._lay_out(template)
        form = "".join([arguments[p].constant if p in arguments else p for p in parts])
        return form, "".join(parts), arguments


def _lay_out(notation: Notation, template: str) -> list[str]:
    """Tokens and the gaps after them, in turn."""
    tokens = notation.tokens(template)
    return [part for pair in zip(tokens, notation.gaps_after(tokens), strict=True) for part in pair]


def _around_query(
    notation: Notation, template: str, query: str, arguments: dict[str, Argument]
) -> tuple[str, str]:
    """The logical form and the template, with the words that the model leaves out."""
    tokens, texts = zip(*with_outer_words(notation.tokens(template), query, arguments), strict=True)
    gaps = notation.gaps_after(tokens)
    return "".join(map(add, texts, gaps)), "".join(map(add, tokens, gaps))


def _own_names(
    arguments: dict[str, Argument], type_of: Callable[[str], str | None]
) -> dict[str, str]:
    """Rename tokens to their constants. It is a permutation, so that no two tokens become one."""
    names = {token: each.constant for token, each in arguments.items()}
    freed = sorted(set(names) - set(names.values()), key=lambda token: (type_of(token), token))
    taken = sorted(set(names.values()) - set(names), key=lambda token: (type_of(token), token))
    return names | dict(zip(taken, freed, strict=True))
