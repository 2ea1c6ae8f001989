"""How far one gapped lesson carries to other fillers, in `home`."""

from collections.abc import Sequence
from statistics import fmean
from typing import Any

from oov_jax import LessonRefused, Parser
from oov_jax.data.examples import Example
from oov_jax.forms.trees import is_same_form
from oov_jax.text.entities import Entry

FRAMES = (
    ("shut {} down", "turn off {}"),
    ("fire {} up", "turn on {}"),
    ("give {} a rest", "turn off {}"),
    ("bring {} to life", "turn on {}"),
    ("zorp {} blick", "turn off {}"),
    ("kill {}", "turn {} off"),
    ("{} asleep", "turn off {}"),
)
_TAUGHT = "the kitchen lights"
_AROUND_AREA = ("the {} lights", "the lights in the {}", "the {} fan", "all the fans in the {}")
_DEVICES = ("light", "fan", "switch", "media_player")


def carry_over(
    parser: Parser, entries: Sequence[Entry], test: Sequence[Example]
) -> list[dict[str, Any]]:
    """A filler counts if the new wording parses as the known one does."""
    fillers = [f.format(e.phrase) for e in entries if e.type == "area" for f in _AROUND_AREA]
    fillers += [f"the {entry.phrase}" for entry in entries if entry.type in _DEVICES]
    fillers = sorted(set(fillers) - {_TAUGHT})

    def forms(queries: Sequence[str]) -> list[str | None]:
        return [parse.logical_form for parse in parser.parse_batch(queries)]

    def share_alike(new: str, wanted: list[str | None]) -> float:
        found = forms(list(map(new.format, fillers)))
        return round(fmean(map(is_same_form, found, wanted)), 4)

    queries, rows = [example.query for example in test], []
    before = forms(queries)
    for new, known in FRAMES:
        wanted = forms(list(map(known.format, fillers)))
        row: dict[str, Any] = {"wording": new, "fillers": len(fillers)}
        rows.append(row)
        row["share_before"] = share_alike(new, wanted)
        try:
            lesson = parser.teach(new.format(_TAUGHT), means=known.format(_TAUGHT))
        except LessonRefused as refusal:
            row["refused"] = refusal.reason
            continue
        row |= {"learned": str(lesson), "share": share_alike(new, wanted)}
        after = zip(queries, before, forms(queries), strict=True)
        row["changed"] = [query for query, old, now in after if not is_same_form(old, now)]
        parser.forget(lesson)
    return rows
