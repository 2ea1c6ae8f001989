"""What `Reader` and `Writer` do query by query, for a whole batch as operations on arrays."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property, partial
from itertools import count, pairwise
from typing import NamedTuple

import numpy as np
from jaxtyping import Bool, Int, Shaped

from oov_jax.forms.notation import SPACED
from oov_jax.forms.vocabulary import UNKNOWN_ID, Vocabulary
from oov_jax.paper.reader import MAY_CUT_A_NUMBER, Reader, Reading
from oov_jax.paper.writer import Writer
from oov_jax.parsing.results import Parse, deferred_parse
from oov_jax.search.searcher import Queries
from oov_jax.search.steps import Found
from oov_jax.text.arguments import Replaced
from oov_jax.text.batch_arguments import UNLISTED, BatchArguments, BatchReplaced, BatchReplacer
from oov_jax.text.entities import Argument

SMALLEST_BATCH = 64
"""For fewer queries, the fixed cost of the array operations is more than they save."""


class BatchReading(NamedTuple):
    queries: Sequence[str]
    arrays: Queries
    singly: dict[int, Reading]
    """The queries that `Reader` read, by row."""
    replaced: BatchReplaced | None
    """All other queries, if there are any."""
    unknown_words: dict[int, list[str]]


class _Details(NamedTuple):
    piece_texts: list[str]
    pieces: Int[np.ndarray, " pieces"]
    offsets: Int[np.ndarray, " queries_and_one"]
    replaced: BatchArguments
    unknown: dict[int, list[str]]

    def template(self, row: int) -> str:
        pieces = self.pieces[self.offsets[row] : self.offsets[row + 1]].tolist()
        return " ".join([self.piece_texts[piece] for piece in pieces]).rstrip()

    def arguments(self, row: int, query: str) -> dict[str, Argument]:
        return self.replaced.of(row, query)

    def unknown_words(self, row: int) -> list[str]:
        return list(dict.fromkeys(self.unknown.get(row, ())))


class Written(NamedTuple):
    """A batch's parses as columns, which pass between processes far faster than objects do."""

    singly: dict[int, Parse]
    details: _Details | None = None
    columns: tuple[list, ...] = ()
    """The logical forms, confidences and problems."""

    def parses(self, queries: Sequence[str]) -> list[Parse]:
        if self.details is None:
            return list(self.singly.values())
        parses = list(map(partial(deferred_parse, self.details), count(), queries, *self.columns))
        for row, parse in self.singly.items():
            parses[row] = parse
        return parses


class _Tables(NamedTuple):
    replacer: BatchReplacer
    word_ids: Int[np.ndarray, " words"]
    """The vocabulary's id for each of the replacer's, or -1 for a word that training lacks."""
    tokens: Int[np.ndarray, " pieces"]
    """For a piece that is an argument token, its id in the replacer."""
    texts: Shaped[np.ndarray, " pieces"]


