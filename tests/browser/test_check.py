"""Python in the Check tab. Each test does a whole job in one page, since starting is dear."""

import re
import zipfile

import pytest
from playwright.sync_api import expect

from pysolver.bridge import check
from pysolver.model.jobs import run_to_end
from tests.boards import MAZE, SLOW
from tests.browser.check_tab import LONG, CheckTab, open_check
from tests.browser.lab import NO_PYTHON
from tests.programs import MARBLES, RIGHT, TILES, cells_of, right_answer
from tests.programs.habits import OUT_OF_REACH


@pytest.fixture
def tab(visit):
    return open_check(visit)


def test_a_wrong_program_is_caught_explained_mended_and_checked_again(tab, visit):
    lab = tab.lab
    lab.click("Try an example with a mistake")
    tab.start()
    expect(tab.finish()).to_contain_text("Wrong answer for 13460")
    board = lab.text.input_value()
    assert cells_of(board) <= 36
    assert int(tab.listing("Expected").inner_text()) == right_answer(13460, board)
    assert tab.listing("Got").inner_text() != tab.listing("Expected").inner_text()
    expect(tab.panel.locator("[data-mistake]")).to_contain_text("Visited is kept for red only")
    assert tab.panel.locator(".cm-editor").bounding_box()["height"] > 160
    assert lab.copied(lab.button("Copy input")) == board
    friend = visit(lab.copied(tab.panel.get_by_role("button", name="Copy link")))
    expect(friend.text).to_have_value(board)
    friend.expect_answer(right_answer(13460, board))
    friend.page.close()
    lab.click("Watch both side by side")
    expect(lab.page.get_by_text("Goes no further.")).to_be_visible()

    # With room for one board, only the one that failed can show that nothing has changed.
    tab.code.press("Control+End")
    tab.code.press_sequentially("#")
    expect(tab.panel).to_contain_text("This verdict is old")
    tab.start("Check again", boards=1)
    expect(tab.finish()).to_contain_text("Wrong answer for 13460")
    expect(tab.panel).not_to_contain_text("This verdict is old")
    expect(tab.check(MARBLES)).to_contain_text(re.compile(r"Accepted.*passed all \d+ tests"))
    expect(tab.verdict).to_have_attribute("data-tone", "good")
    lab.page.reload()
    expect(tab.problem.locator(":checked")).to_contain_text("✓")


def test_a_verdict_belongs_to_its_board_and_its_problem(tab):
    lab = tab.lab
    expect(tab.run(MARBLES)).to_contain_text("right on this board")
    expect(tab.verdict).to_have_attribute("data-tone", "plain")
    board = lab.text.input_value()

    lab.click("More options")
    lab.click("Gallery of classic mistakes")
    lab.page.get_by_role("button", name="A sunk red blocks blue").click()
    lab.expect_drawn([((1, 2), "B")], canvas="#other canvas")
    lab.page.get_by_role("button", name="The limit of 10 is still there").click()
    lab.click("Back to the code")
    expect(tab.problem).to_have_value("13460")
    expect(tab.code).to_contain_text("def escape")
    expect(tab.panel).to_contain_text("about another board")
    lab.click("Show that board")
    expect(lab.text).to_have_value(board)
    expect(tab.panel).not_to_contain_text("about another board")

    tab.problem.select_option("13459")
    expect(tab.verdict).to_be_empty()
    tab.start()
    expect(tab.finish()).to_contain_text("Wrong answer for 13459")
    tab.start("Check it for 13460", boards=3)
    expect(tab.finish()).to_contain_text(re.compile("Incomplete check for 13460.*passed 3 of"))
    tab.start("Keep going")
    expect(tab.finish()).to_contain_text("Accepted for 13460")

    lab.click("Open the test set")
    first = run_to_end(check.test_set(13460))["boards"][0]["input"]
    expect(lab.text).to_have_value(first)


def test_a_slow_program_is_called_slow_and_a_thin_check_is_amber(tab):
    tab.lab.tab("Solve")
    tab.lab.enter(SLOW)
    tab.lab.tab("Check")
    slow = tab.run_to_verdict(TILES.replace("== 5", "== 10"), 12094, seconds=0.5)
    expect(slow).to_contain_text(re.compile("too slow on this 20×20 board.*PyPy"))

    expect(tab.check(TILES, 12100, boards=2)).to_contain_text("Incomplete check for 12100")
    expect(tab.verdict).to_have_attribute("data-tone", "unsure")


def test_a_crash_stands_on_its_line(tab):
    crash = tab.run("x = 1\ndef f():\n    return [][x]\nf()\n")
    expect(crash).to_contain_text("IndexError. See line 3.")
    traceback = tab.listing("Error output").inner_text()
    assert set(re.findall(r'File "(.*?)"', traceback)) == {"solution.py"}
    expect(tab.marked("error")).to_have_text("return [][x]")

    expect(tab.run("x = 1\nif x\n")).to_contain_text(re.compile("Compile error.*See line 2"))
    expect(tab.marked("error")).to_have_text("if x")


