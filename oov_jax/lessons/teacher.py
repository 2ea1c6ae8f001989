"""The rules for a correction, chosen by trying them on its wording and on the training queries."""

from collections.abc import Callable, Container
from dataclasses import dataclass

from oov_jax.forms.trees import is_same_form
from oov_jax.lessons.differences import Correction
from oov_jax.lessons.function_words import function_words
from oov_jax.lessons.lesson import FORCE, Lesson, LessonRefused, latest
from oov_jax.lessons.rule_induction import Choice, proposals
from oov_jax.lessons.rulebook import Rulebook
from oov_jax.lessons.rules import Rule
from oov_jax.lessons.tagged_query import TaggedQuery
from oov_jax.lessons.taught import Taught
from oov_jax.lessons.training_queries import TrainingQueries
from oov_jax.parsing.results import Parse
from oov_jax.text.tokens import phrase_of


@dataclass(frozen=True)
class Teacher:
    taught: Taught
    vocabulary: Container[str]
    training: TrainingQueries
    is_harmless: Callable[[list[Rule]], bool]

    def lesson(self, text: str, means: str, force: bool) -> Lesson:
        known = self.taught.text_for(means)
        as_it_stands, wanted = self.taught.model.parse([text, known])
        if as_it_stands.logical_form is None:
            raise LessonRefused(f"{as_it_stands.reason}: give a new wording that can be parsed")
        if wanted.logical_form is None:
            raise LessonRefused(f"{wanted.reason}: give a known wording that can be parsed")
        if phrase_of(text) in (phrase_of(means), phrase_of(known)):
            raise LessonRefused("both wordings have the same words: say it in others that it knows")
        if not (wanted.accepted or force):
            raise LessonRefused(
                f"the known wording does not parse confidently ({wanted.reason}): "
                f"reword it, or {FORCE}"
            )
        rules = self._rules(text, wanted, force)
        targets = {rule.source: rule.target for rule in rules}
        replaces = tuple(
            lesson.id
            for lesson in latest(self.taught.lessons)
            if any(targets.get(rule.source, rule.target) != rule.target for rule in lesson.rules)
        )
        variants = self._variants(rules)
        return Lesson(text, means, wanted.logical_form, tuple(rules), variants, replaces)

    def _rules(self, text: str, wanted: Parse, force: bool) -> list[Rule]:
        """Return the most general rules that make `text` parse as wanted."""
        book, model = self.taught.book, self.taught.model
        known = TaggedQuery.of(wanted.query, model.lexicon)
        small = function_words(model.config.language)
        for new in self._new_wordings(text, known):
            correction = Correction(new, known, self.vocabulary, small)
            if not force:
                _require_same_arguments(correction)
            for proposal in proposals(correction):
                picked = map(self._least_harmful_rules, proposal)
                rules = list(dict.fromkeys(rule for own in picked for rule in own))
                [parse] = model.parse([book.extended(rules).text_for(text)])
                is_as_sure = parse.accepted or not wanted.accepted
                if is_as_sure and is_same_form(parse.logical_form, wanted.logical_form):
                    return rules
        raise LessonRefused("no rule makes the two parse alike: write their arguments the same way")

    def _new_wordings(self, text: str, known: TaggedQuery) -> list[TaggedQuery]:
        """Return the wording as earlier lessons rewrite it, if that fits, and then as it is."""
        book, lexicon = self.taught.book, self.taught.model.lexicon
        new, rewritten = (TaggedQuery.of(each, lexicon) for each in (text, book.text_for(text)))
        added = set(rewritten.words) - set(new.words)
        agrees = added and added <= set(known.words) and set(rewritten.words) - set(known.words)
        return [rewritten, new] if agrees else [new]

    def _least_harmful_rules(self, choice: Choice) -> list[Rule]:
        """Return the first way that does no harm, or else the most general."""
        return next(filter(self.is_harmless, choice), choice[0]) if choice[1:] else choice[0]

    def _variants(self, rules: list[Rule]) -> tuple[Rule, ...]:
        """Return the rules in other inflections, except those that have a meaning already."""
        from oov_jax.lessons.inflections import variants  # slow to import; parsing needs none

        lexicon = self.taught.model.lexicon

        def has_meaning(rule: Rule) -> bool:
            book = Rulebook(lexicon).extended([rule])
            is_name = len(rule.words) == 1 and rule.words[0] in lexicon.openings
            return is_name or any(map(book.rewrite, self.training.with_words_of([rule])))

        found = (variant for rule in rules for variant in variants(rule, self.vocabulary))
        return tuple(rule for rule in found if rule.source != rule.target and not has_meaning(rule))


def _require_same_arguments(correction: Correction) -> None:
    """Refuse `hops to boston` as `flights to denver`, which would make Boston mean Denver."""
    new, known = correction.new.arguments, correction.known.arguments
    pairs = [pair for pair in correction.differences() if not correction.is_filler(pair)]
    for pair in pairs if len(pairs) > 1 else ():
        ours, theirs = new.get(pair.new), known.get(pair.known)
        if ours and theirs and ours not in known.values() and theirs not in new.values():
            raise LessonRefused(
                f"one wording has {ours} where the other has {theirs}: "
                f"name the same in both, or {FORCE}"
            )
