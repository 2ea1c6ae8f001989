"""A parse as Rasa's `POST /model/parse` would report it."""

import json
import re
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from datetime import datetime
from typing import Any, NamedTuple, Self

from oov_jax.errors import OovJaxError
from oov_jax.forms.intents import Slot, read_intent
from oov_jax.parser import Parser
from oov_jax.parsing.intents import intent_of
from oov_jax.parsing.results import Candidate, Parse
from oov_jax.server.duckling import Duckling, Tense, duckling_value, tense_of

FALLBACK = "nlu_fallback"
_BEYOND_DOUBT = 0.9
_BUILT_IN_INTENTS = ("restart", "back", "out_of_scope", "session_start", FALLBACK)
_EXAMPLES_FOR_A_TENSE = 100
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
    intents: Collection[str] | None = None
    """The intents that a button can send; any, if training saw no domain."""
    tenses: Mapping[str, Tense] = {}

    @classmethod
    def of(cls, parser: Parser) -> Self:
        try:
            dataset = parser.model.dataset()
        except OovJaxError:  # a run parses without its data.json
            return cls()
        origin, queries = dataset.origin, defaultdict(list)
        for example in (*dataset.train, *dataset.dev):
            if intent := read_intent(example.template, {}):
                queries[intent.name].append(example.query)
        bases = sorted({name.partition("/")[0] for name in queries if "/" in name})
        listed = origin.get("intents")
        timed = queries if "time" in origin.get("duckling", ()) else {}
        tenses = {name: tense_of(own[:_EXAMPLES_FOR_A_TENSE]) for name, own in timed.items()}
        return cls(origin, bases, listed and {*listed, *queries, *_BUILT_IN_INTENTS}, tenses)


def payload_reply(text: str, project: Project) -> dict[str, Any] | None:
    """Return the reply to a button's `/intent@confidence{"entity": value}`, or else `None`."""
    match = _PAYLOAD.fullmatch(text.strip())
    if not match or (project.intents and match["intent"] not in project.intents):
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
    duckling = Duckling.of(project.origin)
    ranking, slots, now = [], [], duckling.local(now)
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
    tense = project.tenses.get(intent.name if intent else "", "future")
    for own in duckling.entities(parse.query, now, tense):
        marked = [each for each in entities if _replaces(own, each)]
        labels = {key: each[key] for each in marked for key in ("role", "group") if key in each}
        entities = [*(each for each in entities if each not in marked), own | labels]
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


def _replaces(one: Mapping[str, Any], other: Mapping[str, Any]) -> bool:
    """Tell whether Duckling's entity takes the place of the `other`, which the model marked.

    A sum does so wherever it stands, or "pay $50 of my balance" would pay all of the balance.
    """
    overlap = one["start"] < other["end"] and other["start"] < one["end"]
    is_named_sum = one["entity"] == "amount-of-money" and "additional_info" not in other
    return one["entity"] == other["entity"] and (overlap or is_named_sum)
