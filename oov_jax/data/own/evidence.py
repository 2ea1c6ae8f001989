"""When a slot's constants are arguments. Whatever is in doubt is left to the model."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from oov_jax.data.own.constants import Constant
from oov_jax.data.own.wording import Wording

MANY_CONSTANTS = 8

_NAMED_SHARE_OF_FEW, _NAMED_SHARE_OF_MANY = 0.9, 0.75
_USES_OF_A_SMALL_SAMPLE = 10


class Sighting(NamedTuple):
    """One example's query, and the constants of its form."""

    wording: Wording
    constants: Sequence[Constant]


@dataclass
class Tally:
    """Of one slot, by constant."""

    uses: Counter[str] = field(default_factory=Counter)
    named: Counter[str] = field(default_factory=Counter)
    """The uses whose query names the constant."""

    def add(self, constant: str, is_named: bool) -> None:
        self.uses[constant] += 1
        if is_named:
            self.named[constant] += 1

    @property
    def is_named(self) -> bool:
        share = _NAMED_SHARE_OF_FEW if len(self.named) < MANY_CONSTANTS else _NAMED_SHARE_OF_MANY
        return self.named.total() >= share * self.uses.total()

    @property
    def is_varied(self) -> bool:
        """Two constants that keep coming back are all there are, and easily learned by heart."""
        return len(self.named) >= (2 if self.uses.total() <= _USES_OF_A_SMALL_SAMPLE else 3)
