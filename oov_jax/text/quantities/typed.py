"""What a slot's words are worth as a Python value."""

import re
from calendar import monthrange
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from fractions import Fraction
from functools import lru_cache
from typing import Any, TypeAlias

from oov_jax.text.quantities import times
from oov_jax.text.quantities.dates import DAY, AmbiguousDate, date_of, match_date
from oov_jax.text.quantities.measures import CURRENCIES, Amount, as_number, read_measure
from oov_jax.text.quantities.numerals import Number, count_of, only_number, pattern, read_numeral
from oov_jax.text.quantities.spans import find_quantities, may_hold_quantity
from oov_jax.text.tokens import Span, tokenize

Typed: TypeAlias = int | float | date | time | datetime | timedelta | Amount | AmbiguousDate

_FILLER = pattern(
    r"""(?:(?:on|at|for|by|about|around|exactly|another)\ )* (?P<value>.*?)
        (?: (?<=\d)-?ish | \ sharp | (?:['\u2019]s?)?\ time | (?<=day|row)['\u2019]s )?"""
)
_FROM_NOW = re.compile(r"(?:in|after) (.+)|(.+) (?:from now|from today|later|(ago))", re.IGNORECASE)
_FROM_DAY = re.compile(r"(.+?) (?:from|after|on|(before)) (.+)", re.IGNORECASE)
_BETWEEN = re.compile(r",? (?:at |on )?", re.IGNORECASE)
_CODE = re.compile(r"0\d{2,}")
_LETTER_UNIT = re.compile(r"(-?[\d.,]+) ?([a-z])", re.IGNORECASE)
_PART_OF_DAY = re.compile("morning|afternoon|evening|night", re.IGNORECASE)
_UNDER_A_DAY = re.compile(r"(?<![a-z])(?:hour|hr|h\b|min|sec)", re.IGNORECASE)
_OF_24_HOURS = re.compile(r"\d{4}|(?:1[3-9]|2\d)h", re.IGNORECASE)
_ORDINAL = pattern(rf"\W*(?:the\ )?(?!second\W*$)({DAY})\W*")  # "second" alone may be a unit
_LONGEST = 200

# Words in a slot's name.
_DATE = {"date", "day", "birthday", "deadline"}
_DURATION = {"duration", "timer", "delay", "interval"}
_MONEY = {"amount", "price", "cost", "money", "tip", "budget"}
_COUNT = {"number", "count", "quantity", *_MONEY}
_LETTER_UNITS = [
    (_DURATION | {"time"}, {"s": "seconds", "m": "minutes", "d": "days", "w": "weeks"}),
    (_MONEY, {"p": "pence", "c": "cents"}),
    ({"temperature", "temp"}, {"c": "°C", "C": "°C", "f": "°F", "F": "°F"}),
    ({"time"}, {"a": "am", "p": "pm"}),
]


def typed_value(text: str, span: Span, name: str, now: datetime) -> Typed | None:
    """Return the value of the slot `name` at `span` of a query, if all its words are one.

    The name decides only what the words leave open: 3/4 is a date in a slot called `date`.
    """
    if not (said := " ".join(text[span[0] : span[1]].split())) or len(said) > _LONGEST:
        return None
    hints = _name_words(name)
    bare = _FILLER.fullmatch(said)
    assert bare
    is_after_at = times.AFTER_AT.match(text, span[0]) or times.AFTER_AT.match(
        said, bare.start("value")
    )
    said = _spelled_out(bare["value"], hints)
    if said.lower().rstrip(".!?") in ("now", "right now"):
        return now
    if not may_hold_quantity(tokenize(said).words):
        return None
    with suppress(OverflowError):  # a million years from now
        if hints & _DURATION and (parts := re.fullmatch(r"(\d\d?):(\d\d)(?::(\d\d))?", said)):
            hours, minutes, seconds = map(count_of, parts.groups())
            length = timedelta(hours=hours, minutes=minutes, seconds=seconds)
            return length if parts[3] else None  # 1:30 could be hours or minutes
        if hints & _DATE and (day := _expected_date(said, now)):
            return day
        number = only_number(said)
        is_clock = is_after_at or ("time" in hints and _OF_24_HOURS.match(said))
        if is_clock and not (number or hints & _COUNT) and (clock := _time(said, text)):
            return clock
        if (measure := _measure(said)) is not None:
            return measure
        if number:
            is_date = "date" in hints and number.value.denominator > 1  # 5.4
            return None if is_date else _number(text, span, said, number, hints)
        if hints & (_COUNT | _DURATION) and not hints & {"time", *_DATE}:
            return _ordinal(said)  # "two fifty" is no time here, and 3/2 no date
        return _moment(said, text, now, "time" in hints) or _ordinal(said)
    return None


def typed_to_json(value: Typed) -> dict[str, Any]:
    """Return a value as JSON. An ambiguous date has no `value`, so that none is acted on."""
    match value:
        case AmbiguousDate():
            readings = {name: each.isoformat() for name, each in value._asdict().items()}
            return {"kind": "ambiguous_date", "value": None, **readings}
        case Amount():
            return {"kind": "amount", **value._asdict()}
        case timedelta():
            seconds = as_number(Fraction(value.total_seconds()))
            return {"kind": "duration", "value": seconds, "unit": "second"}
        case datetime():
            return {"kind": "datetime", "value": value.isoformat(timespec="seconds")}
        case date():
            return {"kind": "date", "value": value.isoformat()}
        case time():
            return {"kind": "time", "value": value.isoformat()}
    return {"kind": "number", "value": value}


