"""Queries of several commands, and values that come in lists."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from itertools import accumulate
from math import sqrt
from random import Random

from oov_jax.default_model.outputs import Objection, Role
from oov_jax.default_model.training.samples import HOLE, ROLES, Sample
from oov_jax.default_model.training.wording import (
    command_of,
    expanded,
    regex_of,
    request_of,
    verbless,
    without_articles,
    wordings,
)
from oov_jax.text.small_words import small_words
from oov_jax.text.tokens import tokenize

_SHARED, _OWN, _JOINER = ROLES[Role.SHARED], ROLES[Role.FIRST], ROLES[Role.JOINER]
_NEIGHBOURS = r"\{(\d+)\}(?=(?:[,\u3001\uff0c &]|AND)+\{(\d+)\})"
_AFTER_WITH = re.compile(r"\bwith \{(\d+)\}")
_LAST_WORDS = re.compile(r"\b(?:in )?(\w+) $")
_OFTEN_AFTER_WITH, _OFTEN_CALLED_OFF = 0.25, 0.25
_CODE = re.compile(r"(?=.*\d)(?=.*[A-Z#])[A-Z\d#_-]{4,}|\d{4,}")
_OPPOSED, _WITH_IT, _WITHOUT_A_JOINER, _RUN_ON = 0.55, 0.15, 0.2, 0.85
_OF_ONE_PAIR, _CANDIDATES, _AS_GERUNDS = 0.35, 6, 0.1
_LONGEST, _LONGEST_IN_A_RUN_ON = 10, 5
_LONGEST_NAME, _NAMELESS = 3, 2


def list_labels(samples: Sequence[Sample]) -> set[str]:
    """Return the slots of which one command may have many, as in "with ham and onions"."""
    labels, after_with = set(), Counter[str]()
    for sample in samples:
        pattern, values, and_ = sample.pattern, sample.values, wordings(sample.language)["and"]
        neighbours = re.findall(_NEIGHBOURS.replace("AND", and_.strip()), pattern)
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
        opposed: Mapping[str, str],
        vary: Callable[..., Sample],
        random: Random,
        language: str,
    ) -> None:
        self._language, self._and = language, wordings(language)["and"]
        self._lists, self._vary, self._random = lists, vary, random
        short = [s for s in samples if len(s.text.split()) <= _LONGEST and self._and not in s.text]
        calling_off = _intents_that_call_off(samples)
        is_complaint = regex_of("en", "complaint").search
        short = [s for s in short if s.intent not in calling_off and not is_complaint(s.pattern)]
        self._commands = [sample for sample in short if command_of(sample)]
        self._opposed = [sample for sample in self._commands if sample.intent in opposed]
        pairs = ([s for s in self._opposed if s.intent in each] for each in sorted(opposed.items()))
        self._pairs = [*filter(None, pairs)]
        """The commands of two opposite intents. Each pair gets its turn, however few they are."""
        self._requests = [sample for sample in short if len(tokenize(sample.text).words) > 2]
        acting = {sample.intent for sample in self._commands}  # not a greeting or a "yes"
        self._terse = [*_terse_requests([s for s in short if s.intent in acting], opposed)]
        self._words_by_intent = defaultdict[str | None, set[str]](set)
        for sample in samples:
            self._words_by_intent[sample.intent] |= _plain_words(sample)
        self._with_it = [s for s in self._commands if not s.values and "it" in s.pattern.split()]
        self._by_verb: dict[str, list[Sample]] = {}
        for sample in self._commands:
            self._by_verb.setdefault(_opening(sample), []).append(sample)

    def sample(self) -> Sample | None:
        if not self._commands:
            return None
        # "Shut the gate and open the door" must not share its verb, or it would shut both.
        is_opposed = self._opposed and self._random.random() < _OPPOSED
        commands = self._opposed if is_opposed else self._commands
        if is_opposed and self._random.random() < _OF_ONE_PAIR:
            commands = self._random.choice(self._pairs)
        first, way = self._short(commands), self._random.random()
        if way < 0.25 and self._requests and not is_opposed:
            return self._in_a_row(self._short(self._requests), (self._commands, self._requests))
        if way < 0.65:
            others = commands if is_opposed else self._requests or commands
            return self._in_a_row(first, (commands, others))
        return self._two_objects(first) if way < 0.83 else self._two_values(first)

    def run_on(self) -> Sample | None:
        """Run terse requests together: "bedroom fan on tv off", "cancel order freeze card"."""
        if not self._terse:
            return None
        requests = [self._terse_request()]
        for _ in range(self._random.choice((1, 1, 1, 1, 2))):
            requests.append(self._easily_merged_with(requests[-1]))
        if any(map(_may_be_one, requests, requests[1:])):
            return None
        sample, pattern = requests[0], _OWN + self._unopened(requests[0].pattern)
        for request in requests[1:]:
            sample, own = sample.with_values_of(request)
            pattern += f"{_JOINER}{self._joiner(_RUN_ON)}{_OWN}{own}"
        return sample.refused(pattern, Objection.SEVERAL)

    def joined(self, first: Sample) -> Sample | None:
        """Add a second command to the sample, without marking where each begins."""
        if not self._commands:
            return None
        both, second = first.with_values_of(self._vary(self._random.choice(self._commands)))
        return both._replace(pattern=request_of(first) + self._and + second)

    def _terse_request(self) -> Sample:
        requests, totals = self._random.choice(self._terse)
        return self._vary(self._random.choices(requests, cum_weights=totals)[0])

    def _easily_merged_with(self, first: Sample) -> Sample:
        """Prefer a request whose intent has the first's words too, as "volume up" has "song"."""
        words = _plain_words(first)
        drawn = (self._terse_request() for _ in range(self._random.choice((1, _CANDIDATES))))

        def shared(other: Sample) -> int:
            return len(words & self._words_by_intent[other.intent]) * (other.intent != first.intent)

        return max(drawn, key=shared)

    def _short(self, samples: Sequence[Sample]) -> Sample:
        return self._vary(min(self._random.choices(samples, k=2), key=lambda each: len(each.text)))

    def _in_a_row(self, first: Sample, pools: Sequence[Sequence[Sample]]) -> Sample | None:
        random, sample, patterns = self._random, first, [request_of(first)]
        for _ in range(random.choice((1, 1, 1, 1, 2))):
            other = self._short(random.choice(pools))
            if self._with_it and first.values and random.random() < _WITH_IT:
                other = random.choice(self._with_it)  # "turn on the lamp and dim it"
            if other.intent == first.intent and not other.values:
                return None
            sample, pattern = sample.with_values_of(other)
            patterns.append(request_of(first._replace(pattern=pattern)))
        if random.random() < 0.3:
            patterns.reverse()
        opening, frame = "", wordings(self._language).get("before_gerunds")
        if frame and random.random() < _AS_GERUNDS:
            commands = [command_of(first._replace(pattern=each)) for each in patterns]
            if all(commands):
                opening = f"{_SHARED}{expanded(frame, random, self._language)} "
                patterns = [each.fields()["doing"] for each in commands if each]
        rest = "".join(f"{_JOINER}{self._joiner()}{_OWN}{each}" for each in patterns[1:])
        pattern = opening + _OWN + self._unopened(patterns[0]) + rest
        return sample.refused(pattern, Objection.SEVERAL)

    def _unopened(self, pattern: str) -> str:
        """Drop an English "can you", which is shared where rewording adds it."""
        return regex_of("en", "opening").sub("", pattern) if self._language == "en" else pattern

    def _joiner(self, wordless: float = _WITHOUT_A_JOINER) -> str:
        if self._random.random() < wordless:  # a recogniser writes no punctuation
            return self._random.choice((" ", " ", ". "))
        words = expanded(wordings(self._language)["joiners"], self._random, self._language)
        return f"{words} " if words[0] in ",." else f" {words} "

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
        last, articles = _LAST_WORDS.search(before), small_words(self._language, "articles")
        is_again = last and last[1] in articles and random.random() < 0.5
        again = random.choice((last[0], f"{last[1]} ")) if last and is_again else ""
        sample, middle, count = first, hole[0], random.choice((1, 1, 1, 2))
        for number in range(count):
            other = self._vary(first._replace(pattern="{0}", values=(value,)), swapped=1)
            sample, pattern = sample.with_values_of(other)
            joiner = self._and if number == count - 1 else random.choice((", ", self._and, " "))
            middle += f"{_JOINER}{joiner}{again}{_OWN}{pattern}"
        pattern = f"{_SHARED}{before}{_OWN}{middle}{_SHARED}{after}"
        return sample.refused(pattern, Objection.SEVERAL)


