import json

from oov_jax.cli.main import main
from oov_jax.data.own.loading import read_examples
from oov_jax.evaluation.labels import doubtful_labels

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


def test_the_report_as_json_text_and_a_page(bot_run, tmp_path, capsys):
    (tmp_path / "test.yml").write_text(TEST)
    command = ["evaluate", f"--workdir={bot_run}", f"--data={tmp_path / 'test.yml'}"]
    command += [f"--wrong={tmp_path / 'wrong.jsonl'}"]
    assert main([*command, "--json", f"--html={tmp_path / 'report.html'}"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert report["intents"]["lock"] == {"precision": 100, "recall": 66.67, "f1": 80, "support": 3}
    assert (
        report["intents"]["unlock"]["precision"] == 50 and report["entities"]["door"]["f1"] == 100
    )
    assert {"expected": "lock", "parsed": "unlock", "count": 1} in report["confusions"]
    assert {each["query"] for each in report["errors"]} == {"unlock the back door", "hello"}
    doubt = {"query": "unlock the back door", "label": "lock", "likelier": "unlock"}
    assert doubt in report["doubtful_labels"]
    page = (tmp_path / "report.html").read_text()
    assert "&lt;b&gt;" in page and "<b>" not in page and page.count("<svg") > 2

    assert main(command) == 0
    assert "lock 100.0 66.7 80.0 3" in " ".join(capsys.readouterr().out.split())


def test_a_wrong_label_among_the_training_examples(bot, tmp_path):
    (tmp_path / "more.yml").write_text("nlu: [{intent: greet, examples: [order me a pizza]}]")
    [(_, wrong)] = read_examples(tmp_path / "more.yml").examples
    doubts = doubtful_labels(bot, [*bot.model.dataset().train, wrong], [])
    assert {"query": "order me a pizza", "label": "greet", "likelier": "order_pizza"} in doubts
    assert len(doubts) <= 4
