"""Home Assistant's sentence templates, each with the intent and the block that it belongs to."""

from typing import Any, NamedTuple

import home_assistant_intents
from hassil import Intents
from hassil.intents import IntentData

from oov_jax.errors import OovJaxError
from oov_jax.forms.intents import name_token


class SentenceTemplate(NamedTuple):
    intent: str
    text: str
    block: IntentData
    """The templates that share its fixed slots and its context."""


def built_in_definition(language: str = "en") -> dict[str, Any]:
    """Return Home Assistant's sentences, lists, rules and responses, in hassil's layout."""
    if (definition := home_assistant_intents.get_intents(language)) is None:
        raise OovJaxError(f"Home Assistant has no language {language!r}; give a code such as en")
    return definition


def built_in_intents(language: str = "en") -> Intents:
    return Intents.from_dict(built_in_definition(language))


def list_templates(intents: Intents) -> list[SentenceTemplate]:
    return [
        SentenceTemplate(name_token(str(intent.name)), text, block)
        for intent in intents.intents.values()
        for block in intent.data
        for text in block.sentence_texts
    ]


def fits_domain(block: IntentData, domain: str) -> bool:
    """Tell whether a device of `domain` may stand for `{name}` in the block's templates."""
    required, excluded = (
        as_list(own.get("value") if isinstance(own := context.get("domain"), dict) else own)
        for context in (block.requires_context, block.excludes_context)
    )
    allowed = required or block.name_domains
    return (not allowed or domain in allowed) and domain not in excluded


def as_list(value: Any) -> list[Any]:
    if value is None:
        return []
    return value if isinstance(value, list) else [value]
