"""The evidence for and against acting on a parse: its confidence, and what it leaves out."""

import math
from collections.abc import Iterator, Mapping, Sequence
from datetime import timedelta
from itertools import chain
from typing import NamedTuple, Self

from oov_jax.default_model.outputs import Objection
from oov_jax.default_model.reading import MarkedPhrase, Reading
from oov_jax.forms.intents import length_in, read_intent, states_length
from oov_jax.refusals import Problem, Refusal, decide
from oov_jax.runs.network import Calibration, Domain
from oov_jax.text.entities import Argument
from oov_jax.text.numbers import NUMBER_OPENINGS
from oov_jax.text.quantities import KINDS
from oov_jax.text.quantities.measures import only_measure
from oov_jax.text.tokens import Span

_REFUSALS = {
    Objection.NEGATED: Refusal.NEGATED,
    Objection.DEFERRED: Refusal.DEFERRED,
    Objection.EXCEPTED: Refusal.EXCEPTION,
    Objection.REPORTED: Refusal.NOT_A_REQUEST,
    Objection.OFF_TOPIC: Refusal.OFF_TOPIC,
    Objection.GIBBERISH: Refusal.GIBBERISH,
    Objection.UNCLEAR: Refusal.UNCLEAR,
    Objection.SEVERAL: Refusal.SEVERAL_COMMANDS,
}
MOST_WHEN_REFUSED = 0.2
"""The confidence of a parse that is refused whatever the threshold."""
_LEAST_UNOBJECTED = 0.6
_SCOPE_WIDTH = 0.04
_NUMBER_WORDS = frozenset(NUMBER_OPENINGS) - {"second"}


class Evidence(NamedTuple):
    """What the network says of its best parse."""

    log_probability: float
    of_intent: float
    """The part of `log_probability` that is the intent's, where there are intents."""
    nearest: float | None
    """The cosine to the nearest intent, where there are intents."""
    objections: Sequence[float]
    unknown_words: int
    """How many words are in no value and in no training example."""

    @property
    def of_rest(self) -> tuple[float, int]:
        """The log-odds of all but the intent, and the unknown words that count against it."""
        return log_odds(self.log_probability - self.of_intent), min(self.unknown_words, 3)

    def without(self, objection: Objection) -> Self:
        """Return the evidence given that this objection does not hold."""
        others = [chance * (kind != objection) for kind, chance in enumerate(self.objections)]
        return self._replace(objections=[chance / (sum(others) or 1) for chance in others])


def chances(evidence: Evidence, calibration: Calibration) -> tuple[float, float]:
    """Return the chance that the intent is right, and the chance that the rest is right then."""
    intent = 1.0
    if calibration.of_intent:
        slope, shift = calibration.of_intent
        intent = _sigmoid(slope * log_odds(evidence.of_intent) + shift)
    else:
        evidence = evidence._replace(of_intent=0.0)
    odds, unknown_words = evidence.of_rest
    shift = calibration.shift + calibration.per_unknown_word * unknown_words
    return intent, _sigmoid(calibration.slope * odds + shift)


def log_odds(log_probability: float) -> float:
    log_probability = min(max(log_probability, -30), -1e-4)
    return log_probability - math.log(-math.expm1(log_probability))


def weigh(
    evidence: Evidence, flaw: Problem | None, calibration: Calibration, min_confidence: float
) -> tuple[float, Problem | None]:
    """Return the chance that acting on the parse is right, and what `decide` makes of it."""
    right = math.prod(chances(evidence, calibration))
    in_scope = 1.0
    if evidence.nearest is not None:
        in_scope = _sigmoid((evidence.nearest - calibration.scope) / _SCOPE_WIDTH)
    unobjected = evidence.objections[Objection.NONE]
    confidence = round(right * in_scope * unobjected, 4)
    objection = None
    if unobjected < _LEAST_UNOBJECTED:
        objection = _REFUSALS[max(_REFUSALS, key=evidence.objections.__getitem__)]
    problem = decide(confidence, min_confidence, flaw, objection, is_far=in_scope < 0.5)
    is_overruled = objection or (flaw and problem is flaw)
    return min(confidence, MOST_WHEN_REFUSED) if is_overruled else confidence, problem


