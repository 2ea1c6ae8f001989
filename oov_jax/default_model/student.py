"""A small LSTM that answers where it is sure, so that most queries never meet the transformer."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from jaxtyping import Bool, Float

from oov_jax.default_model.outputs import Objection
from oov_jax.default_model.program import BatchOutput, Tagged
from oov_jax.default_model.reading import Reading
from oov_jax.default_model.running import QueryOutput, Runner
from oov_jax.forms.frames import FrameInventory
from oov_jax.models.frames import Exemplars
from oov_jax.runs.network import TrainedNetwork

_SURE = 0.65
"""The least probability of the intent with all its slots."""
_UNOBJECTED, _UNOBJECTED_IF_OPPOSED = 0.9, 0.99
"""A wrong action does most harm where an intent has an opposite."""
_INSIDE_SCOPE = 0.2
"""By how much the cosine to the intent lies above the edge of the scope."""
_FAR_FROM_A_LESSON = 0.5


@dataclass(frozen=True)
class Student:
    runner: Runner
    scope: float
    least_probability: float
    least_unobjected: Float[np.ndarray, " intents"]
    exemplars: Exemplars | None = None
    """The lessons, which the student has not learned, and near which it answers nothing."""

    @classmethod
    def of(cls, network: TrainedNetwork, teacher: Runner) -> Self | None:
        inventory = network.inventory
        if not (network.student and isinstance(inventory, FrameInventory)):
            return None
        is_opposed = [bool(inventory.opposites_of(intent)) for intent in inventory.intents]
        least = np.where(is_opposed, _UNOBJECTED_IF_OPPOSED, _UNOBJECTED)
        # Near the threshold, the network tells right from wrong better than the student does.
        sure = max(_SURE, (1 + network.calibration.threshold) / 2)
        return cls(teacher.of_student(), network.calibration.scope, sure, least)

    def run(self, readings: Sequence[Reading]) -> list[QueryOutput | None]:
        """Return the predictions that the student is sure of, and `None` for the others."""
        predictions = self.runner.run(readings)
        batches = {id(each.batch): each.batch for each in predictions if each}
        is_sure = {key: self._is_sure(batch).tolist() for key, batch in batches.items()}
        return [p if p and is_sure[id(p.batch)][p.row][p.segment] else None for p in predictions]

    def _is_sure(self, batch: BatchOutput) -> Bool[np.ndarray, "rows queries"]:
        tagged = batch.meanings
        assert isinstance(tagged, Tagged)
        is_sure = np.asarray(np.exp(tagged.scores[..., 0]) >= self.least_probability)
        least = self.least_unobjected[tagged.frames.intents[..., 0]]
        is_sure &= batch.objections[..., Objection.NONE] >= least
        is_sure &= tagged.nearest >= self.scope + _INSIDE_SCOPE
        if self.exemplars:
            is_sure &= self.exemplars.nearest_lesson(batch.sentences) <= _FAR_FROM_A_LESSON
        return is_sure
