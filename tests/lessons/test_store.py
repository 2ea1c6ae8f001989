import json
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import oov_jax
from oov_jax import OovJaxError, Parser
from oov_jax.cli.main import main
from oov_jax.lessons.store import LessonFile

WRITER = """
import itertools, sys
from oov_jax.lessons.lesson import Lesson
from oov_jax.lessons.store import LessonFile

file = LessonFile(sys.argv[1])
for number in itertools.count():
    lesson = Lesson(f"{sys.argv[2]} {number}", "flights", "( flight )")
    with file.locked():
        file.write([*file.read(), lesson])
    print(lesson.id, flush=True)
"""


@pytest.fixture
def open_parser(trained, run_copy):
    return lambda: Parser(trained, run=run_copy)


def teach(parser, word):
    return parser.teach(f"{word} to Oslo", means="meals to Oslo")


def test_only_saved_lessons_outlive_the_parser(open_parser, run_copy):
    parser = open_parser()
    saved = parser.teach("crêpes to Oslo \ud83d", means="meals to Oslo")
    parser.save()
    teach(parser, "zorps")
    assert oov_jax.load(run_copy).lessons == (saved,)
    assert '"crêpes -> meals"' in (run_copy / "lessons.json").read_text(encoding="utf-8")


def test_saving_and_refreshing_merge(open_parser):
    one, other = open_parser(), open_parser()
    zorps, blicks = teach(one, "zorps"), teach(other, "blicks")
    one.save()
    assert other.refresh() and other.lessons == (zorps, blicks)
    assert not other.refresh()
    one.forget(zorps)
    one.save()
    other.save()
    assert one.refresh() and one.lessons == other.lessons == (blicks,)
    assert [one.parse(word).rewritten for word in ("zorps", "blicks")] == [None, "meals"]


def test_forgetting_an_unsaved_lesson_spares_the_same_one_saved_later(open_parser):
    one, other = open_parser(), open_parser()
    one.forget(teach(one, "zorps"))
    lesson = teach(other, "zorps")
    other.save()
    one.save()
    assert open_parser().lessons == (lesson,)


def test_threads_teach_and_parse_at_once(open_parser):
    parsers = [open_parser(), open_parser()]
    wanted = parsers[0].parse("meals from Lima").logical_form

    def work(number):
        parser, word = parsers[number % 2], f"zor{'abcdefgh'[number]}p"
        lesson = teach(parser, word)
        parser.save()
        assert parser.parse(f"{word} from Lima").logical_form == wanted
        return lesson

    with ThreadPoolExecutor(4) as pool:
        lessons = set(pool.map(work, range(8)))
    assert len(lessons) == 8 and set(open_parser().lessons) == lessons


def test_acknowledged_lessons_survive_killed_writers(run_copy):
    writers = [
        subprocess.Popen([sys.executable, "-c", WRITER, run_copy, name], stdout=subprocess.PIPE)
        for name in "ab"
    ]
    acknowledged = set()
    try:
        for writer in writers:
            acknowledged.update(writer.stdout.readline().decode().strip() for _ in range(5))
            writer.send_signal(signal.SIGKILL)
            acknowledged.update(writer.stdout.read().decode().split())
    finally:
        for writer in writers:
            writer.kill()
            writer.communicate()
    file = LessonFile(run_copy)
    with file.locked():
        assert acknowledged <= {lesson.id for lesson in file.read()}


@pytest.mark.parametrize(
    ("content", "cause"), [("[\n{", "line 2"), ("[{}]", "lacks 'text'"), ("3", "not iterable")]
)
def test_a_damaged_file_is_named_and_kept(open_parser, run_copy, content, cause):
    parser = open_parser()
    teach(parser, "zorps")
    (run_copy / "lessons.json").write_text(content)
    with pytest.raises(OovJaxError, match=f"lessons.json .*{cause}"):
        parser.save()
    assert (run_copy / "lessons.json").read_text() == content


def test_a_parser_without_a_run_cannot_save(pupil):
    with pytest.raises(OovJaxError, match="no run folder"):
        pupil.save()


def test_the_commands(run_copy, capsys, refusal):
    def output(command, *arguments):
        assert main([command, str(run_copy), *arguments]) == 0
        return capsys.readouterr().out

    first = json.loads(output("teach", "zorps to Oslo", "--means", "meals to Oslo", "--json"))["id"]
    report = output("teach", "zorps to Oslo", "--means", "fares to Oslo")
    second = LessonFile(run_copy).read()[1].id
    assert report.startswith(f"Learned {second}: zorps -> fares\nAlso: zorp -> fares")
    assert report.endswith(f"Replaces {first}: zorps -> meals\n")
    assert output("lessons").splitlines() == [
        f"{first}\tzorps -> meals\treplaced by {second}",
        f"{second}\tzorps -> fares",
    ]
    assert output("forget", second) == f"Forgot {second}: zorps -> fares\n"
    assert output("lessons") == f"{first}\tzorps -> meals\n"
    assert "no lesson" in refusal("forget", run_copy, second)
    assert "not a run" in refusal("lessons", run_copy / "checkpoints")

    assert main(["teach", str(run_copy), "fares to Oslo", "--means", "meals to Oslo"]) == 1
    shown, errors = capsys.readouterr()
    assert shown == "" and "  then: " in errors and "give --force" in errors
