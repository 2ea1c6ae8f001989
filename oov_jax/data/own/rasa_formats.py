"""Rasa's three formats, YAML, JSON and Markdown, and its markup of entities."""

import json
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from oov_jax.data.own.documents import Text, is_json, json_in
from oov_jax.errors import OovJaxError
from oov_jax.files import read_text
from oov_jax.text.tokens import Span

_ANNOTATION = re.compile(
    r"""\[(?P<text>[^\[\]]+)\]
    (?: \((?P<entity>[^():]+)(?::(?P<value>[^)]+))?\) | (?P<object>\{[^{}]*\}|\[\s*\{[^\[\]]*\]) )
    """,
    re.VERBOSE,
)
_BROKEN = re.compile(
    r"\][({]|\] [({]\s*(?:\w+\)|\"entity\")|\[[^\[\]]*(?:\w\([\w-]+\)|\{\s*\"entity\")"
)
MARKDOWN_SUFFIXES = (".md", ".markdown")
KINDS = ("intent", "synonym", "lookup", "regex")
_HEADING = re.compile(rf"^##\s*({'|'.join(KINDS)})\s*:\s*(\S.*?)\s*$", re.MULTILINE)
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)


class Annotation(NamedTuple):
    entity: str
    span: Span
    value: str | None = None
    role: str | None = None
    group: str | None = None
    is_typed: bool = False
    """Whether `value` is the JSON of something other than text."""


class Marked(NamedTuple):
    place: str
    intent: str
    query: str
    annotations: list[Annotation]


def read_markup(place: str, example: str) -> tuple[str, list[Annotation]]:
    """Return the query without marks such as `[NYC](city)`, and the entities that they mark."""
    query, done, annotations = "", 0, []
    for match in _ANNOTATION.finditer(example):
        text = match["text"]
        query += example[done : match.start()] + text
        span = len(query) - len(text.lstrip()), len(query) - len(text) + len(text.rstrip())
        if match["object"]:
            annotations += _json_annotations(place, match["object"], span)
        else:
            value = match["value"] and match["value"].strip()
            annotations.append(Annotation(match["entity"].strip(), span, value))
        done = match.end()
    query += example[done:]
    if _BROKEN.search(query) or not all(each.entity for each in annotations):
        raise OovJaxError(f"{place}: an entity is not marked in full; write [text](entity)")
    return query, annotations


def _annotation(fields: Mapping[str, Any], span: Span) -> Annotation:
    texts = {
        key: value.strip() if isinstance(value, str) else json.dumps(value)
        for key, value in fields.items()
        if value is not None
    }
    is_typed = not isinstance(fields.get("value"), str | None)
    value, role, group = map(texts.get, ("value", "role", "group"))
    return Annotation(texts["entity"], span, value, role, group, is_typed)


def _json_annotations(place: str, text: str, span: Span) -> list[Annotation]:
    try:
        fields = json.loads(text)
        return [_annotation(own, span) for own in (fields if text[0] == "[" else [fields])]
    except (ValueError, LookupError, AttributeError) as error:
        raise OovJaxError(
            f'{place}: cannot read {text[:60]}; write [text]{{"entity": "name"}}'
        ) from error


class Line(NamedTuple):
    kind: str
    """One of `KINDS`, or `note` for a remark to the user."""
    place: str
    name: str
    """The name of its intent, synonym, lookup table or regex."""
    text: str
    annotations: list[Annotation] | None = None
    """The entities, or `None` where they are marked up in the text."""


def from_yaml(path: Path, section: Any) -> Iterator[Line]:
    """Yield the lines of the section that a file has under `nlu`."""
    if not isinstance(section, list | None):
        raise OovJaxError(f"{path}: nlu is no list; begin each of its items with `- intent:`")
    for number, item in enumerate(section or (), 1):
        keys = list(item) if isinstance(item, dict) else [item]
        line = next((key.line for key in keys if isinstance(key, Text)), None)
        place = f"{path}, line {line}" if line else f"{path}, item {number}"
        kind = next((kind for kind in KINDS if isinstance(item, dict) and kind in item), None)
        if not kind or item[kind] in (None, "") or "examples" not in item:
            raise OovJaxError(f"{place}: give a named intent, synonym or lookup, with examples")
        name = str(item[kind]).lower() if isinstance(item[kind], bool) else str(item[kind])
        for at, text in _examples(path, place, item["examples"]):
            note = Line("note", at, "", "the line does not begin with `- `, and is left out")
            yield note if text is None else _line(kind, at, name, text)


