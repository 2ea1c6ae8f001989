"""How a word may be written properly, when it comes in lower case or from an ASCII keyboard."""

import re

# Passports write these letters as two (ICAO Doc 9303), and so do people who lack their keys.
_ALPHABETS = (
    {"ae": "ä", "oe": "ö", "ue": "ü", "aa": "å"},
    {"ae": "æ", "oe": "ø", "aa": "å"},
)


def spellings_of(word: str) -> list[str]:
    """The word itself comes first."""
    accented = dict.fromkeys([word, *(_with(letters, word) for letters in _ALPHABETS)])
    return [spelling for each in accented for spelling in (each, each.capitalize())]


def _with(letters: dict[str, str], word: str) -> str:
    return re.sub("|".join(letters), lambda pair: letters[pair[0]], word)
