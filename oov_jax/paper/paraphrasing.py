"""The paper's threshold: a parse of confidence at most tau is tried again in other words."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from oov_jax.paper.model import LstmModel
from oov_jax.parsing.results import Parse
from oov_jax.refusals import Refusal
from oov_jax.runs.lstm import TrainedLstm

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


class Retry(NamedTuple, Generic[R]):
    result: R
    rewritten: str


def retry_unsure(
    queries: Sequence[str],
    first: Sequence[R],
    tau: float,
    generate: Callable[[list[str]], list[Parse]],
    parse: Callable[[list[str]], Sequence[R]],
) -> dict[int, Retry[R]]:
    """Return, by index, the second tries that came out more confident than the first."""
    unsure = [index for index, result in enumerate(first) if result.confidence <= tau]
    generated = zip(unsure, generate([queries[index] for index in unsure]), strict=True)
    texts = {index: as_text(each) for index, each in generated if each.template}
    return {
        index: Retry(result, text)
        for (index, text), result in zip(texts.items(), parse([*texts.values()]), strict=True)
        if result.confidence > first[index].confidence + _ROUNDING
    }


def as_text(generated: Parse) -> str:
    """Join the generator's words, with each argument as the user wrote it."""
    words, arguments = (generated.template or "").split(), generated.arguments
    return " ".join(arguments[word].text if word in arguments else word for word in words)


class ParaphrasingModel(LstmModel):
    """One of the paper's parsers, with its paraphrase generator."""

    def __init__(self, trained: TrainedLstm, beam_size: int = 5, text_workers: int = 0) -> None:
        assert trained.paraphraser
        super().__init__(trained, beam_size, text_workers)
        self._generator = LstmModel(trained.paraphraser, beam_size)

    def parse(self, queries: Sequence[str], given: bool = False) -> list[Parse]:
        parse = partial(super().parse, given=given)
        generate = partial(self._generator.first_parses, given=given)
        parses = parse(queries)
        retries = retry_unsure(queries, parses, self.config.paper.tau, generate, parse)
        for index, retry in retries.items():
            parses[index] = _as_parse_of_original(parses[index], retry)
        return parses

    def warm_up(self) -> None:
        super().warm_up()
        self._generator.settle()


def _as_parse_of_original(first: Parse, retry: Retry[Parse]) -> Parse:
    """Move the retry's spans into the query as given. One with other arguments is dropped."""
    originals = {argument.constant: argument for argument in first.arguments.values()}
    found = retry.result.arguments
    if {argument.constant for argument in found.values()} != originals.keys():
        return first
    if first.refusal in (Refusal.UNUSED_VALUE, Refusal.NOT_A_NUMBER):
        return first  # other words would only hide the value that was missed
    return replace(
        retry.result,
        query=first.query,
        arguments={token: originals[argument.constant] for token, argument in found.items()},
        unknown_words=first.unknown_words,
        rewritten=retry.rewritten,
    )
