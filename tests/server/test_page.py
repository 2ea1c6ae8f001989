import threading

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.select import Select

from tests.support.serving import serving

MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture
def owner(own_bot, page):
    with serving(own_bot, inbox_size=20) as client:
        page.open(client)
        yield client


def held(monkeypatch, parser, method):
    """The method waits until the event is set."""
    may_go_on, real = threading.Event(), getattr(parser, method)
    monkeypatch.setattr(parser, method, lambda *a, **k: may_go_on.wait(60) and real(*a, **k))
    return may_go_on


def taught(parser, *words):
    for word in words:
        parser.teach(f"{word} to Oslo", means="meals to Oslo")
    parser.save()


def test_parse_correct_and_undo(page, tutor, pupil):
    page.open(tutor)
    page.ask("fares from La Paz")
    page.wait_for("#tree", "lambda $0 e and fare $0 from $0 la_paz:ci")
    assert page.text("#arguments") == "La Paz is the value la_paz:ci"
    assert page.text("#verdict") == "Accepted"
    shown = float(page.text("#confidence").removesuffix("%"))
    assert shown == pytest.approx(100 * pupil.parse("fares from La Paz").confidence, abs=0.6)
    weights = [float(cell.get_attribute("title")) for cell in page.find("#attention td")]
    best = pupil.candidates("fares from La Paz")[0].attention
    assert weights == pytest.approx(best.ravel()[: len(weights)], abs=0.01) and len(weights) > 9

    page.teach("zorps to Oslo", means="zorps to Oslo")
    page.wait_for("#doubt", "both wordings have the same words")
    page.enter("#meaning", "meals to Oslo")
    page.wait_for("#unknown", "zorps is read as meals")
    page.wait_for("#outcome", "Learned “zorps to Oslo”")
    assert "zorps -> meals" in page.text("#lessons") and "meal $0" in page.text("#tree")

    page.click("#lessons button", "Undo")
    page.wait_for("#unknown", "zorps is a new word, read as it is")
    assert pupil.lessons == ()

    loaded = page.loaded()
    page.click("nav a")
    page.wait_for("h2", "POST /model/parse")
    assert all(address.startswith(tutor.url) for address in loaded + page.loaded())
    assert [each for each in page.browser.get_log("browser") if "409" not in each["message"]] == []


def test_it_opens_with_what_the_parser_understands(page, owner):
    page.wait_for("#about", "knows 9 intents")
    assert "order_pizza count, size, topping" in page.text("#intents")
    page.click("#examples button", "pizza")
    page.wait_for("#tree", "order_pizza")


def test_a_double_click_undoes_one_lesson_which_can_be_restored(page, tutor, pupil):
    taught(pupil, "zorps", "blips", "quabs")
    page.open(tutor)
    page.click("#lessons button", "Undo")
    page.wait_for("#outcome", "Forgot “quabs to Oslo”")
    ActionChains(page.browser).double_click(page.find("#lessons button")[1]).perform()
    page.wait_for("#outcome", "Forgot “blips to Oslo”")
    assert [lesson.text for lesson in pupil.lessons] == ["zorps to Oslo"]
    page.click("#lessons li:nth-child(2) button", "Restore")
    page.wait_for("#outcome", "Restored “blips to Oslo”")
    assert pupil.parse("blips to Lima").rewritten == "meals to Lima"


def test_a_lesson_that_changes_training_shows_how_and_is_forced_on_no_other(page, tutor, pupil):
    changes = tutor.post("/lessons", text="fares to Oslo", means="meals to Oslo").body["changes"]
    page.open(tutor)
    page.teach("fares to Oslo", means="meals to Oslo")
    page.wait_for("#doubt", f"It would change {len(changes)} training sentences")
    assert len(page.find("#changes li")) == len(changes) > 3
    assert f"before: {changes[0]['before']} after: {changes[0]['after']}" in page.text("#changes")

    page.click("#cancel")
    assert not page.text("#doubt") and not page.find("#meaning")[0].get_property("value")
    page.enter("#meaning", "meals to Oslo")
    page.wait_for("#force", "Teach it anyway")
    page.ask("flights to Lima")
    assert not page.text("#force") and not page.find("#meaning")[0].get_property("value")
    assert pupil.lessons == ()


