"""From a config or a user's file to a trained run. JAX is imported only once the input is read."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from oov_jax.config import Config
from oov_jax.config_files import read_config
from oov_jax.data.catalog import load_dataset
from oov_jax.data.examples import Dataset
from oov_jax.errors import OovJaxError

if TYPE_CHECKING:
    from oov_jax.parser import Parser
    from oov_jax.runs.folder import RunFolder

_DEFAULT = "home_open"


class Plan(NamedTuple):
    config: Config
    dataset: Dataset | None
    """A user's own. `None` where the config names one."""
    workdir: str


def train(
    config_or_file: Config | str | os.PathLike[str], workdir: str | os.PathLike[str] | None = None
) -> "Parser":
    """Do what `oov-jax train` does, and give the parser. A run that was cut off is resumed.

    Give a `Config`, a config's file or name, or a file or folder of your own examples.
    `workdir` is `runs/NAME` by default.
    """
    if isinstance(config_or_file, Config):
        config, dataset, usual = Plan(config_or_file, None, f"runs/{config_or_file.data}")
    else:
        path = Path(config_or_file)
        is_config = path.suffix == ".py" or not (path.suffix or path.exists())
        config, dataset, usual = plan(str(path)) if is_config else plan(file=path)
    from oov_jax.parser import load
    from oov_jax.runs.folder import RunFolder

    train_runs([(config, RunFolder(workdir or usual))], dataset)
    return load(workdir or usual)


def plan(config: str | None = None, file: Path | None = None, lexicon: Path | None = None) -> Plan:
    """With a file and no config, the settings follow from the file's size and kind."""
    chosen = read_config(config or _DEFAULT)
    if file is None:
        return Plan(chosen, None, f"runs/{Path(config or _DEFAULT).stem}")
    from oov_jax.data.own.holding_out import dataset_of
    from oov_jax.data.own.review import overview, review
    from oov_jax.data.own.sources import read_source
    from oov_jax.training.scaling import settings_for

    source = read_source(file, lexicon)
    dataset = dataset_of(source)
    print(*review(source), f"{file}: {overview(dataset)}", sep="\n", file=sys.stderr)
    # Users compare forms as text, so their conjuncts stay in their order.
    chosen = (chosen if config else settings_for(dataset)).replace(data="own", sort_conjuncts=False)
    return Plan(chosen, dataset, f"runs/{file.absolute().stem}")


def train_runs(
    runs: Sequence[tuple[Config, "RunFolder"]], dataset: Dataset | None
) -> list[list[dict[str, float]]]:
    """The metrics of each run's epochs."""
    from oov_jax.training import loop
    from oov_jax.vectors.source import resolve

    # Training itself notices only changes to what the model sees, not those to names.
    for folder in (run for _, run in runs if dataset and run.exists() and run.has_weights()):
        if load_dataset(folder.config(), dataset) != folder.dataset():
            raise OovJaxError(
                f"{folder} was trained on other examples or names: "
                "choose another --workdir, or delete it after saving its lessons.json and names.tsv"
            )
    runs = [(config.replace(vectors=resolve(config.vectors)), run) for config, run in runs]
    return loop.train(runs, dataset)
