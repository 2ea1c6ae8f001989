"""From the network's tags or pieces to a logical form, with its values read from their spans."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import count
from typing import NamedTuple

import numpy as np

from oov_jax.default_model.outputs import WORDS, span_type
from oov_jax.default_model.program import Tagged
from oov_jax.default_model.reading import Reader, Reading
from oov_jax.default_model.running import QueryOutput
from oov_jax.forms.frames import Frame, FrameInventory, cue_slots, slot_name, split_cues
from oov_jax.forms.intents import constant_of_words, slot_constant
from oov_jax.forms.rendering import Renderer
from oov_jax.forms.vocabulary import Vocabulary
from oov_jax.refusals import Problem, Refusal
from oov_jax.runs.network import TrainedNetwork
from oov_jax.text.arguments import replace_arguments
from oov_jax.text.conventions import Convention
from oov_jax.text.entities import Argument
from oov_jax.text.quantities import number_in, whole_span
from oov_jax.text.tokens import Span, is_numeral

_PLAIN_WORDS = Convention("", "", "words", "_")
_LIKELY_OPPOSITE = 0.15


class Meaning(NamedTuple):
    logical_form: str
    template: str
    arguments: dict[str, Argument]
    used: list[Span]
    """What the form takes from the query."""
    log_probability: float
    problem: Problem | None
    """Why it can't be acted on, however likely it is."""
    pieces: list[str]
    """As the network wrote it."""
    looked_at: list[Sequence[float] | range]
    """For each piece, the attention on each word, or the words that were tagged."""
    confidences: dict[str, float]
    cues: dict[str, str]


class _Values:
    """One parse's arguments, to which each span adds one."""

    def __init__(self, network: TrainedNetwork, reader: Reader, reading: Reading) -> None:
        self._network, self._reader, self._reading = network, reader, reading
        self.arguments = dict(reading.arguments)
        self.problem: Problem | None = None
        self.confidences: dict[str, float] = {}
        self.cues: dict[str, str] = {}
        self.type_of = network.lexicon.type_of

    def token(self, types: Sequence[str], words: range) -> str:
        """Add the value that these words say, as one of `types`, and return its token."""
        query, own = self._reading.query, self._reading.words[words.start : words.stop]
        for word in own:
            argument = self._reading.arguments.get(word.text)
            if argument and (len(own) == 1 or self.type_of(argument.constant)):
                return word.text
        span = own[0].span[0], own[-1].span[1]
        if types == [WORDS]:
            return self._add(f"<{len(self.arguments)}>", query[slice(*span)], span)
        span = self._whole_name(types, whole_span(query, span))
        said = query[slice(*span)]
        if same := [token for token, each in self.arguments.items() if each.span == span]:
            return same[0]
        type_, constant = self._read(types, said, " ".join(word.text for word in own))
        taken = {*self.arguments, *(each.constant for each in self._reading.arguments.values())}
        tokens = (self._network.lexicon.token(type_, number) for number in count())
        return self._add(next(token for token in tokens if token not in taken), constant, span)

    def _whole_name(self, types: Sequence[str], span: Span) -> Span:
        """Widen a span to the listed name around it, as from "fairy" to "fairy lights"."""
        kinds = {f"name {type_}" for type_ in types}
        names = (each.span for each in self._reading.mentions if each.kind in kinds)
        return next((name for name in names if name[0] <= span[0] and span[1] <= name[1]), span)

    def _add(self, token: str, constant: str, span: Span) -> str:
        self.arguments[token] = Argument(constant, self._reading.query[slice(*span)], span)
        return token

    def _read(self, types: Sequence[str], said: str, repaired: str) -> tuple[str, str]:
        lexicon, look_up = self._network.lexicon, self._reader.gazetteer.look_up
        entry, number = look_up(said, types), partial(number_in, self._reader.language, said)
        if not entry and self._reading.repaired and self._reader.replaces:
            entry = look_up(repaired, types)
        if entry:
            return entry.type, slot_constant(entry, said)
        for type_, reader, pattern in (each for each in lexicon.number_types if each.type in types):
            if reader == "number" and (digits := number()):
                return type_, pattern.format(digits)
            words, arguments = replace_arguments(said, lexicon)
            if len(words) == 1 and lexicon.type_of(words[0]) == type_ and arguments:
                return type_, arguments[words[0]].constant
        type_ = next((each for each in types if each not in self._reader.numeric), types[0])
        convention = self._network.domain.conventions.get(type_)
        if type_ in self._reader.numeric:
            self.problem = Problem.of(Refusal.NOT_A_NUMBER, said)
        elif convention is None or (number() and type_ not in self._reader.numbered):
            self.problem = Problem.of(Refusal.UNKNOWN_VALUE, said, type_.replace("_", " "))
        elif convention != _PLAIN_WORDS:
            return type_, convention.constant(said)
        # As training reads a file's values, it keeps another language's words for numbers.
        is_read = self._reader.language == "en" or is_numeral(said)
        return type_, (is_read and number()) or constant_of_words(said)


