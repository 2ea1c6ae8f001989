"""The eight operations: how people read them, and how the n-gram model does."""

import re
from collections.abc import Iterable, Iterator
from enum import StrEnum
from typing import NamedTuple
from urllib.parse import quote

_RESERVED = re.compile(r"[%|+\s\x00]")


class Kind(StrEnum):
    GENERATE = "Generate"
    CONTINUE = "Continue Source Cept"
    IDENTICAL = "Generate Identical"
    SOURCE_ONLY = "Generate Source Only"
    TARGET_ONLY = "Generate Target Only"
    INSERT_GAP = "Insert Gap"
    JUMP_BACK = "Jump Back"
    JUMP_FORWARD = "Jump Forward"


class Operation(NamedTuple):
    kind: Kind
    source: tuple[str, ...] = ()
    """A whole cept's words. Generate writes the first, and each Continue Source Cept one more."""
    target: tuple[str | None, ...] = ()
    """`None` keeps the place of a word that stands between this cept's, and is not its own."""
    gap: int = 0
    """Which open gap Jump Back goes to, counted from the right."""

    def __str__(self) -> str:
        target = " ".join("..." if word is None else word for word in self._outline())
        sides = [" ".join(self.source), "" if self.kind is Kind.IDENTICAL else target]
        inside = str(self.gap) if self.gap else ", ".join(filter(None, sides))
        return f"{self.kind}({inside})" if inside else self.kind.value

    def token(self) -> str:
        """Spell the operation as one word of an ARPA file: `Generate|hat+gelesen|read`."""
        name = self.kind.replace(" ", "")
        if not (self.source or self.target):
            return f"{name}|{self.gap}" if self.gap else name
        source, target = ("+".join(map(_escape, side)) for side in (self.source, self._outline()))
        return f"{name}|{source}|{target}"

    def _outline(self) -> list[str | None]:
        """Return the target with one `None` for each interruption, however long."""
        return [w for i, w in enumerate(self.target) if w or self.target[i - 1]]


def source_states(operations: Iterable[Operation]) -> Iterator[str]:
    """Yield the source after each operation, with `[ ]` for an open gap and `^` for the cursor."""
    items: list[str | None] = []  # None is an open gap
    rest_of_cept: Iterator[str] = iter(())
    cursor = 0
    for kind, source, _, gap in operations:
        if kind is Kind.JUMP_BACK:
            cursor = [place for place, item in enumerate(items) if item is None][-gap]
            del items[cursor]
        elif kind is Kind.JUMP_FORWARD:
            cursor = len(items)
        elif kind is not Kind.TARGET_ONLY:
            if kind in (Kind.GENERATE, Kind.IDENTICAL):
                rest_of_cept = iter(source[1:])
            written = next(rest_of_cept) if kind is Kind.CONTINUE else next(iter(source), None)
            items.insert(cursor, written)
            cursor += 1
        yield " ".join(item or "[ ]" for item in (*items[:cursor], "^", *items[cursor:]))


def _escape(word: str | None) -> str:
    return _RESERVED.sub(lambda match: quote(match[0]), word or "")
