"""A number with its unit: an amount, or a length of time."""

import re
from bisect import bisect_left
from datetime import timedelta
from fractions import Fraction
from itertools import combinations
from typing import NamedTuple

from oov_jax.text.numbers import word_at
from oov_jax.text.quantities.numerals import (
    CURRENCY_SIGNS,
    Numeral,
    as_number,
    ends_phrase,
    read_numeral,
)
from oov_jax.text.tokens import Span, Tokens

_SECONDS = {"second": 1, "minute": 60, "hour": 3600, "day": 86_400, "week": 604_800}
_SECONDS["fortnight"] = 2 * _SECONDS["week"]
_OF_TIME = {*_SECONDS, "month", "year"}
_CODES = ("USD", "EUR", "GBP", "JPY", "CHF", "CAD", "AUD", "NZD", "HKD", "BRL", "INR", "CNY")
_MAJOR = {*CURRENCY_SIGNS, *_CODES, "pound"}
CURRENCIES = frozenset((*_MAJOR, "cent", "penny", "franc", "peso", "kr"))
_DOLLARS = {"us": "USD", "american": "USD", "c": "CAD", "ca": "CAD", "canadian": "CAD", "r": "BRL"}
_DOLLARS |= {"a": "AUD", "au": "AUD", "australian": "AUD", "nz": "NZD", "hk": "HKD"}
_SUBUNITS = {"hour": ("minute", 60), "minute": ("second", 60), "ft": ("inch", 12)}
"""Those that may go unsaid, as in `one hour thirty`."""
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
_COUNTED = _OF_TIME | CURRENCIES | {"kg", "l", "km", "mile", "gallon", "oz", "inch", "tsp", "tbsp"}
UNITS_AFTER_A = {word for word, unit in _UNITS.items() if unit in _COUNTED and len(word) > 2}
"""Those that `a` counts, as in `an hour`."""
_UNIT_AFTER = re.compile(
    rf"""(?:[,.]-)? [\ \u00a0-]? (?:(?:more|extra|additional)\ )? (?:
      (?:[°º]\ ?|deg(?:rees?)?\ )(?P<scale>c|f|celsius|centigrade|fahrenheit)\b
    | (?P<country>us|american|canadian|australian|nz|hk)\ dollars?\b
    | (?P<unit>[%°¢] | [{CURRENCY_SIGNS}](?!\d) | (?:per\ cent|km/h)\b
        | [^\W\d_]+(?![^\W\d]|['\u2019]) )
    ) (?P<below>\ below\ zero\b)?""",
    re.VERBOSE | re.IGNORECASE,
)
_CURRENCY_BEFORE = re.compile(
    rf"""(?: \b(?P<country>us|ca?|au?|nz|hk|r)\$
           | (?P<unit>[{CURRENCY_SIGNS}]|\b(?:{"|".join(_CODES)})) | \bRs\.? )\ ?$""",
    re.VERBOSE | re.IGNORECASE,
)
_COMPACT = re.compile(  # 1h30, 5m30s, 1d 2h
    r"""(?:(\d{1,3})d)?
        (?:\ ?(\d{1,4})h(?:rs?)?)?
        (?:(?:\ ?(?=\d+m)|(?<=[hr]))(\d{1,4})(?:m(?:ins?)?)?)?
        (?:\ ?(\d\d?)s(?:ecs?)?)?\b""",
    re.VERBOSE | re.IGNORECASE,
)


class Amount(NamedTuple):
    """`Amount(19.99, "$")`, `Amount(21.5, "°C")`, `Amount(3, "month")`."""

    value: int | float
    unit: str
    """A symbol where there is one, else a singular noun. `$` doesn't say whose dollar it is."""


class Measure(NamedTuple):
    size: Fraction
    unit: str
    span: Span

    @property
    def is_duration(self) -> bool:
        return self.unit in _OF_TIME

    def typed(self) -> Amount | timedelta:
        """Months and years have no fixed length, so they stay amounts."""
        if self.unit in _SECONDS:
            return timedelta(seconds=float(self.size * _SECONDS[self.unit]))
        return Amount(as_number(self.size), self.unit)


