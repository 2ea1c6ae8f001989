"""What is a date or a time only where a slot expects one: `the 27`, `11`, `0730`."""

import re
from datetime import time
from fractions import Fraction

from oov_jax.text.quantities import times
from oov_jax.text.quantities.dates import DAY
from oov_jax.text.quantities.moments import Calendar, Moment, time_of_day
from oov_jax.text.quantities.numerals import count_of, pattern, read_numeral
from oov_jax.text.tokens import Span, tokenize

_OF_24_HOURS = re.compile(r"\d{4}|(?:1[3-9]|2\d)h", re.IGNORECASE)
_ORDINAL = pattern(rf"\W*(?:the\ )?(?!second\W*$)({DAY})\W*")  # "second" alone may be a unit
_BEFORE_A_DAY = pattern(r"\b(?:the|on)\ $")
_BEFORE_AN_HOUR = pattern(r"\b(?:at|by|until|till|before|(?:at|by)\ about|around)\ $")
_BEFORE_A_LENGTH = pattern(r"\b(?:in|within|another)\ (?:about\ |around\ )?$")
_WORDS_OF_A_TIME = 6


def whole_time(text: str, span: Span) -> Span:
    """Widen a span to what is one time where a time is expected: `ten to seven`, `seven thirty`."""
    for start, _ in tokenize(text[: span[1]]).spans[-_WORDS_OF_A_TIME:]:
        match = times.match_time(text, start, is_expected=True) if start <= span[0] else None
        if match and match.end() >= span[1]:
            return match.span()
    return span


def expected_date(said: str, before: str, calendar: Calendar, is_sure: bool) -> Moment | None:
    """Read a date, or what is one only in a slot for dates: `3/4`, `sat`, `the 27`, `20270405`."""
    said = re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1-\2-\3", said)
    is_day = said.lower().startswith("the ") or _BEFORE_A_DAY.search(before)
    if is_sure and is_day and (day := ordinal(said)):
        said = f"{day}th"
    weekday = calendar.day(f"this {said}") if len(said) == len("sat") else None
    return calendar.day(said) or calendar.day(f"the {said}") or weekday


def expected_time(
    said: str, before: str, hints: set[str], calendar: Calendar, is_sure: bool
) -> time | None:
    """Read what is a time only in a slot for times: `7`, `7.30`, `0730`, `five hundred am`."""
    number = read_numeral(said, 0, is_plain=True)
    if not number or _BEFORE_A_LENGTH.search(before):
        return None
    rest, is_led = said[number.end :].strip(" .!?"), _BEFORE_AN_HOUR.search(before)
    if number.value >= 100 and not said[0].isdecimal():
        said = f"{number} {rest}".strip()
    # Elsewhere, 10 may be ten minutes, and 2019 a year.
    if is_led or (is_sure and hints.isdisjoint({"date", "duration"})):
        said = said if rest or ":" in said else _with_minutes(said, number.value)
    elif not (rest or _OF_24_HOURS.match(said)) or (
        not rest and said[0] != "0" and "date" in hints
    ):
        return None
    is_clock = is_led or _OF_24_HOURS.match(said) or (is_sure and "duration" not in hints)
    is_length = rest[:1].lower() == "h" and not is_clock  # 2h, 1h30
    return None if is_length else time_of_day(said, calendar.query)


def _with_minutes(said: str, number: int | Fraction) -> str:
    if number.denominator > 1 or number < 0:
        return said
    padding = "0" * (said[0] == "0" and len(said) in (2, 4))
    hour, minute = divmod(int(number), 100) if number >= 100 or said[:2] == "00" else (number, 0)
    return f"{padding * (hour < 10)}{hour}:{minute:02}"


def ordinal(said: str) -> int | None:
    match = _ORDINAL.fullmatch(said)
    return day if match and 1 <= (day := count_of(match[1])) <= 31 else None