class Writer:
    def __init__(self, network: TrainedNetwork, reader: Reader) -> None:
        self._network, self._reader = network, reader
        self.render = Renderer(network.notation, network.lexicon.type_of).render

    def meanings(self, reading: Reading, prediction: QueryOutput) -> Iterator[Meaning]:
        """Yield the network's meanings for one query, best first."""
        inventory, scores = self._network.inventory, prediction.batch.meanings.scores
        for rank, score in enumerate(scores[prediction.row, prediction.segment].tolist()):
            if rank and score < -1e6:
                break
            values = _Values(self._network, self._reader, reading)
            if isinstance(inventory, FrameInventory):
                tokens, pieces, looked_at = _from_tags(inventory, values, prediction, rank)
            else:
                tokens, pieces, looked_at = _from_pieces(inventory, values, prediction, rank)
            used = [values.arguments[token].span for token in tokens if token in values.arguments]
            form, template, arguments = self.render(reading.query, tokens, values.arguments)
            for token in [token for token in arguments if token[0] == "<"]:
                template = template.replace(token, arguments.pop(token).text)
            found = used, score, values.problem, pieces, looked_at, values.confidences
            yield Meaning(form, template, arguments, *found, values.cues)


_Written = tuple[list[str], list[str], list[Sequence[float] | range]]


def _from_tags(
    inventory: FrameInventory, values: _Values, prediction: QueryOutput, rank: int
) -> _Written:
    batch, row, segment, positions = prediction
    assert isinstance(batch.meanings, Tagged)
    frames = batch.meanings.frames
    intent = inventory.intents[frames.intents[row, segment, rank]]
    chosen = zip(inventory.choices, frames.implied[row, segment, rank].tolist(), strict=True)
    implied, values.cues = split_cues([choices[number] for choices, number in chosen if number])
    spans: list[tuple[str, range]] = []
    for word, tag in enumerate(frames.tags[row, positions, rank].tolist()):
        if tag > len(inventory.labels):
            spans[-1] = spans[-1][0], range(spans[-1][1].start, word + 1)
        elif tag:
            spans.append((inventory.labels[tag - 1], range(word, word + 1)))
    said = {slot_name(label) for label, _ in spans}
    implied = tuple(each for each in implied if slot_name(each) not in said)
    tagged: list[tuple[str, str]] = []
    for label, words in spans:
        token = values.token(inventory.types(intent, label), words)
        sure = batch.meanings.tag_confidences[row, positions[words.start : words.stop], rank]
        values.confidences[token] = round(float(min(sure)), 4)
        if values.type_of(token) not in inventory.tagged[intent].get(label, ()):
            values.problem = Problem.of(Refusal.MISPLACED_VALUE, values.arguments[token].text)
        if (label, token) not in tagged[-1:]:  # else two halves of one number, now read whole
            tagged.append((label, token))

    frame = Frame(intent, implied, tuple(tagged))
    if values.cues.get("lacks") in frame.slot_names:
        del values.cues["lacks"]
    names = frame._replace(implied=implied + cue_slots(values.cues)).slot_names
    if (seen := inventory.combinations.get(intent)) and names not in seen:
        values.problem = Problem.of(Refusal.UNUSUAL_SLOTS)
    for label, times in Counter(label for label, _ in tagged).items():
        if times > 1 and label not in inventory.lists:
            values.problem = Problem.of(Refusal.REPEATED_SLOT, slot_name(label))
    for other in inventory.opposites_of(intent):
        if batch.meanings.intents[row, segment, inventory.intents.index(other)] > _LIKELY_OPPOSITE:
            values.problem = Problem.of(Refusal.OPPOSITE_POSSIBLE, intent)
    whole = range(len(positions))
    return (
        inventory.template(frame).split(" "),
        [intent, *implied, *(slot_name(label) for label, _ in spans)],
        [whole, *[whole] * len(implied), *(words for _, words in spans)],
    )


def _from_pieces(
    vocabulary: Vocabulary, values: _Values, prediction: QueryOutput, rank: int
) -> _Written:
    batch, row, segment, positions = prediction
    found, size = batch.meanings, len(vocabulary.pieces)
    assert not isinstance(found, Tagged)
    outputs = found.pieces[row, segment, rank].tolist()
    pieces, looked_at = [], list[Sequence[float] | range]()
    for step, output in enumerate(outputs):
        if not 0 < output < size:
            continue
        pieces.append(vocabulary.piece_texts[output])
        if (type_ := span_type(vocabulary.pieces[output][0])) is not None:
            first, last = (
                _word_at(positions, each - size) for each in outputs[step + 1 : step + 3]
            )
            pieces[-1] = values.token([type_], range(first, max(first, last) + 1))
        if found.attention is not None:
            weights = np.add.reduceat(found.attention[row, segment, rank, step], positions)
            looked_at.append((weights / max(weights.sum(), 1e-9)).tolist())
    if absent := set(vocabulary.arguments).intersection(pieces).difference(values.arguments):
        values.problem = Problem.of(Refusal.MISSING_VALUE, ", ".join(sorted(absent)))
    return pieces, pieces, looked_at


def _word_at(positions: list[int], position: int) -> int:
    return positions.index(position) if position in positions else 0
