"""From a path to its examples, whatever their format."""

from collections.abc import Sequence
from pathlib import Path

from oov_jax.data.own.documents import read_documents
from oov_jax.data.own.drafts import Known, Source, source_of
from oov_jax.data.own.induction import with_entities
from oov_jax.data.own.labelled import with_types
from oov_jax.data.own.lexicon_constants import as_found_in, spelled_like
from oov_jax.data.own.listing import read_lexicon
from oov_jax.data.own.rasa_nlu import read_rasa
from oov_jax.data.own.tabular import read_rows
from oov_jax.data.own.top import with_slots
from oov_jax.data.own.type_names import type_name
from oov_jax.data.tables import MAX_BYTES
from oov_jax.errors import OovJaxError
from oov_jax.forms.intents import constant_of_words
from oov_jax.forms.notation import mostly_repeat
from oov_jax.text.entities import Entry

_YAML = (".yml", ".yaml")


def read_source(path: Path, lexicon: Path | None = None, known: Known | None = None) -> Source:
    listed = read_lexicon(lexicon) if lexicon else []
    if lexicon and not listed:
        raise OovJaxError(f"{lexicon} has no entries: add rows of phrase, type and constant")
    read = _read_yaml if path.is_dir() or path.suffix.lower() in _YAML else _read_table
    source = read(path, listed, known or Known())
    if not source.examples:
        raise OovJaxError(f"{path} has no examples: add queries, each with its logical form")
    return source


def _read_table(path: Path, lexicon: Sequence[Entry], known: Known) -> Source:
    drafts, notes = read_rows(path)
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
    return source_of(drafts, entries, number_types)._replace(notes=notes)


def _read_yaml(path: Path, lexicon: Sequence[Entry], known: Known) -> Source:
    inside = (file for file in path.rglob("*") if file.suffix.lower() in _YAML and file.is_file())
    files = [path]
    if path.is_dir():
        files = sorted(f for f in inside if not any(p[0] == "." for p in f.relative_to(path).parts))
        if sum(file.stat().st_size for file in files) > MAX_BYTES:
            raise OovJaxError(f"{path} holds more than {MAX_BYTES // 10**6} MB of YAML: split it")
    documents = [
        (file, document)
        for file in files
        for document in read_documents(file)
        if isinstance(document, dict)
    ]
    if sections := [(file, document["nlu"]) for file, document in documents if "nlu" in document]:
        return read_rasa(sections, lexicon, known)
    if not any(isinstance(document.get("intents"), dict) for _, document in documents):
        raise OovJaxError(
            f"{path} has neither Rasa's `nlu:` nor Home Assistant's `intents:`: add one"
        )
    # Imported here because hassil is of no use to the other formats.
    from oov_jax.data.own.custom_sentences import read_sentences

    return read_sentences(documents, lexicon)
