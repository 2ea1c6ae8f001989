"""From a config or a user's file to a trained run. JAX is imported only once the input is read."""

import os
import sys
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from oov_jax.config import MINILM, MULTILINGUAL, Config, language_code
from oov_jax.config_files import read_config
from oov_jax.data.catalog import load_dataset
from oov_jax.data.examples import Dataset
from oov_jax.data.own.tabular import Columns
from oov_jax.errors import OovJaxError
from oov_jax.languages import has_words

if TYPE_CHECKING:
    from oov_jax.parser import Parser
    from oov_jax.runs.folder import RunFolder

_DEFAULT = "home_open"


class TrainingPlan(NamedTuple):
    config: Config
    dataset: Dataset | None
    """A user's own examples, or `None` where the config names a data set."""
    workdir: str


def train(
    config_or_file: Config | str | os.PathLike[str], workdir: str | os.PathLike[str] | None = None
) -> "Parser":
    """Do what `oov-jax train` does, and give the parser. A run that was cut off is resumed.

    Give a `Config`, a config's file or name, or a file or folder of your own examples.
    `workdir` is `runs/NAME` by default.
    """
    if isinstance(config_or_file, Config):
        config, dataset, usual = TrainingPlan(config_or_file, None, f"runs/{config_or_file.data}")
    else:
        path = Path(config_or_file)
        is_config = path.suffix == ".py" or not (path.suffix or path.exists())
        config, dataset, usual = plan(str(path)) if is_config else plan(file=path)
    from oov_jax.parser import load
    from oov_jax.runs.folder import RunFolder

    train_runs([(config, RunFolder(workdir or usual))], dataset)
    return load(workdir or usual)


def plan(
    config: str | None = None,
    file: Path | None = None,
    lexicon: Path | None = None,
    columns: Columns | None = None,
    with_home: bool = False,
    language: str | None = None,
) -> TrainingPlan:
    """Choose config, examples and folder. Without a config, the file's size and kind decide."""
    chosen = read_config(config or _DEFAULT)
    if file is None:
        name = Path(config or _DEFAULT).stem
        if language and (code := language_code(language)) != chosen.language:
            if chosen.data != "home" or not has_words(code, "house"):
                raise OovJaxError(f"{name} has no examples in {code}: see docs/languages.md")
            chosen = chosen if config else home_config(code)
            chosen, name = in_language(chosen, code), f"home_{code}"
        return TrainingPlan(chosen, None, f"runs/{name}")
    dataset = read_dataset(file, lexicon, columns, with_home, language)
    chosen = for_own_data(chosen, dataset) if config else default_config(dataset)
    return TrainingPlan(chosen, dataset, f"runs/{file.absolute().stem}")


def read_dataset(
    file: Path,
    lexicon: Path | None,
    columns: Columns | None,
    with_home: bool,
    language: str | None = None,
) -> Dataset:
    """Read a user's examples, and say on standard error what was found."""
    from oov_jax.data.own.language import identified, language_of
    from oov_jax.data.own.loading import dataset_of, read_examples
    from oov_jax.data.own.review import overview, review

    source = read_examples(file, lexicon, columns=columns, with_home=with_home)
    dataset = dataset_of(source)
    code = language_code(language) if language else language_of(dataset)
    if not language and code == "en" and (seen := identified(dataset)) != "en":
        print(f"{file}: said to be English, but it looks like --language {seen}", file=sys.stderr)
    dataset = replace(dataset, origin={**dataset.origin, "language": code})
    if with_home:
        from oov_jax.data.home.dataset import with_home as joined

        dataset = joined(dataset)
    print(*review(source), f"{file}: {overview(dataset)}", sep="\n", file=sys.stderr)
    return dataset


def default_config(dataset: Dataset) -> Config:
    from oov_jax.default_model.settings import settings_for

    is_home, language = dataset.origin.get("with_home"), dataset.origin.get("language") or "en"
    return for_own_data(home_config(language) if is_home else settings_for(dataset), dataset)


def home_config(language: str) -> Config:
    return read_config(_DEFAULT if language == "en" else "home_multilingual")


def for_own_data(config: Config, dataset: Dataset) -> Config:
    """Adapt a config to a user's file. Users compare forms as text, so conjuncts stay in order.

    The threshold is at least that of a Rasa project's `FallbackClassifier`.
    """
    floor = max(config.min_confidence, dataset.origin.get("min_confidence", 0.0))
    config = config.replace(data="own", sort_conjuncts=False, min_confidence=floor)
    return in_language(config, dataset.origin.get("language") or config.language)


def in_language(config: Config, language: str) -> Config:
    """Set the language, and the default model's encoder for it unless another was chosen."""
    config = config.replace(language=language)
    is_usual = config.model == "open" and config.network.vectors == MINILM
    if not is_usual or config.language == "en":
        return config
    return config.replace(vectors=MULTILINGUAL, closing_token=True)


def language_notes(config: Config) -> list[str]:
    notes = [f"The language is {config.language}, and the encoder {config.network.vectors}"]
    if not has_words(config.language, "counterexamples"):
        notes.append(
            f"Negations, delays and several commands in {config.language} are learned from "
            "English ones, and MANY ARE MISSED: give them intents of their own, "
            "or see docs/languages.md"
        )
    return notes


def train_runs(
    runs: Sequence[tuple[Config, "RunFolder"]], dataset: Dataset | None = None
) -> list[list[dict[str, float]]]:
    """Train the runs, and return the metrics of each one's epochs.

    `dataset` stands in for the one that the configs name.
    """
    from oov_jax.families import family_of
    from oov_jax.fitting.loop import claimed

    # Training itself notices only changes to what the model sees, not those to names.
    for folder in (run for _, run in runs if dataset and run.exists() and run.has_weights()):
        if _contents(load_dataset(folder.config(), dataset)) != _contents(folder.dataset()):
            raise OovJaxError(
                f"{folder} was trained on other examples or names: "
                f"`oov-jax retrain {folder} FILE` keeps its lessons, or choose another --workdir"
            )
    runs = [(config.with_absolute_paths(), run) for config, run in runs]
    histories: dict[RunFolder, list[dict[str, float]]] = {}
    with claimed(runs):
        notes = (note for own, _ in runs if own.model == "open" for note in language_notes(own))
        for note in dict.fromkeys(notes):
            print(note, file=sys.stderr)
        for family, own in groupby(runs, key=lambda each: family_of(each[0])):
            histories |= family.train(list(own), dataset)
    return [histories[run] for _, run in runs]


def _contents(dataset: Dataset) -> object:
    """Return what a data set holds, whichever of its examples are held out."""
    examples = Counter((*dataset.train, *dataset.dev, *dataset.test))
    return examples, dataset.entries, dataset.number_types, dataset.patterns
