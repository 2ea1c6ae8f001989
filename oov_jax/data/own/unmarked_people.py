"""People's names that a Rasa project's examples leave unmarked, because spaCy finds them."""

from collections.abc import Container, Iterator, Sequence
from itertools import groupby

from oov_jax.data.own.rasa_formats import Annotation, Marked
from oov_jax.text.english import is_english
from oov_jax.text.quantities.spans import may_hold_quantity
from oov_jax.text.tokens import Span, phrase_of, tokenize

PERSON = "PERSON"
_SHOWN = 20


def with_people(examples: Sequence[Marked], notes: list[str]) -> list[Marked]:
    """Mark the names in the intents that mark others, or training would learn to miss them."""
    people = [(e, a.span) for e in examples for a in e.annotations if a.entity == PERSON]
    intents = {example.intent for example, _ in people}
    others = (example for example in examples if example.intent not in intents)
    plain = {word for example in others for word in tokenize(example.query).words}
    people += [(e, span) for e in examples if e.intent in intents for span in _names(e, (), plain)]
    known = {word for e, span in people for word in phrase_of(e.query[slice(*span)]).split()}
    marked, found = [], []
    for example in examples:
        spans = list(_names(example, known, plain)) if example.intent in intents else []
        found += [example.query[slice(*span)] for span in spans]
        both = [*example.annotations, *(Annotation(PERSON, span) for span in spans)]
        marked.append(example._replace(annotations=sorted(both, key=lambda each: each.span)))
    if found:
        names = ", ".join(list(dict.fromkeys(found))[:_SHOWN])
        notes.append(f"{len(found)} names that spaCy would find are taken as {PERSON} too: {names}")
    return marked


def _names(example: Marked, known: Container[str], plain: Container[str]) -> Iterator[Span]:
    """Yield the runs of capitalised or `known` words that begin with no English word.

    A single new word counts only as all of an example, since "on Venmo" names nobody.
    """
    words, spans = tokenize(example.query)

    def may_be_name(index: int) -> bool:
        word, (start, end) = words[index], spans[index]
        is_free = all(end <= a or b <= start for _, (a, b), *_ in example.annotations)
        is_plain = word in plain or may_hold_quantity([word])
        return is_free and not is_plain and (example.query[start:end].istitle() or word in known)

    for is_name, indices in groupby(range(len(words)), may_be_name):
        run = list(indices)
        while run and is_english(words[run[0]]):
            del run[0]
        if is_name and run and (len(run) > 1 or len(words) == 1 or words[run[0]] in known):
            yield spans[run[0]][0], spans[run[-1]][1]
