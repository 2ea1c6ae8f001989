"""Queries on which nothing may be done, made from the user's own examples."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from functools import partial
from random import Random
from typing import Any, NamedTuple

from oov_jax.default_model.outputs import Objection
from oov_jax.default_model.training.near_misses import NearMisses, StrangeWords
from oov_jax.default_model.training.samples import HOLE, Sample
from oov_jax.default_model.training.several import Several
from oov_jax.default_model.training.variation import Variation
from oov_jax.default_model.training.wording import (
    command_of,
    english,
    expanded,
    filled,
    invented,
    request_of,
    verbless,
    wordings,
)
from oov_jax.forms.frames import split_cues
from oov_jax.text.tokens import joined, tokenize_in

_USUAL_IN_AN_INTENT = 0.05
_USUAL_IN_A_FILE = 0.3
"""A group is dropped if the intents that are worded like it hold this share of the examples."""
_LONGEST = 14
"""The most words in an example that a template goes around."""
_WEIGHTS = {"several": 17, "run_on": 14, "off_topic": 5, "near_miss": 6, "gibberish": 2}
_LEAST_WHOLE = 50
"""A language with few templates gets fewer counterexamples, and not more of each kind."""
_KEYS = ("qwertyuiop", "asdfghjkl", "zxcvbnm", "abcdefghijklmnopqrstuvwxyz")
_FUNCTION_WORDS = ("the", "the", "of", "of", "a", "to", "under", "with", "and", "by", "from", "at")
_REQUESTS = "request", "command"
_VERBLESS = 0.3
_TRIES = 20


class _Group(NamedTuple):
    """A group of counterexamples.yaml, with the examples that its templates go around."""

    objection: Objection
    templates: Sequence[str]
    examples: Sequence[Sample]
    start: re.Pattern[str] | None
    adopted_by: Sample | None


class Counterexamples:
    def __init__(
        self,
        samples: Sequence[Sample],
        opposed: Collection[str],
        off_topic: Sequence[str],
        strange: StrangeWords,
        several: Several,
        variation: Variation,
        random: Random,
        language: str,
    ) -> None:
        """`opposed` are the intents that have an opposite."""
        self._several, self._vary, self._random = several, variation.values, random
        self._language, self._groups = language, wordings(language)["groups"]
        self._free_text = variation.free_text
        self._opposed, self._off_topic, self._strange = opposed, off_topic, strange
        self._samples, own = samples, re.compile(english()["own_off_topic"], re.IGNORECASE)
        self._own_off_topic = next((s for s in samples if own.fullmatch(s.intent or "")), None)
        """An example of the user's own intent for what is off topic, which such queries join."""
        texts = [self._phrase(sample) for sample in samples]
        self._texts = set(texts)
        self._words = sorted({word for text in texts for word in text.split()})
        self._values = [value for each in samples for value in each.values if value.type]
        self._names = [value for value in self._values if value.text.isalpha()]
        near_misses = NearMisses(samples, strange.nouns * (language == "en"), random)
        self._weights = weights = wordings(language).get("weights", _WEIGHTS)
        self._kinds: list[tuple[Callable[[], Sample | None], float]] = [
            (self._gibberish, weights["gibberish"]),
            (several.sample, weights["several"]),
            (several.run_on, weights["run_on"]),
            (lambda: (own := near_misses.sample()) and self._vary(own), weights["near_miss"]),
            (self._off_topic_sample, weights["off_topic"] * bool(off_topic)),
        ]
        requests = _requests_to_act(samples)
        for settings in self._groups:
            if group := _group(settings, samples, texts, requests, opposed):
                self._kinds.append((partial(self._from_template, group), settings.get("weight", 1)))

    def draw(self, count: int) -> list[Sample]:
        """Draw `count` counterexamples, or fewer where the examples allow only some kinds."""
        makers, weights = zip(*self._kinds, strict=True)
        whole = sum(self._weights.values()) + sum(g.get("weight", 1) for g in self._groups)
        whole = max(whole, _LEAST_WHOLE)
        chosen = self._random.choices(makers, weights, k=round(count * sum(weights) / whole))
        tries = ((make() for _ in range(_TRIES)) for make in chosen)
        drawn = (next((s for s in own if s and self._is_clear(s)), None) for own in tries)
        return [self._adopted(sample) for sample in drawn if sample]

    def _phrase(self, sample: Sample) -> str:
        return joined(tokenize_in(self._language, sample.text).words)

    def _is_clear(self, sample: Sample) -> bool:
        """Tell whether it is no example, and no words follow a free text, as a part of it."""
        if sample.intent is None and self._phrase(sample) in self._texts:
            return False
        holes = (hole for hole in HOLE.finditer(sample.pattern) if sample.pattern[hole.end() :])
        return self._free_text.isdisjoint(sample.values[int(hole[1])].type for hole in holes)

    def _adopted(self, sample: Sample) -> Sample:
        if not (self._own_off_topic and sample.objection == Objection.OFF_TOPIC):
            return sample
        return self._own_off_topic._replace(pattern=sample.text, values=())

    def _from_template(self, group: _Group) -> Sample | None:
        random = self._random
        # A wrong action does most harm where there is an opposite, and a short sample costs least.
        drawn = random.choices(group.examples, k=2)
        sample = self._vary(min(drawn, key=lambda s: (s.intent not in self._opposed, len(s.text))))
        command = command_of(sample)
        terse = verbless(sample) if random.random() < _VERBLESS else ""
        if command and not group.start and random.random() < 0.08:
            sample = self._several.joined(sample) or sample
            command, terse = command_of(sample), ""
        fields = {"request": terse or request_of(sample)} | self._strange.fields(random)
        fields |= {"word": random.choice(self._words)} | (command.fields() if command else {})
        if group.start and (match := group.start.search(fields["request"])):
            fields |= {
                "before": match.string[: match.start()],
                "after": match.string[match.end() :],
            }
        wording = expanded(random.choice(group.templates), random, self._language)
        if "{other}" in wording:
            sample, fields["other"] = sample.with_values_of(random.choice(group.examples))
        if "{contrary}" in wording:
            other = self._vary(random.choice(group.examples))
            if other.intent != sample.intent and (contrary := command_of(other)):
                other = other._replace(pattern=contrary.fields()["command"])
                sample, fields["contrary"] = sample.with_values_of(other)
        if "{another}" in wording:
            sample, fields["another"] = sample.with_values_of(random.choice(self._samples))
        if "{amount}" in wording and self._values:
            added = Sample("{0}", (random.choice(self._values),))
            sample, fields["amount"] = sample.with_values_of(added)
        if "{value}" in wording and self._names:
            types = {value.type for value in sample.values}
            options = random.choices(self._names, k=10)
            value = next((each for each in options if each.type in types), options[0])
            sample, fields["value"] = sample.with_values_of(Sample("{0}", (value,)))
        if not (pattern := filled(wording, fields)):
            return None
        if group.adopted_by:
            return None if HOLE.search(pattern) else group.adopted_by._replace(pattern=pattern)
        request = " ".join(fields[name] for name in _REQUESTS if f"{{{name}}}" in wording)
        return sample.refused(pattern, group.objection)._replace(request=request)

    def _off_topic_sample(self) -> Sample | None:
        pattern = self._random.choice(self._off_topic)
        if "{value}" not in pattern:
            return Sample(pattern, objection=Objection.OFF_TOPIC)
        values = (self._random.choice(self._names),) if self._names else ()
        sample = Sample(pattern.replace("{value}", "{0}"), values, objection=Objection.OFF_TOPIC)
        return sample if values else None

    def _gibberish(self) -> Sample:
        random = self._random

        def word() -> str:
            keys = random.choices(random.choice(_KEYS), k=random.randint(3, 8))
            return invented(random) if random.random() < 0.3 else "".join(keys)

        words = [word() for _ in range(random.choice((1, 1, 2, 3, 4)))]
        if self._words and random.random() < 0.3:  # known words in no order
            words = random.choices(self._words, k=random.randint(1, 3))
            words += random.choices(_FUNCTION_WORDS, k=random.randint(3, 4))
            random.shuffle(words)
        return Sample(" ".join(words), objection=Objection.GIBBERISH)


