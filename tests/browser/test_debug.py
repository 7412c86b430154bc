"""From a wrong answer to the first error, in the page."""

from playwright.sync_api import expect

from tests.browser.check_tab import open_check
from tests.browser.lab import NO_PYTHON
from tests.programs.styles import source

STEPS_BACK = ("red_far > blue_far", "red_far > blue_far and way != 2")
ONLY_RED = ("key = ry2, rx2, by2, bx2", "key = ry2, rx2")
NEEDS_BOTH = "#####\n#..O#\n#.RB#\n##.##\n#####"


def test_a_python_program_is_watched(visit):
    tab = open_check(visit)
    page, panel, finding = tab.page, tab.panel, tab.first_error

    tab.check(source("marbles_integers", STEPS_BACK))
    expect(finding).to_contain_text("after ↓ from here, red should stop at")
    expect(finding.get_by_role("listitem").filter(has_text="red_far > blue_far")).to_have_count(1)
    expect(tab.marked("error")).to_have_count(1)
    finding.get_by_role("button", name="Play both side by side").click()
    expect(page.locator("#boards")).to_contain_class("pair")
    shared = visit(tab.lab.link(), before=NO_PYTHON).page
    expect(shared.locator("#boards")).to_contain_class("pair")
    shared.close()

    panel.locator(".cm-gutterElement.dotted:visible").last.click()
    held = panel.get_by_role("list", name="The boards that a line held")
    expect(held.get_by_role("button").first).to_contain_text("legal")
    expect(panel.locator(".first-moves > button")).to_have_count(4)

    tab.lab.tab("Solve")
    tab.lab.enter(NEEDS_BOTH)
    tab.lab.tab("Check")
    tab.run(source("marbles_integers", ONLY_RED))
    expect(finding).to_contain_text("It had already seen red there")

    tab.run(source("marbles_integers"))
    expect(finding).to_have_count(0)


def test_a_check_survives_a_double_click_back_and_a_second_tab(visit):
    tab = open_check(visit)
    page, text = tab.page, source("marbles_integers", STEPS_BACK)
    own_board = tab.lab.text.input_value()
    tab.write(text)
    page.evaluate("mostBoards = 70")
    tab.panel.get_by_role("button", name="Check", exact=True).dblclick()
    tab.finish()
    expect(tab.first_error).to_contain_text("after ↓ from here")

    second = page.context.new_page()
    second.goto(page.url)
    code = second.get_by_role("textbox", name="Code", exact=True)
    expect(code).to_contain_text("Four loose integers")
    code.press_sequentially("#")
    second.close()
    expect(tab.panel.locator(".lead")).not_to_contain_class("old")

    page.go_back()
    expect(tab.lab.text).to_have_value(own_board)
    tab.first_error.get_by_role("button", name="Play both side by side").dblclick()
    expect(page.locator("#boards")).to_contain_class("pair")
    expect(tab.marked("error")).to_have_count(1)
