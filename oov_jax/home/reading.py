"""From a sentence to an order: by Home Assistant's templates, or by the parser."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from oov_jax.conversation.core import Refuse, commands_in, is_worth_asking, refusal_of
from oov_jax.conversation.phrases import Phrases
from oov_jax.conversation.wordings import wordings_of
from oov_jax.data.home.kinds import domains_of
from oov_jax.forms.intents import value_of
from oov_jax.home.delays import split_delay
from oov_jax.home.house import Device
from oov_jax.home.levels import LEVELS
from oov_jax.home.matcher import Matcher
from oov_jax.home.requests import CommandRefused, Order, Request
from oov_jax.home.targets import Ambiguous, Targets
from oov_jax.languages import words
from oov_jax.parser import Parser
from oov_jax.parsing.results import Parse
from oov_jax.refusals import Refusal
from oov_jax.text.small_words import small_words

SURE_ENOUGH_TO_LET_IN = 0.8
"""The confidence needed to unlock, or to open a door, a garage, a gate, a window or a valve."""

_HARDLY = 0.1
"""Under this confidence, the parser's objection to a template's free text is worth a question."""
_LONGEST_FOR_THE_MATCHER = 300
_FREE_TEXTS = "search_query", "item"
_NO_SEARCH = (Refusal.DEFERRED, Refusal.EXCEPTION, Refusal.NOT_A_REQUEST)


@dataclass(frozen=True)
class Reader:
    parser: Parser
    matcher: Matcher
    targets: Targets

    @cached_property
    def colors(self) -> dict[str, str]:
        """Home Assistant's name for each colour, by what people call it."""
        entries = self.parser.model.lexicon.entries
        listed = {each.phrase: value_of(each.constant) for each in entries if each.type == "color"}
        return {name: name for name in words("en", "house")["unlisted_colors"]} | listed

    def order(self, text: str, last: Sequence[Device]) -> Order | Refuse:
        """Read a sentence, in which "it" would be the `last` devices."""
        is_short = len(text) <= _LONGEST_FOR_THE_MATCHER
        if is_short and (delayed := split_delay(text, self.targets.nouns)):
            order = self._order_for_now(delayed.command, last)  # else it may set a timer
            if isinstance(order, Order) and all(domains_of(r.intent) for r in order.requests):
                return replace(order, delay=delayed.slots)
        return self._order_for_now(text, last)

    def _order_for_now(self, text: str, last: Sequence[Device]) -> Order | Refuse:
        """Take a template's reading, unless it leaves room for the parser's better one."""
        is_free = len(text) > _LONGEST_FOR_THE_MATCHER or self.parser.is_taught(text)
        match = None if is_free else self.matcher.match(text, self.targets.here)
        if not (match and (own := self._if_possible(match.request, ()))):
            parse = self.parser.parse(text)
            return self._order_of(parse) or refusal_of(parse, Phrases(self.targets.nouns.language))
        if last and self._is_only_a_name(text, own):
            return Order((own,), text)  # Home Assistant takes it for "on"
        if not (match.has_wildcard or (match.is_for_here and last)):
            return Order((own,))
        parse, intent = self.parser.parse(text), match.request.intent
        order = self._order_of(parse)
        requests = order.requests if order else ()
        if not match.has_wildcard:  # "volume up" is for the player just named, if there is one
            is_for_last = any(
                r.intent == intent and r.cues.get("scope") == "last" for r in requests
            )
            return order if order and is_for_last and not order.doubt else Order((own,))
        is_for_a_list = "item" in own.slots  # it names the list, so it is no other single command
        is_other = any(each.intent != intent for each in requests)
        is_other = is_other or len({each.slots.get("name") for each in requests}) > 1
        may_replace = is_other and not is_for_a_list and self._if_possible(requests[0], last)
        if order and (may_replace or (is_other and requests[1:])):
            return order
        is_no_search = "search_query" in own.slots and parse.refusal in _NO_SEARCH
        is_cut = parse.refusal == Refusal.SEVERAL_COMMANDS and not order
        is_other_talk = parse.refusal == Refusal.OFF_TOPIC and not is_for_a_list
        is_objected = (is_no_search or is_cut or is_other_talk) and parse.confidence < _HARDLY
        is_doubtful = (is_objected and intent != "HassGetState") or self._has_odd_text(own)
        return Order((own,), text if is_doubtful else None)

    def _has_odd_text(self, request: Request) -> bool:
        """Other languages' templates take "pon la lámpara al 20" and "spiel keine Musik" too."""
        nouns, devices = self.targets.nouns, self.targets.house.devices
        sought, item = (nouns.words_of(str(request.slots.get(s, ""))) for s in _FREE_TEXTS)
        names = (nouns.words_of(each.name) for each in devices if each.domain != "media_player")
        is_negated = not small_words(nouns.language, "negations").isdisjoint(sought | item)
        return nouns.language != "en" and (is_negated or any(n and n <= sought for n in names))

    def _if_possible(self, request: Request, last: Sequence[Device]) -> Request | None:
        """Return the request, settled if that takes no question, or `None` if it fits nothing."""
        try:
            return self.targets.settled(request, last)
        except CommandRefused:
            return None
        except Ambiguous:
            return request

    def _is_only_a_name(self, text: str, request: Request) -> bool:
        words_of = self.targets.nouns.words_of
        is_scene = request.domain in ("scene", "script")
        return words_of(text) == words_of(str(request.slots.get("name", ""))) and not is_scene

    def _order_of(self, parse: Parse) -> Order | None:
        if commands := commands_in(parse) or [parse] * _lacks_only_a_part(parse):
            requests = tuple(map(self._request, commands))
            is_partial = any(map(self._leaves_out_a_name, commands, requests))
            return Order(requests, parse.query if is_partial else None)
        parts = parse.parts
        if parts and all(
            p.refusal == Refusal.OTHER_COMMAND_REFUSED or _lacks_only_a_part(p) for p in parts
        ):
            return Order(tuple(map(self._request, parts)))  # "dim the lamp and then turn it red"
        if is_worth_asking(parse):
            return Order(
                tuple(map(self._request, parts or [parse])), wordings_of(self.parser).of(parse)
            )
        return None

    def _leaves_out_a_name(self, parse: Parse, request: Request) -> bool:
        """Tell "left shade down", where the network gave all the shades and one is called Left."""
        if "name" in request.slots or request.is_exact:
            return False
        nouns, values = self.targets.nouns, " ".join(each.text for each in parse.arguments.values())
        if request.intent.startswith("HassShoppingList"):  # "add socks to the packing list"
            lists = (each.name for each in self.targets.house.devices if each.domain == "todo")
            unknown = nouns.words_of(" ".join(parse.unknown_words))
            return any(unknown & nouns.words_of(name) for name in lists)
        unused = nouns.words_of(parse.rewritten or parse.query) - nouns.words_of(values)
        for device in self.targets.house.devices:
            if device.domain == request.slots.get("domain"):
                usual = *nouns.of(device, "groups", "nouns"), *getattr(device.area, "names", ())
                if unused & nouns.words_of(device.name) - nouns.words_of(" ".join(usual)):
                    return True
        return False

    def _request(self, parse: Parse) -> Request:
        request = Request.of(parse, self.parser.is_taught(parse.query, by_form=True))
        cues, slots, nouns = dict(request.cues), dict(request.slots), self.targets.nouns
        for said in (each.text for each in parse.arguments.values() if "name" in slots):
            if nouns.words_of(said) == nouns.words_of(slots["name"]):
                slots["name"] = said  # a listed name loses the plural that it was said in
        color = str(slots.get("color", "")).lower()
        if color and not request.is_exact and color not in self.colors.values():
            cues["lacks"], _ = "color", slots.pop("color")
        level = next((each.slot for each in LEVELS.values() if each.intent == request.intent), None)
        if level and not replace(request, slots=slots).values:
            cues.setdefault("lacks", level)
        is_guess = parse.confidence < SURE_ENOUGH_TO_LET_IN
        return replace(request, slots=slots, cues=cues, is_guess=is_guess)


def _lacks_only_a_part(parse: Parse) -> bool:
    return parse.refusal == Refusal.MISSING_VALUE and "lacks" in parse.cues
