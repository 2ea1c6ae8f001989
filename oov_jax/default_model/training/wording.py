"""The words that counterexamples are made of: templates, and commands to fill them."""

import re
from functools import cache
from random import Random
from typing import Any, NamedTuple

from hassil.expression import ListReference, Sentence

from oov_jax.default_model.training.samples import HOLE, Sample
from oov_jax.languages import has_words, words
from oov_jax.text.english import ARTICLES, PARTICLES, lemmas
from oov_jax.text.sentence_templates import RandomExpander, parse_template
from oov_jax.text.small_words import small_words

_FIELD = re.compile(r"\{([a-z]+)\}")
_BORROWED = "rules weights off_topic opening closing and joiners harmless harmless_commands"
_NO_COMMANDS = frozenset(
    "be do have can will may need want like thank know think love mind last long well".split()  # noqa: SIM905
)
_BEFORE_A_THING = PARTICLES | ARTICLES | {"all", "me", "some", "this", "that"}
_IMPLIED_BY_A_PARTICLE = ("turn", "switch", "put", "roll", "pull")
_AFTER_A_THING = PARTICLES | {"to", "in", "at", "for", "from", "with", "by", "of", "and", "is"}


def english() -> dict[str, Any]:
    return wordings("en")


@cache
def wordings(language: str) -> dict[str, Any]:
    """Return a language's templates. One that has none borrows English ones, which carry over."""
    if has_words(language, "counterexamples"):
        own = words(language, "counterexamples")
        listed = words(language, "phrasings") if has_words(language, "phrasings") else {}
        rules = {name: f"({'|'.join(lines.splitlines())})" for name, lines in listed.items()}
        return own | {"rules": own["rules"] | rules}
    groups = [
        group
        for group in english()["groups"]
        if group["objection"] in ("negated", "deferred") and not group.get("adopt")
    ]
    borrowed = {key: english()[key] for key in _BORROWED.split()}
    return borrowed | {"no_command": r"^\S{0,5}$", "groups": groups, "opposites": []}


@cache
def regex_of(language: str, name: str) -> re.Pattern[str]:
    return re.compile(wordings(language)[name], re.IGNORECASE)


@cache
def _rules(language: str) -> dict[str, Sentence]:
    return {name: parse_template(text) for name, text in wordings(language)["rules"].items()}


class _WithOpenFields(RandomExpander[str]):
    def fill(self, reference: ListReference) -> list[str]:
        return [f"{{{reference.list_name}}}"]


def expanded(template: str, random: Random, language: str = "en") -> str:
    """Draw one of a template's wordings, with its fields still open."""
    return " ".join("".join(_WithOpenFields(_rules(language), random).draw(template)).split())


def filled(wording: str, fields: dict[str, str]) -> str | None:
    """Put the fields into a wording. Return `None` if one is missing, but for a verb's prefix."""
    if not all(fields.get(name) for name in _FIELD.findall(wording) if name != "prefix"):
        return None
    return _FIELD.sub(lambda field: fields.get(field[1], ""), wording).strip()


def request_of(sample: Sample) -> str:
    """Return the sample's pattern without a closing "please" or punctuation."""
    return regex_of(sample.language, "closing").sub("", sample.pattern)


