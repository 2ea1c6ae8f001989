"""A parse as Rasa's `POST /model/parse` would report it."""

import json
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any, NamedTuple, Self

from oov_jax.errors import OovJaxError
from oov_jax.forms.intents import Slot, read_intent
from oov_jax.parser import Parser
from oov_jax.parsing.intents import intent_of
from oov_jax.parsing.results import Candidate, Parse
from oov_jax.server.duckling import duckling_entities, duckling_value

FALLBACK = "nlu_fallback"
_BEYOND_DOUBT = 0.9
_PAYLOAD = re.compile(
    r"/(?P<intent>[^\s{@]+)(?:@(?P<confidence>\d*\.?\d+))?\s*(?P<entities>\{.*\})?", re.DOTALL
)


def has_runners_up(parse: Parse) -> bool:
    """Tell whether the other intents in the ranking are worth a search of their own."""
    return parse.template is not None and not parse.parts and parse.confidence < _BEYOND_DOUBT


class Project(NamedTuple):
    """What the training files said about Rasa's replies."""

    origin: Mapping[str, Any] = {}
    retrieval_intents: Sequence[str] = ()

    @classmethod
    def of(cls, parser: Parser) -> Self:
        try:
            dataset = parser.model.dataset()
        except OovJaxError:  # a run parses without its data.json
            return cls()
        intents = filter(None, (read_intent(each.template, {}) for each in dataset.train))
        bases = {each.name.partition("/")[0] for each in intents if "/" in each.name}
        return cls(dataset.origin, sorted(bases))


def payload_reply(text: str) -> dict[str, Any] | None:
    """Return the reply to a button's `/intent@confidence{"entity": value}`, or else `None`."""
    if not (match := _PAYLOAD.fullmatch(text.strip())):
        return None
    try:
        given = dict(json.loads(match["entities"] or "{}", parse_constant=str))
    except (ValueError, RecursionError):  # as in Rasa, the intent still counts
        given = {}
    place = {"start": match.start("entities"), "end": match.end("entities")}
    entities = [
        {"entity": name, "value": value, **place, "extractor": "RegexMessageHandler"}
        for name, values in given.items()
        for value in (values if isinstance(values, list) else [values])
    ]
    intent = {"name": match["intent"], "confidence": min(1.0, float(match["confidence"] or 1))}
    return {"text": text, "intent": intent, "intent_ranking": [intent], "entities": entities}


def rasa_reply(
    parse: Parse,
    candidates: Sequence[Candidate],
    now: datetime | None = None,
    project: Project = Project(),  # noqa: B008  (a tuple)
) -> dict[str, Any]:
    """Return Rasa's reply. Rasa has one intent a message, so several commands get the fallback."""
    ranking, slots, now = [], [], now or datetime.now()
    if intent := None if parse.parts else intent_of(parse, now):
        ranking = [(intent.name, parse.confidence), *_runners_up(intent.name, parse, candidates)]
        slots = [slot for slot in intent.slots if slot.span or parse.accepted]
    shares: dict[str, float] = defaultdict(float)
    for name, share in ranking:  # `faq/hours` is a response to the intent `faq`
        base = name.partition("/")[0]
        shares[base if base in project.retrieval_intents else name] += share
    best = next(iter(shares.values()), 0.0)
    named = [(name, min(share, best)) for name, share in shares.items()]
    if not (intent and parse.accepted):
        named.insert(0, (FALLBACK, max(best, 1 - best)))
    intents = [{"name": name, "confidence": round(share, 4)} for name, share in named]
    entities = [_entity(slot, parse, project.origin, now) for slot in slots]
    found = duckling_entities(parse.query, project.origin.get("duckling", ()), now)
    entities += [own for own in found if not any(_is_same(own, each) for each in entities)]
    reply = {
        "text": parse.query,
        "intent": intents[0],
        "intent_ranking": intents,
        "entities": sorted(entities, key=lambda entity: entity["start"]),
    }
    if project.retrieval_intents:
        reply["response_selector"] = _response_selector(ranking, project)
    return reply


def _response_selector(ranking: Sequence[tuple[str, float]], project: Project) -> dict[str, Any]:
    """Rank the responses under `default` and each retrieval intent, as pipelines have either."""
    selector: dict[str, Any] = {"all_retrieval_intents": list(project.retrieval_intents)}
    for key, prefix in (("default", ""), *((n, f"{n}/") for n in project.retrieval_intents)):
        own = [
            {"confidence": round(share, 4), "intent_response_key": name}
            for name, share in ranking
            if "/" in name and name.startswith(prefix)
        ]
        best = own[0] if own else {"confidence": 0.0, "intent_response_key": None}
        action = f"utter_{best['intent_response_key']}"
        stand_in = [{"text": best["intent_response_key"]}] if own else None
        responses = project.origin.get("responses", {}).get(action, stand_in)
        selector[key] = {
            "response": {"responses": responses, **best, "utter_action": action},
            "ranking": own,
        }
    return selector


def _runners_up(
    winner: str, parse: Parse, candidates: Sequence[Candidate]
) -> list[tuple[str, float]]:
    """Rank the candidates' other intents, with shares scaled to fit under the parse's."""
    shares: dict[str, float] = defaultdict(float)
    for candidate in candidates:
        if (intent := read_intent(candidate.template, {})) and intent.name != winner:
            shares[intent.name] += candidate.confidence
    ranked = sorted(((n, s) for n, s in shares.items() if s > 0), key=lambda pair: -pair[1])
    if not ranked:
        return []
    scale = min(1, parse.confidence / ranked[0][1], (1 - parse.confidence) / sum(shares.values()))
    return [(name, scale * share) for name, share in ranked]


def _entity(slot: Slot, parse: Parse, origin: Mapping[str, Any], now: datetime) -> dict[str, Any]:
    start, end = slot.span or (0, len(parse.query))
    tokens = (token for token, each in parse.arguments.items() if each.span == slot.span)
    confidence = parse.argument_confidences.get(next(tokens, ""), parse.confidence)
    entity = {"entity": slot.name, "start": start, "end": end, "value": slot.value}
    labels = {"extractor": "oov-jax", "role": slot.role, "group": slot.group}
    extras = labels | {"typed": slot.to_json()["typed"]}
    entity |= {"confidence_entity": confidence} | {key: own for key, own in extras.items() if own}
    typed = origin.get("typed", {}).get(slot.name, {})
    if slot.value in typed:
        return entity | {"value": typed[slot.value]}
    if isinstance(slot.typed, int | float) and any(type(v) in (int, float) for v in typed.values()):
        return entity | {"value": slot.typed}
    is_ducklings = slot.name in origin.get("duckling", ()) or slot.name == "amount-of-money"
    return entity | (duckling_value(slot.name, slot.typed, now) if is_ducklings else {})


def _is_same(one: Mapping[str, Any], other: Mapping[str, Any]) -> bool:
    overlap = one["start"] < other["end"] and other["start"] < one["end"]
    return overlap and one["entity"] == other["entity"]
