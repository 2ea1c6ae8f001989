"""A parse as Rasa's `POST /model/parse` would report it."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from typing import Any

from oov_jax.forms.intents import Slot, read_intent
from oov_jax.parsing.intents import intent_of
from oov_jax.parsing.results import Candidate, Parse

FALLBACK = "nlu_fallback"
_BEYOND_DOUBT = 0.9


def has_runners_up(parse: Parse) -> bool:
    """Whether they are worth a search of their own."""
    return parse.template is not None and not parse.parts and parse.confidence < _BEYOND_DOUBT


def rasa_reply(
    parse: Parse, candidates: Sequence[Candidate], now: datetime | None = None
) -> dict[str, Any]:
    """Rasa has one intent a message, so several commands get the fallback and nothing else."""
    ranking, slots = [], []
    if intent := None if parse.parts else intent_of(parse, now):
        ranking = [(intent.name, parse.confidence), *_runners_up(intent.name, parse, candidates)]
        slots = [slot for slot in intent.slots if slot.span or parse.accepted]
    if not (intent and parse.accepted):
        best = parse.confidence if intent else 0.0
        ranking.insert(0, (FALLBACK, max(best, 1 - best)))
    intents = [{"name": name, "confidence": round(share, 4)} for name, share in ranking]
    entities = sorted((_entity(slot, parse.query) for slot in slots), key=lambda e: e["start"])
    return {
        "text": parse.query,
        "intent": intents[0],
        "intent_ranking": intents,
        "entities": entities,
    }


def _runners_up(
    winner: str, parse: Parse, candidates: Sequence[Candidate]
) -> list[tuple[str, float]]:
    """They come from the first search alone, so they are scaled to fit under the final parse."""
    shares: dict[str, float] = defaultdict(float)
    for candidate in candidates:
        if (intent := read_intent(candidate.template, {})) and intent.name != winner:
            shares[intent.name] += candidate.confidence
    ranked = sorted(((n, s) for n, s in shares.items() if s > 0), key=lambda pair: -pair[1])
    if not ranked:
        return []
    scale = min(1, parse.confidence / ranked[0][1], (1 - parse.confidence) / sum(shares.values()))
    return [(name, scale * share) for name, share in ranked]


def _entity(slot: Slot, text: str) -> dict[str, Any]:
    start, end = slot.span or (0, len(text))
    entity = {"entity": slot.name, "start": start, "end": end, "value": slot.value}
    labels = {"extractor": "oov-jax", "role": slot.role, "group": slot.group}
    extras = labels | {"typed": slot.to_json()["typed"]}
    return entity | {key: extra for key, extra in extras.items() if extra}
