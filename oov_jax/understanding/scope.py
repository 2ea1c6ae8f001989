"""Whether a query belongs to the domain at all."""

from typing import NamedTuple

OUT_OF_SCOPE = "the query lies too far from all that the parser was trained on"


class Familiarity(NamedTuple):
    confidence: float
    nearness: float
    usual_nearness: float
    strangeness: float
    unknown_share: float


def is_in_scope(familiarity: Familiarity) -> bool:
    return familiarity.nearness > 0.4
