"""Puts a whole parser together from a run's trained parts."""

from collections.abc import Sequence
from typing import Protocol

from oov_jax.legacy.population import OpenPopulation
from oov_jax.paraphrase.fallback import ParaphrasingPopulation
from oov_jax.parsing.population import ParserPopulation
from oov_jax.parsing.reranking import RerankingPopulation
from oov_jax.parsing.results import Parse
from oov_jax.runs.folder import Trained


class Parsers(Protocol):
    """A population, in which each member parses its own queries."""

    def parse_batches(
        self, queries: Sequence[Sequence[str]], *, arguments_given: bool
    ) -> list[list[Parse]]: ...

    def warm_up(self) -> None: ...


def parsers_of(
    members: Sequence[Trained], beam_size: int = 5, base: ParserPopulation | None = None
) -> Parsers:
    """Whole parsers: with their rerankers and paraphrasers, if they have them."""
    base = base or ParserPopulation(members, beam_size)
    if members[0].config.second_look:
        return OpenPopulation(base, members)
    first = RerankingPopulation(base, members) if members[0].reranker else base
    return ParaphrasingPopulation(first, members, beam_size) if members[0].paraphraser else first
