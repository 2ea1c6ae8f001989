"""Where a query's quantities begin and end."""

import re
from bisect import bisect_left
from functools import lru_cache
from typing import NamedTuple

from oov_jax.text.quantities import dates, numerals, phones, times
from oov_jax.text.quantities.measures import UNITS_AFTER_A, read_measure
from oov_jax.text.quantities.numerals import ORDINAL, pattern, read_numeral
from oov_jax.text.tokens import Span, Tokens, is_numeral, tokenize

KINDS = ("number", "time", "date", "duration", "amount", "phone")

_NUMBERS = numerals.OPENINGS | {"quarter"}
_OPENINGS = frozenset(_NUMBERS | times.OPENINGS | dates.OPENINGS | phones.OPENINGS)
_FIRST_WORDS = _OPENINGS | {"a", "an", "the"}
_TELLING_WORDS = frozenset(_OPENINGS | UNITS_AFTER_A)
"""A query of letters alone that has none of these words has no quantity."""
_PRONOUN_AFTER = {"the", "this", "that", "which", "no", "any", "some", "every", "each", "another"}
_LEADS = {"to", "for", "at", "by", "of", "with", "and", "on", "number"}
ORDINALS = pattern(rf"\b(?:\d{{1,9}}(?:st|nd|rd|th)\b|{ORDINAL})")

ADDRESS = pattern(
    r"""(?<![\w.+%-])(?P<email>[\w.+%-]+@[\w-]+(?:\.[\w-]+)+) | \b(?:https?://|www\.)\S*[\w/]
    | (?<![\w.@-])(?:[a-z][\w-]*\.){1,4}(?:com|org|net|edu|gov|io|co\.uk)\b(?:/\S*[\w/])?"""
)
_CODE = re.compile(
    r"""(?<![\w-]) (?:
      [^\W\d_]+[-_]?\d[^\W_]*(?:[-_][^\W_]+)*       # PZ-70314, A4
    | \d+-?[A-Z]{1,2}(?<!ST|ND|RD|TH)               # 12B, but not 5-star
    | \d+[^\W\d_]+\d[^\W_]*(?:-[^\W_]+)*            # 1Z999AA10
    | \d+(?:(?:[-/.]\d+){2,})                       # 1.2.3
    )(?!\w)""",
    re.VERBOSE,
)
_GLUED = re.compile(r"\d+(?:(?:[-/.:T+h]|[-/]?[A-Za-z]{3}[-/]?)\d+)+Z?")
_BRACKETS = {"(": ")", "[": "]", "{": "}", "\u201c": "\u201d"}


class Quantity(NamedTuple):
    """A quantity from word `start` up to word `end`."""

    start: int
    end: int
    kind: str
    """One of `KINDS`."""
    span: Span
    """In characters, with the marks that no word holds: `$`, `%`, `+`."""


def find_quantities(text: str, tokens: Tokens) -> list[Quantity]:
    """Return the quantities from the left, each at its longest, but none in a code or address."""
    words, spans = tokens
    if not may_hold_quantity(words):
        return []
    codes = [] if "".join(words).isalpha() else _codes(text)
    found: list[Quantity] = []
    end = 0
    for start, word in enumerate(words):
        if start < end or (word not in _FIRST_WORDS and word.isalpha()):
            continue
        if not _may_open(word, words[start + 1] if start + 1 < len(words) else ""):
            continue
        if longest := _longest_quantity(text, tokens, start):
            kind, (first, last) = longest
            # What has the shape of a code but is all of a quantity, as 2700K is, is no code.
            if all(first <= a and b <= last for a, b in codes if _overlap((a, b), (first, last))):
                end = bisect_left(spans, (last, 0))
                found.append(Quantity(start, end, kind, (first, last)))
    return found


def may_hold_quantity(words: list[str]) -> bool:
    return not (_TELLING_WORDS.isdisjoint(words) and "".join(words).isalpha())


@lru_cache(20_000)
def is_quantity(text: str) -> bool:
    """Return whether all the words of `text` are one quantity."""
    tokens = tokenize(text)
    return [each[:2] for each in find_quantities(text, tokens)] == [(0, len(tokens.words))]


