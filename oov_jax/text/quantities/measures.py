"""A number with its unit: an amount, or a length of time."""

import re
from bisect import bisect_left
from datetime import timedelta
from fractions import Fraction
from typing import NamedTuple

from oov_jax.text.numbers import read_below_hundred, word_at
from oov_jax.text.quantities.numerals import Numeral, as_number, read_numeral
from oov_jax.text.tokens import Span, Tokens

_SECONDS = {"second": 1, "minute": 60, "hour": 3600, "day": 86_400, "week": 604_800}
_SECONDS["fortnight"] = 2 * _SECONDS["week"]
_OF_TIME = {*_SECONDS, "month", "year"}
_SIGNS = "$€£¥₹₩₽"
_CODES = ("USD", "EUR", "GBP", "JPY", "CHF", "CAD", "AUD", "INR", "CNY")
CURRENCIES = frozenset((*_SIGNS, *_CODES, "pound", "cent", "penny", "franc", "peso"))

_WORDINGS = """$ dollar buck; € euro; £ quid; ¥ yen; ₹ rupee; pound; cent; penny pence; franc; peso;
    % percent; ° degree; °C celsius centigrade; °F fahrenheit; K kelvin;
    kg kilo kilogram; g gram; mg milligram; lb; oz ounce; l liter litre; ml milliliter millilitre;
    km kilometer kilometre; m meter metre; cm centimeter centimetre; mm millimeter millimetre;
    mile; yard; ft foot feet; inch inches; gallon; mph; W watt; kW kilowatt; kWh; MB; GB;
    second sec; minute min; hour hr h; day; week wk; fortnight; month; year yr"""
_UNITS = {
    word.lower() + ending: unit
    for unit, *others in map(str.split, [*_WORDINGS.split(";"), *_CODES])
    for word in (unit, *others)
    for ending in ("", "s")[: 1 + (len(word) > 1)]
}
UNITS_AFTER_A = {
    word for word, unit in _UNITS.items() if unit in _OF_TIME | CURRENCIES and len(word) > 2
}
"""Those that `a` counts, as in `an hour`."""
_UNIT_AFTER = re.compile(
    rf"""[\ \u00a0-]? (?:
      (?:°\ ?|degrees?\ )(?P<scale>c|f|celsius|centigrade|fahrenheit)\b
    | (?P<sign>[%°]|[{_SIGNS}](?!\d)|per\ cent\b)
    | (?P<word>[^\W\d_]+)(?![^\W\d]|['\u2019])
    )""",
    re.VERBOSE | re.IGNORECASE,
)
_CURRENCY_BEFORE = re.compile(rf"(?:[{_SIGNS}]|\b(?:{'|'.join(_CODES)})) ?$", re.IGNORECASE)
_COMPACT = re.compile(r"(\d{1,4})h(?: (?=\d\d?m))?(\d\d?)(?:min|m)?(?: ?(\d\d?)s)?\b")  # 1h30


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
    if compact := _COMPACT.match(text, first):
        hours, minutes, seconds = (int(each or 0) for each in compact.groups())
        return Measure(Fraction(3600 * hours + 60 * minutes + seconds), "second", compact.span())
    measure = _read_one(text, tokens, start, numeral)
    if numeral and (sign := _CURRENCY_BEFORE.search(text, max(0, first - 4), first)):
        is_spelled_too = measure and measure.unit in CURRENCIES
        last = measure.span[1] if measure and is_spelled_too else tokens.spans[numeral.end - 1][1]
        is_debt = text[: sign.start()].endswith("-") and not text[: sign.start() - 1][-1:].strip()
        size = -numeral.value if is_debt else numeral.value
        return Measure(size, sign[0].strip().upper(), (sign.start() - is_debt, last))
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
    else:
        unit = _UNITS.get(match["word"].lower()) if match["word"] else match["sign"]
        unit = "%" if unit and unit.lower() == "per cent" else unit
    if not numeral and not (unit in _OF_TIME or unit in CURRENCIES):
        return None
    if not numeral and unit == "second" and end + 1 < len(words):
        return None  # a second lamp
    return Measure(size, unit, (spans[start][0], match.end())) if unit else None


def _with_rest(text: str, tokens: Tokens, measure: Measure) -> Measure | None:
    """With the `and a half`, `20 minutes` or `50 cents` that follows."""
    words, spans = tokens
    size, unit, (first, last) = measure
    start = bisect_left(spans, (last, 0))
    is_money = unit in _SIGNS or unit == "pound"
    if not (unit in _OF_TIME or is_money) or start == len(words) or size.denominator > 1:
        return None
    has_and = words[start] == "and" and start + 1 < len(words)
    if text[last : spans[start][0]].strip(" ,"):
        return None
    numeral = read_numeral(text, tokens, start := start + has_and)
    if rest := numeral and _read_one(text, tokens, start, numeral):
        if is_money and rest.unit in ("cent", "penny"):
            return Measure(size + rest.size / 100, unit, (first, rest.span[1]))
        if 0 < _SECONDS.get(rest.unit, 0) < _SECONDS.get(unit, 0):
            size = size * _SECONDS[unit] / _SECONDS[rest.unit] + rest.size
            return Measure(size, rest.unit, (first, rest.span[1]))
    elif numeral and has_and and 0 < numeral.value < 1:
        return Measure(size + numeral.value, unit, (first, spans[numeral.end - 1][1]))
    elif is_money and (cents := read_below_hundred(words, start)) and cents.end == len(words):
        return Measure(size + Fraction(cents.value) / 100, unit, (first, spans[-1][1]))
    return None
