import json
from dataclasses import replace

import pytest

import oov_jax
from oov_jax import Conversation, Refusal, conversation, intent_of
from oov_jax.cli.main import main
from oov_jax.conversation.core import MEMORY_SECONDS, State, advance
from oov_jax.conversation.parse_agent import ParseAgent
from oov_jax.conversation.phrases import Phrases
from oov_jax.parser import with_min_confidence
from oov_jax.refusals import Problem

PHRASES = Phrases("en")


def done(turn):
    intents = map(intent_of, turn.parses)
    return [" ".join([name, *(slot.value for slot in slots)]) for name, slots in intents]


def said(parser, *turns):
    talk = Conversation(parser)
    return [talk.say(text) for text in turns]


@pytest.fixture(scope="module")
def doubter(bot):
    """A parser that is never sure enough."""
    return oov_jax.Parser(with_min_confidence(bot.trained, 1), beam_size=5)


def test_another_value_for_the_last_request(bot):
    turns = said(bot, "book a flight to Paris", "and Rome", "no, Oslo", "what about to Lima?")
    cities = "Paris", "Rome", "Oslo", "Lima"
    assert list(map(done, turns)) == [[f"book_flight {city}"] for city in cities]


@pytest.mark.parametrize("run_of_trees", ["parser", "paper_parser"])
def test_a_tree_takes_another_value_too(run_of_trees, request):
    parser = request.getfixturevalue(run_of_trees)
    _, turn = said(parser, "fares from Oslo", "and Lima")
    assert turn.parses == [parser.parse("fares from Lima")]


def test_it_is_the_last_thing_but_opens_no_door_without_a_yes(bot):
    _, asked, unlocked, locked = said(bot, "lock the back door", "unlock it", "yes", "lock it")
    assert not asked.parses and "unlock the back door" in asked.question
    assert (done(unlocked), done(locked)) == (["unlock back door"], ["lock back door"])


def test_a_missing_value_is_asked_for(bot, monkeypatch):
    lock, parse = replace(bot.parse("lock the gate"), arguments={}), bot.parse
    bare = replace(lock, query="lock", logical_form="( lock )", template="( lock )")
    monkeypatch.setattr(bot, "parse", lambda text: bare if text == "lock" else parse(text))
    asked, answered = said(bot, "lock", "the shed")
    assert (asked.question, asked.parses, done(answered)) == ("Which door?", [], ["lock shed"])
    assert done(said(bot, "lock", "book a flight to Rome")[1]) == ["book_flight Rome"]


def test_did_you_mean_names_the_values(doubter):
    asked, agreed, again = said(doubter, "please unlock the gate", "Yes, please.", "yes")
    assert asked.question.startswith("Did you mean") and "unlock" in asked.question
    assert "gate" in asked.question and not asked.parses
    assert done(agreed) == ["unlock gate"] and agreed.parses[0].accepted and not again.parses


@pytest.mark.parametrize("answer", ["no", "never mind", "where is my order"])
def test_any_other_turn_drops_the_question(doubter, answer):
    assert "unlock gate" not in done(said(doubter, "unlock the gate", answer, "yes")[-1])


def test_a_question_lapses(doubter):
    agent = ParseAgent(doubter)
    asked, _ = advance(agent, State(), "unlock the gate", 0)
    assert advance(agent, asked, "yes", MEMORY_SECONDS)[1].parses
    assert not advance(agent, asked, "yes", MEMORY_SECONDS + 1)[1].parses


def test_conversations_are_apart_and_bounded(doubter, monkeypatch):
    monkeypatch.setattr(conversation, "MOST_CONVERSATIONS", 2)
    many, agent = conversation.Conversations(), ParseAgent(doubter)
    for id_, door in zip("abc", ("gate", "shed", "back door"), strict=True):
        many.say(agent, id_, f"lock the {door}")
    answers = [done(many.say(agent, id_, "yes")) for id_ in "cba"]
    assert answers == [["lock back door"], ["lock shed"], []]


@pytest.fixture
def learner(tagger_run_copy, monkeypatch):
    """It surely refuses "zorp" until it is taught, which a tiny model may not."""
    parser = oov_jax.load(tagger_run_copy)
    parse = parser.parse

    def refusing(text):
        is_strange = "zorp" in text and not parser.is_taught(text)
        return parse(text).decided(Problem.of(Refusal.UNCLEAR)) if is_strange else parse(text)

    monkeypatch.setattr(parser, "parse", refusing)
    return parser


def test_a_rewording_teaches_a_word_after_a_yes(learner, tagger_run_copy):
    refused, offered, learned, used = said(
        learner, "zorp the shed", "lock the shed", "yes", "zorp the gate"
    )
    assert refused.question == 'I don\'t know "zorp". Can you say it another way?'
    assert offered.question == 'Shall I remember that "zorp" means "lock"?'
    assert done(offered) == ["lock shed"] and not offered.lesson and not learned.parses
    assert oov_jax.load(tagger_run_copy).lessons == (learned.lesson,)
    assert done(used) == ["lock gate"]


@pytest.mark.parametrize(
    "turns",
    [
        ("lock the shed", "no", "yes"),
        ("lock the shed", "lock the gate", "yes"),
        ("lock the gate", "yes"),
        ("where is my order", "yes"),
        ("hello", "lock the shed", "yes"),
    ],
)
def test_nothing_else_teaches(learner, turns):
    assert not any(turn.lesson for turn in said(learner, "zorp the shed", *turns))
    assert not learner.lessons


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("And the hallway too.", ("the hallway", False)),
        ("No, I meant the floor lamp", ("the floor lamp", True)),
        ("no the kitchen one", ("the kitchen", True)),
        ("no, twenty one", ("twenty one", True)),
        ("no lights", None),
        ("no more music", None),
        ("nothing", None),
    ],
)
def test_a_follow_up_is_told_from_a_command(text, wanted):
    assert PHRASES.follow_up(text) == wanted


@pytest.mark.parametrize(
    "text", ["", "yes but not now", "ok turn it off", "not ok", "do not do it"]
)
def test_what_is_no_yes(text):
    assert not PHRASES.is_turn("yes", text)


def test_chat(run, capsys, monkeypatch, tmp_path):
    (tmp_path / "turns").write_bytes(b"\xef\xbb\xbffares from Oslo\r\nand Lima\r\n\r\nsdfkj wqerty")
    with (tmp_path / "turns").open() as lines:
        monkeypatch.setattr("sys.stdin", lines)
        assert main(["chat", str(run), "--json"]) == 0
    turns = list(map(json.loads, capsys.readouterr().out.splitlines()))
    assert [len(turn["parses"]) for turn in turns] == [1, 1, 0, 0] and turns[-1]["reply"]
    assert "lima" in turns[1]["parses"][0]["logical_form"]
