"""Dates. Patterns find them, and `dateparser` reads those that have a day and a month.

The library sees nothing else, since it guesses: it takes `six thirty` for the 30th of June.
"""

import re
from contextlib import suppress
from datetime import date, datetime, timedelta
from functools import lru_cache
from typing import NamedTuple

from dateutil.relativedelta import relativedelta

from oov_jax.text.quantities.numerals import (
    BELOW_HUNDRED,
    ONES,
    ORDINAL,
    TEENS,
    TWO_DIGITS,
    Number,
    count_of,
    lowered,
    pattern,
    read_numeral,
)

_MONTHS = """january february march april may june july august september october november
    december""".split()  # noqa: SIM905
_WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
_MONTH_WORDS = [*_MONTHS, "sept", *(name[:3] for name in _MONTHS)]
_WEEKDAY_WORDS = [*_WEEKDAYS, "tues", "tue", "thurs", "thur", "thu", "fri"]
_SHORT_WEEKDAYS = ["mon", "wed", "sat", "sun"]
"""These are words of their own too, so they count only beside a date, `next` or `morning`."""
_NEAR = {"today": 0, "tonight": 0, "tomorrow": 1, "yesterday": -1, "last night": -1}
_NEAR |= dict.fromkeys(("tmrw", "tmr", "tomorow", "tommorow", "tommorrow"), 1) | {"tonite": 0}
_NEAR |= {"day after tomorrow": 2, "day before yesterday": -2}
_STEPS = {"next": 1, "last": -1}
_LEAP_YEAR = "2028"
"""The stand-in for a year left unsaid, since a leap year has every day."""

OPENINGS = {*_MONTH_WORDS, *_WEEKDAY_WORDS, *(phrase.split()[0] for phrase in _NEAR)}
OPENINGS |= {"next", "this", "coming", *_SHORT_WEEKDAYS}
"""The words that a date can begin with, besides `the` and numbers."""
AFTER_A_DAY = pattern(rf"\d[-/.]\d|month|{'|'.join(name[:3] for name in _MONTHS)}")
"""A date that opens with a number has one of these."""

_WEEKDAY, _ANY_WEEKDAY = "|".join(_WEEKDAY_WORDS), "|".join(_WEEKDAY_WORDS + _SHORT_WEEKDAYS)
MONTH = rf"(?:{'|'.join(_MONTH_WORDS)})(?![a-z])"
DAY = rf"(?:{ORDINAL}|\d\d?\b|(?=twenty|thirty){BELOW_HUNDRED}|{TEENS}|{ONES})"
_NO_COUNT = r"(?![:/.]\d|\ ?[ap]\.?m\b|\ o.?clock|\ (?:people|persons|guests)\b)"
_YEAR = rf"""(?:,?[\ -](?P<year>(?:19|20)\d\d|['\u2019]\d\d|(?:twenty|two\ thousand(?:\ and)?)
    \ (?:(?=twenty|thirty|forty){BELOW_HUNDRED}|{TEENS}))\b)?"""
_SPOKEN_YEAR = pattern(rf"(nineteen|twenty)\ ({TWO_DIGITS})")
_NAMED = rf"(?:(?P<named>{_ANY_WEEKDAY})\.?,?\ )?"
_ON_WEEKDAY = rf"{_NAMED}(?:the\ )?"
_PART_OF_DAY = r"(?:\ (?:morning|afternoon|evening|night))"
_FORMS = [
    pattern(rf"(?:{form})(?!\w|[/-]\d)")
    for form in (
        r"(?P<iso>\d{4}-\d\d-\d\dT\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:?\d\d)?)",
        r"(?P<year_first>\d{4}(?P<mark>[-/.])\d\d?(?P=mark)\d\d?)",
        rf"(?P<day_and_month>\d\d?(?P<mark>[-/]?){MONTH})(?P=mark)(?P<year>\d{{4}}|\d\d)",
        rf"(?P<day_and_month>\d\d?{MONTH}){_YEAR}",
        rf"""{_ON_WEEKDAY}(?P<day_and_month>\d\d?(?P<mark>[-/.])\d\d?)(?P=mark)
            (?P<year>\d{{4}}|\d\d)(?!\.\d)""",
        # In "for 4 April 9", the day is the 9th.
        rf"""{_ON_WEEKDAY}(?P<day_and_month>{DAY}(?:\ of\ |[\ -]){MONTH})
            (?!\ \d\d?(?:st|nd|rd|th)?\b{_NO_COUNT}){_YEAR}""",
        rf"{_ON_WEEKDAY}(?P<day_and_month>{MONTH}\.?\ ?(?:the\ )?{DAY}){_NO_COUNT}{_YEAR}",
        rf"{_ON_WEEKDAY}(?P<day_and_month>(?P<above>\d\d?)/(?P<below>\d\d?))",
        rf"{_ON_WEEKDAY}(?P<day>{ORDINAL})\ (?:of\ )?(?P<month>next|last|this)\ month",
        rf"{_NAMED}the\ (?P<day>{ORDINAL})(?=\W*$|[,;]|\ (?:at|for|please|and|to)\b)",
        rf"(?:the\ (?=day))?(?P<near>{'|'.join(map(re.escape, _NEAR))}){_PART_OF_DAY}?",
        r"(?P<near>this)\ (?:morning|afternoon|evening)",
        rf"""(?:(?P<which>next|last|this\ (?:coming|past)|this|coming)
            \ (?P<week_first>week\ (?:on\ )?)?)?
            (?P<weekday>(?(which)(?:{_ANY_WEEKDAY})
                |(?:{_WEEKDAY}|(?:{_ANY_WEEKDAY})(?={_PART_OF_DAY}))))
            (?:\ (?:of\ )?(?P<week>next|last|this)\ week)?{_PART_OF_DAY}?""",
        r"(?:next|last|this)\ (?:weekend|week|month|year)",
    )
]
_BEFORE_A_DATE = pattern(r"\b(?:on|until|till|since|due|before|after)\ $")
_DAY = pattern(rf"(?<![^\W\d]){DAY}")


