"""A parse as an assistant's intent and slots."""

import re
from collections.abc import Callable, Iterator, Mapping
from datetime import datetime
from functools import cached_property
from typing import Any

from oov_jax.data.examples import Dataset, Example, intent_in
from oov_jax.errors import OovJaxError
from oov_jax.forms.intents import Intent, name_token, read_intent
from oov_jax.parsing.results import Parse
from oov_jax.text.quantities import SlotKind, learn_kind

_EXAMPLES_OF_A_SLOT = 300


def intent_of(parse: Parse, now: datetime | None = None) -> Intent | None:
    """Read a parse's intent and slots, spelt as the training file has them, or return `None`.

    Relative dates count from `now`, which by default is the local time of this call.
    """
    if now is not None and not isinstance(now, datetime):
        raise TypeError(f"now must be a datetime, not {type(now).__name__}")
    return parse.read_intent(now or datetime.now())


class SlotKinds(Mapping[str, SlotKind]):
    """The kinds of a run's slots. Each is learned from the examples when it is first wanted."""

    def __init__(self, dataset: Callable[[], Dataset], language: str = "en") -> None:
        self._language = language
        self._dataset, self._learned = dataset, dict[str, SlotKind | None]()

    def __getitem__(self, name: str) -> SlotKind:
        if name not in self._learned:
            opening = re.compile(rf"\(\s*{re.escape(name_token(name))}\s")
            own = [each for each in self._examples if opening.search(each.template)]
            intents = filter(None, map(intent_in, own[:: 1 + len(own) // _EXAMPLES_OF_A_SLOT]))
            places = [slot.place for each in intents for slot in each.slots if slot.name == name]
            places = [place._replace(language=self._language) for place in places]
            self._learned[name] = learn_kind(name, places) if places else None
        if (kind := self._learned[name]) is None:
            raise KeyError(name)
        return kind

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)

    def __reduce__(self) -> tuple[Any, ...]:
        """Give a copy or a pickle the kinds, and nothing of the run."""
        return dict, (dict(self),)

    @cached_property
    def _names(self) -> list[str]:
        intents = filter(None, (read_intent(each.template, {}) for each in self._examples))
        names = {slot.name for intent in intents for slot in intent.slots}
        return sorted(name for name in names if name in self)

    @cached_property
    def _examples(self) -> list[Example]:
        try:
            dataset = self._dataset()
        except OovJaxError:  # a run parses without its data.json
            return []
        return [*dataset.train, *dataset.dev]
