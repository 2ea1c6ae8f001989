"""Toy runs that released code trained, taught and parsed with. They are never made again.

`format-1` is an `open` run with an ensemble and a reranker, and `format-1-slots` one of intents and
slots that finds new values. `format-1-paraphrase` is the paper's tree decoder with a paraphraser
and a reranker. `format-2` and `format-3` have the decoder, and those with `-slots` the tagger. All
these have `names.tsv` and both kinds of lesson. `format-1-characters` has neither.
"""

import json
import shutil
from pathlib import Path

from oov_jax.paper.vectors.source import open_vectors
from tests.support import toy
from tests.support.bert import GENTLE, write_bert

FOLDER = Path(__file__).parents[1] / "releases"
NAMES = sorted(path.stem for path in FOLDER.glob("*.zip"))
RETIRED = ["format-1", "format-1-slots"]
"""The `open` runs that must be retrained."""


def unpack(name, folder, monkeypatch):
    """The run finds its vectors in the working directory."""
    shutil.unpack_archive(FOLDER / f"{name}.zip", folder)
    write_bert(folder / "bert", GENTLE)
    toy.write_vectors(folder / "vectors.txt")
    monkeypatch.chdir(folder)
    open_vectors.cache_clear()  # an earlier test's `bert` was in another folder
    return folder / "run"


def recorded(name):
    return json.loads((FOLDER / f"{name}.json").read_text())
