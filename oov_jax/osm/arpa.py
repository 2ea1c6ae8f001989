"""N-gram models in the ARPA format, which KenLM, SRILM and Moses read."""

from array import array
from collections.abc import Iterable, Iterator
from itertools import islice

import numpy as np

from oov_jax.osm.ngrams import MARKERS, Level, NgramModel, find

_CHUNK = 50_000


def to_arpa(model: NgramModel) -> Iterator[str]:
    """Yield the file's lines, with only a chunk of them in memory as text."""
    yield "\\data\\\n"
    for length, level in enumerate(model.levels, 1):
        yield f"ngram {length}={len(level.keys)}\n"
    tokens = np.array(model.tokens, object)
    for length, level in enumerate(model.levels, 1):
        yield f"\n\\{length}-grams:\n"
        line = "{0:.6f}\t{1}\t{2:.6f}\n" if length < len(model.levels) else "{0:.6f}\t{1}\n"
        for start in range(0, len(level.keys), _CHUNK):
            rows = np.arange(start, min(start + _CHUNK, len(level.keys)))
            log_probs, log_backoffs = level.log_probs[rows], level.log_backoffs[rows]
            columns = []
            for lower in reversed(model.levels[:length]):
                rows, last = np.divmod(lower.keys[rows], len(tokens))
                columns.append(tokens[last].tolist())
            ngrams = map(" ".join, zip(*reversed(columns), strict=True))
            yield from map(line.format, log_probs.tolist(), ngrams, log_backoffs.tolist())
    yield "\n\\end\\\n"


def from_arpa(lines: Iterable[str]) -> NgramModel:
    """Read a model. Raise `ValueError` or `LookupError` if the lines are not a whole one."""
    rows = filter(None, map(str.split, lines))
    if next(rows, None) != ["\\data\\"]:
        raise ValueError("it does not begin with \\data\\")
    sizes = []
    while (row := next(rows, [""]))[0] == "ngram":
        sizes.append(int(row[1].partition("=")[2]))
    ids = {marker: index for index, marker in enumerate(MARKERS)}
    levels: list[Level] = []
    for length, size in enumerate(sizes, 1):
        if row != [f"\\{length}-grams:"]:
            raise ValueError(f"its {length}-grams are not where the header says")
        levels.append(_level(islice(rows, size), length, ids, levels))
        row = next(rows, [""])
    if row != ["\\end\\"] or len(levels[0].keys) != len(ids):
        raise ValueError("it is not complete")
    return NgramModel(list(ids), levels)


def _level(
    rows: Iterable[list[str]], length: int, ids: dict[str, int], below: list[Level]
) -> Level:
    tokens, log_probs, log_backoffs = array("q"), array("d"), array("d")
    for row in rows:
        if length == 1:
            ids.setdefault(row[1], len(ids))
        tokens.extend(map(ids.__getitem__, row[1 : length + 1]))
        log_probs.append(float(row[0]))
        log_backoffs.append(float(row[-1]) if len(row) > length + 1 else 0)
    keys, *columns = np.reshape(tokens, (len(log_probs), length)).T
    for level, column in zip(below, columns, strict=True):
        keys = find(level.keys, keys) * len(ids) + column
    if keys.min() < 0:
        raise ValueError(f"a {length}-gram's context is missing")
    order = np.argsort(keys)
    return Level(keys[order], np.array(log_probs)[order], np.array(log_backoffs)[order])
