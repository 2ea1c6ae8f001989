"""What the templates leave open: a house's names, and the things its people ask for."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from oov_jax.languages import has_words, words


class Wildcard(NamedTuple):
    """Stand-ins for a slot that takes any text."""

    type: str
    values: tuple[str, ...]


class DemoHouse(NamedTuple):
    places: Mapping[str, tuple[str, ...]]
    devices: Mapping[str, tuple[str, ...]]
    wildcards: Mapping[str, Wildcard]


@cache
def demo_house(language: str = "en") -> DemoHouse:
    """Return a language's house, or the English one if it has none."""
    own = words(language if has_words(language, "demo_house") else "en", "demo_house")
    places, devices, texts, titles = (
        {kind: tuple(names.split(", ")) for kind, names in own.get(key, {}).items()}
        for key in ("places", "devices", "texts", "titles")
    )
    texts["search_query"] += tuple(map(" ".join, product(*titles.values()))) if titles else ()
    # One type for both kinds of item: the list decides the intent, and milk can go on any.
    types = {name: "item" if name.endswith("_item") else name for name in texts}
    return DemoHouse(places, devices, {name: Wildcard(types[name], texts[name]) for name in texts})


_PERCENTAGES = (*range(0, 101, 10), *range(5, 100, 5), 1, 8, 33, 42, 67, 99)
_VOLUME_STEPS = (1, 2, 3, 5, 10, 15, 20, 25, 30, 50)
_MINUTES_OR_SECONDS = (*range(1, 16), *range(5, 61, 5), 90)

USUAL_NUMBERS: dict[str, Sequence[float]] = {
    "brightness": _PERCENTAGES,
    "fan_speed": _PERCENTAGES,
    "position": _PERCENTAGES,
    "volume": _PERCENTAGES,
    "volume_step_up": _VOLUME_STEPS,
    "volume_step_down": _VOLUME_STEPS,
    "temperature": (*range(16, 27), *range(62, 79), 18.5, 19.5, 20.5, 21.5, 22.5),
    "color_temperature": range(2000, 6600, 100),
    "timer_hours": (1, 1, 2, 2, 3, 4, 5, 6, 8, 12),
    "timer_minutes": _MINUTES_OR_SECONDS,
    "timer_seconds": _MINUTES_OR_SECONDS,
}
"""Values for the lists whose whole range would be unnatural."""
