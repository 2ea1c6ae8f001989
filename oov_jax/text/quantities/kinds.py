"""What kind of value a slot holds, as its training examples show."""

from collections import Counter
from collections.abc import Iterable
from datetime import datetime

from oov_jax.text.quantities.measures import Amount
from oov_jax.text.quantities.typed import Place, SlotKind, kinds_of, named_kinds, typed_value

_ANY_DAY = datetime(2028, 1, 1)
_FEWEST_READ = 0.2
"""A slot of which less can be read holds text, though a song may be called "One"."""
_RARE = 0.03
_FEWEST_MOMENTS = 0.15
"""Beside this share of dates and times, a bare number is a day or an hour."""


def learn_kind(name: str, examples: Iterable[Place]) -> SlotKind:
    places, counts = list(examples), Counter[str]()
    inside, outside, in_parts = Counter[str](), Counter[str](), set[str]()
    for place in places:
        value = typed_value(place, name, _ANY_DAY)
        counts.update(kinds_of(value))
        if isinstance(value, Amount):
            inside[value.unit] += 1
        elif isinstance(value, int | float) and (measure := place.measure()):
            outside[measure.unit] += 1
            if measure.size != place.number():
                in_parts.add(measure.unit)
    if counts.total() < _FEWEST_READ * len(places):
        return SlotKind(named_kinds(name))
    # After "[5] minutes" and "[2] hours", a number alone would say nothing.
    usual = [unit for unit, count in outside.items() if count >= _RARE * outside.total()]
    rivals = Counter(SlotKind.family(unit) for unit in usual)
    unsaid = [unit for unit in usual if rivals[SlotKind.family(unit)] == 1 or unit[0] == "°"]
    if rivals["time"] > 1:
        counts.update(duration=outside.total(), number=-outside.total())
    units = tuple(unit for unit, _ in (inside + outside).most_common())
    return SlotKind(_usual_kinds(counts), units, tuple(unsaid), not in_parts.isdisjoint(unsaid))


def _usual_kinds(counts: Counter[str]) -> tuple[str, ...]:
    kinds = {kind for kind, count in counts.items() if count >= _RARE * counts.total()}
    others = counts["number"] + counts["date"] + counts["time"]
    if counts["date"] + counts["time"] < _FEWEST_MOMENTS * others:
        kinds -= {"date", "time"}
    if kinds & {"date", "time"} or counts["duration"] > counts["number"]:
        kinds.discard("number")
    return tuple(sorted(kinds))
