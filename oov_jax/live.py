"""Something made from a run, and made anew in the background when the run changes."""

import sys
import threading
from collections.abc import Callable
from typing import Any, Generic, TypeVar

from oov_jax.errors import OovJaxError

T = TypeVar("T")

_PATIENCE_SECONDS = 3


class Live(Generic[T]):
    """A value that serves until its successor is ready, and for good if that can't be made."""

    def __init__(
        self, value: T, made_at: Any, stamp: Callable[[], Any], make: Callable[[], T]
    ) -> None:
        """Hold `value`, made when `stamp`, the state of what `make` reads, gave `made_at`."""
        self.value, self._made_at, self._stamp, self._make = value, made_at, stamp, make
        self._lock, self._thread = threading.Lock(), threading.Thread()
        self.problems: dict[str, str | None] = {}
        """By the name of each step of `try_to`, why it last failed."""

    @property
    def problem(self) -> str | None:
        """Why the value is behind its run, if it is."""
        return next(filter(None, self.problems.values()), None)

    def current(self) -> T:
        """Return the value. A call that notices a change waits a little, enough for new names."""
        with self._lock:
            if self._thread.is_alive() or (stamp := self._stamp()) == self._made_at:
                return self.value
            thread = self._thread = threading.Thread(target=self._renew, daemon=True)
            self._made_at = stamp
            thread.start()
        thread.join(_PATIENCE_SECONDS)
        return self.value

    def try_to(self, step: Callable[[], object], name: str = "lessons") -> None:
        """Run `step`. A failure is reported once, and stays a problem until the step succeeds."""
        try:
            step()
            self.problems[name] = None
        except OovJaxError as error:
            if self.problems.get(name) != str(error):
                print(f"oov-jax: {error}", file=sys.stderr)
            self.problems[name] = str(error)

    def _renew(self) -> None:
        def renew() -> None:
            self.value = self._make()

        self.try_to(renew, "run")
