"""The rules for a correction, chosen by trying them on its wording and on the training queries."""

from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Sequence
from dataclasses import dataclass

from oov_jax.forms.trees import is_same_form
from oov_jax.lessons.differences import Correction
from oov_jax.lessons.lesson import FORCE, Change, Lesson, LessonRefused
from oov_jax.lessons.rule_induction import Choice, proposals
from oov_jax.lessons.rulebook import Rulebook
from oov_jax.lessons.rules import Rule
from oov_jax.lessons.tagged_query import TaggedQuery
from oov_jax.parsing.results import Parse
from oov_jax.text.lexicon import Lexicon
from oov_jax.text.tokens import phrase_of, tokenize

_CHECKED_AT_ONCE, _MOST_CHANGES = 128, 500


class TrainingQueries:
    """The training queries by their words, so that a rule is tried only where it may fit."""

    def __init__(self, queries: Iterable[str]) -> None:
        self._queries = list(dict.fromkeys(queries))
        self._by_word: dict[str, set[int]] = defaultdict(set)
        for index, query in enumerate(self._queries):
            for word in tokenize(query).words:
                self._by_word[word].add(index)

    def with_words_of(self, rules: Iterable[Rule]) -> list[str]:
        """Return the queries that have all the words of some rule."""
        found: set[int] = set()
        for rule in rules:
            found |= set.intersection(*(self._by_word.get(word, set()) for word in rule.words))
        return [self._queries[index] for index in sorted(found)]


@dataclass(frozen=True)
class Teacher:
    parse: Callable[[list[str]], list[Parse]]
    """The model's own parsing, without any rule."""
    lexicon: Lexicon
    vocabulary: Container[str]
    training: TrainingQueries
    lessons: Sequence[Lesson]
    book: Rulebook

    def lesson(self, text: str, means: str, force: bool) -> Lesson:
        """Return a new lesson, or an earlier one that already says it all."""
        known = self.book.text_for(means)
        [as_it_stands], [wanted] = self.parse([text]), self.parse([known])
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
        rules, changes = self._rules(text, wanted, force)
        if changes and not force:
            raise LessonRefused(
                f"`{'; '.join(map(str, rules))}` would change the parse of training queries, "
                f"such as {changes[0].query!r}: {FORCE} if that is meant",
                changes,
            )
        in_force = {rule.source: (rule, each) for each in self.lessons for rule in each.rules}
        earlier = [in_force[rule.source] for rule in rules if rule.source in in_force]
        for _, lesson in earlier:
            # It becomes the latest again, which must not bring back a rule that was replaced.
            if all(in_force.get(rule.source) == (rule, lesson) for rule in (*rules, *lesson.rules)):
                return lesson
        replaces = dict.fromkeys(lesson.id for rule, lesson in earlier if rule not in rules)
        variants = self._variants(rules)
        return Lesson(text, means, wanted.logical_form, tuple(rules), variants, tuple(replaces))

    def _rules(self, text: str, wanted: Parse, force: bool) -> tuple[list[Rule], list[Change]]:
        """Return the most general rules that make `text` parse as wanted, and what they change."""
        known = TaggedQuery.of(wanted.query, self.lexicon)
        for new in self._new_wordings(text, known):
            correction = Correction(new, known, self.vocabulary)
            if not force:
                _require_same_arguments(correction)
            for proposal in proposals(correction):
                picked = list(map(self._least_harmful_rules, proposal))
                rules = list(dict.fromkeys(rule for own, _ in picked for rule in own))
                [parse] = self.parse([self.book.extended(rules).text_for(text)])
                is_as_sure = parse.accepted or not wanted.accepted
                if is_as_sure and is_same_form(parse.logical_form, wanted.logical_form):
                    return rules, [change for _, changes in picked for change in changes]
        raise LessonRefused("no rule makes the two parse alike: write their arguments the same way")

    def _new_wordings(self, text: str, known: TaggedQuery) -> list[TaggedQuery]:
        """Return the wording as earlier lessons rewrite it, if that fits, and then as it is."""
        new, rewritten = (TaggedQuery.of(t, self.lexicon) for t in (text, self.book.text_for(text)))
        added = set(rewritten.words) - set(new.words)
        agrees = added and added <= set(known.words) and set(rewritten.words) - set(known.words)
        return [rewritten, new] if agrees else [new]

    def _least_harmful_rules(self, choice: Choice) -> tuple[list[Rule], list[Change]]:
        """Return the first way that changes no training parse, or the first and its changes."""
        changes = self._changes(choice[0], _MOST_CHANGES)
        for narrower in choice[1:] if changes else ():
            if not self._changes(narrower, 1):
                return narrower, []
        return choice[0], changes

    def _changes(self, rules: list[Rule], enough: int) -> list[Change]:
        """Return the training parses that `rules` change, stopping once there are `enough`."""
        queries = self.training.with_words_of(rules)
        book = self.book.extended(rules) if queries else self.book
        texts = ((query, self.book.text_for(query), book.text_for(query)) for query in queries)
        touched = [(query, old, new) for query, old, new in texts if old != new]
        changes: list[Change] = []
        for start in range(0, len(touched), _CHECKED_AT_ONCE):
            own, old, new = map(list, zip(*touched[start : start + _CHECKED_AT_ONCE], strict=True))
            changes += [
                Change(query, before.logical_form, after.logical_form)
                for query, before, after in zip(own, self.parse(old), self.parse(new), strict=True)
                if not is_same_form(before.logical_form, after.logical_form)
            ]
            if len(changes) >= enough:
                break
        return changes

    def _variants(self, rules: list[Rule]) -> tuple[Rule, ...]:
        """Return the rules in other inflections, except those that have a meaning already."""
        from oov_jax.lessons.inflections import variants  # slow to import; parsing needs none

        def has_meaning(rule: Rule) -> bool:
            book = Rulebook(self.lexicon).extended([rule])
            is_name = len(rule.words) == 1 and rule.words[0] in self.lexicon.openings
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
