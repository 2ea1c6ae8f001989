"""Numbers, days of the month, years and times of day, read from digits or English words."""

import re
from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from oov_jax.text.tokens import is_numeral

SMALL_WORDS = """zero one two three four five six seven eight nine ten eleven twelve thirteen
    fourteen fifteen sixteen seventeen eighteen nineteen"""
TENS_WORDS = "twenty thirty forty fifty sixty seventy eighty ninety"
ORDINAL_WORDS = """first second third fourth fifth sixth seventh eighth ninth tenth eleventh
    twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"""

_SMALL = {word: value for value, word in enumerate(SMALL_WORDS.split())}
_TENS = {word: 10 * value for value, word in enumerate(TENS_WORDS.split(), 2)}
_ORDINALS = {word: value for value, word in enumerate(ORDINAL_WORDS.split(), 1)}
_ORDINALS["thirtieth"] = 30
SCALES = {"hundred": 100, "thousand": 1000, "k": 1000, "million": 10**6, "billion": 10**9}
_WORD_SCALES = SCALES.keys() - {"k"}
_CONTINUATIONS = {*SCALES, "point"}
_ORDINAL_SUFFIXES = {"st", "nd", "rd", "th"}
_MAX_DIGITS = 18
_SIGNS = ("minus", "negative")
_BEFORE_SIGN = {"to", "at", "of", "is", "by", "and", "from", "than", "between", "about", "around"}
_BEFORE_SIGN |= {"below", "under", "above", "over"}
"""After any other word, as in "the total minus five", it subtracts."""

NUMBER_OPENINGS = (
    *_SMALL,
    *_TENS,
    *_ORDINALS,
    *_SIGNS,
    *(f"{a}{scale}" for a in ("", "a ") for scale in ("hundred", "thousand", "million", "billion")),
)
"""How a number, day or year can begin, besides with a digit."""


class Number(NamedTuple):
    value: int | Decimal
    end: int
    """The index of the word after it."""

    def __str__(self) -> str:
        return str(self.value) if isinstance(self.value, int) else f"{self.value:f}"


def word_at(words: Sequence[str], index: int) -> str:
    return words[index] if index < len(words) else ""


def read_number(words: Sequence[str], start: int) -> Number | None:
    """`415`, `-20.5`, `40k`, `forty thousand`, `a hundred and five`, `to minus two point five`."""
    word, after = words[start], word_at(words, start + 1)
    if word in _SIGNS:
        is_sign = after and after not in _SIGNS and (not start or words[start - 1] in _BEFORE_SIGN)
        size = read_number(words, start + 1) if is_sign else None
        return size and Number(-size.value, size.end)
    if after not in _CONTINUATIONS and (word in _SMALL or word in _ORDINALS):
        return Number(_SMALL[word], start + 1) if word in _SMALL else None
    if is_numeral(word) and not (len(word) <= 3 and word.isdecimal() and after in _WORD_SCALES):
        if len(word) > _MAX_DIGITS or not word.removeprefix("-").replace(".", "", 1).isdecimal():
            return None
        value, end = int(word) if word.isdecimal() else Decimal(word), start + 1
        if isinstance(value, int) and after == "point":
            value, end = _with_fraction(words, Number(value, end))
            after = word_at(words, end)
    elif whole := _whole(words, start + (word == "a" and after in SCALES)):
        value, end = _with_fraction(words, whole)
        after = word_at(words, end)
    else:
        return None
    if after in SCALES and (after != "k" or -1000 < value < 1000):  # 2700K is a colour temperature
        value, end = value * SCALES[after], end + 1
    return Number(int(value) if value == int(value) else Decimal(value).normalize(), end)


def read_day(words: Sequence[str], start: int) -> Number | None:
    """`23`, `23rd`, `twenty three`, `twenty third`."""
    word, after = words[start], word_at(words, start + 1)
    day: Number | None
    if word in _ORDINALS:
        day = Number(_ORDINALS[word], start + 1)
    elif word in _TENS and _ORDINALS.get(after, 10) < 10:
        day = Number(_TENS[word] + _ORDINALS[after], start + 2)
    elif word.isdecimal() and len(word) <= 2:
        day = Number(int(word), start + 1 + (after in _ORDINAL_SUFFIXES))
    else:
        day = read_below_hundred(words, start)
    return day if day and 1 <= day.value <= 31 else None


def read_year(words: Sequence[str], start: int) -> Number | None:
    """`1992`, `nineteen ninety two`, `nineteen oh five`, `two thousand and one`."""
    century = {"nineteen": 1900, "twenty": 2000}.get(words[start])
    if century and (rest := read_two_digits(words, start + 1)):
        return Number(century + rest.value, rest.end)
    could_be_year = words[start] in ("two", "nineteen") or len(words[start]) == 4
    year = read_number(words, start) if could_be_year else None
    return year if year and isinstance(year.value, int) and 1900 <= year.value < 2100 else None


def read_below_hundred(words: Sequence[str], start: int) -> Number | None:
    word = word_at(words, start)
    if word in _SMALL:
        return Number(_SMALL[word], start + 1)
    if word not in _TENS:
        return None
    unit = _SMALL.get(word_at(words, start + 1), 0)
    return (
        Number(_TENS[word] + unit, start + 2) if 0 < unit < 10 else Number(_TENS[word], start + 1)
    )


def read_two_digits(words: Sequence[str], start: int) -> Number | None:
    """The second half of a spoken time or year: `forty five`, `oh five`."""
    has_zero = word_at(words, start) in ("oh", "o")
    number = read_below_hundred(words, start + has_zero)
    return number if number and (number.value < 10) == has_zero else None


def _whole(
    words: Sequence[str],
    start: int,
    scales: tuple[str, ...] = ("billion", "million", "thousand", "hundred"),
) -> Number | None:
    """A spelled-out whole number that uses only `scales`, largest first."""
    if not scales:
        word = word_at(words, start)
        is_count = len(word) <= 3 and word.isdecimal() and word_at(words, start + 1) in _WORD_SCALES
        return Number(int(word), start + 1) if is_count else read_below_hundred(words, start)
    count = _whole(words, start, scales[1:])
    end = count.end if count else start
    if word_at(words, end) != scales[0]:
        return count
    value = (count.value if count else 1) * SCALES[scales[0]]
    has_and = word_at(words, end + 1) == "and"
    rest = _whole(words, end + 1 + has_and, scales[1:])
    # In "between one hundred and two hundred", what follows "and" is a number of its own.
    if not rest or (has_and and word_at(words, rest.end) == scales[0]):
        return Number(value, end + 1)
    return Number(value + rest.value, rest.end)


def _with_fraction(words: Sequence[str], whole: Number) -> Number:
    if word_at(words, whole.end) != "point":
        return whole
    digits = word_at(words, whole.end + 1)
    if digits.isdecimal() and len(digits) < _MAX_DIGITS:
        return Number(Decimal(f"{whole.value}.{digits}"), whole.end + 2)
    if digits in _TENS or _SMALL.get(digits, 0) > 9:  # point twenty five
        two = read_below_hundred(words, whole.end + 1)
        return Number(Decimal(f"{whole.value}.{two}"), two.end) if two else whole
    digits = ""
    for word in words[whole.end + 1 : whole.end + _MAX_DIGITS]:
        if word != "oh" and _SMALL.get(word, 10) > 9:
            break
        digits += str(_SMALL.get(word, 0))
    if not digits:
        return whole
    return Number(Decimal(f"{whole.value}.{digits}"), whole.end + 1 + len(digits))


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
