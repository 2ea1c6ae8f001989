import pytest

from benchmarks.aligned_rows import error_rate
from oov_jax.errors import OovJaxError
from oov_jax.osm.links import (
    SentencePair,
    cepts,
    from_pharaoh,
    grow_diag_final_and,
    to_pharaoh,
)

PAIR = SentencePair(["a", "b"], ["x", "y", "z"])


def test_pharaoh_notation_both_ways():
    assert to_pharaoh(from_pharaoh(" 1-2\t0-0 1-2\n", PAIR)) == "0-0 1-2"


@pytest.mark.parametrize(
    ("text", "cause"),
    [("2-0", "source of length 2"), ("0-3", "target of length 3"), ("-1-0", "not a link")],
)
def test_a_bad_link_is_named(text, cause):
    with pytest.raises(OovJaxError, match=f"{text}.*{cause}"):
        from_pharaoh(f"0-0 {text}", PAIR)


def test_cepts_are_connected_components_in_target_order():
    links = [(0, 3), (4, 3), (4, 1), (2, 1), (3, 0), (1, 2)]
    assert cepts(links) == [([3], [0]), ([0, 2, 4], [1, 3]), ([1], [2])]


def test_symmetrising():
    both = {(0, 0), (1, 1)}
    neighbours, between_linked_words, far_and_free, far = {(2, 1), (3, 2)}, (0, 1), (6, 6), (0, 8)
    links = grow_diag_final_and(both | neighbours | {far}, both | {between_linked_words, (6, 6)})
    assert links == sorted(both | neighbours | {far_and_free})


def test_the_error_rate_pools_the_corpus():
    assert error_rate([[(0, 0), (1, 1)], []], [[(0, 0)], [(0, 0), (1, 1)]]) == pytest.approx(0.6)
