"""Times of day, as hours and minutes on a 24-hour clock: 1730 is half past five in the evening."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from oov_jax.text.numbers import Number, read_below_hundred, read_two_digits, word_at

_NOON = 1200
_AM, _PM = 0, _NOON
_NAMED_TIMES = {"noon": _NOON, "noontime": _NOON, "midday": _NOON, "midnight": 0}
_MARKS = {"am": _AM, "pm": _PM, "noon": _PM, "midnight": _AM}
_PERIODS = {"morning": _AM, "afternoon": _PM, "evening": _PM, "night": _PM, "tonight": _PM}
_FILLERS = {"oclock", "o", "clock", "in", "the", "at", "this"}
_FRACTIONS = {"half past": 30, "quarter past": 15, "quarter after": 15, "quarter to": -15}
_RELATIONS = {"past", "after", "to"}
_DIGITS = re.compile(r"(\d\d?)(?:\.?(\d\d))?")
_EARLIEST_UNMARKED = 700  # "at five" is in the afternoon, "at nine" in the morning
_LATEST_AT_NIGHT = 500
_PERIOD_REACH = 5

CLOCK_OPENINGS = (*_NAMED_TIMES, *_FRACTIONS, *(f"a {fraction}" for fraction in _FRACTIONS))
"""How a time can begin, besides as a number does."""


class _Dial(NamedTuple):
    """A time as it was said, which may leave the half of the day open."""

    time: int
    end: int
    is_open: bool


def read_clock(words: Sequence[str], start: int) -> Number | None:
    """`5pm`, `5:30`, `1730`, `five thirty`, `half past five`, `noon`.

    Of what follows, only `am`, `pm` and the `noon` of `12 noon` are taken as part of the time.
    """
    offset, start = _minutes_past(words, start)
    dial = _marked_dial(words, start)
    if not dial:
        return None
    time = dial.time % _NOON + _likely_half(words, start, dial) if dial.is_open else dial.time
    if offset:
        hour, minute = divmod(60 * (time // 100) + time % 100 + offset, 60)
        time = 100 * (hour % 24) + minute
    return Number(time, dial.end)


def _minutes_past(words: Sequence[str], start: int) -> tuple[int, int]:
    """The minutes of `ten past`, `twenty to` or `a quarter to`, and where the hour then begins."""
    if _RELATIONS.isdisjoint(words[start + 1 : start + 4]):
        return 0, start
    first = start + (words[start] == "a")
    if offset := _FRACTIONS.get(" ".join(words[first : first + 2])):
        return offset, first + 2
    word = words[start]
    is_digits = len(word) <= 2 and word.isdecimal()
    minutes = Number(int(word), start + 1) if is_digits else read_below_hundred(words, start)
    if minutes and minutes.value <= 30 and word_at(words, minutes.end) == "past":
        return int(minutes.value), minutes.end + 1
    if minutes and word_at(words, minutes.end) == "to" and not is_digits:
        # "from ten to six pm" is a range.
        before, hour = words[start - 1] if start else "", _dial(words, minutes.end + 1)
        is_before = minutes.value in (20, 25) or (minutes.value in (5, 10) and before == "at")
        if is_before and before != "from" and hour and hour.time <= _NOON and not hour.time % 100:
            return -int(minutes.value), minutes.end + 1
    return 0, start


def _marked_dial(words: Sequence[str], start: int) -> _Dial | None:
    dial = _dial(words, start)
    if not dial:
        return None
    mark, end = _mark(words, dial.end)
    if mark in ("am", "pm") or (mark in _MARKS and dial.time == _NOON):
        time = dial.time % _NOON + _MARKS[mark] if dial.time < 1300 else dial.time
        return _Dial(time, end, is_open=False)
    return dial


def _mark(words: Sequence[str], start: int) -> tuple[str, int]:
    """The word at `start` and where it ends, with `p m` read as `pm`."""
    word = word_at(words, start)
    if word in ("a", "p") and word_at(words, start + 1) == "m":
        return f"{word}m", start + 2
    return word, start + 1


def _dial(words: Sequence[str], start: int) -> _Dial | None:
    word = word_at(words, start)
    if word in _NAMED_TIMES:
        return _Dial(_NAMED_TIMES[word], start + 1, is_open=False)
    if digits := _DIGITS.fullmatch(word):
        hour, minute, end = int(digits[1]), int(digits[2] or 0), start + 1
        after = word_at(words, end)
        if (
            not digits[2]
            and len(after) == 2
            and after.isdecimal()
            and _mark(words, end + 1)[0] in _MARKS
        ):
            minute, end = int(after), end + 1  # 5 30 pm
    elif spoken := read_below_hundred(words, start):
        hour, minute, end = int(spoken.value), 0, spoken.end
        if minutes := read_two_digits(words, end):
            minute, end = int(minutes.value), minutes.end
        elif word_at(words, end) == "hundred":
            end += 1
    else:
        return None
    time = 100 * hour + minute
    if time > 2400 or minute > 59:
        return None
    return _Dial(time, end, is_open=1 <= hour <= 12 and word[0] != "0")


def _likely_half(words: Sequence[str], start: int, dial: _Dial) -> int:
    """Choose between am and pm from the words around a time that has neither."""
    since_noon = dial.time % _NOON
    following = words[dial.end : dial.end + _PERIOD_REACH]
    cue = next((word for word in following if word not in _FILLERS), "")
    if cue in _MARKS:
        return _MARKS[cue]
    if cue in ("and", "to", "or"):  # between 4 and 5pm
        until = _marked_dial(words, dial.end + following.index(cue) + 1)
        if until and not until.is_open:
            return _PM if since_noon + _PM <= (until.time or 2400) else _AM
    if dial.time >= _NOON and cue not in ("morning", "night", "tonight"):
        return _PM
    for word in (*following, *words[max(0, start - _PERIOD_REACH) : start]):
        if word in _PERIODS:
            is_small_hours = word.endswith("night") and since_noon < _LATEST_AT_NIGHT
            return _AM if is_small_hours else _PERIODS[word]
    return _PM if since_noon < _EARLIEST_UNMARKED else _AM
