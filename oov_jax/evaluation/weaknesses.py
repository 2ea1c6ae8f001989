"""Precision, recall and F1 of each intent and entity, the confusions, and the errors."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from oov_jax.data.examples import intent_in
from oov_jax.evaluation.accuracy import Outcome
from oov_jax.forms.intents import Intent
from oov_jax.parsing.intents import intent_of
from oov_jax.text.phrases import phrase_of

NO_INTENT = "(none)"


def weaknesses_of(outcomes: Sequence[Outcome]) -> dict[str, Any]:
    """Of the best guesses, accepted or not. Empty unless the forms are intents with slots."""
    wanted = [intent_in(each.example) for each in outcomes]
    if not all(wanted):
        return {}
    pairs = [
        (gold, intent_of(each.parse) or Intent(NO_INTENT, []))
        for gold, each in zip(filter(None, wanted), outcomes, strict=True)
    ]
    names = Counter((gold.name, found.name) for gold, found in pairs)
    errors = [
        {
            "query": each.example.query,
            "expected": each.gold,
            "parsed": each.parse.logical_form,
            "confidence": each.parse.confidence,
            "accepted": each.parse.accepted,
        }
        for each in outcomes
        if not each.is_right
    ]
    return {
        "intents": _scores(([(gold.name, "")], [(found.name, "")]) for gold, found in pairs),
        "entities": _scores(
            (_entities(gold, each.example.query), _entities(found, each.example.query))
            for (gold, found), each in zip(pairs, outcomes, strict=True)
        ),
        "confusions": [
            {"expected": gold, "parsed": found, "count": count}
            for (gold, found), count in names.most_common()
            if gold != found
        ],
        "errors": sorted(errors, key=lambda row: (not row["accepted"], -row["confidence"])),
    }


def _entities(intent: Intent, query: str) -> list[tuple[str, str]]:
    """By name and role, with the words that say it; or with its value, if it is implied."""
    return [
        (
            f"{slot.name}.{slot.role}" if slot.role else slot.name,
            phrase_of(query[slice(*slot.span)] if slot.span else slot.value),
        )
        for slot in intent.slots
    ]


def _scores(pairs: Iterable[Sequence[list[tuple[str, str]]]]) -> dict[str, dict[str, Any]]:
    """From each query's wanted and found (name, value) items. In percent, the weakest first."""
    wanted, found, right = Counter[str](), Counter[str](), Counter[str]()
    for gold, guess in pairs:
        wanted.update(name for name, _ in gold)
        found.update(name for name, _ in guess if name != NO_INTENT)
        right.update(name for name, _ in (Counter(gold) & Counter(guess)).elements())
    scores = {
        name: {
            "precision": round(100 * right[name] / max(1, found[name]), 2),
            "recall": round(100 * right[name] / max(1, wanted[name]), 2),
            "f1": round(200 * right[name] / (found[name] + wanted[name]), 2),
            "support": wanted[name],
        }
        for name in wanted | found
    }
    return dict(sorted(scores.items(), key=lambda item: (item[1]["f1"], item[0])))