def left_over(
    reading: Reading, used: Sequence[Span], form: str, domain: Domain, is_cut: bool = False
) -> Problem | None:
    """Find a name or a quantity that the parse should have used, and leaves out.

    One of several commands must use every quantity, since the cut may have taken its "at".
    """
    mentions = chain(unused(reading, used), _absorbed_by_a_name(reading, used))
    mentions = chain(
        mentions, (m for m in _after_a_comma(reading, used) if m.phrase in domain.new_names)
    )
    for kind, phrase, (start, end) in mentions:
        # The network reads a stand-in for a new name, so it can't have taken it for a plain word.
        is_needed = kind in domain.must_use or kind == f"name {domain.new_names.get(phrase)}"
        is_needed = is_needed or (phrase in domain.added_names and not domain.is_usual(phrase))
        is_needed = is_needed or (is_cut and kind in KINDS)
        said = reading.query[start:end]
        if is_needed and phrase not in domain.may_be_plain and not states_length(form, said):
            return Problem.of(Refusal.UNUSED_VALUE, said)
    return None


def wrong_action(
    reading: Reading, used: Sequence[Span], cues: Mapping[str, str], domain: Domain
) -> Problem | None:
    """Refuse "kill the front door", where the intent that fits a lamp would unlock a lock."""
    if (action := cues.get("action", "")) not in domain.types_by_action:
        return None
    known = {f"name {type_}" for own in domain.types_by_action.values() for type_ in own}
    names = [each for each in reading.mentions if each.span in used and each.kind in known]
    if not names or any(
        n.kind.removeprefix("name ") in domain.types_by_action[action] for n in names
    ):
        return None
    return Problem.of(Refusal.MISPLACED_VALUE, reading.query[slice(*names[0].span)])


def wrong_unit(
    reading: Reading, template: str, arguments: Mapping[str, Argument]
) -> Problem | None:
    """Refuse "two minutes" in a slot for hours, and slots that add up to another time."""
    if not (durations := [mention for mention in reading.mentions if mention.kind == "duration"]):
        return None
    _, slots = read_intent(template, arguments) or ("", [])
    for name, (start, end) in ((slot.name, slot.span) for slot in slots if slot.span):
        for word in [word for word in reading.words if word.span[0] >= end][:1]:
            named, said = (only_measure(f"1 {unit}") for unit in (name.split("_")[-1], word.text))
            if isinstance(named, timedelta) and isinstance(said, timedelta) and named != said:
                return Problem.of(Refusal.MISPLACED_VALUE, reading.query[start : word.span[1]])
    places = (slot.span[0] for slot in slots if slot.span and length_in([slot]) is not None)
    total = length_in(slots)
    if total is None or not all(any(a <= at < b for *_, (a, b) in durations) for at in places):
        return None  # a bare number, as in "add five to the ten minute timer", has no unit to check
    texts = [reading.query[slice(*mention.span)] for mention in durations]
    measures = [each for each in map(only_measure, texts) if each is not None]
    times = [each for each in measures if isinstance(each, timedelta)]
    if len(measures) == len(texts) and total not in (*times, sum(times, timedelta())):
        return Problem.of(Refusal.MISPLACED_VALUE, texts[0])
    return None


def unused(reading: Reading, used: Sequence[Span]) -> Iterator[MarkedPhrase]:
    """Yield the mentions that `used` leaves out, wholly or in part. A unit may stay outside."""
    for mention in reading.mentions:
        words = [word for word in reading.words if _overlap(word.span, mention.span)]
        out = [word.text for word in words if not any(_overlap(word.span, each) for each in used)]
        if mention.kind in KINDS and len(out) < len(words):
            out = [word for word in out if word in _NUMBER_WORDS or not word.isalpha()]
        if out and out != ["'s"]:
            yield mention


def _absorbed_by_a_name(reading: Reading, used: Sequence[Span]) -> Iterator[MarkedPhrase]:
    """Yield a mention that follows a listed name inside one value: "the back door 4471"."""
    for start, end in used:
        inside = [each for each in reading.mentions if start <= each.span[0] < each.span[1] <= end]
        names = [each for each in inside if each.kind not in KINDS and each.span[0] == start]
        if names and all(name.span[1] < end for name in names):
            after = (word.span[0] for word in reading.words if word.span[0] >= names[0].span[1])
            following = next(after, end)
            yield from (each for each in inside if each.span[0] == following)


def _after_a_comma(reading: Reading, used: Sequence[Span]) -> Iterator[MarkedPhrase]:
    """Yield a mention that ends a value of two clauses, as in "it's damp, dehumidifier on"."""
    for start, end in used:
        last = (each for each in reading.mentions if each.span[1] == end)
        yield from (each for each in last if "," in reading.query[start : each.span[0]])


def _overlap(one: Span, other: Span) -> bool:
    return one[0] < other[1] and other[0] < one[1]


def _sigmoid(x: float) -> float:
    return (1 + math.tanh(x / 2)) / 2
