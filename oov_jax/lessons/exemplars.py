"""How the `open` model learns logical forms: at once, and with no gradient.

The taught wording gets its form exactly. Where forms are intents, the wording also stands beside
the prototypes as an exemplar, so that queries near it get its intent.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from jaxtyping import Float

from oov_jax.forms.frames import Frame, FrameInventory, frame_of
from oov_jax.forms.trees import is_same_form
from oov_jax.lessons.form_lessons import form_with_constants
from oov_jax.lessons.lesson import Change, Lesson, LessonRefused
from oov_jax.lessons.taught_forms import TaughtForms
from oov_jax.models.frames import Exemplars
from oov_jax.parsing.model import Model
from oov_jax.parsing.open.model import OpenModel
from oov_jax.parsing.results import Parse
from oov_jax.runs.network import TrainedNetwork
from oov_jax.text.arguments import replace_arguments
from oov_jax.text.tokens import tokenize

_LEAST_FALL = 1.5
"""One sentence speaks for a smaller region than a prototype does."""
_MARGIN = 0.15
"""By which a training example stays nearer to its prototype than to another intent's exemplar."""


class _TaughtModel(OpenModel):
    forms: TaughtForms

    def corrected(self, parse: Parse, given: bool) -> Parse:
        return self.forms.parse(parse, given) or parse


class ExemplarLearner:
    """A `FormLearner`. It stores nothing, since all follows from the lessons' text."""

    def __init__(self, untaught: OpenModel) -> None:
        self._untaught, self._network = untaught, untaught.network

    def checked_form(self, model: Model, wording: str, form: str) -> str:
        [reading] = self._untaught.read([wording], given=False)
        if not reading.words:
            raise LessonRefused(f"{reading.problem}: give a wording that can be parsed")
        arguments = replace_arguments(wording, model.lexicon).arguments
        form = form_with_constants(form, arguments, model.lexicon, self._network.notation)
        if changes := self._spoiled_by(Lesson(wording, wording, form, is_fine_tuned=True)):
            raise LessonRefused(
                f"it contradicts the training example {changes[0].query!r}: "
                "teach another wording, or mend the example and train anew",
                changes,
            )
        return form

    def model_with(self, lessons: Sequence[Lesson]) -> Model:
        network, exemplars = self._network, None
        forms = TaughtForms(lessons, network.lexicon, network.notation)
        words = {word for lesson in lessons for word in tokenize(lesson.means).words}
        domain = network.domain._replace(words=sorted(words.union(network.domain.words)))
        network = replace(network, domain=domain)
        if isinstance(network.inventory, FrameInventory):
            frames = {}
            for lesson in lessons:
                template, arguments = forms.template_of(lesson)
                # A taught value may be of no listed type, so each token stands for its own.
                type_of = dict(zip(arguments, arguments, strict=True)).get
                if frame := frame_of(template, list(arguments), type_of):
                    frames[lesson.means] = frame, frame.intent == template
            network, exemplars = self._with_frames(network, frames)
        model = _TaughtModel(network, self._untaught.beam_size, exemplars)
        model.forms = forms
        return model

    def save(self, lessons: Sequence[Lesson], model: Model) -> None:
        pass

    def keep_only(self, lessons: Sequence[Lesson]) -> None:
        pass

    def _spoiled_by(self, lesson: Lesson) -> list[Change]:
        """The training examples that are worded like it, and that it would turn wrong."""
        lexicon, dataset = self._network.lexicon, self._network.dataset()
        forms = TaughtForms([lesson], lexicon, self._network.notation)
        words = {
            w for w in replace_arguments(lesson.means, lexicon).words if not lexicon.type_of(w)
        }
        alike = [each for each in (*dataset.train, *dataset.dev) if words <= {*each.given_words}]
        changes = []
        for example in alike:
            labelled = Parse(example.query, example.logical_form, None, {}, 1.0, True, None, [])
            taught = forms.parse(labelled, given=False)
            if taught and not is_same_form(taught.logical_form, example.logical_form):
                changes.append(Change(example.query, example.logical_form, taught.logical_form))
        return changes

    def _with_frames(
        self, network: TrainedNetwork, frames: dict[str, tuple[Frame, bool]]
    ) -> tuple[TrainedNetwork, Exemplars | None]:
        """A frame with a slot that the tagger lacks gets no exemplar: half a form is no parse."""
        inventory, intents = network.inventory, {}
        assert isinstance(inventory, FrameInventory)
        known = len(inventory.intents)
        for wording, (frame, is_bare) in frames.items():
            if wider := inventory.with_frame(frame, is_bare):
                inventory, intents[wording] = wider, wider.intents.index(frame.intent)
        if not intents:
            return network, None
        vectors, owners = self._untaught.sentences(list(intents)), np.array([*intents.values()])
        head, more = dict(network.params["head"]), [(0, len(inventory.intents) - known), (0, 0)]
        falls = _falls(vectors, owners, network.anchors, head["prototypes"])
        head |= {name: np.pad(head[name], more) for name in ("prototypes", "tag_bias")}
        network = replace(network, inventory=inventory, params=network.params | {"head": head})
        return network, Exemplars(vectors, owners.astype(np.int32), falls)


def _falls(
    vectors: Float[np.ndarray, "exemplars size"],
    intents: np.ndarray,
    anchors: Float[np.ndarray, "anchors size"],
    prototypes: Float[np.ndarray, "intents size"],
) -> Float[np.ndarray, " exemplars"]:
    """Steep enough that no exemplar takes a training example from its intent."""
    anchors, prototypes = anchors.astype(np.float32), prototypes.astype(np.float32)
    cosines = anchors @ (prototypes / np.linalg.norm(prototypes, axis=1, keepdims=True)).T
    needed = (1 - cosines.max(1) + _MARGIN) / np.maximum(1 - vectors @ anchors.T, 1e-3)
    is_other = cosines.argmax(1) != intents[:, None]
    return (needed * is_other).max(1, initial=_LEAST_FALL).astype(np.float32)
