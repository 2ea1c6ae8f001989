"""What a parser understands, as its examples and lessons show it."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from statistics import geometric_mean
from typing import Any

from oov_jax.data.examples import Example
from oov_jax.forms.intents import Slot, read_intent
from oov_jax.forms.trees import form_tokens, to_text, to_tree
from oov_jax.lessons.lesson import in_force
from oov_jax.parser import Parser

_EXAMPLES, _IMPLIED = 3, 50


@dataclass
class _Usage:
    """How the training examples use one intent."""

    examples: list[str] = field(default_factory=list)
    slots: dict[str, Slot] = field(default_factory=dict)
    implied: Counter[str] = field(default_factory=Counter)


class Catalogue:
    def __init__(self, parser: Parser) -> None:
        self.parser, train = parser, parser.model.dataset().train
        self._size, self.is_bare = len(train), "(" not in train[0].template
        self._usages: dict[str, _Usage] = defaultdict(_Usage)
        self._others: list[str] = []
        for example in train:
            self._add(example)
        if len(self._others) > len(train) / 10:  # they are trees, and a few look like intents
            self._usages.clear()
        firsts = {each.query.split()[0] for each in train}
        self.openings = {form_tokens(each.template)[0] for each in train} - {*firsts, *self._usages}
        """The tokens that begin forms and no query."""

    def slots(self) -> dict[str, dict[str, Slot]]:
        """Return each trained or taught intent's slots that words can fill, by their labels."""
        found = {name: dict(usage.slots) for name, usage in self._usages.items()}
        for lesson in in_force(self.parser.lessons) if found else ():
            if intent := read_intent(lesson.logical_form, {}):
                marked = (slot for slot, at in zip(intent.slots, lesson.marks, strict=False) if at)
                found.setdefault(intent.name, {}).update({_label(each): each for each in marked})
        return found

    def implied_names(self) -> set[str]:
        return {form_tokens(slot)[1] for usage in self._usages.values() for slot in usage.implied}

    def to_json(self) -> dict[str, Any]:
        intents: list[dict[str, Any]] = [
            {
                "name": name,
                "count": len((usage := self._usages.get(name, _Usage())).examples),
                "examples": _typical(usage.examples),
                "slots": [
                    {"name": slot.name, "role": slot.role, "group": slot.group}
                    for _, slot in sorted(slots.items())
                ],
                "implied": [slot for slot, _ in usage.implied.most_common(_IMPLIED)],
            }
            for name, slots in self.slots().items()
        ]
        intents.sort(key=lambda each: -each["count"])
        others = self._others[:: 1 + len(self._others) // (2 * _EXAMPLES)]
        return {"size": self._size, "intents": intents, "examples": [] if intents else others}

    def _add(self, example: Example) -> None:
        if not (intent := read_intent(example.template, {})):
            self._others.append(example.query)
            return
        usage, type_of = self._usages[intent.name], self.parser.model.lexicon.type_of
        usage.examples.append(example.query)
        for slot, tree in zip(intent.slots, to_tree(example.template)[0][1:], strict=False):
            text = to_text([tree])
            if any(map(type_of, form_tokens(text)[2:])):
                usage.slots[_label(slot)] = slot
            else:
                usage.implied[text] += 1


def _label(slot: Slot) -> str:
    return f"{slot.name} {slot.role} {slot.group}"


def _typical(examples: Sequence[str]) -> list[str]:
    """Return the examples whose word pairs are commonest, each with another opening."""
    pairs = {text: list(pairwise(["", *text.lower().split(), ""])) for text in examples}
    counts = Counter(pair for own in pairs.values() for pair in own)
    ranked = sorted(pairs, key=lambda text: geometric_mean(map(counts.__getitem__, pairs[text])))
    best = set({tuple(pairs[text][:2]): text for text in ranked}.values())
    return [text for text in reversed(ranked) if text in best][:_EXAMPLES]
