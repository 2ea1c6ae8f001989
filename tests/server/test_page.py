"""The page in a real browser. Each test is one sitting of an owner."""

import threading

import pytest
from selenium.webdriver import ActionChains, Keys

from oov_jax import intent_of
from tests.support.serving import serving

MARKUP = "<img src=x onerror=alert(1)>"
SMALL_TARGETS = """return [...document.querySelectorAll("a, button, input, select, summary")]
    .filter(each => each.checkVisibility() && Math.min(each.offsetWidth, each.offsetHeight) < 44)
    .map(each => each.outerHTML)"""
# Requests go by `window.fate`: through, to no server, to one that hangs, or with the reply lost.
UNRELIABLE = """const real = fetch, soon = AbortSignal.timeout.bind(AbortSignal);
    AbortSignal.timeout = (ms) => soon(window.fate === "hung" ? 50 : ms);
    window.fetch = async (path, options) => {
        if (window.fate === "hung") await new Promise((_, fail) => options.signal.onabort = fail);
        if (window.fate === "down") throw new TypeError("down");
        const response = await real(path, options);
        if (window.fate === "lost" && path.startsWith("page/lessons")) throw new TypeError("lost");
        return response;
    }"""
POLL_NOW = "document.onvisibilitychange()"


@pytest.fixture
def owner(own_bot):
    with serving(own_bot, inbox_size=20) as client:
        yield client


def held(monkeypatch, parser, method):
    """The method waits until the event is set."""
    may_go_on, real = threading.Event(), getattr(parser, method)
    monkeypatch.setattr(parser, method, lambda *a, **k: may_go_on.wait(60) and real(*a, **k))
    return may_go_on


def test_parse_correct_and_undo(page, tutor, pupil):
    page.open(tutor)
    page.enter("#turn", "fares from Oslo")
    page.enter("#turn", "and Lima")
    page.wait_for("#turns", "lima:ci")
    page.enter("#turn", MARKUP)
    page.wait_for("#turns", MARKUP)
    page.ask("fares from La Paz")
    page.wait_for("#tree", "lambda $0 e and fare $0 from $0 la_paz:ci")
    assert page.text("#arguments") == "La Paz is the value la_paz:ci"
    assert page.text("#verdict") == "Accepted"
    shown = float(page.text("#confidence").removesuffix("%"))
    assert shown == pytest.approx(100 * pupil.parse("fares from La Paz").confidence, abs=0.6)
    weights = page.run("return [...document.querySelectorAll('#attention td')].map(c => +c.title)")
    best = pupil.candidates("fares from La Paz")[0].attention
    assert weights == pytest.approx(best.ravel()[: len(weights)], abs=0.01) and len(weights) > 9

    page.teach("zorps to Oslo", "zorps to Oslo")
    page.wait_for("#outcome", "both wordings have the same words")
    assert not page.text("#force")
    page.enter("#meaning", "meals to Oslo")
    page.wait_for("#outcome", "Learned “zorps to Oslo”: zorps -> meals. It also changes")
    page.wait_for("#unknown", "zorps is read as meals")
    page.enter("#meaning", "fares to Oslo")
    page.wait_for("#lessons .replaced", "zorps -> meals replaced by a later lesson")

    ActionChains(page.browser).double_click(page.find("#lessons button")[0]).perform()
    page.wait_for("#lessons .forgotten", "zorps -> fares")
    assert list(map(str, pupil.lessons)) == ["zorps -> meals"]
    page.click("#lessons button", "Restore")
    page.wait_for("#unknown", "zorps is read as fares")

    changes = tutor.post("/lessons", text="fares to Oslo", means="meals to Oslo").body["changes"]
    page.teach("fares to Oslo", "meals to Oslo")
    page.wait_for("#outcome", "would change the parse of training queries")
    assert len(page.find("#changes li")) == len(changes) > 3 and page.text("#force")
    page.ask("flights to Lima")
    assert not page.text("#force") and page.values("#meaning") == [""]

    loaded = page.loaded()
    page.click("nav a", "API")
    page.wait_for("h2", "POST /model/parse")
    assert all(address.startswith(tutor.url) for address in loaded + page.loaded())
    assert [each for each in page.browser.get_log("browser") if "409" not in each["message"]] == []


