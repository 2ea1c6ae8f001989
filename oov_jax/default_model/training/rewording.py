"""Other wordings of an example that leave its meaning as it is."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from random import Random

from oov_jax.default_model.outputs import Role
from oov_jax.default_model.training.near_misses import StrangeWords
from oov_jax.default_model.training.samples import HOLE, ROLES, Sample
from oov_jax.default_model.training.variation import Variation
from oov_jax.default_model.training.wording import (
    command_of,
    english,
    expanded,
    filled,
    request_of,
    verbless,
    without_articles,
    wordings,
)
from oov_jax.text.english import lemmas

_LISTS, _MOVED, _OWNED, _TERSE, _HARMLESS = 0.35, 0.25, 0.12, 0.14, 0.5
_AROUND_A_COUNTEREXAMPLE, _PHRASED = 0.3, 0.6
_NEW_IN_A_LIST, _AS_A_COMMAND, _VERBLESS = 0.3, 0.6, 0.5
_PREPOSITION = "(?:at|on|for|in|from|to|near|by)"
_PHRASE = re.compile(rf" {_PREPOSITION} (?:the )?\{{(\d+)}}(?= {_PREPOSITION} |$)")
_LAST_NAME = re.compile(r"\b(?:under|for|to|in|at|from) \{(\d+)}$")
_THING_OF = re.compile(r"\bthe ([a-z]{4,}) (?:(?:of|in|for) )?(?:the )?\{(\d+)}")
_BETWEEN_VALUES = re.compile(r"(?<=\{(\d)}) (?:for|at|with|on|in|to)(?= \{(\d)})")
_UNIT = re.compile(r"[$\u20ac\xa3](?=\{)|(?<=}) (?:dollars|euros|pounds|bucks|people)\b")


class Rewording:
    def __init__(
        self,
        samples: Sequence[Sample],
        lists: Collection[str],
        strange: StrangeWords,
        vary: Variation,
        random: Random,
    ) -> None:
        self._lists, self._strange, self._vary, self._random = lists, strange, vary, random
        self._phrases: dict[str | None, list[Sample]] = defaultdict(list)
        """By intent, phrases such as "at {0}" that could stand in its other examples too."""
        self._slot_sets: dict[str | None, set[frozenset[str]]] = defaultdict(set)
        for sample in samples:
            self._slot_sets[sample.intent].add(_labels(sample))
            for phrase in _PHRASE.finditer(request_of(sample)):
                if (value := sample.values[int(phrase[1])]).label:
                    self._phrases[sample.intent].append(
                        Sample(HOLE.sub("{0}", phrase[0]), (value,))
                    )

    def of(self, sample: Sample) -> Sample:
        steps = (
            (_MOVED, self._with_phrases_moved),
            (_LISTS, self._with_longer_list),
            (_OWNED, self._with_possessive),
            (_TERSE, self._terse),
            (_HARMLESS, self._framed),
        )
        for share, step in steps if sample.language == "en" else steps[-1:]:
            sample = step(sample) if self._random.random() < share else sample
        return sample

    def of_counterexample(self, sample: Sample) -> Sample:
        """Reword these too, or else a "please" or a lost article would be a sign of safety."""
        if self._random.random() < 2 * _TERSE:
            sample = without_articles(sample)
        if sample.pattern.endswith("?") or self._random.random() >= _AROUND_A_COUNTEREXAMPLE:
            return sample  # a frame would drop the question mark, which may be the objection
        # Other languages take nearly any text for a command, and would move its first word.
        as_command = _AS_A_COMMAND * (sample.language == "en")
        if (role := sample.pattern[:1]) not in ROLES.values():
            return self._framed(sample, as_command)
        framed = self._framed(sample._replace(pattern=sample.pattern[1:]), as_command, role)
        return framed._replace(pattern=ROLES[Role.SHARED] + framed.pattern)

    def _with_phrases_moved(self, sample: Sample) -> Sample:
        """Reorder phrases such as "at {0}", and add one from another example of the intent."""
        if not (others := self._phrases.get(sample.intent)):
            return sample
        request = request_of(sample)
        phrases = [each[0] for each in _PHRASE.finditer(request)]
        if not request.endswith("".join(phrases)):
            return sample
        other = self._vary.values(self._random.choice(others))
        request = request.removesuffix("".join(phrases))
        wanted = _labels(sample) | _labels(other)
        if wanted != _labels(sample) and any(map(wanted.issubset, self._slot_sets[sample.intent])):
            sample, added = sample.with_values_of(other)
            phrases.append(added)
        self._random.shuffle(phrases)
        return sample._replace(pattern=request + "".join(phrases))

    def _with_longer_list(self, sample: Sample) -> Sample:
        random, request = self._random, request_of(sample)
        holes = [h for h in HOLE.finditer(request) if sample.values[int(h[1])].label in self._lists]
        if not holes:
            return sample
        hole, more = random.choice(holes), []
        value = sample.values[int(hole[1])]
        joiner, tail = random.choice((", ", ", ", " ", " and ")), request[hole.end() :]
        for _ in range(random.choice((1, 1, 2, 2, 3, 4))):
            is_new = joiner != " " and random.random() < _NEW_IN_A_LIST
            more.append(self._vary.new(value) if is_new else self._vary.other(value))
        *middle, last = (f"{{{n + len(sample.values)}}}" for n in range(len(more)))
        head = request[: hole.end()] + "".join(joiner + each for each in middle)
        if random.random() < 0.3:
            afterthought = expanded(random.choice(english()["afterthoughts"]), random)
            tail += " " + afterthought.format(value=last)
        else:
            head += random.choice((joiner, f" {expanded(english()['last_in_a_list'], random)} "))
            head += last
        return sample._replace(pattern=head + tail, values=(*sample.values, *more))

    def _with_possessive(self, sample: Sample) -> Sample:
        """Say "{0}'s weather" for "the weather in {0}", or end a proper name with "'s account"."""
        request = request_of(sample)
        if (phrase := _THING_OF.search(request)) and "NOUN" in lemmas(phrase[1]):
            value = sample.values[int(phrase[2])]
            if value.text.isalpha() or value.text.istitle():
                owner = f"the {{{phrase[2]}}}" if value.token else f"{{{phrase[2]}}}'s"
                return sample._replace(pattern=request.replace(phrase[0], f"{owner} {phrase[1]}"))
        if (last := _LAST_NAME.search(request)) and sample.values[int(last[1])].text.istitle():
            owned = expanded(english()["owned"], self._random)
            return sample._replace(pattern=f"{request}'s {owned}")
        return sample

    def _terse(self, sample: Sample) -> Sample:
        """Leave out articles, units, what parts values of different types, and maybe the verb."""

        def between(match: re.Match[str]) -> str:
            first, second = (sample.values[int(number)] for number in match.groups())
            are_alike = first.type == second.type or first.text[-1:].isdigit()
            return match[0] if are_alike or not first.label else ""

        pattern = (self._random.random() < _VERBLESS and verbless(sample)) or sample.pattern
        pattern = _BETWEEN_VALUES.sub(between, _UNIT.sub("", pattern))
        return without_articles(sample._replace(pattern=pattern))

    def _framed(self, sample: Sample, as_command: float = _AS_A_COMMAND, role: str = "") -> Sample:
        """Put harmless words around the sample. `role` marks where its own words then begin."""
        random, command = self._random, command_of(sample)
        # A message would lose its last clause if any such clause could be an aside.
        is_phrased = self._vary.free_text.isdisjoint(value.type for value in sample.values)
        is_phrased &= "phrased" in wordings(sample.language) and random.random() < _PHRASED
        kind = "phrased" if is_phrased else "harmless"
        kind += "_commands" if command and random.random() < as_command else ""
        own = {"request": request_of(sample)} | (command.fields() if command else {})
        fields = {name: text and role + text for name, text in own.items()}
        fields |= self._strange.fields(random)
        templates = wordings(sample.language).get(kind, ["{request}"])
        pattern = filled(expanded(random.choice(templates), random, sample.language), fields)
        return sample._replace(pattern=pattern or role + sample.pattern)


def _labels(sample: Sample) -> frozenset[str]:
    return frozenset(value.label for value in sample.values)
