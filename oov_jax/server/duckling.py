"""Numbers, times and amounts as Rasa reports Duckling's."""

import unicodedata
from collections.abc import Collection, Iterator
from datetime import date, datetime, time, timedelta
from typing import Any

from oov_jax.text.limits import MAX_CHARACTERS
from oov_jax.text.quantities import Amount, Place, Typed, find_quantities, typed_value
from oov_jax.text.tokens import Span, tokenize

_DIMENSIONS = {"date": "time", "amount": "amount-of-money", "phone": "phone-number"}
_UNITS = {"week": 604_800, "day": 86_400, "hour": 3600, "minute": 60, "second": 1}


def duckling_entities(text: str, dimensions: Collection[str], now: datetime) -> Iterator[dict]:
    """Yield the entities of `dimensions`. Rasa's examples don't mark them, so rules find them."""
    if not dimensions or len(text) > MAX_CHARACTERS:
        return
    for kind, (start, end) in _quantities(text, now):
        name, said = _DIMENSIONS.get(kind, kind), text[start:end]
        typed = typed_value(Place(text, (start, end)), kind, now)
        if isinstance(typed, Amount) and not _is_money(typed):
            name, typed = "number", typed.value
        own = {"value": said} if kind == "phone" else duckling_value(name, typed, now)
        if name in dimensions and own:
            place = {"entity": name, "start": start, "end": end, "text": said}
            yield place | own | {"confidence": 1.0, "extractor": "DucklingEntityExtractor"}


def _quantities(text: str, now: datetime) -> list[tuple[str, Span]]:
    """Return the kinds and spans, with "tomorrow at 5 pm" joined into one time."""
    found: list[tuple[str, Span]] = []
    for _, _, kind, span in find_quantities(text, tokenize(text)):
        if found and {found[-1][0], kind} == {"date", "time"}:
            both = found[-1][1][0], span[1]
            if isinstance(typed_value(Place(text, both), "time", now), datetime):
                found[-1] = "time", both
                continue
        found.append((kind, span))
    return found


def duckling_value(dimension: str, typed: Typed | None, now: datetime) -> dict[str, Any]:
    """Return an entity's fields for a value, or none if it is not of that dimension."""
    info: dict[str, Any]
    match dimension, typed:
        case "number" | "ordinal" | "amount-of-money", int() | float():
            info = {"value": typed}
        case "amount-of-money" | "number", Amount():
            info = {"value": typed.value, "unit": typed.unit}
        case "duration", timedelta():
            seconds = round(typed.total_seconds())
            unit = next(unit for unit, size in _UNITS.items() if seconds % size == 0)
            normalized = {"value": seconds, "unit": "second"}
            info = {"value": seconds // _UNITS[unit], "unit": unit, "normalized": normalized}
        case "time", date() | time():
            info = _moment(typed, now)
        case _:
            return {}
    return {"value": info["value"], "additional_info": info | {"type": "value"}}


def _moment(typed: date | time, now: datetime) -> dict[str, Any]:
    """Return Duckling's value and grain. A time of day without a date is the next such."""
    if isinstance(typed, time):
        moment = datetime.combine(now.date(), typed)
        moment += timedelta(days=moment < now.replace(tzinfo=None))
    else:
        moment = typed if isinstance(typed, datetime) else datetime.combine(typed, time())
    grain = "day" if type(typed) is date else "minute" if moment.minute else "hour"
    zoned = moment.replace(tzinfo=now.tzinfo or now.astimezone().tzinfo)
    return {"value": zoned.isoformat(timespec="milliseconds"), "grain": grain}


def _is_money(amount: Amount) -> bool:
    is_sign = any(unicodedata.category(each) == "Sc" for each in amount.unit)
    return is_sign or (len(amount.unit) == 3 and amount.unit.isupper())
