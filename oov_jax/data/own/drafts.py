"""An example as a file has it, and the links between its query and its form."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from oov_jax.data.examples import Example
from oov_jax.text.entities import Entry, Mention, NumberType
from oov_jax.text.tokens import Span


class Link(NamedTuple):
    """Words of the query that name a constant of the form."""

    type: str
    constant: str
    in_query: Span
    in_form: Span


class Draft(NamedTuple):
    place: str
    """For messages: `orders.tsv, line 7`."""
    query: str
    form: str
    links: Sequence[Link] = ()


class Known(NamedTuple):
    """The arguments that are settled before a file is read."""

    entries: Sequence[Entry] = ()
    number_types: Sequence[NumberType] = ()
    is_complete: bool = False
    """Whether there can be no other types, as for a parser that is already trained."""


class Source(NamedTuple):
    """All that a file holds."""

    examples: Sequence[tuple[str, Example]]
    """Each with its place."""
    entries: Sequence[Entry]
    number_types: Sequence[NumberType]
    notes: Sequence[str] = ()
    """What the user should know of it."""
    patterns: Sequence[tuple[str, tuple[str, str]]] = ()
    """As a `Dataset` has them, each with its place."""
    origin: Mapping[str, Any] = {}


def source_of(
    drafts: Iterable[Draft], entries: Iterable[Entry], number_types: Sequence[NumberType]
) -> Source:
    """Whatever the drafts mention joins the `entries`."""
    examples = [(draft.place, example_of(draft)) for draft in drafts]
    mentioned = Counter(
        Entry(example.query[start:end].lower(), type_, constant)
        for _, example in examples
        for type_, constant, (start, end) in example.mentions or ()
    )
    all_entries = dict.fromkeys([*entries, *(entry for entry, _ in mentioned.most_common())])
    return Source(examples, list(all_entries), number_types)


def example_of(draft: Draft) -> Example:
    """Where links overlap in the query, the longest counts."""
    _, query, form, links = draft
    mentions: list[Mention] = []
    for type_, constant, (start, end), _ in sorted(links, key=_longest_first):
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
    in_form = {link.in_form: tokens[link[:2]] for link in links if link[:2] in tokens}
    return Example(query, form, " ".join(given.split()), _replaced(form, in_form), tuple(mentions))


def _longest_first(link: Link) -> int:
    return link.in_query[0] - link.in_query[1]


def _replaced(text: str, replacements: dict[Span, str]) -> str:
    parts, done = [], 0
    for (start, end), replacement in sorted(replacements.items()):
        parts += [text[done:start], replacement]
        done = end
    return "".join([*parts, text[done:]])
