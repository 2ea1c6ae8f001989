"""What is a word of English, by a dictionary that is loaded when it is first asked."""

from collections.abc import Iterable
from functools import lru_cache

ARTICLES = frozenset(("the", "my", "our", "a", "an"))
PARTICLES = frozenset(("on", "off", "up", "down", "out"))
NEGATIONS = frozenset(
    """no not never without except dont doesnt didnt cant cannot wont wouldnt shouldnt couldnt
    mustnt neednt isnt arent wasnt werent hasnt havent hadnt aint nor neither""".split()  # noqa: SIM905
)


@lru_cache(maxsize=10_000)
def lemmas(word: str) -> dict[str, tuple[str, ...]]:
    """Return the dictionary forms of a word, by part of speech."""
    from lemminflect import getAllLemmas

    return getAllLemmas(word)


def is_english(word: str) -> bool:
    return bool(lemmas(word))


def is_mostly_english(words: Iterable[str]) -> bool:
    flags = [is_english(word) for word in words if word.isalpha()]
    return 2 * sum(flags) > len(flags)
