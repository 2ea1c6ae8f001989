"""The paraphrase generator on its own, in front of a parser that can't be retrained."""

import os
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from oov_jax.config import Config
from oov_jax.errors import OovJaxError
from oov_jax.fitting.loop import claimed
from oov_jax.paper.model import LstmModel
from oov_jax.paper.paraphrasing import BaseParser, Rewriter, Scored, as_text
from oov_jax.paper.training.fine_tuning import fine_tune
from oov_jax.paper.training.jobs import Job, finish
from oov_jax.paper.training.training_set import TrainingSet
from oov_jax.runs.folder import RunFolder
from oov_jax.runs.lstm import TrainedLstm
from oov_jax.text.lexicon import Lexicon
from oov_jax.text.limits import MAX_WORDS
from oov_jax.text.tokens import tokenize


class Paraphraser:
    """Rewrites a query in the words of the queries that it was trained on."""

    def __init__(self, trained: TrainedLstm, member: TrainingSet, known: list[str]) -> None:
        self._trained, self._member, self._known = trained, member, known
        self._rewriter = Rewriter(LstmModel(trained), lambda: known)

    @classmethod
    def train(
        cls, known: Iterable[str], workdir: str | os.PathLike[str], **config: Any
    ) -> "Paraphraser":
        """Train on queries that the base parser knows, or load what `workdir` has of that.

        `config` sets fields of `Config`, such as `epochs` and `vectors`.
        """
        if isinstance(known, str):
            raise TypeError("train takes a list of queries, not one")
        known = [" ".join(_words(query)) for query in known]
        if not known:
            raise OovJaxError("there are no queries to train the paraphraser on: give some")
        settings = Config("own", paraphrase=True).replace(**config).with_absolute_paths()
        member = TrainingSet.autoencoder(settings, Lexicon.learn((), (), (), ()), known)
        run = RunFolder(workdir)
        with claimed([(member.config, run)]):
            finish([Job.open(run, member)])
        return cls(run.load_lstm(), member, known)

    def rewrite(self, query: str) -> str:
        [generated] = self._rewriter.generator.first_parses([query])
        return as_text((generated.template or "").split(), generated.arguments)

    def parse(self, base: BaseParser, query: str, tau: float = 0.5) -> tuple[Scored, str | None]:
        """Return `base`'s result, with the rewritten query if the result comes from one."""
        first, config = base.parse(query), replace(self._trained.config.paper, tau=tau)
        unknown = [
            w for w in tokenize(query).words if (w,) not in self._trained.vocabulary.piece_ids
        ]
        retries = self._rewriter.retries(
            [query], [first], [unknown], lambda texts: [*map(base.parse, texts)], config
        )
        return retries[0][:2] if retries else (first, None)

    def learn(self, pairs: Iterable[tuple[str, str]]) -> "Paraphraser":
        """Return a copy, in memory, that is retrained on (new wording, known wording) pairs."""
        vocabulary, additions = self._trained.vocabulary, []
        for new, known in pairs:
            for word in (word for word in _words(known) if (word,) not in vocabulary.piece_ids):
                raise OovJaxError(f"{known!r} is no known wording: training never had {word!r}")
            additions.append((_words(new), vocabulary.encode_template(" ".join(_words(known)))))
        [copy] = fine_tune(self._trained, self._member, [additions])
        return Paraphraser(copy, self._member.with_examples(additions, new_words=True), self._known)


def _words(query: str) -> list[str]:
    words = tokenize(query).words
    if not 1 <= len(words) <= MAX_WORDS:
        raise OovJaxError(f"{query[:60]!r} has {len(words)} words: give 1 to {MAX_WORDS}")
    return words
