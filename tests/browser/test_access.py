"""Korean, phones, the keyboard and screen readers."""

import re

import pytest
from playwright.sync_api import expect

from tests.boards import MAZE, SLOW
from tests.browser.check_tab import BOUNDS
from tests.browser.lab import NO_PYTHON, PHONE
from tests.browser.tour import tour
from tests.brute import maze_text, tile_rows
from web.tooling.shell import PACKAGES

AXE = (PACKAGES / "axe-core/axe.min.js").read_text("utf-8")
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
# These stay as they are in Korean.
NAMES = {
    "Tilt",
    "English",
    "Python",
    "Java",
    "Ctrl",
    "Enter",
    "iframe",
    "continue",
    "break",
    "return",
}


def violations(lab):
    options = {"runOnly": WCAG, "iframes": False, "resultTypes": ["violations"]}
    report = lab.page.evaluate("options => axe.run(options)", options)
    assert report["passes"]
    return [(rule["id"], rule["nodes"][0]["html"]) for rule in report["violations"]]


def english_words(lab):
    lab.page.add_style_tag(content=".cm-content, code, kbd { visibility: hidden }")
    labels = "all => all.map((each) => each.ariaLabel).join(' ')"
    words = lab.page.locator("body").inner_text()
    lab.page.locator("head style").last.evaluate("style => style.remove()")
    words += lab.page.locator("[aria-label]").evaluate_all(labels)
    return set(re.findall(r"[A-Za-z][a-z]{3,}", words)) - NAMES


DEVICES = {"light desktop": {}, "dark phone": PHONE | {"locale": "ko-KR", "color_scheme": "dark"}}


@pytest.mark.parametrize("device", DEVICES.values(), ids=DEVICES)
def test_axe_finds_nothing_nothing_overflows_and_korean_is_whole(visit, device):
    lab = visit(before=BOUNDS, **device)
    lab.page.evaluate(AXE)
    found = []
    for place in tour(lab):
        found += [(place, *violation) for violation in violations(lab)]
        if (
            lab.page.evaluate("document.documentElement.scrollWidth")
            > lab.page.viewport_size["width"]
        ):
            found.append((place, "overflows"))
        if place == "a verdict":
            expect(lab.page.locator(".verdict")).to_be_in_viewport(ratio=0.9)
        if "locale" in device:
            found += [(place, word) for word in english_words(lab)]
    assert found == []


def test_the_switch_translates_what_is_on_the_page_and_is_remembered(lab):
    lab.solve(6)
    lab.click("한국어")
    expect(lab.page.get_by_role("status", name="정답")).to_contain_text("6번 기울이면")
    expect(lab.page.get_by_role("radio", name="구슬 탈출")).to_be_checked()
    lab.page.reload()
    expect(lab.page.locator("html")).to_have_attribute("lang", "ko")


def test_a_20_by_20_board_is_edited_by_touch(visit):
    lab = visit(**PHONE)
    lab.enter(SLOW)
    lab.board.scroll_into_view_if_needed()
    lab.touch(lab.point((17, 3)))
    lab.button("Double the tile").tap()
    assert tile_rows(lab.text.input_value())[17][3] == 2 * tile_rows(SLOW)[17][3]
    field = lab.page.get_by_label("Value of the selected cell")
    field.tap()
    lab.touch(lab.point((2, 3)))
    expect(field).to_be_focused()
    for text in "16,64":
        lab.page.keyboard.insert_text(text)
    assert tile_rows(lab.text.input_value())[2][3:5] == (16, 64)
    lab.switch("Marble escape")
    for side in ("Rows", "Columns"):
        lab.page.get_by_label(side).select_option("20")
    lab.page.get_by_role("radio", name="wall").tap()
    lab.page.evaluate("scrollTo(0, 40)")
    lab.touch(*[lab.point((row, 12)) for row in (15, 12, 9)])
    walls = [row[12] for row in lab.text.input_value().splitlines()[1:]]
    assert "".join(walls) == "#........#######...#"
    assert lab.page.evaluate("scrollY") == 40


def test_a_pinch_on_the_board_zooms_and_paints_nothing(visit):
    lab = visit(before=NO_PYTHON, **PHONE)
    lab.page.get_by_role("radio", name="wall").tap()
    before = lab.text.input_value()
    x, y = lab.point((5, 4))
    session = lab.page.context.new_cdp_session(lab.page)
    for kind, spreads in (("touchStart", [20]), ("touchMove", range(24, 100, 4))):
        for spread in spreads:
            points = [{"x": x + way * spread, "y": y, "id": way + 1} for way in (-1, 1)]
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert lab.page.evaluate("visualViewport.scale") > 1.2
    expect(lab.text).to_have_value(before)


def test_a_finger_with_no_brush_edits_nothing_and_is_shown_no_keys(visit):
    lab = visit(before=NO_PYTHON, **PHONE)
    before = lab.text.input_value()
    lab.button("Rules and Keys").tap()
    sheet = lab.page.get_by_role("dialog")
    expect(sheet.get_by_role("figure")).to_have_count(3)
    expect(sheet).to_contain_text("13460")
    expect(sheet.locator("kbd")).to_have_count(0)
    lab.page.wait_for_function("() => drawn('.scenes canvas', 5, 6) === '2,3=R 3,4=B'")
    lab.page.keyboard.press("Escape")

    wall = lab.page.get_by_role("radio", name="wall")
    for is_held in (True, False):
        wall.tap()
        expect(wall).to_be_checked(checked=is_held)
    expect(lab.page.locator("#hint")).to_contain_text("choose a brush")
    lab.touch(*[lab.point((5, column)) for column in (1, 3, 5)])
    expect(lab.page.locator("#toast")).to_contain_text("choose a brush")
    expect(lab.text).to_have_value(before)


def tab_to(lab, target):
    for _ in range(40):
        lab.page.keyboard.press("Tab")
        if target.evaluate("each => each === document.activeElement"):
            assert target.evaluate("each => getComputedStyle(each).outlineStyle") == "solid"
            return
    raise AssertionError("Tab never gets there")


def test_by_keyboard_alone_with_cells_and_moves_spoken(lab):
    lab.enter(MAZE)
    keys = lab.page.keyboard
    tab_to(lab, lab.board)
    for key in ("ArrowDown", "ArrowRight"):
        keys.press(key)
    cell = lab.page.locator(f"#{lab.board.get_attribute('aria-activedescendant')}")
    expect(cell).to_have_text("red, row 2, column 2")
    for key in ("ArrowRight", "Enter", "ArrowRight", "b"):
        keys.press(key)
    expect(lab.text).to_have_value(maze_text(["######", "#R#B.#", "#.##.#", "#..O.#", "######"]))
    tab_to(lab, lab.button("Solve"))
    keys.press("Enter")
    lab.expect_answer(2)
    spoken = "Move 2: to the right. The blue marble is in row 2, column 5. The red marble falls"
    expect(lab.page.locator("#narration")).to_contain_text(spoken)
    keys.press("?")
    expect(lab.page.get_by_role("dialog", name="Keys")).to_be_visible()
    keys.press("Escape")
    tab_to(lab, lab.page.get_by_role("tab", name="Solve"))
    for key in ("ArrowLeft", "Enter"):
        keys.press(key)
    lab.page.get_by_role("textbox", name="Code", exact=True).focus()
    keys.press("Escape")
    tab_to(lab, lab.button("Check"))
