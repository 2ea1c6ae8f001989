from oov_jax.text.rewrites import Rewrite, Segment

QUERY = "shut the hall lamp down in beantown"


def source(rewrite, words):
    start = rewrite.text.index(words)
    return QUERY[slice(*rewrite.source_of((start, start + len(words))))]


def test_copied_text_maps_exactly_and_new_text_to_all_it_replaces():
    rewrite = Rewrite.of(QUERY, [((0, 4), "switch"), ((18, 23), ""), ((27, 35), "south boston")])
    assert rewrite.text == "switch the hall lamp in south boston"
    assert source(rewrite, "hall") == "hall"
    assert source(rewrite, "boston") == "beantown"
    assert source(rewrite, "in south") == "in beantown"


def test_a_moved_part_keeps_its_place_in_the_original():
    moved = [Segment("turn off ", (0, 23)), Segment("the hall lamp", (5, 18))]
    rewrite = Rewrite.of(QUERY, [((0, 23), moved)])
    assert rewrite.text == "turn off the hall lamp in beantown"
    assert source(rewrite, "hall lamp") == "hall lamp"
