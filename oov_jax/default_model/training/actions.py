"""The `action` cue, which tells one intent's verbs apart: switching off, closing, unlocking."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from random import Random

from oov_jax.default_model.training.opposites import Opposite
from oov_jax.default_model.training.samples import Sample
from oov_jax.default_model.training.variation import Variation
from oov_jax.forms.frames import VALUE, split_cues
from oov_jax.languages import words_or_english

_NAME = f"( name {VALUE} )"


def types_by_action(
    samples: Sequence[Sample], opposites: Sequence[Opposite]
) -> dict[str, list[str]]:
    """Return the types of device that each action is said of, in intents that have an opposite."""
    opposed, types = {each.intent for each in opposites}, defaultdict[str, set[str]](set)
    for sample in (each for each in samples if each.intent in opposed):
        if action := split_cues(sample.implied)[1].get("action"):
            types[action].update(value.type for value in sample.values if value.label == _NAME)
    return {action: sorted(own) for action, own in types.items() if own}


def crossed(
    sample: Sample, types: Mapping[str, Sequence[str]], variation: Variation, random: Random
) -> Sample | None:
    """Say the verb of a device that it does not fit, so that the cue follows the verb alone."""
    action = split_cues(sample.implied)[1].get("action", "")
    # Elsewhere a cover's verbs may be a lock's too, with the other intent: "mach die Haustür zu".
    opens = sample.language != "en" and words_or_english(sample.language, "house")["cues"]["open"]
    if action not in types or (opens and re.search(opens, sample.pattern)):
        return None
    # The devices that are switched have intents of their own for "raise" and "lower".
    rarer = sorted(types.values(), key=len)[:-1]
    unfit = [type_ for own in rarer for type_ in own if type_ not in types[action]]
    at = next((at for at, value in enumerate(sample.values) if value.label == _NAME), None)
    if at is None or not unfit:
        return None
    values = list(sample.values)
    values[at] = variation.other(values[at]._replace(type=random.choice(unfit), is_listed=None))
    return sample._replace(values=tuple(values))
