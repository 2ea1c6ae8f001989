"""Intents and slots as forms, `( book ( city city0 ( role from ) ) )`, with nothing lost."""

import json
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from oov_jax.forms.trees import Tree, form_tokens, to_tree
from oov_jax.text.entities import Argument
from oov_jax.text.tokens import Span, is_numeral, tokenize


class Slot(NamedTuple):
    name: str
    value: str
    """The words as they were said, unless they are a synonym of another value."""
    span: Span | None
    """`None` for a slot that the wording as a whole implies."""
    role: str | None = None
    group: str | None = None


class Intent(NamedTuple):
    name: str
    slots: list[Slot]


def name_token(name: str) -> str:
    """An intent's, a slot's or a role's name, in quotes if it would not be one token without."""
    is_plain = form_tokens(name) == [name] and name[0].isalnum()
    return name if is_plain else _quoted(name)


def said_token(text: str) -> str:
    """The constant of words that stand for themselves: `new_york` for `New York`."""
    return "_".join(tokenize(text).words) or _quoted(text)


def value_token(value: str) -> str:
    """The constant of a value that other words can stand for, in quotes if its spelling matters."""
    token = said_token(value)
    return token if token.replace("_", " ") == value and value[:1].isalpha() else _quoted(value)


def value_of(constant: str) -> str:
    """Undoes `value_token`."""
    words = constant.replace("_", " ")
    return words if said_token(words) == constant else _unquoted(constant)


def read_intent(template: str, arguments: Mapping[str, Argument]) -> Intent | None:
    """`None` if the template is no intent with slots."""
    try:
        tree = to_tree(template)
    except ValueError:
        return None
    match tree:
        case [str(name)]:
            return Intent(_unquoted(name), [])
        case [[str(name), *parts]]:
            slots = [_read_slot(part, arguments) for part in parts]
            return Intent(_unquoted(name), list(filter(None, slots))) if all(slots) else None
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
    is_as_said = is_numeral(constant) or said_token(constant.replace("_", " ")) == said_token(text)
    return text if is_as_said and constant[0] != '"' else value_of(constant)


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _unquoted(token: str) -> str:
    try:
        return json.loads(token) if token[0] == '"' else token
    except ValueError:  # quoted by another notation's rules
        return token.strip('"')
