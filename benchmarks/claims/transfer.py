"""Argument transfer against the same model without it, and against the most that it could do."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from benchmarks.claims.decoding import verdicts
from benchmarks.claims.effects import Scores, difference, on_pairs, on_queries
from benchmarks.claims.runs import cases, dev_config, trained
from oov_jax import Config, read_config
from oov_jax.runs.lstm import TrainedLstm

ARMS = {"geo": 2, "atis": 1, "job": 2, "job_plain": 4}
"""How many pairs of runs each comparison has."""
GAMMAS = (0.0, 4.0, 6.0, 10.0)
_DONG_AND_LAPATA = {
    "optimizer": "rmsprop",
    "learning_rate": 0.01,
    "learning_rate_decay": 0.985,
    "batch_size": 20,
    "epochs": 95,
    "dropout": 0.4,
    "jitter": 0.0,
    "sort_conjuncts": False,
}


def configs(arm: str) -> list[tuple[Config, Config]]:
    """Pair a config with argument transfer and one without, for each seed."""
    if arm.startswith("job"):  # its test split is too small, so each half is held out in turn
        halves = read_config("job_argtransfer").replace(split="all_folds", folds=2)
        halves = halves.replace(**_DONG_AND_LAPATA) if arm == "job_plain" else halves
        seeded = [halves.replace(seed=seed, fold=seed % 2) for seed in range(ARMS[arm])]
        return [(each, each.replace(gamma=0.0)) for each in seeded]
    # The paraphraser's runs hold `argtransfer`'s parser.
    both = read_config(f"{arm}_paraphrase"), read_config(f"{arm}_robust_seq2seq")
    return [(both[0].replace(seed=n), both[1].replace(seed=n)) for n in range(ARMS[arm])]


def compare(runs: Path, arm: str) -> dict[str, Any]:
    renumbered = arm != "job_plain"
    with_transfer, without = (
        [trained(config, runs, renumbered=renumbered) for config in own]
        for own in zip(*configs(arm), strict=True)
    )
    results: dict[str, Any] = {"runs": len(without)}
    for search in ("ours", "plain"):
        ours, base = (
            _scores(own, "test", plain=search == "plain", renumbered=renumbered)
            for own in (with_transfer, without)
        )
        gains = difference(ours["right"], base["right"])
        results[search] = {
            "baseline": _both(base["right"]),
            "gain": _both(gains),
            "gain_by_run": [on_pairs([own]).value for own in gains],
            "gain_without_absent": _both(difference(base["right_without_absent"], base["right"])),
            "gain_with_all": [
                _both(difference(own["right_with_all"], own["right"])) for own in (base, ours)
            ],
            **{kind: [_both(base[kind]), _both(ours[kind])] for kind in ("mixed_up", "other_set")},
        }
    return results


def gammas(runs: Path, data: str) -> dict[str, Any]:
    """Decode dev queries with other strengths than the 5 that the run was trained with."""
    run = trained(dev_config(data), runs)
    scores = _scores([run], "dev")
    usual = scores["right"]
    results = {"with_all": _both(difference(scores["right_with_all"], usual))}
    for gamma in GAMMAS:
        changed = replace(run, config=run.config.replace(gamma=gamma))
        results[f"{gamma:g}"] = _both(difference(_scores([changed], "dev")["right"], usual))
    return results


def _scores(runs: list[TrainedLstm], part: str, **decoding: bool) -> dict[str, list[Scores]]:
    scores: dict[str, list[Scores]] = {}
    for run in runs:
        own = cases(run, part)
        for kind, flags in verdicts(run, own, **decoding).items():
            scores.setdefault(kind, []).append([*zip(own, flags, strict=True)])
    return scores


def _both(scores: list[Scores]) -> dict[str, Any]:
    return {"test": on_queries(scores), "oov": on_pairs(scores)}
