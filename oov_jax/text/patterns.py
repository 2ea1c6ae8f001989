"""A user's regular expressions, matched on whole words and within a time limit."""

from contextlib import suppress

import regex

from oov_jax.errors import OovJaxError, first_line
from oov_jax.text.tokens import Span

_SECONDS = 0.05
_MOST_REPEATS = 100_000
_ITEM = regex.compile(
    r"""\\. | \[\^?\]?(?:\\.|[^\]\\])*+\] | \{(?P<count>\d{1,12})[\d,]*\}
    | (?P<blank>\s|\(\?\#[^)]*\)) | .""",
    regex.VERBOSE | regex.DOTALL,
)


class Pattern:
    def __init__(self, name: str, source: str) -> None:
        self.name = name
        if _unrolled_size(source) > _MOST_REPEATS:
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
        """Return the spans of all matches, or of none where the search takes too long."""
        with suppress(TimeoutError, MemoryError):  # the latter from endless recursion
            # The limit is on the whole process's CPU time, so other threads must wait.
            matches = self._compiled.finditer(text, timeout=_SECONDS, concurrent=False)
            return [match.span() for match in matches]
        return []


def _unrolled_size(source: str) -> int:
    """Count the items that compiling makes of counted repeats, which multiply when nested."""
    sizes, last = [0], 0  # of each open group, and of the item that a count would repeat
    for item in _ITEM.finditer(source):
        if item["count"]:
            sizes[-1] += last * (max(int(item["count"]), 1) - 1)
        elif item[0] == "(":
            sizes.append(0)
        elif not item["blank"]:
            last = sizes.pop() if item[0] == ")" and len(sizes) > 1 else 1
            sizes[-1] += last
    return sum(sizes)
