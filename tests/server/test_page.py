import os
import shutil

import pytest
from selenium import webdriver
from selenium.common import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.serving import serving

CHROMIUM, DRIVER = shutil.which("chromium"), shutil.which("chromedriver")
FLAGS = """--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
    --disable-component-update --disable-sync --no-proxy-server --disable-dev-shm-usage"""
MARKUP = "<img src=x onerror=alert(1)>"

pytestmark = pytest.mark.skipif(not (CHROMIUM and DRIVER), reason="needs chromium and chromedriver")


class Page:
    def __init__(self, browser):
        self.browser = browser

    def find(self, selector):
        return self.browser.find_elements(By.CSS_SELECTOR, selector)

    def text(self, selector):
        return " ".join(word for each in self.find(selector) for word in each.text.split())

    def enter(self, selector, text):
        [field] = self.find(selector)
        field.clear()
        field.send_keys(f"{text}\n")

    def wait_for(self, selector, text):
        wait = WebDriverWait(self.browser, 120, 0.05, [StaleElementReferenceException])
        wait.until(lambda _: text in self.text(selector), f"{selector} never showed {text!r}")

    def loaded(self):
        script = "return performance.getEntriesByType('resource').map(each => each.name)"
        return self.browser.execute_script(script)


@pytest.fixture(scope="module")
def page():
    options = webdriver.ChromeOptions()
    options.binary_location = CHROMIUM
    no_other_host = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    for flag in [*FLAGS.split(), no_other_host, *["--no-sandbox"] * (os.geteuid() == 0)]:
        options.add_argument(flag)
    with webdriver.Chrome(options, webdriver.ChromeService(DRIVER)) as browser:
        yield Page(browser)


def test_parse_correct_and_undo(page, tutor, pupil):
    page.browser.get(tutor.url)
    page.enter("#query", "fares from La Paz")
    page.wait_for("#tree", "lambda $0 e and fare $0 from $0 la_paz:ci")
    assert len(page.find("#tree li li li")) == 2
    assert page.text("#arguments") == "La Paz la_paz:ci ci0"
    assert page.text("#verdict") == "Accepted"
    shown = float(page.text("#confidence").removesuffix("%"))
    assert shown == pytest.approx(100 * pupil.parse("fares from La Paz").confidence, abs=0.6)
    weights = [float(cell.get_attribute("title")) for cell in page.find("#attention td")]
    best = pupil.candidates("fares from La Paz")[0].attention
    assert weights == pytest.approx(best.ravel()[: len(weights)], abs=0.01) and len(weights) > 9

    page.enter("#query", "zorps to Oslo")
    page.wait_for("#unknown", "zorps kept")
    page.enter("#meaning", "zorps to Oslo")
    page.wait_for("#outcome", "Nothing changed: both wordings have the same words")
    page.enter("#meaning", "meals to Oslo")
    page.wait_for("#outcome", "Learned")
    assert page.text("#unknown") == "zorps taken for meals" and "meal $0" in page.text("#tree")
    assert "zorps -> meals" in page.text("#lessons")

    page.find("#lessons button")[0].click()
    page.wait_for("#outcome", "Forgotten")
    assert page.text("#unknown") == "zorps kept" and pupil.lessons == ()

    loaded = page.loaded()
    page.find("nav a")[0].click()
    page.wait_for("h2", "POST /model/parse")
    assert all(address.startswith(tutor.url) for address in loaded + page.loaded())
    assert [each for each in page.browser.get_log("browser") if "409" not in each["message"]] == []


def test_the_page_asks_for_the_token_and_text_stays_text(page, pupil):
    pupil.teach(f"{MARKUP} to Oslo", means="meals to Oslo", force=True)
    with serving(pupil, token="secret") as client:
        page.browser.get(client.url)
        page.wait_for("#problem", "needs its token")
        page.enter("#token", "secret")
        page.wait_for("#lessons", MARKUP)
        page.enter("#query", "fares to La<b>Paz <i>")
        page.wait_for("#verdict", "ccepted")
        assert page.find("img, i, #arguments b") == []
