"""How the `open` model learns logical forms: at once, and with no gradient.

The taught wording gets its form exactly. Where forms are intents, the wording is also an
exemplar, so that queries near it get its intent.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, cached_property
from random import Random

import numpy as np

from oov_jax.default_model.model import OpenModel
from oov_jax.default_model.nearness import FORBIDDING, fit_exemplars
from oov_jax.forms.frames import Frame, FrameInventory, frame_of
from oov_jax.lessons.form_lessons import TaughtForms, form_with_constants
from oov_jax.lessons.harm import REQUEST, counterexamples
from oov_jax.lessons.lesson import Lesson, LessonRefused
from oov_jax.models.frames import Exemplars
from oov_jax.parsing.model import Model
from oov_jax.parsing.results import Parse, of_original
from oov_jax.runs.network import TrainedNetwork
from oov_jax.text.arguments import replace_arguments
from oov_jax.text.spelling import Speller
from oov_jax.text.tokens import tokenize

_DRAWS, _RIVALS_OF_A_KIND = 30, 100


class _TaughtModel(OpenModel):
    forms: TaughtForms
    speller: Speller
    """A speller for the lessons' sentences, so that a typo does not undo a lesson."""

    def taught_parse(self, query: str, given: bool) -> Parse | None:
        if taught := self.forms.parse(query, given):
            return taught
        words = tokenize(query).words
        typos = {word for word in words if word.isalpha() and not self.reader.is_word(word)}
        repair = self.speller.repair(query, typos) if typos else None
        if repair and (taught := self.forms.parse(repair.text, given)):
            return of_original(taught, repair, [word for word in words if word in typos])
        return None


@cache
def _counterexample_frames(language: str) -> list[str]:
    """Draw wordings from the templates of training that forbid a whole request or put it off."""
    from oov_jax.default_model.training.wording import expanded, filled, wordings  # needs hassil

    random, fields = Random(0), {"request": REQUEST, "command": REQUEST}
    kinds = [objection.name.lower() for objection in FORBIDDING]
    groups = (each for each in wordings(language)["groups"] if each["objection"] in kinds)
    templates = [template for group in groups for template in group["templates"]]
    frames = (filled(expanded(each, random, language), fields) for each in templates * _DRAWS)
    return [frame for frame in dict.fromkeys(frames) if frame and REQUEST in frame]


class ExemplarLearner:
    """A `FormLearner`. It stores nothing, since all follows from the lessons' text."""

    def __init__(self, untaught: OpenModel) -> None:
        self._untaught, self._network = untaught, untaught.network
        self.notation = untaught.network.notation
        self._encoded: dict[str, tuple[np.ndarray, np.ndarray]] = {}
        """Each wording's vector and objections, as the untaught network has them."""

    @property
    def counterexample_frames(self) -> Sequence[str]:
        return _counterexample_frames(self._network.config.language)

    def checked_form(self, model: Model, wording: str, form: str) -> str:
        [reading] = self._untaught.read([wording], given=False)
        if reading.problem and not reading.words:
            raise LessonRefused(f"{reading.problem.reason}: give a wording that can be parsed")
        arguments = replace_arguments(wording, model.lexicon).arguments
        return form_with_constants(form, arguments, model.lexicon, self.notation)

    def model_with(self, lessons: Sequence[Lesson], forms: TaughtForms) -> Model:
        network, exemplars = self._network, None
        said = [tokenize(lesson.text).words for lesson in lessons]
        words = {word for own in said for word in own}
        domain = network.domain._replace(words=sorted(words.union(network.domain.words)))
        network = replace(network, domain=domain)
        if isinstance(network.inventory, FrameInventory):
            frames = {}
            for lesson in lessons:
                template, arguments = forms.template_of(lesson)
                # A taught value may be of no listed type, so each token stands for its own.
                type_of = dict(zip(arguments, arguments, strict=True)).get
                if frame := frame_of(template, list(arguments), type_of):
                    frames[lesson.text] = frame, frame.intent == template
            network, exemplars = self._with_frames(network, frames)
        runner = self._untaught.runner
        runner = runner.with_lessons(network, exemplars) if exemplars else runner
        model = _TaughtModel(network, self._untaught.beam_size, runner)
        model.forms, model.speller = forms, Speller(said, domain.words)
        return model

    def save(self, lessons: Sequence[Lesson], model: Model) -> None:
        pass

    def keep_only(self, lessons: Sequence[Lesson]) -> None:
        pass

    @cached_property
    def _rivals(self) -> np.ndarray:
        """The vectors of counterexamples, near which a new intent excuses no objection."""
        queries = list(self._network.domain.queries)
        Random(0).shuffle(queries)
        plain = counterexamples([f"don't {REQUEST}"] * _RIVALS_OF_A_KIND, queries)
        varied = counterexamples(self.counterexample_frames[:_RIVALS_OF_A_KIND], queries)
        return self._untaught.encoded([*plain, *varied])[0]

    def _with_frames(
        self, network: TrainedNetwork, frames: dict[str, tuple[Frame, bool]]
    ) -> tuple[TrainedNetwork, Exemplars | None]:
        """Make exemplars of the frames, but for any with a slot that the tagger lacks."""
        inventory, intents = network.inventory, {}
        assert isinstance(inventory, FrameInventory)
        for wording, (frame, is_bare) in frames.items():
            if wider := inventory.with_frame(frame, is_bare):
                inventory, intents[wording] = wider, wider.intents.index(frame.intent)
        if not intents:
            return network, None
        new = [wording for wording in intents if wording not in self._encoded]
        for wording, vector, own in zip(new, *self._untaught.encoded(new), strict=True):
            self._encoded[wording] = vector, own
        vectors = np.array([self._encoded[wording][0] for wording in intents])
        objections = np.array([self._encoded[wording][1] for wording in intents])
        owners = np.array([*intents.values()])
        head = network.params["head"]
        prototypes, exemplars = fit_exemplars(
            vectors, objections, owners, network.anchors, head["prototypes"], lambda: self._rivals
        )
        params = network.params | {"head": head | {"prototypes": prototypes}}
        return replace(network, inventory=inventory, params=params), exemplars
