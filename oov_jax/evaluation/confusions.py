"""What a parser gets wrong, in a few lines."""

from collections import Counter
from collections.abc import Sequence

from oov_jax.data.examples import Dataset, Example
from oov_jax.evaluation.accuracy import Outcome, judge, judge_unseen, percent_right
from oov_jax.forms.grammar import DEPTH_CHANGE
from oov_jax.parser import Parser
from oov_jax.text.form_tokens import form_tokens

_TRAINING_SAMPLE = 1000
_SHOWN = 5
_TOKENS_SHOWN = 4


def summary(parser: Parser, dataset: Dataset) -> str:
    """The accuracy and the commonest confusions, on held-out examples where there are any."""
    held_out = dataset.dev or dataset.test
    outcomes = judge_unseen(
        parser, held_out or dataset.train[:_TRAINING_SAMPLE], arguments_given=False
    )
    kind = "held-out examples" if held_out else "training examples, as none could be held out"
    lines = [f"Accuracy, end to end: {percent_right(outcomes):.1f}% of {len(outcomes)} {kind}"]
    confusions = [(confusion(each), each.example.query) for each in outcomes if not each.is_right]
    first_query = dict(reversed(confusions))
    lines.append("Commonest confusions, expected -> parsed:" if confusions else "Confusions: none")
    lines += [
        f"{count:5}  {text}, as in {first_query[text]!r}"
        for text, count in Counter(text for text, _ in confusions).most_common(_SHOWN)
    ]
    return "\n".join(lines)


def confusion(outcome: Outcome) -> str:
    """The tokens that the parse lacks, and those that it has instead."""
    gold, parsed = (
        Counter(token for token in form_tokens(form) if token not in DEPTH_CHANGE and token != ",")
        for form in (outcome.gold, outcome.parse.logical_form or "")
    )
    if gold == parsed:
        return "the same tokens in other places"
    return f"{_few(gold - parsed)} -> {_few(parsed - gold)}"


def _few(tokens: Counter[str]) -> str:
    shown = [*list(tokens)[:_TOKENS_SHOWN], *["..."] * (len(tokens) > _TOKENS_SHOWN)]
    return " ".join(shown) or "(nothing)"


def regressions(
    parser: Parser, baseline: Parser, examples: Sequence[Example]
) -> list[dict[str, str | None]]:
    """The queries that `baseline` gets right and `parser` gets wrong."""
    outcomes = (judge(each, examples, arguments_given=False) for each in (parser, baseline))
    return [
        {"query": now.example.query, "gold": now.gold, "logical_form": now.parse.logical_form}
        for now, before in zip(*outcomes, strict=True)
        if before.is_right and not now.is_right
    ]
