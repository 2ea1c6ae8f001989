"""Rasa's training data: intents with marked entities, synonyms, lookup tables and regexes."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from oov_jax.data.own.drafts import Draft, Known, Link, Source, source_of
from oov_jax.data.own.labelled import with_types
from oov_jax.data.own.limits import check_count, check_example, has_words
from oov_jax.data.own.rasa_layouts import Line
from oov_jax.data.own.rasa_markup import Annotation, read_markup
from oov_jax.data.own.type_names import label_key
from oov_jax.errors import OovJaxError
from oov_jax.forms.intents import constant_of_words, name_token, value_of, value_token
from oov_jax.text.entities import Entry
from oov_jax.text.patterns import Pattern
from oov_jax.text.phrases import phrase_of

_DUCKLING = ["number", "time", "duration", "amount-of-money", "phone-number"]


def read_rasa(
    all_lines: Iterable[Line], lexicon: Sequence[Entry], known: Known, origin: Mapping[str, Any]
) -> Source:
    lines: dict[str, list[Line]] = defaultdict(list)
    for line in all_lines:
        lines[line.kind].append(line)
    marked, notes = [], [f"{line.place}: {line.text}" for line in lines["note"]]
    for _, place, intent, text, given in lines["intent"]:
        query, annotations = (text, given) if given is not None else (text, [])
        if has_words(place, text, intent, notes) and given is None:
            query, annotations = read_markup(place, text)
        if phrase_of(text) and has_words(place, query, intent, notes):
            marked.append((place, intent, query, annotations))
            check_count(place, len(marked))

    # As in Rasa, a value that is given once holds for the same words everywhere.
    values = {phrase_of(line.text): line.name for line in lines["synonym"]}
    for _, _, query, annotations in marked:
        for _, (start, end), value, *_ in annotations:
            if value and value != query[start:end]:
                values.setdefault(phrase_of(query[start:end]), value)
    values |= {phrase_of(entry.phrase): entry.constant for entry in lexicon if entry.constant}
    values = {phrase_of(value): value for value in values.values()} | values
    for phrase, _, constant in known.entries:  # a file of tests need not repeat the synonyms
        if constant != constant_of_words(phrase):
            values.setdefault(phrase_of(phrase), value_of(constant))

    drafts, types, number_types = with_types([_draft(*each, values) for each in marked], known)
    by_name = {label_key(entity): type_ for entity, type_ in types.items()} | types
    listed = [Line("lookup", "the lexicon", entry.type, entry.phrase) for entry in lexicon]
    listed += lines["lookup"]
    entries = [
        Entry(text, type_, _constant(text, values))
        for _, _, entity, text, _ in listed
        if (type_ := by_name.get(entity) or by_name.get(label_key(entity)))
    ]
    source = source_of(drafts, entries, number_types)
    unused = [line for line in listed if not {line.name, label_key(line.name)} & by_name.keys()]
    entries = [*source.entries, *_synonyms(values, source.entries)]
    named = {entry.constant for entry in entries}
    unused += [line for line in lines["synonym"] if value_token(line.name) not in named]
    notes += [
        f"{place}: {name} is not used, as no example marks it" for place, name in _firsts(unused)
    ]
    patterns = [(line.place, _pattern(line, by_name)) for line in lines["regex"] if line.text]
    typed: dict[str, dict[str, Any]] = defaultdict(dict)
    for each in (each for *_, annotations in marked for each in annotations if each.is_typed):
        typed[each.entity][str(each.value)] = json.loads(str(each.value))
    return source._replace(
        entries=list(dict.fromkeys(entries)),
        notes=notes,
        patterns=patterns,
        origin={**origin, "typed": typed},
    )


def project_settings(documents: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
    """What a project's other files say about Rasa's replies: Duckling's kinds, and responses."""
    steps = [step for each in documents for step in _of_type(each.get("pipeline"), list)]
    duckling = [
        str(dimension)
        for step in steps
        if "Duckling" in str(_of_type(step, dict).get("name"))
        for dimension in _of_type(step.get("dimensions"), list) or _DUCKLING
    ]
    responses = {
        name: own
        for each in documents
        for name, own in _of_type(each.get("responses"), dict).items()
        if "/" in str(name)
    }
    return {"duckling": duckling, "responses": json.loads(json.dumps(responses, default=str))}


def _of_type(value: Any, kind: type) -> Any:
    return value if isinstance(value, kind) else kind()


def _pattern(line: Line, types: Mapping[str, str]) -> tuple[str, str]:
    _, place, name, text, _ = line
    try:
        Pattern(name, text)
    except OovJaxError as error:
        raise OovJaxError(f"{place}: {error}") from None
    return types.get(name) or types.get(label_key(name), name), text


def _draft(
    place: str, intent: str, query: str, annotations: list[Annotation], values: Mapping[str, str]
) -> Draft:
    form, links = f"( {name_token(intent)} ", []
    for entity, span, value, role, group, _ in sorted(annotations, key=lambda each: each.entity):
        text = query[span[0] : span[1]]
        constant = value_token(value) if value and value != text else _constant(text, values)
        form += f"( {name_token(entity)} "
        if phrase_of(text):
            links.append(Link(entity, constant, span, (len(form), len(form) + len(constant))))
        labels = {"role": role, "group": group}
        marks = (f"( {kind} {name_token(name)} ) " for kind, name in labels.items() if name)
        form += f"{constant} {''.join(marks)}) "
    form += ")"
    check_example(place, query, form)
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


def _firsts(lines: Sequence[Line]) -> list[tuple[str, str]]:
    places: dict[str, str] = {}
    for _, place, name, *_ in lines:
        places.setdefault(name, place)
    return [(place, name) for name, place in places.items()]
