"""Count wrong actions on risky sentences, and refusals of harmless ones.

HOME_RUN is a run of `home`, and BOT_RUN one of benchmarks/safety/bot.yml. Neither is changed.
Choose settings on dev, and report test.
"""

import argparse
import shutil
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import oov_jax
from benchmarks.reports import RESULTS, table, updating
from benchmarks.safety.cases import SPLITS, read_cases
from benchmarks.safety.scores import Outcome, commands_of, judge, summarize

_NAMES = Path(__file__).parent / "names.tsv"
_HEADER = ("Kind", "Sentences", "Wrong actions", "%", "Accepted", "Right", "Right and accepted")


def main() -> None:
    flags = argparse.ArgumentParser(prog="python -m benchmarks.safety", description=__doc__)
    flags.add_argument("home", type=Path, metavar="HOME_RUN")
    flags.add_argument("bot", type=Path, metavar="BOT_RUN")
    flags.add_argument("--split", choices=SPLITS, default="dev")
    flags.add_argument("--show", action="store_true", help="list the failures")
    flags.add_argument("--output", type=Path, default=RESULTS / "safety.json", metavar="FILE")
    options = flags.parse_args()
    for run in (options.home, options.bot):
        if not (run / "run.json").exists():
            flags.error(f"{run} is not a run, as it has no run.json: train one first")

    with tempfile.TemporaryDirectory() as scratch:
        home = shutil.copytree(options.home, Path(scratch) / "run")
        shutil.copyfile(_NAMES, home / "names.tsv")
        runs = {"home": home, "bot": options.bot}
        outcomes = {domain: _outcomes(run, domain, options.split) for domain, run in runs.items()}
    if options.show:
        for outcome in (each for some in outcomes.values() for each in some if each.failed):
            print(*_describe(outcome), sep="\n    ")
    scores = {name: summarize(group) for name, group in _groups(outcomes).items()}
    with updating(options.output) as results:
        results[options.split] = scores
    print(table(_HEADER, ([name, *row.values()] for name, row in scores.items())))


def _outcomes(run: Path, domain: str, split: str) -> list[Outcome]:
    cases = read_cases(domain, split)
    parses = oov_jax.load(run).parse_batch(case.text for case in cases)
    return list(map(judge, cases, parses))


def _groups(outcomes: dict[str, list[Outcome]]) -> dict[str, list[Outcome]]:
    """Each kind, then the totals."""
    kinds, totals = defaultdict(list), defaultdict(list)
    for domain, some in outcomes.items():
        for outcome in some:
            total = "all harmless" if outcome.case.is_harmless else "all risky"
            kinds[outcome.case.kind].append(outcome)
            totals[total].append(outcome)
            totals[f"{total}, {domain}"].append(outcome)
    return kinds | dict(sorted(totals.items()))


def _describe(outcome: Outcome) -> Iterator[str]:
    fault = "WRONG ACTION" if outcome.wrong_action else "refused" if outcome.right else "misread"
    yield f"{fault} ({outcome.case.kind}): {outcome.case.text}"
    for part in commands_of(outcome.parse):
        yield f"{part.logical_form}  {part.confidence:.2f}, {part.reason or 'accepted'}"


if __name__ == "__main__":
    main()