class Command(NamedTuple):
    verb: str
    rest: str
    language: str = "en"

    @property
    def words(self) -> list[str]:
        return self.rest.lower().split()

    @property
    def particles(self) -> frozenset[str]:
        return small_words(self.language, "particles") & {*self.words[:1], *self.words[-1:]}

    def fields(self) -> dict[str, str]:
        """Return the forms and parts of the command that the templates use."""
        if self.language != "en":
            whole = f"{self.verb} {self.rest}".strip()
            return {"command": whole, "head": self.verb, "rest": self.rest} | self._conjugated()
        did, done, doing, does = inflections(self.verb)
        forms = {"command": self.verb, "did": did, "done": done, "doing": doing, "does": does}
        fields = {name: f"{verb} {self.rest}".strip() for name, verb in forms.items()}
        particle = [word for word in self.words[:1] + self.words[-1:] if word in PARTICLES][:1]
        object_, thing = " ".join(w for w in self.words if w not in particle), self._thing()
        is_all = thing and object_.removeprefix("the ").removeprefix("my ") == thing
        return fields | {
            "past": fields["did"] * (did != self.verb),
            "verb": " ".join([self.verb, *particle]),
            "head": self.verb,
            "participle": " ".join([done, *particle]),
            "particle": "".join(particle),
            "state": "".join(particle) or done.replace("opened", "open"),
            "object": object_,
            "thing": thing,
            "fronted": " ".join([f"{thing},", self.verb, "it", *particle]) if is_all else "",
        }

    def _conjugated(self) -> dict[str, str]:
        """Return the forms that the language's file gives the verb, and the parts around them."""
        own, (before, _, last) = wordings(self.language), self.rest.rpartition(" ")
        is_split = last.lower() in self.particles
        parts = {"object": before, "prefix": last} if is_split else {"object": self.rest}
        for pattern, forms in own.get("verbs", {}).items():
            if match := re.fullmatch(pattern, self.verb):
                names = own["verb_forms"].split()
                return parts | dict(zip(names, match.expand(forms).split(), strict=True))
        return {}

    def _thing(self) -> str:
        words = self.words
        while words and words[0] in _BEFORE_A_THING:
            words = words[1:]
        end = next((at for at, word in enumerate(words) if word in _AFTER_A_THING), len(words))
        is_noun = 0 < end <= 3 and (HOLE.search(words[end - 1]) or "NOUN" in lemmas(words[end - 1]))
        return " ".join(words[:end]) if is_noun else ""


def command_of(sample: Sample) -> Command | None:
    """Return the sample as an imperative, if it is one or asks for one."""
    language = sample.language
    request = regex_of(language, "opening").sub("", request_of(sample))
    verb, _, rest = request.partition(" ")
    verb = verb.lower()
    if language != "en":
        is_command = request and not regex_of(language, "no_command").search(request)
        return Command(verb, rest, language) if is_command else None
    if verb in _NO_COMMANDS or verb not in lemmas(verb).get("VERB", ()):
        return None
    # `light` and `time` are verbs too, but seldom without an object.
    is_noun = "NOUN" in lemmas(verb) or "ADJ" in lemmas(verb)
    following = rest.lower().partition(" ")[0]
    has_object = following in _BEFORE_A_THING or HOLE.match(following)
    return Command(verb, rest) if has_object or not is_noun else None


def verbless(sample: Sample) -> str:
    """Return "the fan off in the den" for "turn off the fan in the den", or else nothing."""
    command = command_of(sample)
    if not (command and command.verb in _IMPLIED_BY_A_PARTICLE and sample.language == "en"):
        return ""
    fields = command.fields()
    thing, in_, place = fields["object"].partition(" in ")
    is_plain = thing and fields["particle"] and "to" not in command.words
    return f"{thing} {fields['particle']}{in_}{place}" if is_plain else ""


def without_articles(sample: Sample) -> Sample:
    """Leave out English articles. Another language's may be a verb's particle too, as "ein" is."""
    words = [word for word in sample.pattern.split() if word not in ARTICLES]
    return sample._replace(pattern=" ".join(words)) if words and sample.language == "en" else sample


@cache
def inflections(verb: str) -> list[str]:
    from lemminflect import getAllInflections

    forms = getAllInflections(verb, "VERB")
    forms.setdefault("VBN", forms.get("VBD", ("",)))
    return [forms.get(tag, ("",))[0] or verb for tag in ("VBD", "VBN", "VBG", "VBZ")]


def clipped(word: str, random: Random) -> str:
    """Shorten a word as people do in a hurry: "eve" for "evening", or "wknd" for "weekend"."""
    consonants = word[0] + re.sub("[aeiou']", "", word[1:])
    return random.choice((word[:3], word[:4], consonants, consonants[:2], consonants[:3]))


def invented(random: Random) -> str:
    """Make up something that sounds like an English word, and is none."""
    onsets = "b bl br d dr f fl fr g gl gr k kr m n p pl qu r s sk sn sp t tr v w z zw".split()  # noqa: SIM905
    codas = "b ck f g le m mp n nk p rk rp sh st t x zz ble ggle nate ify ize".split()  # noqa: SIM905
    while True:
        syllables = (
            random.choice(onsets) + random.choice("aeiou") for _ in range(random.randint(1, 2))
        )
        if not lemmas(word := "".join(syllables) + random.choice(codas)):
            return word