def test_a_runaway_program_is_named_and_the_page_lives_on(tab):
    tab.lab.tab("Solve")
    tab.lab.enter(MAZE)
    tab.lab.tab("Check")
    expect(tab.run("print('<b>debug</b>' * 5)\n" + MARBLES)).to_contain_text("debug prints")
    expect(tab.listing("Got")).to_contain_text("<b>debug</b>")
    assert tab.listing("Got").bounding_box()["width"] > tab.panel.bounding_box()["width"] * 0.9
    flood = "while True:\n  try: print('x' * 99)\n  except BaseException: pass"
    expect(tab.run_to_verdict(flood)).to_contain_text("still printing after")
    hoard = "hoard = []\nwhile True: hoard.append(bytes(2**28))"
    expect(tab.run_to_verdict(hoard)).to_contain_text("Memory limit")

    looping = tab.run("print('so far')\nwhile True: pass", seconds=0.5)
    expect(looping).to_contain_text(re.compile("Time limit.*See line 2"))
    expect(tab.listing("Got")).to_have_text("so far")
    looping_in_c = tab.run_to_verdict("print('in C', flush=True)\nsum(iter(int, 1))", seconds=0.5)
    expect(looping_in_c).to_contain_text("Time limit")
    expect(tab.listing("Got")).to_have_text("in C")

    tab.write("while True: pass")
    tab.start(seconds=3600)
    expect(tab.busy).to_contain_text(re.compile("Test 0|slow board"), timeout=LONG)
    tab.lab.click("Stop")
    expect(tab.finish()).to_contain_text("Stopped the check")
    tab.lab.tab("Solve")
    tab.lab.solve(2)


def test_a_right_program_is_not_accused(tab, complaints):
    expect(tab.check(RIGHT["thread"].source, boards=5)).to_contain_text("passed 5 of")
    # Only an interpreter that has run it before sees this fail.
    leaves_a_trace = "import js\nif hasattr(js, 'trace'): raise SystemExit\njs.trace = 1\n"
    expect(tab.check(leaves_a_trace + MARBLES, boards=2)).to_contain_text("passed 2 of")

    expect(tab.run("import numpy")).to_contain_text("That is our limit")
    expect(tab.panel.locator(".command")).to_contain_text(re.compile(r"13460 .*solution\.py"))
    expect(tab.run(OUT_OF_REACH["a dead interpreter"])).to_contain_text("That is our limit")
    assert "Pyodide has suffered a fatal error" in complaints[0]
    complaints.clear()


def test_the_program_has_no_network_and_no_storage(tab, host, complaints):
    probe = f"""
import js
def attempt(action):
    try:
        action()
        print("open")
    except AttributeError:
        print("absent")
    except Exception:
        print("refused")
def download():
    request = js.XMLHttpRequest.new()
    request.open("GET", "{host.address}from-the-program", False)
    request.send()
attempt(download)
attempt(lambda: js.indexedDB.open("any"))
print(js.origin)
"""
    tab.run(probe)
    # Every worker has these two. One of the page's own origin would open both.
    expect(tab.listing("Got")).to_have_text("refused refused null")
    assert not any("from-the-program" in path for path in host.requests)
    complaints[:] = [each for each in complaints if "from-the-program" not in each]


def test_code_is_kept_for_each_problem_and_stays_out_of_the_link(visit):
    tab = CheckTab(visit(before=NO_PYTHON))
    lab = tab.lab
    link = lab.link()
    tab.write("if 1:\n\u00a0\u00a0print('maze')\u200b")
    lab.click("Replace them")
    assert tab.panel.locator(".cm-line").nth(1).text_content() == "  print('maze')"
    expect(lab.button("Replace them")).to_be_hidden()
    assert lab.link() == link

    tab.problem.select_option("12100")
    expect(tab.code).to_contain_text("maze")
    tab.write("print('tiles')", 12100)
    lab.page.reload()
    expect(tab.code).to_have_text("print('tiles')")
    lab.switch("Marble escape")
    expect(tab.code).to_contain_text("maze")
    lab.click("Use it here")
    expect(tab.code).to_have_text("print('tiles')")
    tab.code.press("Control+Z")
    expect(tab.code).to_contain_text("maze")

    tab.start()
    expect(tab.busy).to_contain_text("Python")
    lab.page.keyboard.press("Escape")
    expect(tab.finish()).to_have_text("Stopped before the first board.")


def test_another_language_gets_the_checker_and_the_line_to_type(visit, host):
    tab = CheckTab(visit(before=NO_PYTHON))
    source = "fun main() {\n  val n = readLine()\n}"
    expect(tab.check(source, 15644)).to_contain_text("Check Kotlin for 15644")
    line = tab.lab.copied(tab.lab.button("Copy command"))
    assert f" pysolver.pyz check --problem 15644 --page {host.address} " in line
    saved = {}
    for name in ("pysolver.pyz", "Main.kt"):
        with tab.page.expect_download() as download:
            tab.panel.get_by_text(name, exact=True).click()
        saved[download.value.suggested_filename] = download.value.path()
    assert saved["Main.kt"].read_text() == source
    assert zipfile.is_zipfile(saved["pysolver.pyz"])
