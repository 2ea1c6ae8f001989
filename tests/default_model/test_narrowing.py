import numpy as np

from oov_jax.default_model.training.narrowing import fewer_neurons


def test_neurons_that_others_repeat_go_without_changing_the_output():
    rng = np.random.default_rng(0)
    distinct = rng.normal(size=(4000, 6))
    twins = 2 * distinct + 1  # so no neuron is harmless to drop unless its twin takes over
    active, ones = np.hstack([distinct, twins]), np.ones((4000, 1))
    output = {"kernel": np.abs(rng.normal(size=(12, 5))) + 1, "bias": rng.normal(size=5)}
    padded = np.hstack([active, ones])
    neurons, fitted = fewer_neurons(padded.T @ padded, output, kept=6)
    assert sorted(neurons % 6) == list(range(6))
    wanted = active @ output["kernel"] + output["bias"]
    error = active[:, neurons] @ fitted["kernel"] + fitted["bias"] - wanted
    assert np.abs(error).mean() < 0.03 * wanted.std()
