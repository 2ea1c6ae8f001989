"""Times of day. The half of the day is never guessed: without a sign of it, `5:30` is 5:30."""

import re
from datetime import time

from oov_jax.text.numbers import SMALL_WORDS, read_below_hundred
from oov_jax.text.tokens import tokenize

_SMALL = SMALL_WORDS.split()
ONES = "|".join(_SMALL[1:10])
TEENS = "|".join(_SMALL[10:])
_FROM_TEN = rf"(?:twenty|thirty|forty|fifty)(?:[\ -](?:{ONES})\b)?|{TEENS}"
_MARK = r"[ap]\.?\ ?m\b"
_PERIOD = r"(?:in\ the|this)\ (?:morning|afternoon|evening)|(?:at|in\ the)\ night"
_TIME = re.compile(
    rf"""
    (?: (?P<offset>(?:a\ )?quarter|half|\d\d?|{_FROM_TEN}|{ONES})(?P<unit>\ min(?:ute)?s?)?
        (?:[\ -](?P<relation>past|after|to|till?|before)|(?<=half))[\ -] )?
    (?: (?:(?:12|twelve)\ )?(?P<name>noon|midday|midnight)
      | (?P<hour>\d\d?|{_FROM_TEN}|{ONES})
        (?: (?P<colon>:)(?P<minute>[0-5]\d)(?::(?P<second>[0-5]\d))?
          | [.\ ]?(?P<digits>[0-5]\d)(?=\ ?{_MARK}|\ (?:{_PERIOD}))
          | \.(?P<dotted>[0-5]\d)
          | (?(offset)(?!)) (?P<packed>[h\ ]?[0-5]\d|h)(?P<hours>\ ?(?:hours|hrs|h))?
          | [\ -](?P<words>oh?[\ -](?:{ONES})|{_FROM_TEN}|hundred\ hours) )?
        (?P<oclock>\ ?o['\u2019\ ]?clock)?
        (?:\ ?(?P<mark>{_MARK})|\ (?P<period>{_PERIOD}))?
    )(?!\w|[:/.,]\d|\ ?[%°])""",
    re.VERBOSE | re.IGNORECASE,
)
_AFTER_AT = re.compile(r"(?<=\bat )|(?<=\buntil )|(?<=\btill )", re.IGNORECASE)
_AFTER_FROM = re.compile(r"(?<=\bfrom )|(?<=\bbetween )", re.IGNORECASE)
_CONTINUED = re.compile(
    r"[ -](?:per ?cent|degree|dollar|euro|pound|second|minute|hour)", re.IGNORECASE
)
_PERIOD_WORD = re.compile(r"(?<!good )\b(morning|afternoon|evening|tonight|night)\b", re.IGNORECASE)
_OFFSETS = {"half": 30, "quarter": 15, "a quarter": 15}
_MARKING = ("name", "colon", "oclock", "mark", "period")
_LATEST_AT_NIGHT = 5


def match_time(text: str, at: int, *, is_expected: bool = False) -> re.Match[str] | None:
    """`7pm`, `19:00`, `twenty to six pm`; also `seven thirty` after `at`, or if one is expected."""
    match = _TIME.match(text, at)
    return match if match and _is_time(match, is_expected) and time_of(match, "") else None


def is_two_numbers(match: re.Match[str]) -> bool:
    """Whether nothing but its place makes it a time, as with `two fifty`."""
    return not (match["offset"] or any(match.group(*_MARKING)))


def follows_at(text: str, at: int) -> bool:
    return bool(_AFTER_AT.match(text, at))


def _is_time(match: re.Match[str], is_expected: bool) -> bool:
    text, at = match.string, match.start()
    is_marked = any(match.group(*_MARKING))
    is_after_at = follows_at(text, at) and not _CONTINUED.match(text, match.end())
    if match[0].isdecimal() and match["packed"] and not match[0].startswith("0"):
        return is_expected and is_after_at  # at 730 Main Street
    is_expected = is_expected or is_after_at
    if not match["offset"]:
        return is_marked or (is_expected and any(match.group("words", "dotted", "packed")))
    if _CONTINUED.match(text, match.end()):  # add 5 minutes to 10 minute timer
        return False
    if not match["relation"]:  # half seven
        return is_marked or is_expected
    if match["relation"].lower() == "past" or match["offset"].lower() in _OFFSETS:
        return True
    if match["unit"]:
        # "10 minutes before 5 pm" may be a reminder's lead and its time.
        return is_expected
    # "5 to 6 pm" and "from ten to six" are ranges.
    minutes = count_of(match["offset"])
    is_range = minutes % 5 or _AFTER_FROM.match(text, at) or match["colon"]
    is_hour = minutes <= 12 and (match["offset"].isdecimal() or not is_expected)
    return (is_marked or is_expected) and not (is_range or is_hour)


def time_of(match: re.Match[str], context: str) -> time | None:
    """`context` may tell the half of the day, as `tonight` does."""
    minute = count_of(next(filter(None, match.group("minute", "digits", "dotted", "words")), "0"))
    minute += count_of((match["packed"] or "").lower().strip("h ") or "0")
    if match["name"]:
        hour = 0 if match["name"].lower() == "midnight" else 12
    elif (hour := count_of(match["hour"])) > 24 or (hour == 24 and minute):
        return None
    elif not match["hour"].startswith("0") or match["mark"]:
        if hour > 12 and (match["offset"] or (match["mark"] or "").lower().startswith("a")):
            return None
        hour = in_half_of_day(hour, match["mark"] or match["period"] or context, match["mark"])
    offset = (match["offset"] or "0").lower()
    minutes = _OFFSETS.get(offset) or count_of(offset)
    if minutes >= 60:
        return None
    is_past = (match["relation"] or "past").lower() in ("past", "after")
    hour, minute = divmod(60 * hour + minute + (minutes if is_past else -minutes), 60)
    return time(hour % 24, minute, int(match["second"] or 0))


def in_half_of_day(hour: int, context: str, mark: str | None = None) -> int:
    periods = {word.lower() for word in _PERIOD_WORD.findall(context)}
    if hour > 12 or not (mark or len(periods) == 1):
        return hour
    if mark:
        return hour % 12 + 12 * (mark[0] in "pP")
    [period] = periods
    is_small_hours = period.endswith("night") and hour % 12 < _LATEST_AT_NIGHT
    is_small_hours = is_small_hours or (period, hour) == ("evening", 12)
    return hour % 12 + 12 * (period != "morning" and not is_small_hours)


def count_of(text: str) -> int:
    """Of digits, or of a number under a hundred in words."""
    if text.isdecimal():
        return int(text)
    words = [word for word in tokenize(text).words if word not in ("o", "oh")]
    number = read_below_hundred(words, 0)
    return int(number.value) if number else 0
