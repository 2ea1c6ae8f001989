"""Byte-pair merges over logical-form tokens, so that the decoder takes fewer steps."""

from collections import Counter
from collections.abc import Callable, Iterable
from itertools import pairwise

Piece = tuple[str, ...]
"""A run of logical-form tokens that the decoder emits in one step."""
Merge = tuple[Piece, Piece]

_MIN_COUNT = 5


def learn_merges(
    forms: Iterable[list[str]], limit: int, stands_alone: Callable[[str], bool]
) -> list[Merge]:
    """Join the commonest neighbours, up to `limit` times."""
    corpus: Counter[tuple[Piece, ...]] = Counter(
        tuple((token,) for token in form) for form in forms
    )
    alone = {piece for form in corpus for piece in form if stands_alone(piece[0])}
    counts: Counter[Merge] = Counter()

    def tally(form: tuple[Piece, ...], times: int) -> None:
        for pair in pairwise(form):
            if alone.isdisjoint(pair):
                counts[pair] += times

    for form, times in corpus.items():
        tally(form, times)
    merges: list[Merge] = []
    while counts and len(merges) < limit:
        [(merge, count)] = counts.most_common(1)
        if count < _MIN_COUNT:
            break
        merges.append(merge)
        for form in [form for form in corpus if merge in pairwise(form)]:
            times, joined = corpus.pop(form), _join(form, merge)
            tally(form, -times)
            tally(joined, times)
            corpus[joined] += times
    return merges


def apply_merges(tokens: Iterable[str], merges: Iterable[Merge]) -> tuple[Piece, ...]:
    form: tuple[Piece, ...] = tuple((token,) for token in tokens)
    pairs = set(pairwise(form))
    for merge in merges:
        if merge in pairs:
            form = _join(form, merge)
            pairs = set(pairwise(form))
    return form


def _join(form: tuple[Piece, ...], merge: Merge) -> tuple[Piece, ...]:
    joined: list[Piece] = []
    for piece in form:
        if joined and (joined[-1], piece) == merge:
            joined[-1] += piece
        else:
            joined.append(piece)
    return tuple(joined)
