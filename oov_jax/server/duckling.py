"""Numbers, times, amounts and addresses as Rasa reports Duckling's."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from datetime import date, datetime, time, timedelta, tzinfo
from typing import Any, Literal, NamedTuple, Self
from zoneinfo import ZoneInfo

from oov_jax.text.limits import MAX_CHARACTERS
from oov_jax.text.quantities import Amount, Place, Typed, find_quantities, typed_value
from oov_jax.text.quantities.measures import CURRENCIES, as_number, measure_in
from oov_jax.text.quantities.numerals import count_of, pattern
from oov_jax.text.quantities.periods import Interval, Period, PeriodReader, period_of
from oov_jax.text.quantities.spans import ADDRESS, ORDINALS
from oov_jax.text.tokens import Span, tokenize

Tense = Literal["past", "future", "either"]
"""Where the times of an intent's examples lie."""
_Info = dict[str, Any]

_SECONDS = {"week": 604_800, "day": 86_400, "hour": 3600, "minute": 60, "second": 1}
_MONTHS = {"month": 30 * 86_400, "year": 365 * 86_400}
_UNITS = {
    "temperature": {"°": "degree", "°C": "celsius", "°F": "fahrenheit"},
    "distance": {"km": "kilometre", "m": "metre", "cm": "centimetre", "mm": "millimetre"}
    | {"mile": "mile", "yard": "yard", "ft": "foot", "inch": "inch"},
    "volume": {"l": "litre", "ml": "millilitre", "gallon": "gallon"},
}
_CURRENCIES = {"€": "EUR", "pound": "£", "₹": "INR", "¥": "JPY"}
_PRONOUN = pattern(
    r"\b(?:the|this|that|my)(?:\ (?!(?:to|for|at|by|of|with|and|on|is|number)\b)[a-z]+){1,4}\ one$"
)
"""In "the justice bank one", a bot that takes any number for a sum would find a dollar."""
_FAR_AHEAD = timedelta(days=270)


class Duckling(NamedTuple):
    """The settings of a project's `DucklingEntityExtractor`."""

    dimensions: Collection[str] = ()
    zone: tzinfo | None = None
    is_day_first: bool | None = None

    @classmethod
    def of(cls, origin: Mapping[str, Any]) -> Self:
        zone, locale = origin.get("timezone"), origin.get("locale")
        # Duckling's `en` without a country is American.
        is_day_first = None if not locale else not locale.upper().endswith(("US", "EN"))
        return cls(origin.get("duckling", ()), ZoneInfo(zone) if zone else None, is_day_first)

    def local(self, now: datetime | None) -> datetime:
        """Return `now` in the project's time zone. Without a zone, it is taken to be in it."""
        if now is None:
            return datetime.now(self.zone)
        if self.zone is None:
            return now
        return now.astimezone(self.zone) if now.tzinfo else now.replace(tzinfo=self.zone)

    def entities(self, text: str, now: datetime, tense: Tense) -> Iterator[dict[str, Any]]:
        """Yield the entities of `dimensions`. As in Duckling, none lies inside a longer one."""
        if not self.dimensions or len(text) > MAX_CHARACTERS:
            return
        found = [*_quantities(text, now), *_ordinals_and_addresses(text)]
        if "time" in self.dimensions:
            found += self._times(text, now, tense)
        found = [each for each in found if each[0] in self.dimensions]
        for name, (start, end), info in found:
            rivals = (each for each in found if each[0] != name or each[1] != (start, end))
            longer = (span for _, span, _ in rivals if span != (start, end) or name == "number")
            if info and not any(first <= start and end <= last for first, last in longer):
                place = {"entity": name, "start": start, "end": end, "text": text[start:end]}
                source = {"confidence": 1.0, "extractor": "DucklingEntityExtractor"}
                yield place | _with_value(info) | source

    def _times(self, text: str, now: datetime, tense: Tense) -> Iterator[tuple[str, Span, _Info]]:
        local = now.replace(tzinfo=None)
        reader = PeriodReader(text, local, tense == "past", self.is_day_first, now.tzinfo)
        for span, value in reader.find():
            # Answering "which day?" on 30 December, "december 5" hardly means next year.
            if tense == "either" and value and value.start and value.start > local + _FAR_AHEAD:
                value = dict(reader._replace(is_past=True).find()).get(span)
            yield "time", span, _time_info(value, now.tzinfo) if value else {}


