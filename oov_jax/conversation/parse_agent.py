"""The agent for any run. It writes a follow-up into the earlier sentence, and parses that."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from oov_jax.conversation.core import (
    Act,
    Ask,
    Outcome,
    commands_in,
    is_worth_asking,
    refusal_of,
)
from oov_jax.conversation.phrases import Phrases
from oov_jax.conversation.wordings import Wordings, wordings_of
from oov_jax.data.home.kinds import OPPOSITES
from oov_jax.parser import Parser
from oov_jax.parsing.intents import intent_of
from oov_jax.parsing.results import Parse
from oov_jax.refusals import Refusal
from oov_jax.text.tokens import Span, tokenize, words_in

Readings = tuple[Parse, ...]
"""A request: one parse, or the two between which a question lets the person choose."""

_CLOSE_RIVAL = 0.7
_INCOMPLETE = (Refusal.MISSING_VALUE, Refusal.UNUSUAL_SLOTS)
_THING_SLOTS = ("floor", "area", "name", "device_class", "domain")


class _Edit(NamedTuple):
    """A sentence with words put in, and the span in which a value must then be found."""

    text: str
    span: Span

    @classmethod
    def of(cls, text: str, old: Span, new: str, before: str = "") -> "_Edit":
        start = old[0] + len(before)
        return cls(text[: old[0]] + before + new + text[old[1] :], (start, start + len(new)))


class ParseAgent:
    def __init__(self, parser: Parser) -> None:
        self.parser, self.phrases = parser, Phrases(parser.config.language)

    @property
    def _wordings(self) -> Wordings:
        return wordings_of(self.parser)

    def understand(self, text: str, last: Readings | None) -> Outcome[Readings]:
        parse = self.parser.parse(text)
        if last and (resolved := self._with_referent(parse, last[0])):
            return self._derived(resolved)
        return self._judged(parse)

    def confirm(self, request: Readings) -> Outcome[Readings]:
        return self._act([replace(each).decided(None) for each in request[0].parts or request[:1]])

    def complete(self, request: Readings, answer: str) -> Outcome[Readings] | None:
        if len(request) > 1:
            return self._choice(request, answer)
        [parse], value = request, self._without_article(self.phrases.answer(answer))
        needs, own = self._wordings.needs(parse), self.parser.parse(answer)
        if not needs or (commands_in(own) and not _is_one_value(own, value)):
            return None
        text = parse.query.rstrip(" .!?")
        joiners = (" " if text.endswith(f" {each}") else f" {each} " for each in needs[0].joiners)
        edits = [_Edit.of(text, (len(text),) * 2, value, each) for each in (*joiners, " ")]
        edits += self._in_place_of_pronoun(text, [value])
        found = (p for p in self._parsed(edits) if len(self._wordings.needs(p)) < len(needs))
        whole = _surest(each for each in found if _name(each) == _name(parse))
        return self._judged(whole) if whole else None

    def redirect(self, request: Readings, part: str, undo: bool) -> Outcome[Readings] | None:
        parse, value = request[0], self._without_article(part)
        spans = [argument.span for argument in parse.arguments.values()]
        wholes = self._parsed([_Edit.of(parse.query, span, value) for span in spans])
        alike = [each for each in wholes if each.template == parse.template]
        alike = alike or [each for each in wholes if _shape(each) == _shape(parse)]
        if not (whole := _surest(alike)):
            return None
        is_other_thing = _thing(whole) != _thing(parse)
        return self._derived(whole, _undoing(parse) if undo and is_other_thing else [])

    def repeat(self, request: Readings) -> Outcome[Readings] | None:
        is_step = re.search(self.phrases["steps"], words_in(request[0].template or ""))
        return self._derived(request[0]) if is_step else None

    def _judged(self, parse: Parse) -> Outcome[Readings]:
        may_be_meant = parse.accepted or parse.refusal in _INCOMPLETE or is_worth_asking(parse)
        is_taught = parse.accepted and self.parser.is_taught(parse.query, by_form=True)
        if may_be_meant and not is_taught and (needs := self._wordings.needs(parse)):
            name, example, _ = needs[0]
            like = self.phrases.says("missing_like", example=example)
            return Ask((parse,), self.phrases.question_for(name) if name else like)
        if commands := commands_in(parse):
            return self._act(commands)
        if not is_worth_asking(parse):
            return refusal_of(parse, self.phrases)
        if not parse.parts and (rival := self._rival(parse)):
            first, second = map(self._wordings.of, (parse, rival))
            question = self.phrases.says("which_reading", first=first, second=second)
            return Ask((parse, rival), question)
        question = self.phrases.says("did_you_mean", wording=self._wordings.of(parse))
        return Ask((parse,), question, takes_yes=True)

    def _act(self, commands: Sequence[Parse]) -> Act[Readings]:
        """Act on the commands. A follow-up is for the last of them, as a sentence of its own."""
        last = commands[-1]
        return Act((self.parser.parse(last.rewritten or "") if commands[1:] else last,), commands)

    def _derived(self, parse: Parse, undoing: Sequence[Parse] = ()) -> Outcome[Readings]:
        """Judge a sentence that the person did not say whole, which opens no door without a yes."""
        outcome = self._judged(parse)
        if not isinstance(outcome, Act):
            return outcome
        if self._lets_in(parse):
            return Ask((parse,), self.phrases.says("did_you_mean", wording=parse.query), True)
        return replace(outcome, parses=[*undoing, parse])

    def _lets_in(self, parse: Parse) -> bool:
        opening = {"lock": "HassTurnOff", "open": "HassTurnOn"}.get(parse.cues.get("action", ""))
        is_guarded = re.search(self.phrases["guarded"], words_in(parse.logical_form or ""))
        return bool(is_guarded) or _name(parse) in (opening, "HassSetPosition")

    def _rival(self, parse: Parse) -> Parse | None:
        """Return a reading of another intent that is nearly as likely, if there is one."""
        for other in self.parser.candidates(parse.query, 3)[1:]:
            tokens = other.template.split()
            arguments = {token: own for token, own in parse.arguments.items() if token in tokens}
            rival = replace(parse, logical_form=other.logical_form, template=other.template)
            rival = replace(rival, arguments=arguments, confidence=other.confidence, cues={})
            is_whole = all(t in arguments for t in tokens if self.parser.model.lexicon.type_of(t))
            is_close = other.confidence >= _CLOSE_RIVAL * parse.confidence
            if is_close and is_whole and _name(rival) != _name(parse):
                return None if self._wordings.needs(rival) else rival
        return None

    def _choice(self, readings: Readings, answer: str) -> Outcome[Readings] | None:
        said = set(tokenize(self._without_article(self.phrases.answer(answer))).words)
        fitting = [r for r in readings if said <= set(tokenize(self._wordings.of(r)).words)]
        if (at := self.phrases.ordinal(answer)) is not None:
            fitting = list(readings[at : at + 1])
        return self.confirm((fitting[0],)) if len(fitting) == 1 else None

    def _with_referent(self, parse: Parse, last: Parse) -> Parse | None:
        """Put what the last request named in the place of "it", where the parse wants for that."""
        is_wanting = parse.cues.get("scope") == "last" or self._wordings.needs(parse)
        if not (is_wanting or parse.refusal in (Refusal.UNCLEAR, Refusal.UNSURE)):
            return None
        things = [_thing(last)] if last.cues else [each.text for each in last.arguments.values()]
        edits = self._in_place_of_pronoun(parse.query, filter(None, things))
        wholes = self.parser.parse_batch(edit.text for edit in edits)
        # Where the verb is a level's or a switch's, the device may choose another intent.
        is_open = not parse.accepted or parse.cues.get("action") == "level"
        wholes = [each for each in wholes if is_open or _name(each) == _name(parse)]
        return _surest(each for each in wholes if each.accepted and (each.arguments or last.cues))

    def _in_place_of_pronoun(self, text: str, things: Iterable[str]) -> list[_Edit]:
        pronoun = re.search(self.phrases["pronoun"], text, re.IGNORECASE)
        article = self.phrases["thing"].format("")
        return [_Edit.of(text, pronoun.span(), each, article) for each in things] if pronoun else []

    def _parsed(self, edits: Sequence[_Edit]) -> list[Parse]:
        """Parse the edited sentences, and keep those in which all the new words are values."""
        parses = self.parser.parse_batch(edit.text for edit in edits)
        return [
            parse
            for parse, edit in zip(parses, edits, strict=True)
            if (parse.accepted or is_worth_asking(parse) or parse.refusal in _INCOMPLETE)
            and _is_read(parse, edit.span)
        ]

    def _without_article(self, text: str) -> str:
        article = self.phrases["thing"].format("")
        return text[len(article) :] if text.lower().startswith(article) else text


def _surest(parses: Iterable[Parse]) -> Parse | None:
    return max(parses, key=lambda parse: (parse.accepted, parse.confidence), default=None)


def _name(parse: Parse) -> str:
    intent = intent_of(parse)
    return intent.name if intent else ""


def _shape(parse: Parse) -> object:
    """Return what stays the same when a value gives way to one of another type."""
    return _name(parse) or parse.template, len(parse.arguments)


def _thing(parse: Parse) -> str:
    """Word the device of a home parse: "kitchen light"."""
    slots = {slot.name: slot.value for slot in getattr(intent_of(parse), "slots", ())}
    kind = next((slots[name] for name in _THING_SLOTS[2:] if name in slots), "")
    return " ".join([*(slots[name] for name in _THING_SLOTS[:2] if name in slots), kind]).strip()


def _is_read(parse: Parse, span: Span) -> bool:
    """Tell whether the span begins with a value, and holds at most a unit or a joiner besides."""
    words = [own for own in tokenize(parse.query).spans if span[0] <= own[0] < span[1]]
    values = [argument.span for argument in parse.arguments.values()]
    are_read = [any(first < end and start < last for first, last in values) for start, end in words]
    return any(are_read[:2]) and are_read.count(False) <= 1


def _is_one_value(parse: Parse, value: str) -> bool:
    return any(value.lower() == each.text.lower() for each in parse.arguments.values())


def _undoing(parse: Parse) -> list[Parse]:
    """Switch a light or a fan back. Without states, nothing else is known to be safe to undo."""
    name, form, template = _name(parse), parse.logical_form or "", parse.template or ""
    if name not in OPPOSITES or not re.search(r"\( (domain|name) (light|fan)\d* \)", template):
        return []
    form, template = (each.replace(name, OPPOSITES[name], 1) for each in (form, template))
    return [replace(parse, logical_form=form, template=template)]