def whole_span(text: str, span: Span) -> Span:
    """Widen `span` to all of a number, phone number, date in digits, address or code that it cuts.

    Units and currencies stay outside, since files mark `$[3.20]` and `[5]-minute`.
    """
    first, last = span
    if text.replace(" ", "").isalpha() and _TELLING_WORDS.isdisjoint(text.lower().split()):
        return span
    for whole in _wholes(text):
        if _overlap(whole, span):
            first, last = min(first, whole[0]), max(last, whole[1])
    for opening, closing in _BRACKETS.items():
        balance = text.count(opening, first, last) - text.count(closing, first, last)
        first -= balance < 0 and text.endswith(opening, 0, first)
        last += balance > 0 and text.startswith(closing, last)
    return first, last


@lru_cache(8)  # each of a query's values asks
def _wholes(text: str) -> list[Span]:
    tokens = tokenize(text)
    quantities = find_quantities(text, tokens)
    parts = [part for each in quantities for part in _indivisible_parts(text, tokens, each)]
    return parts + [c for c in _codes(text) if not any(_overlap(c, q.span) for q in quantities)]


def _indivisible_parts(text: str, tokens: Tokens, quantity: Quantity) -> list[Span]:
    """Return the parts of a quantity that can't be cut, unlike a day from its month."""
    start, end, kind, span = quantity
    if kind == "phone":
        return [span]
    if kind in ("date", "time"):
        return [each.span() for each in _GLUED.finditer(text, *span)]
    numbers: list[Span] = []
    for first, _ in tokens.spans[start:end]:
        if (not numbers or first >= numbers[-1][1]) and (number := read_numeral(text, first)):
            numbers.append((first, number.end))
    # "2 and a half hours" is marked as 2 hours, with 30 minutes for the rest.
    return [(a, b) for a, b in numbers if kind != "duration" or " and " not in text[a:b]]


def _codes(text: str) -> list[Span]:
    codes = [match.span() for match in _CODE.finditer(text)]
    has_address = "@" in text or "://" in text or "www." in text
    return codes + [match.span() for match in ADDRESS.finditer(text)] if has_address else codes


def _overlap(one: Span, other: Span) -> bool:
    return one[0] < other[1] and other[0] < one[1]


def _may_open(word: str, after: str) -> bool:
    if word in ("a", "an"):
        return after in _NUMBERS or after in UNITS_AFTER_A
    if word == "the":
        return after in _OPENINGS or is_numeral(after)
    return word in _OPENINGS or (not word.isalpha() and is_numeral(word))


def _longest_quantity(text: str, tokens: Tokens, start: int) -> tuple[str, Span] | None:
    """Return the kind and span of the longest quantity at a word; of equals, the first tried."""
    word, (first, last) = tokens.words[start], tokens.spans[start]
    found: list[tuple[str, Span]] = []
    is_date = word == "the" or word in dates.OPENINGS
    may_be_date = is_date or dates.AFTER_A_DAY.search(text, first)
    if may_be_date and (match := dates.match_date(text, first)):
        found.append(("date", match.span()))
    if is_date:
        return found[0] if found else None
    if phone := phones.phone_at(text, first):
        found.append(("phone", phone))
    if match := times.match_time(text, first):
        found.append(("time", match.span()))
    number = read_numeral(text, first)
    if measure := read_measure(text, first, number):
        found.append(("duration" if measure.is_duration else "amount", measure.span))
    elif number and not (number.end == last and _is_no_count(text, tokens, start)):
        found.append(("number", (first, number.end)))
    return max(found, key=lambda each: each[1][1] - each[1][0], default=None)


def _is_no_count(text: str, tokens: Tokens, start: int) -> bool:
    """Return whether a number's word counts nothing: `that one`, `one of them`, `the 2nd floor`."""
    word = tokens.words[start]
    if word != "one":
        return word == "half" or bool(ORDINALS.match(text, tokens.spans[start][0]))
    earlier, before, _, after = ["", "", *tokens.words, ""][start : start + 4]
    is_described = earlier in ("a", "an", "the", "this", "that") and before not in _LEADS
    return before in _PRONOUN_AFTER or is_described or after == "of"
