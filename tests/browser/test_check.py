import re

import pytest
from playwright.sync_api import expect

from tests.boards import MAZE, SLOW
from tests.programs import FOLDER, MARBLES, RIGHT, TILES, WRONG, cells_of, right_answer
from tests.programs.habits import HABITS, OUT_OF_REACH

HEADINGS = {"wrong-answer": "Wrong answer", "runtime-error": "Runtime error"}
LONG = 90_000


def submit(lab, source, problem=13460, button="Check"):
    lab.tab("Check")
    lab.page.get_by_role("textbox", name="Python code").click()
    lab.page.keyboard.press("Control+A")
    lab.paste(source)
    lab.choose(problem)
    lab.click(button)
    return lab.page.get_by_role("status", name="Verdict")


def listing(lab, name):
    return lab.page.get_by_role("group", name=name, exact=True)


def stop_after(lab, boards):
    """The check goes through the same boards each time, so this bounds their number."""
    lab.page.wait_for_function(
        """boards => {
          const panel = document.querySelector("#panel-check");
          const tried = panel.querySelector(".busy").textContent.match(/Hunting: (\\d+)/)?.[1];
          return tried >= boards || panel.querySelector(".finding").textContent;
        }""",
        arg=boards,
        timeout=LONG,
    )
    lab.page.keyboard.press("Escape")


@pytest.mark.parametrize("name", WRONG)
def test_a_wrong_program_is_caught_shrunk_and_explained(lab, name):
    program = WRONG[name]
    verdict = submit(lab, program.source, program.problem)
    expect(verdict.get_by_role("heading")).to_have_text(HEADINGS[program.verdict], timeout=LONG)
    board = lab.text.input_value()
    assert cells_of(board) <= program.most_cells
    expected = listing(lab, "Expected").inner_text()
    assert int(expected.split()[0]) == right_answer(program.problem, board)
    assert listing(lab, "Got").inner_text() != expected
    like = lab.page.locator(".explanation").evaluate_all("all => all.map((e) => e.dataset.mistake)")
    assert like == ([program.behaves_like] if program.behaves_like else [])


@pytest.mark.parametrize("name", RIGHT)
def test_a_right_program_is_not_accused(lab, name):
    program = RIGHT[name]
    verdict = submit(lab, program.source, program.problem)
    stop_after(lab, 20)
    expect(verdict).to_contain_text(re.compile(r" \d\d+ boards\. That is no proof"))


@pytest.mark.parametrize("name", HABITS)
def test_the_habits_of_real_submissions_work(lab, name):
    verdict = submit(lab, HABITS[name])
    stop_after(lab, 5)
    expect(verdict).to_contain_text("no proof")
    assert lab.page.locator(".listing").count() == 0


def test_a_whole_pass_counts_its_boards(lab):
    verdict = submit(lab, MARBLES)
    expect(verdict).to_contain_text(re.compile(r"right on \d\d\d+ boards.*no proof"), timeout=LONG)


@pytest.mark.parametrize("name", OUT_OF_REACH)
def test_what_pyodide_cannot_run_is_our_limit(lab, name, complaints):
    expect(submit(lab, OUT_OF_REACH[name])).to_contain_text("That is our limit")
    expect(lab.page.get_by_text("pysolver check --problem 13460")).to_be_visible()
    if name == "a dead interpreter":
        assert "Pyodide has suffered a fatal error" in complaints[0]
        complaints.clear()


def test_a_failure_that_a_fresh_interpreter_does_not_repeat_is_not_shown(lab):
    leaves_a_trace = (
        "import os\nif os.path.exists('trace'): raise SystemExit\nopen('trace', 'w').close()\n"
    )
    verdict = submit(lab, leaves_a_trace + MARBLES)
    stop_after(lab, 3)
    expect(verdict).to_contain_text("no proof")


def test_the_failing_board_is_ready_to_play_copy_and_compare(lab, visit):
    lab.tab("Check")
    lab.click("Try an example with a mistake")
    lab.click("Check")
    expect(lab.page.get_by_text("Visited is kept for red only")).to_be_visible()
    board = lab.text.input_value()
    assert len(lab.moves()) == right_answer(13460, board)
    assert lab.copied(lab.button("Copy input")) == board
    friend = visit(lab.copied(lab.button("Copy link").last))
    expect(friend.text).to_have_value(board)
    friend.expect_answer(right_answer(13460, board))
    lab.click("Watch both side by side")
    expect(lab.page.locator("#rival-ending")).to_have_text("Goes no further.")


