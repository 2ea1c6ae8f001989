"""Entities in a Rasa example: `[NYC](city)`, `[NYC](city:New York)`, `[NYC]{"entity": "city"}`."""

import json
import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from oov_jax.errors import OovJaxError
from oov_jax.text.tokens import Span

_ANNOTATION = re.compile(
    r"""\[(?P<text>[^\[\]]+)\]
    (?: \((?P<entity>[^():]+)(?::(?P<value>[^)]+))?\) | (?P<object>\{[^{}]*\}|\[\s*\{[^\[\]]*\]) )
    """,
    re.VERBOSE,
)
_BROKEN = re.compile(r"\][({]|\] [({]\s*(?:\w+\)|\"entity\")")


class Annotation(NamedTuple):
    entity: str
    span: Span
    value: str | None = None
    role: str | None = None
    group: str | None = None
    is_typed: bool = False
    """Whether `value` is the JSON of something other than text."""


def read_markup(place: str, example: str) -> tuple[str, list[Annotation]]:
    """The query as it is said, and its entities."""
    query, done, annotations = "", 0, []
    for match in _ANNOTATION.finditer(example):
        text = match["text"]
        query += example[done : match.start()] + text
        span = len(query) - len(text.lstrip()), len(query) - len(text) + len(text.rstrip())
        if match["object"]:
            annotations += _from_json(place, match["object"], span)
        else:
            value = match["value"] and match["value"].strip()
            annotations.append(Annotation(match["entity"].strip(), span, value))
        done = match.end()
    query += example[done:]
    if _BROKEN.search(query) or not all(each.entity for each in annotations):
        raise OovJaxError(f"{place}: an entity is not marked in full; write [text](entity)")
    return query, annotations


def annotation_of(fields: Mapping[str, Any], span: Span) -> Annotation:
    texts = {
        key: value.strip() if isinstance(value, str) else json.dumps(value)
        for key, value in fields.items()
        if value is not None
    }
    is_typed = not isinstance(fields.get("value"), str | None)
    value, role, group = map(texts.get, ("value", "role", "group"))
    return Annotation(texts["entity"], span, value, role, group, is_typed)


def _from_json(place: str, text: str, span: Span) -> list[Annotation]:
    try:
        fields = json.loads(text)
        return [annotation_of(own, span) for own in (fields if text[0] == "[" else [fields])]
    except (ValueError, LookupError, AttributeError) as error:
        raise OovJaxError(
            f'{place}: cannot read {text[:60]}; write [text]{{"entity": "name"}}'
        ) from error
