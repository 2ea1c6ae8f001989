"""From a user's file or folder, in any format, to its examples and to a data set."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from oov_jax.data.examples import Dataset, Example
from oov_jax.data.own.documents import JSON_SUFFIXES, YAML_SUFFIXES, read_documents
from oov_jax.data.own.drafts import ExampleSet, Known, example_set
from oov_jax.data.own.induction import with_entities
from oov_jax.data.own.labelled import with_slots, with_types
from oov_jax.data.own.names import as_found_in, read_lexicon, spelled_like
from oov_jax.data.own.rasa import read_rasa
from oov_jax.data.own.rasa_formats import MARKDOWN_SUFFIXES, Line, from_yaml, lines_in
from oov_jax.data.own.rasa_project import Settings, read_settings, training_files, training_part
from oov_jax.data.own.tabular import Columns, Rows, read_rows
from oov_jax.data.own.type_names import type_name
from oov_jax.errors import OovJaxError
from oov_jax.forms.intents import constant_of_words, read_intent
from oov_jax.forms.notation import Notation, mostly_repeat
from oov_jax.text.entities import Entry
from oov_jax.text.tokens import phrase_of

FEWEST_WITH_DEV = 200

_DEV_SHARE = 0.05
_EACH_INTENT, _MOST_FOR_INTENTS = 2, 0.12
"""Each intent that can spare them has two held out, or one where two would pass this share."""
_LARGEST_DEV = 1000
_USES_LEFT = 3


def read_examples(
    path: Path,
    lexicon: Path | None = None,
    known: Known | None = None,
    columns: Columns | None = None,
    with_home: bool = False,
) -> ExampleSet:
    """Read any file or folder that training takes.

    `with_home` lets Home Assistant's sentences use the demo house where no names are listed.
    """
    listed, known = read_lexicon(lexicon) if lexicon else [], known or Known()
    if lexicon and not listed:
        raise OovJaxError(f"{lexicon} has no entries: add rows of phrase, type and constant")
    if path.is_dir() or path.suffix.lower() in YAML_SUFFIXES:
        found = _read_project(path, listed, known, with_home)
    elif not columns and (lines := lines_in(path)):
        form = "markdown" if path.suffix.lower() in MARKDOWN_SUFFIXES else "rasa json"
        found = read_rasa(lines, listed, known, _settings(path, [], form, known))
    else:
        found = _from_rows(read_rows(path, columns), listed, known)
    if not found.examples:
        why = f" ({found.notes[-1]})" if "left out" in "".join(found.notes[-1:]) else ""
        raise OovJaxError(f"{path} has no examples{why}: add queries, each with its logical form")
    return found


def _from_rows(rows: Rows, lexicon: Sequence[Entry], known: Known) -> ExampleSet:
    drafts, notes, origin = rows
    if mostly_repeat([(draft.query, draft.form) for draft in drafts]):
        entries = [
            Entry(phrase, type_name(label.rpartition(":")[2]), constant_of_words(phrase))
            for phrase, label, _ in lexicon
        ]
        known = known._replace(entries=[*known.entries, *entries])
        drafts, _, number_types = with_types(list(map(with_slots, drafts)), known)
    else:
        entries = as_found_in(drafts, lexicon)
        known = known._replace(entries=[*known.entries, *entries])
        drafts, number_types = with_entities(drafts, known)
        named = (
            Entry(draft.query[start:end], type_, constant)
            for draft in drafts
            for type_, constant, (start, end), _ in draft.anchors
        )
        entries = spelled_like(named, entries, {})
    return example_set(drafts, entries, number_types)._replace(notes=notes, origin=origin)


def _read_project(
    path: Path, lexicon: Sequence[Entry], known: Known, with_home: bool
) -> ExampleSet:
    documents: list[tuple[Path, Any]] = []
    lines: list[Line] = []
    for file in training_files(path, *JSON_SUFFIXES, *MARKDOWN_SUFFIXES, ".csv", ".tsv"):
        suffix = file.suffix.lower()
        if suffix in YAML_SUFFIXES:
            documents += [(file, document) for document in read_documents(file)]
        elif suffix in (*JSON_SUFFIXES, *MARKDOWN_SUFFIXES) and (own := lines_in(file)):
            lines += own
        elif suffix not in MARKDOWN_SUFFIXES:
            lines.append(Line("note", str(file), "", "not read; give a table as a FILE of its own"))
    maps = [(file, document) for file, document in documents if isinstance(document, dict)]
    sections = [(file, document["nlu"]) for file, document in maps if "nlu" in document]
    if sections or any(line.kind != "note" for line in lines):
        in_yaml = [line for own in sections for line in from_yaml(*own)]
        settings = _settings(path, documents, "rasa", known)
        return read_rasa([*in_yaml, *lines], lexicon, known, settings)
    # Imported here because hassil is of no use to the other formats.
    from oov_jax.data.own.custom_sentences import read_sentences

    if found := read_sentences(documents, lexicon, with_home):
        return found
    unread = f", and {lines[0].place} is {lines[0].text}" if lines else ": add one"
    raise OovJaxError(
        f"{training_part(path)} has neither Rasa's `nlu:` nor Home Assistant's `intents:`{unread}"
    )


def _settings(
    path: Path, documents: Sequence[tuple[Path, Any]], format_: str, known: Known
) -> Settings:
    """Read what the examples' Rasa project asks for, unless they are only to be scored."""
    if known.is_complete:
        return Settings({"format": format_}, [], [])
    return read_settings(path, documents, format_)


