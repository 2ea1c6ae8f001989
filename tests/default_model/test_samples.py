"""What training makes of a user's examples, without any training."""

import re
from random import Random

import pytest

from oov_jax import Argument
from oov_jax.default_model.acceptance import left_over, wrong_action, wrong_unit
from oov_jax.default_model.outputs import Objection
from oov_jax.default_model.reading import MarkedPhrase, Reader, Reading
from oov_jax.default_model.training.batches import Batches
from oov_jax.default_model.training.domain import corpus_of
from oov_jax.default_model.training.epochs import EpochSampler
from oov_jax.default_model.training.near_misses import NearMisses
from oov_jax.default_model.training.recombination import Recombination
from oov_jax.default_model.training.rewording import Rewording
from oov_jax.default_model.training.samples import Sample, Value, render
from oov_jax.default_model.training.several import Several
from oov_jax.default_model.training.slips import Slips
from oov_jax.default_model.training.wording import Command, expanded, verbless
from oov_jax.languages import words
from oov_jax.text.entities import Entry
from oov_jax.text.lexicon import Lexicon
from oov_jax.training import plan

EXAMPLES = {
    "affirm": ["yes", "sure"],
    "deny": ["no", "nope"],
    "out_of_scope": ["who is your maker", "sing to me"],
    "cancel": ["cancel my order", "cancel the order", "send back my order"],
    "track": [f"track [AB-{n}12](order_id)" for n in range(3)],
    "book": ["book a table for [4](guests) at [7:30 pm](time)", "book a table at [6pm](time)"],
    "pay": ["pay $[5](amount) to [Sarah](person)", "put it under [Omar](person)", "pay past dues"],
    "note": ["tell the driver to [ring the bell](note)", "add a note [the gate is shut](note)"],
}


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    blocks = (
        f"- intent: {intent}\n  examples: |\n" + "".join(f"    - {text}\n" for text in texts)
        for intent, texts in EXAMPLES.items()
    )
    file = tmp_path_factory.mktemp("bot") / "nlu.yml"
    file.write_text("nlu:\n" + "".join(blocks))
    config, dataset, _ = plan(file=file)
    return corpus_of(config, dataset, [*dataset.train, *dataset.dev])


def draw(corpus):
    sampler = EpochSampler(corpus, corpus.samples, ["who won the match"])
    return [sample for epoch in range(50) for sample in sampler.draw(epoch)]


@pytest.fixture(scope="module")
def drawn(corpus):
    return draw(corpus)


@pytest.mark.parametrize(
    ("intent", "objection", "wording"),
    [
        ("deny", Objection.NONE, "do not "),
        ("out_of_scope", Objection.NONE, "who won the match"),
        (None, Objection.EXCEPTED, "yes but "),
        (None, Objection.UNCLEAR, "let me think"),
        (None, Objection.REPORTED, "tracked AB-"),
        ("book", Objection.NONE, "at 7 for "),
        ("pay", Objection.NONE, "Omar's "),
        ("pay", Objection.NONE, "five to sarah"),
        ("track", Objection.NONE, "12, AB-"),
        ("note", Objection.NONE, " order"),
    ],
)
def test_a_kind_of_wording_is_trained(drawn, intent, objection, wording):
    assert any((s.intent, s.objection) == (intent, objection) and wording in s.text for s in drawn)


def test_every_phrasing_has_only_fields_that_are_filled():
    known = {"request", "value", *Command("turn", "off the fan").fields()}
    for lines in words("en", "phrasings").values():
        for wording in (expanded(line, Random(0)) for line in lines.splitlines()):
            assert known.issuperset(re.findall(r"\{(.*?)}", wording)), wording


def test_a_question_mark_is_read_and_is_no_objection_after_a_verb(corpus, drawn):
    reader = Reader(corpus.network)
    plain, asked = (reader.read(f"order cancelled{end}", False).words[-1] for end in ("!", " ?!"))
    assert asked.marks == [*plain.marks, "asked"]
    assert any(s.intent == "cancel" and s.pattern.endswith("?") for s in drawn)


def test_no_sample_teaches_a_wrong_value(drawn):
    assert not any(each.objection == Objection.OFF_TOPIC for each in drawn)
    for sample in drawn:
        for value in sample.values:
            assert value.type != "person" or not any(map(str.isdigit, value.text)), sample


def test_no_reason_to_refuse_follows_a_free_text(corpus, monkeypatch):
    monkeypatch.setattr(Rewording, "of_counterexample", lambda _, sample: sample)
    for sample in draw(corpus):
        for number, value in enumerate(sample.values):
            if value.type == "note" and sample.objection:
                assert not sample.pattern.partition(f"{{{number}}}")[2].strip(" ?"), sample


