import random
from collections import Counter

import pytest

from oov_jax.osm.derivation import Counts, derive
from oov_jax.osm.links import SentencePair, cepts, from_pharaoh
from oov_jax.osm.operations import Kind, Operation, source_states
from tests.support.replay import replay


def derived(source, target, alignment):
    pair = SentencePair(source.split(), target.split())
    operations, counts = derive(pair, from_pharaoh(alignment, pair))
    return "; ".join(map(str, operations)), counts


def random_cases(count):
    rng = random.Random(0)
    for _ in range(count):
        source, target = (rng.choices("abcdef", k=rng.randrange(13)) for _ in range(2))
        cells = [(i, j) for i in range(len(source)) for j in range(len(target))]
        yield SentencePair(source, target), rng.sample(cells, min(len(cells), rng.randrange(12)))


def test_the_slides_example():
    sentences = "Sie würden gegen Sie stimmen", "They would vote against you"
    assert derived(*sentences, "0-0 1-1 2-3 3-4 4-2") == (
        "Generate(Sie, They); Generate(würden, would); Insert Gap; Generate(stimmen, vote); "
        "Jump Back(1); Generate(gegen, against); Generate(Sie, you)",
        Counts(gaps=1, open_gaps=1, gap_width=2, deletions=0),
    )


@pytest.mark.parametrize(
    ("source", "target", "alignment", "expected"),
    [
        (
            "hat es gelesen .",
            "read it .",
            "0-0 2-0 1-1 3-2",
            "Generate(hat gelesen, read); Insert Gap; Continue Source Cept; Jump Back(1); "
            "Generate(es, it); Jump Forward; Generate Identical(.)",
        ),
        (
            "x a y",
            "u A v",
            "1-1",
            "Generate Source Only(x); Generate Target Only(u); Generate(a, A); "
            "Generate Source Only(y); Generate Target Only(v)",
        ),
        (
            "a b c d",
            "D B A C",
            "3-0 1-1 0-2 2-3",
            "Insert Gap; Generate(d, D); Jump Back(1); Insert Gap; Generate(b, B); Insert Gap; "
            "Jump Back(2); Generate(a, A); Jump Forward; Jump Back(1); Generate(c, C)",
        ),
        (
            "not want",
            "ne le veux pas",
            "0-0 0-3 1-2",
            "Generate(not, ne ... pas); Generate Target Only(le); Generate(want, veux)",
        ),
    ],
)
def test_each_rule(source, target, alignment, expected):
    assert derived(source, target, alignment)[0] == expected


def test_random_alignments_go_to_operations_and_back():
    seen = Counter()
    for pair, links in random_cases(2000):
        operations = derive(pair, links).operations
        whole = sorted((i, j) for cept in cepts(links) for i in cept.source for j in cept.target)
        assert replay(operations) == (pair, whole)
        seen.update((each.kind, each.gap, None in each.target) for each in operations)
    assert {kind for kind, _, _ in seen} == set(Kind)
    assert seen[Kind.JUMP_BACK, 3, False] and seen[Kind.GENERATE, 0, True]


def test_the_counts_match_what_a_replay_shows():
    for pair, links in random_cases(300):
        # With its position for each word, a state tells where its gaps begin.
        pair = pair._replace(source=list(map(str, range(len(pair.source)))))
        operations, counts = derive(pair, links)
        gaps, open_gaps, width, has_left_a_gap = 0, 0, 0, False
        for operation, state in zip(operations, source_states(operations), strict=True):
            has_left_a_gap |= operation.kind is Kind.INSERT_GAP
            if operation.source or operation.kind is Kind.CONTINUE:
                gaps, has_left_a_gap = gaps + has_left_a_gap, False
                open_gaps += state.count("[ ]")
            behind = state.partition("^")[0]
            if operation.source and "[" in behind:
                width += int(operation.source[0]) - len(behind.partition("[")[0].split())
        kinds = Counter(operation.kind for operation in operations)
        assert counts == (gaps, open_gaps, width, kinds[Kind.SOURCE_ONLY])
        assert derive(pair, links, each_gap=True).counts.gaps == kinds[Kind.INSERT_GAP]


def test_a_move_that_leaves_two_gaps_counts_once_as_in_moses():
    assert derived("a b c d", "A B C D", "0-1 1-3 2-2 3-0")[1] == Counts(2, 2, 4, 0)


def test_different_operations_have_different_tokens_without_spaces():
    sides = [("a", "b"), ("a+b",), ("a%2Bb",), ("a|b",), ("a b",), ("a",), ("|",), ("<s>",)]
    targets = [*sides, ("a", None, "b"), ("a", "...", "b")]
    tokens = [Operation(Kind.GENERATE, s, t).token() for s in sides for t in targets]
    assert len(set(" ".join(tokens).split())) == len(tokens)