class AmbiguousDate(NamedTuple):
    """Both readings of a date such as 03/04/2027. Ask which is meant, or pick by locale."""

    day_first: date
    month_first: date


def match_date(text: str, at: int, *, is_expected: bool = False) -> re.Match[str] | None:
    """Match a date, even one that does not exist: 31/02/2027 is not three numbers."""
    for form in _FORMS:
        match = form.match(text, at)
        if match and ("above" not in form.groupindex or _is_no_fraction(match, is_expected)):
            return match
    return None


def _is_no_fraction(match: re.Match[str], is_expected: bool) -> bool:
    """Return whether something says that the likes of 3/4 are a day and a month."""
    above, below, at = int(match["above"]), int(match["below"]), match.start()
    if not (0 < min(above, below) <= 12 and max(above, below) <= 31) or match[0] == "24/7":
        return False
    is_led = match[0][0].isalpha() or _BEFORE_A_DATE.search(match.string, max(0, at - 8), at)
    is_padded = "0" in (match["above"][0], match["below"][0])
    return bool(is_expected or is_led or is_padded or above >= below or below > 16)


def date_of(match: re.Match[str], today: date, is_past: bool) -> date | AmbiguousDate | None:
    """Return the day of a match. Without a year, month or week, it is the next or the last such."""
    step = timedelta(-1 if is_past else 1)
    parts = {name: lowered(text) for name, text in match.groupdict().items() if text}
    with suppress(ValueError):
        if "iso" in parts:
            return datetime.fromisoformat(parts["iso"].upper())
        if "year_first" in parts:
            return date(*map(int, parts["year_first"].split(parts["mark"])))
    if "near" in parts:
        return today + timedelta(_NEAR.get(parts["near"], 0))
    if "weekday" in parts:
        return today + timedelta(_days_to_weekday(parts, today, is_past))
    day, days = count_of(parts.get("day")), list[date]()
    if "day_and_month" in parts:
        days = calendar_dates(_in_digits(parts, today))
        if "year" not in parts:
            days = [_nearest_day(today, step, each.day, each.month) for each in days]
    elif "month" in parts:
        with suppress(ValueError):
            days = [(today + relativedelta(months=_STEPS.get(parts["month"], 0))).replace(day=day)]
    elif 1 <= day <= 31:
        days = [_nearest_day(today, step, day)]
    if "named" in parts:  # a weekday settles a date of two readings, and voids one that it belies
        days = [each for each in days if each.weekday() == _weekday(parts["named"])]
    return AmbiguousDate(*days) if len(days) > 1 else next(iter(days), None)


@lru_cache(1024)
def calendar_dates(said: str, language: str = "en") -> list[date]:
    """Return the readings of a day, month and year: with the day first, then the month first."""
    from dateparser.date import DateDataParser  # it takes 0.2 seconds and 19 MB

    settings = {"PARSERS": ["absolute-time"], "STRICT_PARSING": True, "TIMEZONE": "UTC"}
    orders = ("DMY",) if any(map(str.isalpha, said)) else ("DMY", "MDY")
    parsers = (DateDataParser([language], settings=settings | {"DATE_ORDER": o}) for o in orders)
    moments = (parser.get_date_data(said).date_obj for parser in parsers)
    return list(dict.fromkeys(moment.date() for moment in moments if moment))


def read_year(text: str, at: int) -> Number | None:
    """Read `1992`, `nineteen ninety two`, `nineteen oh five` or `two thousand and one`."""
    if halves := _SPOKEN_YEAR.match(text, at):
        return Number(100 * count_of(halves[1]) + count_of(halves[2]), halves.end())
    year = read_numeral(text, at, is_plain=True)
    return year if year and year.value in range(1900, 2100) else None


def _in_digits(parts: dict[str, str], today: date) -> str:
    """Return a date as the library reads it safely: no number in words, no year of two digits."""
    said = _DAY.sub(lambda day: str(count_of(day[0])), parts["day_and_month"])
    year = parts.get("year", _LEAP_YEAR).lstrip("'\u2019")
    if len(year) == 2:  # the year nearest to today's
        year = str(today.year + (int(year) - today.year + 50) % 100 - 50)
    return f"{said}{parts.get('mark', ' ')}{read_year(year, 0) or year}"


def _nearest_day(today: date, step: timedelta, day: int, month: int | None = None) -> date:
    while today.day != day or month not in (None, today.month):
        today += step
    return today


def _weekday(word: str) -> int:
    return [name[:3] for name in _WEEKDAYS].index(word[:3])


def _days_to_weekday(parts: dict[str, str], today: date, is_past: bool) -> int:
    days, which = _weekday(parts["weekday"]) - today.weekday(), parts.get("which", "")
    if week := parts.get("week") or ("week_first" in parts and which):
        return days + 7 * _STEPS.get(week, 0)
    if which in ("last", "this past"):
        return days % 7 - 7
    if is_past and which in ("", "this"):
        return -(-days % 7)
    return days % 7 or 7 * (which not in ("", "this"))
