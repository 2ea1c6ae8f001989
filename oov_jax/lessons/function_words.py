"""The small English words that tell where a phrase begins and ends."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


ARTICLES = _words("a an the")
POLITE = _words("please pls kindly thanks thank you hey hi hello ok okay")
OPENERS = POLITE | _words(
    "can could would will i id we want need like to show give tell list find get me us "
    "what whats which is are all"
)
"""What a request may begin with, and mean the same."""
PARTICLES = _words("off out up down away back on in over")
"""The second halves of verbs, as in `shut down`."""
PREPOSITIONS = _words("of in on at to from for with by into through over about as than")
FUNCTION_WORDS = (
    ARTICLES
    | POLITE
    | PARTICLES
    | PREPOSITIONS
    | _words("and or that which what is are be do does has have it its my me i all any there")
)
LIGHT_VERBS = _words("take put get go set make come bring give keep cut let run")
"""Verbs that mean little until their particle is known."""
