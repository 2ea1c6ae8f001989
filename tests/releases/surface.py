"""What programs can be written against. Run as a module, it prints that as JSON."""

import dataclasses
import inspect
import json
import re
from contextlib import redirect_stdout, suppress
from io import StringIO
from unittest.mock import Mock

import flax.linen as nn

import oov_jax
from oov_jax.cli.main import main
from oov_jax.server.app import create_app

COMMANDS = ["train", "evaluate", "parse", "teach", "lessons", "forget", "serve", "pairs"]
COMMANDS += ["retrain", "assist", "reproduce", "osm show", "osm train", "osm score", "osm align"]


def _parameters(function):
    parameters = inspect.signature(function).parameters.values()
    return [
        "*" * (each.kind is each.KEYWORD_ONLY) + each.name + "?" * (each.default is not each.empty)
        for each in parameters
        if each.name != "self"
    ]


def _members(kind):
    fields = getattr(kind, "_fields", ())
    fields = (
        [each.name for each in dataclasses.fields(kind)]
        if dataclasses.is_dataclass(kind)
        else fields
    )
    yield kind.__name__, list(fields)
    is_made_for_users = fields or kind in (oov_jax.Parser, oov_jax.Paraphraser)
    for name, member in vars(kind).items():
        if name in fields or (name.startswith("_") and (name != "__init__" or is_made_for_users)):
            continue
        is_call = inspect.isroutine(member) and callable(getattr(kind, name))
        if getattr(member, "__module__", "") != "typing":
            yield f"{kind.__name__}.{name}", _parameters(getattr(kind, name)) if is_call else []


def _flax_members(kind):
    fields = [each.name for each in dataclasses.fields(kind) if each.name not in ("parent", "name")]
    yield kind.__name__, fields
    for name, member in vars(kind).items():
        is_public = name == "__call__" or not (name.startswith("_") or name in ("setup", *fields))
        if is_public and inspect.isfunction(member):
            yield f"{kind.__name__}.{name}", _parameters(member)


def _exported(package):
    for name in package.__all__:
        thing = getattr(package, name)
        if inspect.ismodule(thing):
            yield from ((f"{name}.{inner}", parts) for inner, parts in _exported(thing))
        elif inspect.isclass(thing):
            yield from _flax_members(thing) if issubclass(thing, nn.Module) else _members(thing)
        else:
            yield name, _parameters(thing)


def _flags(command):
    with redirect_stdout(text := StringIO()), suppress(SystemExit):
        main([*command.split(), "--help"])
    return sorted(set(re.findall(r"^  (--[\w-]+)", text.getvalue(), re.MULTILINE)))


def surface():
    found = dict(_exported(oov_jax))
    found |= {f"oov-jax {command}": _flags(command) for command in COMMANDS}
    api = create_app(Mock(source=None)).openapi()
    found |= {path: sorted(methods) for path, methods in api["paths"].items()}
    schemas = api["components"]["schemas"].items()
    return found | {f"JSON {name}": list(each["properties"]) for name, each in schemas}


if __name__ == "__main__":
    lines = (f"{json.dumps(name)}: {json.dumps(parts)}" for name, parts in surface().items())
    print("{\n" + ",\n".join(lines) + "\n}")
