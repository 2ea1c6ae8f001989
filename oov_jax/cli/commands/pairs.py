"""Propose (word, synonym) pairs from WordNet for a benchmark's training words."""

import argparse
from pathlib import Path

from oov_jax.cli import common
from oov_jax.data.pairs import BENCHMARKS

EXAMPLE = "oov-jax pairs geo > proposals.tsv"


def run(flags: argparse.ArgumentParser, argv: list[str]) -> None:
    flags.add_argument("data", choices=BENCHMARKS, help="the data set")
    flags.add_argument(
        "--wordnet",
        type=Path,
        default=Path("/usr/share/wordnet"),
        metavar="FOLDER",
        help="WordNet 3.0's database files (default: %(default)s)",
    )
    options = flags.parse_args(argv)

    with common.needing_extra("pairs"):
        from oov_jax.data.para.proposals import Proposal, propose
        from oov_jax.data.para.wordnet import WordNet
    from oov_jax.data.benchmarks import load_benchmark

    wordnet = WordNet(options.wordnet)
    train = load_benchmark(options.data).train
    print(*Proposal._fields, sep="\t")
    for proposal in propose(train, wordnet):
        print(*proposal, sep="\t")