def test_progress_stays_with_its_lesson(page, owner, own_bot, monkeypatch):
    may_go_on = held(monkeypatch, own_bot, "teach")
    page.teach("bar the gate", logical_form="( lock ( door gate ) )")
    page.wait_for("#lessons", "Learning “bar the gate”")
    page.browser.refresh()
    page.ask("hello")
    page.wait_for("#lessons", "Learning “bar the gate”")
    may_go_on.set()
    page.wait_for("#outcome", "Learned “bar the gate”")
    assert "Learning" not in page.text("#lessons")


@pytest.mark.parametrize(
    ("meaning", "warning"),
    [
        ({"means": "( unlock ( door gate ) )"}, "looks like a logical form"),
        ({"logical_form": "( unlok ( door gate ) )"}, "did you mean unlock"),
        ({"means": "unlock"}, "leaves out 'gate'"),
    ],
)
def test_a_slip_gets_a_warning(page, owner, own_bot, meaning, warning):
    page.teach("zorp the gate", **meaning)
    page.wait_for("#doubt", warning)
    assert own_bot.lessons == () and "Did not learn" in page.text("#outcome")


def test_a_query_from_the_inbox_is_taught_by_picking_and_marking(page, owner, own_bot):
    owner.post("/parse", query="zorp up the cellar")
    page.click("#inbox-refresh")
    page.click("#inbox button", "zorp up the cellar")
    page.wait_for("#words", "zorp")
    Select(page.find("#intent")[0]).select_by_value("lock")
    while page.find("#words [aria-pressed=true]"):
        page.click("#words [aria-pressed=true]")
    Select(page.find("#slot")[0]).select_by_value("door")
    page.click("#words button", "cellar")
    page.click("#submit")
    page.wait_for("#inbox", "Nothing is waiting")
    assert own_bot.parse("zorp up the cellar").logical_form == "( lock ( door cellar ) )"
    assert "- zorp up the [cellar](door)" in owner.get("/export").body


def test_after_a_lost_reply_the_list_tells(page, tutor):
    page.open(tutor)
    page.run("""const real = fetch;
        window.fetch = async (path, options) => {
            const response = await real(path, options);
            if (path === "page/lessons") throw new TypeError("lost");
            return response;
        }""")
    page.teach("zorps to Oslo", means="meals to Oslo")
    page.wait_for("#outcome", "Learned “zorps to Oslo”")
    assert "zorps -> meals" in page.text("#lessons")


def test_a_replaced_lesson_is_marked_and_one_undone_elsewhere_goes(page, tutor, pupil):
    taught(pupil, "zorps")
    page.open(tutor)
    page.teach("zorps to Oslo", means="fares to Oslo")
    page.wait_for("#lessons .replaced", "zorps -> meals replaced by a later lesson")
    tutor.send("DELETE", f"/lessons/{pupil.lessons[-1].id}")
    page.until(lambda: "zorps -> fares" not in page.text("#lessons"))
    assert "replaced" not in page.text("#lessons")


def test_an_empty_query_a_slow_reply_and_a_refusal(page, owner, own_bot, monkeypatch):
    page.enter("#query", " ")
    page.wait_for("#waiting", "Type a sentence")
    page.ask("lock the gate")
    assert page.find("#meter")[0].is_displayed()
    may_go_on = held(monkeypatch, own_bot, "parse_batch")
    page.enter("#query", "don't unlock the gate")
    page.wait_for("#waiting", "Parsing")
    assert page.find(".stale #result")
    may_go_on.set()
    page.wait_for("#result.guess", "Only a guess Not accepted Nothing would be done")
    assert not page.find("#meter")[0].is_displayed()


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
        page.wait_for("#problem", "lessons.json")
        assert page.text("#lessons") == "They can't be read."


def test_a_narrow_screen_and_the_keyboard_alone(page, tutor, pupil):
    taught(pupil, "zorps")
    metrics = {"width": 320, "height": 640, "deviceScaleFactor": 1, "mobile": False}
    page.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
    try:
        page.open(tutor)
        page.ask("zorps from La Paz to St. Moritz")
        assert page.run("return document.documentElement.scrollWidth") <= 320
        assert page.find("#lessons .said")[0].size["height"] < 50
        assert all(cell.size["height"] < 80 for cell in page.find("#arguments td, #unknown td"))
    finally:
        page.browser.execute_cdp_cmd("Emulation.clearDeviceMetricsOverride", {})

    def focused():
        return page.browser.switch_to.active_element

    for _ in range(40):
        if focused().text != "Undo":
            focused().send_keys(Keys.TAB)
    focused().send_keys(Keys.ENTER)
    page.until(lambda: focused().text == "Restore", "the focus was lost")
