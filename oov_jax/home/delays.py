"""Commands for later: "turn off the fan in ten minutes"."""

import re
from datetime import datetime, timedelta
from typing import NamedTuple

from oov_jax.text.quantities import find_quantities, typed_value
from oov_jax.text.tokens import tokenize

_BEFORE = re.compile(r"(?:^|\s)(?:in|after)\s+$", re.IGNORECASE)
_AFTER = re.compile(r"^(?:[\s,]+(?:from now|please))*[\s,.!?]*", re.IGNORECASE)


class Delayed(NamedTuple):
    command: str
    slots: dict[str, int]
    """Hours, minutes and seconds, as a timer takes them."""


def split_delay(text: str) -> Delayed | None:
    """`None` unless the text begins or ends with a delay."""
    for _, _, kind, (start, end) in find_quantities(text, tokenize(text)):
        delay = typed_value(text, (start, end), "duration", datetime.now())
        if kind == "duration" and isinstance(delay, timedelta) and _BEFORE.search(text[:start]):
            before, after = _BEFORE.sub("", text[:start]).strip(" ,"), _AFTER.sub("", text[end:])
            minutes, seconds = divmod(round(delay.total_seconds()), 60)
            parts = zip(
                ("hours", "minutes", "seconds"), (*divmod(minutes, 60), seconds), strict=True
            )
            if bool(before) != bool(after) and delay > timedelta(0):
                return Delayed(before or after, {unit: count for unit, count in parts if count})
    return None
