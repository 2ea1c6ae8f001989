"""Other values for an example: swapped, made up, or read as if no list had them."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from random import Random

from oov_jax.default_model.training.samples import Sample, Value
from oov_jax.default_model.training.wording import english, expanded, filled, invented, request_of
from oov_jax.runs.network import TrainedNetwork
from oov_jax.text.english import ARTICLES, lemmas
from oov_jax.text.quantities import is_quantity

_SWAPPED = 0.4
_FROM_ANY_INTENT = 0.5
_UNLISTED = 0.15, 0.85
"""The least and the most of a type's values that are read as if no list had them."""
_MADE_UP = 0.15
_COMPOUND = 0.4
_MANY_VALUES = 15
_LIKE_A_TYPO, _ANY_TEXT, _BARE_HOUR, _AS_TOKENS = 0.25, 0.45, 0.4, 0.04
_BORROWED = 0.12
_COMMON_WORDS = slice(1000, 15_000)
_VALUE_AND_WORD = re.compile(r"\{(\d+)} ([a-z]{4,})\b")
_CLOCK = re.compile(r"(\d\d?)(?::\d\d)? ?(?:[ap]m|o'clock)|(\d\d?):\d\d", re.IGNORECASE)
_CODE = re.compile(r"\S*[\d@]\S*")
_SMALL_WORDS = ARTICLES | {"is", "are", "it", "we", "i", "me", "you"}


class Variation:
    def __init__(
        self,
        network: TrainedNetwork,
        samples: Sequence[Sample],
        open_types: Collection[str] | None,
        strange_nouns: Sequence[str],
        random: Random,
    ) -> None:
        """`open_types` is given where listed values are read as tokens: those may be new too."""
        self._random, self._samples, self._open_types = random, samples, open_types
        self._strange_nouns = strange_nouns
        self._plain_words = [word for word in network.domain.words if word.isalpha() and word[3:]]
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
        self._short_values = [text for own in counts.values() for text in own if text.isalpha()]
        self._open_ended = {t for t, own in counts.items() if _is_open_ended(own)}
        self.free_text = {t for t, own in counts.items() if _is_free_text(own)}
        self._with_digits = {t for t, own in counts.items() if re.search(r"\d", " ".join(own))}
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
            return self._with_bare_hours(sample._replace(values=tuple(values)))
        repeats, values = Counter(each.token for each in sample.values), []
        for value in sample.values:
            may_be_new = value.type in self._open_types and repeats[value.token] == 1
            other = self._value(sample.intent, value, swapped) if may_be_new else value
            is_new = other.is_listed is False and other.text != other.token
            values.append(other._replace(token="") if is_new else value)
        return sample._replace(values=tuple(values))

    def other(self, value: Value) -> Value:
        return self._value(None, value, swapped=1)

    def new(self, value: Value) -> Value:
        """Make up a value that no list has. A code keeps to its pattern, so it is only swapped."""
        if value.type in self._with_digits:
            return self.other(value)
        return value._replace(text=self._made_up(value, is_listed=False), is_listed=False)

    def strange_noun(self) -> str:
        return self._random.choice(self._strange_nouns or self._nouns)

    def as_tokens(self, sample: Sample) -> Sample:
        """Now and then give a tagger the arguments as tokens, as `arguments_given` does."""
        if self._open_types is not None or self._random.random() >= _AS_TOKENS:
            return sample
        values = (
            each._replace(token=self._lexicon.token(each.type, number)) if each.type else each
            for number, each in enumerate(sample.values)
        )
        return sample._replace(values=tuple(values))

    def _with_bare_hours(self, sample: Sample) -> Sample:
        """Say "at 7" for "at 7:30 pm"."""
        values = list(sample.values)
        for number in map(int, re.findall(r"\bat \{(\d+)}", sample.pattern)):
            clock = _CLOCK.fullmatch(values[number].text)
            if clock and self._random.random() < _BARE_HOUR:
                values[number] = values[number]._replace(text=clock[1] or clock[2], is_listed=None)
        return sample._replace(values=tuple(values))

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
        if type_ in self.free_text and random.random() < _ANY_TEXT:
            return value._replace(text=self._any_text(text), is_listed=None)
        novelty = min(max(self._novelty.get(type_, 0), _UNLISTED[0]), _UNLISTED[1])
        if text.istitle() and self._short_values and random.random() < _BORROWED * novelty:
            borrowed = random.choice(self._short_values).title()  # a person may be called Olive
            return value._replace(text=borrowed, is_listed=None)
        is_unlisted = random.random() < novelty
        unlisted_factor = 2 if type_ in self._open_ended else novelty
        made_up = _MADE_UP * (unlisted_factor if is_unlisted else 1)
        if random.random() < made_up and not (is_quantity(text) or _CODE.fullmatch(text)):
            name = self._made_up(value._replace(text=text), not is_unlisted)
            return value._replace(text=name, is_listed=not is_unlisted)
        return value._replace(text=text, is_listed=False if is_unlisted else None)

    def _any_text(self, text: str) -> str:
        """Make a message that reads like a request, or holds another slot's value."""
        random, other = self._random, self._random.choice(self._samples)
        request = other._replace(pattern=request_of(other)).text
        wording = expanded(random.choice(english()["free_text"]), random)
        value = random.choice(other.values).text if other.values else self.strange_noun()
        fields = {"text": text, "request": request, "value": value, "noun": self.strange_noun()}
        return filled(wording, fields) or text

    def _made_up(self, value: Value, is_listed: bool) -> str:
        """Make up a name that only its mark or its place gives away, like one added later."""
        random, like = self._random, value.text
        word = invented(random) if random.random() < 0.3 else random.choice(self._nouns)
        if self._plain_words and random.random() < _LIKE_A_TYPO:  # as "Patt" is like "past"
            word = random.choice(self._plain_words)
            at = random.randrange(1, len(word))
            word = word[:at] + random.choice("aeilnorsty") + word[at + 1 :]
        last = like.split()[-1]
        ways = [word, word, f"{word} {last}", *[f"{word}'s {last}"] * like.islower()]
        if (is_listed and like.islower()) or value.type in self._with_digits:
            ways.append(f"{last} {random.randint(1, 9)}")
        endings = self._nouns, *[self._after_values] * (is_listed and bool(self._after_values))
        name = random.choice((*ways, *(f"{word} {random.choice(own)}" for own in endings)))
        if is_listed and self._before_nouns and random.random() < _COMPOUND:
            noun = random.choice((last, last, random.choice(self._after_values).removesuffix("s")))
            name = f"{random.choice(self._before_nouns)} {noun}"
        return name.title() if like[0].isupper() else name


def _is_free_text(counts: Counter[str]) -> bool:
    """Tell whether most values are sentences, as a note's or a message's are."""
    words = [text.split() for text in counts]
    are_sentences = [len(own) > 2 and not _SMALL_WORDS.isdisjoint(own) for own in words]
    has_verbs = ["VERB" in lemmas(own[0]) or "is" in own for own in words if own]
    return 2 * sum(are_sentences) > len(words) and 3 * sum(has_verbs) > len(words)


def _is_open_ended(counts: Counter[str]) -> bool:
    """Tell whether the values look drawn from a list of samples: they are many, and all recur."""
    return len(counts) >= _MANY_VALUES and min(counts.values()) > 1
