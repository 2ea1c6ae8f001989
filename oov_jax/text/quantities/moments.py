"""A date, a time of day or both, counted from the time of the query."""

from datetime import date, datetime, time, timedelta
from typing import NamedTuple, Self

from dateutil.relativedelta import relativedelta

from oov_jax.text.quantities import times
from oov_jax.text.quantities.dates import AmbiguousDate, date_of, match_date
from oov_jax.text.quantities.measures import Amount, only_measure
from oov_jax.text.quantities.numerals import BELOW_HUNDRED, pattern
from oov_jax.text.tokens import Span

Moment = date | time | AmbiguousDate

_FROM_NOW = pattern(r"(?:in|after)\ (.+) | (.+)\ (?:from\ now|from\ today|later|(ago|back))")
_FROM_DAY = pattern(r"(?:the\ (?=day\ )|(?=\w))(.+?)\ (?:from|after|on|(before))\ (.+)")
_OF_A_YEAR = pattern(r"(.+?),?\ (?:of\ )?(next|last|this)\ year")
_BETWEEN = pattern(r",?\ (?:at\ |on\ )?")
_PART_OF_DAY = pattern("morning|afternoon|evening|night")
_UNDER_A_DAY = pattern(r"(?<![a-z])(?:hour|hr|h\b|min|sec)")
_OF_THE_PAST = pattern(
    r"""\b(?: (?:what|who|where|how|much|many|money)\ (?:did|was|were) | (?:did|have|had)\ (?:i|we)
    | (?:did|was|were)\ (?:it|there|my|any) )\b"""
)
_LOOKS_BACK = pattern(
    r"""\b(?: last\  | since\ (?:the\ )?
    | (?:i|we)\ (?:paid|spent|withdrew|(?:was|were|got)\ (?:charged|billed|paid))
      (?:\ (?!(?:for|to|due|and|but|so)\b)[\w$]+(?:\.\d+)?){0,4}\ (?:on|in)\ (?:the\ )? )$"""
)
_AHEAD = pattern(
    r"""\b(?:for|due|by|until|till)\ (?:on\ )?(?:the\ )?$ | \bhave\ (?:i|we)\ (?:got|an?|any\w*)\b
    | \b(?:book|schedul|reserv|plann?|set)(?:e|ed)?\b"""
)
_SHIFT_BEFORE = pattern(
    rf"""\b(?: (?:(?:the|an?|\d+|{BELOW_HUNDRED})\ )?(?:day|week|fortnight|month|year)s?
              \ (?:from|after|before)
            | (?:first|second|third|fourth|\d(?:st|nd|rd|th))(?=\ $) )\ $"""
)
_SHIFT_AFTER = pattern(
    r""",?\ (?:of\ )?(?:next|last|this)\ (?:year|month)\b | \ after\ (?:next|this|that)\b
    | (?<=day)\ week\b | \ in\ \w+\ weeks?\b
    | \ (?:of|in)\ (?:(?:the|next|last|this)\ month|the\ year)\b"""
)
_IN = pattern(r"\b(?:in|after)\ $")
_AGO = pattern(r"\ (?:ago|from\ now|from\ today|later)\b")


class Calendar(NamedTuple):
    """Reads moments as one query means them."""

    now: datetime
    query: str
    is_past: bool
    """Whether `monday` and `march 5` are the last such days, and not the next."""

    @classmethod
    def at(cls, query: str, start: int, now: datetime, is_past: bool = False) -> Self:
        """Make one for the words at `start`. "Did I book it for monday" still looks ahead."""
        before = query[:start]
        asks_back = bool(_OF_THE_PAST.search(before)) and not _AHEAD.search(before)
        asks_back = asks_back or bool(_LOOKS_BACK.search(before))
        return cls(now, query, is_past or asks_back)

    def moment(self, said: str, is_time: bool = False) -> Moment | None:
        """Read a date, a time, both together, or a length of time before or after one."""
        said = said.rstrip(".!?")
        if alone := self.day(said) or time_of_day(said, self.query, is_time):
            return alone
        if (match := _FROM_NOW.fullmatch(said)) and (length := only_measure(match[1] or match[2])):
            is_days = not isinstance(length, timedelta) or not length % timedelta(days=1)
            start = self.now.date() if is_days and not _UNDER_A_DAY.search(said) else self.now
            return shifted(start, length, -1 if match[3] else 1)
        match = _FROM_DAY.fullmatch(said)
        if match and (length := only_measure(match[1]) or only_measure(f"a {match[1]}")):
            day = self.day(match[3])
            return shifted(day, length, -1 if match[2] else 1) if isinstance(day, date) else None
        if match := _OF_A_YEAR.fullmatch(said):
            year = self.now.year + {"next": 1, "last": -1}.get(match[2].lower(), 0)
            return self.day(f"{match[1]} {year}")
        return self._day_with_time(said)

    def day(self, said: str) -> date | AmbiguousDate | None:
        match = match_date(said, 0, is_expected=True)
        if not match or match.end() < len(said):
            return None
        day = date_of(match, self.now.date(), self.is_past)
        if isinstance(day, datetime) and not day.tzinfo:
            return day.replace(tzinfo=self.now.tzinfo)
        return day

    def _day_with_time(self, said: str) -> datetime | AmbiguousDate | None:
        zone = self.now.tzinfo
        for gap in _BETWEEN.finditer(said):
            halves = said[: gap.start()], said[gap.end() :]
            for one, other in (halves, halves[::-1]):
                # A bare number may be a year or a count, as in "3 May 27".
                is_hour = "at" in gap[0].lower() or _PART_OF_DAY.search(one)
                hour = time_of_day(other, said)
                hour = hour or (time_of_day(f"{other} oclock", said) if is_hour else None)
                if hour and (day := self.day(one)):
                    if isinstance(day, AmbiguousDate):
                        return AmbiguousDate(*(datetime.combine(d, hour, zone) for d in day))
                    # Tonight's midnight and small hours belong to tomorrow.
                    day += timedelta("night" in one.lower() and hour < time(5))
                    return datetime.combine(day, hour, zone)
        return None


def time_of_day(said: str, context: str, is_expected: bool = True) -> time | None:
    match = times.match_time(said, 0, is_expected=True)
    if not match or said[match.end() :].strip("."):
        return None
    return times.time_of(match, context) if is_expected or not times.is_two_numbers(match) else None


def with_shifts(text: str, span: Span, is_length: bool) -> Span:
    """Widen a day to the words that move it, and a length of time to its `in` or `ago`."""
    before, after = (_IN, _AGO) if is_length else (_SHIFT_BEFORE, _SHIFT_AFTER)
    lead, tail = before.search(text, 0, span[0]), after.match(text, span[1])
    first = lead.start() if lead and not (tail and is_length) else span[0]
    return first, tail.end() if tail else span[1]


def shifted(start: date, length: Amount | timedelta, sign: int) -> date | None:
    if isinstance(length, timedelta):
        return start + sign * length
    months = length.value * {"month": 1, "year": 12}.get(length.unit, 0)
    try:
        return start + relativedelta(months=sign * months) if months else None  # type: ignore[arg-type]
    except ValueError:  # a part of a month, or the year 10000
        return None
