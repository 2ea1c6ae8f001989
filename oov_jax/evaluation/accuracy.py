"""The paper's measures (section 5.1), and accuracy end to end. All are percentages."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from statistics import fmean
from typing import Any

from oov_jax.data.examples import Example
from oov_jax.data.pairs import Pair, paraphrase
from oov_jax.forms.trees import is_same_form
from oov_jax.parser import Parser
from oov_jax.parsing.results import Parse, parse_from_json


@dataclass(frozen=True)
class Outcome:
    example: Example
    parse: Parse
    gold: str
    is_right: bool


def judge(parser: Parser, examples: Sequence[Example], *, arguments_given: bool) -> list[Outcome]:
    def outcome(example: Example, parse: Parse) -> Outcome:
        gold = example.template if arguments_given else example.logical_form
        return Outcome(example, parse, gold, is_same_form(parse.logical_form, gold))

    queries = [each.given if arguments_given else each.query for each in examples]
    return list(
        map(outcome, examples, parser.parse_batch(queries, arguments_given=arguments_given))
    )


def judge_unseen(
    parser: Parser, examples: Sequence[Example], *, arguments_given: bool
) -> list[Outcome]:
    """As `judge`. An example that training held out at first is judged by its parse from then."""
    held_out: Sequence[Mapping[str, Any]] = parser.trained.held_out
    stored = {row["query"]: row for row in held_out if row["arguments_given"] == arguments_given}
    outcomes = judge(parser, examples, arguments_given=arguments_given)
    for index, each in enumerate(outcomes):
        if row := stored.get(each.parse.query):
            parse = parse_from_json(row)
            outcomes[index] = replace(
                each, parse=parse, is_right=is_same_form(parse.logical_form, each.gold)
            )
    return outcomes


def percent_right(outcomes: Iterable[Outcome]) -> float:
    return 100 * fmean(outcome.is_right for outcome in outcomes)


@dataclass(frozen=True)
class PairOutcomes:
    pair: Pair
    reference: list[Outcome]
    """On the examples that have the word."""
    oov: list[Outcome]
    """On the same examples with the synonym in its place."""


def judge_pairs(
    parser: Parser, outcomes: Sequence[Outcome], pairs: Sequence[Pair]
) -> list[PairOutcomes]:
    """From the `outcomes` with arguments given: the pairs that match a query."""
    changed = [paraphrase((outcome.example for outcome in outcomes), pair) for pair in pairs]
    examples = [example for by_index in changed for example in by_index.values()]
    after = iter(judge(parser, examples, arguments_given=True))
    return [
        PairOutcomes(pair, [outcomes[i] for i in by_index], list(islice(after, len(by_index))))
        for pair, by_index in zip(pairs, changed, strict=True)
        if by_index
    ]


def pair_measures(judged: Sequence[PairOutcomes]) -> dict[str, Any]:
    """Means over pairs, and beside them the figures pooled over queries."""
    if not judged:
        return {"pairs": 0}
    return {
        "reference_accuracy": fmean(percent_right(each.reference) for each in judged),
        "oov_accuracy": fmean(percent_right(each.oov) for each in judged),
        "pooled_reference_accuracy": percent_right(o for each in judged for o in each.reference),
        "pooled_oov_accuracy": percent_right(o for each in judged for o in each.oov),
        "pairs": len(judged),
    }
