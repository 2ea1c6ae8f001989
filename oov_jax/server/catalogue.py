"""What a parser understands, as its examples and lessons show it; and doubts about a new lesson."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from itertools import pairwise
from statistics import geometric_mean
from typing import Any

from oov_jax.data.examples import Example
from oov_jax.forms.frames import slot_name
from oov_jax.forms.grammar import is_balanced
from oov_jax.forms.intents import constant_of_words, name_token, read_intent
from oov_jax.forms.trees import form_tokens, to_text, to_tree
from oov_jax.lessons.lesson import LessonRefused
from oov_jax.parser import Parser
from oov_jax.server.schemas import PageCorrection
from oov_jax.text.arguments import replace_arguments
from oov_jax.text.tokens import tokenize

_EXAMPLES, _IMPLIED = 3, 12


@dataclass
class _Usage:
    """How the training examples use one intent."""

    examples: list[str] = field(default_factory=list)
    slots: set[str] = field(default_factory=set)
    implied: Counter[str] = field(default_factory=Counter)


class Catalogue:
    def __init__(self, parser: Parser) -> None:
        self._parser, train = parser, parser.model.dataset().train
        self._size, self._is_bare = len(train), "(" not in train[0].template
        self._usages: dict[str, _Usage] = defaultdict(_Usage)
        self._others: list[str] = []
        for example in train:
            self._add(example)
        if len(self._others) > len(train) / 10:  # they are trees, and a few look like intents
            self._usages.clear()

    def to_json(self) -> dict[str, Any]:
        usages = {name: _Usage() for name in self._intents()} | self._usages
        intents: list[dict[str, Any]] = [
            {
                "name": name,
                "count": len(own.examples),
                "examples": _typical(own.examples),
                "slots": sorted(own.slots),
                "implied": [slot for slot, _ in own.implied.most_common(_IMPLIED)],
            }
            for name, own in sorted(usages.items(), key=lambda item: -len(item[1].examples))
        ]
        examples = [each["examples"][0] for each in intents if each["examples"]][: 2 * _EXAMPLES]
        others = self._others[:: 1 + len(self._others) // (2 * _EXAMPLES)]
        return {"size": self._size, "intents": intents, "examples": examples or others}

    def meaning(self, correction: PageCorrection) -> dict[str, str]:
        """Return the meaning as `Parser.teach` takes it. Refuse a likely slip, unless forced."""
        form = correction.logical_form if correction.intent is None else self._form(correction)
        doubt = self._doubt_of_wording(correction) if form is None else self._doubt_of_form(form)
        if doubt and not correction.force:
            raise LessonRefused(doubt)
        return {"means": str(correction.means)} if form is None else {"logical_form": form}

    def _add(self, example: Example) -> None:
        if not (intent := read_intent(example.template, {})):
            self._others.append(example.query)
            return
        usage, type_of = self._usages[intent.name], self._parser.model.lexicon.type_of
        usage.examples.append(example.query)
        for slot in to_tree(example.template)[0][1:] if intent.slots else ():
            text = to_text([slot])
            if any(map(type_of, form_tokens(text)[2:])):
                usage.slots.add(slot_name(text).strip('"'))
            else:
                usage.implied[text] += 1

    def _intents(self) -> list[str]:
        taught = (read_intent(each.logical_form, {}) for each in self._parser.lessons)
        return [*self._usages, *(each.name for each in taught if each and self._usages)]

    def _form(self, correction: PageCorrection) -> str:
        if not (name := str(correction.intent).strip()):
            raise LessonRefused("choose an intent")
        slots = [each for each in correction.implied if len(form_tokens(each)) > 2]
        for mark in sorted(correction.marks, key=lambda mark: mark.start):
            said = correction.text[mark.start : mark.end]
            if not (tokenize(said).words and mark.slot.strip()):
                raise LessonRefused("a marked value has no words, or no slot: mark it again")
            words, listed = replace_arguments(said, self._parser.model.lexicon)
            constant = listed[words[0]].constant if words == [*listed] and not words[1:] else None
            slots.append(
                f"( {name_token(mark.slot.strip())} {constant or constant_of_words(said)} )"
            )
        if self._is_bare and not slots:
            return name_token(name)
        slots.sort(key=lambda slot: slot_name(slot).strip('"'))
        return " ".join(["(", name_token(name), *slots, ")"])

    def _doubt_of_form(self, form: str) -> str | None:
        known, intent = self._intents(), read_intent(form, {})
        if not known or (intent and intent.name in known):
            return None
        if not intent:
            return "that is no intent with slots, as this parser's other forms are"
        by_lower = {name.lower(): name for name in known}
        close = [
            by_lower[each] for each in get_close_matches(intent.name.lower(), by_lower, 3, 0.8)
        ]
        hint = f": did you mean {' or '.join(close)}?" if close else ", so it would be a new one"
        return f"there is no intent {intent.name}{hint}"

    def _doubt_of_wording(self, correction: PageCorrection) -> str | None:
        means, lexicon = str(correction.means).strip(), self._parser.model.lexicon
        tokens = form_tokens(means)
        is_form = tokens[-1:] in ([")"], ["]"]) and is_balanced(tokens)
        is_name = (len(tokens) == 1 and not means.isalpha()) or means[1:] != means[1:].lower()
        if is_form or (is_name and get_close_matches(means, self._intents(), 1, 0.8)):
            return "that looks like a logical form or an intent, and not like a sentence"
        (new, named), (known, kept) = (
            replace_arguments(t, lexicon) for t in (correction.text, means)
        )
        if named and not kept:
            return f"the meaning leaves out {next(iter(named.values())).text!r}: say all of it"
        if len(known) <= 2 < len(new) and not self._parser.parse(means).accepted:
            return "the meaning seems to be only a part of a sentence: say all of it"
        return None


def _typical(examples: Sequence[str]) -> list[str]:
    """Return the examples whose word pairs are commonest, each with another opening."""
    pairs = {text: list(pairwise(["", *text.lower().split(), ""])) for text in examples}
    counts = Counter(pair for own in pairs.values() for pair in own)
    ranked = sorted(pairs, key=lambda text: geometric_mean(map(counts.__getitem__, pairs[text])))
    best = set({tuple(pairs[text][:2]): text for text in ranked}.values())
    return [text for text in reversed(ranked) if text in best][:_EXAMPLES]