@pytest.mark.parametrize("ending", [" now", " please", " thanks"])
def test_a_harmless_ending_is_no_sign_that_a_query_is_safe(drawn, ending):
    def share(samples):
        return sum(each.text.endswith(ending) for each in samples) / len(samples)

    risky = [each for each in drawn if each.objection]
    assert share(risky) > share([each for each in drawn if each.objection == Objection.NONE]) / 2


def test_each_of_several_commands_may_be_a_gerund(drawn):
    several = (each.pattern for each in drawn if each.objection == Objection.SEVERAL)
    assert any(re.search(r"mind \x02\w+ing .*\x02\w+ing ", pattern) for pattern in several)


def test_an_opening_is_shared_by_several_commands_that_no_word_joins(drawn):
    several = [each.pattern for each in drawn if each.objection == Objection.SEVERAL]
    assert any(re.match("\x01.+\x02[^\x03]+\x03 \x02", pattern) for pattern in several)


@pytest.mark.parametrize(
    ("said", "terse"),
    [
        ("turn off the {0} fan", "the {0} fan off"),
        ("please switch on the fan in the {0}", "the fan on in the {0}"),
        ("turn the fan up to {0}", ""),
        ("open up the {0}", ""),
    ],
)
def test_a_verb_is_left_out_only_where_its_particle_says_it(said, terse):
    assert verbless(Sample(said, (Value("den", "area"),))) == terse


def test_terse_commands_are_run_together_unless_they_may_be_one():
    room, tv = Value("bedroom", "area"), Value("tv", "name")
    samples = [
        Sample("turn on the {0} fan", (room,), "on"),
        Sample("turn on the fan", (), "on"),
        Sample("turn off the {0}", (tv,), "off"),
        Sample("hello there", (), "greet"),
        Sample("forget that", (), "never_mind"),
        Sample("it's too warm", (), "on"),
    ]
    several = Several(
        samples, (), {"on": "off", "off": "on"}, lambda sample: sample, Random(0), "en"
    )
    texts = {render(each).text for _ in range(3000) if (each := several.run_on())}
    assert {"bedroom fan on tv off", "turn off tv fan on"} <= texts
    assert not any(re.search("hello|forget|warm|fan on fan on", text) for text in texts)


def test_only_the_first_word_of_a_later_command_is_taught_to_object(corpus):
    pattern = "\x01please \x02cancel it\x03 and \x02pay dues"
    several, single = Sample(pattern, objection=Objection.SEVERAL), corpus.samples[0]
    batches = Batches(corpus.network, corpus.samples, 1)
    for sample, wanted in (several, [0, 0, 1, 0]), (single, []):
        targets = next(batches.of([sample], Random(0))).targets.another_command
        assert targets[targets >= 0].tolist() == wanted


@pytest.mark.parametrize(
    ("objection", "word", "texted"),
    [(Objection.EXCEPTED, "except", "cept"), (Objection.NEGATED, "don't", "dnt")],
)
def test_a_reason_to_refuse_is_also_trained_as_it_is_texted(corpus, objection, word, texted):
    slips, sample = Slips(corpus.network, Random(0)), Sample(f"{word} mine", objection=objection)
    assert sample._replace(pattern=f"{texted} mine") in [slips.of(sample) for _ in range(1000)]


def test_any_word_that_objects_may_be_clipped_but_none_of_the_request(corpus):
    slips = Slips(corpus.network, Random(0))
    sample = Sample("cancel midweek", objection=Objection.DEFERRED, request="cancel")
    patterns = {slips.of(sample).pattern for _ in range(1000)}
    assert {"cancel mid", "cancel mdwk"} <= patterns
    assert not {"can midweek", "cn midweek"} & patterns


def test_a_misheard_sentence_does_not_teach_to_act(drawn):
    garbled = [s for s in drawn if s.intent == "cancel" and {"older", "border"} & {*s.text.split()}]
    assert garbled and all(sample.objection is None for sample in garbled)


def test_the_network_reads_a_repaired_word_as_it_was_typed_too(corpus):
    split = corpus.network.subwords.split
    reading = Reader(corpus.network).read("pay $40 to Patt", given=False)
    assert reading.words[-1].subwords == split("patt") + split("past")
    assert reading.query[slice(*reading.words[-1].span)] == "Patt"


def test_a_near_miss_changes_the_noun_unless_a_value_can_stand_there():
    samples = [Sample(f"{verb} my order", intent="cancel") for verb in ("cancel", "stop")]
    samples.append(Sample("stop my {0}", (Value("tv", "device"),), "switch"))
    misses = NearMisses(samples, ["gym"], Random(0))
    assert {misses.sample().text for _ in range(30)} == {"cancel my gym", "cancel my gym gym"}


