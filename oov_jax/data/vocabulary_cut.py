"""A multilingual encoder's vocabulary, cut to about an English one's size for one language."""

import json
import unicodedata
from collections.abc import Collection

import numpy as np
from jaxtyping import Float
from tokenizers import Tokenizer

from oov_jax.models.vectors import unit
from oov_jax.text.english import is_english
from oov_jax.text.subwords import WORD_START, Subwords

_KEPT, _COMMONEST = 48_000, 8000
_ONE_SCRIPT = {"KATAKANA": "HIRAGANA", "IDEOGRAPHIC": "CJK"}


def cut_vocabulary(
    tokenizer: Tokenizer, table: Float[np.ndarray, "subwords size"], words: Collection[str]
) -> tuple[Tokenizer, Float[np.ndarray, "kept size"]]:
    """Keep the subwords of a SentencePiece vocabulary that suit the language of `words`.

    Those are in its scripts or in Latin, which alone has 110,000. Of these, every letter and the
    commonest stay, and the English words, which intents' names and borrowed counterexamples use.
    Then come other scripts', and then those that lie nearest to the words.
    """
    spec = json.loads(tokenizer.to_str())
    if spec["model"]["type"] != "Unigram" or len(table) <= _KEPT:
        return tokenizer, table
    pieces, split = spec["model"]["vocab"], Subwords(tokenizer).split
    texts = [piece.removeprefix(WORD_START) for piece, _ in pieces]
    script_of = {letter: _script(letter) for letter in set("".join([*texts, *words]))}
    scripts = {script_of[letter] for word in words for letter in word}
    latin = {letter for letter, script in script_of.items() if script in (None, "LATIN")}
    letters = latin | {letter for letter, script in script_of.items() if script in scripts}
    fitting = np.flatnonzero([letters.issuperset(text) for text in texts])
    own = sorted({subword for word in words for subword in split(word)})
    vectors = unit(table[fitting] - table[fitting].mean(0))
    # Less what all common subwords share, the words' mean points to their language.
    nearness = vectors @ (table[own].mean(0) - table[fitting[:_COMMONEST]].mean(0))
    is_latin = [latin.issuperset(texts[n]) for n in fitting]
    nearest = fitting[np.lexsort((-nearness, is_latin))].tolist()
    special = [token["id"] for token in spec["added_tokens"]]
    kept = {*special, *own, *fitting[:_COMMONEST], *(n for n in nearest if len(texts[n]) < 2)}
    kept.update(n for n, (piece, _) in enumerate(pieces) if _is_english_word(piece))
    kept.update([n for n in nearest if n not in kept][: max(0, _KEPT - len(kept))])

    # Training takes the first words of a vocabulary for the language's common ones.
    order = [n for n in dict.fromkeys([*special, *nearest, *own]) if n in kept]
    number_of = {old: new for new, old in enumerate(order)}
    spec["model"] |= {
        "vocab": [pieces[n] for n in order],
        "unk_id": number_of[spec["model"]["unk_id"]],
    }
    for token in spec["added_tokens"]:
        token["id"] = number_of[token["id"]]
    for token in spec["post_processor"]["special_tokens"].values():
        token["ids"] = [number_of[n] for n in token["ids"]]
    return Tokenizer.from_str(json.dumps(spec)), table[order]


def _is_english_word(piece: str) -> bool:
    word = piece[1:]
    return piece[0] == WORD_START and word.isascii() and word.islower() and is_english(word)


def _script(character: str) -> str | None:
    """Name a letter's script. Digits and signs have none."""
    if unicodedata.category(character)[0] not in "LM":
        return None
    name = unicodedata.name(character, "").replace("-", " ").partition(" ")[0]
    return _ONE_SCRIPT.get(name, name)
