"""The paper's measures (section 5.1), and accuracy end to end. All are percentages."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from statistics import fmean
from typing import Any

from oov_jax.data.examples import Example
from oov_jax.data.pairs import Pair, paraphrase
from oov_jax.forms.intents import is_label, read_intent
from oov_jax.forms.trees import form_tokens, is_same_form
from oov_jax.parser import Parser
from oov_jax.parsing.results import Parse, parse_from_json


@dataclass(frozen=True)
class Outcome:
    example: Example
    parse: Parse
    gold: str

    @cached_property
    def is_right(self) -> bool:
        """Whether the parse means the gold form. The bare name of an intent takes any slots."""
        if is_same_form(self.parse.logical_form, self.gold):
            return True
        found, wanted = (read_intent(f, {}) for f in (self.parse.logical_form or "", self.gold))
        if not (found and wanted and found.name == wanted.name):
            return False
        return is_bare(self.gold) or not (found.slots or wanted.slots)


def is_bare(form: str) -> bool:
    """Tell whether a form is a name without brackets, as in a table of texts and intents."""
    return len(form_tokens(form)) == 1 or is_label(form)


def judge(parser: Parser, examples: Sequence[Example], *, arguments_given: bool) -> list[Outcome]:
    queries = [each.given if arguments_given else each.query for each in examples]
    golds = [each.template if arguments_given else each.logical_form for each in examples]
    parses = parser.parse_batch(queries, arguments_given=arguments_given)
    return list(map(Outcome, examples, parses, golds))


def judge_unseen(
    parser: Parser, examples: Sequence[Example], *, arguments_given: bool
) -> list[Outcome]:
    """Judge the examples, each that training held out at first by its parse from then."""
    held_out: Sequence[Mapping[str, Any]] = parser.trained.held_out
    stored = {row["query"]: row for row in held_out if row["arguments_given"] == arguments_given}
    return [
        replace(each, parse=parse_from_json(row)) if (row := stored.get(each.parse.query)) else each
        for each in judge(parser, examples, arguments_given=arguments_given)
    ]


def percent_right(outcomes: Iterable[Outcome]) -> float:
    return 100 * fmean(outcome.is_right for outcome in outcomes)


def interval(percent: float, queries: int) -> tuple[float, float]:
    """Return Wilson's 95% interval for an accuracy that was measured on `queries`."""
    from scipy.stats import binomtest  # which takes half a second

    low, high = binomtest(round(percent * queries / 100), queries).proportion_ci(method="wilson")
    return round(100 * float(low), 1), round(100 * float(high), 1)


@dataclass(frozen=True)
class PairOutcomes:
    pair: Pair
    reference: list[Outcome]
    """The outcomes of the examples that have the word."""
    oov: list[Outcome]
    """The outcomes of the same examples, with the synonym in its place."""


def judge_pairs(
    parser: Parser, outcomes: Sequence[Outcome], pairs: Sequence[Pair]
) -> list[PairOutcomes]:
    """Judge each pair that matches a query of `outcomes`, whose arguments were given."""
    changed = [paraphrase((outcome.example for outcome in outcomes), pair) for pair in pairs]
    examples = [example for by_index in changed for example in by_index.values()]
    after = iter(judge(parser, examples, arguments_given=True))
    return [
        PairOutcomes(pair, [outcomes[i] for i in by_index], list(islice(after, len(by_index))))
        for pair, by_index in zip(pairs, changed, strict=True)
        if by_index
    ]


def pair_measures(judged: Sequence[PairOutcomes]) -> dict[str, Any]:
    """Return the means over pairs, and the figures pooled over queries."""
    if not judged:
        return {"pairs": 0}
    return {
        "reference_accuracy": fmean(percent_right(each.reference) for each in judged),
        "oov_accuracy": fmean(percent_right(each.oov) for each in judged),
        "pooled_reference_accuracy": percent_right(o for each in judged for o in each.reference),
        "pooled_oov_accuracy": percent_right(o for each in judged for o in each.oov),
        "pairs": len(judged),
    }
