"""Each language in the page: the wait for the tests' result, boards a second, and a whole class."""

import re
import tempfile
import time
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests.bench.measure import duration, heading, row
from tests.browser.check_tab import BOUNDS, LONG, CheckTab
from tests.browser.lab import Lab
from tests.hosting import Host, launch_chromium
from tests.programs import FOLDER, MARBLES
from web.tooling.site import DIST

PROGRAMS = {
    "Python": (".py", MARBLES),
    "C++": (".cpp", Path(__file__).with_name("typical.cpp").read_text()),
    "Java": (".java", (FOLDER / "Marbles.java").read_text()),
}
BOARDS = 1000
CLASS_SIZE = 30

# When the progress first showed each phase, in seconds from the press.
PHASES = """
window.phases = {};
addEventListener("click", () => { phases = {}; window.pressed = performance.now(); }, true);
new MutationObserver(() => {
  const word = document.querySelector(".check-result > .busy")?.textContent.match(/Test|Trying/);
  if (word) phases[word[0]] ??= (performance.now() - pressed) / 1000;
}).observe(document, { subtree: true, childList: true, characterData: true });
"""


def write_class(folder):
    """A third in each language. Every other one takes the hole for a zero."""
    sources = list(PROGRAMS.values())
    for number in range(CLASS_SIZE):
        suffix, source = sources[number % len(sources)]
        wrong = re.sub(r"""(!= *['"])O""", r"\g<1>0", source)
        (folder / f"{number}{suffix}").write_text(wrong if number % 2 else source)


def run():
    columns = "First use", "First board", "Tests passed", "Boards a second"
    heading("Checking a marble search in the page", "Language", *columns)
    with sync_playwright() as driver, Host(DIST) as host, launch_chromium(driver) as browser:
        for language, (_, source) in PROGRAMS.items():
            row(language, *measure(open_tab(browser, host), source))
        heading("A class in the page, half of them wrong", "Files", "Time")
        row(CLASS_SIZE, duration(check_class(open_tab(browser, host))))


def open_tab(browser, host):
    for context in browser.contexts:
        context.close()
    options = {"locale": "en-US", "service_workers": "block"}
    context = browser.new_context(permissions=["clipboard-read", "clipboard-write"], **options)
    context.add_init_script(BOUNDS + PHASES)
    page = context.new_page()
    page.goto(host.address)
    return CheckTab(Lab(page))


def measure(tab, source):
    tab.write(source)
    tab.start()
    tab.finish()
    first_use = tab.page.evaluate("phases.Test")
    tab.page.wait_for_timeout(5000)  # As while one edits. The next interpreter starts meanwhile.
    tab.start(boards=BOARDS)
    tab.busy.wait_for(state="hidden", timeout=LONG)
    phases = tab.page.evaluate("({ ...phases, end: (performance.now() - pressed) / 1000 })")
    rate = round(BOARDS / (phases["end"] - phases["Test"]))
    return *map(duration, [first_use, phases["Test"], phases["Trying"]]), rate


def check_class(tab):
    tab.problem.select_option("13460")
    with tempfile.TemporaryDirectory() as folder:
        write_class(Path(folder))
        started = time.perf_counter()
        tab.open_files({file.name: file.read_text() for file in Path(folder).iterdir()})
    expect(tab.panel.get_by_role("table")).to_contain_text("Not checked yet")
    expect(tab.panel.locator(".class > .busy")).to_be_hidden(timeout=4 * LONG)
    return time.perf_counter() - started
