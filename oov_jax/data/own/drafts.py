"""Examples as a user's file has them, checked, and tied to the constants that they name."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from oov_jax.data.examples import Example
from oov_jax.errors import OovJaxError
from oov_jax.forms.grammar import depths
from oov_jax.forms.trees import MAX_DEPTH
from oov_jax.text.entities import Entry, Mention, NumberType
from oov_jax.text.form_tokens import form_tokens
from oov_jax.text.limits import MAX_CHARACTERS, MAX_WORDS
from oov_jax.text.tokens import Span, tokenize

MAX_EXAMPLES = 200_000
MAX_FORM_TOKENS = 1000


class Anchor(NamedTuple):
    """An anchor ties a constant of the form to the words of the query that name it."""

    type: str
    constant: str
    in_query: Span
    in_form: Span


class Draft(NamedTuple):
    place: str
    """Where the example stands, for messages: `orders.tsv, line 7`."""
    query: str
    form: str
    anchors: Sequence[Anchor] = ()


class Known(NamedTuple):
    """The arguments that are settled before a file is read."""

    entries: Sequence[Entry] = ()
    number_types: Sequence[NumberType] = ()
    is_complete: bool = False
    """Whether there can be no other types, as for a parser that is already trained."""


class ExampleSet(NamedTuple):
    """All that a user's file or folder holds."""

    examples: Sequence[tuple[str, Example]]
    """Each example after its place."""
    entries: Sequence[Entry]
    number_types: Sequence[NumberType]
    notes: Sequence[str] = ()
    """What the user should know about the file."""
    patterns: Sequence[tuple[str, str]] = ()
    """Rasa's regexes, as a `Dataset` has them."""
    origin: Mapping[str, Any] = {}


def example_set(
    drafts: Iterable[Draft], entries: Iterable[Entry], number_types: Sequence[NumberType]
) -> ExampleSet:
    """Return the drafts' examples, with the names that they mention added to `entries`."""
    examples = [(draft.place, example_of(draft)) for draft in drafts]
    mentioned = Counter(entry for _, example in examples for entry in example.entries())
    all_entries = dict.fromkeys([*entries, *(entry for entry, _ in mentioned.most_common())])
    return ExampleSet(examples, list(all_entries), number_types)


def example_of(draft: Draft) -> Example:
    """Put argument tokens in place of the anchors. Of two that overlap, the longer counts."""
    _, query, form, anchors = draft
    mentions: list[Mention] = []
    longest_first = sorted(anchors, key=lambda anchor: anchor.in_query[0] - anchor.in_query[1])
    for type_, constant, (start, end), _ in longest_first:
        if all(end <= span[0] or span[1] <= start for _, _, span in mentions):
            mentions.append(Mention(type_, constant, (start, end)))
    mentions.sort(key=lambda mention: mention.span)

    tokens: dict[tuple[str, str], str] = {}
    counts: Counter[str] = Counter()
    for type_, constant in dict.fromkeys(mention[:2] for mention in mentions):
        tokens[type_, constant] = f"{type_}{counts[type_]}"
        counts[type_] += 1
    # The spaces keep the unit of "2700k" out of the token.
    given = _replaced(query, {each.span: f" {tokens[each[:2]]} " for each in mentions})
    in_form = {anchor.in_form: tokens[anchor[:2]] for anchor in anchors if anchor[:2] in tokens}
    return Example(query, form, " ".join(given.split()), _replaced(form, in_form), tuple(mentions))


def _replaced(text: str, replacements: dict[Span, str]) -> str:
    parts, done = [], 0
    for (start, end), replacement in sorted(replacements.items()):
        parts += [text[done:start], replacement]
        done = end
    return "".join([*parts, text[done:]])


def check_example(place: str, query: str, form: str) -> None:
    if problem := _problem(query, form):
        raise OovJaxError(f"{place}: {problem}")


def has_words(place: str, query: str, notes: list[str]) -> bool:
    """Say whether a query has a word. One of only signs or emoji gets a note, to be left out."""
    if tokenize(query).words:
        return True
    notes.append(f"{place}: {query[:20]!r} has no words, and is left out")
    return False


def check_count(place: str, count: int) -> None:
    if count > MAX_EXAMPLES:
        raise OovJaxError(f"{place}: more than {MAX_EXAMPLES:,} examples; train on a part")


def _problem(query: str, form: str) -> str | None:
    for name, text in {"query": query, "logical form": form}.items():
        if not text:
            return f"the {name} is missing; fill it in"
        if len(text) > MAX_CHARACTERS:
            return f"the {name} is longer than {MAX_CHARACTERS:,} characters; shorten it"
        if text.encode(errors="replace").decode() != text:
            return f"the {name} holds half of a character; type it again"
        if "\0" in text:
            return f"the {name} holds a NUL character; delete it, or save the file as UTF-8"
    words, tokens = tokenize(query).words, form_tokens(form)
    if len(words) > MAX_WORDS:
        return f"the query is longer than {MAX_WORDS} words; shorten it"
    if max(depths(tokens)) > MAX_DEPTH:
        return f"brackets are nested more than {MAX_DEPTH} deep; flatten the logical form"
    if len(tokens) > MAX_FORM_TOKENS:
        return f"the logical form has more than {MAX_FORM_TOKENS:,} tokens; shorten it"
    return None
