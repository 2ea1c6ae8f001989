"""The readers, on made-up files in the published formats."""

import json

from oov_jax.data.benchmarks import atis, geo, job
from oov_jax.text.entities import Entry

ATIS_LEXICON = """oslo :- NP : oslo:ci
st. moritz  :- NP : st_moritz:ci
oslo airport :- NP : osl:ap
polar :- NP : pl:al
morning :- NP : morning:pd
5pm :- NP :  1700:ti"""


def lines(*rows):
    return "\n".join("\t".join(row) for row in rows)


def spoken(example):
    return [(example.query[slice(*span)], constant) for _, constant, span in example.mentions]


def read_atis(stemmed, raw):
    files = {"entities": ATIS_LEXICON}
    for split in ("train", "dev", "test"):
        files |= {f"stemmed_{split}": lines(*stemmed), f"raw_{split}": lines(*raw)}
    return atis.read(files)


def test_atis_rows_get_their_own_words_and_constants_in_the_stemmed_order():
    dataset = read_atis(
        [
            ("i'm fli from ci1 to ci0", "( and ( from $0 ci1 ) ( to $0 ci0 ) )"),
            ("list al0 befor ti0", "( and ( airline $0 al0 ) ( < $0 ti0 ) )"),
        ],
        [
            ("list polar flights before 5pm", "( _and ( _airline $0 pl:_al ) ( _< $0 1700:_ti ) )"),
            ("a row to spare", "( _flight $0 )"),
            ("i'm flying from oslo to st. moritz", "( _to st_moritz:_ci _from oslo:_ci )"),
        ],
    )
    first, second = dataset.train
    assert first.given == "i'm flying from ci1 to ci0"
    assert first.template == "( and ( from $0 ci1 ) ( to $0 ci0 ) )"
    assert first.logical_form == "( and ( from $0 oslo:ci ) ( to $0 st_moritz:ci ) )"
    assert spoken(first) == [("oslo", "oslo:ci"), ("st. moritz", "st_moritz:ci")]
    assert spoken(second) == [("polar flights", "pl:al"), ("5pm", "1700:ti")]
    assert {entry.type for entry in dataset.entries} == {"ci", "al", "ti"}


def test_a_wildcard_does_not_take_the_row_that_another_needs():
    form = "( _at $0 1700:_ti )"
    dataset = read_atis(
        [("leav at ti0", "( at $0 ti0 )"), ("leav at ti0 sharp", "( at $0 ti0 )")],
        [("leave at 5pm sharp", form), ("leaving at teatime", form)],
    )
    assert [example.given for example in dataset.train] == ["leaving at ti0", "leave at ti0 sharp"]


def test_rows_with_the_same_words_are_told_apart_by_their_forms():
    dataset = read_atis(
        [("show ci0", "( from $0 ci0 )"), ("show ci0", "( to $0 ci0 )")],
        [("show oslo", "( _to $0 oslo:_ci )"), ("show st. moritz", "( _from $0 st_moritz:_ci )")],
    )
    assert [example.query for example in dataset.train] == ["show st. moritz", "show oslo"]


def test_a_token_without_words_has_a_constant_but_no_mentions():
    (example,) = read_atis(
        [("taxi from the ap0 airport to ci0", "( and ( from $0 ap0 ) ( to $0 ci0 ) )")],
        [("taxis from the airport to oslo", "( _and ( _from $0 oslo:_ci ) ( _to $0 oslo:_ci ) )")],
    ).test
    assert example.given == "taxis from the ap0 airport to ci0"
    assert example.logical_form == "( and ( from $0 osl:ap ) ( to $0 oslo:ci ) )"
    assert example.mentions is None


def test_geo_learns_states_of_cities_from_the_list_and_from_training_only():
    cities = ["aton", "bton", "cton", "dton", "eton", "fton"]
    entities = [
        {"value": "utah", "abbreviation": "ut", "type": "state"},
        *({"value": city, "type": "city"} for city in cities),
        {"value": "green", "type": "river"},
    ]
    dataset = geo.read(
        {
            "entities": json.dumps(entities),
            "stemmed_train": lines(("how big is c0", "( size:i c0 )"), ("is r0 big", "( big r0 )")),
            "raw_train": lines(
                ("is green river big", "(big:<lo,t> green_river:r)"),
                ("how large is eton", "(size:<lo,i> eton_ut:c)"),
            ),
            "stemmed_test": lines(("where is c0", "( loc:t c0 )")),
            "raw_test": lines(("where is fton utah", "(loc:<lo,t> fton_ut:c)")),
        }
    )
    assert (dataset.train[0].query, dataset.train[0].given) == (
        "how large is eton",
        "how big is c0",
    )
    assert spoken(dataset.train[1]) == [("green river", "green_river:r")]
    assert dataset.test[0].logical_form == "( loc:t fton_ut:c )"
    constants = {entry.phrase: entry.constant for entry in dataset.entries}
    assert [constants[city] for city in cities[3:]] == ["dton_ut:c", "eton_ut:c", "fton:c"]


def test_job_takes_its_entries_from_both_splits():
    dataset = job.read(
        {
            "stemmed_train": lines(
                ("languageid0 job pay num_salary", "f ( ANS , languageid0 , num_salary , year )")
            ),
            "raw_train": lines(
                (
                    "'c++' jobs paying 50000 ?",
                    "answer(A,(language(A,L),const(L,c++),salary_greater_than(A,50000,year)))",
                )
            ),
            "stemmed_test": lines(("job use languageid0", "language ( ANS , languageid0 )")),
            "raw_test": lines(
                ("jobs using red base ?", "answer(A,(application(A,B),const(B,'Red Base')))")
            ),
        }
    )
    assert dataset.train[0].logical_form == "f ( ANS , c++ , 50000 , year )"
    assert dataset.test[0].logical_form == "language ( ANS , 'Red Base' )"
    assert dataset.entries == (
        Entry("c++", "languageid", "c++"),
        Entry("red base", "languageid", "'Red Base'"),
    )
