"""What is a word of English, by a dictionary that is loaded when it is first asked."""

import gzip
from collections import defaultdict
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import chain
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
_PREFIX = 3


@lru_cache(maxsize=10_000)
def lemmas(word: str) -> dict[str, tuple[str, ...]]:
    """Return a word's dictionary forms by part of speech, as `lemminflect.getAllLemmas` does."""
    from lemminflect.core.LexicalUtils import applyCapsStyleToDict, getCapsStyle

    key = word.lower()
    own = _dictionary().get(key[:_PREFIX], "").split(f"\n{key},")[1:]
    rows = (each.partition("\n")[0].split(",") for each in own)
    found = {part.upper(): tuple(forms.split("/")) for part, forms in rows}
    return applyCapsStyleToDict(found, getCapsStyle(word))


@cache
def _dictionary() -> dict[str, str]:
    """Join lemminflect's lines that begin alike. Its own tables take 45 MB more."""
    from lemminflect import config

    alike: dict[str, str] = defaultdict(str)
    overrides = Path(config.lemma_overrides_fn).read_text("utf-8").splitlines()
    overrides = [line for line in overrides if line[:1].isalpha()]
    with gzip.open(config.lemma_lu_fn, "rt", encoding="utf-8") as lines:
        for line in chain(lines, overrides):
            alike[line[:_PREFIX].partition(",")[0]] += f"\n{line.strip()}"
    return alike


def is_english(word: str) -> bool:
    return bool(lemmas(word))


def is_mostly_english(words: Iterable[str]) -> bool:
    flags = [is_english(word) for word in words if word.isalpha()]
    return 2 * sum(flags) > len(flags)
