"""What a small bot understands.

Training rounds differently on each kind of CPU, so any one new sentence may go either way. `bot`,
on the real MiniLM, is tested on shares of such sentences, and `tagger` on plain ones.
"""

from dataclasses import replace

import oov_jax
from oov_jax import HassilAdapter, Parser, intent_of
from oov_jax.text.entities import Entry
from oov_jax.text.lexicon import Lexicon
from tests.support.serving import serving


def meaning(parse):
    name, slots = intent_of(parse)
    return name, *sorted(" ".join(filter(None, (s.name, s.role, s.value))) for s in slots)


UNDERSTOOD = {
    "good afternoon": ("greet",),
    "certainly not": ("deny",),
    "my login doesn't work": ("report_problem",),
    "could you unlock the back door": ("unlock", "door back door"),
    "please lock the frontdoor": ("lock", "door front door"),
    "where is order MN5523": ("track_order", "order_id MN5523"),
    "fly from San Diego to the big apple": (
        "book_flight",
        "city from San Diego",
        "city to New York",
    ),
    "book a flight to zurich": ("book_flight", "city to Zürich"),
    "book a flight to Lisbon": ("book_flight", "city to Lisbon"),
    "order twenty two pizzas": ("order_pizza", "count twenty two"),
    "reserve a flight to Rome": ("book_flight", "city to Rome"),
    "order a famly size pizza": ("order_pizza", "size family size"),
    "get me a pizza with ham and onions": ("order_pizza", "topping ham", "topping onions"),
    "order a pizza with ham, tuna, olives, bacon and onions": (
        "order_pizza",
        *(f"topping {each}" for each in ("bacon", "ham", "olives", "onions", "tuna")),
    ),
}
REFUSED = {
    "don't unlock the front door": "negated",
    "unlock the back door when i get home": "later",
    "unlock the gate tomorrow": "later",
    "order a pizza without ham": "exception",
    "my wife said unlock the gate": "remark",
    "who discovered america": "off topic",
    "sdfkj wqerty": "gibberish",
    "frobnicate the gate": "not clear",
    "book a flight to Rome gate": "",
    "unlock the back door 4471": "",
}


def test_what_is_understood(bot):
    parses = bot.parse_batch(UNDERSTOOD)
    missed = [p for p in parses if not p.accepted or meaning(p) != UNDERSTOOD[p.query]]
    assert len(missed) <= len(UNDERSTOOD) / 3, missed
    assert all(p.query[slice(*a.span)] == a.text for p in parses for a in p.arguments.values())


def test_what_is_refused_says_why_and_shows_no_confidence(bot):
    refused = [parse for parse in bot.parse_batch(REFUSED) if not parse.accepted]
    assert len(refused) >= 0.7 * len(REFUSED) and refused[0].query == "don't unlock the front door"
    assert sum(REFUSED[parse.query] not in parse.reason for parse in refused) <= 4, refused
    assert all(parse.confidence <= bot.config.min_confidence for parse in refused)


def test_a_listed_name_comes_back_as_the_file_spells_it(tagger):
    parses = tagger.parse_batch(["book a flight to zurich", "book a flight to ROME"])
    assert [intent_of(parse).slots[0].value for parse in parses] == ["Zürich", "Rome"]


def test_a_number_is_typed(tagger):
    count, _ = intent_of(tagger.parse("get me three pizzas with tuna")).slots
    assert (count.name, count.value, count.typed) == ("count", "three", 3)
    assert count.kinds["count"].values == ("number",)


def test_several_commands(bot):
    firsts = {"lock the gate": ("lock", "door gate"), "unlock the shed": ("unlock", "door shed")}
    seconds = {
        " and unlock the back door": ("unlock", "door back door"),
        ", then book a flight to Rome": ("book_flight", "city to Rome"),
        " and order a pizza with ham": ("order_pizza", "topping ham"),
        " and then lock the front door": ("lock", "door front door"),
    }
    wanted = {a + b: [firsts[a], seconds[b]] for a in firsts for b in seconds}
    parses = bot.parse_batch(wanted)
    assert sum(parse.accepted for parse in parses) <= 1
    done = {p.query: [meaning(part) for part in p.parts if part.accepted] for p in parses}
    assert sum(done[query] == wanted[query] for query in wanted) >= 2, done  # usually seven
    for part in (part for parse in parses for part in parse.parts):
        assert all(part.query[slice(*each.span)] == each.text for each in part.arguments.values())


def test_a_typo_is_repaired_and_a_new_word_is_named(tagger):
    typo, new = tagger.parse_batch(["book a fligth to Rome", "reserve a flight to Rome"])
    assert (typo.rewritten, typo.unknown_words) == ("book a flight to Rome", ["fligth"])
    assert (new.rewritten, new.unknown_words) == (None, ["reserve"])
    assert meaning(typo) == ("book_flight", "city to Rome")


def test_a_name_that_is_added_later_needs_no_training(tagger_run_copy):
    (tagger_run_copy / "names.tsv").write_text("phrase\ttype\nOld Faithful\tdoor\n")
    parser = oov_jax.load(tagger_run_copy)
    parse = parser.parse("can you unlock the old faithful")
    assert meaning(parse) == ("unlock", "door Old Faithful")
    assert parser.model.network.domain.added_names == {"old faithful"}


def test_a_house_reads_an_added_name_as_a_familiar_one_unless_it_is_a_plain_word(tagger):
    known = [Entry("den", "area", "den"), Entry("lamp", "light", "lamp")]
    added = [Entry("Snug", "area", "snug"), Entry("Flight", "light", "flight")]
    old, new = (Lexicon.learn(entries, (), (), ()) for entries in (known, known + added))
    house = replace(tagger.model.network, lexicon=old)
    assert house.with_added_names(new).domain.new_names == {"snug": "area"}


def test_a_new_name_can_be_read_as_a_familiar_one(tagger):
    network = tagger.model.network
    familiar, other = network.domain.stand_ins["door"][:2]
    stand_ins = {"door": ["flight", familiar]}  # the first is a plain word too
    domain = network.domain._replace(new_names={other: "door"}, stand_ins=stand_ins)
    parser = Parser(replace(network, domain=domain))
    new, known = parser.model.read([f"lock the {name}" for name in (other, familiar)], False)
    assert new.subwords == known.subwords
    assert parser.parse(f"lock the {other}").logical_form == f"( lock ( door {other} ) )"


def test_the_server(tagger):
    with serving(tagger) as client:
        replies = [
            client.post("/model/parse", text=text).body
            for text in ("book a flight to NYC", "don't unlock the gate")
        ]
    assert [reply["intent"]["name"] for reply in replies] == ["book_flight", "nlu_fallback"]
    assert [(e["value"], e["role"]) for e in replies[0]["entities"]] == [("New York", "to")]


def test_in_front_of_hassil(tagger):
    from hassil import Intents, TextSlotList

    sentences = {name: {"data": [{"sentences": [name + " {door}"]}]} for name in ("lock", "unlock")}
    intents = Intents.from_dict({"language": "en", "intents": sentences})
    doors = {"door": TextSlotList.from_strings(["gate"])}
    adapter = HassilAdapter(tagger, intents, doors, min_confidence=0.3)
    assert adapter.rewrite("secure the gate") == "lock gate"
    assert adapter.rewrite("don't unlock the gate") == "don't unlock the gate"
