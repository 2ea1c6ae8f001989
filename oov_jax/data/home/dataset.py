"""The `home` data set: the English templates, said in the demo house."""

import hashlib
import re
from collections import Counter
from importlib.resources import files
from random import Random

import yaml
from hassil import Intents

from oov_jax.data.examples import Dataset
from oov_jax.data.home.sampler import sample_examples
from oov_jax.data.home.templates import SentenceTemplate, english_intents, list_templates
from oov_jax.data.home.walker import NUMBER, Walker
from oov_jax.errors import OovJaxError
from oov_jax.forms.intents import read_intent

TRAIN_SIZE = 4500
INTENT_FLOOR = 40

_OWN_SIZES = {"everyday.yaml": 1500, "devices.yaml": 2400}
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


def load_home() -> Dataset:
    """Sample commands for every intent. Dev and test come from templates that training lacks."""
    intents = english_intents()
    for_train, for_dev, for_test = split_templates(intents)
    walker = Walker(intents, Random(0))
    train = sample_examples(walker, for_train, TRAIN_SIZE, floor=INTENT_FLOOR)
    dev = sample_examples(walker, for_dev, _DEV_SIZE, excluded=train)
    test = sample_examples(walker, for_test, _TEST_SIZE, excluded=train + dev)
    for name, size in _OWN_SIZES.items():
        own = _own_intents(name, intents)
        train += sample_examples(
            Walker(own, walker.random), list_templates(own), size, excluded=train + dev + test
        )
    return Dataset(train, dev, test, walker.entries(), number_types=(NUMBER,))


def with_home(own: Dataset) -> Dataset:
    """Add `home` to an owner's examples. Where both have a wording, the owner's meaning counts."""
    if not all(each.template[0] == "(" and read_intent(each.template, {}) for each in own.train):
        raise OovJaxError(
            "--with-home goes with Home Assistant's sentences: give those, or omit it"
        )
    home, taken = load_home(), {each.given_words for each in (*own.train, *own.dev)}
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
        {**own.origin, "with_home": True},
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


def _own_intents(file_name: str, built_in: Intents) -> Intents:
    """Read our own colloquial templates, which use Home Assistant's lists and rules."""
    own = yaml.safe_load(files(__package__).joinpath(file_name).read_bytes())
    intents = Intents.from_dict({"language": "en", **own})
    intents.slot_lists, intents.skip_words = built_in.slot_lists, built_in.skip_words
    intents.expansion_rules = built_in.expansion_rules | intents.expansion_rules
    return intents
