"""The paper's loop: notice an unknown word, get a paraphrase from the user, learn the word."""

from contextlib import suppress
from difflib import SequenceMatcher

from oov_jax.errors import OovJaxError
from oov_jax.lessons.lesson import Lesson
from oov_jax.parser import Parser
from oov_jax.refusals import Refusal
from oov_jax.text.english import is_english
from oov_jax.text.tokens import tokenize

_MOST_UNKNOWN = 2
_OF_STRANGE_WORDS = (
    Refusal.UNSURE,
    Refusal.GIBBERISH,
    Refusal.OPPOSITE_POSSIBLE,
    Refusal.OFF_TOPIC,
)


def words_to_ask_about(parser: Parser, text: str, refusal: Refusal | None) -> list[str]:
    """Return the few unknown words that may be why a sentence was refused.

    Other talk is full of plain words that training lacks, and they are worth no question.
    """
    if refusal not in (Refusal.UNCLEAR, *_OF_STRANGE_WORDS) or parser.is_taught(text):
        return []
    unknown = parser.model.unknown_words(text, given=False)
    if len(unknown) > min(_MOST_UNKNOWN, len(tokenize(text).words) - 1):
        return []
    return unknown if refusal == Refusal.UNCLEAR or not all(map(is_english, unknown)) else []


def lesson_between(parser: Parser, refused: str, accepted: str) -> tuple[Lesson, str, str] | None:
    """Find the lesson of a rewording that differs only in unknown words, with both wordings."""
    unknown = set(parser.model.unknown_words(refused, given=False))
    before, after = tokenize(refused).words, tokenize(accepted).words
    edits = SequenceMatcher(None, before, after, autojunk=False).get_opcodes()
    changes = [(before[a:b], after[c:d]) for kind, a, b, c, d in edits if kind != "equal"]
    new, known = ([word for change in changes for word in change[side]] for side in (0, 1))
    # A particle may come or go with its verb: "snurf the lamp", "turn the lamp off".
    lost = [word for word in new if word not in unknown]
    apart = [(taken, put) for taken, put in changes if put and unknown.isdisjoint(taken)]
    is_particle = [(len(taken), len(put)) for taken, put in apart] in ([], [(0, 1)])
    if not (known and is_particle and len(lost) <= 1 and len(lost) < len(new) < len(before)):
        return None
    with suppress(OovJaxError):
        return parser.propose(refused, accepted).lesson, " ".join(new), " ".join(known)
    return None
