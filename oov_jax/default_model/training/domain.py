"""All that a run learns from its examples before any weight is trained."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from oov_jax.config import Config
from oov_jax.data.catalog import has_unlisted_values
from oov_jax.data.examples import Dataset, Example
from oov_jax.data.pretrained import load_pretrained
from oov_jax.default_model.acceptance import unused
from oov_jax.default_model.outputs import span_token, span_type
from oov_jax.default_model.reading import SHAPES, Reader
from oov_jax.default_model.training.actions import types_by_action
from oov_jax.default_model.training.near_misses import StrangeWords, strange_words
from oov_jax.default_model.training.opposites import Opposite, find_opposites
from oov_jax.default_model.training.samples import (
    HOLE,
    Sample,
    bracketed_sample,
    form_sample,
    frame_sample,
)
from oov_jax.default_model.training.several import list_labels
from oov_jax.forms.frames import Frame, FrameInventory
from oov_jax.forms.normalizing import in_usual_order, renumber
from oov_jax.forms.notation import Notation
from oov_jax.forms.vocabulary import Vocabulary
from oov_jax.runs.network import Domain, TrainedNetwork
from oov_jax.text.conventions import learn_conventions
from oov_jax.text.lexicon import Lexicon
from oov_jax.text.quantities import KINDS
from oov_jax.text.subwords import Subwords
from oov_jax.text.tokens import joined, parted, phrase_of, tokenize, tokenize_in

_QUERIES_KEPT = 3000
_STAND_INS = 6
_NEARLY_ALWAYS = 0.9
_FEWEST_USES = 5


class Corpus(NamedTuple):
    network: TrainedNetwork
    """A network whose only weights so far are the pretrained transformer's."""
    samples: list[Sample]
    """One for each example."""
    lists: set[str]
    opposites: list[Opposite]
    open_types: set[str] | None
    """Where listed values are read as tokens, the types that may have new values too."""
    strange: StrangeWords


