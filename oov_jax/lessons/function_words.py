"""The small words that tell where a phrase begins and ends."""

from functools import cache
from typing import NamedTuple

from oov_jax.languages import has_words, words

Kind = frozenset[str]


class FunctionWords(NamedTuple):
    articles: Kind
    polite: Kind
    openers: Kind
    """What a request may begin with, and mean the same."""
    particles: Kind
    """The second halves of verbs, as in `shut down`."""
    prepositions: Kind
    light_verbs: Kind
    """Verbs that mean little until their particle is known."""
    conjunctions: Kind
    others: Kind

    @property
    def all(self) -> Kind:
        return self.articles | self.polite | self.particles | self.prepositions | self.others


# English is not read from a file, since parsing would then wait for YAML at every start.
_ENGLISH = {
    "articles": "a an the",
    "polite": "please pls kindly thanks thank you hey hi hello ok okay",
    "openers": "can could would will i id we want need like to show give tell list find get me us "
    "what whats which is are all",
    "particles": "off out up down away back on in over",
    "prepositions": "of in on at to from for with by into through over about as than",
    "light_verbs": "take put get go set make come bring give keep cut let run",
    "conjunctions": "and then",
    "others": "and or that which what is are be do does has have it its my me i all any there",
}


@cache
def function_words(language: str) -> FunctionWords:
    own = _ENGLISH if language == "en" else {}
    if not own and has_words(language, "counterexamples"):
        own = words(language, "counterexamples")
    found = FunctionWords(*(frozenset(own.get(kind, "").split()) for kind in FunctionWords._fields))
    return found._replace(openers=found.openers | found.polite)


ENGLISH = function_words("en")
FUNCTION_WORDS = ENGLISH.all
