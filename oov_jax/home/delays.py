"""Commands for later: "turn off the fan in ten minutes"."""

import re
from datetime import datetime, timedelta
from typing import NamedTuple

from oov_jax.text.quantities import Place, find_quantities, typed_value
from oov_jax.text.tokens import tokenize

_BEFORE = re.compile(r"(?:^|\s)(?:in|after)\s+$", re.IGNORECASE)
_AFTER = re.compile(r"^(?:[\s,]+(?:from now|please))*[\s,.!?]*", re.IGNORECASE)


class Delayed(NamedTuple):
    command: str
    slots: dict[str, int]
    """Hours, minutes and seconds, as a timer takes them."""


def split_delay(text: str) -> Delayed | None:
    """Split off the delay that the text begins or ends with, if it has one."""
    for _, _, kind, (start, end) in find_quantities(text, tokenize(text)):
        if kind != "duration" or not _BEFORE.search(text[:start]):
            continue
        delay = typed_value(Place(text, (start, end)), "duration", datetime.now())
        before, after = _BEFORE.sub("", text[:start]).strip(" ,"), _AFTER.sub("", text[end:])
        if isinstance(delay, timedelta) and delay > timedelta(0) and bool(before) != bool(after):
            minutes, seconds = divmod(round(delay.total_seconds()), 60)
            slots = {"hours": minutes // 60, "minutes": minutes % 60, "seconds": seconds}
            return Delayed(before or after, {unit: size for unit, size in slots.items() if size})
    return None
