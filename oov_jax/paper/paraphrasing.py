"""Trying a query again in other words (Ray et al., 4.3), and choosing which parse to keep."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial
from itertools import islice
from typing import Any, NamedTuple, Protocol

from oov_jax.config import PaperConfig
from oov_jax.paper.model import LstmModel
from oov_jax.paper.vote import Ballot, Nominator, elect
from oov_jax.parsing.results import Parse
from oov_jax.refusals import Problem, Refusal
from oov_jax.runs.lstm import TrainedLstm
from oov_jax.text.arguments import replace_arguments
from oov_jax.text.entities import Argument

_ROUNDING = 1e-3  # the same words in another batch may come out this much more confident


class Scored(Protocol):
    @property
    def logical_form(self) -> Any: ...

    @property
    def confidence(self) -> float: ...


class BaseParser(Protocol):
    """Any object that maps text to a logical form and a confidence from 0 to 1."""

    def parse(self, text: str, /) -> Scored: ...


class Retry(NamedTuple):
    result: Any
    rewritten: str | None
    confidence: float


class Rewriter:
    """A paraphrase generator, and the training queries of the parser that it serves."""

    def __init__(self, generator: LstmModel, known: Callable[[], Iterable[str]]) -> None:
        self.generator, self._known = generator, known

    @cached_property
    def nominator(self) -> Nominator:
        known = (replace_arguments(q, self.generator.lexicon, given=True) for q in self._known())
        return Nominator(self.generator, [each.words for each in known])

    def retries(
        self,
        queries: Sequence[str],
        first: Sequence[Scored],
        unknown: Sequence[list[str]],
        parse: Callable[[list[str]], Sequence[Scored]],
        config: PaperConfig,
        given: bool = False,
    ) -> dict[int, Retry]:
        """Return, by index, what takes the place of a first result."""
        if config.paraphrase_choice == "vote":
            ballots = self.nominator.ballots(queries, unknown, given)
            results = iter(parse([text for own in ballots.values() for text in texts_of(own)]))
            return {
                index: _elected(own, [first[index], *islice(results, len(own.wordings) - 1)])
                for index, own in ballots.items()
            }
        unsure = [index for index, result in enumerate(first) if result.confidence <= config.tau]
        generated = self.generator.first_parses([queries[index] for index in unsure], given)
        texts = {
            index: as_text(each.template.split(), each.arguments)
            for index, each in zip(unsure, generated, strict=True)
            if each.template
        }
        return {
            index: Retry(result, text, result.confidence)
            for (index, text), result in zip(texts.items(), parse([*texts.values()]), strict=True)
            if config.paraphrase_choice == "always"
            or result.confidence > first[index].confidence + _ROUNDING
        }


def as_text(words: Iterable[str], arguments: Mapping[str, Argument]) -> str:
    """Join words, with each argument as the user wrote it."""
    return " ".join(arguments[word].text if word in arguments else word for word in words)


def texts_of(ballot: Ballot) -> list[str]:
    return [as_text(words, ballot.arguments) for words in ballot.wordings[1:]]


def _elected(ballot: Ballot, results: Sequence[Scored]) -> Retry:
    forms, confidences = zip(*((r.logical_form, r.confidence) for r in results), strict=True)
    place, confidence = elect(ballot, forms, confidences)
    return Retry(results[place], [None, *texts_of(ballot)][place], confidence)


class ParaphrasingModel(LstmModel):
    """One of the paper's parsers, with its paraphrase generator."""

    def __init__(self, trained: TrainedLstm, beam_size: int = 5, text_workers: int = 0) -> None:
        assert trained.paraphraser
        super().__init__(trained, beam_size, text_workers)
        generator = LstmModel(trained.paraphraser, beam_size)
        self.rewriter = Rewriter(generator, lambda: (e.given for e in trained.dataset().train))

    def parse(self, queries: Sequence[str], given: bool = False) -> list[Parse]:
        parse = partial(super().parse, given=given)
        parses = parse(queries)
        unknown = [each.unknown_words for each in parses]
        retries = self.rewriter.retries(queries, parses, unknown, parse, self.config.paper, given)
        for index, retry in retries.items():
            parses[index] = self._as_parse_of_original(parses[index], retry)
        return parses

    def warm_up(self, batches: bool) -> None:
        super().warm_up(batches)
        self.rewriter.generator.settle()
        if self.config.paper.paraphrase_choice == "vote":
            self.parse(["qqqq"])  # counts the training queries' trigrams

    def _as_parse_of_original(self, first: Parse, retry: Retry) -> Parse:
        """Move the retry's spans into the query as given. One with other arguments is dropped."""
        originals = {argument.constant: argument for argument in first.arguments.values()}
        found, refusal = retry.result.arguments, retry.result.refusal
        if {argument.constant for argument in found.values()} != originals.keys():
            return first
        if first.refusal in (Refusal.UNUSED_VALUE, Refusal.NOT_A_NUMBER):
            return first  # other words would only hide the value that was missed
        flaw = None if refusal in (None, Refusal.UNSURE) else Problem(refusal, retry.result.reason)
        return replace(
            retry.result,
            query=first.query,
            arguments={token: originals[argument.constant] for token, argument in found.items()},
            confidence=retry.confidence,
            unknown_words=first.unknown_words,
            rewritten=retry.rewritten,
        ).decided(self.writer.decide(retry.confidence, flaw))
