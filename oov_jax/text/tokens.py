"""Text to words, such that letter case, punctuation and spacing make no difference."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import pairwise, zip_longest
from typing import NamedTuple

import regex

Span = tuple[int, int]

_UNSPACED = r"\p{Han}\p{Hira}\p{Kana}\u30fc\uff70\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}\p{Hangul}"
"""In these scripts a value may end at any letter, so each is a word. Korean glues particles on."""
_UNSPACED_LETTER = regex.compile(rf"(?=[\p{{L}}\p{{Nl}}])[{_UNSPACED}]")
_NAME_PART = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|[^\W_]+")
_WORD = regex.compile(
    rf"{_UNSPACED_LETTER.pattern}[\p{{M}}\uff9e\uff9f]* |"
    r"""
      \p{L}(?:\.\p{L})+(?![\p{L}\p{N}])               # p.m, d.c, u.s.a
    | \d{1,2}:\d\d(?!\d)                              # 5:30
    | (?:(?<![^\s(=$]|\d\s)[-\u2212\u2013])?          # -5, but not in 3-5 or dc-10
      (?:(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?   # 40,000 and 20.5; 5pm is two words
        | (?<![\w.])\.\d+)                            # .5
    | [\u00bc-\u00be\u2150-\u215e]                    # ½
    | \p{L}[\p{L}\p{M}\d\u00ad--UNSPACED]*            # a soft hyphen divides nothing
      (?:['\u2019\u2018`\u00b4]\p{L}[\p{L}\p{M}]*)*   # what's, o'clock
      (?:_\p{L}+\d*)*                                 # num_salary, media_player0
      (?:\+\+|\#)?                                    # c++ is not c
    """.replace("UNSPACED", _UNSPACED),
    regex.VERBOSE | regex.VERSION1,
)
_PLAIN = re.compile(r"(?:[a-z][a-z0-9]*+|[0-9]++)(?: (?:[a-z][a-z0-9]*+|[0-9]++))*+")
_MARKS_IN_NUMBER = str.maketrans("\u2212\u2013", "--", ",:")
_MARKS_IN_WORD = str.maketrans("", "", ".'\u2019\u2018`\u00b4\u02bc\u00ad")
_WITHOUT_APOSTROPHES = str.maketrans("'\u2019\u2018`\u00b4", "     ")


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


def tokenize_in(language: str, text: str) -> Tokens:
    return tokenize(parted(language, text))


def parted(language: str, text: str) -> str:
    """Outside English, an apostrophe parts two words, as in `l'entrée` and `İzmir'de`."""
    return text if language == "en" else text.translate(_WITHOUT_APOSTROPHES)


def is_unspaced(letter: str) -> bool:
    return not letter.isascii() and bool(_UNSPACED_LETTER.match(letter))


def joined(words: Sequence[str], joiner: str = " ") -> str:
    """Join words, with nothing between two of a script that has no spaces."""
    text = joiner.join(words)
    if text.isascii():
        return text
    gaps = ("" if is_unspaced(a) and is_unspaced(b) else joiner for a, b in pairwise(words))
    return "".join(word + gap for word, gap in zip_longest(words, gaps, fillvalue=""))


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


def words_in(name: str) -> str:
    """Return `hass turn on` for `HassTurnOn`."""
    return " ".join(_NAME_PART.findall(name)).lower()
