"""Plot a result file's throughput against batch size and beam width.

python -m benchmarks.plot benchmarks/results/cpu.json docs/images/throughput.png
"""

import argparse
import json
from itertools import groupby
from pathlib import Path

from matplotlib.figure import Figure


def main() -> None:
    flags = argparse.ArgumentParser(description=__doc__)
    flags.add_argument("results", type=Path)
    flags.add_argument("image", type=Path)
    options = flags.parse_args()
    results = json.loads(options.results.read_text())
    figure = Figure(figsize=(6.4, 3.6), layout="constrained")
    axes = figure.subplots()
    for beam, rows in groupby(results["sweep"], key=lambda row: row["beam"]):
        sizes, rates = zip(*((r["batch"], r["queries_per_second"]) for r in rows), strict=True)
        axes.plot(sizes, rates, marker="o", label=f"beam {beam}")
    machine = results["machine"]
    device = f"{machine['cores']} cores of {machine['cpu']}"
    device = device if machine["device"] == "cpu" else machine["device"]
    axes.set(xscale="log", xlabel="Queries in a batch", ylabel="Queries a second", ylim=(0, None))
    axes.set_title(f"ATIS queries of up to 16 words, arrays in and out\n{device}", fontsize=10)
    axes.set_xticks(sizes, labels=map(str, sizes))
    axes.minorticks_off()
    axes.grid(alpha=0.3)
    axes.legend(frameon=False)
    figure.savefig(options.image, dpi=120)


if __name__ == "__main__":
    main()
