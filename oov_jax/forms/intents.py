"""Intents and slots as forms, `( book ( city city0 ( role from ) ) )`, with nothing lost."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from oov_jax.forms.trees import Tree, to_tree
from oov_jax.text.entities import Argument, Entry
from oov_jax.text.form_tokens import form_tokens
from oov_jax.text.numbers import read_numbers
from oov_jax.text.quantities import (
    Place,
    SlotKind,
    Typed,
    is_quantity,
    number_constant,
    typed_to_json,
    typed_value,
)
from oov_jax.text.quantities.measures import only_measure
from oov_jax.text.tokens import Span, is_numeral, joined, tokenize

_LABEL = re.compile(r"[\w./-]+|[^\W\d]+(?:[ &'/-]+[^\W\d]+){1,4}")


@dataclass(frozen=True)
class Slot:
    name: str
    value: str
    """A listed value as the file spells it, a synonym's value, or else the words as said."""
    span: Span | None
    """`None` for a slot that the wording as a whole implies."""
    role: str | None = None
    group: str | None = None
    query: str | None = field(default=None, compare=False, repr=False)
    """The query that `span` points into. `typed` takes a unit from beside the value."""
    now: datetime | None = field(default=None, compare=False, repr=False)
    """The time from which `typed` counts a relative date."""
    kinds: Mapping[str, SlotKind] = field(default_factory=dict, compare=False, repr=False)
    """By name, what the slots of the training examples hold."""
    taken: Sequence[Span] = field(default=(), compare=False, repr=False)
    """The spans of all the intent's slots."""
    language: str = field(default="en", compare=False, repr=False)

    @property
    def place(self) -> Place:
        """Where the value stands: in the query, or alone if it is not what was said."""
        if self.query and self.span and self.query[slice(*self.span)] == self.value:
            return Place(self.query, self.span, self.taken, self.language)
        return Place(self.value, (0, len(self.value)), language=self.language)

    @cached_property
    def typed(self) -> Typed | None:
        """The value as a number, date, time, datetime, timedelta or `Amount`; else `None`.

        It is of a kind that the slot's training examples have. A date that can be read two ways
        is an `AmbiguousDate`.
        """
        if not self.place.may_be_typed():  # which spares reading the examples
            return None
        now = self.now or datetime.now()
        return typed_value(self.place, self.name, now, self.kinds.get(self.name))

    def to_json(self) -> dict[str, Any]:
        values = {name: getattr(self, name) for name in ("name", "value", "span", "role", "group")}
        return values | {"typed": None if self.typed is None else typed_to_json(self.typed)}


class _Listed(str):
    """A constant that carries the file's spelling, so that `Chicgo` has the form of `chicago`
    and the value `Chicago`."""

    spelling: str


class Intent(NamedTuple):
    name: str
    slots: list[Slot]

    def to_json(self) -> dict[str, Any]:
        return {"name": self.name, "slots": [slot.to_json() for slot in self.slots]}


def is_label(form: str) -> bool:
    """Tell whether a form is a table's name for an intent: `greet`, `faq/v2` or `Track Order`."""
    return bool(_LABEL.fullmatch(form))


def name_token(name: str) -> str:
    """Return an intent's, slot's or role's name as one token, in quotes if it needs them."""
    is_plain = form_tokens(name) == [name] and name[0].isalnum()
    return name if is_plain else _quoted(name)


def said_token(text: str) -> str:
    """Return the constant of words that stand for themselves: `new_york` for `New York`."""
    return joined(tokenize(text).words, "_") or _quoted(text)


def constant_of_words(text: str) -> str:
    """Return `new_york` for `New York`, `2` for `two`, and `1.5` for `1 1/2`."""
    words = tokenize(text).words
    number = read_numbers(words, 0).get("number") if words else None
    if number and number.size == len(words):
        return number.text
    return (number and number_constant(text)) or said_token(text)


def slot_constant(entry: Entry | None, said: str) -> str:
    """Return the constant of a slot that was `said`, given the listed entry found for it."""
    if entry is None:
        return number_constant(said) or constant_of_words(said)
    is_itself = entry.constant in (said_token(entry.phrase), constant_of_words(entry.phrase))
    if entry.phrase == said or not is_itself or is_quantity(said):
        return entry.constant
    constant = _Listed(entry.constant)
    constant.spelling = entry.phrase
    return constant


def value_token(value: str) -> str:
    """Return the constant of a synonym's value, in quotes if its spelling matters."""
    token = said_token(value)
    return token if token.replace("_", " ") == value and value[:1].isalpha() else _quoted(value)


def value_of(constant: str) -> str:
    """Return the value that `value_token` wrote as this constant."""
    words = constant.replace("_", " ")
    return words if said_token(words) == constant else _unquoted(constant)


def read_intent(
    template: str,
    arguments: Mapping[str, Argument],
    query: str | None = None,
    now: datetime | None = None,
    kinds: Mapping[str, SlotKind] = {},
    language: str = "en",
) -> Intent | None:
    """Return the template's intent and slots, or `None` for a form of another shape."""
    match _tree(template):
        case [str(name)]:
            return Intent(_unquoted(name), [])
        case [str(), *_] if is_label(template) and arguments.keys().isdisjoint(template.split()):
            return Intent(" ".join(template.split()), [])
        case [[str(name), *parts]]:
            slots = [slot for part in parts if (slot := _read_slot(part, arguments))]
            if len(slots) == len(parts):
                taken = tuple(span for _, _, span, _, _ in slots if span)
                context = query, now, kinds, taken, language
                return Intent(_unquoted(name), [Slot(*slot, *context) for slot in slots])
    return None


def states_length(logical_form: str, said: str) -> bool:
    """Tell whether slots named as units add up to a length of time: `1/2 hour` is `minutes 30`."""
    _, slots = read_intent(logical_form, {}) or ("", [])
    length = length_in(slots)
    return length is not None and length == only_measure(said)


def length_in(slots: Iterable[Slot]) -> timedelta | None:
    """Add up the slots that are named as units of time, or return `None` if there is none."""
    parts = (only_measure(f"{slot.value} {slot.name}") for slot in slots)
    lengths = [part for part in parts if isinstance(part, timedelta)]
    return sum(lengths, timedelta()) if lengths else None


@lru_cache(10_000)
def _tree(template: str) -> "Tree | None":
    try:
        return to_tree(template)
    except ValueError:
        return None


def _read_slot(
    part: "str | Tree", arguments: Mapping[str, Argument]
) -> tuple[str, str, Span | None, str | None, str | None] | None:
    match part:
        case [str(name), str(token), *labels]:
            argument = arguments.get(token)
            value = _value(argument) if argument else value_of(token)
        case [str(name), ["minus", str(token)], *labels]:
            argument = arguments.get(token)
            value = f"-{argument.constant if argument else token}"
        case _:
            return None
    span = argument.span if argument else None
    role, group = _label(labels, "role"), _label(labels, "group")
    return _unquoted(name), value, span, role, group


def _label(labels: Iterable["str | Tree"], kind: str) -> str | None:
    for label in labels:
        match label:
            case [str(head), str(name)] if head == kind:
                return _unquoted(name)
    return None


def _value(argument: Argument) -> str:
    constant, text, _ = argument
    if isinstance(constant, _Listed):
        return constant.spelling
    is_as_said = is_numeral(constant) or said_token(constant.replace("_", " ")) == said_token(text)
    return text if is_as_said and constant[0] != '"' else value_of(constant)


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _unquoted(token: str) -> str:
    try:
        return json.loads(token) if token[0] == '"' else token
    except ValueError:  # quoted by another notation's rules
        return token.strip('"')
