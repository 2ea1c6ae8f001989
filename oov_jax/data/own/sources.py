"""From a path to its examples, whatever their format."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from oov_jax.data.own import rasa_layouts
from oov_jax.data.own.columns import Columns
from oov_jax.data.own.documents import read_documents, yaml_files
from oov_jax.data.own.drafts import Known, Source, source_of
from oov_jax.data.own.induction import with_entities
from oov_jax.data.own.labelled import with_types
from oov_jax.data.own.lexicon_constants import as_found_in, spelled_like
from oov_jax.data.own.listing import read_lexicon
from oov_jax.data.own.rasa_layouts import Line
from oov_jax.data.own.rasa_nlu import project_settings, read_rasa
from oov_jax.data.own.tabular import is_json, json_in, read_rows
from oov_jax.data.own.top import with_slots
from oov_jax.data.own.type_names import type_name
from oov_jax.data.tables import read_text
from oov_jax.errors import OovJaxError
from oov_jax.forms.intents import constant_of_words
from oov_jax.forms.notation import mostly_repeat
from oov_jax.text.entities import Entry

_YAML, _JSON, _MARKDOWN = (".yml", ".yaml"), (".json", ".jsonl", ".ndjson"), (".md", ".markdown")


def read_source(
    path: Path,
    lexicon: Path | None = None,
    known: Known | None = None,
    columns: Columns | None = None,
    with_home: bool = False,
) -> Source:
    """`with_home` lets Home Assistant's sentences use the demo house where no names are listed."""
    listed, known = read_lexicon(lexicon) if lexicon else [], known or Known()
    if lexicon and not listed:
        raise OovJaxError(f"{lexicon} has no entries: add rows of phrase, type and constant")
    if path.is_dir() or path.suffix.lower() in _YAML:
        source = _read_project(path, listed, known, with_home)
    elif not columns and (lines := list(_rasa_lines(path))):
        form = "markdown" if path.suffix.lower() in _MARKDOWN else "rasa json"
        source = read_rasa(lines, listed, known, {"format": form})
    else:
        source = _read_table(path, listed, known, columns)
    if not source.examples:
        why = f" ({source.notes[-1]})" if "no words" in "".join(source.notes[-1:]) else ""
        raise OovJaxError(f"{path} has no examples{why}: add queries, each with its logical form")
    return source


def _read_table(
    path: Path, lexicon: Sequence[Entry], known: Known, columns: Columns | None
) -> Source:
    drafts, notes, origin = read_rows(path, columns)
    if mostly_repeat([(draft.query, draft.form) for draft in drafts]):
        entries = [
            Entry(phrase, type_name(label.rpartition(":")[2]), constant_of_words(phrase))
            for phrase, label, _ in lexicon
        ]
        known = known._replace(entries=[*known.entries, *entries])
        drafts, _, number_types = with_types(list(map(with_slots, drafts)), known)
    else:
        entries = as_found_in(drafts, lexicon) if lexicon else []
        known = known._replace(entries=[*known.entries, *entries])
        drafts, number_types = with_entities(drafts, known)
        named = (
            Entry(draft.query[start:end], type_, constant)
            for draft in drafts
            for type_, constant, (start, end), _ in draft.links
        )
        entries = spelled_like(named, entries, {}) if entries else []
    return source_of(drafts, entries, number_types)._replace(notes=notes, origin=origin)


def _rasa_lines(path: Path) -> Iterator[Line]:
    """None for a file that is not Rasa's JSON or Markdown."""
    text = read_text(path)
    if path.suffix.lower() in _MARKDOWN and rasa_layouts.is_markdown(text):
        yield from rasa_layouts.from_markdown(path, text)
    elif is_json(path, text) and ('"entities"' in text or '"rasa_nlu_data"' in text):
        records = [record for _, record in json_in(path, text)]
        whole = records[0] if len(records) == 1 and "rasa_nlu_data" in records[0] else records
        if rasa_layouts.is_json(whole):
            yield from rasa_layouts.from_json(path, whole)


def _read_project(path: Path, lexicon: Sequence[Entry], known: Known, with_home: bool) -> Source:
    documents: list[tuple[Path, Any]] = []
    lines: list[Line] = []
    for file in yaml_files(path, *_JSON, *_MARKDOWN, ".csv", ".tsv"):
        suffix = file.suffix.lower()
        if suffix in _YAML:
            documents += [(file, document) for document in read_documents(file)]
        elif suffix in (*_JSON, *_MARKDOWN) and (own := list(_rasa_lines(file))):
            lines += own
        elif suffix not in _MARKDOWN:
            lines.append(Line("note", str(file), "", "not read; give a table as a FILE of its own"))
    maps = [(file, document) for file, document in documents if isinstance(document, dict)]
    sections = [(file, document["nlu"]) for file, document in maps if "nlu" in document]
    if sections or any(line.kind != "note" for line in lines):
        in_yaml = [line for own in sections for line in rasa_layouts.from_yaml(*own)]
        settings = project_settings([document for _, document in maps])
        return read_rasa([*in_yaml, *lines], lexicon, known, {"format": "rasa"} | settings)
    # Imported here because hassil is of no use to the other formats.
    from oov_jax.data.own.custom_sentences import read_sentences

    if source := read_sentences(documents, lexicon, with_home):
        return source
    unread = f", and {lines[0].place} is {lines[0].text}" if lines else ": add one"
    raise OovJaxError(f"{path} has neither Rasa's `nlu:` nor Home Assistant's `intents:`{unread}")
