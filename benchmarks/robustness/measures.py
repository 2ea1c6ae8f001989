"""One parser's figures on its cases. Accuracies are percentages; shares are of the originals'."""

from collections.abc import Sequence
from itertools import islice
from statistics import fmean

import numpy as np

from benchmarks.people.scores import calibration_error
from benchmarks.robustness.cases import Cases
from oov_jax import Parser, intent_of
from oov_jax.evaluation.accuracy import Outcome, judge, percent_right


def measure(parser: Parser, cases: Cases) -> dict[str, float]:
    given, raw = (judge(parser, cases.examples, arguments_given=g) for g in (True, False))
    changed = [example for pair in cases.pairs for example in pair.by_index.values()]
    paraphrased = judge(parser, changed, arguments_given=True)
    figures = {
        "test_accuracy": percent_right(given),
        "end_to_end_accuracy": percent_right(raw),
        **_pair_shares(cases, given, paraphrased),
        "calibration_error": _calibration_error(raw),
        "calibration_error_oov": _calibration_error(paraphrased),
        "right_accepted": percent_accepted(raw),
        "right_accepted_oov": percent_accepted(paraphrased),
    }
    if cases.rewordings:
        reworded = judge(parser, [*cases.rewordings.values()], arguments_given=True)
        originals = percent_right(given[index] for index in cases.rewordings)
        figures["share_rewordings"] = percent_right(reworded) / originals
        figures["right_accepted_rewordings"] = percent_accepted(reworded)
    if cases.commands:
        parses = parser.parse_batch(cases.commands)
        intents = ((intent_of(parse), parse) for parse in parses)
        right = [p for intent, p in intents if intent and intent.name == cases.commands[p.query]]
        figures["commands_right"] = 100 * len(right) / len(parses)
        figures["right_accepted_commands"] = 100 * fmean([parse.accepted for parse in right] or [0])
    refused = {
        kind: [not p.accepted for p in parser.parse_batch(queries)]
        for kind, queries in cases.out_of_scope.items()
    }
    figures["refused"] = 100 * fmean(each for own in refused.values() for each in own)
    return figures | {f"refused_{kind}": 100 * fmean(own) for kind, own in refused.items()}


def _pair_shares(
    cases: Cases, given: Sequence[Outcome], paraphrased: Sequence[Outcome]
) -> dict[str, float]:
    """Mean OOV accuracy over mean reference accuracy: of all pairs, and of each kind."""
    outcomes = iter(paraphrased)
    kinds = np.array([pair.kind for pair in cases.pairs])
    oov = np.array([percent_right(islice(outcomes, len(p.by_index))) for p in cases.pairs])
    reference = np.array([percent_right(given[i] for i in p.by_index) for p in cases.pairs])
    return {"share_oov": oov.sum() / reference.sum()} | {
        f"share_{kind}": oov[kinds == kind].sum() / reference[kinds == kind].sum()
        for kind in np.unique(kinds)
    }


def percent_accepted(outcomes: Sequence[Outcome]) -> float:
    """Of the right parses."""
    return 100 * fmean([each.parse.accepted for each in outcomes if each.is_right] or [0])


def _calibration_error(outcomes: Sequence[Outcome]) -> float:
    confidences = [outcome.parse.confidence for outcome in outcomes]
    return calibration_error([outcome.is_right for outcome in outcomes], confidences)
