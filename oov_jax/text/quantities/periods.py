"""Stretches of time, each with its grain: `friday`, `last month`, `from 3 to 5pm`, `since may`.

Patterns find them, and `dateparser` reads the weeks, months and years.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime, time, timedelta, tzinfo
from typing import NamedTuple

from dateutil.relativedelta import relativedelta

from oov_jax.text.quantities.dates import DAY, MONTH, AmbiguousDate
from oov_jax.text.quantities.measures import only_measure
from oov_jax.text.quantities.moments import Calendar, shifted, time_of_day, with_shifts
from oov_jax.text.quantities.numerals import BELOW_HUNDRED, ONES, PHRASE_END, count_of, pattern
from oov_jax.text.quantities.spans import find_quantities
from oov_jax.text.quantities.times import PERIOD_WORD
from oov_jax.text.tokens import Span, tokenize

_COUNT, _YEAR = rf"(?:\d{{1,3}}|{BELOW_HUNDRED})", r"(?:19|20)\d\d\b(?![.,/-]?\d)"
_RUNNING = pattern(
    rf"""\b(?: (?:the\ )?(?P<way>past|last|previous|next|coming)\ (?P<count>{_COUNT})
             | (?:the\ |(?=past))(?P<one_way>past|last|next|coming) )
    \ (?P<unit>minute|hour|day|week|month|year)s?\b(?!\ of\b)"""
)
_WHOLE = pattern(
    rf"""\b(?:(?:the\ )?(?P<part>end|start|beginning|(?:first|last)\ day|this\ time
              |week|weekend|half|middle|mid|early|late|rest)[\ -](?:of\ )?)?
    (?: (?P<unit>(?:last|this|next|previous|(?(part)the|(?!)))\ (?:weekend|week|month|year)
               | {_COUNT}\ (?:month|year)s?\ ago)
      | (?:(?P<which>last|this|next)\ )?(?P<month>{MONTH})
        (?:,?\ (?:of\ )?(?P<of_year>{_YEAR}|(?:last|this|next)\ year))?
      | (?:(?<=\bin\ )(?<!ending\ in\ )|(?<=\bsince\ )|(?<=\bduring\ ))(?P<year>{_YEAR}) )\b"""
)
_ALSO_A_WORD = pattern(r"\w{3}|march|april|june|august")
_BEFORE_A_MONTH = pattern(
    rf"""(?:^|\b(?:in|of|for|during|since|from|until|till|between|before|after|through
    |{MONTH}(?:\ \d{{4}})?\ (?:to|and|-))\ )$"""
)
_DASH_IN_DAYS = pattern(rf"(\b{MONTH}\ \d\d?)-(?=\d\d?\b(?![/-]))")
_JOINT = r"(?:\ (?:to|until|till|through|thru|(?P<and>and))\ |\ ?[-~\u2013]\ ?)"
_BARE = pattern(rf"(?:the\ )?({DAY})")
_BETWEEN_ENDS = pattern(_JOINT)
_BARE_END = pattern(rf"{_JOINT}(?P<end>{_BARE.pattern})(?=\W*$|[,;]|\ (?:at|on|for|please|in)\b)")
_BARE_START = pattern(rf"(?<![\w$.:/-])(?P<start>{_BARE.pattern}){_JOINT}$")
_OPENING = pattern(r"\b(?:from|(?P<between>between))\ $")
_OPEN_ENDED = pattern(r"\b(since|after|before|until|till)\ $")
_BESIDE = pattern(r",?\ (?:on\ |at\ |from\ |between\ )?")
_FROM_TODAY = pattern(r"to(?:day|morrow|night)|yesterday|last|next|this|ago|now")
_A_MONTH, _A_YEAR = pattern(rf"\b{MONTH}"), pattern(rf"\b{_YEAR}")
_HALF_OF_DAY = pattern(r"[ap]\.?\ ?m\b|noon|mid")
_ZONE = pattern(r"\ \(?(?:[ecmp][sd]t|[ecp]t|utc|gmt|bst|ces?t|ist|eastern|pacific)\b")
_ON_A_DAY = r"\ (?:today|tomorrow|tonight|next|this|\w+day)\b"
_NOW = pattern(r"\b(?:right\ )?now\b")
_BARE_HOUR = pattern(
    rf"""(?:(?<=\bat\ )|(?<=\d\ to\ )(?=\w+{_ON_A_DAY}))
    (?:2[0-4]|[01]?\d|{ONES}|ten|eleven|twelve)\b(?={PHRASE_END.pattern}|{_ON_A_DAY})"""
)
_OF_A_CLOCK = ("hour", "minute", "second")


class Period(NamedTuple):
    """One hour, day, week or the like, in local time."""

    start: datetime
    grain: str

    @property
    def end(self) -> datetime:
        return self.start + relativedelta(**{f"{self.grain}s": 1})  # type: ignore[arg-type]


class Interval(NamedTuple):
    """From `start` up to, but not into, `end`. One of them may be open."""

    start: datetime | None
    end: datetime | None
    grain: str


class PeriodReader(NamedTuple):
    text: str
    now: datetime
    """In local time, without a zone."""
    is_past: bool = False
    is_day_first: bool | None = None
    """How 03/04 is read, if at all."""
    zone: tzinfo | None = None

    def find(self) -> Iterator[tuple[Span, Period | Interval | None]]:
        """Yield each phrase of time, with `None` for one that can't be read exactly."""
        points, done = self._points(), 0
        for index, point in enumerate(points):
            if point[0] >= done:
                span, value = point, None
                with suppress(OverflowError, ValueError):  # the 31st of a short month, year 10000
                    span, value = self._range(*points[index : index + 3]) or self._open_ended(point)
                done = span[1]
                has_zone = value and value.grain in _OF_A_CLOCK and _ZONE.match(self.text, done)
                yield span, None if has_zone else value

    def read(self, span: Span) -> Period | Interval | None:
        said = self._said(span)
        calendar = Calendar.at(self.text, span[0], self.now, self.is_past)
        if running := _RUNNING.fullmatch(said):
            return _running(running, self.now)
        if whole := _WHOLE.fullmatch(self.text, *span):
            return _whole(whole, calendar)
        if _NOW.fullmatch(said):
            return Period(self.now.replace(microsecond=0), "second")
        if time_of_day(said, "") and (
            nearest := self._clock_near(span, self.now, calendar.is_past)
        ):
            return nearest
        moment = calendar.moment(said, is_time=True)
        if isinstance(moment, AmbiguousDate):
            moment = None if self.is_day_first is None else moment[not self.is_day_first]
        if isinstance(moment, datetime) and moment.tzinfo:
            moment = moment.astimezone(self.zone).replace(tzinfo=None)
        return None if moment is None else period_of(moment, self.now)

    def _said(self, span: Span) -> str:
        """Return a span's words, with the hour of "at 7" made plain."""
        hour = _BARE_HOUR.match(self.text, span[0])
        if hour and hour.end() <= span[1]:
            return f"{hour[0]} oclock{self.text[hour.end() : span[1]]}"
        return self.text[slice(*span)]

    def _points(self) -> list[Span]:
        """Return the spans that each name one time, with `tomorrow at 5 pm` as one."""
        text = _DASH_IN_DAYS.sub(r"\1~", self.text)
        spans = [
            each.span() for form in (_RUNNING, _NOW, _BARE_HOUR) for each in form.finditer(text)
        ]
        spans += [each.span() for each in _WHOLE.finditer(text) if _is_meant(each)]
        for _, _, kind, span in find_quantities(text, tokenize(text)):
            whole = with_shifts(text, span, kind == "duration")
            if kind in ("date", "time") or (kind == "duration" and whole != span):
                spans.append(span if kind == "time" else whole)
        points: list[Span] = []
        for first, last in sorted(spans, key=lambda span: (span[0], -span[1])):
            if points and first < points[-1][1]:
                points[-1] = points[-1][0], max(last, points[-1][1])
            elif points and self._is_one_moment((points[-1][0], last)):
                points[-1] = points[-1][0], last
            else:
                points.append((first, last))
        return points

    def _is_one_moment(self, span: Span) -> bool:
        with suppress(OverflowError):
            return bool(Calendar(self.now, self.text, False).moment(self._said(span)))
        return False

    def _open_ended(self, span: Span) -> tuple[Span, Period | Interval | None]:
        value, lead = self.read(span), _OPEN_ENDED.search(self.text, 0, span[0])
        if not (lead and isinstance(value, Period)):
            return span, value
        word, whole = lead[1].lower(), (lead.start(), span[1])
        is_clock = value.grain in _OF_A_CLOCK
        if word == "since" and value.start <= self.now:
            last = Period(self.now, "minute") if is_clock else period_of(self.now.date(), self.now)
            return whole, Interval(value.start, last.end, last.grain)
        if word in ("since", "after"):
            start = value.start if is_clock or word == "since" else value.end
            return whole, Interval(start, None, value.grain)
        end = value.start if is_clock or word == "before" else value.end
        return whole, Interval(None, end, value.grain)

    def _range(self, point: Span, *later: Span) -> tuple[Span, Interval | None] | None:
        """Read the range that `point` is an end of, or the day of: `tomorrow from 3 to 5pm`."""
        if ends := self._ends(point, *later[:1]):
            opening = _OPENING.search(self.text, 0, ends[0][0])
            return (opening.start() if opening else ends[0][0], ends[1][1]), self._between(*ends)
        ends = self._ends(*later) if later else None
        if not (ends and _BESIDE.fullmatch(self.text, point[1], ends[0][0])):
            return None
        day, hours = self.read(point), self._between(*ends)
        if not (isinstance(day, Period) and day.grain == "day" and hours):
            return None
        if not (hours.start and hours.end and hours.grain in _OF_A_CLOCK):
            return None
        days = day.start.date() - hours.start.date()
        return (point[0], ends[1][1]), Interval(hours.start + days, hours.end + days, hours.grain)

    def _ends(self, point: Span, following: Span | None = None) -> tuple[Span, Span] | None:
        """Return a range's two ends, of which one may be a bare number."""
        text = self.text
        is_named_day = re.match(_ON_A_DAY, f" {text[slice(*point)]}", re.IGNORECASE)
        if following and (joint := _BETWEEN_ENDS.fullmatch(text, point[1], following[0])):
            ends = point, following
        elif joint := _BARE_END.match(text, point[1]):
            ends = point, joint.span("end")
        elif (joint := _BARE_START.search(text, 0, point[0])) and not is_named_day:
            ends = joint.span("start"), point
        else:
            return None
        opening = _OPENING.search(text, 0, ends[0][0])
        return ends if not joint["and"] or (opening and opening["between"]) else None

    def _between(self, first: Span, last: Span) -> Interval | None:
        (one, other), said = map(self.read, (first, last)), self.text[slice(*last)]
        start, end = (each if isinstance(each, Period) else None for each in (one, other))
        bare_start, bare_end = (_BARE.fullmatch(self.text, *each) for each in (first, last))
        if end and end.grain in _OF_A_CLOCK:
            start = self._clock_near(first, end.start, is_before=True) or start
        elif start and start.grain in _OF_A_CLOCK:
            end = self._clock_near(last, start.start, is_before=False) or end
        elif end and end.grain == "day" and bare_start and not bare_end:
            start = Period(end.start.replace(day=count_of(bare_start[1])), "day")
        elif start and start.grain == "day" and bare_end and not bare_start:
            end = Period(start.start.replace(day=count_of(bare_end[1])), "day")
        elif end and self._takes_year(first, last):
            start = self._counted_from(end.end - timedelta(1), first, is_past=True)
        elif start and self._takes_year(last, first):
            end = self._counted_from(start.start, last, is_past=False)
        if start and end and end.start < start.start:  # each was read as the next such
            if _FROM_TODAY.search(said):
                start = self._counted_from(self.now, first, is_past=True)
            else:
                end = self._counted_from(start.start, last, is_past=False)
        if not (start and end and start.start <= end.start):
            return None
        grain = min(start, end, key=lambda each: each.end - each.start).grain
        return Interval(
            start.start, end._replace(grain=grain).end if grain == "minute" else end.end, grain
        )

    def _takes_year(self, span: Span, other: Span) -> bool:
        """Tell whether one end of a range has its year from the other: `march to june 2025`."""
        return bool(_A_MONTH.search(self.text, *span) and _A_YEAR.search(self.text, *other))

    def _counted_from(self, other: datetime, span: Span, is_past: bool) -> Period | None:
        """Read one end of a range as the last such before `other`, or the next after it."""
        said = self.text[slice(*span)]
        now = self.now if _FROM_TODAY.search(said) else other
        value = self._replace(text=said, now=now, is_past=is_past).read((0, len(said)))
        return value if isinstance(value, Period) else None

    def _clock_near(self, span: Span, other: datetime, is_before: bool) -> Period | None:
        """Read a time that has no day of its own, as the nearest such before or after `other`."""
        said, text = self.text[slice(*span)], self.text
        if not (clock := time_of_day(said, text) or time_of_day(f"{said} oclock", text)):
            return None
        is_settled = _HALF_OF_DAY.search(said) or PERIOD_WORD.search(text) or said[0] == "0"
        cycle = timedelta(hours=24 if is_settled or clock.hour > 12 else 12)
        gap = datetime.combine(other.date(), clock) - other
        return period_of(
            other - (-gap % cycle or cycle) if is_before else other + gap % cycle, other
        )


