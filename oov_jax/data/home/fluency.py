"""The English that templates lack, since they are made to accept commands and not to write them."""

import re
from collections.abc import Collection

from oov_jax.data.examples import Example
from oov_jax.text.quantities.numerals import SMALL_WORDS, TENS_WORDS

_ONES = ["", *SMALL_WORDS.split()[1:10]]

NUMBER_WORDS: dict[float, str] = dict(
    enumerate(
        [
            *SMALL_WORDS.split(),
            *(f"{tens} {ones}".strip() for tens in TENS_WORDS.split() for ones in _ONES),
            "one hundred",
        ]
    )
)

_UNIT = "(?:hour|minute|second)"
_GARBLED_QUERY = re.compile(
    rf"""
      \b(?:
        (\w+)\ \1\b                                         # first floor floor
      | (?:lamp|light)\ (?:lamp|light)                      # desk lamp lights
      | (?:1|one|an?)\ {_UNIT}s                             # half an hours
      | an\ (?![aeiou8]|11\b|18\b|hour)|an\ one|a\ (?:[aei8]|11\b|18\b)
      | (?:the|my|our|there)\ (?:the|my|our|all|every|each)\b
      | (?:the|my|our)\ (?:any|some)\b
      | (?:is|are)\ (?:the|my|our|there)                    # which lights are my on
        \ (?:on|off|open|clos|shut|locked|unlocked|securely)(?:ed|ing|ting)?\b
      | (?:increase|decrease)\ (?:up|down)\b | turn\ (?:increase|decrease) | (?:lower|shut)\ up
      | change\ (?:on|off|out)\b
      | (?:every|each|single)\ (?:\w+\ )?(?:lights|lamps|fans|rooms|areas|floors)
      | (?!1\ |one\ |an?\ )\w+\ {_UNIT}(?:$|\ (?:to|from|off|named|called)\b)
      | (?:delete|remove|complete)\ off
    )
    | -{_UNIT}(?!\ timer|\ (?:and\ )?[\w ]+-{_UNIT}\ timer)  # add 5-minutes
    | [a-z]\ ?[%°]                                          # fifty%
    """,
    re.VERBOSE,
)
_DEVICE = r"(?!area|floor)[a-z_]+\d"
_GARBLED_GIVEN = re.compile(
    rf"""
      ^(?:are|is\ there)\ (?:(?:the|my|our|there)\ )?{_DEVICE}  # are the tv on
    | (?:area0|floor0)\ (?:the|my|our)\b                    # the kitchen my tv
    | (?:the|my|our)\ person0
    | ^(?:which|what|how\ many)\ .*s\ is\b                  # which lights is on
    """,
    re.VERBOSE,
)

_ORDER = re.compile(
    r"""(?:activate|add|adjust|announce|bring|broadcast|cancel|change|check|clean|close|complete
    |continue|create|deactivate|decrease|delete|dock|go|illuminate|increase|lift|light\ up|lock
    |lower|make|mow|mute|open|pause|play|press|push|put|raise|remove|replay|resume|return|run|set
    |shut|skip|start|stop|switch|take|tell|turn|unlock|unmute|unpause|vacuum)\b""",
    re.VERBOSE,
)
_WISH = re.compile(r"(?:the|my|our|all) .* (?:on|off)$")
_AROUND_ORDER = (
    ("please", ""),
    ("", "please"),
    ("can you", ""),
    ("could you", ""),
    ("would you", ""),
    ("can you", "please"),
    ("could you", "for me"),
    ("", "for me"),
    ("i'd like to", ""),
)
_AROUND_WISH = (("i want", ""), ("i'd like", ""), ("", "please"))
_AROUND_OTHER = (("", "please"),)


def is_garbled(example: Example, language: str = "en") -> bool:
    if language != "en":  # a value can't be found inside a word, as in "jazzpodcast"
        query, names = example.query, (m for m in example.mentions or () if m.type != "number")
        rests = (query[:start][-1:] + query[end:].partition(" ")[0] for *_, (start, end) in names)
        return any(re.search(r"\w", rest.removesuffix("s")) for rest in rests)
    return bool(_GARBLED_GIVEN.search(example.given) or _GARBLED_QUERY.search(example.query))


def courtesies(query: str, skip_words: Collection[str], language: str) -> list[tuple[str, str]]:
    """Return the pairs of skip words that read naturally before and after `query`."""
    if language != "en":
        return [(words.lower(), "") for words in skip_words]
    if _ORDER.match(query):
        pairs: tuple[tuple[str, str], ...] = _AROUND_ORDER
    else:
        pairs = _AROUND_WISH if _WISH.match(query) else _AROUND_OTHER
    return [pair for pair in pairs if all(words in skip_words for words in pair if words)]
