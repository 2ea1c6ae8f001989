"""The figures of Ray, Shen and Jin (2018), Tables 2 to 5, and of Dong and Lapata (2016)."""

DATA = ("geo", "job", "atis")
MEASURES = (
    "test_accuracy",
    "reference_accuracy",
    "oov_accuracy",
    "regained_accuracy",
    "retrained_test_accuracy",
)

# For each of DATA, each of MEASURES. Those of GEO and JOB are means over ten folds.
_RAY = {
    "char": (
        (77.39, 59.87, 41.2, 46.46, 75.79),
        (83.28, 81.72, 71.72, 80.56, 82.0),
        (84.15, 66.65, 55.61, 58.17, 82.08),
    ),
    "seq2seq": (
        (84.89, 76.98, 52.42, 57.72, 82.28),
        (84.69, 84.25, 76.55, 83.2, 82.37),
        (84.2, 70.67, 53.03, 56.18, 83.61),
    ),
    "seq2tree": (
        (86.14, 75.95, 53.6, 59.36, 82.96),
        (87.5, 87.78, 83.99, 86.61, 84.2),
        (84.6, 61.6, 46.68, 47.77, 82.24),
    ),
    "robust_seq2seq": (
        (85.23, 76.08, 61.0, 74.37, 83.04),
        (87.03, 85.88, 80.92, 86.32, 83.07),
        (85.04, 71.83, 61.24, 71.76, 83.83),
    ),
    "robust_seq2tree": (
        (86.36, 79.33, 62.78, 77.22, 84.0),
        (88.59, 88.26, 83.46, 89.6, 85.04),
        (82.59, 63.68, 49.93, 59.3, 82.25),
    ),
    "argtransfer": (
        (88.18, 80.15, 62.78, 75.55, 85.84),
        (88.59, 89.3, 83.77, 88.87, 84.62),
        (85.27, 75.43, 57.12, 69.84, 83.34),
    ),
    "paraphrase": (
        (88.3, 80.17, 65.61, 70.17, 87.86),
        (88.44, 88.92, 84.81, 85.99, 87.19),
        (85.27, 75.43, 63.5, 65.62, 85.35),
    ),
}
MODELS = tuple(_RAY)
RAY = {
    (data, model): dict(zip(MEASURES, figures, strict=True))
    for model, row in _RAY.items()
    for data, figures in zip(DATA, row, strict=True)
}

DONG_AND_LAPATA = {
    ("geo", "seq2seq"): 84.6,
    ("job", "seq2seq"): 87.1,
    ("geo", "seq2tree"): 87.1,
    ("job", "seq2tree"): 90.0,
}
"""Test accuracy on the standard split."""