def period_of(moment: date | time, now: datetime) -> Period:
    """Return a moment with its grain. A time of day without a date is the next such."""
    if isinstance(moment, time):
        moment = now + (datetime.combine(now.date(), moment) - now) % timedelta(days=1)
    if not isinstance(moment, datetime):
        return Period(datetime.combine(moment, time()), "day")
    grain = "second" if moment.second else "minute" if moment.minute else "hour"
    return Period(moment.replace(microsecond=0), grain)


def _is_meant(match: re.Match[str]) -> bool:
    """Tell the month from the "May" of "pay May" and "may I"."""
    if not (match["month"] and _ALSO_A_WORD.fullmatch(match[0])):
        return True
    is_first_word = not match.start() and re.match(r"\W*\w", match.string[match.end() :])
    is_range = _BETWEEN_ENDS.match(match.string, match.end())
    is_led = _BEFORE_A_MONTH.search(match.string, 0, match.start())
    return bool(is_led) and (not is_first_word or bool(is_range))


def _running(match: re.Match[str], now: datetime) -> Interval | None:
    """Read `the past 30 days`, which end with today, or `the next two hours`."""
    length = only_measure(f"{match['count'] or 1} {match['unit']}")
    sign = 1 if (match["way"] or match["one_way"]).lower() in ("next", "coming") else -1
    is_clock = match["unit"].lower() in ("minute", "hour")
    here = Period(now.replace(second=0), "minute") if is_clock else period_of(now.date(), now)
    there = length and shifted(here.start.date(), length, sign)
    if not there:
        return None
    other = here.start + sign * length if is_clock else datetime.combine(there, time())  # type: ignore[operator]
    first, last = sorted((here.start, other))
    return Interval(first, Period(last, here.grain).end, here.grain)


