"""What a user should know of their examples before training."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from oov_jax.data.examples import Dataset
from oov_jax.data.own.drafts import ExampleSet
from oov_jax.data.own.type_names import label_key
from oov_jax.forms.grammar import MAX_UNBALANCED_SHARE, is_balanced
from oov_jax.forms.intents import read_intent
from oov_jax.text.form_tokens import form_tokens
from oov_jax.text.tokens import joined, phrase_of

_SHOWN = 10


def review(found: ExampleSet) -> list[str]:
    """Return a line for each thing that is likely to be a mistake."""
    return [
        *_columns(found),
        *_shortened(found.notes, "notes"),
        *_shortened(list(_disagreements(found)), "queries that disagree"),
        *_shortened(list(_twins(found)), "names that differ only in case"),
        *_shortened(_unbalanced(found), "forms with unpaired brackets"),
        *_shortened(list(_unused_types(found)), "unused types"),
    ]


def overview(dataset: Dataset) -> str:
    sizes = Counter(type_ for type_, _ in {entry[1:] for entry in dataset.entries})
    types = {type_: f"{type_} ({size})" for type_, size in sorted(sizes.items())}
    types |= {each.type: each.type for each in dataset.number_types}
    return (
        f"{len(dataset.train)} examples to train on, {len(dataset.dev)} held out; "
        f"argument types: {', '.join(types.values()) or 'none'}"
    )


def _columns(found: ExampleSet) -> list[str]:
    if "columns" not in found.origin:
        return []
    header = found.origin["header"]
    query, form = (repr(header[at]) if header else at + 1 for at in found.origin["columns"])
    return [f"queries are read from column {query}, and their meanings from column {form}"]


def _disagreements(found: ExampleSet) -> Iterator[str]:
    forms: dict[str, dict[tuple[str, ...], str]] = defaultdict(dict)
    for place, example in found.examples:
        forms[phrase_of(example.query)].setdefault(tuple(form_tokens(example.logical_form)), place)
    for query, places in forms.items():
        if len(places) > 1:
            said, listed = joined(query.split()), "; ".join(list(places.values())[:_SHOWN])
            yield f"duplicates disagree: {said!r} has {len(places)} logical forms ({listed})"


def _twins(found: ExampleSet) -> Iterator[str]:
    """Yield a line for each set of intents or slots whose names differ only in case."""
    spellings: dict[tuple[str, str], dict[str, str]] = defaultdict(dict)
    for place, example in found.examples:
        if intent := read_intent(example.template, {}):
            for kind, name in ("intents", intent.name), *(("slots", s.name) for s in intent.slots):
                spellings[kind, label_key(name)].setdefault(name, place)
    for (kind, key), own in spellings.items():
        if key and len(own) > 1:
            listed = " and ".join(f"{name} ({place})" for name, place in own.items())
            yield f"{listed} are different {kind}: if they are one, spell them alike"


def _unbalanced(found: ExampleSet) -> list[str]:
    lines = [
        f"{place}: brackets do not pair up, so this form will never be given"
        for place, example in found.examples
        if not is_balanced(form_tokens(example.logical_form))
    ]
    return lines if len(lines) <= MAX_UNBALANCED_SHARE * len(found.examples) else []


def _unused_types(found: ExampleSet) -> Iterator[str]:
    used = {mention.type for _, example in found.examples for mention in example.mentions or ()}
    for type_ in sorted({entry.type for entry in found.entries} - used):
        yield f"the type {type_} is left out, as no example has a constant of it"


def _shortened(lines: Sequence[str], plural: str) -> list[str]:
    more = [f"and {len(lines) - _SHOWN} more {plural}"] * (len(lines) > _SHOWN)
    return [*lines[:_SHOWN], *more]
