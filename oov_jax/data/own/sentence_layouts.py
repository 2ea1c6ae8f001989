"""The places where Home Assistant keeps an owner's sentences, each brought into hassil's layout."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from oov_jax.data.home.templates import as_list

_REFERENCE = re.compile(r"\{([^{}:]+)(?::[^{}]*)?\}")
_KEYS = ("language", "lists", "expansion_rules", "skip_words", "responses", "settings")
_DOMAIN_GROUPS = {"default": ["light", "switch", "fan", "media_player", "input_boolean", "climate"]}


def as_hassil(path: Path, document: Any) -> dict[str, Any]:
    """Bring a document into hassil's layout; empty if it holds no sentences, lists or rules."""
    intents = dict(_trigger_intents(document))
    if not isinstance(document, dict):
        return {"intents": intents} if intents else {}
    configured = document.get("conversation")
    if isinstance(configured, dict):
        intents |= configured.get("intents") or {}
    if isinstance(document.get("data"), list) and "language" in document:
        intents[path.absolute().parent.name] = document  # INTENT/SLOT_COMBINATION.yaml
    elif isinstance(document.get("intents"), dict):
        intents |= document["intents"]
    shared = {key: document[key] for key in _KEYS if key in document}
    if not (intents or shared.keys() & {"lists", "expansion_rules", "skip_words"}):
        return {}
    return shared | {"intents": {name: _intent(own) for name, own in intents.items()}}


def _intent(own: Any) -> dict[str, Any]:
    # In `configuration.yaml`, an intent is just its sentences.
    blocks = own["data"] if isinstance(own, dict) else [{"sentences": as_list(own)}]
    return {"data": list(map(_block, blocks))}


def _block(block: dict[str, Any]) -> dict[str, Any]:
    """Turn a slot combination's domains into slots and context, which hassil matches by."""
    block = dict(block)
    if domain := block.pop("inferred_domain", None):
        block["slots"] = {"domain": domain} | block.get("slots", {})
    if domains := block.pop("name_domains", None):
        domains = [each for name in as_list(domains) for each in _DOMAIN_GROUPS.get(name, [name])]
        block["requires_context"] = {"domain": domains} | block.get("requires_context", {})
    return block


def _trigger_intents(document: Any) -> Iterator[tuple[str, Any]]:
    """Yield an intent for each automation with a conversation trigger. Its lists are wildcards."""
    if isinstance(document, dict):
        listed = [own for key, own in document.items() if str(key).split(" ")[0] == "automation"]
        document = [document, *(each for own in listed for each in as_list(own))]
    for automation in (each for each in as_list(document) if isinstance(each, dict)):
        sentences = [
            sentence
            for trigger in as_list(automation.get("triggers") or automation.get("trigger"))
            if isinstance(trigger, dict)
            and "conversation" in (trigger.get("trigger"), trigger.get("platform"))
            for sentence in as_list(trigger.get("command"))
            if isinstance(sentence, str)
        ]
        if sentences:
            label = str(automation.get("alias") or automation.get("id") or sentences[0])
            name = "".join(word[0].upper() + word[1:] for word in re.findall(r"[^\W_]+", label))
            lists = {each: {"wildcard": True} for s in sentences for each in _REFERENCE.findall(s)}
            yield name, {"data": [{"sentences": sentences, "lists": lists}]}
