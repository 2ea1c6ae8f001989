from dataclasses import replace

import numpy as np
import pytest
from scipy.special import expit

import oov_jax
from oov_jax import Refusal
from oov_jax.default_model.acceptance import Evidence, chances
from oov_jax.default_model.training.calibration import calibrate, fit, least_confidence, trials
from oov_jax.runs.folder import RunFolder
from oov_jax.runs.network import Calibration
from tests.support import toy

SPREAD = np.linspace(0.3, 1, 701)
CERTAIN = np.ones_like(SPREAD)


def drawn(count, slope, shift):
    rng = np.random.default_rng(0)
    odds = rng.normal(1, 3, count)
    return odds[:, None].tolist(), (rng.random(count) < expit(slope * odds + shift)).tolist()


def test_many_examples_overrule_the_prior_and_few_leave_doubt():
    many, few = (fit(*drawn(count, 0.4, -1), prior=(0.5, 1)) for count in (5000, 10))
    assert many.weights == pytest.approx([-1, 0.4], abs=0.1)
    assert few.weights[1] > 0.7
    assert few.lowered(np.array(0.9)) < 0.87 < 0.89 < many.lowered(np.array(0.9))


@pytest.mark.parametrize(
    ("of_intents", "rate", "lowest", "threshold"),
    [
        (CERTAIN, 0.1, 0.5, 0.8),  # the mean of 0.8 to 1 is 0.9
        (SPREAD, 0.1, 0.5, 0.9),  # wrong intents may be only 5%
        (CERTAIN, 0.4, 0.5, 0.5),
        (CERTAIN, 0.4, 0.7, 0.7),
        (SPREAD, 1, 0.7, 0),
    ],
)
def test_the_threshold_keeps_to_the_error_rate(of_intents, rate, lowest, threshold):
    found = least_confidence(SPREAD, of_intents, SPREAD, rate, lowest)
    assert found == pytest.approx(threshold, abs=0.011)


def test_an_unknown_word_outside_the_values_lowers_the_confidence():
    calibration = Calibration(of_intent=(1, 0), per_unknown_word=-1)
    known, unknown = (Evidence(np.log(0.4), np.log(0.8), 1, [1], count) for count in (0, 2))
    assert chances(known, calibration) == pytest.approx((0.8, 0.5))
    assert chances(unknown, calibration) == pytest.approx((0.8, expit(-2)))


def test_wrong_or_missing_examples_raise_the_threshold(trained):
    network = replace(trained, config=trained.config.replace(error_rate=0.1))
    right = toy.dataset().test
    wrong = [replace(each, logical_form="( other )") for each in right[:12]]
    sets = right, [], [*wrong, *right[12:]]
    easy, none, hard = (calibrate(network, [*trials(network, own)]) for own in sets)
    assert 0.5 <= easy.threshold < 0.6 and none.threshold > 0.75
    assert hard.shift < easy.shift - 0.5


def test_a_run_is_loaded_with_the_threshold_that_training_chose(bot_run, bot):
    threshold = bot.config.min_confidence
    assert threshold == bot.trained.calibration.threshold >= 0.7
    assert RunFolder(bot_run).config().min_confidence < threshold
    strict = oov_jax.load(bot_run, min_confidence=1)
    parse = strict.parse("unlock the gate")
    assert parse.refusal == Refusal.UNSURE
    assert parse.logical_form == strict.candidates("unlock the gate")[0].logical_form
