"""Korean, phones, the keyboard and screen readers."""

import re

import pytest
from playwright.sync_api import expect

from tests.boards import DAMAGED, MAZE, SLOW, TILES
from tests.browser.lab import PHONE
from tests.brute import maze_text, tile_rows
from web.tooling.shell import PACKAGES

AXE = (PACKAGES / "axe-core/axe.min.js").read_text("utf-8")
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]


def tour(lab):
    """Goes through every tab and dialog with something in it, in any language."""
    page = lab.page

    def press(key):
        page.locator(f'button[data-text="{key}"]:visible').click()

    def dialog(opener):
        page.locator(opener).click()
        expect(page.get_by_role("dialog")).to_be_visible()
        yield opener
        page.keyboard.press("Escape")

    yield "first screen"
    page.locator("#text").fill(f"{MAZE}\n{DAMAGED}\n{TILES.replace('0', '.')}")
    expect(page.locator("#collection samp")).to_have_text(["2", "32"])
    page.locator(".damaged").click()
    yield "a list with a damaged board"
    for index in (2, 0):
        page.locator("#collection li button").nth(index).click()
        expect(page.locator("#answer samp")).to_be_visible()
        yield "solved"
        page.locator("#tab-search").click()
        expect(page.locator(".state, .tree .best").first).to_be_visible()
        yield "search"
        page.locator("#tab-solve").click()
    for opener in (
        "#keys",
        "#export",
        '[data-text="boards.examples"]',
        '[data-text="boards.generate"]',
    ):
        yield from dialog(opener)
    page.locator("#tab-play").click()
    press("play.restart")
    page.locator("#panel-play [type=checkbox]").check()
    for move in "DUD":
        page.locator(f"[data-move={move}]").click()
    expect(page.locator("#made")).to_have_text("3")
    expect(page.locator(".pad .best")).to_be_visible()
    yield "play"
    page.locator("[data-move=R]").click()
    expect(page.locator(".chip.marked")).to_be_visible()
    yield "game over"
    page.locator("#tab-check").click()
    expect(page.locator(".cm-editor")).to_be_visible()
    yield "an empty editor"
    press("code.example")
    press("code.check")
    press("code.side-by-side")
    page.locator("summary").click()
    expect(page.locator("details li button").first).to_be_visible()
    yield "a counterexample"


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("device", [{}, PHONE], ids=["desktop", "phone"])
def test_axe_finds_nothing_and_nothing_overflows(visit, scheme, device):
    lab = visit(color_scheme=scheme, reduced_motion="reduce", **device)
    lab.page.evaluate(AXE)
    found = []
    for place in tour(lab):
        report = lab.page.evaluate("tags => axe.run({ runOnly: tags, iframes: false })", WCAG)
        assert report["passes"]
        found += [(place, rule["id"], rule["nodes"][0]["html"]) for rule in report["violations"]]
        width = lab.page.evaluate("document.documentElement.scrollWidth")
        assert width <= lab.page.viewport_size["width"], place
    assert found == []


def test_a_korean_browser_gets_korean_everywhere(visit):
    lab = visit(locale="ko-KR")
    allowed = set(re.findall(r"\w+", "Tilt English Ctrl Enter Space Home Delete Shift iframe"))
    allowed |= {"continue", "break", "return"}
    lab.page.add_style_tag(content=".cm-content { visibility: hidden }")
    for place in tour(lab):
        labels = "all => all.map((each) => each.ariaLabel).join(' ')"
        words = lab.page.locator("body").inner_text()
        words += lab.page.locator("[aria-label]").evaluate_all(labels)
        assert set(re.findall(r"[A-Za-z][a-z]{3,}", words)) <= allowed, place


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
    lab.switch("Marble escape")
    for side in ("Rows", "Columns"):
        lab.page.get_by_label(side).select_option("20")
    lab.page.evaluate("scrollTo(0, 40)")
    lab.touch(*[lab.point((row, 12)) for row in (15, 12, 9)])
    walls = [row[12] for row in lab.text.input_value().splitlines()[1:]]
    assert "".join(walls) == "#........#######...#"
    assert lab.page.evaluate("scrollY") == 40


def test_a_pinch_on_the_board_zooms_and_paints_nothing(visit):
    lab = visit(**PHONE)
    before, (x, y) = lab.text.input_value(), lab.point((5, 4))
    session = lab.page.context.new_cdp_session(lab.page)
    for kind, spreads in (("touchStart", [20]), ("touchMove", range(24, 100, 4))):
        for spread in spreads:
            points = [{"x": x + way * spread, "y": y, "id": way + 1} for way in (-1, 1)]
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert lab.page.evaluate("visualViewport.scale") > 1.2
    expect(lab.text).to_have_value(before)


def test_the_first_screen_holds_the_board_the_player_and_solve(visit):
    for device in ({}, PHONE):
        lab = visit(**device)
        for part in (lab.board, lab.page.locator("#player"), lab.button("Solve")):
            expect(part).to_be_in_viewport(ratio=1)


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
    spoken = "Move 2: right. The blue marble is in row 2, column 5. The red marble falls"
    expect(lab.page.locator("#narration")).to_contain_text(spoken)
    keys.press("?")
    expect(lab.page.get_by_role("dialog", name="Keys")).to_be_visible()
    keys.press("Escape")
    tab_to(lab, lab.page.get_by_role("tab", name="Solve"))
    for key in ("ArrowLeft", "Enter"):
        keys.press(key)
    lab.page.get_by_role("textbox", name="Python code").focus()
    keys.press("Escape")
    tab_to(lab, lab.button("Check"))
