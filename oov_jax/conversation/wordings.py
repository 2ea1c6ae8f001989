"""What a run's examples show: how to word a parse, and which values an intent needs."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple
from weakref import WeakKeyDictionary

from oov_jax.data.examples import Example, intent_in
from oov_jax.errors import OovJaxError
from oov_jax.forms.intents import Intent, Slot
from oov_jax.parser import Parser
from oov_jax.parsing.intents import intent_of
from oov_jax.parsing.results import Parse
from oov_jax.refusals import Refusal
from oov_jax.text.tokens import tokenize, words_in

_FEWEST_EXAMPLES, _NEARLY_ALL = 5, 0.97
_JOINERS = 3

_BY_PARSER: "WeakKeyDictionary[Parser, Wordings]" = WeakKeyDictionary()


class Need(NamedTuple):
    """A value that a parse lacks."""

    name: str | None
    """The slot's name, after its role if it has one. A tree has no names."""
    example: str
    joiners: Sequence[str]
    """The words that most often come before such a value."""


def wordings_of(parser: Parser) -> "Wordings":
    """Return the wordings of a parser's examples, which are read once for all conversations."""
    if parser not in _BY_PARSER:
        try:
            dataset = parser.model.dataset()
            _BY_PARSER[parser] = Wordings(
                [e for e in (*dataset.train, *dataset.dev) if not e.language]
            )
        except OovJaxError:  # a run parses without its data.json
            _BY_PARSER[parser] = Wordings([])
    return _BY_PARSER[parser]


class Wordings:
    def __init__(self, examples: Sequence[Example]) -> None:
        self._by_template: dict[str, list[Example]] = defaultdict(list)
        self._sizes, self._uses = Counter[str](), defaultdict[str, Counter[str]](Counter)
        self._before: dict[str, Counter[str]] = defaultdict(Counter)
        """By slot and by type, the words before its values."""
        self._values: dict[str, str] = {}
        for example in examples:
            self._by_template[example.template].append(example)
            places = [(mention.type, mention.span) for mention in example.mentions or ()]
            if intent := intent_in(example):
                self._sizes[intent.name] += 1
                self._uses[intent.name].update({_label(s) for s in intent.slots if s.span})
                places += [(_label(slot), slot.span) for slot in intent.slots if slot.span]
            for key, (start, end) in places:
                self._before[key].update(tokenize(example.query[:start]).words[-1:])
                self._values.setdefault(key, example.query[start:end])
        self._are_trees = self._sizes.total() < len(examples)

    def of(self, parse: Parse) -> str:
        """Word a parse as the plainest example of its template, with the parse's own values."""
        if parse.parts:
            return "; ".join(map(self.of, parse.parts))
        action = parse.cues.get("action")
        alike = [
            e for e in self._by_template.get(parse.template or "", ()) if e.mentions is not None
        ]
        alike = [each for each in alike if each.cues.get("action") == action] or alike
        if alike:
            plainest = _plainest(alike)
            words = plainest.given.split()
            if sum(word in parse.arguments for word in words) == len(plainest.mentions or ()):
                said = (parse.arguments[w].text if w in parse.arguments else w for w in words)
                return " ".join(said) if parse.arguments else plainest.query.rstrip(" .!?")
        if self._are_trees or not (intent := intent_of(parse)):
            return parse.logical_form or parse.query
        slots = (f"{words_in(_label(slot))}: {slot.value}" for slot in intent.slots)
        return ", ".join([words_in(intent.name), *slots])

    def needs(self, parse: Parse) -> list[Need]:
        """List what the network says is missing, or what nearly all the intent's examples have."""
        if parse.parts:
            return []
        if not self._are_trees and (intent := intent_of(parse)):
            names = [parse.cues["lacks"]] if "lacks" in parse.cues else self._missing(intent)
            return [self._need(name, name) for name in names]
        if parse.refusal != Refusal.MISSING_VALUE:
            return []
        tokens = dict.fromkeys(re.findall(r"\b[a-z_]+\d+\b", parse.template or ""))
        types = (token.rstrip("0123456789") for token in tokens if token not in parse.arguments)
        return [self._need(None, type_) for type_ in types if type_ in self._values]

    def _missing(self, intent: Intent) -> list[str]:
        size, said = self._sizes[intent.name], set(map(_label, intent.slots))
        uses = self._uses.get(intent.name, {}).items() if size >= _FEWEST_EXAMPLES else ()
        return sorted(name for name, n in uses if n >= _NEARLY_ALL * size and name not in said)

    def _need(self, name: str | None, key: str) -> Need:
        before = self._before.get(key, Counter()).most_common(_JOINERS)
        return Need(name, self._values.get(key, ""), [word for word, _ in before])


def _plainest(examples: Sequence[Example]) -> Example:
    """Return the example whose pairs of neighbouring words are commonest among them."""
    pairs = [list(pairwise(("", *each.given_words, ""))) for each in examples]
    counts = Counter(pair for own in pairs for pair in own)
    scores = [math.fsum(math.log(counts[pair]) for pair in own) / len(own) for own in pairs]
    return examples[scores.index(max(scores))]


def _label(slot: Slot) -> str:
    return f"{slot.role}_{slot.name}" if slot.role else slot.name
