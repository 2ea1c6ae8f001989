"""What a slot's words are worth as a Python value."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias

from oov_jax.text.quantities import times
from oov_jax.text.quantities.dates import AmbiguousDate
from oov_jax.text.quantities.expected import expected_date, expected_time, ordinal, whole_time
from oov_jax.text.quantities.measures import (
    CURRENCIES,
    OF_TIME,
    Amount,
    Measure,
    as_number,
    measure_in,
    only_measure,
    unit_of,
)
from oov_jax.text.quantities.moments import Calendar, time_of_day, with_shifts
from oov_jax.text.quantities.numerals import FROM_TEN, count_of, only_number, pattern
from oov_jax.text.quantities.spans import Quantity, find_quantities, may_hold_quantity
from oov_jax.text.quantities.translation import in_english, is_day_first, number_in
from oov_jax.text.tokens import Span, tokenize

Typed: TypeAlias = int | float | date | time | datetime | timedelta | Amount | AmbiguousDate

_FILLER = pattern(
    r"""(?:(?:on|at|for|by|to|about|around|exactly|another)\ )* (?P<value>.*?)
        (?: [-\ ]?ish | \ sharp | (?:['\u2019]s?)?\ time | (?<=day|row)['\u2019]s )?"""
)
_CODE = re.compile(r"0\d{2,}")
_LETTER_UNIT = re.compile(r"(-?[\d.,]+) ?([a-z])", re.IGNORECASE)
_GLUED_LETTERS = pattern(r"(?<=\d)(?!x\b)[^\W\d_]+")
_ISH = pattern(r"(?:[-\ ]?ish|(?<=ish))\ (?:[ap]\.?m)\b")
_UNREAD_SCALE = pattern(
    r"""[\s-]+(?: trillion | mill? | thou | (?:hundred|thousand|million)(?:th)?s
    | p | c | pc | cts? | (?:us\ )?cent(?:avo|ime)?s? | paise | pennies | dimes | nickels )\b"""
)
"""These change what a number is worth, in ways that nothing here reads."""
_UNREAD_SUM = pattern(rf"\ (?:grand|quarters|bitcoins?|btc|yuan|rand|{FROM_TEN}|\d\d)\b")
_VAGUE = pattern(r"\b(?:few|several|couple(?:\ of)?)\ (?:hundred|thousand|million|dozen)\b")
_UNREAD_SHIFT = pattern(r"\b(?:hour|hr|minute|min)s?(?:\ and\ a\ half)?\ (?:before|after)\ $")
_LONGEST = 200
_VESSELS = ("cup", "pint")
"""These units are also things to count."""

# Words in a slot's name.
_NAMED_KINDS = {
    "date": {"date", "day", "birthday", "deadline"},
    "duration": {"duration", "timer", "delay", "interval"},
    "time": {"time"},
    "number": {"number", "count", "quantity", "amount", "price", "cost", "money", "tip", "budget"},
}
_MONEY = _NAMED_KINDS["number"] - {"number", "count", "quantity"}
_LETTER_UNITS = [
    ({"duration", "time"}, {"s": "seconds", "m": "minutes", "d": "days", "w": "weeks"}),
    (_MONEY, {"p": "pence", "c": "cents"}),
    ({"temperature", "temp"}, {"c": "°C", "C": "°C", "f": "°F", "F": "°F"}),
    ({"time"}, {"a": "am", "p": "pm"}),
]


class Place(NamedTuple):
    """Where a slot's value stands in its query."""

    query: str
    span: Span
    taken: Sequence[Span] = ()
    """The spans of the other slots, whose words are no part of this value."""
    language: str = "en"

    @property
    def said(self) -> str:
        return self.query[slice(*self.span)]

    def may_be_typed(self) -> bool:
        if self.language != "en":
            return len(self.said) <= _LONGEST
        words = tokenize(_without_filler(self.said)[1]).words if len(self.said) <= _LONGEST else []
        return bool(words) and (may_hold_quantity(words) or words[-1] == "now")

    def own_text(self) -> str:
        """Return the query with the other slots blanked out, but for a currency."""
        text, (start, end) = self.query, self.span
        for first, last in self.taken:
            if (last <= start or end <= first) and unit_of(text[first:last]) not in CURRENCIES:
                text = text[:first] + "|" * (last - first) + text[last:]
        return text

    def quantities(self) -> list[Quantity]:
        text, (start, end) = self.own_text(), self.span
        found = find_quantities(text, tokenize(text))
        return [each for each in found if each.span[0] < end and start < each.span[1]]

    def number(self) -> int | Fraction | None:
        number = only_number(self.said)
        return number.value if number else None

    def measure(self) -> Measure | None:
        """Return the amount or length of time of which the span is only the number."""
        if self.language != "en":
            return None
        is_number = self.number() is not None and only_measure(self.said) is None
        match self.quantities() if is_number else []:
            case [Quantity(kind="amount" | "duration", span=whole)]:
                return measure_in(self.own_text(), whole)
        return None


class SlotKind(NamedTuple):
    values: tuple[str, ...]
    """Some of `number`, `date`, `time` and `duration`; none for a slot of text."""
    units: tuple[str, ...] = ()
    """Those of its examples, the commonest first."""
    unsaid: tuple[str, ...] = ()
    """The units that its examples leave outside the value, as in `[5] minutes`."""
    has_parts: bool = False
    """Whether its examples take the 2 of "2 and a half hours", and leave the rest to another."""

    @staticmethod
    def family(unit: str) -> str:
        if unit in CURRENCIES:
            return "money"
        return "time" if unit in OF_TIME else unit[0] if unit[0] in "%°" else "size"

    def admits(self, value: Typed | None, name: str) -> bool:
        if set(kinds_of(value)).isdisjoint(self.values):
            return False
        if not isinstance(value, Amount) or value.unit in OF_TIME:
            return True
        families = set(map(self.family, self.units)) or {"money"} & _hints(name, self)
        is_weight = value.unit == "pound" and "size" in families
        return not families or is_weight or self.family(value.unit) in families


def typed_value(
    place: Place, name: str, now: datetime, kind: SlotKind | None = None
) -> Typed | None:
    """Return the value of the slot `name`, with the words around it that belong to the value.

    The slot's `kind` decides what the words leave open, such as 3/4, and no other kind is
    returned. Where no examples show a kind, the name hints at one.
    """
    if not place.may_be_typed():
        return None
    if place.language != "en":
        return _translated_value(place, name, now, kind)
    value = None
    with suppress(OverflowError):  # a million years from now
        value = _with_surroundings(place, _hints(name, kind), now, kind)
    return value if kind is None or kind.admits(value, name) else None


def kinds_of(value: Typed | None) -> tuple[str, ...]:
    match value:
        case datetime():
            return "date", "time"
        case date() | AmbiguousDate():
            return ("date",)
        case time():
            return ("time",)
        case timedelta() | Amount(unit="month" | "year"):
            return ("duration",)
    return () if value is None else ("number",)


def named_kinds(name: str) -> tuple[str, ...]:
    return tuple(kind for kind, words in _NAMED_KINDS.items() if words & _name_words(name))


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


def _hints(name: str, kind: SlotKind | None) -> set[str]:
    """Return the slot's kinds, with the words of its name that tell its units."""
    units = kind.units if kind else ()
    is_money = not CURRENCIES.isdisjoint(units) or (not units and _MONEY & _name_words(name))
    hints = {"money": is_money, "euros": units[:1] in (("€",), ("EUR",))}
    words = _name_words(name) & {"phone", "temperature", "temp"}
    return {*(kind.values if kind else named_kinds(name)), *words, *filter(hints.get, hints)}


def _translated_value(
    place: Place, name: str, now: datetime, kind: SlotKind | None
) -> Typed | None:
    english = in_english(place.language, place.own_text(), place.span)
    value = typed_value(Place(english, (0, len(english))), name, now, kind) if english else None
    if isinstance(value, AmbiguousDate) and is_day_first(place.language):
        return value.day_first
    is_unit_outside = number_in(place.language, place.said) is not None
    if is_unit_outside and isinstance(value, Amount) and value.unit not in CURRENCIES:
        return value.value
    # Many languages say "seven hours" for seven o'clock.
    return None if isinstance(value, timedelta) and named_kinds(name) == ("time",) else value


def _with_surroundings(
    place: Place, hints: set[str], now: datetime, kind: SlotKind | None
) -> Typed | None:
    """Read all of the quantity that the span cuts, as `50` does `50 cents`."""
    text, (first, last), quantities = place.own_text(), place.span, place.quantities()
    for each in quantities:
        if each.kind == "phone" and "number" not in hints:
            return None
        first, last = min(first, each.span[0]), max(last, each.span[1])
    if "time" in hints:
        first, last = whole_time(text, (first, last))
        if _UNREAD_SHIFT.search(text, 0, first):  # an hour after noon
            return None
    elif "date" not in hints and _UNREAD_SCALE.match(text, last):
        return None
    if any(first < each.end() and each.start() < last for each in _VAGUE.finditer(text)):
        return None
    measure = place.measure()
    if "money" in hints and place.number() and not measure and _UNREAD_SUM.match(text, last):
        return None  # "two fifty" is 2.50 or 250
    if measure and measure.unit not in CURRENCIES:
        if kind and kind.has_parts and measure.unit in kind.unsaid:
            return as_number(place.number() or 0)
        is_vessel = measure.unit in _VESSELS and not (kind and kind.units)
        if kind is None or is_vessel or measure.unit in kind.unsaid:
            return as_number(measure.size)
    if glued := _ISH.match(text, last) or _GLUED_LETTERS.match(text, last):  # 7ish pm, 50p
        last = glued.end()
    calendar = Calendar.at(place.query, first, now)
    value = _read(text, (first, last), hints, calendar, is_sure=kind is not None)
    is_length = kinds_of(value) == ("duration",)
    is_offset = is_length and "duration" not in hints and kind is not None
    if is_offset or isinstance(value, date):
        whole = with_shifts(text, (first, last), is_length)
        return value if whole == (first, last) else calendar.moment(text[slice(*whole)])
    return value


def _read(
    text: str, span: Span, hints: set[str], calendar: Calendar, is_sure: bool
) -> Typed | None:
    """Read the words of `span`. `is_sure` says that examples gave the hints, and not a name."""
    lead, said = _without_filler(text[slice(*span)])
    before, said = text[: span[0]] + lead, _spelled_out(said, hints)
    if said.lower().rstrip(".!?") in ("now", "right now"):
        return calendar.now
    is_length = "duration" in hints and "time" not in hints
    if is_length and (parts := re.fullmatch(r"(\d\d?):(\d\d)(?::(\d\d))?", said)):
        hours, minutes, seconds = map(count_of, parts.groups())
        length = timedelta(hours=hours, minutes=minutes, seconds=seconds)
        return length if parts[3] else None  # 1:30 could be hours or minutes
    if "date" in hints and (day := expected_date(said, before, calendar, is_sure)):
        return day
    if "time" in hints and (clock := expected_time(said, before, hints, calendar, is_sure)):
        return clock
    number = only_number(said)
    is_after_at = times.AFTER_AT.match(before, len(before)) and "number" not in hints
    if is_after_at and not number and (clock := time_of_day(said, calendar.query)):
        return clock
    if (measure := only_measure(said, "€" if "euros" in hints else "$")) is not None:
        return measure
    if number:
        is_date = "date" in hints and number.value.denominator > 1  # 5.4
        is_code = "phone" in hints or _CODE.fullmatch(said)
        return None if is_date or is_code else as_number(number.value)
    if hints & {"number", "duration"} and not hints & {"time", "date"}:
        return ordinal(said)  # "two fifty" is no time here, and 3/2 no date
    return calendar.moment(said, "time" in hints) or ordinal(said)


def _without_filler(said: str) -> tuple[str, str]:
    """Split `by about 7ish` into `by about ` and `7`."""
    match = _FILLER.fullmatch(" ".join(said.split()))
    assert match
    return match.string[: match.start("value")], match["value"]


def _spelled_out(said: str, hints: set[str]) -> str:
    """Spell out short forms: `45m` in a slot for durations, and `hour and a half`."""
    if short := _LETTER_UNIT.fullmatch(said):
        for names, units in _LETTER_UNITS:
            if hints & names and (unit := units.get(short[2])):
                return f"{short[1]} {unit}"
    said = re.sub(r"[- ]?ish(?= [ap]\.?m\b)", "", said, flags=re.IGNORECASE)
    return re.sub(r"^(?=(?:minute|hour|day|week) and )", "one ", said, flags=re.IGNORECASE)
