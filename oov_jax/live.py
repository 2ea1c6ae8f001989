"""Something made from a run, and made anew in the background when the run changes."""

import sys
import threading
from collections.abc import Callable
from typing import Any, Generic, TypeVar

from oov_jax.errors import OovJaxError

T = TypeVar("T")

_PATIENCE_SECONDS = 3


class Live(Generic[T]):
    """The old one serves until the new one is ready, and for good if that can't be made."""

    def __init__(
        self, value: T, made_at: Any, stamp: Callable[[], Any], make: Callable[[], T]
    ) -> None:
        """`stamp` tells the state of what `make` reads. `value` was made in state `made_at`."""
        self._value, self._made_at, self._stamp, self._make = value, made_at, stamp, make
        self._lock, self._thread = threading.Lock(), threading.Thread()
        self._problems: dict[str, str | None] = {}

    @property
    def problem(self) -> str | None:
        """Why it is behind its run."""
        return next(filter(None, self._problems.values()), None)

    @property
    def value(self) -> T:
        return self._value

    def current(self) -> T:
        """Whoever notices a change waits a little, which is enough for new names."""
        with self._lock:
            if self._thread.is_alive() or (stamp := self._stamp()) == self._made_at:
                return self._value
            thread = self._thread = threading.Thread(target=self._renew, daemon=True)
            self._made_at = stamp
            thread.start()
        thread.join(_PATIENCE_SECONDS)
        return self._value

    def try_to(self, step: Callable[[], object], name: str = "lessons") -> None:
        """A failure is reported once, and stays the `problem` until the step succeeds."""
        try:
            step()
            self._problems[name] = None
        except OovJaxError as error:
            if self._problems.get(name) != str(error):
                print(f"oov-jax: {error}", file=sys.stderr)
            self._problems[name] = str(error)

    def _renew(self) -> None:
        def renew() -> None:
            self._value = self._make()

        self.try_to(renew, "run")