@pytest.mark.parametrize(
    ("source", "line", "error"),
    [
        ("x = 1\ndef f():\n    return [][x]\nf()\n", 3, "IndexError"),
        ("x = 1\nif x\n", 2, "SyntaxError"),
        ("def f():\n    f()\nf()\n", 2, "RecursionError"),
        ("\nimport colections\n", 2, "ModuleNotFoundError"),
    ],
)
def test_a_crash_shows_the_learners_own_line(lab, source, line, error):
    expect(submit(lab, source)).to_contain_text(f"{error}. See line {line}.")
    traceback = listing(lab, "Error output").inner_text()
    assert set(re.findall(r'File "(.*?)"', traceback)) == {"solution.py"}
    expect(lab.page.locator(".failing-line")).to_have_text(source.splitlines()[line - 1])


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("print('<b>debug</b>')\n" + MARBLES, "Remove the debug prints"),
        ("while True:\n  try: print('x' * 99)\n  except BaseException: pass", "more than 1 MB"),
        ("hoard = []\nwhile True: hoard.append(bytes(2**28))", "MemoryError"),
        ("sum(iter(int, 1))", "did not finish on this small board"),
    ],
    ids=["debug print", "endless output", "endless memory", "endless loop in C"],
)
def test_a_runaway_program_is_named_and_the_page_lives_on(lab, source, words):
    lab.enter(MAZE)
    expect(submit(lab, source, button="Run on this board")).to_contain_text(words)
    lab.tab("Solve")
    lab.solve(2)


def test_stop_ends_an_endless_loop(lab):
    verdict = submit(lab, "while True: pass")
    expect(lab.page.get_by_text("Hunting")).to_be_visible()
    lab.click("Stop")
    expect(verdict).to_contain_text("Stopped after")


def test_a_time_out_on_a_large_board_is_only_a_note(lab):
    lab.enter(SLOW)
    verdict = submit(lab, TILES.replace("== 5", "== 10"), 12094, "Run on this board")
    expect(verdict).to_contain_text("That does not make the program wrong")


def test_the_program_has_no_network_and_no_storage(lab, host, complaints):
    probe = f"""
import js
def attempt(action):
    try:
        action()
        print("open")
    except Exception:
        print("closed")
def download():
    request = js.XMLHttpRequest.new()
    request.open("GET", "{host.address}from-the-program", False)
    request.send()
attempt(download)
attempt(lambda: js.localStorage.length)
attempt(lambda: js.indexedDB.open("any"))
attempt(lambda: js.caches.keys)
"""
    submit(lab, probe, button="Run on this board")
    expect(listing(lab, "Got")).to_have_text("closed closed closed closed")
    assert not any("from-the-program" in path for path in host.requests)
    complaints[:] = [each for each in complaints if "from-the-program" not in each]


def test_code_survives_a_reload_and_stays_out_of_the_link(lab):
    lab.enter(MAZE)
    lab.tab("Check")
    link = lab.link()
    lab.page.get_by_role("textbox", name="Python code").fill("print('mine')")
    assert lab.link() == link
    expect(lab.page).to_have_url(link)
    lab.page.reload()
    expect(lab.page.get_by_role("textbox", name="Python code")).to_have_text("print('mine')")


@pytest.mark.parametrize(
    ("source", "command"),
    [((FOLDER / "marbles.cpp").read_text(), "./a.out"), ("public class Main {}", "java Main")],
    ids=["C++", "Java"],
)
def test_other_languages_are_pointed_to_the_command_line(lab, source, command):
    submit(lab, source, 15644)
    expect(lab.page.get_by_text(f"pysolver check --problem 15644 -- {command}")).to_be_visible()


def test_the_gallery_plays_a_mistake_beside_the_right_rule(lab):
    lab.tab("Check")
    lab.page.get_by_text("Gallery of classic mistakes").click()
    lab.page.get_by_role("button", name="A sunk red blocks blue").click()
    expect(lab.page.locator("#board-ending")).to_contain_text("Blue fell.")
    lab.expect_drawn([])
    lab.expect_drawn([((1, 2), "B")], canvas="#rival canvas")
    lab.switch("2048")
    expect(lab.page.locator("details li button")).to_have_count(6)
