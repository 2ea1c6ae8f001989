"""YAML and JSON files, loaded safely and within limits, with the place of each part."""

import json
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Self

import yaml

from oov_jax.errors import OovJaxError, first_line
from oov_jax.files import MAX_BYTES, read_text
from oov_jax.forms.trees import MAX_DEPTH

YAML_SUFFIXES, JSON_SUFFIXES = (".yml", ".yaml"), (".json", ".jsonl", ".ndjson")
MAX_NODES = 2_000_000
"""The most keys and values in a file, with each alias counted at its full size."""

_HOME_ASSISTANT_TAGS = {
    "!secret",
    "!input",
    "!env_var",
    "!include",
    *(f"!include_dir_{merge}{kind}" for merge in ("", "merge_") for kind in ("list", "named")),
}
_WHOLE = re.compile(r"-?[1-9]\d{0,17}|0")


class Text(str):
    """A string that knows where it stands."""

    line: int
    is_folded: bool

    @classmethod
    def of(cls, node: yaml.ScalarNode) -> Self:
        text = cls(node.value)
        text.line = node.start_mark.line + 1 + (node.style in ("|", ">"))
        text.is_folded = node.style == ">"
        return text


class Elsewhere:
    """A value that Home Assistant would look up. Using it is an error, as nothing is looked up."""


class _Loader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):  # type: ignore[misc]
    """Only `true`, `false` and plain numbers are not text: an intent may be called `no`."""

    def construct_object(self, node: yaml.Node, deep: bool = False) -> Any:
        if node.tag in _HOME_ASSISTANT_TAGS:  # it stands for a secret, or for another file
            return Elsewhere()
        if not isinstance(node, yaml.ScalarNode):
            return super().construct_object(node, deep)
        kind, text = node.tag.removeprefix("tag:yaml.org,2002:"), node.value
        is_text = (
            kind in ("str", "timestamp", "value")
            or (kind == "bool" and text.lower() not in ("true", "false"))
            or (kind == "int" and not _WHOLE.fullmatch(text))
        )
        return Text.of(node) if is_text else super().construct_object(node, deep)

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        seen = set()
        for key in (key for key, _ in node.value if isinstance(key, yaml.ScalarNode)):
            if key.value in seen:
                raise yaml.MarkedYAMLError(None, None, f"{key.value} comes twice", key.start_mark)
            seen.add(key.value)
        return super().construct_mapping(node, deep)


def yaml_files(path: Path, *other_suffixes: str) -> list[Path]:
    """Return the file itself, or the folder's files that are not hidden."""
    if not path.is_dir():
        return [path]
    suffixes = *YAML_SUFFIXES, *other_suffixes
    inside = (
        file for file in path.rglob("*") if file.suffix.lower() in suffixes and file.is_file()
    )
    files = sorted(f for f in inside if not any(p[0] == "." for p in f.relative_to(path).parts))
    if sum(file.stat().st_size for file in files) > MAX_BYTES:
        raise OovJaxError(f"{path} holds more than {MAX_BYTES // 10**6} MB of examples: split it")
    return files


def read_documents(path: Path) -> list[Any]:
    text = unicodedata.normalize("NFC", read_text(path))
    try:
        _check_size(path, text)
        return list(yaml.load_all(text, _Loader))
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise OovJaxError(f"{path}, line {line}: {error.problem}; mend the YAML") from error
    except (yaml.YAMLError, ValueError) as error:
        raise OovJaxError(f"{path}: {first_line(error)}; mend the YAML") from error


def _check_size(path: Path, text: str) -> None:
    """Refuse a deep or huge document before it is built, since building recurses."""
    nodes = 0
    sizes: dict[str | None, int] = {}
    opened: list[tuple[str | None, int]] = []
    for event in yaml.parse(text, _Loader):
        if isinstance(event, yaml.AliasEvent):
            is_circular = any(anchor == event.anchor for anchor, _ in opened)
            nodes += MAX_NODES if is_circular else sizes.get(event.anchor, 1)
        elif isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, nodes))
            nodes += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = opened.pop()
            sizes[anchor] = nodes - before
        elif isinstance(event, yaml.ScalarEvent):
            sizes[event.anchor] = 1 + event.value.count("\n")
            nodes += sizes[event.anchor]
        if len(opened) > MAX_DEPTH or nodes > MAX_NODES:
            assert event.start_mark
            raise OovJaxError(
                f"{path}, line {event.start_mark.line + 1}: nested more than {MAX_DEPTH} deep, "
                f"or more than {MAX_NODES:,} values with aliases written out; simplify it"
            )


def is_json(path: Path, text: str) -> bool:
    return path.suffix.lower() in JSON_SUFFIXES or text.lstrip()[:2] == '{"'


def json_in(path: Path, text: str) -> Iterator[tuple[str, Any]]:
    """Yield the place and record of each item of a list, of one object, or of each line."""
    if re.match(r"\s*\[\s*[{\[]", text):
        for number, record in enumerate(_decode(path, text, 1), 1):
            yield f"{path}, item {number}", record
    elif re.match(r"\s*\{\s*(\n|\"rasa_nlu_data\")", text):
        yield str(path), _decode(path, text, 1)
    else:
        for number, line in enumerate(text.split("\n"), 1):
            if line.strip():
                yield f"{path}, line {number}", _decode(path, line, number)


def _decode(path: Path, text: str, line: int) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise OovJaxError(
            f"{path}, line {line + error.lineno - 1}: not JSON ({error.msg}); "
            "write one object a line"
        ) from error
    except ValueError:
        raise OovJaxError(f"{path}, line {line}: a number is too long; quote it") from None
    except RecursionError:
        raise OovJaxError(f"{path}, line {line}: nested too deeply; write flat objects") from None
