"""The OpenAPI description as a page. FastAPI's own would load its scripts from another site."""

from collections.abc import Iterator
from html import escape
from typing import Any

_HEAD = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>oov-jax API</title>
<link rel="icon" href="icon.svg">
<link rel="stylesheet" href="page.css">
<header><h1>oov-jax API</h1>
<nav><a href="./">Try it</a> <a href="openapi.json">openapi.json</a></nav></header>
"""


def reference(api: dict[str, Any]) -> str:
    return f'{_HEAD}<main class="reference">{"".join(_sections(api))}</main></html>'


def _sections(api: dict[str, Any]) -> Iterator[str]:
    for path, methods in api["paths"].items():
        for method, route in methods.items():
            bodies = {"Request": route.get("requestBody"), **route["responses"]}
            rows = [
                (name, content["schema"], body)
                for name, body in bodies.items()
                if body
                for content in body["content"].values()
            ]
            yield _section(f"{method.upper()} {path}", route["description"], rows)
    for name, schema in api["components"]["schemas"].items():
        yield _section(name, "", [(key, each, each) for key, each in schema["properties"].items()])


def _section(title: str, text: str, rows: list[tuple[str, Any, Any]]) -> str:
    cells = (
        f"<tr><th>{escape(name)}<td><code>{_type(schema)}</code>"
        f"<td>{escape(described.get('description', ''))}"
        for name, schema, described in rows
    )
    return (
        f'<section id="{escape(title)}"><h2>{escape(title)}</h2><p>{escape(text)}</p>'
        f"<table>{''.join(cells)}</table></section>"
    )


def _type(schema: dict[str, Any]) -> str:
    match schema:
        case {"$ref": target}:
            name = escape(target.rpartition("/")[2])
            return f'<a href="#{name}">{name}</a>'
        case {"anyOf": options}:
            return " | ".join(map(_type, options))
        case {"items": item}:
            return f"[{_type(item)}]"
        case {"additionalProperties": dict(item)}:
            return f"{{string: {_type(item)}}}"
    return escape(schema.get("type", "any"))
