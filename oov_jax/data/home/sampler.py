"""A balanced sample of commands from a set of templates."""

import math
from collections import Counter, deque
from collections.abc import Sequence
from itertools import cycle, islice

from oov_jax.data.examples import Example
from oov_jax.data.home.annotation import Piece, write_example
from oov_jax.data.home.cues import with_cues
from oov_jax.data.home.fluency import courtesies, is_garbled
from oov_jax.data.home.templates import SentenceTemplate
from oov_jax.data.home.walker import Walker

_EMPHASIS = {
    "HassTurnOn": 2.5,
    "HassTurnOff": 2.5,
    "HassLightSet": 2.0,
    "HassGetState": 1.5,
    "HassMediaSearchAndPlay": 3.0,
    "HassVacuumStart": 1.5,
    "HassMediaPause": 1.2,
    "HassFanSetSpeed": 0.6,
    "HassSetPosition": 0.7,
    "HassIncreaseTimer": 0.7,
    "HassDecreaseTimer": 0.7,
}
_SMALL_TALK = ("HassRespond", "HassNevermind")
_CUES = "action", "lacks"
"""Those that a block's metadata may give."""
_COURTESY = 0.15
_WALKS_FOR_A_COMMAND = 100
_COMMANDS_FOR_A_NEW_ONE = 6


def sample_examples(
    walker: Walker,
    templates: Sequence[SentenceTemplate],
    size: int,
    *,
    floor: int = 0,
    repeats: int = 1,
    excluded: Sequence[Example] = (),
) -> tuple[Example, ...]:
    """Draw up to about `size` shuffled examples, none worded like one of `excluded`.

    A wording comes up to `repeats` times, so that a plain one weighs more than an odd one. One with
    free text has no such limit, and nor has an intent with fewer than `floor` wordings.
    """
    by_intent: dict[str, list[SentenceTemplate]] = {}
    for template in templates:
        by_intent.setdefault(template.intent, []).append(template)
    # The square root keeps the hundreds of timer templates from drowning the other intents.
    weights = {
        intent: _EMPHASIS.get(intent, 1.0) * math.sqrt(len(group))
        for intent, group in by_intent.items()
    }
    seen = Counter({example.given: repeats for example in excluded})
    examples: list[Example] = []
    # Small intents go first, so that large ones take up what those have too few wordings for.
    for intent in sorted(weights, key=weights.__getitem__):
        share = weights[intent] / sum(weights.values())
        quota = max(floor, round(share * (size - len(examples))))
        del weights[intent]
        found = _sample_intent(walker, by_intent[intent], quota, seen, repeats)
        examples += islice(cycle(found), max(floor, len(found)))
    walker.random.shuffle(examples)
    return tuple(examples)


def _sample_intent(
    walker: Walker,
    templates: Sequence[SentenceTemplate],
    quota: int,
    seen: Counter[str],
    repeats: int,
) -> list[Example]:
    """Let the templates take turns, each until it has nothing new to say."""
    turns = deque(templates)
    examples: list[Example] = []
    while turns and len(examples) < quota:
        template = turns.popleft()
        for _ in range(_COMMANDS_FOR_A_NEW_ONE):
            new = [example for example in _say(walker, template) if seen[example.given] < repeats]
            if new:
                seen.update(example.given for example in new if not _has_free_text(example))
                examples += new
                turns.append(template)
                break
    return examples


def _say(walker: Walker, template: SentenceTemplate) -> list[Example]:
    """Return one command, and now and then its polite twin; none if every walk is garbled."""
    for _ in range(_WALKS_FOR_A_COMMAND):
        pieces = walker.walk(template)
        plain = write_example(template.intent, template.block.slots, pieces)
        if not is_garbled(plain, walker.language) and not _has_a_likelier_meaning(plain):
            twins = _polite_twins(walker, template, pieces, plain.query)
            cues = {k: v for k, v in (template.block.metadata or {}).items() if k in _CUES}
            return [with_cues(each, cues, walker.language) for each in (plain, *twins)]
    return []


def _polite_twins(
    walker: Walker, template: SentenceTemplate, pieces: list[Piece], query: str
) -> list[Example]:
    if template.intent in _SMALL_TALK or walker.random.random() >= _COURTESY:
        return []
    pairs = courtesies(query, walker.intents.skip_words, walker.language)
    if not pairs:
        return []
    before, after = walker.random.choice(pairs)
    polite = [f"{before} ", *pieces, f" {after}"]
    return [write_example(template.intent, template.block.slots, polite)]


def _has_free_text(example: Example) -> bool:
    return any(mention.type in ("item", "search_query") for mention in example.mentions or ())


def _has_a_likelier_meaning(example: Example) -> bool:
    """Tell whether other templates give the example's words the meaning that training keeps."""
    is_question = example.template.startswith("( HassGetState ")
    if is_question and example.query.startswith(("all ", "every ", "each ")):
        return True  # "all fans off" is an order, not a question
    # A "garage door" is that kind of door, not any door in the garage.
    return any(
        mention.type == "area" and example.query.startswith("garage door", mention.span[0])
        for mention in example.mentions or ()
    )
