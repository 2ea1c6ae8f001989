"""The parser as programs see it."""

import os
from collections.abc import Iterable

from oov_jax import devices
from oov_jax.lessons.lesson import Lesson
from oov_jax.lessons.notebook import Notebook
from oov_jax.lessons.store import LessonFile
from oov_jax.paraphrase.assembly import Parsers, parsers_of
from oov_jax.parsing.results import Candidate, Parse
from oov_jax.runs.folder import RunFolder, Trained

__all__ = ["Parser", "Parsers", "load", "parsers_of"]

_CANDIDATES = 5


class Parser:
    """A trained parser; `oov_jax.load` makes one. Any thread may call any method."""

    def __init__(
        self, trained: Trained, beam_size: int = 5, run: str | os.PathLike[str] | None = None
    ) -> None:
        """`run` is the folder whose lessons it reads and saves."""
        self.config = trained.config
        self._notebook = Notebook(trained, beam_size, None if run is None else LessonFile(run))

    def parse(self, query: str, *, arguments_given: bool = False) -> Parse:
        """With `arguments_given`, only tokens such as `ci0` are arguments; nothing is replaced."""
        return self.parse_batch([query], arguments_given=arguments_given)[0]

    def parse_batch(self, queries: Iterable[str], *, arguments_given: bool = False) -> list[Parse]:
        """What `parse` gives for each, in order, and much faster."""
        if isinstance(queries, str):
            raise TypeError("parse_batch takes a list of queries; parse takes one")
        _, book, model = self._notebook.taught
        return model.parse_with(book, list(queries), arguments_given)

    def candidates(self, query: str, n_best: int = _CANDIDATES) -> list[Candidate]:
        """Up to `n_best` parses of the query after lessons, best first, each with its attention."""
        _, book, model = self._notebook.taught
        return model.base.candidates(book.text_for(query), n_best)

    @property
    def batch_size(self) -> int:
        """How many queries keep all devices and cores busy."""
        return self._notebook.taught.model.base.searcher.batch_size

    def warm_up(self) -> None:
        """Load and compile all that a query can need, so that none waits for it, as in a server.

        From then on, searches keep to a few shapes that suit small batches.
        """
        model = self._notebook.taught.model
        model.whole.warm_up()
        model.base.warm_up(_CANDIDATES, attention=True)

    def teach(
        self,
        text: str,
        means: str | None = None,
        *,
        logical_form: str | None = None,
        force: bool = False,
    ) -> Lesson:
        """Learn that `text` says what `means` does, or that it has `logical_form`; in memory.

        `LessonRefused` says why not. `force` overrides a doubtful `means` and changes to the parses
        of training queries, but never keeps a fine-tuning that made a right parse wrong.
        """
        if isinstance(means, str) and logical_form is None:
            return self._notebook.teach_wording(text, means, force)
        if isinstance(logical_form, str) and means is None:
            return self._notebook.teach_form(text, logical_form)
        raise TypeError("teach takes either means or logical_form, as a str")

    @property
    def lessons(self) -> tuple[Lesson, ...]:
        """Oldest first, saved or not."""
        return self._notebook.taught.lessons

    def forget(self, lesson: Lesson | str) -> list[Lesson]:
        """Undo, in memory, the lessons with this id, wording or taught phrase, and give them."""
        return self._notebook.forget(lesson.id if isinstance(lesson, Lesson) else lesson)

    def save(self) -> None:
        """Merge what was taught and forgotten here with what the run holds by now."""
        self._notebook.save()

    def refresh(self) -> bool:
        """Pick up what others have saved, and tell if that changed the lessons. It reads a file."""
        return self._notebook.refresh()


def load(run: str | os.PathLike[str], beam_size: int = 5) -> Parser:
    """The parser in a run folder, with its lessons. `OovJaxError` says why it can't be loaded."""
    devices.use_compilation_cache()
    return Parser(RunFolder(run).load(), beam_size, run)
