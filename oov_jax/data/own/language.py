"""The language of a user's examples."""

from oov_jax.config import language_code
from oov_jax.data.examples import Dataset
from oov_jax.text.english import is_mostly_english
from oov_jax.text.tokens import tokenize

_QUERIES = 500
_SURE = 0.5
_NONE_IN_PARTICULAR = ("xx", "und", "zxx")
"""These are spaCy's code for any language, and the library's for doubt and for no language."""


def language_of(dataset: Dataset) -> str:
    """Return the language that the examples' files state, or else the one that they are in."""
    stated = language_code(dataset.origin.get("language") or "xx")
    return identified(dataset) if stated in _NONE_IN_PARTICULAR else stated


def identified(dataset: Dataset) -> str:
    examples = dataset.train[:: 1 + len(dataset.train) // _QUERIES]
    # Names say nothing of the language, and the library misjudges a few short English sentences.
    said = {
        word for each in examples for word in set(each.given_words) & {*tokenize(each.query)[0]}
    }
    if is_mostly_english(said):
        return "en"
    from py3langid.langid import MODEL_FILE, LanguageIdentifier  # it takes a second

    identifier = LanguageIdentifier.from_model_file(MODEL_FILE, True, min_confidence=_SURE)
    language, _ = identifier.classify("\n".join(each.query for each in examples))
    return "en" if language in _NONE_IN_PARTICULAR else language
