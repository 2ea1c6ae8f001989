"""What a parser gets wrong: by intent, by entity, by confidence, and against another parser."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from oov_jax.data.examples import Dataset, Example, intent_in
from oov_jax.evaluation.accuracy import (
    Outcome,
    interval,
    is_bare,
    judge,
    judge_unseen,
    percent_right,
)
from oov_jax.forms.grammar import DEPTH_CHANGE
from oov_jax.forms.intents import Intent, read_intent
from oov_jax.forms.trees import form_tokens
from oov_jax.parser import Parser
from oov_jax.parsing.intents import intent_of
from oov_jax.text.tokens import phrase_of

_NO_INTENT = Intent("(none)", [])
_THRESHOLDS = (0.0, 0.3, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 0.99)
_TRAINING_SAMPLE = 1000
FEW_QUERIES = 200
_CONFUSIONS_SHOWN, _TOKENS_SHOWN = 5, 4


def cross_validation_hint(run: object) -> str:
    return f"To measure it on every example: oov-jax evaluate --workdir {run} --folds 5"


def summary(parser: Parser, dataset: Dataset, run: object) -> str:
    """Describe the accuracy and the commonest confusions, on held-out examples if any exist."""
    held_out = dataset.dev or dataset.test
    outcomes = judge_unseen(
        parser, held_out or dataset.train[:_TRAINING_SAMPLE], arguments_given=False
    )
    kind = "held-out examples" if held_out else "training examples, as none could be held out"
    percent = percent_right(outcomes)
    lines = [f"Accuracy, end to end: {percent:.1f}% of {len(outcomes)} {kind}"]
    if held_out:
        lines[0] += " (95% interval: {} to {})".format(*interval(percent, len(outcomes)))
        if missed := sorted(_intent_names(dataset.train) - _intent_names(held_out)):
            lines.append(f"Intents with too few examples to hold one out: {', '.join(missed)}")
    lines.append(f"A parse is accepted from a confidence of {parser.config.min_confidence:g}")
    if len(held_out) < FEW_QUERIES:
        lines.append(cross_validation_hint(run))
    confusions = [(_confusion(each), each.example.query) for each in outcomes if not each.is_right]
    first_query = dict(reversed(confusions))
    lines.append("Commonest confusions, expected -> parsed:" if confusions else "Confusions: none")
    lines += [
        f"{count:5}  {text}, as in {first_query[text]!r}"
        for text, count in Counter(text for text, _ in confusions).most_common(_CONFUSIONS_SHOWN)
    ]
    return "\n".join(lines)


def regressions(
    parser: Parser, baseline: Parser, examples: Sequence[Example]
) -> list[dict[str, str | None]]:
    """List the queries that `baseline` gets right and `parser` gets wrong."""
    outcomes = (judge(each, examples, arguments_given=False) for each in (parser, baseline))
    return [
        {"query": now.example.query, "gold": now.gold, "logical_form": now.parse.logical_form}
        for now, before in zip(*outcomes, strict=True)
        if before.is_right and not now.is_right
    ]


def by_threshold(outcomes: Sequence[Outcome], own: float) -> list[dict[str, Any]]:
    """Count what `own` and the usual thresholds accept of parses made with a threshold of 0."""
    rows = []
    for threshold in sorted({*_THRESHOLDS, own}):
        accepted = [o for o in outcomes if o.parse.accepted and o.parse.confidence >= threshold]
        wrong = sum(not outcome.is_right for outcome in accepted)
        rows.append(
            {
                "min_confidence": threshold,
                "accepted": len(accepted),
                "percent_accepted": round(100 * len(accepted) / len(outcomes), 2),
                "wrong": wrong,
                "percent_wrong": round(100 * wrong / len(accepted), 2) if accepted else None,
            }
        )
    return rows


def by_intent(outcomes: Sequence[Outcome]) -> dict[str, Any]:
    """Score the best guesses, accepted or not. Return `{}` unless all forms are intents."""
    intents, entities = [], []
    for each in outcomes:
        gold, found = intent_in(each.example), intent_of(each.parse) or _NO_INTENT
        if not gold:
            return {}
        intents.append((gold.name, found.name))
        if not is_bare(each.gold):
            entities.append([_entities(own, each.example.query) for own in (gold, found)])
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
        "intents": _scores([[(name, "")] for name in pair] for pair in intents),
        "entities": _scores(entities),
        "confusions": [
            {"expected": expected, "parsed": parsed, "count": count}
            for (expected, parsed), count in Counter(intents).most_common()
            if expected != parsed
        ],
        "errors": sorted(errors, key=lambda row: (not row["accepted"], -row["confidence"])),
    }


def _intent_names(examples: Iterable[Example]) -> set[str]:
    return {intent.name for each in examples if (intent := read_intent(each.template, {}))}


def _confusion(outcome: Outcome) -> str:
    """Name the tokens that the parse lacks, and those that it has instead."""
    gold, parsed = (
        Counter(token for token in form_tokens(form) if token not in DEPTH_CHANGE and token != ",")
        for form in (outcome.gold, outcome.parse.logical_form or "")
    )
    if gold == parsed:
        return "the same tokens in other places"
    return f"{_shortened(gold - parsed)} -> {_shortened(parsed - gold)}"


def _shortened(tokens: Counter[str]) -> str:
    shown = [*list(tokens)[:_TOKENS_SHOWN], *["..."] * (len(tokens) > _TOKENS_SHOWN)]
    return " ".join(shown) or "(nothing)"


def _entities(intent: Intent, query: str) -> list[tuple[str, str]]:
    """Return each slot's name and role, with the words that say it or else its value."""
    return [
        (
            f"{slot.name}.{slot.role}" if slot.role else slot.name,
            phrase_of(query[slice(*slot.span)] if slot.span else slot.value),
        )
        for slot in intent.slots
    ]


def _scores(pairs: Iterable[Sequence[list[tuple[str, str]]]]) -> dict[str, dict[str, Any]]:
    """Score each name, the weakest first, from each query's wanted and found (name, value)."""
    wanted, found, right = Counter[str](), Counter[str](), Counter[str]()
    for gold, guess in pairs:
        wanted.update(name for name, _ in gold)
        found.update(name for name, _ in guess if name != _NO_INTENT.name)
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
