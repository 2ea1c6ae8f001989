"""Lessons as examples in the format of a run's training file."""

import csv
import io
import json
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import yaml

from oov_jax.data.examples import Dataset, Example, intent_in
from oov_jax.forms.intents import Intent, read_intent
from oov_jax.lessons.examples import examples_of
from oov_jax.lessons.lesson import Lesson, in_force
from oov_jax.text.lexicon import Lexicon

_FORMULA = re.compile(r"^(?=[=+\-@\t\r])")
_MARKUP = str.maketrans("[]", "  ")
_PLAIN_TABLE = {
    "delimiter": "\t",
    "header": ["query", "logical_form"],
    "width": 2,
    "columns": [0, 1],
}


class Export(NamedTuple):
    text: str
    suffix: str


def export(lessons: Sequence[Lesson], lexicon: Lexicon, dataset: Dataset) -> Export:
    """Write lessons in the run's format; if unknown, Rasa's YAML for intents, else a table."""
    examples, origin = examples_of(in_force(lessons), lexicon, dataset), dataset.origin
    kind, intents = origin.get("format"), list(map(intent_in, examples))
    if kind == "json":
        rows = (zip(origin["header"], (e.query, e.logical_form), strict=True) for e in examples)
        return Export("".join(_json(dict(row)) + "\n" for row in rows), "jsonl")
    if kind == "table" or not (all(intents) and read_intent(dataset.train[0].template, {})):
        return _table(examples, origin if kind == "table" else _PLAIN_TABLE)
    pairs = [(each.query, intent) for each, intent in zip(examples, intents, strict=True) if intent]
    if kind == "rasa json":
        common = [{"text": q, "intent": i.name, "entities": _entities(q, i)} for q, i in pairs]
        return Export(
            _json({"rasa_nlu_data": {"common_examples": common}}, indent=2) + "\n", "json"
        )
    if kind == "sentences":
        return Export(_sentences(pairs), "yaml")
    by_intent = defaultdict(list)
    for query, intent in pairs:
        by_intent[intent.name].append(_marked(query, intent))
    if kind == "markdown":
        sections = (f"## intent:{name}\n{_items(own, '')}\n" for name, own in by_intent.items())
        return Export("".join(sections), "md")
    blocks = (
        f"- intent: {_json(name)}\n  examples: |\n{_items(own, '    ')}"
        for name, own in by_intent.items()
    )
    return Export(f'version: "3.1"\nnlu:\n{"".join(blocks)}', "yml")


def _entities(query: str, intent: Intent) -> list[dict[str, Any]]:
    """Return the slots as Rasa's entities, which leaves out those that are only implied."""
    return [
        {"start": slot.span[0], "end": slot.span[1], "entity": slot.name, "value": slot.value}
        | {key: own for key, own in (("role", slot.role), ("group", slot.group)) if own}
        for slot in intent.slots
        if slot.span
    ]


def _marked(query: str, intent: Intent) -> str:
    """Return the query with its entities in Rasa's markup."""
    by_span = defaultdict(list)
    for entity in _entities(query, intent):
        by_span[entity.pop("start"), entity.pop("end")].append(entity)
    text, parts, done = query.translate(_MARKUP), [], 0
    for (start, end), own in sorted(by_span.items()):
        said = text[start:end]
        own = [{k: v for k, v in each.items() if (k, v) != ("value", said)} for each in own]
        is_plain = own == [{"entity": own[0]["entity"]}] and own[0]["entity"].isidentifier()
        label = f"({own[0]['entity']})" if is_plain else _json(own if own[1:] else own[0])
        parts += [text[done:start], f"[{said}]{label}"]
        done = end
    return " ".join("".join([*parts, text[done:]]).split())


def _sentences(pairs: Sequence[tuple[str, Intent]]) -> str:
    """Write Home Assistant's YAML, with one fixed sentence and fixed slots for each lesson."""
    intents: dict[str, Any] = defaultdict(lambda: {"data": []})
    for query, intent in pairs:
        sentence = " ".join(re.sub(r"[^\w\s'%.-]", " ", query).split())
        slots = {slot.name: slot.value for slot in intent.slots}
        intents[intent.name]["data"].append({"sentences": [sentence], "slots": slots})
    whole = json.loads(_json({"language": "en", "intents": intents}))  # plain types, for YAML
    return yaml.safe_dump(whole, allow_unicode=True, sort_keys=False)


def _table(examples: Sequence[Example], origin: Mapping[str, Any]) -> Export:
    """Write a table. A cell that a spreadsheet would take for a formula gets an apostrophe."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=origin["delimiter"], lineterminator="\n")
    writer.writerows([origin["header"]] if origin["header"] else [])
    for example in examples:
        cells = dict(zip(origin["columns"], (example.query, example.logical_form), strict=True))
        writer.writerow(_FORMULA.sub("'", cells.get(at, "")) for at in range(origin["width"]))
    return Export(text.getvalue(), "tsv" if origin["delimiter"] == "\t" else "csv")


def _items(lines: Sequence[str], indent: str) -> str:
    return "".join(f"{indent}- {line}\n" for line in lines)


def _json(value: Any, **options: Any) -> str:
    return json.dumps(value, ensure_ascii=False, **options)
