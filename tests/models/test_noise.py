import jax.numpy as jnp
import numpy as np

from oov_jax.models.noise import dropout, turned


def test_dropout_keeps_the_mean_and_its_units_are_independent():
    one, other = (np.array(dropout(jnp.ones((300, 200)), 0.3, jnp.uint32(seed))) for seed in (0, 1))
    assert abs(one.mean() - 1) < 0.01 and abs((one == 0).mean() - 0.3) < 0.01
    for neighbour in (other, np.roll(one, 1, 0), np.roll(one, 1, 1)):
        assert abs(np.corrcoef(one.ravel(), neighbour.ravel())[0, 1]) < 0.02


def test_padding_leaves_the_mask_as_it_is():
    small, large = (
        dropout(jnp.ones(shape), 0.5, jnp.uint32(7)) for shape in ((3, 4, 5), (4, 9, 6))
    )
    np.testing.assert_array_equal(small, large[:3, :4, :5])


def test_turning_keeps_lengths_and_zeros_and_spreads_its_angles_evenly():
    vectors = np.random.default_rng(0).normal(size=(1000, 400)).astype(np.float32)
    vectors[0] = 0
    zero, *moved = np.array(turned(jnp.array(vectors), jnp.uint32(3)))
    lengths, new_lengths = (np.linalg.norm(each, axis=1) for each in (vectors[1:], moved))
    assert not zero.any() and abs(new_lengths / lengths - 1).max() < 0.12
    cosines = np.minimum((vectors[1:] * moved).sum(1) / (lengths * new_lengths), 1)
    quartiles = np.percentile(np.degrees(np.arccos(cosines)), [25, 50, 75])
    np.testing.assert_allclose(quartiles, [22.5, 45, 67.5], atol=3)
