"""Rasa's training data: intents with marked entities, synonyms, lookup tables and regexes."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from oov_jax.data.own.documents import Text
from oov_jax.data.own.drafts import Draft, Known, Link, Source, source_of
from oov_jax.data.own.labelled import with_types
from oov_jax.data.own.limits import check_count, check_example
from oov_jax.data.own.rasa_markup import Annotation, read_markup
from oov_jax.data.own.type_names import label_key
from oov_jax.errors import OovJaxError
from oov_jax.forms.intents import constant_of_words, name_token, value_of, value_token
from oov_jax.text.entities import Entry
from oov_jax.text.patterns import Pattern
from oov_jax.text.phrases import phrase_of

_KINDS = ("intent", "synonym", "lookup", "regex")


class _Line(NamedTuple):
    place: str
    name: str
    """Of its intent, synonym or lookup table."""
    text: str


def read_rasa(
    sections: Iterable[tuple[Path, Any]], lexicon: Sequence[Entry], known: Known
) -> Source:
    """`sections` are what each file has under `nlu`."""
    lines: dict[str, list[_Line]] = defaultdict(list)
    for path, section in sections:
        for kind, line in _lines(path, section):
            lines[kind].append(line)
    marked = []
    for place, intent, text in lines["intent"]:
        check_example(place, text, intent)
        marked.append((place, intent, *read_markup(place, text)))
        check_count(place, len(marked))

    # As in Rasa, a value that is given once holds for the same words everywhere.
    values = {phrase_of(line.text): line.name for line in lines["synonym"]}
    for _, _, query, annotations in marked:
        for _, (start, end), value, _, _ in annotations:
            if value and value != query[start:end]:
                values.setdefault(phrase_of(query[start:end]), value)
    values |= {phrase_of(entry.phrase): entry.constant for entry in lexicon if entry.constant}
    values = {phrase_of(value): value for value in values.values()} | values
    for phrase, _, constant in known.entries:  # a file of tests need not repeat the synonyms
        if constant != constant_of_words(phrase):
            values.setdefault(phrase_of(phrase), value_of(constant))

    drafts, types, number_types = with_types([_draft(*each, values) for each in marked], known)
    by_name = {label_key(entity): type_ for entity, type_ in types.items()} | types
    listed = [_Line("the lexicon", entry.type, entry.phrase) for entry in lexicon] + lines["lookup"]
    entries = [
        Entry(text, type_, _constant(text, values))
        for _, entity, text in listed
        if (type_ := by_name.get(entity) or by_name.get(label_key(entity)))
    ]
    source = source_of(drafts, entries, number_types)
    unused = [line for line in listed if not {line.name, label_key(line.name)} & by_name.keys()]
    entries = [*source.entries, *_synonyms(values, source.entries)]
    named = {entry.constant for entry in entries}
    unused += [line for line in lines["synonym"] if value_token(line.name) not in named]
    notes = [
        f"{place}: {name} is not used, as no example marks it" for place, name in _firsts(unused)
    ]
    patterns = [(line.place, _pattern(line, by_name)) for line in lines["regex"] if line.text]
    return source._replace(entries=list(dict.fromkeys(entries)), notes=notes, patterns=patterns)


def _pattern(line: _Line, types: Mapping[str, str]) -> tuple[str, str]:
    place, name, text = line
    try:
        Pattern(name, text)
    except OovJaxError as error:
        raise OovJaxError(f"{place}: {error}") from None
    return types.get(name) or types.get(label_key(name), name), text


def _lines(path: Path, section: Any) -> Iterator[tuple[str, _Line]]:
    if not isinstance(section, list | None):
        raise OovJaxError(f"{path}: nlu is no list; begin each of its items with `- intent:`")
    for number, item in enumerate(section or (), 1):
        keys = list(item) if isinstance(item, dict) else [item]
        line = next((key.line for key in keys if isinstance(key, Text)), None)
        place = f"{path}, line {line}" if line else f"{path}, item {number}"
        kind = next((kind for kind in _KINDS if isinstance(item, dict) and kind in item), None)
        if not kind or item[kind] in (None, "") or "examples" not in item:
            raise OovJaxError(f"{place}: give a named intent, synonym or lookup, with examples")
        name = str(item[kind]).lower() if isinstance(item[kind], bool) else str(item[kind])
        for at, text in _examples(path, place, item["examples"]):
            text = text.strip() if kind == "regex" else " ".join(text.split())
            yield kind, _Line(at, " ".join(name.split()), text)


def _examples(path: Path, place: str, examples: Any) -> Iterator[tuple[str, str]]:
    if isinstance(examples, Text):
        if examples.is_folded:
            raise OovJaxError(f"{place}: `>` joins its examples into one; write `examples: |`")
        for number, line in enumerate(map(str.strip, examples.split("\n")), examples.line):
            if line.startswith("-"):
                yield f"{path}, line {number}", line[1:]
            elif line and not line.startswith("#"):
                raise OovJaxError(f"{path}, line {number}: begin each example with `- `")
        return
    for example in examples if isinstance(examples, list) else [examples] * (examples is not None):
        text = example.get("text") if isinstance(example, dict) else example
        if not isinstance(text, Text | int):
            raise OovJaxError(f"{place}: cannot read its examples; write them under `examples: |`")
        yield f"{path}, line {text.line}" if isinstance(text, Text) else place, str(text)


def _draft(
    place: str, intent: str, query: str, annotations: list[Annotation], values: Mapping[str, str]
) -> Draft:
    form, links = f"( {name_token(intent)} ", []
    for entity, span, value, role, group in sorted(annotations, key=lambda each: each.entity):
        text = query[span[0] : span[1]]
        constant = value_token(value) if value and value != text else _constant(text, values)
        form += f"( {name_token(entity)} "
        if phrase_of(text):
            links.append(Link(entity, constant, span, (len(form), len(form) + len(constant))))
        labels = {"role": role, "group": group}
        marks = (f"( {kind} {name_token(name)} ) " for kind, name in labels.items() if name)
        form += f"{constant} {''.join(marks)}) "
    form += ")"
    check_example(place, query, form)  # without its markup, the query may have no words
    return Draft(place, query, form, links)


def _constant(text: str, values: Mapping[str, str]) -> str:
    value = values.get(phrase_of(text))
    return value_token(value) if value else constant_of_words(text)


def _synonyms(values: Mapping[str, str], entries: Iterable[Entry]) -> Iterator[Entry]:
    """A synonym has the types that its value has."""
    types: dict[str, dict[str, None]] = defaultdict(dict)
    for _, type_, constant in entries:
        types[constant][type_] = None
    for phrase, value in values.items():
        constant = value_token(value)
        yield from (Entry(phrase, type_, constant) for type_ in types.get(constant, ()))


def _firsts(lines: Sequence[_Line]) -> list[tuple[str, str]]:
    places: dict[str, str] = {}
    for place, name, _ in lines:
        places.setdefault(name, place)
    return [(place, name) for name, place in places.items()]