def tense_of(examples: Iterable[str]) -> Tense:
    """Tell whether an intent's "on march 5" looks back, as its examples' "last week" does."""
    now, past, future = datetime(2028, 6, 14, 12), 0, 0
    for _, value in (each for text in examples for each in PeriodReader(text, now).find()):
        if value and value.start and value.end:
            past += value.start.date() < now.date() and value.end <= now + timedelta(1)
            future += value.start.date() > now.date()
    return "past" if past > 4 * future else "either" if past else "future"


def duckling_value(dimension: str, typed: Typed | None, now: datetime) -> dict[str, Any]:
    """Return an entity's fields for a value, or none if it is not of that dimension."""
    if dimension == "time" and isinstance(typed, date | time):
        period = period_of(typed, now.replace(tzinfo=None))
        return _with_value(_time_info(period, now.tzinfo))
    name, info = _measure_info(typed)
    is_bare = name == "number" and dimension in ("ordinal", "amount-of-money")
    return _with_value(info) if info and (name == dimension or is_bare) else {}


def _quantities(text: str, now: datetime) -> Iterator[tuple[str, Span, _Info]]:
    for _, _, kind, span in find_quantities(text, tokenize(text)):
        if kind == "phone":
            yield "phone-number", span, {"value": text[slice(*span)]}
        elif kind == "number" and _PRONOUN.search(text, 0, span[1]):
            continue
        elif kind in ("number", "amount", "duration"):
            typed = typed_value(Place(text, span), "number", now)
            name, info = _measure_info(typed)
            yield name, span, info
            if name != "number" and (measure := measure_in(text, span)):
                size = typed.value if isinstance(typed, Amount) else as_number(measure.size)
                yield "number", span, {"value": size}


def _ordinals_and_addresses(text: str) -> Iterator[tuple[str, Span, _Info]]:
    for match in ORDINALS.finditer(text):
        yield "ordinal", match.span(), {"value": count_of(match[0])}
    for match in ADDRESS.finditer(text):
        if match["email"]:
            yield "email", match.span(), {"value": match[0]}
        else:
            domain = re.sub(r"^(?:\w+://)?(?:www\d?\.)?|[:/?#].*", "", match[0].lower())
            yield "url", match.span(), {"value": match[0], "domain": domain}


def _measure_info(typed: Typed | None) -> tuple[str, _Info]:
    """Return the dimension of a number, amount or length of time, and Duckling's fields for it."""
    match typed:
        case int() | float():
            return "number", {"value": typed}
        case timedelta():
            seconds = round(typed.total_seconds())
            unit = next(unit for unit, size in _SECONDS.items() if seconds % size == 0)
            return "duration", _duration_info(seconds // _SECONDS[unit], unit)
        case Amount(value, unit) if unit in _MONTHS:
            return "duration", _duration_info(value, unit)
        case Amount(value, unit) if unit in CURRENCIES:
            return "amount-of-money", {"value": value, "unit": _CURRENCIES.get(unit, unit)}
        case Amount(value, unit):
            for name in (name for name, units in _UNITS.items() if unit in units):
                return name, {"value": value, "unit": _UNITS[name][unit]}
    return "", {}


def _duration_info(count: float, unit: str) -> _Info:
    seconds = {"value": count * (_SECONDS | _MONTHS)[unit], "unit": "second"}
    return {"value": count, "unit": unit, unit: count, "normalized": seconds}


def _time_info(value: Period | Interval, zone: tzinfo | None) -> _Info:
    def stamped(moment: datetime) -> _Info:
        zoned = moment.replace(tzinfo=moment.tzinfo or zone)
        zoned = zoned if zoned.tzinfo else zoned.astimezone()
        return {"value": zoned.isoformat(timespec="milliseconds"), "grain": value.grain}

    if isinstance(value, Period):
        info = stamped(value.start) | {"type": "value"}
    else:
        ends = {"from": value.start, "to": value.end}
        info = {name: stamped(end) for name, end in ends.items() if end} | {"type": "interval"}
    return info | {"values": [info]}


def _with_value(info: _Info) -> dict[str, Any]:
    if info.get("type") == "interval":
        ends = {name: info.get(name, {}).get("value") for name in ("to", "from")}
        return {"value": ends, "additional_info": info}
    return {"value": info["value"], "additional_info": info | {"type": "value"}}
