"""Train `open` with its defaults on each set, and score it beside a baseline.

The baseline is frozen MiniLM with logistic regression. DATA holds a folder for each set.
Choose settings on dev, and report test.
"""

import argparse
import hashlib
import json
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import oov_jax
from benchmarks.people.scores import Guess, Scores, score_forms, score_intents
from benchmarks.people.sets import SETS, Entity, file_of, has_intents, read_rows
from benchmarks.reports import RESULTS, percent, read_json, table, updating, write_json

_BASELINES = RESULTS / "people_baseline.json"
_HEARD = "slurp_heard.jsonl"
_SYSTEMS = {"open": "`open`", "baseline": "Frozen MiniLM"}
_MEASURES = {
    "intent": "Intent",
    "slot_f1": "Slot F1",
    "exact": "Exact",
    "out_of_scope_auroc": "Out of scope: AUROC",
    "out_of_scope_refused": "Out of scope: refused",
    "intent_as_said": "Intent, as said",
    "intent_as_heard": "Intent, as heard",
    "accepted": "Accepted",
    "accepted_intents_are_right": "Accepted intents right",
    "accepted_are_right": "Accepted parses right",
    "calibration_error": "Calibration error",
    "training_seconds": "Training, seconds",
}


def main() -> None:
    flags = argparse.ArgumentParser(prog="python -m benchmarks.people", description=__doc__)
    flags.add_argument("data", type=Path, metavar="DATA")
    flags.add_argument("--only", nargs="+", choices=SETS, default=SETS, metavar="SET")
    flags.add_argument("--split", choices=("dev", "test"), default="test")
    flags.add_argument("--runs", type=Path, default=Path("runs/people"), metavar="DIR")
    flags.add_argument("--output", type=Path, default=RESULTS / "people.json", metavar="FILE")
    flags.add_argument("--skip", choices=("open", "baseline"), help="leave one system out")
    options = flags.parse_args()
    split = options.split
    if missing := [name for name in options.only if not (options.data / name).is_dir()]:
        flags.error(f"{options.data} has no folder {missing[0]}: name the sets it has with --only")

    for name in options.only:
        folder, systems = options.data / name, {}
        if not file_of(folder, split).exists():
            continue
        if options.skip != "open":
            systems["open"] = _open(folder, split, options.runs / name)
        if options.skip != "baseline" and has_intents(folder):
            systems["baseline"] = _baseline(folder, split)
        with updating(options.output) as results:
            results.setdefault(split, {}).setdefault(name, {}).update(systems)
    scored = read_json(options.output).get(split, {})
    print(table(["Set", "System", *_MEASURES.values()], _lines(scored)))


def _open(folder: Path, split: str, run: Path) -> Scores:
    # Only a training that ran from start to end here is timed; the time stays with its run.
    is_new, timing = not run.exists(), run / "timing.json"
    began = time.perf_counter()
    parser = oov_jax.train(file_of(folder, "train"), run)
    if is_new:
        write_json(timing, {"training_seconds": round(time.perf_counter() - began)})

    rows = read_rows(file_of(folder, split))
    parses = parser.parse_batch(row.text for row in rows)
    if has_intents(folder):
        scores = score_intents(rows, [_intent_guess(parse) for parse in parses]) | read_json(timing)
        heard = folder.with_name(_HEARD)
        is_spoken = folder.name.startswith("hwu") and split == "test" and heard.exists()
        return scores | (_on_speech(parser, heard) if is_spoken else {})
    guesses = [Guess(p.logical_form, (), p.confidence, p.accepted) for p in parses]
    return score_forms(rows, guesses) | read_json(timing)


def _on_speech(parser: "oov_jax.Parser", file: Path) -> Scores:
    """Score SLURP's recordings, which have HWU's intents, as said and as they were heard."""
    rows, scores = [*map(json.loads, file.read_text(encoding="utf-8").splitlines())], Scores()
    for name, key in ("intent_as_said", "said"), ("intent_as_heard", "text"):
        guesses = map(_intent_guess, parser.parse_batch(row[key] for row in rows))
        scores[name] = percent(g.label == r["intent"] for g, r in zip(guesses, rows, strict=True))
    return scores


def _intent_guess(parse: "oov_jax.Parse") -> Guess:
    name, slots = oov_jax.intent_of(parse) or (None, [])
    entities = tuple(Entity(slot.name, *slot.span) for slot in slots if slot.span)
    return Guess(name, entities, parse.confidence, parse.accepted)


def _baseline(folder: Path, split: str) -> Scores:
    """Computed again only when the set's files change, or its entry is deleted."""
    files = [file_of(folder, "train"), file_of(folder, split)]
    digest = hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:12]
    key = f"{folder.name} {split} {digest}"
    if key not in read_json(_BASELINES):
        from benchmarks.people.baseline import score_baseline  # needs the `bench` extra

        scores = score_baseline(*map(read_rows, files))
        with updating(_BASELINES) as baselines:
            baselines[key] = scores
    return read_json(_BASELINES)[key]


def _lines(scored: dict[str, Any]) -> Iterator[list[Any]]:
    for name in SETS:
        for system, title in _SYSTEMS.items():
            if scores := scored.get(name, {}).get(system):
                yield [f"`{name}`", title, *map(scores.get, _MEASURES)]


if __name__ == "__main__":
    main()
