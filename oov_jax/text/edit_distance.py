"""Finding the words that a few typing errors could have come from."""

from collections.abc import Collection


def near_words(word: str, others: Collection[str], most: int) -> list[tuple[str, int]]:
    """Those of `others` within `most` edits, nearest first, each with its number of edits.

    A swap of two neighbouring letters is one edit.
    """
    # Imported here, so that the paper's models run on a machine that has only JAX's libraries.
    from rapidfuzz import distance, process

    near = process.extract(
        word, others, scorer=distance.OSA.distance, score_cutoff=most, limit=None
    )
    return [(other, int(edits)) for other, edits, _ in near]
