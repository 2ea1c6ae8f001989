"""The paraphrase generator on its own, in front of a parser that can't be retrained."""

import os
from collections.abc import Iterable
from typing import Any

from oov_jax.config import Config
from oov_jax.errors import OovJaxError
from oov_jax.fitting.loop import claimed
from oov_jax.paper.model import LstmModel
from oov_jax.paper.paraphrasing import BaseParser, Scored, as_text, retry_unsure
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

    def __init__(self, trained: TrainedLstm, member: TrainingSet) -> None:
        self._trained, self._member = trained, member
        self._generate = LstmModel(trained).first_parses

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
        return cls(run.load_lstm(), member)

    def rewrite(self, query: str) -> str:
        [generated] = self._generate([query])
        return as_text(generated)

    def parse(self, base: BaseParser, query: str, tau: float = 0.5) -> tuple[Scored, str | None]:
        """Return `base`'s result, with the rewritten query if the result comes from one."""
        first = base.parse(query)
        retries = retry_unsure(
            [query], [first], tau, self._generate, lambda texts: [*map(base.parse, texts)]
        )
        return retries.get(0, (first, None))

    def learn(self, pairs: Iterable[tuple[str, str]]) -> "Paraphraser":
        """Return a copy, in memory, that is retrained on (new wording, known wording) pairs."""
        vocabulary, additions = self._trained.vocabulary, []
        for new, known in pairs:
            for word in (word for word in _words(known) if (word,) not in vocabulary.piece_ids):
                raise OovJaxError(f"{known!r} is no known wording: training never had {word!r}")
            additions.append((_words(new), vocabulary.encode_template(" ".join(_words(known)))))
        [copy] = fine_tune(self._trained, self._member, [additions])
        return Paraphraser(copy, self._member.with_examples(additions, new_words=True))


def _words(query: str) -> list[str]:
    words = tokenize(query).words
    if not 1 <= len(words) <= MAX_WORDS:
        raise OovJaxError(f"{query[:60]!r} has {len(words)} words: give 1 to {MAX_WORDS}")
    return words