def lines_in(path: Path) -> list[Line]:
    """Return the lines of Rasa's Markdown or JSON, and none for any other file."""
    text = read_text(path)
    if path.suffix.lower() in MARKDOWN_SUFFIXES and _HEADING.search(text):
        return list(_from_markdown(path, text))
    if is_json(path, text) and ('"entities"' in text or '"rasa_nlu_data"' in text):
        records = [record for _, record in json_in(path, text)]
        match records:
            case [{"rasa_nlu_data": data}]:
                return list(_from_json(path, data))
        if any(isinstance(each, dict) and {"text", "entities"} <= each.keys() for each in records):
            return list(_from_json(path, {"common_examples": records}))
    return []


def _from_markdown(path: Path, text: str) -> Iterator[Line]:
    heading = None
    text = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), text)
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        place = f"{path}, line {number}"
        if line.startswith("##"):
            heading = _HEADING.fullmatch(line)
            if not heading:
                yield Line("note", place, "", f"the section {line[:40]!r} is not read")
        elif heading and line[:1] in ("-", "*", "+") and line:
            yield _line(heading[1], place, heading[2], line[1:])
        elif heading and line and not line.startswith("#"):
            yield Line("note", place, "", f"{line[:40]!r} is not read, as it is no `- ` item")


def _from_json(path: Path, data: Any) -> Iterator[Line]:
    place = str(path)
    try:
        sections = "common_examples", "intent_examples", "entity_examples"
        for number, example in enumerate((e for key in sections for e in data.get(key) or ()), 1):
            yield _example(place := f"{path}, example {number}", example)
        for each in data.get("entity_synonyms") or ():
            name = each["value"] if isinstance(each["value"], str) else json.dumps(each["value"])
            yield from (_line("synonym", str(path), name, str(own)) for own in each["synonyms"])
        for each in data.get("regex_features") or ():
            yield _line("regex", str(path), each["name"], each["pattern"])
        for each in data.get("lookup_tables") or ():
            if isinstance(own := each["elements"], str):
                yield Line(
                    "note", str(path), "", f"the file {own[:40]!r} is not read: list its items"
                )
            else:
                yield from (_line("lookup", str(path), each["name"], str(text)) for text in own)
    except (LookupError, TypeError, AttributeError, ValueError, OverflowError) as error:
        cause = f"{error} is missing" if isinstance(error, KeyError) else "a field has another type"
        raise OovJaxError(f"{place}: not as Rasa writes it ({cause}); mend it") from error


def _example(place: str, example: Mapping[str, Any]) -> Line:
    text, annotations = example["text"], []
    for entity in example.get("entities") or ():
        start, end = int(entity["start"]), int(entity["end"])
        if not 0 <= start < end <= len(text) or not (said := text[start:end]).strip():
            raise OovJaxError(f"{place}: an entity lies outside its text; mend start and end")
        span = start + len(said) - len(said.lstrip()), start + len(said.rstrip())
        annotations.append(_annotation(entity, span))
    intent = example.get("intent", example.get("label"))
    intent = intent["name"] if isinstance(intent, dict) else intent
    return Line("intent", place, str("" if intent is None else intent).strip(), text, annotations)


def _line(kind: str, place: str, name: str, text: str) -> Line:
    text = text.strip() if kind == "regex" else " ".join(text.split())
    return Line(kind, place, " ".join(name.split()), text)


def _examples(path: Path, place: str, examples: Any) -> Iterator[tuple[str, str | None]]:
    """Yield the place and text of each of a YAML item's examples, or `None` for a stray line."""
    if isinstance(examples, Text):
        if examples.is_folded:
            raise OovJaxError(f"{place}: `>` joins its examples into one; write `examples: |`")
        for number, line in enumerate(map(str.strip, examples.split("\n")), examples.line):
            if line and not line.startswith("#"):
                yield f"{path}, line {number}", line[1:] if line.startswith("-") else None
        return
    for example in examples if isinstance(examples, list) else [examples] * (examples is not None):
        text = example.get("text") if isinstance(example, dict) else example
        if not isinstance(text, Text | int):
            raise OovJaxError(f"{place}: cannot read its examples; write them under `examples: |`")
        yield f"{path}, line {text.line}" if isinstance(text, Text) else place, str(text)
