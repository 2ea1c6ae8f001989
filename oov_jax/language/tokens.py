"""Text to words, such that letter case, punctuation and spacing make no difference."""

import re
import unicodedata
from typing import NamedTuple

import regex

Span = tuple[int, int]

_WORD = regex.compile(
    r"""
      \p{L}(?:\.\p{L})+(?![\p{L}\p{N}])               # p.m, d.c, u.s.a
    | \d{1,2}:\d\d(?!\d)                              # 5:30
    | (?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?      # 40,000 and 20.5; 5pm is two words
    | \p{L}[\p{L}\p{M}\d]*
      (?:['\u2019\u2018`\u00b4]\p{L}[\p{L}\p{M}]*)*   # what's, o'clock
      (?:_\p{L}+\d*)*                                 # num_salary, media_player0
      (?:\+\+|\#)?                                    # c++ is not c
    """,
    regex.VERBOSE,
)
_PLAIN = re.compile(r"[a-z]+(?: [a-z]+)*")
_MARKS_IN_NUMBER = str.maketrans("", "", ",:")
_MARKS_IN_WORD = str.maketrans("", "", ".'\u2019\u2018`\u00b4\u02bc")


class Tokens(NamedTuple):
    words: list[str]
    spans: list[Span]
    """Where each word stands in the text as given, in characters."""


def tokenize(text: str) -> Tokens:
    """Split `text` into lower-case words without punctuation."""
    if not (text.isascii() and _PLAIN.fullmatch(lowered := text.lower())):
        return tokenize_any(text)
    words, spans, start = lowered.split(" "), [], 0
    for word in words:
        end = start + len(word)
        spans.append((start, end))
        start = end + 1
    return Tokens(words, spans)


def tokenize_any(text: str) -> Tokens:
    """`tokenize` without its short cut for text of plain letters and single spaces."""
    matches = list(_WORD.finditer(text))
    return Tokens([_normalize(match[0]) for match in matches], [match.span() for match in matches])


def _normalize(word: str) -> str:
    if word.isascii() and word.isalnum():
        return word.lower()
    marks = _MARKS_IN_NUMBER if word[0].isdigit() else _MARKS_IN_WORD
    return unicodedata.normalize("NFKC", word.translate(marks)).lower() or word
