"""Dates: in digits, by their month's name, or relative to today."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime, timedelta
from typing import NamedTuple

from oov_jax.text.numbers import ORDINAL_WORDS, read_day, read_year
from oov_jax.text.quantities.times import ONES, TEENS
from oov_jax.text.tokens import tokenize

_MONTH_NAMES = """january february march april may june july august september october november
    december"""
_WEEKDAY_NAMES = "monday tuesday wednesday thursday friday saturday sunday"
_MONTHS = {name[:3]: number for number, name in enumerate(_MONTH_NAMES.split(), 1)}
_WEEKDAYS = {name[:3]: number for number, name in enumerate(_WEEKDAY_NAMES.split())}
MONTH_WORDS = [*_MONTH_NAMES.split(), "sept", *_MONTHS]
_WEEKDAY_WORDS = [*_WEEKDAY_NAMES.split(), "tues", "tue", "thurs", "thur", "thu", "fri"]
_SHORT_WEEKDAYS = ["mon", "wed", "sat", "sun"]
"""Words of their own too, so they count only beside a date or after `next`."""
_NEAR = {"today": 0, "tonight": 0, "tomorrow": 1, "yesterday": -1, "last night": -1}
_NEAR |= dict.fromkeys(("tmrw", "tmr", "tomorow", "tommorow", "tommorrow"), 1) | {"tonite": 0}
_NEAR |= {"day after tomorrow": 2, "day before yesterday": -2}

OPENINGS = {*MONTH_WORDS, *_WEEKDAY_WORDS, *(phrase.split()[0] for phrase in _NEAR)}
OPENINGS |= {"next", "this", "coming", *_SHORT_WEEKDAYS}
"""The words that a date can begin with, besides `the` and numbers."""

_WEEKDAY, _ORDINALS = "|".join(_WEEKDAY_WORDS), ORDINAL_WORDS.split()
_ANY_WEEKDAY = "|".join([_WEEKDAY, *_SHORT_WEEKDAYS])
_MONTH = rf"(?P<month>{'|'.join(MONTH_WORDS)})(?![a-z])"
_ORDINAL = rf"""\d\d?(?:st|nd|rd|th)|(?:twenty|thirty)[\ -](?:{"|".join(_ORDINALS[:9])})
    |thirtieth|{"|".join(_ORDINALS)}"""
_DAY = rf"(?P<day>{_ORDINAL}|\d\d?|(?:twenty|thirty)(?:[\ -](?:{ONES}))?|{TEENS}|{ONES})\b"
_NO_COUNT = r"(?![:/.]\d|\ ?[ap]\.?m\b|\ o.?clock|\ (?:people|persons|guests)\b)"
_YEAR = rf"""(?:,?[\ -](?P<year>(?:19|20)\d\d|['\u2019]\d\d
    |(?:twenty|two\ thousand(?:\ and)?)\ (?:(?:twenty|thirty|forty)(?:[\ -](?:{ONES}))?|{TEENS}))\b
    )?"""
_NAMED = rf"(?:(?P<named>{_ANY_WEEKDAY})\.?,?\ )?"
_ON_WEEKDAY = rf"{_NAMED}(?:the\ )?"
_PART_OF_DAY = r"(?:\ (?:morning|afternoon|evening|night))?"
_FORMS = [
    re.compile(rf"(?:{form})(?!\w|[/-]\d)", re.VERBOSE | re.IGNORECASE)
    for form in (
        r"""(?P<iso>\d{4}-\d\d-\d\dT\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:?\d\d)?)""",
        r"(?P<year>\d{4})(?P<mark>[-/.])(?P<month>\d\d?)(?P=mark)(?P<day>\d\d?)",
        rf"(?P<day>\d\d?)(?P<mark>[-/]?){_MONTH}(?P=mark)(?P<year>\d{{4}}|\d\d)",  # 5-Apr-27
        rf"(?P<day>\d\d?){_MONTH}{_YEAR}",
        rf"""{_ON_WEEKDAY}(?P<first>\d\d?)(?P<mark>[-/.])(?P<second>\d\d?)(?P=mark)
            (?P<year>\d{{4}}|\d\d)(?!\.\d)""",
        # In "for 4 April 9", the day is the 9th.
        rf"""{_ON_WEEKDAY}{_DAY}(?:\ of\ |[\ -]){_MONTH}
            (?!\ \d\d?(?:st|nd|rd|th)?\b{_NO_COUNT}){_YEAR}""",
        rf"{_ON_WEEKDAY}{_MONTH}\.?\ ?(?:the\ )?{_DAY}{_NO_COUNT}{_YEAR}",
        rf"{_ON_WEEKDAY}(?P<first>\d\d?)/(?P<second>\d\d?)",
        rf"{_ON_WEEKDAY}(?P<day>{_ORDINAL})\ (?:of\ )?(?P<which_month>next|last|this)\ month",
        rf"""{_NAMED}the\ (?P<day>{_ORDINAL})
            (?=\W*$|[,;]|\ (?:at|for|please|and|to)\b)""",
        rf"(?:the\ (?=day))?(?P<near>{'|'.join(map(re.escape, _NEAR))}){_PART_OF_DAY}",
        r"(?P<near>this)\ (?:morning|afternoon|evening)",
        rf"""(?:(?P<which>next|last|this\ (?:coming|past)|this|coming)
            \ (?P<week_first>week\ (?:on\ )?)?)?
            (?P<weekday>(?(which)(?:{_ANY_WEEKDAY})|(?:{_WEEKDAY})))
            (?:\ (?:of\ )?(?P<week>next|last|this)\ week)?{_PART_OF_DAY}""",
        r"(?:next|last|this)\ (?:weekend|week|month|year)",
    )
]
AFTER_A_DAY = re.compile(rf"\d[-/.]\d|month|{'|'.join(_MONTHS)}", re.IGNORECASE)
_BEFORE_A_DATE = re.compile(r"\b(?:on|until|till|since|due|before|after) $", re.IGNORECASE)
_STEPS = {"next": 1, "last": -1}
_A_LEAP_YEAR = date(2028, 1, 1)


class AmbiguousDate(NamedTuple):
    """Both readings of a date such as 03/04/2027. Ask which is meant, or pick by locale."""

    day_first: date
    month_first: date


def match_date(text: str, at: int, *, is_expected: bool = False) -> re.Match[str] | None:
    """The day need not exist: 31/02/2027 is a date that has no value, not three numbers."""
    for form in _FORMS:
        if match := form.match(text, at):
            parts = match.groupdict()
            if "first" not in parts or "year" in parts:
                return match
            # Without a year, 3/4 is a fraction unless something says otherwise.
            above, below = parts["first"], parts["second"]
            is_likely = is_expected or bool(_BEFORE_A_DATE.search(text, max(0, at - 8), at))
            is_likely = is_likely or match[0][0].isalpha() or "0" in (above[0], below[0])
            is_no_fraction = int(above) >= int(below) or int(below) > 16
            if (is_likely or is_no_fraction) and match[0] != "24/7":
                return match if _readings({"first": above, "second": below}, _A_LEAP_YEAR) else None
    return None


def date_of(match: re.Match[str], today: date) -> date | AmbiguousDate | None:
    """What leaves out its year, month or week is the next such day. A whole week is no date."""
    # Matching without case also takes a dotless i for i, and a long s for s.
    parts = {name: text.upper().lower() for name, text in match.groupdict().items() if text}
    if "iso" in parts:
        with suppress(ValueError):
            return datetime.fromisoformat(parts["iso"].upper())
    if "near" in parts:
        return today + timedelta(_NEAR.get(parts["near"], 0))
    if "weekday" in parts:
        return today + timedelta(_days_to_weekday(parts, today))
    days = _readings(parts, today)
    if "named" in parts:  # a weekday settles a date of two readings, and voids one that it belies
        days = [day for day in days if day.weekday() == _WEEKDAYS.get(parts["named"][:3])]
    return AmbiguousDate(*days) if len(days) > 1 else next(iter(days), None)


def _readings(parts: dict[str, str], today: date) -> list[date]:
    """With the day first, then with the month first."""
    year = _year(parts["year"].lstrip("'\u2019"), today) if "year" in parts else None
    if "first" in parts:
        first, second = int(parts["first"]), int(parts["second"])
        both = _date(year, second, first, today), _date(year, first, second, today)
        return list(dict.fromkeys(filter(None, both)))
    day = read_day(tokenize(parts["day"]).words, 0) if "day" in parts else None
    month = None
    if name := parts.get("month"):
        month = int(name) if name.isdecimal() else _MONTHS.get(name[:3], 0)
    elif which := parts.get("which_month"):
        year, before = divmod(12 * today.year + today.month - 1 + _STEPS.get(which, 0), 12)
        month = before + 1
    found = day and _date(year, month, int(day.value), today)
    return [found] if found else []


def _days_to_weekday(parts: dict[str, str], today: date) -> int:
    days, which = _WEEKDAYS[parts["weekday"][:3]] - today.weekday(), parts.get("which", "")
    if week := parts.get("week") or ("week_first" in parts and which):
        return days + 7 * _STEPS.get(week, 0)
    if which in ("last", "this past"):
        return days % 7 - 7
    return days % 7 or 7 * (which not in ("", "this"))


def _year(text: str, today: date) -> int:
    if not text.isdecimal():
        year = read_year(tokenize(text).words, 0)
        return int(year.value) if year else 0
    # Of two digits, the year nearest to today's.
    return int(text) if len(text) > 2 else today.year + (int(text) - today.year + 50) % 100 - 50


def _date(year: int | None, month: int | None, day: int, today: date) -> date | None:
    for each_year, each_month in _months(year, month, today):
        with suppress(ValueError):
            if (found := date(each_year, each_month, day)) >= today or year:
                return found
    return None


def _months(year: int | None, month: int | None, today: date) -> Iterator[tuple[int, int]]:
    if month is None:
        months = range(today.month - 1, today.month + 2)
        return ((today.year + each // 12, each % 12 + 1) for each in months)
    years = range(today.year, today.year + 9) if year is None else [year]  # up to a 29 February
    return ((each, month) for each in years)
