"""Forms that are an intent with slots, taken apart into what a classifier and a tagger learn."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property, lru_cache
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from typing import Any, NamedTuple, Self

from oov_jax.forms.grammar import DEPTH_CHANGE
from oov_jax.forms.intents import read_intent
from oov_jax.forms.trees import form_tokens, substitute, to_text, to_tree

VALUE = "<value>"
"""The placeholder for the value in a label, such as `( city <value> ( role from ) )`."""

_CUE = "( cue:"
"""A cue is learned as an implied slot that begins so, and is kept out of the form."""
_HINTS = (f"{_CUE}scope ", f"{_CUE}size ")
_MOST_IMPLIED = 2000
_RARELY_NEW = 0.02

TypeOf = Callable[[str], str | None]


class Frame(NamedTuple):
    """An intent with its slots, for one query."""

    intent: str
    implied: tuple[str, ...]
    """Slots that the wording as a whole implies, such as `( domain light )`."""
    tagged: tuple[tuple[str, str], ...]
    """Labels with their argument tokens, in the order of the query."""

    @property
    def slot_names(self) -> list[str]:
        """The names of its slots, with that of one which a cue says it lacks."""
        implied, cues = split_cues(self.implied)
        names = {*map(slot_name, (*implied, *(label for label, _ in self.tagged)))}
        return sorted(names | {cues["lacks"]} if "lacks" in cues else names)


def frame_of(template: str, words: Sequence[str], type_of: TypeOf) -> Frame | None:
    """Take a template apart, given its query's words. Return `None` for another kind of form."""
    tokens = form_tokens(template)
    if DEPTH_CHANGE.keys().isdisjoint(tokens):
        return None if any(map(type_of, tokens)) else Frame(" ".join(tokens), (), ())
    if read_intent(template, {}) is None:
        return None
    intent, *slots = list(to_tree(template)[0])
    implied, labels = [], defaultdict(list)
    for text in (to_text([slot]) for slot in slots):
        if token := next((t for t in form_tokens(text)[2:] if type_of(t) and t in words), None):
            labels[token].append(substitute(text, {token: VALUE}))
        else:
            implied.append(text)
    tagged = []
    for place, word in enumerate(words):
        if own := labels.get(word):
            # Where a value fills more slots than it has mentions, its last takes the rest.
            count = 1 if word in words[place + 1 :] else len(own)
            tagged.append((" ".join(own[:count]), word))
            del own[:count]
    return Frame(str(intent), tuple(implied), tuple(tagged))


def cue_slots(cues: Mapping[str, str]) -> tuple[str, ...]:
    return tuple(f"{_CUE}{name} {value} )" for name, value in cues.items())


def split_cues(implied: Sequence[str]) -> tuple[tuple[str, ...], dict[str, str]]:
    """Return the slots that belong to the form, and the cues."""
    cues = (slot.removeprefix(_CUE).split() for slot in implied if slot.startswith(_CUE))
    slots = tuple(slot for slot in implied if not slot.startswith(_CUE))
    return slots, {name: value for name, value, _ in cues}


@lru_cache(10_000)
def slot_name(slot: str) -> str:
    return form_tokens(slot)[1]


@lru_cache(10_000)
def _slots_of(label: str) -> list[str]:
    """Return the slots of a label, which has several where one value fills them all."""
    return [to_text([slot]) for slot in to_tree(label)] if label.count(VALUE) > 1 else [label]


