"""Other languages' numbers and dates, put into the English that the patterns read.

`text2num` turns words into digits, and `dateparser` translates days, months and units of time.
A word that neither knows leaves no translation, so a value is read exactly or not at all.
"""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from typing import Any

from oov_jax.languages import has_words, words
from oov_jax.text.quantities.numerals import number_constant, whole_number
from oov_jax.text.quantities.spans import Quantity, find_quantities
from oov_jax.text.tokens import Span, Tokens, is_numeral

NUMBER_LANGUAGES = ("da", "de", "es", "fr", "it", "nl", "pt")
"""Those in which `text2num` reads words."""

_DECIMAL_POINT = ("he", "hi", "ja", "ko", "th", "zh")
_THOUSANDS = re.compile(r"(?<![\d.,])([1-9]\d{0,2})\.(\d{3})(?![.,]?\d)")
_COMMA_THOUSANDS = re.compile(r"(?<![\d.,])[1-9]\d{0,2},\d{3}(?![.,]?\d)")
_DECIMAL_COMMA = re.compile(r"(?<![\d.,])(\d+),(\d\d?)(?![.,]?\d)")
_SIGNS = re.compile(r"[-+\d\s.,:/%$€£¥°'\u2212\xbc-\xbe]*")
_DAYS = {"0 day ago": "today", "1 day ago": "yesterday", "in 1 day": "tomorrow"}
_DAYS |= {"in 2 day": "the day after tomorrow"}
_STRETCH = re.compile(r"in 1 (?:week|month|year)|(?:week|month|year) ago")
"""The library translates "next week" so, which is no single day."""


def number_in(language: str, text: str) -> str | None:
    """Return `21.5` for `einundzwanzig komma fünf`, if `text` is just one number."""
    if language == "en":
        return number_constant(text)
    digits = _in_digits(text, language)
    return number_constant(digits) if _SIGNS.fullmatch(digits) else None


def quantities_in(language: str, text: str, tokens: Tokens) -> Iterator[Quantity]:
    """Find the quantities. Outside English, those are the ones in digits, and numbers in words."""
    found = find_quantities(text, tokens)
    if language == "en":
        yield from found
        return
    yield from (each for each in found if is_numeral(tokens.words[each.start]))
    if language not in NUMBER_LANGUAGES:
        return

    def is_number(index: int) -> bool:  # the word for one is mostly an article
        word = tokens.words[index]
        return word.isalpha() and whole_number(word, language) not in (None, 1)

    for are_numbers, run in groupby(range(len(tokens.words)), is_number):
        if are_numbers and (own := list(run)):
            span = tokens.spans[own[0]][0], tokens.spans[own[-1]][1]
            yield Quantity(own[0], own[-1] + 1, "number", span)


def in_english(language: str, text: str, span: Span) -> str | None:
    """Translate the value at `span`, with the phrases beside it that change it, as "next" does."""
    pieces = text[: span[0]], text[slice(*span)], text[span[1] :]
    before, said, after = (_in_digits(piece, language) for piece in pieces)
    text, first, last = before + said + after, len(before), len(before + said)
    reach = 0 if _SIGNS.fullmatch(said) else 2  # a bare number takes only phrases that hold it
    low, high, parts = first - reach, last + reach, list[str | None]()
    for match, english in _phrases_in(text, language):
        if match.start() < high and low < match.end():
            parts += [_translated(text[first : match.start()], language), match.expand(english)]
            first = match.end()
    parts.append(_translated(text[first:last], language))
    return None if None in parts else " ".join(filter(None, parts))


def is_day_first(language: str) -> bool:
    return getattr(_locale(language), "info", {}).get("date_order") == "DMY"


def _in_digits(text: str, language: str) -> str:
    """Write numbers in digits, with a decimal point. One that may be read two ways is spoilt."""
    text = unicodedata.normalize("NFC", text).lower()
    if language in _DECIMAL_POINT:
        return text
    is_known = language in NUMBER_LANGUAGES
    text = _THOUSANDS.sub(r"\1\2" if is_known else "?", _COMMA_THOUSANDS.sub("?", text))
    if is_known:
        from text_to_num import alpha2digit

        # It leaves a lone article, which as all of a value is a number too.
        number = whole_number(text, language) if text.isalpha() else None
        text = alpha2digit(text, language, threshold=0) if number is None else str(number)
    return _DECIMAL_COMMA.sub(r"\1.\2", text)


def _translated(said: str, language: str) -> str | None:
    if _SIGNS.fullmatch(said := said.strip()):
        return said
    from dateparser.conf import settings

    locale = _locale(language)
    if not (locale and locale.is_applicable(said, settings=settings)):
        return None
    english = " ".join(locale.translate(said, settings=settings).replace(". ", " ").split())
    if re.search(r"\d", said):
        return english
    return None if _STRETCH.search(english) else _DAYS.get(english, english)


def _phrases_in(text: str, language: str) -> Iterator[tuple[re.Match[str], str]]:
    """Find the phrases of the language's file from the left, each with its English."""
    phrases = words(language, "quantities") if has_words(language, "quantities") else {}
    found = (
        (match, english)
        for phrase, english in phrases.items()
        for match in re.finditer(rf"(?<!\w)(?:{phrase})(?!\w)", text)
    )
    done = 0
    for match, english in sorted(found, key=lambda each: each[0].start()):
        if match.start() >= done:
            done = match.end()
            yield match, english


@cache
def _locale(language: str) -> Any:
    from dateparser.data import language_order
    from dateparser.languages.loader import default_loader

    return default_loader.get_locale(language) if language in language_order else None