@pytest.mark.parametrize(
    ("action", "types", "is_refused"),
    [
        ("switch", ["lock"], True),
        ("lock", ["lock"], False),
        ("lock", ["light"], True),
        ("switch", ["lock", "light"], False),
        ("switch", ["area"], False),
    ],
)
def test_an_action_must_fit_the_device(corpus, action, types, is_refused):
    names = [MarkedPhrase(f"name {type_}", "porch", (0, 5)) for type_ in types]
    domain = corpus.network.domain._replace(types_by_action={"switch": ["light"], "lock": ["lock"]})
    problem = wrong_action(Reading("porch", mentions=names), [(0, 5)], {"action": action}, domain)
    assert bool(problem) == is_refused


@pytest.mark.parametrize(
    ("query", "slot", "is_refused"),
    [
        ("2 minutes", "hours", True),
        ("2 hrs", "start_seconds", True),
        ("2 mins", "minutes", False),
        ("2 minutes", "length", False),
        ("2 and a half hours", "hours", True),
    ],
)
def test_a_slot_that_is_named_for_a_unit_must_be_said_in_it(corpus, query, slot, is_refused):
    reading, two = Reader(corpus.network).read(query, given=False), Argument("2", "2", (0, 1))
    assert bool(wrong_unit(reading, f"( wait ( {slot} number0 ) )", {"number0": two})) == is_refused


@pytest.mark.parametrize(
    ("query", "slots", "is_refused"),
    [
        ("a month", "( hours 1 )", True),
        ("half an hour", "( hours 1 ) ( minutes 30 )", True),
        ("an hour and 10 minutes", "( minutes 10 )", True),
        ("half an hour", "( minutes 30 )", False),
        ("an hour and a half", "( hours 1 ) ( minutes 30 )", False),
        ("a minute more on the 5 minute one", "( minutes 1 ) ( start_minutes 5 )", False),
    ],
)
def test_slots_of_time_must_add_up_to_what_was_said(corpus, query, slots, is_refused):
    reading = Reader(corpus.network).read(query, given=False)
    assert bool(wrong_unit(reading, f"( wait {slots} )", {})) == is_refused


def test_a_phrase_takes_the_place_of_an_argument():
    def sample(pattern, form):
        values = (Value("ohio", "s", token="s0"),) * ("{0}" in pattern)
        return Sample(pattern, values, form=tuple(0 if t == "s0" else t for t in form.split()))

    samples = [
        sample("size of {0}", "( size s0 )"),
        sample("size of the state west of {0}", "( size ( the $0 ( west $0 s0 ) ) )"),
        sample("count rivers in {0}", "( count $0 ( in $0 s0 ) )"),
    ]
    lexicon = Lexicon.learn([Entry("ohio", "s", "ohio")], (), [], {"s0"})
    nested = Recombination(samples, lexicon, Random(0)).draw(9)
    forms = {each.text: " ".join(map(str, each.form)) for each in nested}
    assert (
        forms["count rivers in the state west of ohio"]
        == "( count $0 ( in $0 ( the $1 ( west $1 1 ) ) ) )"
    )


@pytest.mark.parametrize(("query", "kinds"), [("sat morning go", ["date"]), ("he sat down", [])])
def test_a_short_weekday_is_a_date_before_a_part_of_the_day(corpus, query, kinds):
    assert [each.kind for each in Reader(corpus.network).read(query, False).mentions] == kinds


@pytest.mark.parametrize(("query", "is_refused"), [("damp, dusty", True), ("small dusty", False)])
def test_a_new_name_takes_in_no_clause_before_it(corpus, query, is_refused):
    reading = Reader(corpus.network).read(query, given=False)
    reading = reading._replace(mentions=[MarkedPhrase("name vacuum", "dusty", (6, 11))])
    domain = corpus.network.domain._replace(new_names={"dusty": "vacuum"})
    assert bool(left_over(reading, [(0, 11)], "( start )", domain)) == is_refused


@pytest.mark.parametrize("is_cut", [False, True])
def test_one_of_several_commands_must_use_every_number(corpus, is_cut):
    reading = Reader(corpus.network).read("remind three", given=False)
    domain = corpus.network.domain._replace(must_use=[], may_be_plain=[])
    assert bool(left_over(reading, [], "( remind )", domain, is_cut)) == is_cut


@pytest.mark.parametrize(
    ("fields", "is_refused"),
    [
        ({"new_names": {"dusty": "vacuum"}}, True),
        ({"added_names": {"dusty"}}, True),
        ({"added_names": {"dusty"}, "queries": ["is it dusty"]}, False),
        ({}, False),
    ],
)
def test_an_added_name_is_not_dropped_unless_it_is_a_plain_word_too(corpus, fields, is_refused):
    reading = Reader(corpus.network).read("start dusty", given=False)
    reading = reading._replace(mentions=[MarkedPhrase("name vacuum", "dusty", (6, 11))])
    domain = corpus.network.domain._replace(**fields)
    assert bool(left_over(reading, [], "( start )", domain)) == is_refused
    assert not left_over(reading, [(6, 11)], "( start ( name dusty ) )", domain)
