"""What is a word of English, by a dictionary that is loaded when it is first asked."""

import gzip
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path

ARTICLES = frozenset(("the", "my", "our", "a", "an"))
PARTICLES = frozenset(("on", "off", "up", "down", "out"))
NEGATIONS = frozenset(
    """no not never without except dont doesnt didnt cant cannot wont wouldnt shouldnt couldnt
    mustnt neednt isnt arent wasnt werent hasnt havent hadnt aint nor neither""".split()  # noqa: SIM905
)
CONTRACTIONS = frozenset(
    f"{pronoun}{verb}"
    for pronoun in ("i", "you", "we", "they", "who")
    for verb in ("ve", "ll", "d")
) | {"im", "youre", "theyre", "itll", "thatll", "couldve", "shouldve", "wouldve", "mustve"}
"""As words are read, without their apostrophes."""


@lru_cache(maxsize=10_000)
def lemmas(word: str) -> dict[str, tuple[str, ...]]:
    """Return a word's dictionary forms by part of speech, as `lemminflect.getAllLemmas` does."""
    from lemminflect.core.LexicalUtils import applyCapsStyleToDict, getCapsStyle

    lines, key = _dictionary(), word.lower()
    own = lines[bisect_left(lines, key, key=_word_of) : bisect_right(lines, key, key=_word_of)]
    rows = (line.split(",") for line in own)
    found = {part.upper(): tuple(forms.split("/")) for _, part, forms in rows}
    return applyCapsStyleToDict(found, getCapsStyle(word))


@cache
def _dictionary() -> list[str]:
    """Return lemminflect's lines in the order of their words. Its own tables take 40 MB more."""
    from lemminflect import config

    lines = gzip.decompress(Path(config.lemma_lu_fn).read_bytes()).decode().splitlines()
    overrides = Path(config.lemma_overrides_fn).read_text("utf-8").splitlines()
    lines += [line.strip() for line in overrides if line[:1].isalpha()]
    return sorted(lines, key=_word_of)


def _word_of(line: str) -> str:
    return line[: line.index(",")]


def is_english(word: str) -> bool:
    return bool(lemmas(word))


def is_mostly_english(words: Iterable[str]) -> bool:
    flags = [is_english(word) for word in words if word.isalpha()]
    return 2 * sum(flags) > len(flags)
