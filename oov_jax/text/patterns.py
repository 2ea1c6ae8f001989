"""A user's regular expressions, matched on whole words and within a time limit."""

import math
from contextlib import suppress

import regex

from oov_jax.errors import OovJaxError, first_line
from oov_jax.text.tokens import Span

_SECONDS = 0.05
_MOST_REPEATS = 100_000


class Pattern:
    def __init__(self, name: str, source: str) -> None:
        self.name = name
        if _repeats(source) > _MOST_REPEATS:
            raise OovJaxError(f"the regex {name} repeats too often; lower its counts in braces")
        # A code is the same in any case. Elsewhere, as in [A-Z][a-z]+, the case is the point.
        flags = regex.IGNORECASE if r"\d" in source or "0-9" in source else 0
        try:
            regex.compile(source)  # alone, so that an error's position is the user's
            self._compiled = regex.compile(rf"(?<!\w)(?:{source})(?!\w)", flags)
        except (regex.error, RecursionError, ValueError) as error:
            raise OovJaxError(
                f"the regex {name} is not valid ({first_line(error)}); mend or delete it"
            ) from None

    def find(self, text: str) -> list[Span]:
        """None at all where the search takes too long."""
        with suppress(TimeoutError):
            return [match.span() for match in self._compiled.finditer(text, timeout=_SECONDS)]
        return []


def _repeats(source: str) -> int:
    """Compiling unrolls counted repeats, and those of nested groups multiply."""
    counts = regex.findall(r"(\)?)\{(\d{1,12})", source)
    of_groups = math.prod(int(count) or 1 for bracket, count in counts if bracket)
    return of_groups * max((int(count) or 1 for bracket, count in counts if not bracket), default=1)
