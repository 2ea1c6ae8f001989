"""Train a run anew, keeping its lessons and names. An `open` run of format 1 needs this."""

import argparse
import random
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from oov_jax import training
from oov_jax.cli import common
from oov_jax.data.examples import Dataset
from oov_jax.errors import OovJaxError

if TYPE_CHECKING:
    from oov_jax.retraining import Retraining

EXAMPLE = "oov-jax retrain runs/nlu data/nlu.yml"

_MOST_COMPARED = 3000


def run(flags: argparse.ArgumentParser, argv: list[str]) -> None:
    flags.add_argument("run", metavar="RUN", help="a run folder")
    flags.add_argument(
        "file", nargs="?", type=Path, metavar="FILE", help="default: the run's own examples"
    )
    common.add_file_flags(flags)
    flags.add_argument("--yes", action="store_true", help="replace RUN without asking")
    flags.add_argument(
        "--restore", action="store_true", help="go back to the model before the last retraining"
    )
    options, overrides = common.parse_with_overrides(flags, argv)
    file, lexicon, columns, with_home = common.file_options(flags, options)
    if options.restore and (file or overrides):
        flags.error("--restore goes with neither FILE nor settings")

    from oov_jax import devices
    from oov_jax.retraining import retraining
    from oov_jax.runs.folder import RunFolder

    devices.use_compilation_cache()
    devices.keep_freed_memory()
    with retraining(RunFolder(options.run)) as work:
        if options.restore:
            work.take_previous()
            if not work.draft.is_retired():
                common.load(str(work.draft))
            elif not options.yes:
                raise OovJaxError(
                    f"the model before is of format 1, which only an earlier release runs: "
                    f"add --yes to put it back into {work.run} all the same"
                )
        else:
            origin = work.run.dataset().origin
            with_home = with_home or bool(origin.get("with_home"))
            language = overrides.get("language", origin.get("language"))
            source = lexicon, columns, with_home, language
            new = training.read_dataset(file, *source) if file else None
            _compare(work, work.train(new, overrides))
            if not (options.yes or _agrees(f"Replace {work.run}? [y/N] ")):
                raise OovJaxError(f"{work.run} is unchanged: add --yes to take the new model")
        work.commit()
    print(f"Replaced {work.run}; `--restore` brings back the model before", file=sys.stderr)


def _compare(work: "Retraining", dataset: Dataset) -> None:
    """Print what the new model gets wrong that the old one got right, and what it keeps."""
    from oov_jax.evaluation.accuracy import judge
    from oov_jax.evaluation.weaknesses import regressions

    new = common.load(str(work.draft))
    examples = [*dataset.train, *dataset.dev, *dataset.test]
    examples = random.Random(0).sample(examples, min(len(examples), _MOST_COMPARED))
    if work.run.is_retired():
        right = sum(each.is_right for each in judge(new, examples, arguments_given=False))
        print(f"{right} of {len(examples)} examples are right; the old model can't be compared")
    else:
        worse = regressions(new, common.load(str(work.run)), examples)
        for row in worse:
            print(f"{row['query']}\n  was: {row['gold']}\n  now: {row['logical_form']}")
        print(f"{len(worse)} of {len(examples)} examples were right and are now wrong")
    in_weights = len(new.in_weights(new.lessons))
    print(f"{len(new.lessons)} lessons are kept, and the weights have learned {in_weights}")


def _agrees(question: str) -> bool:
    sys.stdout.flush()
    print(question, end="", file=sys.stderr, flush=True)
    answer = sys.stdin.readline() if sys.stdin else ""
    if not answer.endswith("\n"):
        print(file=sys.stderr)
    return answer.strip().lower() in ("y", "yes")
