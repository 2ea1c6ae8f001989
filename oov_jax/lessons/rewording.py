"""From a sentence with one unknown word and its logical form, the sentence in known words."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import compress, takewhile
from operator import eq

from oov_jax.lessons.form_lessons import is_same_meaning
from oov_jax.lessons.training_queries import TrainingQueries
from oov_jax.parsing.model import Model
from oov_jax.text.arguments import replace_arguments
from oov_jax.text.english import is_english
from oov_jax.text.form_tokens import form_tokens
from oov_jax.text.lexicon import Lexicon
from oov_jax.text.tokens import Span, tokenize

_LONGEST_PHRASE, _PHRASES_TRIED = 3, 24
_LEAST_TELLING, _NEWS = 0.1, 0.2
_CONTEXT_OF_A_REAL_WORD = 2
"""A word of English has other uses, so a rule for it takes more evidence."""
_EDGE = "<>"


def known_wording(text: str, form: str, model: Model, training: TrainingQueries) -> str | None:
    """Put in place of the unknown word what training has there, if that gives `form`."""
    values = " ".join(set(form_tokens(form)) - training.symbols).replace("_", " ")
    unknown = set(model.unknown_words(text, given=False)) - set(tokenize(values).words)
    if not (span := _only_stretch(text, unknown)):
        return None
    left, right, lexicon = text[: span[0]], text[span[1] :], model.lexicon
    symbols = _symbols(form) & training.symbols
    word = text[slice(*span)]
    is_real = any(map(is_english, tokenize(word).words))
    least = _CONTEXT_OF_A_REAL_WORD if is_real else 1
    fits = _fits(left, right, least, symbols, lexicon, training)
    phrases = [
        *_missing_names(text, form, lexicon),
        *_ranked(fits, left + right, symbols, training),
    ]
    texts = [left + phrase + right for phrase in phrases]
    as_it_is, *are_right = (
        parse.accepted and is_same_meaning(parse.logical_form, form)
        for parse in model.parse([text, *texts])
    )
    # A word of English that can be left out here may well matter in another sentence.
    may_be_skipped = word.isalpha() and word.islower() and not (as_it_is or is_real)
    for phrase, reworded in compress(zip(phrases, texts, strict=True), are_right):
        return reworded.strip() if phrase or may_be_skipped else None
    return None


def _only_stretch(text: str, unknown: set[str]) -> Span | None:
    """Return the span of the unknown words, if they stand together and are few."""
    words, spans = tokenize(text)
    places = [place for place, word in enumerate(words) if word in unknown]
    if places and places[-1] - places[0] < len(places) <= 2:
        return spans[places[0]][0], spans[places[-1]][1]
    return None


def _missing_names(text: str, form: str, lexicon: Lexicon) -> list[str]:
    """Return a name for each listed value of the form that the text does not say."""
    said = {each.constant for each in replace_arguments(text, lexicon).arguments.values()}
    missing = set(form_tokens(form)) - said
    names = {e.constant: e.phrase for e in reversed(lexicon.entries) if e.constant in missing}
    return list(names.values())


def _fits(
    left: str,
    right: str,
    least: int,
    symbols: set[str],
    lexicon: Lexicon,
    training: TrainingQueries,
) -> dict[str, float]:
    """Score the phrases that examples have between like words, by how alike words and forms are."""

    def pattern(words: Sequence[str]) -> list[str]:
        return [f"<{type_}>" if (type_ := lexicon.type_of(word)) else word for word in words]

    before, after = (pattern(replace_arguments(side, lexicon).words) for side in (left, right))
    before, after = [*reversed(before), _EDGE], [*after, _EDGE]
    scores: dict[str, float] = {}
    for example in training.examples:
        own = {token for token in _symbols(example.template) if not lexicon.type_of(token)}
        if likeness := len(symbols & own) / (len(symbols | own) or 1):
            words = [_EDGE, *pattern(example.given_words), _EDGE]
            for phrase, shared in _phrases_between(words, before, after, least):
                scores[phrase] = scores.get(phrase, 0) + likeness**2 * 2**shared
    return scores


def _ranked(
    fits: Mapping[str, float], rest: str, symbols: set[str], training: TrainingQueries
) -> list[str]:
    """Put first the phrases that tell what the `rest` does not, then no phrase, then the others."""
    told = {
        symbol: max((training.tells(word, symbol) for word in tokenize(rest).words), default=0)
        for symbol in symbols
    }

    def merit(phrase: str) -> float:  # "turn" fits where "turn on" does, but tells little
        telling = max([_LEAST_TELLING, *(training.tells(phrase, symbol) for symbol in symbols)])
        return fits[phrase] * telling**3 / len(phrase.split())

    def is_needless(phrase: str) -> bool:
        return not phrase or all(training.tells(phrase, s) < told[s] + _NEWS for s in symbols)

    return sorted(["", *sorted(fits, key=merit, reverse=True)[:_PHRASES_TRIED]], key=is_needless)


def _phrases_between(
    words: Sequence[str], before: Sequence[str], after: Sequence[str], least: int
) -> Iterator[tuple[str, int]]:
    """Yield each phrase with `least` like neighbours on each side, and how many it has in all."""
    for start in (place + 1 for place, word in enumerate(words) if word == before[0]):
        for end in range(start + 1, min(start + _LONGEST_PHRASE + 1, len(words))):
            left, right = _agreeing(words[:start][::-1], before), _agreeing(words[end:], after)
            is_alike = left >= len(before[:least]) and right >= len(after[:least])
            if is_alike and "<" not in (phrase := " ".join(words[start:end])):
                yield phrase, left + right


def _agreeing(words: Sequence[str], others: Sequence[str]) -> int:
    return sum(takewhile(bool, map(eq, words, others)))


def _symbols(form: str) -> set[str]:
    return set(form_tokens(form)) - {"(", ")"}
