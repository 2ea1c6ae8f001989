import json

import pytest

from oov_jax import Parse
from oov_jax.cli.main import main
from oov_jax.data.examples import Example
from oov_jax.data.own.loading import read_examples
from oov_jax.evaluation.accuracy import Outcome
from oov_jax.evaluation.display import as_html
from oov_jax.evaluation.labels import doubtful_labels
from oov_jax.evaluation.weaknesses import by_intent, by_threshold

TEST = """nlu:
- intent: lock
  examples: |
    - lock the [gate](door)
    - lock the [shed](door)
    - unlock the [back door](door)
- intent: unlock
  examples: |
    - unlock the [gate](door)
- intent: <b>
  examples: |
    - hello
"""


def outcome(form, gold, confidence=1.0, accepted=True, query=""):
    parse = Parse(query, form, form, {}, confidence, accepted, None, [])
    return Outcome(Example(query, gold, query, gold, ()), parse, gold)


@pytest.mark.parametrize(
    ("form", "gold", "is_right"),
    [
        ("( affirm )", "affirm", True),
        ("affirm", "( affirm )", True),
        ("( lock ( door gate ) )", "lock", True),
        ("( lock ( door gate ) )", "( lock )", False),
        ("lock", "( lock ( door gate ) )", False),
        ("( deny )", "affirm", False),
        (None, "affirm", False),
    ],
)
def test_a_bare_name_stands_for_its_intent(form, gold, is_right):
    assert outcome(form, gold).is_right == is_right


def test_the_report_as_json_text_and_a_page(tagger_run, tmp_path, capsys):
    (tmp_path / "test.yml").write_text(TEST)
    command = ["evaluate", f"--workdir={tagger_run}", f"--data={tmp_path / 'test.yml'}"]
    command += [f"--wrong={tmp_path / 'wrong.jsonl'}"]
    assert main([*command, "--json", f"--html={tmp_path / 'report.html'}"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert report["intents"]["lock"] == {"precision": 100, "recall": 66.67, "f1": 80, "support": 3}
    assert (
        report["intents"]["unlock"]["precision"] == 50 and report["entities"]["door"]["f1"] == 100
    )
    assert {"expected": "lock", "parsed": "unlock", "count": 1} in report["confusions"]
    assert {each["query"] for each in report["errors"]} == {"unlock the back door", "hello"}
    page = (tmp_path / "report.html").read_text()
    assert "&lt;b&gt;" in page and "<b>" not in page and page.count("<svg") > 2

    assert main(command) == 0
    assert "lock 100.0 66.7 80.0 3" in " ".join(capsys.readouterr().out.split())


def test_a_table_of_intents_is_scored_by_intents_alone(tagger_run, tmp_path, capsys):
    rows = ["text,intent", "yes,affirm", "lock the gate,lock", "unlock the gate,lock", "hi,greet"]
    (tmp_path / "test.csv").write_text("\n".join(rows))
    flags = [f"--data={tmp_path / 'test.csv'}", f"--wrong={tmp_path / 'wrong.jsonl'}", "--json"]
    assert main(["evaluate", f"--workdir={tagger_run}", *flags]) == 0
    report = json.loads(capsys.readouterr().out)
    assert report["end_to_end_accuracy"] == 75 and report["entities"] == {}
    assert report["end_to_end_interval"] == [30.1, 95.4]
    assert [each["query"] for each in report["errors"]] == ["unlock the gate"]


def test_users_text_stays_text_on_the_page():
    markup = '"><script>'
    outcomes = [outcome(f'( "{markup[1:]}" )', "( a )", query=markup)]
    measures = by_intent(outcomes) | {"thresholds": by_threshold(outcomes, 0.3), "queries": 1}
    measures |= {"end_to_end_accuracy": 0, "file": markup, "doubtful_labels": []}
    page = as_html(markup, measures | {"end_to_end_interval": (0.0, 79.3)})
    assert "wholly right (95% interval: 0.0 to 79.3)." in page
    assert "wholly right." in as_html(markup, measures)
    assert "<script>" not in page and page.count("&gt;&lt;script&gt;") == 9


def test_thresholds_worked_out_on_paper():
    outcomes = [
        outcome("( a )", "( a )", 0.9),
        *(outcome("( a )", "( b )", c) for c in (0.55, 0.2)),
    ]
    outcomes.append(outcome("( a )", "( b )", 1.0, accepted=False))
    rows = {row.pop("min_confidence"): list(row.values()) for row in by_threshold(outcomes, 0.55)}
    assert list(rows) == sorted(rows)
    assert rows[0] == [3, 75, 2, 66.67]
    assert rows[0.55] == [2, 50, 1, 50]
    assert rows[0.9] == [1, 25, 0, 0]
    assert rows[0.95] == [0, 0, 0, None]


@pytest.mark.parametrize(("confidence", "count"), [(0.95, 1), (0.85, 0)])
def test_a_label_is_doubted_where_the_parser_is_sure_of_another(confidence, count):
    doubts = doubtful_labels(None, [], [outcome("( unlock )", "( lock )", confidence)])
    assert doubts == [{"query": "", "label": "lock", "likelier": "unlock"}] * count


def test_a_wrong_label_among_the_training_examples(tagger, tmp_path):
    (tmp_path / "more.yml").write_text("nlu: [{intent: greet, examples: [order a pizza]}]")
    [(_, wrong)] = read_examples(tmp_path / "more.yml").examples
    doubts = doubtful_labels(tagger, [*tagger.model.dataset().train, wrong], [])
    assert {"query": "order a pizza", "label": "greet", "likelier": "order_pizza"} in doubts
    assert len(doubts) < len(tagger.model.dataset().train) / 4
