"""A bounded log of the queries that were refused or unsure, in the run's folder."""

import json
import os
import sys
import threading
from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

import numpy as np
from jaxtyping import Bool, UInt8
from rapidfuzz import fuzz, process

from oov_jax.errors import OovJaxError
from oov_jax.parser import Parser
from oov_jax.parsing.results import Parse
from oov_jax.text.tokens import phrase_of

UNSURE = 0.7
_NAME = "inbox.jsonl"
_LONGEST, _RESTORABLE = 500, 1_000
_ALIKE_COSINE, _ALIKE_WORDS = 0.6, 70
_COMPARED = 1_000
"""The model compares this many of the commonest queries. Others join one that is worded alike."""
_OPENING = 120
"""Queries are compared by their first so many characters."""


class Inbox:
    """Counted queries. The file gets a line each time that one comes, and is compacted later."""

    def __init__(self, run: Path, size: int) -> None:
        self._path, self._size, self._lock = run / _NAME, size, threading.Lock()
        self._counts: Counter[str] = Counter()
        self._texts: dict[str, str] = {}
        """The queries by their words, beginning with the one that came longest ago."""
        self._removed: deque[tuple[str, int]] = deque(maxlen=_RESTORABLE)
        self._vectors: tuple[object, dict[str, np.ndarray]] = None, {}
        self._lines, self._has_failed = 0, False
        for line in self._path.read_bytes().splitlines() if self._path.exists() else ():
            with suppress(ValueError, LookupError, TypeError):  # a kill may have cut the last one
                row = json.loads(line)
                self._count(row["text"], int(row["count"]))
        self._rewrite(self._rows())

    def wanted(self, parses: Iterable[Parse]) -> list[str]:
        """Return the queries that belong in an inbox."""
        return [
            parse.query
            for parse in parses
            if parse.logical_form and len(parse.query) <= _LONGEST and is_unsure(parse)
        ]

    def add(self, texts: Sequence[str]) -> None:
        """Count the queries and log them. A full disk costs the log, and no parse."""
        with self._lock:
            for text in texts:
                self._count(text, 1)
            self._lines += len(texts)
            try:
                if self._lines > 2 * self._size:
                    self._rewrite(self._rows())
                else:
                    with self._writing():
                        _write(self._path, os.O_APPEND, ((text, 1) for text in texts))
            except OovJaxError as error:
                if not self._has_failed:
                    print(f"oov-jax: {error}", file=sys.stderr)
                self._has_failed = True

    def remove(self, text: str) -> None:
        """Take a query off the disk, or raise `OovJaxError` and keep it."""
        with self._lock:
            if (key := phrase_of(text)) in self._texts:
                row = self._texts[key], self._counts[key]
                self._rewrite([each for each in self._rows() if each != row])
                del self._texts[key], self._counts[key]
                self._removed.append(row)

    def restore(self, text: str) -> bool:
        """Put back a query that was removed lately, and tell whether the inbox has it now."""
        with self._lock:
            key = phrase_of(text)
            if row := {phrase_of(each[0]): each for each in self._removed}.get(key):
                self._rewrite([*self._rows(), row])
                self._removed.remove(row)
                self._count(*row)
            return key in self._texts

    def commonest(self) -> list[tuple[str, int]]:
        with self._lock:
            return [(self._texts[key], count) for key, count in self._counts.most_common()]

    def groups(self, parser: Parser) -> list[list[tuple[str, int]]]:
        """Group like queries, with their counts. The commonest come first, in and among groups."""
        if not (rows := self.commonest()):
            return []
        texts = [text for text, _ in rows]
        is_alike = self._alike(parser, texts[:_COMPARED])
        leaders, is_left = np.arange(len(rows)), np.ones(len(is_alike), bool)
        for leader, row in enumerate(is_alike):
            if is_left[leader]:
                members = np.flatnonzero(row & is_left)
                leaders[members], is_left[members], is_left[leader] = leader, False, False
        scores = _shared_wording(texts[_COMPARED:], texts[:_COMPARED])
        joining = np.flatnonzero(scores.max(1) >= _ALIKE_WORDS)
        leaders[_COMPARED + joining] = leaders[scores.argmax(1)[joining]]
        groups = defaultdict(list)
        for leader, counted in zip(leaders.tolist(), rows, strict=True):
            groups[leader].append(counted)
        return sorted(groups.values(), key=lambda own: -sum(count for _, count in own))

    def _alike(self, parser: Parser, texts: Sequence[str]) -> Bool[np.ndarray, "texts texts"]:
        model = parser.model
        known = self._vectors[1] if self._vectors[0] is model else {}
        new = [text for text in texts if text not in known]
        if (new_vectors := model.sentence_vectors([text[:_OPENING] for text in new])) is None:
            return _shared_wording(texts, texts) >= _ALIKE_WORDS
        known = known | dict(zip(new, new_vectors, strict=True))
        self._vectors = model, {text: known[text] for text in texts}
        vectors = np.array([known[text] for text in texts])
        return vectors @ vectors.T >= _ALIKE_COSINE

    def _count(self, text: str, count: int) -> None:
        key = phrase_of(text)
        self._texts[key] = self._texts.pop(key, text)
        self._counts[key] += count
        if len(self._texts) > self._size:
            del self._counts[oldest := next(iter(self._texts))], self._texts[oldest]

    def _rows(self) -> list[tuple[str, int]]:
        return [(text, self._counts[key]) for key, text in self._texts.items()]

    def _rewrite(self, rows: Sequence[tuple[str, int]]) -> None:
        draft = self._path.with_name(f".{_NAME}.{os.getpid()}")
        with self._writing():
            try:
                _write(draft, os.O_TRUNC, rows)
                draft.replace(self._path)
            finally:
                draft.unlink(missing_ok=True)
        self._lines = len(rows)

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise OovJaxError(
                f"cannot write {self._path} ({error.strerror}): mend that and try again"
            ) from error


def remove_drafts(run: Path) -> None:
    """Delete what a killed server was writing, since it holds what people said."""
    for draft in run.glob(f".{_NAME}.*"):
        with suppress(OSError):  # a run that can't be written to is still served
            draft.unlink()


def is_unsure(parse: Parse) -> bool:
    return not all(part.accepted and part.confidence >= UNSURE for part in parse.parts or [parse])


def _shared_wording(
    texts: Sequence[str], others: Sequence[str]
) -> UInt8[np.ndarray, "texts others"]:
    """Score each pair from 0 to 100, whatever the order of the words."""
    rows, columns = (
        [" ".join(sorted(phrase_of(text[:_OPENING]).split())) for text in own]
        for own in (texts, others)
    )
    return process.cdist(rows, columns, scorer=fuzz.ratio, dtype=np.uint8)


def _write(path: Path, mode: int, rows: Iterable[tuple[str, int]]) -> None:
    """Write rows to a file that only its owner may read, since it holds what people said."""
    with os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT | mode, 0o600), "w") as file:
        file.writelines(json.dumps({"text": text, "count": count}) + "\n" for text, count in rows)
