"""The number types of a lexicon: what `quantities` reads in text, read from a query's words."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from oov_jax.text.quantities import dates, numerals, times
from oov_jax.text.quantities.numerals import Number, count_of

READERS = ("number", "day", "year", "clock")
NUMBER_OPENINGS = (*numerals.NUMBER_WORDS, "a hundred", "a thousand", "a million", "a billion")
"""How a number, day or year can begin, besides with a digit."""
_FRACTIONS = ("half past", "quarter past", "quarter after", "quarter to")
_NAMED_TIMES = ("noon", "noontime", "midday", "midnight")
CLOCK_OPENINGS = (*_NAMED_TIMES, *_FRACTIONS, *(f"a {fraction}" for fraction in _FRACTIONS))
"""How a time can begin, besides as a number does."""

_FIRST_WORDS = frozenset(phrase.split()[0] for phrase in (*NUMBER_OPENINGS, *CLOCK_OPENINGS))
_JOINTS = "and point k oh o st nd rd th past after to am pm p m"
_LATER_WORDS = _FIRST_WORDS.union(_JOINTS.split())
_LONGEST = 24
_DAY = numerals.pattern(rf"\d\d?\ (?:st|nd|rd|th)\b|{dates.DAY}")
_IS_PM = {"am": False, "midnight": False, "pm": True, "noon": True}
_PERIODS = {"morning", "afternoon", "evening", "night", "tonight"}
_FILLERS = {"oclock", "o", "clock", "in", "the", "at", "this"}
_EARLIEST_UNMARKED = 7  # "at five" is in the afternoon, "at nine" in the morning
_PERIOD_REACH = 5


class Digits(NamedTuple):
    """A value in digits, with the number of words that said it."""

    text: str
    size: int


class _Dial(NamedTuple):
    """A time as it was said. `am` and `pm` differ if that leaves the half of the day open."""

    hour: int
    am: Digits
    pm: Digits


def read_numbers(words: Sequence[str], start: int) -> Mapping[str, Digits]:
    """Return what each of `READERS` reads at word `start`, if anything.

    `clock` reads `half past five` as 1730: unlike a typed value, it guesses the half of the day.
    """
    numbers, dial = _read_at(words, start)
    if not dial:
        return numbers
    is_pm = dial.am != dial.pm and _is_likely_pm(words, start, dial)
    return numbers | {"clock": dial.pm if is_pm else dial.am}


def _read_at(words: Sequence[str], start: int) -> tuple[dict[str, Digits], _Dial | None]:
    """Read just the few words that could matter, which many queries have in common."""
    run = words[start]
    if run not in _FIRST_WORDS and run.isalpha():
        return {}, None
    for word in words[start + 1 : start + _LONGEST]:
        if word not in _LATER_WORDS and word.isalpha():
            break
        run = f"{run} {word}"
    # The word before tells a sign from a subtraction, and "at ten to six" from "from ten to six".
    is_led = start and (words[start] in numerals.SIGNS or " to " in run)
    before = words[start - 1] if is_led else ""
    return _read_run(f"{before} {run} ", len(before) + 1)


@lru_cache(4096)
def _read_run(text: str, at: int) -> tuple[dict[str, Digits], _Dial | None]:
    found = {"number": numerals.read_numeral(text, at, is_plain=True)}
    found["year"] = dates.read_year(text, at)
    if (day := _DAY.match(text, at)) and 1 <= count_of(day[0]) <= 31:
        found["day"] = Number(count_of(day[0]), day.end())
    numbers = {
        reader: Digits(str(number), text.count(" ", at, number.end) + 1)
        for reader, number in found.items()
        if number and text[number.end] == " "
    }
    return numbers, _read_dial(text, at)


def _read_dial(text: str, at: int) -> _Dial | None:
    match = times.TIME.match(text, at)
    if match and match["offset"] and not times.is_time(match, match["offset"].startswith("twenty")):
        match = times.TIME.match(text, at, match.end("offset"))  # the start of a range
    elif match and times.is_two_numbers(match) and any(map(str.isdigit, match[0])):
        # Without am or pm, 5 30 is two numbers.
        match = times.TIME.match(text, at, text.index(" ", match.end("hour")))
    if not match or text[match.end()] != " ":
        return None
    am = times.time_of(match, "morning")
    pm = am if match["mark"] else times.time_of(match, "afternoon")
    if not (am and pm):
        return None
    hour, size = count_of(match["hour"]), match[0].count(" ") + 1
    both = (2400 if hour == 24 else 100 * each.hour + each.minute for each in (am, pm))
    return _Dial(hour, *(Digits(str(each), size) for each in both))


def _is_likely_pm(words: Sequence[str], start: int, dial: _Dial) -> bool:
    """Choose between am and pm from the words around a time that has neither."""
    end = start + dial.am.size
    following = words[end : end + _PERIOD_REACH]
    cue = next((word for word in following if word not in _FILLERS), "")
    if cue in _IS_PM:
        return _IS_PM[cue]
    if cue in ("and", "to", "or") and (other := end + following.index(cue) + 1) < len(words):
        _, until = _read_at(words, other)  # between 4 and 5pm
        if until and until.am == until.pm:
            return int(dial.pm.text) <= (int(until.pm.text) or 2400)
    if dial.hour == 12 and cue not in ("morning", "night", "tonight"):
        return True
    for word in (*following, *words[max(0, start - _PERIOD_REACH) : start]):
        if word in _PERIODS:
            is_small_hours = word.endswith("night") and dial.hour % 12 < times.LATEST_AT_NIGHT
            return word != "morning" and not is_small_hours
    return dial.hour % 12 < _EARLIEST_UNMARKED
