import jax.numpy as jnp
import numpy as np

from oov_jax.models.noise import dropout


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
