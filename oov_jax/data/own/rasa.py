"""Rasa's training data: intents with marked entities, synonyms, lookup tables and regexes."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from oov_jax.data.own.drafts import (
    Anchor,
    Draft,
    ExampleSet,
    Known,
    check_count,
    check_example,
    example_set,
    has_words,
)
from oov_jax.data.own.labelled import with_types
from oov_jax.data.own.rasa_formats import Annotation, Line, Marked, read_markup
from oov_jax.data.own.rasa_project import Settings
from oov_jax.data.own.type_names import label_key
from oov_jax.data.own.unmarked_people import PERSON, with_people
from oov_jax.errors import OovJaxError
from oov_jax.forms.intents import constant_of_words, name_token, value_of, value_token
from oov_jax.text.entities import Entry
from oov_jax.text.patterns import Pattern
from oov_jax.text.tokens import phrase_of


def read_rasa(
    all_lines: Iterable[Line], lexicon: Sequence[Entry], known: Known, settings: Settings
) -> ExampleSet:
    lines: dict[str, list[Line]] = defaultdict(list)
    for line in all_lines:
        lines[line.kind].append(line)
    marked, notes = [], [f"{line.place}: {line.text}" for line in lines["note"]]
    for _, place, intent, text, given in lines["intent"]:
        check_example(place, text.strip(), intent)
        try:
            query, annotations = read_markup(place, text) if given is None else (text, given)
        except OovJaxError as error:
            notes.append(f"{error} (the example is left out)")
            continue
        if has_words(place, query, notes):
            marked.append(Marked(place, intent, query, annotations))
            check_count(place, len(marked))
    counts = Counter(each.entity for example in marked for each in example.annotations)
    of_project = [*settings.notes, *(_spacy_note(name, counts[name]) for name in settings.by_spacy)]
    marked = with_people(marked, of_project) if PERSON in settings.by_spacy else marked

    values = _values_by_phrase(lines["synonym"], marked, lexicon, known)
    drafts, types, number_types = with_types([_draft(*each, values) for each in marked], known)
    by_name = {label_key(entity): type_ for entity, type_ in types.items()} | types

    def type_of(line: Line) -> str | None:
        return by_name.get(line.name) or by_name.get(label_key(line.name))

    listed = [Line("lookup", "the lexicon", entry.type, entry.phrase) for entry in lexicon]
    listed += lines["lookup"]
    entries = [
        Entry(line.text, type_, _constant(line.text, values))
        for line in listed
        if (type_ := type_of(line))
    ]
    found = example_set(drafts, entries, number_types)
    entries = [*found.entries, *_synonyms(values, found.entries)]
    named = {entry.constant for entry in entries}
    unused = [line for line in listed if not type_of(line)]
    unused += [line for line in lines["synonym"] if value_token(line.name) not in named]
    first_unused: dict[str, str] = {}
    for _, place, name, *_ in unused:
        first_unused.setdefault(name, f"{place}: {name} is not used, as no example marks it")
    patterns = [(type_of(line) or line.name, _regex(line)) for line in lines["regex"] if line.text]
    typed: dict[str, dict[str, Any]] = defaultdict(dict)
    for each in (each for *_, annotations in marked for each in annotations if each.is_typed):
        typed[each.entity][str(each.value)] = json.loads(str(each.value))
    return found._replace(
        entries=list(dict.fromkeys(entries)),
        notes=[*of_project, *notes, *first_unused.values()],
        patterns=patterns,
        origin={**settings.origin, "typed": typed},
    )


def _spacy_note(entity: str, count: int) -> str:
    if count:
        return f"spaCy is not replaced: its {entity} is learned from the {count} that examples mark"
    return f"spaCy is not replaced, so its {entity} will be missing: mark some in the examples"


def _values_by_phrase(
    synonyms: Sequence[Line], marked: Sequence[Marked], lexicon: Sequence[Entry], known: Known
) -> dict[str, str]:
    """Collect the synonyms. As in Rasa, a value given once holds for the same words everywhere."""
    values = {phrase_of(line.text): line.name for line in synonyms}
    for _, _, query, annotations in marked:
        for _, (start, end), value, *_ in annotations:
            if value and value != query[start:end]:
                values.setdefault(phrase_of(query[start:end]), value)
    values |= {phrase_of(entry.phrase): entry.constant for entry in lexicon if entry.constant}
    values = {phrase_of(value): value for value in values.values()} | values
    for phrase, _, constant in known.entries:  # a file of tests need not repeat the synonyms
        if constant != constant_of_words(phrase):
            values.setdefault(phrase_of(phrase), value_of(constant))
    return values


def _regex(line: Line) -> str:
    try:
        Pattern(line.name, line.text)
    except OovJaxError as error:
        raise OovJaxError(f"{line.place}: {error}") from None
    return line.text


def _draft(
    place: str, intent: str, query: str, annotations: list[Annotation], values: Mapping[str, str]
) -> Draft:
    form, anchors = f"( {name_token(intent)} ", []
    for entity, span, value, role, group, _ in sorted(annotations, key=lambda each: each.entity):
        text = query[span[0] : span[1]]
        constant = value_token(value) if value and value != text else _constant(text, values)
        form += f"( {name_token(entity)} "
        if phrase_of(text):
            anchors.append(Anchor(entity, constant, span, (len(form), len(form) + len(constant))))
        labels = {"role": role, "group": group}
        marks = (f"( {kind} {name_token(name)} ) " for kind, name in labels.items() if name)
        form += f"{constant} {''.join(marks)}) "
    form += ")"
    check_example(place, query, form)
    return Draft(place, query, form, anchors)


def _constant(text: str, values: Mapping[str, str]) -> str:
    value = values.get(phrase_of(text))
    return value_token(value) if value else constant_of_words(text)


def _synonyms(values: Mapping[str, str], entries: Iterable[Entry]) -> Iterator[Entry]:
    """Yield an entry for each synonym, of each type that its value has."""
    types: dict[str, dict[str, None]] = defaultdict(dict)
    for _, type_, constant in entries:
        types[constant][type_] = None
    for phrase, value in values.items():
        constant = value_token(value)
        yield from (Entry(phrase, type_, constant) for type_ in types.get(constant, ()))