def off_topic_wordings(count: int, language: str, random: Random) -> list[str]:
    templates = wordings(language)["off_topic"]
    return sorted({expanded(random.choice(templates), random, language) for _ in range(count)})


def _requests_to_act(samples: Sequence[Sample]) -> list[Sample]:
    """Return the imperatives, and "blinds shut" too, if most of its intent's examples are such."""
    sizes = Counter(each.intent for each in samples)
    commands = Counter(each.intent for each in samples if command_of(each))
    return [s for s in samples if command_of(s) or 2 * commands[s.intent] > sizes[s.intent]]


def _group(
    settings: dict[str, Any],
    samples: Sequence[Sample],
    texts: Sequence[str],
    requests: Sequence[Sample],
    opposed: Collection[str],
) -> _Group | None:
    """Prepare a group of templates, without the intents whose own examples are worded alike."""
    cue = re.compile(settings["cue"])
    start = re.compile(settings["from"], re.IGNORECASE) if "from" in settings else None
    alike = [sample for sample, text in zip(samples, texts, strict=True) if cue.search(text)]
    sizes, counts = (Counter(each.intent for each in own) for own in (samples, alike))
    left_out = {intent for intent, n in counts.items() if n >= _USUAL_IN_AN_INTENT * sizes[intent]}
    adopted_by = None
    if settings.get("adopt"):
        adopted_by = next((each for each in alike if not each.values), None)
    elif sum(sizes[intent] for intent in left_out) > _USUAL_IN_A_FILE * len(samples):
        return None
    if settings.get("rare") and left_out:
        return None
    if settings.get("unless_cues") and any(split_cues(each.implied)[1] for each in alike):
        return None
    if settings.get("all_intents"):
        left_out = set()
    if settings.get("with_values"):
        bare = Counter(each.intent for each in samples if not (each.values or each.implied))
        left_out |= {name for name, n in bare.items() if n >= _USUAL_IN_AN_INTENT * sizes[name]}
    if settings.get("opposed"):
        left_out |= sizes.keys() - opposed
    examples = [
        sample
        for sample in (samples if start else requests)
        if sample.intent not in left_out
        and len(HOLE.sub("x", sample.pattern).split()) <= _LONGEST
        and (not start or start.search(request_of(sample)))
        and (not settings.get("commands") or command_of(sample))
    ]
    objection = Objection[settings["objection"].upper()]
    return (
        _Group(objection, settings["templates"], examples, start, adopted_by) if examples else None
    )
