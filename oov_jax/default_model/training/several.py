"""Queries of several commands, and values that come in lists."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from random import Random

from oov_jax.default_model.outputs import Objection, Role
from oov_jax.default_model.training.samples import HOLE, ROLES, Sample
from oov_jax.default_model.training.wording import command_of, expanded, request_of, wordings
from oov_jax.text.english import ARTICLES
from oov_jax.text.small_words import small_words
from oov_jax.text.tokens import tokenize

_SHARED, _OWN, _JOINER = ROLES[Role.SHARED], ROLES[Role.FIRST], ROLES[Role.JOINER]
_NEIGHBOURS = r"\{(\d+)\}(?=(?:[,\u3001\uff0c &]|AND)+\{(\d+)\})"
_AFTER_WITH = re.compile(r"\bwith \{(\d+)\}")
_LAST_WORD = re.compile(r"\b(\w+) $")
_OFTEN_AFTER_WITH = 0.25
_CODE = re.compile(r"(?=.*\d)(?=.*[A-Z#])[A-Z\d#_-]{4,}|\d{4,}")
_TERSE, _WITH_IT, _WITHOUT_A_JOINER = 0.25, 0.15, 0.2
_LONGEST = 10
_LONGEST_NAME = 3


def list_labels(samples: Sequence[Sample]) -> set[str]:
    """Return the slots of which one command may have many, as in "with ham and onions"."""
    labels, after_with = set(), Counter[str]()
    for pattern, values, *_, language in samples:
        neighbours = re.findall(
            _NEIGHBOURS.replace("AND", wordings(language)["and"].strip()), pattern
        )
        pairs = ([values[int(n)].label for n in pair] for pair in neighbours)
        labels |= {first for first, second in pairs if first == second}
        after_with.update(values[int(number)].label for number in _AFTER_WITH.findall(pattern))
    uses = Counter(value.label for sample in samples for value in sample.values)
    labels |= {label for label, n in after_with.items() if n >= _OFTEN_AFTER_WITH * uses[label]}
    codes = Counter(v.label for each in samples for v in each.values if _CODE.fullmatch(v.text))
    labels |= {label for label, n in codes.items() if n == uses[label] > 2}  # order numbers
    return labels - {""}


class Several:
    """Makes queries of several commands out of single ones, with the role of each stretch."""

    def __init__(
        self,
        samples: Sequence[Sample],
        lists: Collection[str],
        vary: Callable[..., Sample],
        random: Random,
        language: str,
    ) -> None:
        self._language, self._and = language, wordings(language)["and"]
        self._lists, self._vary, self._random = lists, vary, random
        short = [s for s in samples if len(s.text.split()) <= _LONGEST and self._and not in s.text]
        self._commands = [sample for sample in short if command_of(sample)]
        self._requests = [sample for sample in short if len(tokenize(sample.text).words) > 2]
        self._terse = [sample for sample in self._commands if _terse(sample)]
        self._with_it = [s for s in self._commands if not s.values and "it" in s.pattern.split()]
        self._by_verb: dict[str, list[Sample]] = {}
        for sample in self._commands:
            self._by_verb.setdefault(_opening(sample), []).append(sample)

    def sample(self) -> Sample | None:
        if not self._commands:
            return None
        first, way = self._vary(self._random.choice(self._commands)), self._random.random()
        if way < 0.12 and self._requests:
            return self._in_a_row(self._vary(self._random.choice(self._requests)))
        if way < 0.55:
            return self._in_a_row(first)
        return self._two_objects(first) if way < 0.8 else self._two_values(first)

    def joined(self, first: Sample) -> Sample | None:
        """Add a second command to the sample, without marking where each begins."""
        if not self._commands:
            return None
        both, second = first.with_values_of(self._vary(self._random.choice(self._commands)))
        return both._replace(pattern=request_of(first) + self._and + second)

    def _in_a_row(self, first: Sample) -> Sample | None:
        random, sample, patterns = self._random, first, [request_of(first)]
        if self._terse and random.random() < _TERSE:
            return self._terse_pair()
        for _ in range(random.choice((1, 1, 1, 1, 2))):
            other = self._vary(
                random.choice(random.choice((self._commands, self._requests or self._commands)))
            )
            if self._with_it and first.values and random.random() < _WITH_IT:
                other = random.choice(self._with_it)  # "turn on the lamp and dim it"
            if other.intent == first.intent and not other.values:
                return None
            sample, pattern = sample.with_values_of(other)
            patterns.append(request_of(first._replace(pattern=pattern)))
        if random.random() < 0.3:
            patterns.reverse()
        rest = "".join(f"{_JOINER}{self._joiner()}{_OWN}{each}" for each in patterns[1:])
        return sample.refused(_OWN + patterns[0] + rest, Objection.SEVERAL)

    def _joiner(self) -> str:
        if self._random.random() < _WITHOUT_A_JOINER:  # a recogniser writes no punctuation
            return self._random.choice((" ", " ", ". "))
        words = expanded(wordings(self._language)["joiners"], self._random, self._language)
        return f"{words} " if words[0] in ",." else f" {words} "

    def _terse_pair(self) -> Sample:
        """Leave out both verbs: "tv off and lights on", "fan on tv off"."""
        random = self._random
        first, other = map(self._vary, random.choices(self._terse, k=2))
        sample, pattern = first.with_values_of(other)
        joiner = random.choice(("and", "and", "n", "then", "plus", "", ""))
        joiner = f"{_JOINER} {joiner} " if joiner else random.choice((" ", ", "))
        pattern = f"{_OWN}{_terse(first)}{joiner}{_OWN}{_terse(Sample(pattern))}"
        return sample.refused(pattern, Objection.SEVERAL)

    def _two_objects(self, first: Sample) -> Sample | None:
        """Share a verb: "turn off the tv and the lights", "turn the tv on and the fan off"."""
        if not (opening := _opening(first)):
            return None
        other = self._vary(self._random.choice(self._by_verb.get(opening, [first])))
        sample, pattern = first.with_values_of(other)
        own, others = (_object(each, opening) for each in (first, first._replace(pattern=pattern)))
        if not (own and others) or (
            other.intent == first.intent and not (first.values and other.values)
        ):
            return None
        particles = small_words(self._language, "particles")
        if (own.split()[-1] in particles) != (others.split()[-1] in particles):
            return None
        pattern = f"{_SHARED}{opening} {_OWN}{own}{_JOINER}{self._and}{_OWN}{others}"
        return sample.refused(pattern, Objection.SEVERAL)

    def _two_values(self, first: Sample) -> Sample | None:
        """Share all but a value: "turn off the kitchen and bedroom lights"."""
        random, holes = self._random, list(HOLE.finditer(first.pattern))
        if not holes:
            return None
        hole = random.choice(holes)
        value = first.values[int(hole[1])]
        is_name = len(value.text.split()) <= _LONGEST_NAME and value.text[:1].isalpha()
        if not (value.label and is_name) or value.label in self._lists:
            return None
        before, after = first.pattern[: hole.start()], first.pattern[hole.end() :]
        last, articles = _LAST_WORD.search(before), small_words(self._language, "articles")
        again = last[0] if last and last[1] in articles and random.random() < 0.5 else ""
        sample, middle, count = first, hole[0], random.choice((1, 1, 1, 2))
        for number in range(count):
            other = self._vary(first._replace(pattern="{0}", values=(value,)), swapped=1)
            sample, pattern = sample.with_values_of(other)
            joiner = self._and if number == count - 1 else random.choice((", ", self._and, " "))
            middle += f"{_JOINER}{joiner}{again}{_OWN}{pattern}"
        pattern = f"{_SHARED}{before}{_OWN}{middle}{_SHARED}{after}"
        return sample.refused(pattern, Objection.SEVERAL)


def _opening(sample: Sample) -> str:
    """Return the command's verb, with the particle that follows it if there is one."""
    command = command_of(sample)
    if not command or HOLE.search(command.verb):
        return ""
    return " ".join([command.verb, *command.particles.intersection(command.words[:1])])


def _object(sample: Sample, opening: str) -> str:
    command = command_of(sample)
    return f"{command.verb} {command.rest}"[len(opening) :].strip() if command else ""


def _terse(sample: Sample) -> str:
    """Return "fan off in the den" for "turn off the fan in the den", or else nothing."""
    command = command_of(sample)
    if not (command and command.verb in ("turn", "switch", "roll", "pull")):
        return ""
    fields = command.fields()
    thing, in_, place = fields["object"].partition(" in ")
    words = [word for word in thing.split() if word not in ARTICLES]
    return fields["particle"] and " ".join([*words, fields["particle"]]) + in_ + place
