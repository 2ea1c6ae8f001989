"""The fast path of decoding: arrays that depend on the parameters alone are made once."""

from collections.abc import Callable
from typing import Any, TypeVar

import flax.linen as nn

TABLES = "tables"

T = TypeVar("T")


class Tabulated(nn.Module):
    """A module that gives the same results with and without its collection of tables."""

    def table(self, name: str, make: Callable[[], T]) -> T:
        """Look a table up, or make it. Initialising stores none, as training would outdate it."""
        if self.has_variable(TABLES, name):
            stored: Any = self.get_variable(TABLES, name)
            return stored
        made = make()
        if self.is_mutable_collection(TABLES) and not self.is_initializing():
            self.put_variable(TABLES, name, made)
        return made
