"""Lessons as examples in the format of a run's training file."""

import csv
import io
import json
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

import regex
import yaml
from rapidfuzz import fuzz

from oov_jax.data.examples import Dataset
from oov_jax.forms.intents import Intent, Slot, read_intent
from oov_jax.forms.notation import Notation
from oov_jax.lessons.form_lessons import TaughtForms
from oov_jax.lessons.lesson import Lesson, in_force
from oov_jax.text.lexicon import Lexicon
from oov_jax.text.tokens import Span, tokenize

_FORMULA = re.compile(r"^(?='*[=+\-@])")
_UNWRITABLE = regex.compile(r"[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\ufeff\ufffe\uffff]")
_MARKUP = re.compile(r"[\[\]]|<(?=!--)")
_STRING, _BRACKET = re.compile(r'"(?:[^"\\]|\\.)*"'), re.compile(r"[][{}]")
_ALIKE = 60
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
    lessons, origin = list(map(_writable, in_force(lessons))), dataset.origin
    kind, rows = origin.get("format"), [(each.text, each.logical_form) for each in lessons]
    if kind == "json":
        records = (dict(zip(origin["header"], row, strict=True)) for row in rows)
        return Export("".join(_json(record) + "\n" for record in records), "jsonl")
    forms = TaughtForms([], lexicon, Notation())
    pairs = [
        (each.text, intent) for each in lessons if (intent := read_intent(*forms.template_of(each)))
    ]
    if (
        kind == "table"
        or len(pairs) < len(lessons)
        or not read_intent(dataset.train[0].template, {})
    ):
        return _table(rows, origin if kind == "table" else _PLAIN_TABLE)
    if kind == "rasa json":
        common = [{"text": q, "intent": i.name, "entities": _entities(q, i)} for q, i in pairs]
        return Export(
            _json({"rasa_nlu_data": {"common_examples": common}}, indent=2) + "\n", "json"
        )
    if kind == "sentences":
        return Export(_sentences(pairs, dataset.origin.get("language") or "en"), "yaml")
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


def _writable(lesson: Lesson) -> Lesson:
    """Put a space for each character that a file can't hold, which divides words as well."""
    text, form = (_UNWRITABLE.sub(" ", each) for each in (lesson.text, lesson.logical_form))
    return replace(lesson, text=text, logical_form=form)


def _entities(query: str, intent: Intent) -> list[dict[str, Any]]:
    """Return the slots as Rasa's entities, each of which needs some words to stand on."""
    taken, entities = [slot.span for slot in intent.slots if slot.span], []
    for slot in intent.slots:
        start, end = span = slot.span or _word_for(slot, query, taken)
        taken.append(span)
        labels = {key: own for key, own in (("role", slot.role), ("group", slot.group)) if own}
        entities.append(
            {"start": start, "end": end, "entity": slot.name, "value": slot.value} | labels
        )
    return entities


def _word_for(slot: Slot, query: str, taken: Sequence[Span]) -> Span:
    """Choose a free word for an implied slot: one like its value, or else the longest."""

    def fit(span: Span) -> tuple[float, int]:
        likeness = fuzz.ratio(query[slice(*span)].lower(), slot.value.lower(), score_cutoff=_ALIKE)
        return likeness, span[1] - span[0]

    words = tokenize(query).spans
    free = [(a, b) for a, b in words if all(b <= start or end <= a for start, end in taken)]
    return max(free or taken, key=fit)


def _marked(query: str, intent: Intent) -> str:
    """Return the query with its entities in Rasa's markup."""
    by_span = defaultdict(list)
    for entity in _entities(query, intent):
        by_span[entity.pop("start"), entity.pop("end")].append(entity)
    text, parts, done = _MARKUP.sub(" ", query), [], 0
    for (start, end), own in sorted(by_span.items()):
        said = text[start:end]
        own = [{k: v for k, v in each.items() if (k, v) != ("value", said)} for each in own]
        is_plain = own == [{"entity": own[0]["entity"]}] and own[0]["entity"].isidentifier()
        label = f"({own[0]['entity']})" if is_plain else _annotation(own if own[1:] else own[0])
        parts += [text[done:start], f"[{said}]{label}"]
        done = end
    return " ".join("".join([*parts, text[done:]]).split())


def _annotation(fields: Any) -> str:
    """Write JSON with escapes for the brackets in its strings, which would end the markup."""

    def escaped(string: re.Match[str]) -> str:
        return _BRACKET.sub(lambda bracket: f"\\u{ord(bracket[0]):04x}", string[0])

    return _STRING.sub(escaped, _json(fields))


def _sentences(pairs: Sequence[tuple[str, Intent]], language: str) -> str:
    """Write Home Assistant's YAML, with one fixed sentence and fixed slots for each lesson."""
    intents: dict[str, Any] = defaultdict(lambda: {"data": []})
    for query, intent in pairs:
        sentence = " ".join(re.sub(r"[^\w\s'%.-]", " ", query).split())
        slots = {slot.name: slot.value for slot in intent.slots}
        intents[intent.name]["data"].append({"sentences": [sentence], "slots": slots})
    whole = json.loads(_json({"language": language, "intents": intents}))  # plain types, for YAML
    return yaml.safe_dump(whole, allow_unicode=True, sort_keys=False)


def _table(rows: Sequence[tuple[str, str]], origin: Mapping[str, Any]) -> Export:
    """Write a table. A cell that a spreadsheet would take for a formula gets an apostrophe."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=origin["delimiter"], lineterminator="\n")
    writer.writerows([origin["header"]] if origin["header"] else [])
    for row in rows:
        cells = dict(zip(origin["columns"], map(str.strip, row), strict=True))
        writer.writerow(_FORMULA.sub("'", cells.get(at, "")) for at in range(origin["width"]))
    return Export(text.getvalue(), "tsv" if origin["delimiter"] == "\t" else "csv")


def _items(lines: Sequence[str], indent: str) -> str:
    return "".join(f"{indent}- {line}\n" for line in lines)


def _json(value: Any, **options: Any) -> str:
    return json.dumps(value, ensure_ascii=False, **options)
