"""Align, train, score and show with the Operation Sequence Model."""

import argparse
import json
import sys
from pathlib import Path

from oov_jax.osm.aligner import Aligner
from oov_jax.osm.corpus import read_corpus, split_words
from oov_jax.osm.derivation import derive
from oov_jax.osm.links import SentencePair, from_pharaoh, to_pharaoh
from oov_jax.osm.operation_model import OperationModel, load_aligner, perplexity
from oov_jax.osm.operations import source_states

EXAMPLE = (
    'oov-jax osm show "Sie würden gegen Sie stimmen" "They would vote against you" '
    '--alignment "0-0 1-1 2-3 3-4 4-2"'
)

_LINKS = "links from source to target words, counted from 0, as in 0-0 1-2"


def run(flags: argparse.ArgumentParser, argv: list[str]) -> None:
    actions = flags.add_subparsers(dest="action", required=True)
    show, train, score, align = (
        actions.add_parser(name, help=act.__doc__, description=act.__doc__)
        for name, act in _ACTIONS.items()
    )
    for action in show, train, score, align:
        kind, holds = (str, "words") if action is show else (Path, "a file with a sentence a line")
        action.add_argument("source", type=kind, metavar="SOURCE", help=holds)
        action.add_argument("target", type=kind, metavar="TARGET", help=holds)
    links = show.add_mutually_exclusive_group(required=True)
    links.add_argument("--alignment", metavar="LINKS", help=_LINKS)
    links.add_argument("--model", metavar="FOLDER", help="align with this model")
    for action in train, score:
        action.add_argument("--model", metavar="FOLDER", required=True, help="where it is kept")
        action.add_argument("--alignment", type=Path, metavar="FILE", help=f"a line of {_LINKS}")
    train.add_argument("--order", type=int, default=5, metavar="N", help="1 to 9 (default: 5)")
    align.add_argument("--model", metavar="FOLDER", help="default: learn from these files")
    options = flags.parse_args(argv)
    _ACTIONS[options.action](options)


def _show(options: argparse.Namespace) -> None:
    """Print a pair's operations, each with the source as it then stands."""
    pair = SentencePair(split_words(options.source), split_words(options.target))
    if options.model is None:
        links = from_pharaoh(options.alignment, pair)
    else:
        [links] = load_aligner(options.model).align([pair])
    operations = derive(pair, links).operations
    for operation, state in zip(operations, source_states(operations), strict=True):
        print(operation, state, sep="\t")


def _train(options: argparse.Namespace) -> None:
    """Learn a model from parallel text, and write it to a folder."""
    pairs, links = read_corpus(options.source, options.target, options.alignment)
    OperationModel.train(pairs, links, options.order).save(options.model)
    used = sum(map(all, pairs))
    left_out = f"; left out {len(pairs) - used} with an empty side" if used < len(pairs) else ""
    print(f"Wrote {options.model} from {used} pairs{left_out}", file=sys.stderr)


def _score(options: argparse.Namespace) -> None:
    """Print each pair's log10 probability and four counts, as one JSON object a line."""
    pairs, links = read_corpus(options.source, options.target, options.alignment)
    scores = OperationModel.load(options.model).score(pairs, links)
    for log_prob, operations, counts in scores:
        values = {"log10_probability": round(log_prob, 4), "operations": operations}
        print(json.dumps(values | counts._asdict()))
    if scores:
        print(f"Perplexity: {perplexity(scores):.2f}", file=sys.stderr)


def _align(options: argparse.Namespace) -> None:
    """Print each pair's word alignment."""
    pairs, _ = read_corpus(options.source, options.target)
    aligner = load_aligner(options.model) if options.model else Aligner.train(pairs)
    for links in aligner.align(pairs):
        print(to_pharaoh(links))


_ACTIONS = {"show": _show, "train": _train, "score": _score, "align": _align}
