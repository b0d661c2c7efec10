"""A short tour in an engine other than Chromium's: WebKit, or Firefox with `--engine firefox`."""

import json

import pytest
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.engines import driven, missing
from tests.browser.visiting import give_up, hosted

# A real download would open a dialog, or leave a file in the tester's own folder.
CATCH_DOWNLOAD = """HTMLAnchorElement.prototype.click = async function () {
    window.downloaded = await (await fetch(this.href)).text();
}"""


class Tourist:
    def __init__(self, driver):
        self.driver = driver
        self.waiting = WebDriverWait(driver, 60, 0.1, [StaleElementReferenceException])

    def sees(self, selector, text=""):
        def first(driver):
            found = driver.find_elements("css selector", selector)
            # WebKit's driver gives no `text` for a fold's summary.
            right = (each for each in found if text in each.get_property("textContent"))
            return next((each for each in right if each.is_displayed()), None)

        return self.waiting.until(first, f"No {selector} shows {text!r}.")

    def presses(self, selector, text=""):
        target = self.sees(selector, text)
        self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", target)
        target.click()

    def gets(self, expression):
        return self.waiting.until(lambda d: d.execute_script(f"return {expression}"), expression)


@pytest.fixture
def driver(request, site):
    engine = request.config.option.engine
    if lacking := missing(engine):
        give_up(f"The tour in {engine} needs {', '.join(lacking)} on PATH.")
    with driven(engine) as started:
        yield started


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # Selenium warns of its own call.
def test_answer_search_lab_trainer_and_export(site, driver):
    reader = Tourist(driver)
    with hosted(site) as base:
        driver.get(base + "puzzles/lockers/")
        reader.sees(".fv-statement input").send_keys("62/2", Keys.ENTER)
        reader.sees(".fv-verdict", "Correct")

        reader.presses("header [aria-label=Search]")
        reader.sees("dialog input").send_keys("pirate gold")
        reader.presses("dialog a", "Five pirates")
        reader.sees("h1", "Five pirates")

        driver.get(base + "puzzles/five-pirates/?pirates=3#lab")
        reader.presses(".fv-lab summary", "Show the worked answer")
        reader.sees(".fv-answers", "(99, 0, 1)")

        driver.get(base + "practice/drill/?puzzle=kelly-betting")
        reader.presses(".fv-stage button", "Give up")
        reader.sees(".fv-stage .fv-answers")

        driver.get(base + "practice/progress/")
        driver.execute_script(CATCH_DOWNLOAD)
        reader.presses("button", "Export")
        records = json.loads(reader.gets("window.downloaded"))["records"]
    attempts = {each["puzzle"]: each["solved"] for each in records if each["kind"] == "attempt"}
    assert attempts["lockers"] and not attempts["kelly-betting"]
