"""Open a link, solve and animate, in the other two engines. Selenium drives the system's own."""

import os
import shutil
import subprocess

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from tests.browser.lab import SPY
from tests.hosting import MAZE_LINK
from web.tooling.site import DIST


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    options.add_argument("-headless")
    with webdriver.Firefox(
        options, webdriver.FirefoxService(shutil.which("geckodriver"))
    ) as driver:
        yield driver


def webkit():
    with subprocess.Popen(["Xvfb", "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as screen:
        try:
            environment = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = WebKitService(shutil.which("WebKitWebDriver"), env=environment)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            screen.terminate()


@pytest.fixture(scope="module", params=[firefox, webkit])
def driver(request, other_engines):
    yield from request.param()


@pytest.mark.parametrize("single_file", [False, True], ids=["site", "single file"])
def test_a_link_opens_solves_and_animates(driver, host, single_file):
    def until(script):
        WebDriverWait(driver, 120, 0.25).until(lambda _: driver.execute_script(f"return {script}"))

    driver.set_window_size(1280, 800)
    driver.get(((DIST / "tilt-lab.html").as_uri() if single_file else host.address) + MAZE_LINK)
    until('"started" in document.documentElement.dataset')  # WebKit's `get` can return sooner.
    driver.execute_script(SPY)
    driver.execute_script("""
      const canvas = document.querySelector("#board canvas");
      const note = () => (window.leaned ||= canvas.style.transform !== "");
      new MutationObserver(note).observe(canvas, { attributes: true });
    """)
    driver.find_element(By.ID, "solve").click()
    until('document.querySelector("#answer").textContent')
    assert driver.find_element(By.CSS_SELECTOR, "#answer samp").text == "2"
    until('drawn("#board canvas", 5, 6) === "3,4=B"')
    assert driver.execute_script("return window.leaned")

    driver.find_element(By.ID, "tab-check").click()
    until("""document.querySelector('[data-text="check.example"]')""")
    driver.find_element(By.CSS_SELECTOR, '[data-text="check.example"]').click()
    driver.find_element(By.CSS_SELECTOR, '[data-text="check.run"]').click()
    until('document.querySelector(".verdict:not(:empty)")')
    assert driver.find_elements(By.CSS_SELECTOR, '.verdict[data-tone="plain"]')
    if not single_file:
        [library] = DIST.glob("assets/sandbox-*.zip")
        until(f"caches.match('assets/{library.name}').then(Boolean)")
