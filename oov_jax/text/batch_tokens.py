"""`tokenize` for a whole batch at once, as operations on one array of bytes."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from jaxtyping import Bool, Int

from oov_jax.text.limits import MAX_WORDS

BOUNDARY = "^"
"""The word that stands before, between and after the queries. No text has it."""

_LONGEST = 2 * MAX_WORDS
"""A query of no more characters can't have too many words."""
_GAP = "   "
# The pattern begins with a set of characters, which `re` looks for fastest.
_INTRICATE = re.compile(
    r"""[^a-zA-Z0-9\ ](?:
      (?<=[^\ -~]|[_`+\#])               # beyond ASCII; num_salary, c++
    | (?<=[-.,:])(?=\.?[0-9])            # -5, 20.5, 40,000, 5:30
    | (?<=\.)(?=[a-zA-Z])                # p.m
    | (?<=[0-9]')|(?<=')(?=[a-zA-Z]+[0-9])
    )""",
    re.VERBOSE,
)


class BatchTokens(NamedTuple):
    words: list[str]
    rows: Int[np.ndarray, " words"]
    """Each word's query."""
    spans: Int[np.ndarray, "words 2"]
    """Each word's place in its own query."""
    follows_dollar: Bool[np.ndarray, " words"]
    boundaries: Int[np.ndarray, " queries_and_one"]
    """Query `i` has the words between the places `boundaries[i]` and `boundaries[i + 1]`."""
    is_left_out: Bool[np.ndarray, " queries"]
    """A query that is long, or whose marks can be part of a word, is left to `tokenize`."""


def tokenize_batch(queries: Sequence[str]) -> BatchTokens:
    lengths = np.fromiter(map(len, queries), int, len(queries))
    is_left_out = lengths > _LONGEST
    if is_left_out.any():
        queries = [query if len(query) <= _LONGEST else "" for query in queries]
        lengths[is_left_out] = 0
    text = _GAP.join(["", *queries, ""])
    origins = np.concatenate([[0], np.cumsum(lengths + len(_GAP))]) + len(_GAP)
    intricate = [match.start() for match in _INTRICATE.finditer(text)]
    is_left_out[np.searchsorted(origins, intricate, "right") - 1] = True

    codes = np.frombuffer(bytearray(text.encode("ascii", "replace").lower()), np.uint8)
    is_letter, is_digit = codes - np.uint8(ord("a")) < 26, codes - np.uint8(ord("0")) < 10
    in_word = is_letter | is_digit
    in_word[origins - 2], codes[origins - 2] = True, ord(BOUNDARY)
    apostrophes = np.flatnonzero(codes == ord("'"))
    apostrophes = apostrophes[is_letter[apostrophes - 1] & is_letter[apostrophes + 1]]
    in_word[apostrophes] = True
    first, end = _runs(is_digit).T
    cuts = end[~in_word[first - 1] & is_letter[end]]  # 5pm is two words, and j31x is one

    spans = _runs(in_word)
    spans = np.insert(spans, np.searchsorted(spans.ravel(), cuts).repeat(2), cuts.repeat(2))
    spans = spans.reshape(-1, 2)
    spaced = np.insert(np.where(in_word, codes, np.uint8(ord(" "))), cuts, ord(" "))
    words = spaced.tobytes().replace(b"'", b"").decode().split()
    boundaries = np.searchsorted(spans[:, 0], origins - 2)
    rows = np.arange(len(origins)).repeat(np.diff(boundaries, append=len(words)))
    follows_dollar = codes[spans[:, 0] - 1] == ord("$")
    spans -= origins[rows, None]
    return BatchTokens(words, rows, spans, follows_dollar, boundaries, is_left_out)


def _runs(flags: Bool[np.ndarray, " length"]) -> Int[np.ndarray, "runs 2"]:
    """Return the start and end of each run of true flags. The first and last flag are false."""
    return np.flatnonzero(flags[1:] != flags[:-1]).reshape(-1, 2) + 1
