"""What kind of word an English word is, which thirty examples can't show."""

from functools import lru_cache

from oov_jax.text.english import lemmas
from oov_jax.text.numbers import NUMBER_OPENINGS

_LISTED = {
    "determiner": """a an the some any my our your his her their its this that these those all every
        each another both more no other few""",
    "of": "of",
    "preposition": """about across after against around as at before behind below beside between by
        during for from in inside into near onto outside over per through till to toward towards
        under until via with within without called named titled saying""",
    "particle": "on off up down out back away again",
    "pronoun": """i me you we us he him she they them it myself something anything everything one
        someone anyone everyone everybody somebody anybody there here im id ill ive youre youd
        weve wed its thats theres lets""",
    "auxiliary": """am is are was were be been being do does did dont doesnt didnt have has had can
        cant could will wont would shall should may might must isnt arent not gonna wanna gotta""",
    "question": "what whats which who whos when whens where wheres why how hows whether if",
    "conjunction": "and or but so because then than while since plus",
    "filler": """please pls plz kindly thanks thank thx hey hi hello ok okay yes yeah yep um uh oh
        well just now right too also really actually maybe perhaps possibly quickly immediately
        asap already still instead currently soon very quite bit little like cheers anymore""",
    "time": """today tonight tomorrow yesterday morning afternoon evening night later next last
        week weekend month year day days time moment oclock pm""",
    "request": """add book bring buy call cancel change check find get give go going help know let
        look looking make need order play put remind remove see send set show start stop take tell
        try turn want wish""",
    "number": " ".join(word for word in NUMBER_OPENINGS if " " not in word and word != "one"),
}
_KIND_OF = {word: kind for kind, words in _LISTED.items() for word in words.split()}
_PARTS_OF_SPEECH = ("ADV", "ADJ", "VERB", "NOUN")

KINDS = (*_LISTED, "edge", "argument", "name", "noun or verb", "participle", *_PARTS_OF_SPEECH)
BEFORE_A_NOUN = frozenset({"determiner", "pronoun", "filler"})
AFTER_A_REQUEST = frozenset({"filler", "time"})


def is_listed(word: str) -> bool:
    return word in _KIND_OF


@lru_cache(maxsize=10_000)
def kind_of(word: str) -> str:
    """One of `KINDS`. A `name` is whatever the dictionary lacks, so a misspelling is one too."""
    if word in _KIND_OF:
        return _KIND_OF[word]
    if any(character.isdigit() for character in word):
        return "number"
    parts = lemmas(word)
    if "VERB" in parts and word.endswith(("ing", "ed")) and word not in parts["VERB"]:
        return "participle"
    if parts.keys() == {"NOUN", "VERB"}:
        return "noun or verb"
    return next((part for part in ("ADJ", "ADV", "VERB", "NOUN") if part in parts), "name")