class BatchText:
    """Reads and writes a batch. A query that arrays can't express goes to `Reader` and `Writer`."""

    def __init__(self, reader: Reader, writer: Writer, vocabulary: Vocabulary) -> None:
        self._reader, self._writer, self._vocabulary = reader, writer, vocabulary
        needs_only_names = not (reader.characters or reader.lexicon.values)
        self._applies = needs_only_names and vocabulary.notation == SPACED

    @cached_property
    def _tables(self) -> _Tables:
        known, arguments = self._vocabulary.word_ids, self._vocabulary.arguments
        replacer = BatchReplacer(self._reader.lexicon, [*known, *arguments])
        tokens = {token: replacer.ids[token] for token in arguments}
        texts = self._vocabulary.piece_texts
        return _Tables(
            replacer,
            np.array([known.get(word, -1) for word in replacer.ids], np.int32),
            np.array([tokens.get(text, UNLISTED) for text in texts]),
            np.array(texts, object),
        )

    def read(self, queries: Sequence[str], given: bool) -> BatchReading:
        if len(queries) < SMALLEST_BATCH or not self._applies or {*map(type, queries)} != {str}:
            readings, arrays = self._reader.read(queries, given)
            return BatchReading(queries, arrays, dict(enumerate(readings)), None, {})
        replacer, word_ids, *_ = self._tables
        replaced = replacer.replace(queries, given)
        lengths = np.bincount(replaced.rows, minlength=len(queries)).astype(np.int32)
        is_single = (lengths == 0) | self._may_have_problem(queries, replaced, given)

        ids, unknown = word_ids[replaced.ids], defaultdict(list)
        new_words: dict[str, int] = {}
        for place in np.flatnonzero((ids < 0) & ~is_single[replaced.rows]).tolist():
            word = replaced.unlisted.get(place) or replacer.words[replaced.ids[place]]
            unknown[int(replaced.rows[place])].append(word)
            ids[place] = self._reader.id_of_unknown(word, new_words)
        rows = np.flatnonzero(is_single).tolist()
        readings, own = self._reader.read([queries[row] for row in rows], given, new_words)

        words = np.zeros((len(queries), max(lengths.max(), own.words.shape[1])), np.int32)
        words[np.arange(words.shape[1]) < lengths[:, None]] = ids
        words[rows] = UNKNOWN_ID
        words[rows, : own.words.shape[1]], lengths[rows] = own.words, own.lengths
        singly = dict(zip(rows, readings, strict=True))
        return BatchReading(
            queries, Queries(words, lengths, own.vectors), singly, replaced, unknown
        )

    def write(self, batch: BatchReading, found: Found) -> Written:
        queries, replaced, singly = batch.queries, batch.replaced, dict(batch.singly)
        if replaced is None:
            return Written(dict(enumerate(self._writer.parses([*singly.values()], found))))
        best = found.pieces[:, 0].ravel()
        places = np.flatnonzero(best)
        rows, pieces = places // found.pieces.shape[-1], best[places]
        offsets = np.searchsorted(rows, np.arange(len(queries) + 1))
        texts, is_absent = self._with_constants(rows, pieces, replaced)
        forms = [" ".join(texts[first:end]).rstrip() for first, end in pairwise(offsets.tolist())]
        confidences = self._writer.confidences(found)
        problems = list(map(self._writer.decide, confidences))
        details = _Details(
            self._vocabulary.piece_texts, pieces, offsets, replaced.arguments, batch.unknown_words
        )

        # The writer words the refusal of a form with an argument that its query lacks.
        for row in set(rows[is_absent].tolist()).difference(singly):
            own = self._replaced(replaced, row, queries[row])
            singly[row] = Reading(queries[row], own, details.unknown_words(row), None)
        chosen = list(singly)
        theirs = found._replace(pieces=found.pieces[chosen], scores=found.scores[chosen])
        parses = dict(zip(chosen, self._writer.parses([*singly.values()], theirs), strict=True))
        return Written(parses, details, (forms, confidences, problems))

    def _may_have_problem(
        self, queries: Sequence[str], replaced: BatchReplaced, given: bool
    ) -> Bool[np.ndarray, " queries"]:
        """Flag the queries with a token that training lacks, or with what may be a cut number."""
        flags, owners = np.zeros(len(queries), bool), replaced.arguments.rows()
        flags[owners[self._tables.word_ids[replaced.argument_ids] < 0]] = True
        if not given:
            counts = [self._tables.replacer.ids[token] for token in self._reader.count_tokens]
            for row in owners[np.isin(replaced.argument_ids, counts)].tolist():
                flags[row] |= bool(MAY_CUT_A_NUMBER.search(queries[row]))
        return flags

    def _replaced(self, replaced: BatchReplaced, row: int, query: str) -> Replaced:
        first, end = replaced.rows.searchsorted((row, row + 1)).tolist()
        listed = self._tables.replacer.words[replaced.ids[first:end]].tolist()
        words = [word or replaced.unlisted[place] for place, word in enumerate(listed, first)]
        return Replaced(words, replaced.arguments.of(row, query))

    def _with_constants(
        self,
        rows: Int[np.ndarray, " pieces"],
        pieces: Int[np.ndarray, " pieces"],
        replaced: BatchReplaced,
    ) -> tuple[list[str], Bool[np.ndarray, " pieces"]]:
        """Return each piece's text, and flag the argument tokens that their query lacks."""
        texts, tokens = self._tables.texts[pieces], self._tables.tokens[pieces]
        places, is_absent = np.flatnonzero(tokens), np.zeros(len(pieces), bool)
        keys = np.append(replaced.arguments.rows() << 32 | replaced.argument_ids, 1 << 62)
        wanted, order = rows[places] << 32 | tokens[places], keys.argsort()
        arguments = order[np.searchsorted(keys[order], wanted)]
        texts[places] = np.fromiter([*replaced.arguments.constants, ""], object)[arguments]
        is_absent[places] = keys[arguments] != wanted
        return texts.tolist(), is_absent
