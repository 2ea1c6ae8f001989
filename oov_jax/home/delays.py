"""Commands for later: "turn off the fan in ten minutes"."""

import re
from datetime import datetime, timedelta
from typing import NamedTuple

from oov_jax.home.nouns import Nouns
from oov_jax.text.quantities import Place, is_quantity, typed_value
from oov_jax.text.tokens import tokenize

_LONGEST = 9
"""The most words in a length of time."""


class Delayed(NamedTuple):
    command: str
    slots: dict[str, int]
    """Hours, minutes and seconds, as a timer takes them."""


def split_delay(text: str, nouns: Nouns) -> Delayed | None:
    """Split off the delay that the text begins or ends with, if it has one."""
    opening, closing = (
        re.compile(nouns["delay"][key], re.IGNORECASE) for key in ("before", "after")
    )
    spans = tokenize(text).spans
    for at in (at for at, (start, _) in enumerate(spans) if opening.search(text[:start])):
        start = spans[at][0]
        for _, end in reversed(spans[at : at + _LONGEST]):
            before, after = opening.sub("", text[:start]).strip(" ,"), closing.sub("", text[end:])
            # German ends the command after it: "schalte das Licht in zehn Minuten aus".
            is_inside = before and re.fullmatch(nouns["delay"].get("particle", "(?!)"), after)
            is_apart = is_inside or bool(before) != bool(after)
            if is_apart and (slots := timer_slots(text[start:end], nouns.language)):
                return Delayed(f"{before} {after}".strip(), slots)
    return None


def timer_slots(said: str, language: str) -> dict[str, int]:
    """Read words that are a length of time and no more, or else return no slots."""
    place = Place(said, (0, len(said)), language=language)
    is_whole = language != "en" or is_quantity(said)
    length = is_whole and typed_value(place, "duration", datetime.now())
    if not isinstance(length, timedelta) or length <= timedelta(0):
        return {}
    minutes, seconds = divmod(round(length.total_seconds()), 60)
    slots = {"hours": minutes // 60, "minutes": minutes % 60, "seconds": seconds}
    return {unit: size for unit, size in slots.items() if size}
