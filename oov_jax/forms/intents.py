"""Intents and slots as forms, `( book ( city city0 ( role from ) ) )`, with nothing lost."""

import json
from collections.abc import Iterable, Mapping
from datetime import datetime
from functools import cached_property, lru_cache
from typing import Any, NamedTuple, Self

from oov_jax.forms.trees import Tree, to_tree
from oov_jax.text.entities import Argument, Entry
from oov_jax.text.form_tokens import form_tokens
from oov_jax.text.numbers import read_number
from oov_jax.text.quantities import Typed, is_quantity, number_constant, typed_to_json, typed_value
from oov_jax.text.tokens import Span, is_numeral, tokenize


class _SlotFields(NamedTuple):
    name: str
    value: str
    """A listed value as the file spells it, a synonym's value, or else the words as said."""
    span: Span | None
    """`None` for a slot that the wording as a whole implies."""
    role: str | None = None
    group: str | None = None


class Slot(_SlotFields):
    """A tuple of five. What `typed` needs rides beside them, so that it still unpacks as one."""

    _query: str | None = None
    _now: datetime | None = None

    @cached_property
    def typed(self) -> Typed | None:
        """The value as a number, date, time, datetime, timedelta or `Amount`; else `None`.

        A date that can be read two ways is an `AmbiguousDate`.
        """
        text, span = self.value, (0, len(self.value))
        if self._query and self.span and self._query[slice(*self.span)] == self.value:
            text, span = self._query, self.span
        return typed_value(text, span, self.name, self._now or datetime.now())

    def to_json(self) -> dict[str, Any]:
        return self._asdict() | {"typed": None if self.typed is None else typed_to_json(self.typed)}

    def _replace(self, /, **changes: Any) -> Self:
        return super()._replace(**changes)._said_in(self._query, self._now)

    __replace__ = _replace

    def _said_in(self, query: str | None, now: datetime | None) -> Self:
        self._query, self._now = query, now
        return self


class _Listed(str):
    """A constant that carries the file's spelling, so that `Chicgo` has the form of `chicago`
    and the value `Chicago`."""

    spelling: str


class Intent(NamedTuple):
    name: str
    slots: list[Slot]

    def to_json(self) -> dict[str, Any]:
        return {"name": self.name, "slots": [slot.to_json() for slot in self.slots]}


def name_token(name: str) -> str:
    """An intent's, a slot's or a role's name, in quotes if it would not be one token without."""
    is_plain = form_tokens(name) == [name] and name[0].isalnum()
    return name if is_plain else _quoted(name)


def said_token(text: str) -> str:
    """The constant of words that stand for themselves: `new_york` for `New York`."""
    return "_".join(tokenize(text).words) or _quoted(text)


def constant_of_words(text: str) -> str:
    """`new_york` for `New York`, `2` for `two`, and `1.5` for `1 1/2`."""
    words = tokenize(text).words
    number = read_number(words, 0) if words else None
    if number and number.end == len(words):
        return str(number)
    return (number and number_constant(text)) or said_token(text)


def slot_constant(entry: Entry | None, said: str) -> str:
    """The constant of a slot that was `said`, given the entry that a gazetteer found for it."""
    if entry is None:
        return number_constant(said) or constant_of_words(said)
    is_itself = entry.constant in (said_token(entry.phrase), constant_of_words(entry.phrase))
    if entry.phrase == said or not is_itself or is_quantity(said):
        return entry.constant
    constant = _Listed(entry.constant)
    constant.spelling = entry.phrase
    return constant


def value_token(value: str) -> str:
    """The constant of a value that other words can stand for, in quotes if its spelling matters."""
    token = said_token(value)
    return token if token.replace("_", " ") == value and value[:1].isalpha() else _quoted(value)


def value_of(constant: str) -> str:
    """Undoes `value_token`."""
    words = constant.replace("_", " ")
    return words if said_token(words) == constant else _unquoted(constant)


def read_intent(
    template: str,
    arguments: Mapping[str, Argument],
    query: str | None = None,
    now: datetime | None = None,
) -> Intent | None:
    """`None` if the template is no intent with slots. `query` and `now` serve `Slot.typed`."""
    match _tree(template):
        case [str(name)]:
            return Intent(_unquoted(name), [])
        case [[str(name), *parts]]:
            slots = [_read_slot(part, arguments) for part in parts]
            if all(slots):
                return Intent(_unquoted(name), [s._said_in(query, now) for s in slots if s])
    return None


@lru_cache(10_000)
def _tree(template: str) -> "Tree | None":
    try:
        return to_tree(template)
    except ValueError:
        return None


def _read_slot(part: "str | Tree", arguments: Mapping[str, Argument]) -> Slot | None:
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
    return Slot(_unquoted(name), value, span, _label(labels, "role"), _label(labels, "group"))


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