@dataclass(frozen=True)
class FrameInventory:
    """The intents, labels and implied slots of a data set."""

    tagged: Mapping[str, Mapping[str, Sequence[str]]]
    """The types of the values, by intent and label, the commonest first."""
    implied: Mapping[str, Sequence[str]]
    """The implied slots, by intent."""
    lists: Sequence[str]
    """The labels that some query has more than once."""
    bare: Sequence[str]
    """The intents that are written without brackets."""
    order: Sequence[str]
    """The slots' names in the order that forms have them; empty if that is the query's order."""
    opposites: Sequence[Sequence[str]] = ()
    """Pairs of intents that undo each other."""
    combinations: Mapping[str, Sequence[Sequence[str]]] = field(default_factory=dict)
    """The sets of slot names, for those intents whose examples seem to show them all."""

    @classmethod
    def learn(cls, examples: Sequence[tuple[str, Sequence[str]]], type_of: TypeOf) -> Self | None:
        """Learn from templates with their queries' words, or return `None` if one is no frame."""
        frames = [each for own in examples if (each := frame_of(*own, type_of))]
        if len(frames) < len(examples):
            return None
        templates = [" ".join(form_tokens(template)) for template, _ in examples]
        types: dict[str, dict[str, Counter[str]]] = defaultdict(lambda: defaultdict(Counter))
        implied: dict[str, set[str]] = defaultdict(set)
        lists: set[str] = set()
        for intent, own, tagged in frames:
            implied[intent].update(own)
            for label, token in tagged:
                types[intent][label][type_of(token) or ""] += 1
            counts = Counter(label for label, _ in tagged)
            lists.update(label for label, count in counts.items() if count > 1)
        bare = {f.intent for f, text in zip(frames, templates, strict=True) if f.intent == text}
        is_free_text = any(" " in each for each in bare) and 2 * len(implied) > len(frames)
        if is_free_text or len(set().union(*implied.values())) > _MOST_IMPLIED:
            return None
        inventory = cls(
            {
                intent: {
                    label: [t for t, _ in n.most_common()] for label, n in types[intent].items()
                }
                for intent in sorted(implied)
            },
            {intent: sorted(own) for intent, own in implied.items()},
            sorted(lists),
            sorted(bare),
            order=(),
            combinations=_combinations(frames),
        )
        options = (replace(inventory, order=order) for order in _orders(templates))
        return next((own for own in options if [*map(own.template, frames)] == templates), None)

    @cached_property
    def intents(self) -> list[str]:
        return list(self.tagged)

    @cached_property
    def labels(self) -> list[str]:
        return sorted({label for own in self.tagged.values() for label in own})

    @cached_property
    def choices(self) -> list[list[str]]:
        """The choices for each implied slot's name: an empty text for none, then its slots."""
        by_name: dict[str, list[str]] = defaultdict(lambda: [""])
        for slot in sorted({slot for own in self.implied.values() for slot in own}):
            by_name[slot_name(slot)].append(slot)
        return list(by_name.values()) or [[""]]

    def types(self, intent: str, label: str) -> list[str]:
        """Return the types of a label's values, first those that it has with this intent."""
        owners = (self.tagged.get(intent, {}), *self.tagged.values())
        return list(dict.fromkeys(type_ for own in owners for type_ in own.get(label, ())))

    def with_frame(self, frame: Frame, is_bare: bool) -> Self | None:
        """Return a copy that can write `frame` too, or `None` if no intent has one of its slots."""
        intent, implied, tagged = frame
        labels = {label: self.types(intent, label) for label, _ in tagged}
        choices = {choice for own in self.choices for choice in own}
        if not (all(labels.values()) and choices.issuperset(implied)):
            return None
        return replace(
            self,
            tagged={**self.tagged, intent: {**self.tagged.get(intent, {}), **labels}},
            implied={**self.implied, intent: sorted({*self.implied.get(intent, ()), *implied})},
            combinations={
                name: [*own, *[frame.slot_names] * (name == intent)]
                for name, own in self.combinations.items()
            },
            bare=[*self.bare, *[intent] * (is_bare and intent not in self.tagged)],
        )

    def with_cues(self, frames: Sequence[Frame]) -> Self:
        """Return a copy with the cues of the frames that it was learned from."""
        implied = {intent: set(own) for intent, own in self.implied.items()}
        for frame in frames:
            implied[frame.intent].update(frame.implied)
        ordered = {intent: sorted(own) for intent, own in implied.items()}
        return replace(self, implied=ordered, combinations=_combinations(frames))

    @cached_property
    def are_hints(self) -> list[bool]:
        """For each of `choices`, whether it is a cue whose doubt is no doubt of the parse."""
        return [own[-1].startswith(_HINTS) for own in self.choices]

    def opposites_of(self, intent: str) -> list[str]:
        return [
            other for pair in self.opposites if intent in pair for other in pair if other != intent
        ]

    def slots(self, frame: Frame) -> list[str]:
        slots = [
            slot.replace(VALUE, token) for own, token in frame.tagged for slot in _slots_of(own)
        ]
        return sorted([*slots, *frame.implied], key=lambda s: self._ranks.get(slot_name(s), 0))

    def template(self, frame: Frame) -> str:
        if frame.intent in self.bare:
            return frame.intent
        return " ".join(["(", frame.intent, *self.slots(frame), ")"])

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    @cached_property
    def _ranks(self) -> dict[str, int]:
        return {name: rank for rank, name in enumerate(self.order)}


def _combinations(frames: Iterable[Frame]) -> dict[str, list[list[str]]]:
    """Return the sets of slot names of each intent whose examples seem to show them all.

    By Good and Turing, the share of sets that were seen once is that of new sets to come.
    """
    counts: dict[str, Counter[tuple[str, ...]]] = defaultdict(Counter)
    for frame in frames:
        counts[frame.intent][tuple(frame.slot_names)] += 1
    return {
        intent: sorted(map(list, own))
        for intent, own in counts.items()
        if 1 + sum(n == 1 for n in own.values()) <= _RARELY_NEW * own.total()
    }


def _orders(templates: Iterable[str]) -> Iterator[list[str]]:
    """Yield the orders that slots may have: by name, as in the query, or the data set's own."""
    trees = (to_tree(template)[0] for template in set(templates) if template[0] == "(")
    names = sorted([str(slot[0]) for slot in tree[1:]] for tree in trees)
    distinct = {name for own in names for name in own}
    yield sorted(distinct, key=lambda name: name.strip('"'))
    yield []
    sorter: TopologicalSorter[str] = TopologicalSorter(dict.fromkeys(sorted(distinct), ()))
    for before, after in (pair for own in names for pair in pairwise(dict.fromkeys(own))):
        sorter.add(after, before)
    try:
        yield list(sorter.static_order())
    except CycleError:
        return