def corpus_of(config: Config, dataset: Dataset, examples: Sequence[Example]) -> Corpus:
    lexicon = _lexicon(dataset, examples, config.language)
    notation = Notation.learn((each.given, each.template) for each in examples)
    pairs = [renumber(each.given, each.template, lexicon) for each in examples]
    named = defaultdict(list)
    for phrase, type_, constant in lexicon.entries:
        named[type_].append((phrase, constant))
    conventions = learn_conventions(named)

    def spoken(samples: Iterable[Sample]) -> list[Sample]:
        pairs = zip(samples, examples, strict=True)
        return [sample._replace(language=e.language or config.language) for sample, e in pairs]

    inventory: FrameInventory | Vocabulary | None = None
    lists, opposites, open_types = set[str](), list[Opposite](), None
    if notation.repeats_query:
        samples = spoken(map(bracketed_sample, examples))
    elif inventory := FrameInventory.learn([pair[::-1] for pair in pairs], lexicon.type_of):
        samples = spoken(frame_sample(example, lexicon) for example in examples)
        lists, opposites = list_labels(samples), find_opposites(samples)
        rivals = sorted({tuple(sorted(each[2:])) for each in opposites})
        inventory = replace(inventory, lists=sorted({*inventory.lists, *lists}), opposites=rivals)
        if any(each.cues for each in examples):
            inventory = inventory.with_cues([*map(_frame, samples)])
    else:
        templates = [template for _, template in pairs]
        templates = in_usual_order(templates) if config.network.sort_conjuncts else templates
        samples = spoken(
            form_sample(example, words, notation.tokens(template), lexicon)
            for example, (words, _), template in zip(examples, pairs, templates, strict=True)
        )
        numeric = {each.type for each in lexicon.number_types}
        open_types = set(conventions) - numeric if has_unlisted_values(config) else set()
    inventory = inventory or _vocabulary(config, samples, open_types, lexicon)

    kinds = [*KINDS, *(f"name {type_}" for type_ in sorted(lexicon.types))]
    kinds += sorted({f"pattern {name}" for name, _ in dataset.patterns})
    marks = [*SHAPES, *(f"{place} {kind}" for kind in kinds for place in ("first", "inside"))]
    if open_types is not None:
        marks += sorted({value.token for sample in samples for value in sample.values})
    words = [[word for word in own if not lexicon.type_of(word)] for own, _ in pairs]
    said: set[str] = set()
    if config.language != "en":  # its apostrophes part words, and are gone from `pairs`
        words = [tokenize_in(config.language, HOLE.sub(" ", s.pattern)).words for s in samples]
        said = {word for each in examples for word in each.query.lower().split()}
    kept = sorted({" ".join(own) for own, _ in pairs})
    domain = Domain(
        sorted({word for own in words for word in own}),
        kept[:: 1 + len(kept) // _QUERIES_KEPT],
        marks,
        _stand_ins(samples, lexicon),
        conventions,
        dataset.patterns,
        types_by_action=types_by_action(samples, opposites),
    )
    shape, params, tokenizer, prefix = load_pretrained(config.network.vectors, said)
    parts = inventory, notation, shape, Subwords(tokenizer), prefix
    network = TrainedNetwork(config, lexicon, domain, *parts, params, lambda: dataset)
    network = replace(network, domain=_with_usage(network, examples))
    return Corpus(network, samples, lists, opposites, open_types, strange_words(network, samples))


def _frame(sample: Sample) -> Frame:
    tagged = tuple((value.label, value.token) for value in sample.values if value.label)
    return Frame(sample.intent or "", sample.implied, tagged)


def _lexicon(dataset: Dataset, examples: Sequence[Example], language: str) -> Lexicon:
    """Learn a lexicon whose names keep the file's spelling, since parses give them so."""
    queries = [(parted(language, e.query), e.mentions) for e in examples if e.mentions is not None]
    tokens = {token for each in examples for token in each.given.split()}
    lexicon = Lexicon.learn(dataset.entries, dataset.number_types, queries, tokens)
    spelled = {e._replace(phrase=phrase_of(e.phrase)): e for e in dataset.spelled_entries()[::-1]}
    entries = (spelled.get(entry, entry) for entry in lexicon.entries)
    return Lexicon(entries, lexicon.number_types, lexicon.unnumbered, lexicon.usage)


def _vocabulary(
    config: Config, samples: Sequence[Sample], open_types: set[str] | None, lexicon: Lexicon
) -> Vocabulary:
    """Learn each form with its tokens, and again with spans for the values that may be new."""

    def template(sample: Sample, is_new: bool) -> str:
        def written(number: int) -> str:
            _, type_, _, token, _ = sample.values[number]
            is_span = open_types is None or (is_new and type_ in open_types)
            return span_token(type_) if is_span else token

        return " ".join(t if isinstance(t, str) else written(t) for t in sample.form)

    ways = (False, True) if open_types else (False,)
    templates = [template(sample, is_new) for sample in samples for is_new in ways]
    tokens = [[value.token for value in sample.values if value.token] for sample in samples]
    vocabulary = Vocabulary.learn(
        tokens,
        templates,
        lambda token: bool(lexicon.type_of(token)) or span_type(token) is not None,
        merges=config.network.merges,
        min_count=1,
        notation=Notation(repeats_query=open_types is None),
    )
    spans = max(sum(isinstance(t, int) for t in sample.form) for sample in samples)
    return replace(
        vocabulary,
        arguments=tuple(filter(lexicon.type_of, vocabulary.arguments)),
        max_steps=vocabulary.max_steps + 2 * (spans + 1) * (open_types != set()),
    )


def _stand_ins(samples: Iterable[Sample], lexicon: Lexicon) -> dict[str, list[str]]:
    """Choose the commonest names of each type, and those of one word where it has such."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for value in (v for each in samples for v in each.values if v.type and v.text != v.token):
        counts[value.type][joined(tokenize(value.text).words)] += 1
    for phrase, type_, _ in lexicon.entries:
        counts[type_].setdefault(joined(tokenize(phrase).words), 0)
    numeric = {each.type for each in lexicon.number_types}
    stand_ins = {}
    for type_, own in counts.items():
        names = [name for name, _ in own.most_common() if name]
        short = [n for n in names if (n.isdigit() if type_ in numeric else n.isalpha())]
        stand_ins[type_] = (short or names)[:_STAND_INS]
    return stand_ins


def _with_usage(network: TrainedNetwork, examples: Sequence[Example]) -> Domain:
    """Add to the domain the kinds of name and quantity that its forms nearly always use."""
    reader, found, left, plain = Reader(network), Counter[str](), Counter[str](), {"one"}
    for example in (each for each in examples if each.mentions is not None):
        reading = reader.read_as_it_is(example.query, reader.tokenize(example.query), given=False)
        written = set(network.notation.tokens(example.template))
        tokens = [word for word in example.given_words if network.lexicon.type_of(word)]
        mentions = example.mentions or ()
        if len(tokens) == len(mentions):
            mentions = tuple(
                m for m, token in zip(mentions, tokens, strict=True) if token in written
            )
        found.update(mention.kind for mention in reading.mentions)
        for mention in unused(reading, [mention.span for mention in mentions]):
            # "Two thirds" is used, where the form has 67 for it.
            is_implied = mention.kind == "number" and any(map(str.isdigit, written))
            left[mention.kind] += not is_implied
            plain.add(mention.phrase)
    must_use = {
        k for k, n in found.items() if n >= _FEWEST_USES and left[k] <= (1 - _NEARLY_ALWAYS) * n
    }
    if "number" in must_use:  # a time is a number too, even where no example has one
        must_use |= {kind for kind in KINDS if not left[kind] and kind != "date"}
    return network.domain._replace(must_use=sorted(must_use), may_be_plain=sorted(plain))
