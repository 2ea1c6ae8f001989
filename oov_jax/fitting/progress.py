"""Progress on standard error: a bar on a terminal, and a line now and then in a log."""

import sys
from collections.abc import Iterable
from typing import Any

from tqdm import tqdm

from oov_jax import devices

_LINE = "{desc}: {n} of {total}, {elapsed} gone, {remaining} left{postfix}"
_SECONDS_BETWEEN_LINES = 15


class _Lines(tqdm):
    def display(self, msg: str | None = None, pos: int | None = None) -> None:
        if msg is None:  # any other is tqdm erasing its bar
            print(self, file=sys.stderr)


def progress(items: Iterable[Any] | None, label: str | None, unit: str, **options: Any) -> tqdm:
    """Make a progress bar, which shows nothing if it has no label."""
    options |= {"unit": unit, "leave": False, "disable": not (label and devices.is_writer())}
    if sys.stderr.isatty():
        return tqdm(items, label, **options)
    options |= {"mininterval": _SECONDS_BETWEEN_LINES, "miniters": 1, "bar_format": _LINE}
    return _Lines(items, label, **options)
