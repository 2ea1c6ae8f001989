"""The agent of a house: it settles an order by asking, and gives Home Assistant its intents."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from oov_jax.conversation.core import Act, Ask, Outcome, Refuse
from oov_jax.conversation.phrases import Phrases
from oov_jax.home.addressing import actions_for, found_by
from oov_jax.home.follow_ups import chosen, redirected, with_value
from oov_jax.home.house import Device, House, Place
from oov_jax.home.levels import LEVELS, LevelUnknown, changes_for, undoing
from oov_jax.home.matcher import Matcher
from oov_jax.home.reading import Reader
from oov_jax.home.requests import Action, Change, CommandRefused, Order, Request
from oov_jax.home.targets import Ambiguous, Targets
from oov_jax.parser import Parser

_NAMES_SHOWN = 4
_CANCELLING = ("HassCancelTimer", "HassCancelAllTimers", "HassNevermind")

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


def _with_refusals_in_words(
    method: Callable[Concatenate["HouseAgent", Arguments], Result],
) -> Callable[Concatenate["HouseAgent", Arguments], Result | Refuse]:
    @wraps(method)
    def answer(agent: "HouseAgent", /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Any:
        try:
            return method(agent, *args, **kwargs)
        except CommandRefused as refusal:
            return Refuse(agent.nouns.says(refusal.key, **refusal.fields))

    return answer


class HouseAgent:
    """The `Agent` for a turn that was heard in `here`. `parser` knows the house's names."""

    def __init__(self, parser: Parser, matcher: Matcher, house: House, here: Place | None) -> None:
        self.parser, self.matcher, self.house, self.nouns = parser, matcher, house, matcher.nouns
        self.phrases, self._targets = Phrases(self.nouns.language), Targets(house, here, self.nouns)
        self._reader = Reader(parser, matcher, self._targets)

    @_with_refusals_in_words
    def understand(self, text: str, last: Order | None) -> Outcome[Order]:
        referents = [d for each in last.requests for d in self._spoken_of(each)] if last else []
        if isinstance(order := self._reader.order(text, referents), Refuse):
            return order
        if last and last.delay and order.requests[0].intent in _CANCELLING:
            raise CommandRefused("not_cancelled")
        return self._carry_out(order, referents)

    @_with_refusals_in_words
    def confirm(self, order: Order) -> Outcome[Order]:
        requests = tuple(replace(each, is_guess=False) for each in order.requests)
        return self._carry_out(replace(order, requests=requests, doubt=None))

    @_with_refusals_in_words
    def complete(self, order: Order, answer: str) -> Outcome[Order] | None:
        requests = list(order.requests)
        if order.options is not None:
            at = next(at for at, each in enumerate(requests) if not each.is_settled)
            picked = chosen(self._targets, self.phrases, order.options, answer)
            if len(picked) > 1 and not self.phrases.is_turn("all", answer):
                return self._which(order, picked)
            other = redirected(self._targets, requests[at], self.phrases.answer(answer))
            if not (request := replace(requests[at], devices=tuple(picked)) if picked else other):
                return None
            requests[at] = request
        else:
            at = next(at for at, each in enumerate(requests) if "lacks" in each.cues)
            if not (whole := self._with_value(requests[at], self.phrases.answer(answer))):
                return None
            requests[at] = whole
        return self._carry_out(replace(order, requests=tuple(requests), options=None))

    @_with_refusals_in_words
    def redirect(self, order: Order, part: str, undo: bool) -> Outcome[Order] | None:
        last = order.requests[-1]
        revalued = self._with_value(last, part) if last.devices else None
        if not (request := revalued or (last.devices and redirected(self._targets, last, part))):
            return None
        if undo and order.delay:
            raise CommandRefused("not_cancelled")
        areas = {each.area for each in last.devices}  # "and the fan" is the one in the same room
        here = (areas.pop() if len(areas) == 1 else None) or self._targets.here
        agent = HouseAgent(self.parser, self.matcher, self.house, here)
        outcome = agent._carry_out(Order((replace(request, is_guess=True),), None, order.delay))
        if isinstance(outcome, Refuse) or not undo:
            return outcome
        left = set(last.devices).difference(outcome.request.requests[0].devices)
        back = [change for change in order.undo if change.device in left]
        undone = actions_for(self.house, Request("", {"name": ""}), back)
        return replace(outcome, actions=[*undone, *outcome.actions])

    @_with_refusals_in_words
    def repeat(self, order: Order) -> Outcome[Order] | None:
        if order.delay or any(each.step is None for each in order.requests):
            return None
        return self._carry_out(Order(tuple(replace(r, is_guess=True) for r in order.requests)))

    def _spoken_of(self, request: Request) -> Sequence[Device]:
        """Return what "it" or "them" means after a request, or after "are the lights on"."""
        is_overview = request.intent == "HassGetState" and "domain" in request.slots
        found = found_by(self.house, request.intent, request.slots) if is_overview else ()
        return request.devices or found

    def _with_value(self, request: Request, said: str) -> Request | None:
        return with_value(request, said, self.nouns, self._reader.colors)

    def _carry_out(self, order: Order, referents: Sequence[Device] = ()) -> Outcome[Order]:
        """Ask the first question that the order leaves open, or else do all of it."""
        requests, planned = list(order.requests), list[tuple[Request, list[Change]]]()
        for at, request in enumerate(requests):
            try:
                requests[at] = request = self._targets.settled(request, referents)
                if "lacks" not in request.cues:
                    planned.append((request, changes_for(request, self.house)))
            except Ambiguous as ambiguous:
                return self._which(replace(order, requests=tuple(requests)), ambiguous.options)
            except LevelUnknown:
                level = LEVELS[request.devices[0].domain]
                cues = {"lacks": level.slot}
                requests[at] = request = replace(request, intent=level.intent, cues=cues)
            if slot := request.cues.get("lacks"):
                return Ask(
                    replace(order, requests=tuple(requests)), self.phrases.question_for(slot)
                )
            referents = request.devices or referents
        order = replace(order, requests=tuple(requests))

        changes = [change for _, own in planned for change in own]
        _require_no_conflict(changes)
        openers = [r for r, own in planned for c in own if self.nouns.lets_in(c.intent, c.device)]
        if openers and order.delay:
            raise CommandRefused("not_opened_later")
        if order.doubt or any(each.is_guess for each in openers):
            return Ask(order, self._question(order, planned), takes_yes=True)
        actions = [
            action
            for request, own in planned
            for action in actions_for(self.house, request, own)
            or [Action(request.intent, dict(request.slots), (), request.response)]
        ]
        actions = [each for at, each in enumerate(actions) if each not in actions[:at]]
        if order.delay:
            return Act(order, actions=list(self._timers(order, actions, changes)))
        back = filter(None, (undoing(each, self.house.state_of(each.device)) for each in changes))
        undo = tuple(each for each in back if not self.nouns.lets_in(each.intent, each.device))
        return Act(replace(order, undo=undo), actions=actions)

    def _which(self, order: Order, options: Sequence[Device]) -> Ask[Order]:
        if not options:
            return Ask(replace(order, options=()), self.phrases.question_for("name"))
        names = self._names(options[:_NAMES_SHOWN])
        names += [self.nouns.says("another")] * (len(options) > _NAMES_SHOWN)
        question = self.nouns.says("which", options=self.phrases.listed(names, "or"))
        return Ask(replace(order, options=tuple(options)), question)

    def _names(self, devices: Sequence[Device]) -> list[str]:
        """Name each device, with its area if the house has another of that name."""
        names = []
        for device in devices:
            namesakes = [each for each in self.house.devices if each.name == device.name]
            name, area = device.name, device.area
            if area and any(each.area != area for each in namesakes):
                name = self.nouns.says("in_area", name=name, area=area.name)
            names.append(name)
        kinds = ((each.device_class or each.domain).replace("_", " ") for each in devices)
        pairs = zip(names, kinds, strict=True)
        return [f"{name} ({kind})" if names.count(name) > 1 else name for name, kind in pairs]

    def _question(self, order: Order, planned: Sequence[tuple[Request, list[Change]]]) -> str:
        """Ask whether to do it, with the devices by name."""
        wordings, clauses = self.nouns["actions"], []
        for request, changes in planned:
            intent, values = changes[0][:2] if changes else (request.intent, request.values)
            domain = changes[0].device.domain if changes else ""
            wording = wordings.get(f"{intent} {domain}") or wordings.get(intent)
            if not wording and order.doubt:
                return self.phrases.says("did_you_mean", wording=order.doubt)
            names = self._names([change.device for change in changes]) or [""]
            said = ", ".join(self.nouns["values"].get(str(e), str(e)) for e in values.values())
            clauses += (
                [wording.format(devices=self.phrases.listed(names, "and"), values=said)]
                if wording
                else []
            )
        action = self.phrases.listed([*dict.fromkeys(clauses)], "and")
        return self.nouns.says("shall_i", action=action)

    def _timers(
        self, order: Order, actions: Sequence[Action], changes: Sequence[Change]
    ) -> Iterator[Action]:
        """Make a timer for each action, worded for Home Assistant's own agent, which runs it."""
        if any(
            not each.devices or each.name.startswith(("HassGet", "HassClimateGet"))
            for each in actions
        ):
            raise CommandRefused("not_later")
        for action in actions:
            whole = self._sentence_for(action.name, action.slots, list(action.devices))
            own = (
                each
                for each in changes
                if each.device in action.devices and each.intent == action.name
            )
            for sentence in [whole] if whole else map(self._sentence_for_one, own):
                yield Action("HassStartTimer", {**order.delay, "conversation_command": sentence})

    def _sentence_for_one(self, change: Change) -> str:
        device = change.device
        areas = [{}, {"area": device.area.name}] if device.area else [{}]
        for slots in ({"name": name} | area for name in device.names for area in areas):
            if sentence := self._sentence_for(change.intent, slots | dict(change.values), [device]):
                return sentence
        raise CommandRefused("not_later")

    def _sentence_for(
        self, intent: str, slots: dict[str, Any], devices: list[Device]
    ) -> str | None:
        domain = devices[0].domain
        is_exact = found_by(self.house, intent, slots) == devices
        return self.matcher.sentence_for(intent, slots, domain) if is_exact else None


def _require_no_conflict(changes: Sequence[Change]) -> None:
    """Refuse "turn it on and then off", since Home Assistant runs a sentence's intents at once."""
    by_device = defaultdict[Device, list[Change]](list)
    for change in changes:
        for other in by_device[change.device]:
            intents = {change.intent, other.intent}
            has_two_values = any(other.values.get(k, v) != v for k, v in change.values.items())
            is_contrary = (len(intents) > 1 and "HassTurnOn" not in intents) or {
                "HassTurnOn",
                "HassTurnOff",
            } == intents
            if change.device.domain != "todo" and (has_two_values or is_contrary):
                raise CommandRefused("conflict", name=change.device.name)
        by_device[change.device].append(change)
