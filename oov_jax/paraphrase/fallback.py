"""The paper's threshold: a parse of confidence at most tau is tried again in other words."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from oov_jax.parsing.population import ParserPopulation
from oov_jax.parsing.reranking import RerankingPopulation
from oov_jax.parsing.results import Parse
from oov_jax.runs.folder import Trained

_ROUNDING = 1e-3  # the same words in another batch may come out this much more confident


class Scored(Protocol):
    @property
    def logical_form(self) -> Any: ...

    @property
    def confidence(self) -> float: ...


class BaseParser(Protocol):
    """Any object that maps text to a logical form and a confidence from 0 to 1."""

    def parse(self, text: str, /) -> Scored: ...


R = TypeVar("R", bound=Scored)
Batches = Sequence[Sequence[str]]


class Retry(NamedTuple, Generic[R]):
    result: R
    rewritten: str


def retry_unsure(
    queries: Batches,
    first: Sequence[Sequence[R]],
    tau: float,
    generate: Callable[[Batches], list[list[Parse]]],
    parse: Callable[[Batches], Sequence[Sequence[R]]],
) -> list[dict[int, Retry[R]]]:
    """For each member, by index, the second tries that came out more confident than the first."""
    unsure = [[i for i, result in enumerate(own) if result.confidence <= tau] for own in first]
    generated = generate(
        [[own[i] for i in chosen] for own, chosen in zip(queries, unsure, strict=True)]
    )
    texts = [
        {i: as_text(each) for i, each in zip(chosen, own, strict=True) if each.template}
        for chosen, own in zip(unsure, generated, strict=True)
    ]
    return [
        {
            index: Retry(result, text)
            for (index, text), result in zip(own.items(), second, strict=True)
            if result.confidence > before[index].confidence + _ROUNDING
        }
        for own, before, second in zip(
            texts, first, parse([[*t.values()] for t in texts]), strict=True
        )
    ]


def as_text(generated: Parse) -> str:
    """The generator's words, with each argument as the user wrote it."""
    words, arguments = (generated.template or "").split(), generated.arguments
    return " ".join(arguments[word].text if word in arguments else word for word in words)


class ParaphrasingPopulation:
    """Our parsers, each behind its own generator."""

    def __init__(
        self,
        base: ParserPopulation | RerankingPopulation,
        members: Sequence[Trained],
        beam_size: int,
    ) -> None:
        self._base, self._tau = base, members[0].config.tau
        generators = [member.paraphraser for member in members if member.paraphraser]
        self._generators = ParserPopulation(generators, beam_size)

    def warm_up(self) -> None:
        self._base.warm_up()
        self._generators.warm_up()

    def parse_batches(
        self, queries: Batches, *, arguments_given: bool = False
    ) -> list[list[Parse]]:
        parse = partial(self._base.parse_batches, arguments_given=arguments_given)
        generate = partial(self._generators.parse_batches, arguments_given=arguments_given)
        parses = parse(queries)
        retries = retry_unsure(queries, parses, self._tau, generate, parse)
        for own, by_index in zip(parses, retries, strict=True):
            for index, retry in by_index.items():
                own[index] = _as_parse_of_original(own[index], retry)
        return parses


def _as_parse_of_original(first: Parse, retry: Retry[Parse]) -> Parse:
    """Spans must point into the query as given, so a retry with other arguments is dropped."""
    originals = {argument.constant: argument for argument in first.arguments.values()}
    found = retry.result.arguments
    if {argument.constant for argument in found.values()} != originals.keys():
        return first
    return replace(
        retry.result,
        query=first.query,
        arguments={token: originals[argument.constant] for token, argument in found.items()},
        unknown_words=first.unknown_words,
        rewritten=retry.rewritten,
    )
