"""An agent that keeps up with its house, its run and the run's lessons."""

import os
from collections.abc import Mapping
from typing import Any

from oov_jax.home.agent import Agent
from oov_jax.home.house import House
from oov_jax.home.vocabulary import with_house
from oov_jax.live import Live
from oov_jax.parser import Parser, with_min_confidence
from oov_jax.runs.folder import RunFolder


class Household:
    def __init__(
        self,
        run: str | os.PathLike[str],
        house: House,
        definition: Mapping[str, Any],
        min_confidence: float | None = None,
    ) -> None:
        self._run, self._house, self._definition = run, house, definition
        self._min_confidence = min_confidence
        stamp = self._stamp()
        self._live = Live(self._agent(), stamp, self._stamp, self._warm_agent)

    def agent(self) -> Agent:
        """Return an agent with what was taught, renamed or retrained by now, to any thread."""
        agent = self._live.current()
        self._live.try_to(agent.parser.refresh)
        return agent

    def move_to(self, house: House) -> None:
        """Take the house's new state. That needs no training, since names are looked up."""
        self._house = house

    def _stamp(self) -> Any:
        return RunFolder(self._run).stamp(), self._house

    def _agent(self) -> Agent:
        house = self._house  # another thread may replace it meanwhile
        trained = with_house(RunFolder(self._run).load(), house)
        if self._min_confidence is not None:
            trained = with_min_confidence(trained, self._min_confidence)
        return Agent(Parser(trained, run=self._run), house, self._definition)

    def _warm_agent(self) -> Agent:
        agent = self._agent()
        agent.parser.warm_up()
        return agent