def dataset_of(found: ExampleSet) -> Dataset:
    """Hold out a small dev split, which takes nothing from training that only it could teach."""
    examples = [example for _, example in found.examples]
    held_out = _held_out(examples) if len(examples) >= FEWEST_WITH_DEV else set()
    train = tuple(each for index, each in enumerate(examples) if index not in held_out)
    dev = tuple(examples[index] for index in sorted(held_out))
    # A model has no token for a type that it never saw, so such a name is better left a word.
    used = {mention.type for example in train for mention in example.mentions or ()}
    entries = tuple(entry for entry in found.entries if entry.type in used)
    patterns = tuple(found.patterns)
    return Dataset(train, dev, (), entries, tuple(found.number_types), patterns, found.origin)


def _held_out(examples: Sequence[Example]) -> set[int]:
    """Choose examples by a hash of their query, so that editing the file changes few of them."""
    notation = Notation(repeats_query=mostly_repeat([(e.given, e.template) for e in examples]))
    tokens = {form: set(notation.tokens(form)) for form in {each.template for each in examples}}
    uses = Counter(token for example in examples for token in tokens[example.template])
    queries = [phrase_of(example.query) for example in examples]
    repeats = Counter(queries)
    size = min(round(_DEV_SHARE * len(examples)), _LARGEST_DEV)
    order = sorted(range(len(queries)), key=lambda i: hashlib.sha256(queries[i].encode()).digest())
    intents = [_intent_name(example, notation) for example in examples]
    held_out, taken = set[int](), Counter[str | None]()

    def hold_out(candidates: Iterable[int], most: float) -> None:
        for index in candidates:
            own = tokens[examples[index].template]
            is_spare = repeats[queries[index]] == 1 and all(uses[t] > _USES_LEFT for t in own)
            if is_spare and index not in held_out and len(held_out) < most:
                uses.subtract(own)
                held_out.add(index)
                taken[intents[index]] += 1

    for count, most in ((1, len(examples)), (_EACH_INTENT, _MOST_FOR_INTENTS * len(examples))):
        hold_out((i for i in order if intents[i] and taken[intents[i]] < count), most)
    hold_out(order, size)
    return held_out


def _intent_name(example: Example, notation: Notation) -> str | None:
    if notation.repeats_query:
        return example.template.split()[0]
    intent = read_intent(example.template, {})
    return intent.name if intent else None
