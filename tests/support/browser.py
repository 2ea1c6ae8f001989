"""The server's page in a headless Chromium, which can reach loopback and no other host."""

import os
import shutil

import pytest
from selenium import webdriver
from selenium.common import StaleElementReferenceException
from selenium.webdriver import Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

CHROMIUM, DRIVER = shutil.which("chromium"), shutil.which("chromedriver")
FLAGS = """--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
    --disable-component-update --disable-sync --no-proxy-server --disable-dev-shm-usage"""


class Page:
    def __init__(self, browser):
        self.browser, self.run = browser, browser.execute_script

    def open(self, client):
        self.browser.get(client.url)
        self.until(lambda: self.text("#lessons"), "the lessons were never read")

    def find(self, selector):
        return self.browser.find_elements(By.CSS_SELECTOR, selector)

    def text(self, selector):
        script = """return [...document.querySelectorAll(arguments[0])]
            .filter(each => each.checkVisibility()).map(each => each.innerText).join(" ")"""
        return " ".join(self.run(script, selector).split())

    def click(self, selector, text=""):
        def attempt():
            fitting = [e for e in self.find(selector) if text in e.text and e.is_displayed()]
            return fitting and not fitting[0].click()

        self.until(attempt, f"there is no {selector} with {text!r}")

    def enter(self, selector, text):
        [field] = self.find(selector)
        field.clear()
        field.send_keys(f"{text}\n")

    def ask(self, query):
        self.enter("#query", query)
        self.until(lambda: self.text("#verdict") and not self.text("#waiting"), "no parse came")

    def teach(self, query, meaning):
        self.ask(query)
        self.enter("#meaning", meaning)

    def choose(self, selector, text):
        Select(self.find(selector)[-1]).select_by_visible_text(text)

    def values(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map(each => each.value)"
        return self.run(script, selector)

    def focused(self):
        return self.browser.switch_to.active_element

    def tab_to(self, text, most):
        """Press Tab until the control with the focus shows `text`, and then Enter."""
        for _ in range(most):
            if text not in self.focused().text:
                self.focused().send_keys(Keys.TAB)
        assert text in self.focused().text
        self.focused().send_keys(Keys.ENTER)

    def is_on_screen(self, selector):
        script = """const box = document.querySelector(arguments[0]).getBoundingClientRect();
            return box.height > 0 && box.top >= 0 && box.bottom <= innerHeight + 1"""
        return self.run(script, selector)

    def resize(self, width, height):
        metrics = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)

    def until(self, condition, message=""):
        wait = WebDriverWait(self.browser, 60, 0.02, [StaleElementReferenceException])
        wait.until(lambda _: condition(), message)

    def wait_for(self, selector, text):
        self.until(lambda: text in self.text(selector), f"{selector} never showed {text!r}")

    def loaded(self):
        return self.run("return performance.getEntriesByType('resource').map(each => each.name)")


def start():
    options = webdriver.ChromeOptions()
    options.binary_location = CHROMIUM
    no_other_host = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    for flag in [*FLAGS.split(), no_other_host, *["--no-sandbox"] * (os.geteuid() == 0)]:
        options.add_argument(flag)
    return webdriver.Chrome(options, webdriver.ChromeService(DRIVER))


@pytest.fixture(scope="session")
def browser():
    if not (CHROMIUM and DRIVER):
        pytest.skip("needs chromium and chromedriver")
    with start() as browser:
        yield browser


@pytest.fixture
def page(browser):
    page = Page(browser)
    page.resize(1200, 1000)
    browser.get_log("browser")
    yield page
    browser.get("about:blank")
