"""From what was said in a house to the intents that Home Assistant is to handle."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from oov_jax.home.delays import Delayed, split_delay
from oov_jax.home.house import House, Place
from oov_jax.home.kinds import domains_of, lets_in
from oov_jax.home.matcher import Matcher
from oov_jax.home.targets import Action, CommandRefused, Request, found_by, words_of
from oov_jax.parser import Parser
from oov_jax.parsing.intents import intent_of
from oov_jax.parsing.results import Parse
from oov_jax.refusals import Refusal
from oov_jax.text.quantities import number_constant

SURE_ENOUGH_TO_LET_IN = 0.8
"""The confidence needed to unlock, or to open a door, a garage, a gate, a window or a valve."""

_PERCENTAGES = ("brightness", "position", "percentage", "volume_level", "volume_step")
_FREE_TEXT = ("name", "area", "floor", "item", "message", "search_query", "state")
_LONGEST_FOR_THE_MATCHER = 300


class Answer(NamedTuple):
    actions: Sequence[Action]
    reason: str | None = None
    """Why there are no actions, in words that can be spoken."""

    def to_json(self) -> dict[str, Any]:
        intents = [{"name": each.name, "slots": each.slots} for each in self.actions]
        return {"intents": intents, "reason": self.reason}


class Agent:
    def __init__(self, parser: Parser, house: House, definition: Mapping[str, Any]) -> None:
        """`parser` must know the house's names. `definition` holds the matcher's sentences."""
        self.parser, self.house, self.matcher = parser, house, Matcher(definition, house)

    def answer(self, text: str, here: Place | None = None) -> Answer:
        """Answer a text that was heard in `here`. Of several commands, all are done or none."""
        try:
            if len(text) <= _LONGEST_FOR_THE_MATCHER and (delayed := split_delay(text)):
                with suppress(CommandRefused):  # it may set a timer, or be no command at all
                    return Answer(self._timers(delayed, here))
            return Answer(self._actions(text, here))
        except CommandRefused as refusal:
            reason = str(refusal)
            return Answer([], reason[0].upper() + reason[1:] + "." * (reason[-1] != "?"))

    def _actions(self, text: str, here: Place | None) -> list[Action]:
        # An owner's correction goes before Home Assistant's templates.
        if not self.parser.is_taught(text) and (matched := self._matched_actions(text, here)):
            return matched
        parse = self.parser.parse(text)
        if not (parse.accepted or (parse.parts and all(part.accepted for part in parse.parts))):
            causes = (p for p in parse.parts if p.refusal != Refusal.OTHER_COMMAND_REFUSED)
            cause = next(causes, parse)
            if cause.refusal == Refusal.UNSURE:
                raise CommandRefused("I'm not sure what you mean")
            raise CommandRefused(f"I did nothing: {cause.reason}")
        actions = []
        for part in parse.parts or [parse]:
            name, slots, *_ = action_of(part)
            request = Request(self.house, here, part.rewritten or part.query, name, slots)
            own = self._list_actions(name, slots, part.query)
            own = own or request.actions(is_exact=self.parser.is_taught(part.query, by_form=True))
            for device in (d for action in own for d in action.devices if lets_in(action.name, d)):
                if part.confidence < SURE_ENOUGH_TO_LET_IN:
                    raise CommandRefused(
                        f"I'm not sure enough to open {device.name}: say it plainly"
                    )
            actions += [action for action in own if action not in actions]
        return actions

    def _matched_actions(self, text: str, here: Place | None) -> list[Action] | None:
        """Return what Home Assistant's templates make of the text, if it could carry that out."""
        found = self.matcher.match(text, here) if len(text) <= _LONGEST_FOR_THE_MATCHER else None
        if found is None or "conversation_command" in found[0].slots:  # any words match that
            return None
        action, domain = found
        name, slots, *_ = action
        devices = found_by(self.house, name, slots)
        if on_a_list := self._list_actions(name, slots, text):
            return on_a_list
        is_whole = len(devices) == 1 or (devices and "name" not in slots)
        if name.startswith("HassVacuum") and "name" not in slots:
            is_whole = len(devices) == 1 and "area" not in slots
        if is_whole or not domains_of(name) or (name == "HassGetState" and "name" not in slots):
            return [action._replace(devices=devices)]
        if domain and name.startswith("HassTurnO"):
            slots = slots | {"domain": domain}
            return Request(self.house, here, text, name, slots).actions(is_exact=True)
        return None  # Home Assistant would find no device, or could not choose

    def _list_actions(
        self, intent: str, slots: Mapping[str, Any], text: str
    ) -> list[Action] | None:
        """Find the list for a shopping list's intent, which may be another to-do list."""
        lists = [each for each in self.house.devices if each.domain == "todo"]
        if not intent.startswith("HassShoppingList") or not lists:
            return None
        shopping = words_of("shopping grocery groceries")
        lists = [each for each in lists if shopping & words_of(" ".join(each.names))] or lists
        if any(each.id == "todo.shopping_list" for each in lists):
            return [Action(intent, dict(slots), [e for e in lists if e.id == "todo.shopping_list"])]
        if len(lists) > 1:
            raise CommandRefused(
                f"which list do you mean: {' or '.join(each.name for each in lists)}?"
            )
        if "Complete" in intent and {"remove", "delete", "take"} & words_of(text):
            intent = "HassListRemoveItem"
        return [Action(intent.replace("Shopping", ""), {**slots, "name": lists[0].name}, lists)]

    def _timers(self, delayed: Delayed, here: Place | None) -> list[Action]:
        """Make a timer for each action, worded for Home Assistant's own agent, which runs it."""
        timers = []
        for action in self._actions(delayed.command, here):
            sentence = self.matcher.sentence_for(action) if action.devices else None
            if sentence is None or action.name == "HassGetState":
                raise CommandRefused("that can't be done later")
            timers.append(
                Action("HassStartTimer", {**delayed.slots, "conversation_command": sentence})
            )
        return timers


def action_of(parse: Parse) -> Action:
    """Return the parse's intent and slots, with numbers as numbers and as yet no devices."""
    intent = intent_of(parse)
    if intent is None:
        raise CommandRefused("this parser gives no intents: train one for Home Assistant")
    slots: dict[str, Any] = {}
    for slot in intent.slots:
        name, value = slot.name, slot.value
        if name in slots:
            raise CommandRefused(f"I did nothing: it names more than one {name.replace('_', ' ')}")
        number = None if name in _FREE_TEXT else number_constant(value)
        slots[name] = value if number is None else float(number) if "." in number else int(number)
        least = -100 * (name == "volume_step")
        if number and name in _PERCENTAGES and not least <= slots[name] <= 100:
            raise CommandRefused(f"{value} is not a percentage from 0 to 100")
    return Action(intent.name, slots)
