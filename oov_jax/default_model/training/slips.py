"""What thumbs and speech recognisers make of a sentence."""

import re
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache, partial
from random import Random

from unicode_rbnf import RbnfEngine

from oov_jax.default_model.training.samples import HOLE, Sample
from oov_jax.default_model.training.wording import clipped, command_of, regex_of, wordings
from oov_jax.runs.network import TrainedNetwork
from oov_jax.text.quantities.translation import NUMBER_LANGUAGES
from oov_jax.text.small_words import small_words
from oov_jax.text.spelling import near_words

_TYPOS, _CONFUSED, _HESITANT, _SPOKEN = 0.1, 0.1, 0.06, 0.25
_TEXTED, _CLIPPED = 0.15, 0.15
_ASKED, _ASKED_ANYWAY = 0.4, 0.06
_LOST, _REPLACED, _ADDED = 0.1, 0.2, 0.05
"""The shares of a misheard sentence's words."""
_COMMON_WORDS, _COMMONEST_WORDS = 6000, 150
_PLAIN_WORD = re.compile(r"(?<![\w'@.])[A-Za-z][a-z]{3,}(?![\w'@])")
_WORD = re.compile(r"(?<![\w'@.])[^\W\d][\w']*")
_APOSTROPHE = re.compile(r"(?<=[A-Za-z])'")
_WHOLE_NUMBER = re.compile(r"(?<!\S)[1-9]\d{0,2}(?!\S)")


class Slips:
    def __init__(self, network: TrainedNetwork, random: Random) -> None:
        self._random, languages = random, ("en", network.config.language)
        spared = (small_words(each, "negations", "particles") for each in languages)
        self._spared = frozenset[str]().union(*spared)
        self._common = [w for w in network.subwords.dictionary if len(w) > 1][:_COMMON_WORDS]
        self._alike = lru_cache(None)(self._words_like)

    def of(self, sample: Sample) -> Sample:
        """Add slips that hide no meaning. Counterexamples get them too, lest they stand out."""
        random, own = self._random, wordings(sample.language)
        if "asking" in own:
            sample = self._with_question_mark(sample)
        if sample.request and "texted" in own and random.random() < _CLIPPED:
            sample = self._with_clipped_objection(sample, sample.request.split())
        if random.random() < _TYPOS:
            sample = sample._replace(pattern=self._with_typo(sample.pattern))
        if sample.values and random.random() < _TYPOS:
            sample = self._with_misspelt_value(sample)
        if "hesitations" in own and " " in sample.pattern and random.random() < _HESITANT:
            words = sample.pattern.split(" ")
            words.insert(random.randrange(1, len(words)), random.choice(own["hesitations"]))
            sample = sample._replace(pattern=" ".join(words))
        if random.random() < _CONFUSED:
            sample = self._respelled(sample, own.get("misheard", {}))
        if "texted" in own and random.random() < _TEXTED:
            sample = self._respelled(sample, own["texted"])
        if "texted" in own and random.random() < _TEXTED:
            sample = sample._replace(pattern=_APOSTROPHE.sub("", sample.pattern))
        return self._spoken(sample) if random.random() < _SPOKEN else sample

    def misheard(self, sample: Sample) -> Sample:
        """Lose and garble words. The result shows what was meant, but not whether to act."""
        sample, random, words = self._spoken(sample), self._random, []
        for word in sample.pattern.split():
            if HOLE.search(word) or word.replace("'", "") in self._spared:
                words.append(word)
            elif random.random() >= _LOST:
                words.append(self._garbled(word))
            if random.random() < _ADDED:
                words += {random.choice(self._common[:_COMMONEST_WORDS])} - self._spared
        values = list(sample.values)
        for number, value in enumerate(values):
            text = " ".join(map(self._garbled, value.text.split()))
            if text != value.text and not value.token:
                values[number] = value._replace(text=text, is_listed=None)
        return sample._replace(pattern=" ".join(words), values=tuple(values), objection=None)

    def _with_question_mark(self, sample: Sample) -> Sample:
        """Add one where it changes nothing, so that it counts only in such as "lights off?"."""
        is_question = regex_of(sample.language, "asking").search(sample.pattern)
        has_a_verb = sample.objection or command_of(sample)
        share = _ASKED if is_question else _ASKED_ANYWAY * bool(has_a_verb)
        if self._random.random() < share and not sample.pattern.endswith("?"):
            return sample._replace(pattern=sample.pattern + "?")
        return sample

    def _respelled(self, sample: Sample, spellings: Mapping[str, Sequence[str]]) -> Sample:
        def respelled(word: re.Match[str]) -> str:
            return self._random.choice(spellings.get(word[0], [word[0]]))

        return sample._replace(pattern=_WORD.sub(respelled, sample.pattern))

    def _with_clipped_objection(self, sample: Sample, request: Sequence[str]) -> Sample:
        """Clip a word that objects, since people can shorten it in more ways than a list holds."""
        words = [each for each in _PLAIN_WORD.finditer(sample.pattern) if each[0] not in request]
        if not words:
            return sample
        word = self._random.choice(words)
        before, after = sample.pattern[: word.start()], sample.pattern[word.end() :]
        return sample._replace(pattern=before + clipped(word[0], self._random) + after)

    def _with_misspelt_value(self, sample: Sample) -> Sample:
        values = list(sample.values)
        value = values[number := self._random.randrange(len(values))]
        if not value.token and value.is_listed is None:
            values[number] = value._replace(text=self._with_typo(value.text))
        return sample._replace(values=tuple(values))

    def _with_typo(self, text: str) -> str:
        words = [each for each in _PLAIN_WORD.finditer(text) if each[0] not in self._spared]
        if not words:
            return text
        word = self._random.choice(words)
        at = self._random.randrange(word.start() + 1, word.end() - 1)
        this, following = text[at], text[at + 1]
        slip = self._random.choice((following, following + this, this * 2 + following))
        return text[:at] + slip + text[at + 2 :]

    def _spoken(self, sample: Sample) -> Sample:
        """Write it as a recogniser does: no capitals or commas, and often numbers as words."""
        in_words = sample.language in ("en", *NUMBER_LANGUAGES) and self._random.random() < 0.5
        spelled = partial(_spelled, sample.language)

        def written(text: str) -> str:
            return (_WHOLE_NUMBER.sub(spelled, text) if in_words else text).lower()

        values = tuple(each._replace(text=written(each.text)) for each in sample.values)
        return sample._replace(pattern=written(sample.pattern).replace(",", " "), values=values)

    def _garbled(self, word: str) -> str:
        if word.isalpha() and self._random.random() < _REPLACED:
            return self._random.choice(self._alike(word) or [word])
        return word

    def _words_like(self, word: str) -> list[str]:
        """List common words that are spelled much like `word`, as those that sound like it are."""
        near = near_words(word, self._common, most=max(1, len(word) // 2))
        return [other for other, edits in near[:8] if edits and other not in self._spared]


def _spelled(language: str, number: re.Match[str]) -> str:
    return _speller(language).format_number(int(number[0])).text.replace("-", " ")


@cache
def _speller(language: str) -> RbnfEngine:
    return RbnfEngine.for_language(language)
