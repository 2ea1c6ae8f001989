"""The `home` data set: Home Assistant's templates, said in the demo house."""

import hashlib
import re
from collections import Counter
from dataclasses import replace
from functools import partial
from random import Random

from hassil import Intents

from oov_jax.data.examples import Dataset
from oov_jax.data.home.cues import with_owners_cues
from oov_jax.data.home.sampler import sample_examples
from oov_jax.data.home.templates import SentenceTemplate, built_in_intents, list_templates
from oov_jax.data.home.walker import NUMBER, Walker
from oov_jax.errors import OovJaxError
from oov_jax.forms.intents import read_intent
from oov_jax.languages import has_words, words

TRAIN_SIZE = 2700
INTENT_FLOOR = 25

_COMMONEST = "HassTurnOn", "HassTurnOff", "HassGetState"
_MORE_OF_THE_COMMONEST, _ENGLISH_SHARE = 1700, 0.1
"""Another language leans on the templates, and takes this share of the English wordings too."""
_OWN_TOPICS = "levels", "appliances", "coffee", "everyday", "devices", "states", "timers"
"""Where two have a wording, the first one's meaning counts."""
_REPEATS = 4
_FEWEST_IN_FORMAT_2 = 8000
"""Runs of that format don't say where the owner's examples end and those of `home` begin."""
_DEV_SIZE, _TEST_SIZE = 400, 700
_DEV_SHARE, _TEST_SHARE = 0.05, 0.10
_MIN_TEMPLATES_TO_SPARE_ONE = 5
# Everyday wordings that are not the first of their block.
_PLAINEST = re.compile(
    r"<turn> (on|off) (?!.*\{name\}.*\{(area|floor)\})"
    r"|<timer_set> \S+ \{\w+:\w+\}\( \|-\)\w+\[s\] timer$"
    r"|<turn> \[<the>\] <light> \(+(on|off\|out\));"
    r"|<light> (on|\(off\|out\)) \[<here>\]"
    r"|\[<turn>\] \[<the>\] \{name\} \[to\] (on|off)"
    r"|skip (the|to \[the\] next) \[?<track>\]?$"
    r"|turn \{volume_step\} \[the\] volume$"
)


def load_home(language: str = "en") -> Dataset:
    """Sample commands for every intent. Dev and test come from templates that training lacks."""
    if not has_words(language, "house"):
        raise OovJaxError(
            f"there is no smart-home parser in {language}: docs/languages.md tells how to add one"
        )
    intents = built_in_intents(language)
    for_train, for_dev, for_test = split_templates(intents)
    walker = Walker(intents, Random(0))
    common = []
    if language != "en":  # fewer wordings of our own make up for a template that is left out
        for_train, for_test = for_train + for_test, []
        common = [each for each in for_train if each.intent in _COMMONEST]
    train = sample_examples(walker, for_train, TRAIN_SIZE, floor=INTENT_FLOOR)
    train += sample_examples(walker, common, _MORE_OF_THE_COMMONEST, excluded=train)
    dev = sample_examples(walker, for_dev, _DEV_SIZE, excluded=train)
    test = sample_examples(walker, for_test, _TEST_SIZE, excluded=train + dev)
    for said_in, share in {"en": _ENGLISH_SHARE, language: 1}.items():
        built_in = intents if said_in == language else built_in_intents()
        for topic in (each for each in _OWN_TOPICS if has_words(said_in, each)):
            own, size = _own_intents(topic, built_in), round(share * words(said_in, topic)["size"])
            speaker, taken = Walker(own, walker.random, language), train + dev + test
            found = sample_examples(
                speaker, list_templates(own), size, repeats=_REPEATS, excluded=taken
            )
            train += (
                found if said_in == language else tuple(replace(e, language="en") for e in found)
            )
    talk = _other_talk(language, walker.random)
    return Dataset(train, dev, test, walker.entries(), (NUMBER,), off_topic=talk)


def with_todays_home(stored: Dataset) -> Dataset:
    """Renew what a run's examples owe to this package: the cues, and `home` if they include it."""
    if not stored.origin.get("with_home"):
        is_drawn = stored.origin.get("format") == "sentences"
        return _labelled(stored) if is_drawn else stored
    count = stored.origin.get("own_examples", max(0, len(stored.train) - _FEWEST_IN_FORMAT_2))
    return with_home(replace(stored, train=stored.train[:count]))


def _labelled(own: Dataset) -> Dataset:
    label = partial(with_owners_cues, language=own.origin.get("language") or "en")
    train, dev = (tuple(map(label, part)) for part in (own.train, own.dev))
    return replace(own, train=train, dev=dev)


def with_home(own: Dataset) -> Dataset:
    """Add `home` to an owner's examples. Where both have a wording, the owner's meaning counts."""
    if not all(each.template[0] == "(" and read_intent(each.template, {}) for each in own.train):
        raise OovJaxError(
            "--with-home goes with Home Assistant's sentences: give those, or omit it"
        )
    own, home = _labelled(own), load_home(own.origin.get("language") or "en")
    taken = {each.given_words for each in (*own.train, *own.dev)}
    words_taken = {word for each in own.train for word in each.given_words}
    own_words = words_taken.difference(*(each.given_words for each in home.train))
    train, test = (
        [e for e in part if e.given_words not in taken] for part in (home.train, home.test)
    )
    return Dataset(
        (*own.train, *train),
        own.dev,
        tuple(test),
        tuple(dict.fromkeys([*own.entries, *home.entries])),
        tuple(dict.fromkeys([*own.number_types, *home.number_types])),
        own.patterns,
        {**own.origin, "with_home": True, "own_examples": len(own.train)},
        tuple(text for text in home.off_topic if own_words.isdisjoint(text.split())),
    )


def split_templates(intents: Intents) -> list[list[SentenceTemplate]]:
    """Return the templates for training, dev and test. A hash of each one's text decides."""
    # A slot that is itself a whole command is left to the agent.
    templates = [t for t in list_templates(intents) if "conversation_command}" not in t.text]
    intent_sizes = Counter(template.intent for template in templates)
    kept = {
        text
        for intent, text, block in templates
        if text == block.sentence_texts[0]
        or intent_sizes[intent] < _MIN_TEMPLATES_TO_SPARE_ONE
        or _PLAINEST.match(text)
    }
    texts = {template.text for template in templates}
    spare = sorted(texts - kept, key=lambda text: hashlib.sha256(text.encode()).digest())
    dev_end = round(_DEV_SHARE * len(templates))
    test_end = dev_end + round(_TEST_SHARE * len(templates))
    dev, test = set(spare[:dev_end]), set(spare[dev_end:test_end])
    return [[t for t in templates if t.text in part] for part in (texts - dev - test, dev, test)]


def _own_intents(topic: str, built_in: Intents) -> Intents:
    """Read our own colloquial templates, which use Home Assistant's lists and rules."""
    intents = Intents.from_dict({"language": built_in.language, **words(built_in.language, topic)})
    intents.slot_lists = built_in.slot_lists | intents.slot_lists
    intents.expansion_rules = built_in.expansion_rules | intents.expansion_rules
    intents.skip_words = built_in.skip_words
    return intents


def _other_talk(language: str, random: Random) -> tuple[str, ...]:
    talk = words(language, "other_talk")
    walker = Walker(Intents.from_dict({"language": language, "intents": {}, **talk}), random)
    drawn = (walker.draw(random.choice(talk["sentences"])) for _ in range(talk["size"]))
    return tuple(" ".join("".join(map(str, pieces)).split()) for pieces in drawn)
