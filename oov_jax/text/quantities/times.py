"""Times of day. The half of the day is never guessed: without a sign of it, `5:30` is 5:30."""

import re
from datetime import time

from oov_jax.text.quantities.numerals import BELOW_HUNDRED, TWO_DIGITS, count_of, lowered, pattern

OPENINGS = {"noon", "midday", "midnight", "quarter"}
"""The words that a time can begin with, besides numbers."""
LATEST_AT_NIGHT = 5

_MARK = r"[ap]\.?\ ?m\b"
_PERIOD = r"(?:in\ the|this)\ (?:morning|afternoon|evening)|(?:at|in\ the)\ night"
TIME = pattern(
    rf"""
    (?: (?P<offset>(?:a\ )?quarter|half|\d\d?|{BELOW_HUNDRED})(?P<unit>\ min(?:ute)?s?)?
        (?:[\ -](?P<relation>past|after|to|till?|before)|(?<=half))[\ -] )?
    (?: (?:(?:12(?::?00)?|twelve)\ )?(?P<name>noon(?:time)?|midday|midnight)
      | (?P<hour>\d\d?|{BELOW_HUNDRED})
        (?: (?P<colon>:)(?P<minute>[0-5]\d)(?::(?P<second>[0-5]\d))?
          | [.\ ]?(?P<digits>[0-5]\d)(?=\ ?{_MARK}|\ (?:{_PERIOD}))
          | \.(?P<dotted>[0-5]\d)
          | (?(offset)(?!)) (?P<packed>[h\ ]?[0-5]\d|h)(?:\ ?(?:hours|hrs|h))?
          | [\ -](?P<words>{TWO_DIGITS}|hundred(?:\ hours)?) )?
        (?P<oclock>\ ?o['\u2019\ ]?clock)?
        (?:\ ?(?P<mark>{_MARK})|\ (?P<period>{_PERIOD}))?
    )(?!\w|[:/.,]\d|\ ?[%°])"""
)
AFTER_AT = pattern(r"(?<=\bat\ )|(?<=\buntil\ )|(?<=\btill\ )")
_AFTER_FROM = pattern(r"(?<=\bfrom\ )|(?<=\bbetween\ )")
_UNIT = pattern(r"[\ -](?:per\ ?cent|degree|dollar|euro|pound|second|minute|hour)")
PERIOD_WORD = pattern(r"(?<!good\ )\b(morning|afternoon|evening|tonight|night)\b")
_OFFSETS = {"half": 30, "quarter": 15, "a quarter": 15}
_MARKING = ("name", "colon", "oclock", "mark", "period")


def match_time(text: str, at: int, *, is_expected: bool = False) -> re.Match[str] | None:
    """Match `7pm` or `twenty to six pm`; after `at` or if one is expected, `seven thirty` too."""
    match = TIME.match(text, at)
    return match if match and is_time(match, is_expected) and time_of(match, "") else None


def is_two_numbers(match: re.Match[str]) -> bool:
    """Return whether nothing but its place makes the match a time, as with `two fifty`."""
    return not (match["offset"] or any(match.group(*_MARKING)))


def is_time(match: re.Match[str], is_expected: bool) -> bool:
    """Return whether a match of `TIME` is a time, and not a count, a range or an address."""
    text, at = match.string, match.start()
    is_marked, has_unit = any(match.group(*_MARKING)), _UNIT.match(text, match.end())
    is_after_at = bool(AFTER_AT.match(text, at)) and not has_unit
    if match[0].isdecimal() and match["packed"] and not match[0].startswith("0"):
        return is_expected and is_after_at  # at 730 Main Street
    is_expected = is_expected or is_after_at
    if lowered(match["words"] or "") == "hundred" or (match["offset"] and has_unit):
        return False  # add 5 minutes to 10 minute timer
    if not match["offset"]:
        return is_marked or (is_expected and any(match.group("words", "dotted", "packed")))
    if not match["relation"]:  # half seven
        return is_marked or is_expected
    if lowered(match["relation"]) == "past" or lowered(match["offset"]) in _OFFSETS:
        return True
    if match["unit"]:
        return is_expected  # "10 minutes before 5 pm" may be a reminder's lead and its time
    # "5 to 6 pm" and "from ten to six" are ranges.
    minutes = count_of(match["offset"])
    is_range = minutes % 5 or _AFTER_FROM.match(text, at) or match["colon"]
    is_hour = minutes <= 12 and (match["offset"].isdecimal() or not is_expected)
    return (is_marked or is_expected) and not (is_range or is_hour)


def time_of(match: re.Match[str], context: str) -> time | None:
    """Return the time of a match. `context` may tell the half of the day, as `tonight` does."""
    minute = sum(map(count_of, match.group("minute", "digits", "dotted", "packed", "words")))
    offset = _OFFSETS.get(lowered(match["offset"] or "")) or count_of(match["offset"])
    hour, mark = count_of(match["hour"]), lowered(match["mark"] or " ")[0]
    is_contradicted = hour > 12 and (offset or mark == "a")
    if 60 * hour + minute > 24 * 60 or max(minute, offset) >= 60 or is_contradicted:
        return None
    if match["name"]:
        hour = 0 if lowered(match["name"]) == "midnight" else 12
    elif match["mark"] and hour <= 12:
        hour = hour % 12 + 12 * (mark == "p")
    elif hour and not match["hour"].startswith("0"):
        hour = in_half_of_day(hour, match["period"] or context)
    is_past = lowered(match["relation"] or "past") in ("past", "after")
    hour, minute = divmod(60 * hour + minute + (offset if is_past else -offset), 60)
    return time(hour % 24, minute, count_of(match["second"]))


def in_half_of_day(hour: int, context: str) -> int:
    """Return the hour on a 24-hour clock, if `context` names just one period of the day."""
    periods = {lowered(word) for word in PERIOD_WORD.findall(context)}
    if hour > 12 or len(periods) != 1:
        return hour
    [period] = periods
    is_small_hours = period.endswith("night") and hour % 12 < LATEST_AT_NIGHT
    is_small_hours = is_small_hours or (period, hour) == ("evening", 12)
    return hour % 12 + 12 * (period != "morning" and not is_small_hours)
