"""Lessons as training examples."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from oov_jax.data.examples import Dataset, Example
from oov_jax.data.own.drafts import Anchor, Draft, example_of
from oov_jax.data.own.labelled import with_slots
from oov_jax.data.own.type_names import type_name
from oov_jax.forms.frames import FrameInventory
from oov_jax.forms.intents import read_intent
from oov_jax.forms.normalizing import renumber
from oov_jax.forms.notation import Notation
from oov_jax.forms.trees import form_tokens, to_text, to_tree
from oov_jax.lessons.form_lessons import TaughtForms
from oov_jax.lessons.lesson import Lesson
from oov_jax.text.entities import Entry
from oov_jax.text.lexicon import Lexicon

_REPEATS = 3
"""How often a lesson is trained on: it is news, where most examples repeat each other."""


def examples_of(lessons: Sequence[Lesson], lexicon: Lexicon, dataset: Dataset) -> list[Example]:
    notation = Notation.learn((each.given, each.template) for each in dataset.train)
    forms, types = TaughtForms([], lexicon, notation), _slot_types(dataset)
    examples = []
    for lesson in lessons:
        draft = Draft(lesson.id, lesson.text, lesson.logical_form)
        if notation.repeats_query:
            draft = with_slots(draft)
            anchors = [anchor._replace(type=type_name(anchor.type)) for anchor in draft.anchors]
            examples.append(example_of(draft._replace(anchors=anchors)))
            continue
        template, arguments = forms.template_of(lesson)
        tokens, form, anchors = form_tokens(template), "", []
        for before, token, gap in zip(
            ["", *tokens], tokens, notation.gaps_after(tokens), strict=False
        ):
            if argument := arguments.get(token):
                type_ = lexicon.type_of(token) or types.get(before.strip('"')) or type_name(before)
                token = argument.constant
                in_form = len(form), len(form) + len(token)
                anchors.append(Anchor(type_, token, argument.span, in_form))
            form += token + gap
        examples.append(example_of(draft._replace(form=form, anchors=anchors)))
    return examples


def with_lessons(dataset: Dataset, lessons: Sequence[Lesson]) -> tuple[Dataset, list[Lesson]]:
    """Add lessons to the training split, and return those that were added as well.

    A lesson that would turn a data set of intents into one of trees is left out.
    """
    lexicon = Lexicon.learn(dataset.entries, dataset.number_types, (), ())
    one_of_each = list({each.template: each for each in (*dataset.train, *dataset.dev)}.values())
    has_intents = _are_intents(one_of_each, dataset)
    examples = examples_of(lessons, lexicon, dataset)
    all_fit = not has_intents or _are_intents([*one_of_each, *examples], dataset)
    added, learned = list[Example](), []
    for lesson, example in zip(lessons, examples, strict=True):
        fitting = (
            own
            for own in _arrangements(example)
            if all_fit or _are_intents([*one_of_each, *added, own], dataset)
        )
        if found := next(fitting, None):
            added.append(found)
            learned.append(lesson)
    entries = tuple(dict.fromkeys([*dataset.entries, *_entries(added)]))
    return replace(dataset, train=(*dataset.train, *added * _REPEATS), entries=entries), learned


def _entries(examples: Sequence[Example]) -> list[Entry]:
    return [entry for example in examples for entry in example.entries()]


def _slot_types(dataset: Dataset) -> dict[str, str]:
    """Return the commonest type of each slot's values."""
    counts = Counter[tuple[str, str]]()
    for example in dataset.train:
        types, intent = {m.type for m in example.mentions or ()}, read_intent(example.template, {})
        for slot in intent.slots if intent else ():
            if (type_ := slot.value.replace(" ", "_").rstrip("0123456789")) in types:
                counts[slot.name, type_] += 1
    return dict(pair for pair, _ in reversed(counts.most_common()))


def _arrangements(example: Example) -> Iterator[Example]:
    """Yield an example as taught, then with its slots sorted or its intent's brackets toggled."""
    yield example
    if read_intent(example.template, {}) and len(to_tree(example.template)) == 1:
        forms = [to_tree(form)[0] for form in (example.logical_form, example.template)]
        if isinstance(forms[0], str) or len(forms[0]) == 1:
            bare = f"( {forms[0]} )" if isinstance(forms[0], str) else str(forms[0][0])
            yield replace(example, logical_form=bare, template=bare)
        else:
            form, template = (to_text([[f[0], *sorted(f[1:], key=lambda s: s[0])]]) for f in forms)
            yield replace(example, logical_form=form, template=template)


def _are_intents(examples: Sequence[Example], dataset: Dataset) -> bool:
    of_each_type = {entry.type: entry for entry in (*dataset.entries, *_entries(examples))}
    lexicon = Lexicon.learn(of_each_type.values(), dataset.number_types, (), ())
    pairs = [renumber(each.given, each.template, lexicon)[::-1] for each in examples]
    return FrameInventory.learn(pairs, lexicon.type_of) is not None