@lru_cache(1000)
def _name_words(name: str) -> set[str]:
    return set(re.findall("[a-z]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", name).lower()))


def _spelled_out(said: str, hints: set[str]) -> str:
    """Spell out short forms: `45m` in a slot called `duration`, and `hour and a half`."""
    if short := _LETTER_UNIT.fullmatch(said):
        for names, units in _LETTER_UNITS:
            if hints & names and (unit := units.get(short[2])):
                return f"{short[1]} {unit}"
    return re.sub(r"^(?=(?:minute|hour|day|week) and )", "one ", said, flags=re.IGNORECASE)


def _expected_date(said: str, now: datetime) -> date | AmbiguousDate | None:
    """Read a date, or what is one only in a slot for dates: `3/4`, `5th`, `sat`, `20270405`."""
    said = re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1-\2-\3", said)
    weekday = _date(f"this {said}", now) if len(said) == len("sat") else None
    return _date(said, now) or _date(f"the {said}", now) or weekday


def _ordinal(said: str) -> int | None:
    match = _ORDINAL.fullmatch(said)
    return day if match and 1 <= (day := count_of(match[1])) <= 31 else None


def _number(text: str, span: Span, said: str, number: Number, hints: set[str]) -> Typed | None:
    """Return a number's value. A unit outside its span counts only if it is a currency or pm."""
    tokens, value = tokenize(text), as_number(number.value)
    around = (each for each in find_quantities(text, tokens) if each.span[1] > span[0])
    start, _, kind, (first, last) = next(around, (0, 0, "", span))
    if kind == "amount" and first <= span[0] <= (at := tokens.spans[start][0]):
        whole = read_numeral(text, at)  # its currency may change it: €1.000, $5m
        money = read_measure(text, at, whole)
        if whole and money and money.unit in CURRENCIES and abs(money.size) == abs(whole.value):
            return money.typed()
    if "time" in hints and kind not in ("duration", "amount"):
        match = times.match_time(text, span[0], is_expected=True)
        if match and match.end() >= span[1]:
            return times.time_of(match, text)
        if isinstance(value, int) and 0 <= value < 24 and text[: span[0]].lower().endswith("at "):
            return time(times.in_half_of_day(value, text))
    is_code = kind == "phone" and first <= span[0] < last and not hints & {"amount", "number"}
    return None if is_code or "phone" in hints or _CODE.fullmatch(said) else value


def _measure(said: str) -> Amount | timedelta | None:
    spans = tokenize(said).spans
    for at, _ in spans[:2]:  # USD 20
        measure = read_measure(said, at, read_numeral(said, at))
        if measure and measure.span[0] <= spans[0][0] and measure.span[1] >= spans[-1][1]:
            return measure.typed()
    return None


def _moment(said: str, context: str, now: datetime, is_time: bool) -> Typed | None:
    """Read a date, a time, both together, or a length of time before or after one."""
    said = said.rstrip(".!?")
    if alone := _date(said, now) or _time(said, context, is_time):
        return alone
    if (match := _FROM_NOW.fullmatch(said)) and (length := _measure(match[1] or match[2])):
        is_days = not isinstance(length, timedelta) or not length % timedelta(days=1)
        is_days = is_days and not _UNDER_A_DAY.search(said)
        return _shifted(now.date() if is_days else now, length, -1 if match[3] else 1)
    if (match := _FROM_DAY.fullmatch(said)) and (length := _measure(match[1])):
        day = _date(match[3], now)
        return _shifted(day, length, -1 if match[2] else 1) if isinstance(day, date) else None
    for gap in _BETWEEN.finditer(said):
        halves = said[: gap.start()], said[gap.end() :]
        for one, other in (halves, halves[::-1]):
            # A bare number may be a year or a count, as in "3 May 27".
            is_hour = "at" in gap[0].lower() or _PART_OF_DAY.search(one)
            hour = _time(other, said) or (_time(f"{other} oclock", said) if is_hour else None)
            if hour and (day := _date(one, now)):
                if isinstance(day, AmbiguousDate):
                    return AmbiguousDate(*(datetime.combine(d, hour, now.tzinfo) for d in day))
                # Tonight's midnight and small hours belong to tomorrow.
                day += timedelta("night" in one.lower() and hour < time(5))
                return datetime.combine(day, hour, now.tzinfo)
    return None


def _date(said: str, now: datetime) -> date | AmbiguousDate | None:
    match = match_date(said, 0, is_expected=True)
    day = date_of(match, now.date()) if match and match.end() == len(said) else None
    return day.replace(tzinfo=day.tzinfo or now.tzinfo) if isinstance(day, datetime) else day


def _time(said: str, context: str, is_expected: bool = True) -> time | None:
    match = times.match_time(said, 0, is_expected=True)
    if not match or said[match.end() :].strip("."):
        return None
    return times.time_of(match, context) if is_expected or not times.is_two_numbers(match) else None


def _shifted(start: date, length: Amount | timedelta, sign: int) -> date | None:
    if isinstance(length, timedelta):
        return start + sign * length
    months = length.value * {"month": 1, "year": 12}.get(length.unit, 0)
    if not months or months != int(months):
        return None
    year, month = divmod(12 * start.year + start.month - 1 + sign * int(months), 12)
    if not 0 < year <= date.max.year:
        return None
    return date(year, month + 1, min(start.day, monthrange(year, month + 1)[1]))
