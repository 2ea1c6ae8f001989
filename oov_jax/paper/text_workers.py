"""Processes that read and write text, since one Python thread can't keep an accelerator busy.

A worker has no device. It asks this process for word vectors and for the search.
"""

import gc
import math
import multiprocessing
import signal
from collections.abc import Sequence
from functools import partial
from multiprocessing.connection import Connection
from queue import SimpleQueue
from typing import Any

from oov_jax import devices
from oov_jax.errors import OovJaxError
from oov_jax.paper.batch_text import BatchText, Written
from oov_jax.paper.reader import Reader
from oov_jax.paper.vectors.source import Vectors
from oov_jax.paper.writer import Writer
from oov_jax.parsing.results import Parse
from oov_jax.runs.lstm import TrainedLstm
from oov_jax.search.searcher import Searcher

FEWEST_QUERIES = 2048
"""A smaller batch is not worth sending to them."""


class TextWorkers:
    def __init__(
        self, trained: TrainedLstm, vectors: Vectors | None, searcher: Searcher, count: int
    ) -> None:
        self.count, self._searcher = count, searcher
        self._services: dict[str, Any] = {
            "vectors": vectors,
            "search": partial(searcher.search, threads=1),
        }
        self._idle: SimpleQueue[Connection] = SimpleQueue()
        context = multiprocessing.get_context("spawn")  # a fork would inherit JAX's locks
        pipes = [context.Pipe() for _ in range(count)]
        for _, theirs in pipes:
            context.Process(target=_work, args=(theirs,), daemon=True).start()
            theirs.close()
        for ours, _ in pipes:
            ours.send((trained.lexicon, trained.vocabulary, trained.config))
            self._idle.put(ours)

    def parse(self, texts: Sequence[str], given: bool) -> list[Parse]:
        size = min(self._searcher.pool_size, math.ceil(len(texts) / self.count))
        shares = [texts[start : start + size] for start in range(0, len(texts), size)]
        parsed = devices.in_threads(partial(self._parse, given=given), shares, self.count)
        return [parse for share in parsed for parse in share]

    def _parse(self, texts: Sequence[str], given: bool) -> list[Parse]:
        services, worker = self._services, self._idle.get()
        try:
            worker.send((texts, given))
            while (message := worker.recv())[0] in services:
                worker.send(_outcome(services[message[0]], message[1]))
        except (EOFError, OSError) as error:
            raise OovJaxError("a text worker has ended: load the run again") from error
        finally:
            self._idle.put(worker)
        return _result(message[1]).parses(texts)


def _work(parent: Connection) -> None:
    def ask(service: str, request: Any) -> Any:
        parent.send((service, request))
        return _result(parent.recv())

    def parse(job: tuple[Sequence[str], bool]) -> Written:
        batch = text.read(*job)
        return text.write(batch, ask("search", batch.arrays))

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        lexicon, vocabulary, config = parent.recv()
        vectors: Any = partial(ask, "vectors") if config.network.vectors else None
        reader = Reader(lexicon, vocabulary, vectors, config.paper.characters)
        text = BatchText(reader, Writer(lexicon, vocabulary, config.min_confidence), vocabulary)
        gc.freeze()
        while True:
            parent.send(("parses", _outcome(parse, parent.recv())))
    except (EOFError, OSError):  # the parser is gone
        return


def _outcome(function: Any, argument: Any) -> Any:
    try:
        return function(argument)
    except Exception as error:
        return error


def _result(outcome: Any) -> Any:
    if isinstance(outcome, Exception):
        raise outcome
    return outcome
