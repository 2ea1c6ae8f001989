"""From a correction to a checked lesson, which is not learned yet."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import chain, islice

from oov_jax.forms.intents import read_intent
from oov_jax.lessons.form_lessons import FormLearner, is_same_meaning, require_no_slip
from oov_jax.lessons.harm import Witnesses, change_of, counterexamples, harm, overruled
from oov_jax.lessons.lesson import FORCE, Change, Lesson, LessonRefused, Marks, in_force, latest
from oov_jax.lessons.rewording import known_wording
from oov_jax.lessons.rulebook import Rulebook
from oov_jax.lessons.rules import Rule
from oov_jax.lessons.store import edited
from oov_jax.lessons.taught import Taught
from oov_jax.lessons.teacher import Teacher
from oov_jax.lessons.training_queries import TrainingQueries
from oov_jax.parsing.model import Model
from oov_jax.text.arguments import replace_arguments
from oov_jax.text.lexicon import Lexicon
from oov_jax.text.tokens import phrase_of

_NEAREST_EXAMPLES, _FRAMES_FOR_A_FORM = 1000, 150
"""Any query may feel a lesson of a form. If it harms none of the nearest, the rest are spared."""
_REQUESTS, _SAMPLES = 40, 3


@dataclass(frozen=True)
class Proposal:
    """A lesson that has passed its check. `Parser.restore` learns it."""

    lesson: Lesson
    _harm: Callable[[], dict[str, list[Change]]]
    """The parses that it makes worse. A forced lesson waits for these only in `effects`."""
    _before: Taught
    _after: Taught
    _samples: list[str]

    def effects(self, queries: Iterable[str] = ()) -> list[Change]:
        """List what else it changes, among `queries`, taught sentences and sentences like it."""
        others = [*queries, *(each.text for each in self._before.lessons), *self._samples]
        distinct = {phrase_of(each): each for each in others}
        distinct.pop(self.lesson.phrase, None)
        tried = self._before.may_differ(self._after, distinct.values())
        pairs = zip(self._before.parse(tried), self._after.parse(tried), strict=True)
        changes = (change_of(old, new) for old, new in pairs if old.accepted or new.accepted)
        found = (each for each in changes if not is_same_meaning(each.before, each.after))
        return list(dict.fromkeys(chain(*self._harm().values(), found)))


@dataclass(frozen=True)
class Proposer:
    before: Taught
    state_with: Callable[[tuple[Lesson, ...]], Taught]
    untaught: Model
    learner: FormLearner
    training: TrainingQueries

    def for_wording(self, text: str, means: str, force: bool) -> Proposal:
        return self._checked(self._word_lesson(text, means, force), force)

    def for_form(self, text: str, logical_form: str, marks: Marks, force: bool) -> Proposal:
        """Propose the word that explains the form, if one does, and else the form itself."""
        form = self.learner.checked_form(self.before.model, text, logical_form)
        for own in latest(self.before.lessons):
            if own.phrase == phrase_of(text) and _says(self.before, text, form, marks):
                return Proposal(own, dict, self.before, self.before, [])
        if not force:
            taught = [lesson.logical_form for lesson in self.before.lessons]
            require_no_slip(text, form, self.training.symbols, taught, self.untaught.lexicon)
        read = self._without_lessons_of(text).text_for(text)
        # By the untaught model, so that the word rests on no form that may be forgotten.
        if means := known_wording(read, form, self.untaught, self.training):
            with suppress(LessonRefused):
                lesson = replace(self._word_lesson(text, means, False), logical_form=form)
                proposal = self._checked(replace(lesson, marks=marks), force=False)
                if _says(proposal._after, text, form, marks):
                    return proposal
        return self._checked(Lesson(text, text, form, is_fine_tuned=True, marks=marks), force)

    def _without_lessons_of(self, text: str) -> Taught:
        phrase = phrase_of(text)
        return self.state_with(tuple(each for each in self.before.lessons if each.phrase != phrase))

    def _word_lesson(self, text: str, means: str, force: bool) -> Lesson:
        others = self._without_lessons_of(text)
        against = counterexamples(self.learner.counterexample_frames, [means])

        def is_harmless(rules: list[Rule]) -> bool:
            examples = {q: self.training.forms[q] for q in self.training.with_words_of(rules)}
            return not any(harm(others, others.with_rules(rules), {**against, **examples}))

        teacher = Teacher(others, self.untaught.known_words, self.training, is_harmless)
        return teacher.lesson(text, means, force)

    def _checked(self, lesson: Lesson, force: bool) -> Proposal:
        corrected = (each.id for each in self.before.lessons if each.phrase == lesson.phrase)
        replaces = (id_ for id_ in (*corrected, *lesson.replaces) if id_ != lesson.id)
        lesson = replace(lesson, replaces=tuple(dict.fromkeys(replaces)))
        after = self.state_with(edited(self.before.lessons, {lesson.id: lesson}))
        alike = _with_other_names(lesson.text, self.untaught.lexicon)
        harm_by_kind = cache(partial(self._harm_by_kind, lesson, after, alike))
        by_kind = {} if force else harm_by_kind()
        if changes := list(dict.fromkeys(chain(*by_kind.values()))):
            counts = " and ".join(f"{kind} ({len(own)})" for kind, own in by_kind.items() if own)
            rules = f"`{lesson}`" if lesson.rules else "it"
            raise LessonRefused(
                f"{rules} would change the parse of {counts}, such as {changes[0].query!r}: "
                f"{FORCE} if that is meant",
                changes,
            )
        samples = [*self._in_new_words(lesson), *alike]
        return Proposal(lesson, harm_by_kind, self.before, after, samples)

    def _harm_by_kind(
        self, lesson: Lesson, after: Taught, alike: list[str]
    ) -> dict[str, list[Change]]:
        """Try a lesson on training queries, on other lessons' sentences and on counterexamples."""

        def harmed(witnesses: Witnesses) -> list[Change]:
            return list(harm(self.before, after, witnesses))

        ranked, forms = self.training.nearest_first(lesson.text), self.training.forms
        is_new_model = after.model is not self.before.model
        cut = _NEAREST_EXAMPLES if is_new_model else len(ranked)
        if examples := harmed({query: forms[query] for query in ranked[:cut]}):
            examples += harmed({query: forms[query] for query in ranked[cut:]})
        others = (each for each in in_force(after.lessons) if each is not lesson)

        frames, intent = self.learner.counterexample_frames, read_intent(lesson.logical_form, {})
        if lesson.rules:
            against = harmed(counterexamples(frames, [lesson.means]))
        else:
            against = harmed(counterexamples(frames[:_FRAMES_FOR_A_FORM], ranked[:_REQUESTS]))
        # The parser may have mistaken a new word, or a new intent's wording, for a negation.
        has_new_word = any(not {*rule.target} <= {*rule.source} for rule in lesson.rules)
        if not (has_new_word or (intent and intent.name not in self.training.symbols)):
            against += overruled(self.before, after, [lesson.text, *alike])
        return {
            "training queries": examples,
            "taught sentences": harmed({each.text: each.logical_form for each in others}),
            "counterexamples": sorted(set(against), key=lambda each: (len(each.query), each.query)),
        }

    def _in_new_words(self, lesson: Lesson) -> list[str]:
        """Reword a few training queries by the lesson's rules, backwards."""
        backwards = [Rule(rule.target, rule.source) for rule in lesson.rules]
        backwards = list(filter(Rule.is_usable, backwards))
        book = Rulebook(self.untaught.lexicon).extended(backwards)
        queries = sorted(self.training.with_words_of(backwards), key=len)
        return [each.text for each in islice(filter(None, map(book.rewrite, queries)), _SAMPLES)]


def _says(taught: Taught, text: str, form: str, marks: Marks) -> bool:
    """Tell whether a text is accepted with this form, and has its values where they are marked."""
    [parse] = taught.parse([text])
    spans = {argument.span for argument in parse.arguments.values()}
    is_marked = spans.issuperset(filter(None, marks))
    return parse.accepted and is_marked and is_same_meaning(parse.logical_form, form)


def _with_other_names(text: str, lexicon: Lexicon) -> list[str]:
    """Make a few sentences that differ from `text` in one listed name."""
    arguments = replace_arguments(text, lexicon).arguments
    said = {argument.constant for argument in arguments.values()}
    sentences = (
        text[: argument.span[0]] + entry.phrase + text[argument.span[1] :]
        for entry in lexicon.entries
        for token, argument in arguments.items()
        if entry.constant not in said and entry.type == lexicon.type_of(token)
    )
    return list(islice(sentences, _SAMPLES))
