"""Home Assistant's sentence templates, and which of them training leaves out."""

import hashlib
import re
from collections import Counter
from collections.abc import Sequence
from importlib.resources import files
from typing import NamedTuple

import home_assistant_intents
import yaml
from hassil import Intents
from hassil.intents import IntentData

from oov_jax.errors import OovJaxError

DEV_SHARE = 0.05
TEST_SHARE = 0.10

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


class Template(NamedTuple):
    intent: str
    text: str
    block: IntentData
    """The templates that share its fixed slots and its context."""


class TemplateSplit(NamedTuple):
    train: list[Template]
    dev: list[Template]
    test: list[Template]


def english_intents() -> Intents:
    definition = home_assistant_intents.get_intents("en")
    if definition is None:
        raise OovJaxError("home-assistant-intents has no English templates: reinstall it")
    return Intents.from_dict(definition)


def everyday_intents(theirs: Intents, name: str = "everyday.yaml") -> Intents:
    """Our own colloquial templates, with Home Assistant's lists and rules."""
    ours = yaml.safe_load(files(__package__).joinpath(name).read_bytes())
    intents = Intents.from_dict({"language": "en", **ours})
    intents.slot_lists, intents.skip_words = theirs.slot_lists, theirs.skip_words
    intents.expansion_rules = theirs.expansion_rules | intents.expansion_rules
    return intents


def list_templates(intents: Intents) -> list[Template]:
    """All templates, but for those with a slot that is itself a whole command."""
    return [
        Template(intent.name, text, block)
        for intent in intents.intents.values()
        for block in intent.data
        for text in block.sentence_texts
        if "conversation_command}" not in text
    ]


def split_templates(templates: Sequence[Template]) -> TemplateSplit:
    """Hold out templates by a hash of their text, so that every seed is tested on the same ones."""
    intent_sizes = Counter(template.intent for template in templates)
    kept = {
        text
        for intent, text, block in templates
        if text == block.sentence_texts[0]
        or intent_sizes[intent] < _MIN_TEMPLATES_TO_SPARE_ONE
        or _PLAINEST.match(text)
    }
    spare = sorted(
        {template.text for template in templates} - kept,
        key=lambda text: hashlib.sha256(text.encode()).digest(),
    )
    dev_end = round(DEV_SHARE * len(templates))
    test_end = dev_end + round(TEST_SHARE * len(templates))
    dev, test = set(spare[:dev_end]), set(spare[dev_end:test_end])
    held_out = dev | test
    return TemplateSplit(
        train=[template for template in templates if template.text not in held_out],
        dev=[template for template in templates if template.text in dev],
        test=[template for template in templates if template.text in test],
    )
