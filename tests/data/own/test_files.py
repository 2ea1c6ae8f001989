"""Users' files as they are really saved, and the faults that they can have."""

import csv
import io
import json

import pytest

from oov_jax import OovJaxError
from oov_jax.data.own import limits
from oov_jax.data.own.holding_out import dataset_of
from oov_jax.data.own.sources import read_source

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


def table(delimiter, header=("query", "logical_form"), rows=ROWS):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator="\n").writerows([header, *rows])
    return text.getvalue()


def read(folder, name, content):
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return dataset_of(read_source(folder / name)).train


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.tsv", table("\t")),
        ("a.tsv", table("\t", header=())),
        ("a.csv", table(",")),
        ("a.csv", "\ufeff" + table(";").replace("\n", "\r\n")),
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
    ("name", "content", "message"),
    [
        ("a.csv", table(",").encode("latin-1"), "line 3: not UTF-8"),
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
    monkeypatch.setattr(limits, "MAX_EXAMPLES", 3)
    with pytest.raises(OovJaxError, match="line 5: more than 3 examples"):
        read(tmp_path, "a.csv", table(","))
