"""Commands that differ in one word and undo each other, such as on and off."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from oov_jax.default_model.training.samples import HOLE, Sample
from oov_jax.default_model.training.wording import command_of, english, invented, wordings
from oov_jax.forms.frames import FrameInventory
from oov_jax.text.english import PARTICLES
from oov_jax.text.small_words import small_words

_COMPARED = 150
_LEAST_OVERLAP = 0.5
_LEAST_AGREEMENT = 0.7
_INVENTED = 0.3


class Opposite(NamedTuple):
    word: str
    other_word: str
    intent: str
    other_intent: str

    def reversed(self) -> "Opposite":
        return Opposite(self.other_word, self.word, self.other_intent, self.intent)


def find_opposites(samples: Sequence[Sample]) -> list[Opposite]:
    """Find the pairs of words whose exchange nearly always turns one intent into one other."""
    commands = [(sample, *words) for sample in samples if (words := _words(sample))]
    found = []
    languages = sorted({sample.language for sample in samples})
    pairs = [pair for language in languages for pair in wordings(language)["opposites"]]
    for word, other in (pair[::step] for pair in pairs for step in (1, -1)):
        own, others = (
            [(sample.intent, rest - {each}) for sample, keys, rest in commands if each in keys]
            for each in (word, other)
        )
        own, others = (each[:: 1 + len(each) // _COMPARED] for each in (own, others))
        votes = Counter(_votes(own, others))
        for (intent, rival), count in votes.items():
            total = sum(n for (first, _), n in votes.items() if first == intent)
            if intent != rival and count >= _LEAST_AGREEMENT * total:
                found.append(Opposite(word, other, intent, rival))
    return [each for each in found if each.reversed() in found]


def flipped(
    sample: Sample, opposites: Sequence[Opposite], inventory: FrameInventory
) -> Sample | None:
    """Return the opposite command with the same values, if there is one."""
    keys, _ = _words(sample) or (set(), ())
    if len(keys & {each.word for each in opposites}) > 1:
        return None  # the opposite of "schließ auf" is not "öffne auf"
    for word, other_word, intent, other in opposites:
        if intent == sample.intent and word in keys:
            pattern, count = re.subn(
                rf"\b{word}\b", other_word, sample.pattern, flags=re.IGNORECASE
            )
            slots = inventory.tagged[other]
            fits = all(v.type in slots.get(v.label, ()) for v in sample.values if v.label)
            if count == 1 and fits and set(sample.implied) <= set(inventory.implied[other]):
                return sample._replace(pattern=pattern, intent=other)
    return None


def with_rare_verb(sample: Sample, opposites: Sequence[Opposite], random: Random) -> Sample:
    """Say `unbar` for `unlock`, since the pretrained model alone puts it as near to `lock`.

    Before a particle the verb may be no word at all. That shows the meaning, not whether to act.
    """
    keys, _ = _words(sample) or ((), ())
    for word in (each.word for each in opposites if each.intent == sample.intent):
        if word in keys and word in PARTICLES and random.random() < _INVENTED:
            pattern, count = re.subn(r"(?i)\b(?:turn|switch)\b", invented(random), sample.pattern)
            return sample._replace(pattern=pattern, objection=None) if count else sample
        if word in keys and (verbs := english()["rare_verbs"].get(word)):
            usual = f"(?:turn|switch) {word}" if word in PARTICLES else word
            pattern = re.sub(rf"(?i)\b{usual}\b", random.choice(verbs), sample.pattern, count=1)
            return sample._replace(pattern=pattern)
    return sample


def _words(sample: Sample) -> tuple[set[str], set[str]] | None:
    """Return a command's verb and particle; and all its words, with types for values."""
    if not (command := command_of(sample)):
        return None
    words = HOLE.sub(lambda hole: sample.values[int(hole[1])].type, command.rest.lower()).split()
    ignored = small_words(sample.language, "articles") | {"please"}
    return {command.verb, *command.particles}, {command.verb, *words} - ignored


def _votes(own: Sequence[tuple], others: Sequence[tuple]) -> Iterator[tuple[str, str]]:
    """Yield the intent of each command of `own`, with that of the likest one of `others`."""
    for intent, words in own if others else ():
        overlap, rival = max((len(words & w) / max(1, len(words | w)), i) for i, w in others)
        if overlap >= _LEAST_OVERLAP:
            yield intent, rival