def test_it_saves_what_it_shows(page, owner, own_bot, monkeypatch):
    # A tiny model barely refuses some counterexamples, and any lesson may tip one of them.
    monkeypatch.setattr("oov_jax.default_model.exemplars.ExemplarLearner.counterexample_frames", ())

    def mark(*phrases):
        page.run("document.querySelectorAll('#marks button').forEach(each => each.click())")
        for phrase in phrases:
            page.click("#words button", phrase)

    def taught(query):
        page.click("#submit")
        page.wait_for("#outcome", f"Learned “{query}”")
        name, slots = intent_of(own_bot.parse(query))
        return name, [(slot.name, slot.value, slot.role) for slot in slots]

    page.open(owner)
    page.wait_for("#about", "knows 9 intents")
    page.click("#intents button", "pizza")
    page.wait_for("#tree", "order_pizza")

    page.ask(query := "top it: ham olives, hot kale")
    page.choose("#intent", "order_pizza")
    mark()
    for phrase in ("ham", "olives", "hot", "kale"):
        page.click("#words button", phrase)
        page.choose("#marks .slot", "topping")
    toppings = ["ham", "olives", "hot kale"]
    assert page.values("#marks .said") == toppings
    assert taught(query) == ("order_pizza", [("topping", each, None) for each in toppings])
    assert page.values("#marks .said") == toppings and page.values("#intent") == ['"order_pizza"']
    taught(query)
    assert len(own_bot.lessons) == 1

    page.ask(query := "fly from Lima to Oslo")
    assert taught(query) == ("book_flight", [("city", "Lima", "from"), ("city", "Oslo", "to")])

    page.ask(query := "ring +44 7700 900218 twice")
    page.choose("#intent", "A new intent…")
    page.find("#new-intent")[0].send_keys("call back")
    mark("+44 7700 900218")
    page.choose("#marks .slot", "A new slot or role…")
    page.find("#marks .name")[0].send_keys("phone", Keys.TAB, "home")
    assert taught(query) == ("call back", [("phone", "+44 7700 900218", "home")])
    assert '[+44 7700 900218]{"entity": "phone", "role": "home"}' in owner.get("/export").body

    page.teach("zorp the gate", "unlock")
    page.wait_for("#outcome", "leaves out 'gate'")
    page.enter("#meaning", "( unlock ( portal gate ) )")
    page.wait_for("#outcome", "there is no slot portal")
    page.click("#force")
    page.wait_for("#lessons", "( unlock ( portal gate ) )")


def test_the_inbox_on_a_phone_by_keyboard(page, owner, own_bot):
    first, second = "zorp the\ngate", f"sdfkj {'wqerty' * 30}"
    rest = [f"don't unlock the {door}" for door in ("gate", "shed", "front door", "back door")]
    with pytest.MonkeyPatch.context() as patch:  # so that a tiny model's doubts decide nothing
        patch.setattr("oov_jax.server.inbox.UNSURE", 2)
        patch.setattr("oov_jax.server.inbox._ALIKE_COSINE", 2)
        owner.post("/parse/batch", queries=[first] * 3 + [second] * 2 + [*rest, "sdfkj"])
        page.resize(320, 640)
        page.open(owner)
        page.wait_for("#inbox-card", "Showing 5 of 7")
        assert page.is_on_screen("#inbox li")

        page.tab_to("zorp the gate", most=2)
        page.until(lambda: page.focused().get_attribute("id") == "intent")
        page.focused().send_keys("unlock")
        page.run("document.querySelectorAll('#marks button').forEach(each => each.click())")
        page.run("document.querySelector('#intent').focus()")
        page.focused().send_keys(Keys.TAB)
        page.tab_to("gate", most=2)
        page.tab_to("Teach", most=6)
        page.wait_for("#outcome", "Learned “zorp the gate”: zorp -> unlock")
        assert page.is_on_screen("#outcome") and page.run(SMALL_TARGETS) == []
        page.tab_to("Next message", most=0)

        page.wait_for("#teach-title", "sdfkj wqerty")
        assert page.run("return document.documentElement.scrollWidth") <= 320
        page.tab_to("Dismiss", most=16)
        page.wait_for("#inbox .forgotten", "sdfkj wqerty")
        assert owner.get("/page/inbox").body["size"] == 5
        page.click("#inbox button", "Restore")
        page.wait_for("#inbox-card", "Showing 5 of 6")
        page.click("#lessons button", "Undo")
        page.wait_for("#inbox", "3 times")
        page.click("#inbox-more")
        page.until(lambda: len(page.find("#inbox li")) == 7)


def test_a_server_that_is_slow_down_or_hung_loses_nothing(page, owner, own_bot, monkeypatch):
    page.open(owner)
    page.run(UNRELIABLE)
    page.enter("#query", " ")
    page.wait_for("#waiting", "Type a sentence")
    page.ask("sdfkj wqerty")
    page.wait_for("#result.guess", "Only a guess Not accepted Nothing would be done")

    may_go_on = held(monkeypatch, own_bot, "propose")
    page.teach("zorp the gate", "lock the gate")
    page.wait_for("#outcome", "Checking")
    page.click("#cancel")
    page.wait_for("#outcome", "Cancelled")
    may_go_on.set()

    page.run("fate = 'hung'")
    page.run(POLL_NOW)
    page.wait_for("#problem", "The server does not answer")
    page.run("fate = 'down'")
    page.enter("#meaning", "unlock the gate")
    page.wait_for("#outcome", "Did not learn “zorp the gate”: the server does not answer")
    page.click("#ask button")
    page.until(lambda: not page.text("#waiting"))
    assert page.values("#meaning") == ["unlock the gate"]

    page.run("fate = 'lost'")
    page.click("#submit")
    page.wait_for("#outcome", "Learned “zorp the gate”")
    assert list(map(str, own_bot.lessons)) == ["zorp -> unlock"]


def test_tokens_a_damaged_file_and_text_that_stays_text(page, pupil, run_copy):
    pupil.teach(f"{MARKUP} to Oslo", means="meals to Oslo", force=True)
    pupil.save()
    with serving(pupil, token="secret") as client:
        page.open(client)
        page.wait_for("#problem", "needs its token")
        page.enter("#token", "guess")
        page.wait_for("#problem", "That token is wrong")
        page.enter("#token", "secret ")
        page.wait_for("#lessons", MARKUP)
        page.ask("fares to La<b>Paz <i>")
        assert page.find("img, i, #arguments b") == [] and not page.text("#problem")
        (run_copy / "lessons.json").write_text("{")
        page.run(POLL_NOW)
        page.wait_for("#problem", "lessons.json")
        assert page.text("#lessons") == "They can't be read."
