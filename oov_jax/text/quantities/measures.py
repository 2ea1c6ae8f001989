"""A number with its unit: an amount, or a length of time."""

from datetime import timedelta
from fractions import Fraction
from itertools import combinations
from typing import NamedTuple

from oov_jax.text.quantities.numerals import (
    CURRENCY_SIGNS,
    OF_A,
    PHRASE_END,
    Number,
    count_of,
    lowered,
    pattern,
    read_numeral,
)
from oov_jax.text.tokens import Span, tokenize

_SECONDS = {"second": 1, "minute": 60, "hour": 3600, "day": 86_400, "week": 604_800}
_SECONDS["fortnight"] = 2 * _SECONDS["week"]
OF_TIME = {*_SECONDS, "month", "year"}
_CODES = ("USD", "EUR", "GBP", "JPY", "CHF", "CAD", "AUD", "NZD", "HKD", "BRL", "INR", "CNY")
_MAJOR = {*CURRENCY_SIGNS, *_CODES, "pound"}
CURRENCIES = frozenset((*_MAJOR, "cent", "penny", "franc", "peso", "kr"))
_DOLLARS = {"us": "USD", "american": "USD", "c": "CAD", "ca": "CAD", "canadian": "CAD", "r": "BRL"}
_DOLLARS |= {"a": "AUD", "au": "AUD", "australian": "AUD", "nz": "NZD", "hk": "HKD"}
_SUBUNITS = {"hour": ("minute", 60), "minute": ("second", 60), "ft": ("inch", 12)}
"""The smaller units that may go unsaid, as in `one hour thirty`."""
_RATIOS = {("year", "month"): 12, ("ft", "inch"): 12, ("lb", "oz"): 16}
_RATIOS |= {(a, b): _SECONDS[a] // _SECONDS[b] for a, b in combinations(reversed(_SECONDS), 2)}

_WORDINGS = """$ dollar buck; € euro; £ quid; ¥ yen; ₹ rupee; pound; cent; penny pence; franc; peso;
    kr; % percent pct; ° degree deg; °C celsius centigrade; °F fahrenheit; K kelvin;
    kg kilo kilogram; g gram; mg milligram; lb; oz ounce; l liter litre; ml milliliter millilitre;
    km kilometer kilometre; m meter metre; cm centimeter centimetre; mm millimeter millimetre;
    mile; yard; ft foot feet; inch inches; gallon; mph; W watt; kW kilowatt; kWh; MB; GB;
    cup; tsp teaspoon; tbsp tablespoon; pint; km/h kph kmh; ms millisecond;
    second sec; minute min; hour hr h; day; week wk; fortnight; month mo; year yr"""
_UNITS = {
    word.lower() + ending: unit
    for unit, *others in map(str.split, [*_WORDINGS.split(";"), *_CODES])
    for word in (unit, *others)
    for ending in ("", "s")[: 1 + (len(word) > 1)]
}
_UNITS |= {"per cent": "%", "¢": "cent"}
_COUNTED = OF_TIME | CURRENCIES | {"kg", "l", "km", "mile", "gallon", "oz", "inch", "tsp", "tbsp"}
UNITS_AFTER_A = {word for word, unit in _UNITS.items() if unit in _COUNTED and len(word) > 2}
"""The units that `a` counts, as in `an hour`."""
_UNIT_AFTER = pattern(
    rf"""(?:[,.]-)? (?:-|\s{{0,4}}) (?:(?:more|extra|additional)\ )? (?:
      (?:[°º]\ ?|deg(?:rees?)?\ )(?P<scale>c|f|celsius|centigrade|fahrenheit)\b
    | (?P<country>us|american|canadian|australian|nz|hk)\ dollars?\b
    | (?P<unit>[%°¢] | [{CURRENCY_SIGNS}](?!\d) | (?:per\ cent|km/h)\b
        | [^\W\d_]+(?![^\W\d]|['\u2019]) )
    ) (?P<below>\ below\ zero\b)?"""
)
_CURRENCY_BEFORE = pattern(
    rf"""(?: \b(?P<country>us|ca?|au?|nz|hk|r)\$
           | (?P<unit>[{CURRENCY_SIGNS}]|\b(?:{"|".join(_CODES)})) | \bRs\.? )\ ?$"""
)
_COMPACT = pattern(  # 1h30, 5m30s, 1d 2h
    r"""(?:(\d{1,3})d)?
        (?:\ ?(\d{1,4})h(?:rs?)?)?
        (?:(?:\ ?(?=\d+m)|(?<=[hr]))(\d{1,4})(?:m(?:ins?)?)?)?
        (?:\ ?(\d\d?)s(?:ecs?)?)?\b"""
)
_ARTICLE = pattern(rf"an?\b|(?P<quarter>quarter\b{OF_A.pattern})")
_JOINT = pattern(r"(?P<gap>[\ ,]*)(?P<and>and\b\W*)?")
_CENTS = pattern(r"[\ -]cents?\b")
_AND_CENTS = pattern(r"\ and\ [\w-]+(?:\ \w+)?\ (?:cents?|pence)\b")
_MORE_WORDS = pattern(r"\W*\w")
_BETWEEN = pattern(r"\bbetween\b")


class Amount(NamedTuple):
    """`Amount(19.99, "$")`, `Amount(21.5, "°C")`, `Amount(3, "month")`."""

    value: int | float
    unit: str
    """A symbol where there is one, else a singular noun. `$` doesn't say whose dollar it is."""


class Measure(NamedTuple):
    size: int | Fraction
    unit: str
    span: Span

    @property
    def is_duration(self) -> bool:
        return self.unit in OF_TIME

    def typed(self, currency: str = "$") -> Amount | timedelta:
        """Return its value. Months and years have no fixed length, so they stay amounts.

        Cents become a part of `currency`, or a program that reads no unit would pay 100 times.
        """
        if self.unit in ("cent", "penny"):
            major = currency if self.unit == "cent" else "£"
            return Amount(as_number(Fraction(self.size, 100)), major)
        if self.unit in _SECONDS:
            return timedelta(seconds=float(self.size * _SECONDS[self.unit]))
        return Amount(as_number(self.size), self.unit)


def as_number(value: int | Fraction) -> int | float:
    return value.numerator if value.denominator == 1 else float(value)


def unit_of(said: str) -> str | None:
    return _UNITS.get(said.lower())


def measure_in(text: str, span: Span) -> Measure | None:
    """Read the measure that takes in all the words of `span`."""
    words = [(a + span[0], b + span[0]) for a, b in tokenize(text[slice(*span)]).spans]
    for at, _ in words[:2]:  # USD 20
        measure = read_measure(text, at, read_numeral(text, at))
        if measure and measure.span[0] <= words[0][0] and measure.span[1] >= words[-1][1]:
            return measure
    return None


def only_measure(said: str, currency: str = "$") -> Amount | timedelta | None:
    measure = measure_in(said, (0, len(said)))
    return measure.typed(currency) if measure else None


def read_measure(text: str, at: int, number: Number | None) -> Measure | None:
    """Read `$19.99`, `half an hour` or `1 hour and 20 minutes`, given the `number` at `at`."""
    if (compact := _COMPACT.match(text, at)) and compact.groups().count(None) <= 2:
        days, hours, minutes, seconds = map(count_of, compact.groups())
        return Measure(
            seconds + 60 * (minutes + 60 * (hours + 24 * days)), "second", compact.span()
        )
    measure = _read_one(text, at, number)
    if number and (sign := _CURRENCY_BEFORE.search(text, max(0, at - 4), at)):
        last = measure.span[1] if measure and measure.unit in CURRENCIES else number.end
        is_debt = text[: sign.start()].endswith("-") and not text[: sign.start() - 1][-1:].strip()
        unit = _DOLLARS.get(lowered(sign["country"] or "")) or (sign["unit"] or "₹").upper()
        measure = Measure(
            -number.value if is_debt else number.value, unit, (sign.start() - is_debt, last)
        )
        if not _AND_CENTS.match(text, last):  # "$20 50" may be two numbers
            return measure
    while measure and (longer := _with_rest(text, measure)):
        measure = longer
    return measure


def _read_one(text: str, at: int, number: Number | None) -> Measure | None:
    if number:
        size, end = number
        if 0 < size < 1 and (joint := OF_A.match(text, end)):
            end = joint.end()
    elif article := _ARTICLE.match(text, at):
        size, end = Fraction(1, 4) if article["quarter"] else 1, article.end()
    else:
        return None
    if not (match := _UNIT_AFTER.match(text, end)):
        return None
    if match["scale"]:
        unit: str | None = f"°{match['scale'][0].upper()}"
    elif match["country"]:
        unit = _DOLLARS[lowered(match["country"])]
    elif match["unit"] in CURRENCY_SIGNS:
        unit = match["unit"]
    else:  # 2M could be two million
        unit = None if match["unit"] == "M" else _UNITS.get(match["unit"].lower())
    is_ordinal = unit == "second" and _MORE_WORDS.match(text, match.end())  # a second lamp
    if not unit or (not number and (unit not in _COUNTED or is_ordinal)):
        return None
    return Measure(min(size, -size) if match["below"] else size, unit, (at, match.end()))


def _with_rest(text: str, measure: Measure) -> Measure | None:
    """Return the measure with the `and a half`, `20 minutes` or `50 cents` that follows, if any."""
    size, unit, (first, last) = measure
    is_money = unit in _MAJOR
    if is_money and (cents := _CENTS.match(text, last)):  # 50 euro cents
        return Measure(Fraction(size, 100), unit, (first, cents.end()))
    has_parts = is_money or unit in OF_TIME or unit in ("ft", "lb")
    joint = _JOINT.match(text, last) if has_parts and size.denominator == 1 and size >= 0 else None
    if not joint or not (number := read_numeral(text, joint.end())) or number.value < 0:
        return None
    if rest := _read_one(text, joint.end(), number):
        if is_money and rest.unit in ("cent", "penny"):
            return Measure(size + Fraction(rest.size, 100), unit, (first, rest.span[1]))
        if ratio := _RATIOS.get((unit, rest.unit)):
            return Measure(size * ratio + rest.size, rest.unit, (first, rest.span[1]))
    elif joint["and"] and 0 < number.value < 1:
        return Measure(size + number.value, unit, (first, number.end))
    elif joint["gap"] == " " and PHRASE_END.match(text, number.end):
        smaller, ratio = _SUBUNITS.get(unit, (unit, 100 * is_money))
        is_range = joint["and"] and (is_money or _BETWEEN.search(text))
        if number.value in range(1, ratio) and not is_range:
            total = size + Fraction(number.value, ratio)
            return Measure(total if is_money else total * ratio, smaller, (first, number.end))
    return None