def _whole(match: re.Match[str], calendar: Calendar) -> Period | Interval | None:
    """Read a week, weekend, month or year of the calendar, or its first or last day."""
    parts = {name: (text or "").lower() for name, text in match.groupdict().items()}
    now, which = calendar.now, parts["which"]
    said = parts["month"] or parts["year"] or parts["unit"].removesuffix("end")
    said = re.sub(rf"^{BELOW_HUNDRED}", lambda count: str(count_of(count[0])), said, flags=re.X)
    said = said.replace("previous", "last").replace("the", "this")
    if parts["of_year"] and (year := _by_library(parts["of_year"], now, "current_period")):
        said = f"{said} {year.start.year}"
    looks_back = which == "last" or (calendar.is_past and not which)
    if parts["month"] and which in (("last",) if looks_back else ("",)):
        now -= relativedelta(months=1)  # the library takes the present month for a past one
    way = "current_period" if which == "this" else "past" if looks_back else "future"
    if not (period := _by_library(said, now, way)):
        return None
    if parts["unit"].endswith("weekend"):
        return None if parts["part"] else Interval(period.start + timedelta(5), period.end, "day")
    days = dict.fromkeys(("start", "beginning", "first day"), period.start)
    days |= dict.fromkeys(("end", "last day"), period.end - timedelta(1))
    if parts["part"] in days and period.grain != "week":  # a week may end on Friday
        return Period(days[parts["part"]], "day")
    return None if parts["part"] else period


def _by_library(said: str, now: datetime, way: str) -> Period | None:
    from dateparser.date import DateDataParser  # it takes 0.2 seconds and 19 MB

    settings = {
        "PARSERS": ["relative-time", "absolute-time"],
        "RELATIVE_BASE": datetime.combine(now.date(), time()),
        "PREFER_DATES_FROM": way,
        "PREFER_DAY_OF_MONTH": "first",
        "PREFER_MONTH_OF_YEAR": "first",
    }
    found = DateDataParser(["en"], settings=settings).get_date_data(said)
    if not (moment := found.date_obj):
        return None
    monday = moment - timedelta(moment.weekday())
    return Period(monday if found.period == "week" else moment, found.period)