def _plain_words(sample: Sample) -> set[str]:
    return set(HOLE.sub("", sample.pattern).lower().split())


def _opening(sample: Sample) -> str:
    """Return the command's verb, with the particle that follows it if there is one."""
    command = command_of(sample)
    if not command or HOLE.search(command.verb):
        return ""
    return " ".join([command.verb, *command.particles.intersection(command.words[:1])])


def _object(sample: Sample, opening: str) -> str:
    command = command_of(sample)
    return f"{command.verb} {command.rest}"[len(opening) :].strip() if command else ""


def _intents_that_call_off(samples: Sequence[Sample]) -> set[str | None]:
    """Find the intents of "never mind", which after a command takes it back, and is no second."""
    cue, sizes = regex_of("en", "called_off"), Counter(each.intent for each in samples)
    counts = Counter(each.intent for each in samples if cue.search(request_of(each)))
    return {intent for intent, count in counts.items() if count > _OFTEN_CALLED_OFF * sizes[intent]}


def _terse_requests(
    samples: Sequence[Sample], opposed: Collection[str]
) -> Iterator[tuple[list[Sample], list[float]]]:
    """Yield pools of shortened requests, each with cumulative weights.

    Two are of the intents that have an opposite, with and without verbs. The third is of all, and
    the last of those without a value, as "next song" is easily taken for a part of its neighbour.
    """
    risky = [sample for sample in samples if sample.intent in opposed]
    bare = [sample for sample in samples if not sample.values]
    for pool, form in (risky, verbless), *((each, request_of) for each in (risky, samples, bare)):
        shortened = (without_articles(each._replace(pattern=form(each))) for each in pool)
        distinct = {each.text.lower(): each for each in shortened}.values()
        own = [s for s in distinct if 1 < len(s.pattern.split()) <= _LONGEST_IN_A_RUN_ON]
        sizes = Counter(each.intent for each in own if pool is not risky)
        # "Fan off" is easily lost beside a name, and a small intent must get its turn.
        weights = (
            (1 if s.values else _NAMELESS) / len(s.pattern.split()) / sqrt(sizes[s.intent] or 1)
            for s in own
        )
        if len(own) > 1:
            yield own, [*accumulate(weights)]


def _may_be_one(first: Sample, second: Sample) -> bool:
    """Tell whether one may only repeat the other, as in "lights off kitchen lights off"."""
    is_alike = (first.intent, first.implied) == (second.intent, second.implied)
    return is_alike and not (first.values and second.values)
