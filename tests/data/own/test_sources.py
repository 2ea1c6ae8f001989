"""Users' files as they are really saved, and the faults that they can have."""

import csv
import io
import json

import pytest

from oov_jax import OovJaxError
from oov_jax.data.own import drafts
from oov_jax.data.own.drafts import Known
from oov_jax.data.own.loading import dataset_of, read_examples

ROWS = [
    ("how big is texas", "size(state('texas'))"),
    ("how big is québec", "size(state('québec'))"),
    ("cities in ohio, please", "top(all, city(state('ohio')))"),
    ("cities in utah", "top(all, city(state('utah')))"),
]
NLU = """nlu:
- intent: no
  examples: |
    - not in [Orléans](city)
    - never in [Oslo]{"entity": "city", "value": "OSL"}
"""
SENTENCES = "intents: {Stop: {data: [sentences: [stop]]}}\n"


def table(delimiter, header=("query", "logical_form"), rows=ROWS):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator="\n").writerows([header, *rows])
    return text.getvalue()


def read(folder, name, content):
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return dataset_of(read_examples(folder / name)).train


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.tsv", table("\t")),
        ("a.tsv", table("\t", header=())),
        ("a.csv", table(",")),
        ("a.csv", "\ufeff" + table(";").replace("\n", "\r\n")),
        ("a.csv", f"\ufeff{table(',', rows=ROWS[:2])}\ufeff{table(',', rows=ROWS[2:])}"),
        ("a.csv", "Our examples,\n,\n" + table(",", (" Query", "Logical Form ")) + ",\n\n"),
        ("a.csv", table(",").replace("é", "e\N{COMBINING ACUTE ACCENT}")),
        ("a.csv", table(",", ("lf", "id", "text"), [(f, "7", q) for q, f in ROWS])),
        ("a.jsonl", "\n\n".join(json.dumps({"Text": q, "parse": f}) for q, f in ROWS)),
        ("a.json", json.dumps([{"query": q, "logical_form": f} for q, f in ROWS], indent=1)),
    ],
)
def test_every_way_of_saving_a_table_gives_the_same_examples(tmp_path, name, text):
    examples = read(tmp_path, name, text)
    assert [(each.query, each.logical_form) for each in examples] == ROWS
    assert examples[0].given == examples[1].given and "texas" not in examples[0].template


@pytest.mark.parametrize("text", [NLU, "\ufeff" + NLU.replace("\n", "\r\n")])
def test_rasa_s_markup_and_an_intent_called_no(tmp_path, text):
    first, second = read(tmp_path, "nlu.yml", text)
    assert (first.query, second.query) == ("not in Orléans", "never in Oslo")
    assert second.logical_form == '( no ( city "OSL" ) )'


@pytest.mark.parametrize(
    ("markup", "slot"),
    [
        ('[Rome]{"entity": "city", "value": null, "role": null}', "city rome"),
        ("[NYC](city: New York)", 'city "New York"'),
        ('[sure]{"entity": "agrees", "value": true, "group": 1}', "agrees true ( group 1 )"),
    ],
)
def test_the_fields_of_an_entity(tmp_path, markup, slot):
    last = read(tmp_path, "nlu.yml", f"{NLU}    - {markup}")[-1]
    assert last.logical_form == f"( no ( {slot} ) )"


@pytest.mark.parametrize(
    ("entity", "lookup", "is_used"),
    [("to_city", "To City", True), ("line1", "line2", False), ("城市", "颜色", False)],
)
def test_a_lookup_table_serves_only_its_entity(tmp_path, entity, lookup, is_used):
    text = f"{NLU}    - to [Rome]({entity})\n- lookup: {lookup}\n  examples: [Lima]"
    (tmp_path / "nlu.yml").write_text(text, encoding="utf-8")
    source = read_examples(tmp_path / "nlu.yml")
    assert any(entry.phrase == "Lima" for entry in source.entries) == is_used != bool(source.notes)


def test_a_file_that_is_scored_has_the_synonyms_of_training(tmp_path):
    (tmp_path / "nlu.yml").write_text(NLU, encoding="utf-8")
    (tmp_path / "test.yml").write_text("nlu: [{intent: no, examples: ['not [Oslo](city)']}]")
    known = Known(read_examples(tmp_path / "nlu.yml").entries, is_complete=True)
    [(_, example)] = read_examples(tmp_path / "test.yml", known=known).examples
    assert example.logical_form == '( no ( city "OSL" ) )'


def test_a_label_may_be_a_number_in_json_as_in_a_table(tmp_path):
    [example] = read(tmp_path, "a.jsonl", '{"text": "hello", "label": 12}')
    assert example.logical_form == "12"


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", table(",").encode("latin-1"), "line 3: not UTF-8"),
        ("a.csv", table(",").replace("\n", "\r").encode("mac-roman"), "line 3: not UTF-8"),
        ("a.csv", b"\xef\xbb\xbfa,b\n\xe9,c", "line 2: not UTF-8"),
        ("a.xlsx", b"PK\x03\x04\x14\x00\xee\x9d", "is a workbook: save its sheet as CSV"),
        ("a.tsv", 'hi, you\t"a" b\nbye\tc', "line 1: a cell cannot be read"),
        ("a.tsv", table("\t") + '"hello\tx\nbye\ty', "line 6: a cell cannot be read"),
        ("a.csv", table(",") + "hello,\n", "line 6: the logical form is missing"),
        ("a.csv", table(",") + "a,b,c\n", "line 6: 3 cells"),
        ("a.tsv", table("\t") + "deep\t" + "(" * 101 + ")" * 101, "line 6: brackets are nested"),
        ("a.tsv", table("\t") + "word " * 129 + "\tx", "line 6: the query is longer"),
        ("a.tsv", "", "has no examples"),
        ("a.jsonl", '{"query": "a", "form": "b"}\n{"query": ', "line 2: not JSON"),
        ("a.jsonl", '{"query": ' + "[" * 100_000, "nested too deeply"),
        ("a.yml", "nlu: !!python/object/apply:os.getcwd []", "line 1"),
        ("a.yml", "nlu: " + "[" * 200 + "]" * 200, "100"),
        ("a.yml", NLU + "nlu: []", "line 6: nlu comes twice"),
        ("a.yml", NLU.replace("|", ">"), "line 2: `>` joins"),
        ("a.yml", f"language: en\n{SENTENCES}---\nlanguage: de\n{SENTENCES}", "one language"),
        ("a.yml", "stories: []", "neither Rasa's"),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_a_fault_is_named(tmp_path, name, content, message):
    with pytest.raises(OovJaxError, match=message):
        read(tmp_path, name, content)


def test_aliases_count_at_their_full_size(tmp_path):
    levels = [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 10)}]" for n in range(1, 10)]
    with pytest.raises(OovJaxError, match="2,000,000"):
        read(tmp_path, "a.yml", "\n".join(["a0: &a0 x", *levels]))


def test_too_many_examples(tmp_path, monkeypatch):
    monkeypatch.setattr(drafts, "MAX_EXAMPLES", 3)
    with pytest.raises(OovJaxError, match="line 5: more than 3 examples"):
        read(tmp_path, "a.csv", table(","))


def test_a_number_with_its_sign_is_one_argument_of_the_same_type(tmp_path):
    said = {"3": "3", "12": "12", "-18": "-18", "minus five": "-5", "7": "7"}
    rows = [(f"cool to {words}", f"cool({value})") for words, value in said.items()]
    examples = read(tmp_path, "a.tsv", table("\t", rows=rows))
    assert {(each.given, each.template) for each in examples} == {
        ("cool to number0", "cool(number0)")
    }
