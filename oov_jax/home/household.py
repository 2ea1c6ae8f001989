"""A house's conversations, with an agent that keeps up with the house, the run and its lessons."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from oov_jax.conversation import Conversations, learn
from oov_jax.conversation.core import Turn
from oov_jax.errors import OovJaxError
from oov_jax.forms.frames import split_cues
from oov_jax.home.agent import HouseAgent
from oov_jax.home.house import House, Place, State
from oov_jax.home.levels import after
from oov_jax.home.matcher import Matcher
from oov_jax.home.requests import Action, Change
from oov_jax.home.vocabulary import with_house
from oov_jax.live import Live
from oov_jax.parser import Parser, with_min_confidence
from oov_jax.runs.folder import RunFolder, Trained
from oov_jax.runs.network import TrainedNetwork


class Household:
    def __init__(
        self,
        run: str | os.PathLike[str],
        house: House,
        definition: Mapping[str, Any],
        min_confidence: float | None = None,
    ) -> None:
        self._run, self.house, self._definition = run, house, definition
        """Replace `house` when it changes. That needs no training, since names are looked up."""
        self.language = str(definition["language"])
        self._min_confidence, self._conversations = min_confidence, Conversations()
        stamp = self._stamp()
        self._live = Live(self._load(), stamp, self._stamp, self._load_warm)

    def agent(self, here: Place | None = None) -> HouseAgent:
        """Return an agent with what was taught, renamed or retrained by now, to any thread."""
        parser, matcher = self._live.current()
        self._live.try_to(parser.refresh)
        return HouseAgent(parser, matcher, self.house, here)

    def say(self, text: str, here: Place | None, conversation: str | None = None) -> Turn:
        """Answer a turn of the conversation that has this id, or else of one of its own."""
        agent, conversations = self.agent(here), self._conversations
        turn = (conversations if conversation else Conversations()).say(
            agent, conversation or "", text
        )
        if turn.lesson:
            learn(agent.parser, turn.lesson)
        return turn

    def _stamp(self) -> Any:
        return RunFolder(self._run).stamp(), self.house

    def _load(self) -> tuple[Parser, Matcher]:
        house, trained = self.house, RunFolder(self._run).load()  # a thread may replace the house
        _require_cues(trained, self._run)
        matcher = Matcher(self._definition, house)
        trained = with_house(trained, house, matcher.nouns)
        if self._min_confidence is not None:
            trained = with_min_confidence(trained, self._min_confidence)
        return Parser(trained, run=self._run), matcher

    def _load_warm(self) -> tuple[Parser, Matcher]:
        parser, matcher = self._load()
        parser.warm_up(batches=False)
        return parser, matcher


def with_actions_done(house: House, actions: Sequence[Action]) -> House:
    """Update the states as Home Assistant would, for a house that was read from a file."""
    states = dict(house.states)
    for name, slots, devices, _ in actions:
        for device in devices:
            states[device.id] = after(Change(name, slots, device), states.get(device.id, State()))
    return replace(house, states=states)


def _require_cues(trained: Trained, run: str | os.PathLike[str]) -> None:
    """Refuse a run that can't tell switching off from unlocking, nor "dim" from a level."""
    if not isinstance(trained, TrainedNetwork):
        raise OovJaxError(f"{run} is one of the paper's models: give a run of `oov-jax train`")
    switches = getattr(trained.inventory, "implied", {}).get("HassTurnOff")
    if switches is None or "action" in split_cues(switches)[1]:
        return
    if trained.config.data == "home" or trained.dataset().origin.get("format") == "sentences":
        raise OovJaxError(
            f"{run} was trained by an earlier release, and `assist` needs today's model: "
            f"run `oov-jax retrain {run}`, which keeps its lessons and names"
        )
