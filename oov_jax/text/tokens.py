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
    | (?:(?<![^\s(=$]|\d\s)[-\u2212\u2013])?          # -5, but not in 3-5 or dc-10
      (?:(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?   # 40,000 and 20.5; 5pm is two words
        | (?<![\w.])\.\d+)                            # .5
    | [\u00bc-\u00be\u2150-\u215e]                    # ½
    | \p{L}[\p{L}\p{M}\d\u00ad]*                      # a soft hyphen divides nothing
      (?:['\u2019\u2018`\u00b4]\p{L}[\p{L}\p{M}]*)*   # what's, o'clock
      (?:_\p{L}+\d*)*                                 # num_salary, media_player0
      (?:\+\+|\#)?                                    # c++ is not c
    """,
    regex.VERBOSE,
)
_PLAIN = re.compile(r"(?:[a-z][a-z0-9]*+|[0-9]++)(?: (?:[a-z][a-z0-9]*+|[0-9]++))*+")
_MARKS_IN_NUMBER = str.maketrans("\u2212\u2013", "--", ",:")
_MARKS_IN_WORD = str.maketrans("", "", ".'\u2019\u2018`\u00b4\u02bc\u00ad")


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
    """Tokenize without the short cut for text of plain words and single spaces."""
    matches = list(_WORD.finditer(text))
    return Tokens([_normalize(match[0]) for match in matches], [match.span() for match in matches])


def is_numeral(word: str) -> bool:
    """Tell whether a word begins as a number in digits does."""
    return word.lstrip("-.")[:1].isdigit()


def _normalize(word: str) -> str:
    if word.isascii() and word.isalnum():
        return word.lower()
    marks = _MARKS_IN_WORD if word[0].isalpha() else _MARKS_IN_NUMBER
    return unicodedata.normalize("NFKC", word.translate(marks)).lower() or word


def phrase_of(text: str) -> str:
    """Return the words of `text` with single spaces: `st louis` for `St. Louis`."""
    return " ".join(tokenize(text).words)
