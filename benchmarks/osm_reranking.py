"""What reranking changes: on tuning queries by cross-validation, then once on the test split.

python -m benchmarks.osm_reranking RUN [--tune-on OTHER_RUN ...] --output results.json
"""

import argparse
import json
from pathlib import Path
from typing import Any

from oov_jax import devices
from oov_jax.evaluation.accuracy import judge
from oov_jax.evaluation.reranking import Effect, fit
from oov_jax.osm.reranker import FEATURES
from oov_jax.parsing.population import ParserPopulation
from oov_jax.parsing.reranking import RerankingPopulation
from oov_jax.training.run import RunFolder


def main() -> None:
    flags = argparse.ArgumentParser(description=__doc__)
    flags.add_argument("run", type=RunFolder, help="it is left as it is")
    flags.add_argument("--tune-on", type=RunFolder, nargs="+", default=[])
    flags.add_argument("--output", type=Path, required=True)
    options = flags.parse_args()
    devices.use_compilation_cache()

    reranker, tuning = fit(options.run, options.tune_on)
    trained = options.run.load()
    base, test = ParserPopulation([trained]), [trained.dataset().test]
    both = base, RerankingPopulation(base, [trained], [reranker])
    results: dict[str, Any] = {
        "config": trained.config.to_json(),
        "weights": dict(zip(FEATURES, reranker.weights.round(3).tolist(), strict=True)),
        "tuning": tuning.to_json(),
    }
    for name, given in {"test": True, "test_end_to_end": False}.items():
        outcomes = (judge(parsers, test, arguments_given=given)[0] for parsers in both)
        results[name] = Effect(*([each.is_right for each in own] for own in outcomes)).to_json()
    options.output.write_text(json.dumps(results, indent=1) + "\n")


if __name__ == "__main__":
    main()