def read_measure(text: str, tokens: Tokens, start: int, numeral: Numeral | None) -> Measure | None:
    """`$19.99`, `21,5 °C`, `half an hour`, `1 hour and 20 minutes`. `numeral` is at `start`."""
    first = tokens.spans[start][0]
    if (compact := _COMPACT.match(text, first)) and compact.groups().count(None) <= 2:
        days, hours, minutes, seconds = (int(each or 0) for each in compact.groups())
        seconds += 60 * (minutes + 60 * (hours + 24 * days))
        return Measure(Fraction(seconds), "second", compact.span())
    measure = _read_one(text, tokens, start, numeral)
    if numeral and (sign := _CURRENCY_BEFORE.search(text, max(0, first - 4), first)):
        is_spelled_too = measure and measure.unit in CURRENCIES
        last = measure.span[1] if measure and is_spelled_too else tokens.spans[numeral.end - 1][1]
        is_debt = text[: sign.start()].endswith("-") and not text[: sign.start() - 1][-1:].strip()
        size = -numeral.value if is_debt else numeral.value
        unit = _DOLLARS.get((sign["country"] or "").lower()) or (sign["unit"] or "₹").upper()
        return Measure(size, unit, (sign.start() - is_debt, last))
    while measure and (longer := _with_rest(text, tokens, measure)):
        measure = longer
    return measure


def _read_one(text: str, tokens: Tokens, start: int, numeral: Numeral | None) -> Measure | None:
    words, spans = tokens
    size, end = numeral or (Fraction(1), start)
    if words[start] == "quarter" and not numeral:
        size, end = Fraction(1, 4), start + 1
    if word_at(words, end) == "of" and 0 < size < 1:
        end += 1
    if word_at(words, end) in ("a", "an") and (size < 1 or end == start):
        end += 1
    if end == start or not (match := _UNIT_AFTER.match(text, spans[end - 1][1])):
        return None
    if match["scale"]:
        unit: str | None = f"°{match['scale'][0].upper()}"
    elif match["country"]:
        unit = _DOLLARS.get(match["country"].lower())
    elif match["unit"] in CURRENCY_SIGNS:
        unit = match["unit"]
    else:  # 2M could be two million
        unit = None if match["unit"] == "M" else _UNITS.get(match["unit"].lower())
    if not numeral and unit not in _COUNTED:
        return None
    if not numeral and unit == "second" and end + 1 < len(words):
        return None  # a second lamp
    size = -abs(size) if match["below"] else size
    return Measure(size, unit, (spans[start][0], match.end())) if unit else None


def _with_rest(text: str, tokens: Tokens, measure: Measure) -> Measure | None:
    """With the `and a half`, `20 minutes` or `50 cents` that follows."""
    words, spans = tokens
    size, unit, (first, last) = measure
    start = bisect_left(spans, (last, 0))
    is_money = unit in _MAJOR
    has_parts = is_money or unit in _OF_TIME or unit in ("ft", "lb")
    if not has_parts or start == len(words) or size.denominator > 1 or size < 0:
        return None
    has_and = words[start] == "and" and start + 1 < len(words)
    if (gap := text[last : spans[start][0]]).strip(" ,"):
        return None
    numeral = read_numeral(text, tokens, start := start + has_and)
    if rest := numeral and _read_one(text, tokens, start, numeral):
        if is_money and rest.unit in ("cent", "penny"):
            return Measure(size + rest.size / 100, unit, (first, rest.span[1]))
        if ratio := _RATIOS.get((unit, rest.unit)):
            return Measure(size * ratio + rest.size, rest.unit, (first, rest.span[1]))
    elif numeral and has_and and 0 < numeral.value < 1:
        return Measure(size + numeral.value, unit, (first, spans[numeral.end - 1][1]))
    elif numeral and gap == " " and ends_phrase(text, tokens, numeral.end):
        count, span = numeral.value, (first, spans[numeral.end - 1][1])
        smaller, ratio = _SUBUNITS.get(unit, (unit, 100 * is_money))
        is_range = has_and and (is_money or "between" in words)
        if count.denominator == 1 and 0 < count < ratio and not is_range:
            total = size + count / ratio
            return Measure(total if is_money else total * ratio, smaller, span)
    return None
