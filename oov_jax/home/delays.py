"""Commands for later: "turn off the fan in ten minutes"."""

import re
from datetime import datetime, timedelta
from typing import NamedTuple

from oov_jax.home.kinds import Nouns
from oov_jax.text.quantities import Place, find_quantities, is_quantity, typed_value
from oov_jax.text.tokens import tokenize


class Delayed(NamedTuple):
    command: str
    slots: dict[str, int]
    """Hours, minutes and seconds, as a timer takes them."""


def split_delay(text: str, nouns: Nouns) -> Delayed | None:
    """Split off the delay that the text begins or ends with, if it has one."""
    opening, closing = (
        re.compile(nouns["delay"][key], re.IGNORECASE) for key in ("before", "after")
    )
    for _, _, kind, (start, end) in find_quantities(text, tokenize(text)):
        if kind == "duration" and opening.search(text[:start]):
            before, after = opening.sub("", text[:start]).strip(" ,"), closing.sub("", text[end:])
            if bool(before) != bool(after) and (slots := timer_slots(text[start:end])):
                return Delayed(before or after, slots)
    return None


def timer_slots(said: str) -> dict[str, int]:
    """Read words that are a length of time and no more, or else return no slots."""
    length = is_quantity(said) and typed_value(
        Place(said, (0, len(said))), "duration", datetime.now()
    )
    if not isinstance(length, timedelta) or length <= timedelta(0):
        return {}
    minutes, seconds = divmod(round(length.total_seconds()), 60)
    slots = {"hours": minutes // 60, "minutes": minutes % 60, "seconds": seconds}
    return {unit: size for unit, size in slots.items() if size}
