"""Ways to say an example differently that leave its meaning as it is."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from random import Random

from oov_jax.default_model.reading import NEGATIONS
from oov_jax.default_model.training.samples import HOLE, Sample, Value
from oov_jax.default_model.training.wording import (
    command_of,
    english,
    expanded,
    filled,
    invented,
    request_of,
)
from oov_jax.runs.network import TrainedNetwork
from oov_jax.text.english import lemmas
from oov_jax.text.quantities import is_quantity

_SWAPPED = 0.4
_FROM_ANY_INTENT = 0.5
_UNLISTED = 0.15, 0.85
"""The least and the most of a type's values that are read as if no list had them."""
_MADE_UP = 0.15
_COMPOUND = 0.4
_MANY_VALUES = 15
_LISTS = 0.3
_HARMLESS = 0.25
_TYPOS, _MISHEARD, _LOWER_CASE, _AS_TOKENS = 0.08, 0.1, 0.25, 0.04
_COMMON_WORDS = slice(1000, 15_000)
_VALUE_AND_WORD = re.compile(r"\{(\d+)} ([a-z]{4,})\b")
_PLAIN_WORD = re.compile(r"(?<=[a-z}] )[a-z]{5,}\b")


class Variation:
    def __init__(
        self,
        network: TrainedNetwork,
        samples: Sequence[Sample],
        lists: Collection[str],
        open_types: Collection[str] | None,
        random: Random,
    ) -> None:
        """`open_types` is given where listed values are read as tokens: those may be new too."""
        self._random, self._lists, self._open_types = random, lists, open_types
        self._lexicon = network.lexicon
        self._numeric = {each.type for each in network.lexicon.number_types}
        self._nouns = list(network.subwords.dictionary)[_COMMON_WORDS] or ["thing"]
        compounds = [
            (each.values[int(number)].text, word)
            for each in samples
            for number, word in _VALUE_AND_WORD.findall(each.pattern)
            if list(lemmas(word))[:1] == ["NOUN"]
        ]
        self._after_values = [word for _, word in compounds]
        """Nouns that follow a value, such as `lights`. A listed name may end in one too."""
        self._before_nouns = [value for value, _ in compounds if not is_quantity(value)]
        """Values that precede a noun, such as `kitchen`. A listed name may begin with one."""
        self._pools: dict[tuple[str | None, str, str], list[str]] = defaultdict(list)
        counts: dict[str, Counter[str]] = defaultdict(Counter)
        for sample in samples:
            for value in (each for each in sample.values if each.text != each.token):
                self._pools[sample.intent, value.label, value.type].append(value.text)
                self._pools[None, value.label, value.type].append(value.text)
                counts[value.type][value.text.lower()] += 1
        self._unsaid: dict[str, list[str]] = defaultdict(list)
        for phrase, type_, _ in network.lexicon.entries:
            if phrase.lower() not in counts[type_] and type_ not in self._numeric:
                self._unsaid[type_].append(phrase)
        self._open_ended = {t for t, own in counts.items() if _is_open_ended(own)}
        # Good and Turing: the share of values that were seen once is that of new values to come.
        self._novelty = {
            type_: sum(n == 1 for n in own.values()) / own.total()
            for type_, own in counts.items()
            if own
        }

    def values(self, sample: Sample, swapped: float = _SWAPPED) -> Sample:
        """Give the sample other values, some of which no list has."""
        if self._open_types is None:
            values = [self._value(sample.intent, each, swapped) for each in sample.values]
            return sample._replace(values=tuple(values))
        repeats, values = Counter(each.token for each in sample.values), []
        for value in sample.values:
            may_be_new = value.type in self._open_types and repeats[value.token] == 1
            other = self._value(sample.intent, value, swapped) if may_be_new else value
            is_new = other.is_listed is False and other.text != other.token
            values.append(other._replace(token="") if is_new else value)
        return sample._replace(values=tuple(values))

    def wording(self, sample: Sample, is_english: bool) -> Sample:
        """Lengthen the sample's lists, and put words around it that change nothing."""
        random = self._random
        holes = [
            h
            for h in HOLE.finditer(sample.pattern)
            if sample.values[int(h[1])].label in self._lists
        ]
        if holes and is_english and random.random() < _LISTS:
            sample = self._lengthened(sample, random.choice(holes))
        if is_english and random.random() < _HARMLESS:
            command = command_of(sample)
            kind = "harmless_commands" if command and random.random() < 0.6 else "harmless"
            fields = {"request": request_of(sample)} | (command.fields() if command else {})
            pattern = filled(expanded(random.choice(english()[kind]), random), fields)
            sample = sample._replace(pattern=pattern or sample.pattern)
        if random.random() < _MISHEARD:
            misheard, words = english()["misheard"], sample.pattern.split(" ")
            words = [random.choice(misheard.get(word, [word])) for word in words]
            sample = sample._replace(pattern=" ".join(words))
        return sample

    def spelling(self, sample: Sample) -> Sample:
        """Add slips of typing. Counterexamples get them too, lest their absence betray them."""
        random, (pattern, values, *_) = self._random, sample
        words = [each for each in _PLAIN_WORD.finditer(pattern) if each[0] not in NEGATIONS]
        if words and random.random() < _TYPOS:
            word = random.choice(words)
            at = random.randrange(word.start() + 1, word.end() - 1)
            slip = random.choice(
                (pattern[at + 1], pattern[at + 1] + pattern[at], pattern[at] * 2 + pattern[at + 1])
            )
            pattern = pattern[:at] + slip + pattern[at + 2 :]
        if random.random() < _LOWER_CASE:
            pattern = pattern.lower().replace(",", " ")
            values = tuple(each._replace(text=each.text.lower()) for each in values)
        if self._open_types is None and random.random() < _AS_TOKENS:
            values = tuple(
                each._replace(token=self._lexicon.token(each.type, number)) if each.type else each
                for number, each in enumerate(values)
            )
        return sample._replace(pattern=pattern, values=values)

    def _value(self, intent: str | None, value: Value, swapped: float) -> Value:
        random, (text, type_, label, *_) = self._random, value
        if not type_ or text == value.token:
            return value
        if random.random() < swapped:
            owner = None if random.random() < _FROM_ANY_INTENT else intent
            pool, unsaid = self._pools.get((owner, label, type_), [text]), self._unsaid[type_]
            is_unsaid = random.random() < min(
                0.5, len(unsaid) / (len(unsaid) + len(set(pool[:50])))
            )
            text = random.choice(unsaid if is_unsaid else pool)
        if type_ in self._numeric:
            return value._replace(text=text)
        novelty = min(max(self._novelty.get(type_, 0), _UNLISTED[0]), _UNLISTED[1])
        is_unlisted = random.random() < novelty
        unlisted_factor = 2 if type_ in self._open_ended else novelty
        made_up = _MADE_UP * (unlisted_factor if is_unlisted else 1)
        if random.random() < made_up and not is_quantity(text):
            name = self._made_up(text, not is_unlisted)
            return value._replace(text=name, is_listed=not is_unlisted)
        return value._replace(text=text, is_listed=False if is_unlisted else None)

    def _made_up(self, like: str, is_listed: bool) -> str:
        """Make up a name that only its mark or its place gives away, like one added later."""
        random = self._random
        word = invented(random) if random.random() < 0.3 else random.choice(self._nouns)
        last = like.split()[-1]
        ways = word, f"{word} {last}", f"{word}'s {last}", f"{last} {random.randint(1, 9)}"
        endings = self._nouns, *[self._after_values] * (is_listed and bool(self._after_values))
        name = random.choice((*ways, *(f"{word} {random.choice(own)}" for own in endings)))
        if is_listed and self._before_nouns and random.random() < _COMPOUND:
            noun = random.choice((last, last, random.choice(self._after_values).removesuffix("s")))
            name = f"{random.choice(self._before_nouns)} {noun}"
        return name.title() if like[0].isupper() else name

    def _lengthened(self, sample: Sample, hole: re.Match[str]) -> Sample:
        random, value = self._random, sample.values[int(hole[1])]
        more = [self._value(sample.intent, value, swapped=1) for _ in range(random.randint(1, 4))]
        joiner = random.choice((", ", ", ", " ", " and "))
        joiners = [joiner] * (len(more) - 1) + [random.choice((" and ", " and ", joiner))]
        added = "".join(f"{each}{{{n}}}" for n, each in enumerate(joiners, len(sample.values)))
        pattern = sample.pattern[: hole.end()] + added + sample.pattern[hole.end() :]
        return sample._replace(pattern=pattern, values=(*sample.values, *more))


def _is_open_ended(counts: Counter[str]) -> bool:
    """Tell whether the values look drawn from a list of samples: they are many, and all recur."""
    return len(counts) >= _MANY_VALUES and min(counts.values()) > 1
