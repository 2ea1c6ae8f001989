"""One whole number in a text. Unlike `numbers`, this sees the marks between words: `1 1/2`."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Iterator
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from oov_jax.text.numbers import NUMBER_OPENINGS, SCALES, read_number, word_at
from oov_jax.text.tokens import Span, Tokens, is_numeral, tokenize

VULGAR_FRACTIONS = r"\u00bc-\u00be\u2150-\u215e"
_EURO = r"\ ?(?:€|[Ee][Uu][Rr])"
_MARKED = re.compile(
    rf"""(?P<sign>[-\u2212\u2013])? (?:
      (?:(?P<whole>\d{{1,9}})(?:\ and\ a\ |\ and\ |[\ -]|(?=[{VULGAR_FRACTIONS}])))?
      (?: (?P<above>[1-9]\d?)[/\u2044](?P<below>[1-9]\d?|100)(?![/\d])
        | (?P<sign_of_part>[{VULGAR_FRACTIONS}]) )
    | (?P<comma>\d{{1,3}}(?:\.\d{{3}}){{1,4}},\d{{1,9}} | \d{{1,12}},\d\d? | 0,\d{{1,9}})
      (?!\d|[,.]\d)
    | (?P<grouped>[1-9]\d{{0,2}} (?:
          (?:\.\d{{3}}){{2,4}}
        | (?:[\u00a0\u2009\u202f'\u2019]\d{{3}}){{1,4}}
        | (?:,\d\d){{1,4}},\d{{3}}                                # 1,00,000
        # A plain space may part two numbers, but no number begins with 0.
        | (?=(?:\ \d{{3}}){{0,3}}\ (?:0\d\d\b|\d{{3}}(?:,\d\d)?{_EURO})) (?:\ \d{{3}}){{1,4}} )
      | (?<=€)[1-9]\d{{0,2}}\.\d\d0 | [1-9]\d{{0,2}}\.\d\d0(?={_EURO}) )
      (?:[.,](?P<cents>\d\d?))? (?!\d|\.\d)
    )""",
    re.VERBOSE,
)
_PARTS = {"half": 2, "third": 3, "quarter": 4, "fourth": 4, "fifth": 5, "eighth": 8, "tenth": 10}
_COUNTS = {"a": 1, "one": 1, "two": 2, "three": 3, "four": 4}
_MULTIPLES = {"dozen": 12} | {word: size for word, size in SCALES.items() if word != "k"}
_MULTIPLES |= {"lakh": 10**5, "lakhs": 10**5, "crore": 10**7, "crores": 10**7, "bn": 10**9}
_OF_MONEY = {"m": 10**6, "mn": 10**6, "mil": 10**6, "b": 10**9}
"""After a currency's sign. Elsewhere, 5m is a length and 12B a seat."""
_RESPELLED = {"nought": "zero", "naught": "zero", "fourty": "forty", "ninty": "ninety"}
_AFTER_A_PHRASE = {"", "please", "to", "for", "from", "on", "in", "at", "and", "now", "thanks"}
CURRENCY_SIGNS = "$€£¥₹₩₽"
OPENINGS = {phrase.split()[0] for phrase in NUMBER_OPENINGS} | {"half", "dozen", "point"}
OPENINGS |= _RESPELLED.keys()
"""The words that a number can begin with."""
_LONGEST = 24
_PLACES = 6


class Numeral(NamedTuple):
    value: Fraction
    end: int
    """The index of the word after it."""

    def __str__(self) -> str:
        rounded = round(self.value, _PLACES) or self.value
        exact = rounded if 10**20 % self.value.denominator else self.value
        return f"{Decimal(exact.numerator) / exact.denominator:f}"


def as_number(value: Fraction) -> int | float:
    return value.numerator if value.denominator == 1 else float(value)


def number_constant(text: str) -> str | None:
    """`0.5` for `1/2`, `19.5` for `nineteen and a half`; `None` unless it is just one number."""
    numeral = only_numeral(text)
    return str(numeral) if numeral else None


def only_numeral(text: str) -> Numeral | None:
    tokens = tokenize(text)
    numeral = read_numeral(text, tokens, 0) if tokens.words else None
    return numeral if numeral and numeral.end == len(tokens.words) else None


def read_numeral(text: str, tokens: Tokens, start: int) -> Numeral | None:
    """`21,5`, `1½`, `three quarters`, `two and a half million`, and all that `read_number` does."""
    if (word := tokens.words[start]) not in OPENINGS and word.isalpha():
        return None
    words = _unbroken_words(text, tokens, start)
    first, last = tokens.spans[start]
    if words[0] in ("minus", "negative") and len(words) > 1:
        # Whether it is a sign depends on the word before it.
        opening = tokens.words[start - bool(start) : start + 1]
        is_sign = word == "negative" or opening[0] in ("for", "be", "its", "reaches", "hits")
        is_sign = is_sign or bool(read_number([*opening, "1"], bool(start)))
        size = read_numeral(text, tokens, start + 1) if is_sign and words[1] != words[0] else None
        return size and Numeral(-size.value, size.end)
    if is_numeral(words[0]) and (marked := _read_marked(text, tokens, start)):
        return _with_suffix(marked, text, tokens, start)
    if ":" in text[first:last]:
        return None
    numeral = _read_part(words, 0) or _read_plain(words)
    return numeral and _with_suffix(
        Numeral(numeral.value, start + numeral.end), text, tokens, start
    )


def ends_phrase(text: str, tokens: Tokens, end: int) -> bool:
    """Whether no noun can follow the words before `end`, for a number there to count."""
    words, spans = tokens
    if word_at(words, end) in _AFTER_A_PHRASE:
        return True
    return text.startswith((", ", ". ", "; ", "? ", "! "), spans[end - 1][1])


def numeral_spans(text: str, tokens: Tokens, start: int, end: int) -> Iterator[Span]:
    """Those of the numbers from word `start` up to word `end`."""
    while start < end:
        if numeral := read_numeral(text, tokens, start):
            yield tokens.spans[start][0], tokens.spans[numeral.end - 1][1]
        start = numeral.end if numeral else start + 1


def _unbroken_words(text: str, tokens: Tokens, start: int) -> list[str]:
    """From `start` to the next punctuation: `twenty, five` is two numbers."""
    words, spans = tokens
    end, limit = start + 1, min(len(words), start + _LONGEST)
    while end < limit and not text[spans[end - 1][1] : spans[end][0]].strip(" -\t\u00a0\u200b"):
        end += 1
    return [_RESPELLED.get(word, word) for word in words[start:end]]


def _read_marked(text: str, tokens: Tokens, start: int) -> Numeral | None:
    first = tokens.spans[start][0]
    is_in_list = first > 1 and text[first - 1] in ",/" and text[first - 2].isdigit()
    if is_in_list or not (match := _MARKED.match(text, first)):
        return None
    if match["comma"]:
        value = Fraction(match["comma"].replace(".", "").replace(",", "."))
    elif match["grouped"]:
        value = Fraction(re.sub(r"\D", "", match["grouped"]) + f".{match['cents'] or 0}")
    else:
        part = match["sign_of_part"] and unicodedata.normalize("NFKC", match["sign_of_part"])
        above, below = map(int, part.split("\u2044") if part else match.group("above", "below"))
        if above >= below:
            return None
        value = int(match["whole"] or 0) + Fraction(above, below)
    end = bisect_left(tokens.spans, (match.end(), 0))
    return Numeral(-value if match["sign"] else value, end)


def _read_plain(words: list[str]) -> Numeral | None:
    if words[0] == "point" and (small := read_number(["zero", *words], 0)) and small.end > 1:
        return Numeral(Fraction(small.value), small.end - 1)
    if words[0] == "dozen" or words[:2] == ["a", "dozen"]:
        return Numeral(Fraction(12), 1 + (words[0] == "a"))
    if not (number := read_number(words, 0)):
        return None
    value, end = Fraction(number.value), number.end
    if word_at(words, end) == "and" and (part := _read_part(words, end + 1)):
        return Numeral(value - part.value if words[0][0] == "-" else value + part.value, part.end)
    return Numeral(value, end)


def _read_part(words: list[str], start: int) -> Numeral | None:
    """`half`, `a quarter`, `two thirds`; but not `a third`, which mostly counts."""
    word, after = word_at(words, start), word_at(words, start + 1)
    if word == "half":
        return Numeral(Fraction(1, 2), start + 1)
    count, below = _COUNTS.get(word), _PARTS.get(after.removesuffix("s"))
    if not count or not below or count >= below or (count > 1) != after.endswith("s"):
        return None
    is_ordinal = word == "a" and not start and after not in ("half", "quarter")
    return None if is_ordinal else Numeral(Fraction(count, below), start + 2)


def _with_suffix(numeral: Numeral, text: str, tokens: Tokens, start: int) -> Numeral:
    """`two dozen`, `half a million`, `2,5 million`, `$5m`, `3 grand`, `five below zero`."""
    (value, end), (words, spans) = numeral, tokens
    if words[end : end + 2] == ["below", "zero"] and value > 0:
        return Numeral(-value, end + 2)
    if value.denominator > value.numerator > 0:
        end += word_at(words, end) == "of"
        end += word_at(words, end) == "a"
    word = word_at(words, end)
    if word in _MULTIPLES and (word not in SCALES or value.denominator > 1):
        return Numeral(value * _MULTIPLES[word], end + 1)
    if word == "grand" and ends_phrase(text, tokens, end + 1):
        return Numeral(value * 1000, end + 1)
    if word in _OF_MONEY and text.endswith(tuple(CURRENCY_SIGNS), 0, spans[start][0]):
        return Numeral(value * _OF_MONEY[word], end + 1)
    return numeral
