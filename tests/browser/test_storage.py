import json
import re

import pytest
from playwright.sync_api import expect

from tests.boards import MAZE, TILES
from tests.browser.lab import NO_PYTHON, Lab

# Storage of format 1. People have this, so it must open as it does here for good.
PINNED = {
    "board:marbles": "v1-p13460-s5x6-cV3MDOV-x7y52-x10y42-x21y4f-k1g6bo4s",
    "board:tiles": "v1-p12094-l7-s3x3-c202334425-k1uuwobk",
    "puzzle": "tiles",
    "language": "en",
    "speed": 2,
    "letterKeys": False,
    "code": "print(1)",
}


def storing(entries):
    items = {f"tilt-lab:{name}": text for name, text in entries.items()}
    return f"if (location.host) Object.assign(localStorage, {json.dumps(items)});"


def test_pinned_storage_opens_whole(visit):
    entries = {name: json.dumps({"version": 1, "value": value}) for name, value in PINNED.items()}
    lab = visit(before=storing(entries) + NO_PYTHON, locale="ko-KR")
    expect(lab.text).to_have_value(TILES)
    expect(lab.page.get_by_label("Move limit")).to_have_value("7")
    expect(lab.page.get_by_label("Speed")).to_have_value("2")
    lab.switch("Marble escape")
    expect(lab.text).to_have_value(MAZE)
    lab.tab("Check")
    expect(lab.page.locator(".cm-content")).to_have_text("print(1)")
    lab.page.locator("#keys").click()
    expect(lab.page.get_by_label("single-letter")).not_to_be_checked()


FRIENDS_LINK = f"#{PINNED['board:marbles']}"


def another_tab(lab, address):
    page = lab.page.context.new_page()
    page.goto(address)
    return Lab(page)


def a_link_in_the_same_tab(lab, home):
    lab.page.goto(home + FRIENDS_LINK)
    expect(lab.text).to_have_value(MAZE)


def a_link_in_another_tab(lab, home):
    other = another_tab(lab, home + FRIENDS_LINK)
    other.choose(15653)
    other.switch("2048")


def back_twice(lab, home):
    lab.switch("2048")
    for _ in range(2):
        lab.page.go_back()
    expect(lab.text).to_have_value(MAZE)


def an_idle_tab_switching(lab, home):
    idle = Lab(lab.page.context.pages[1])
    for puzzle in ("2048", "Marble escape"):
        idle.switch(puzzle)


@pytest.mark.parametrize(
    "look", [a_link_in_the_same_tab, a_link_in_another_tab, back_twice, an_idle_tab_switching]
)
def test_looking_never_overwrites_a_drawn_maze(visit, host, look):
    lab = visit(FRIENDS_LINK, before=NO_PYTHON)
    another_tab(lab, host.address)
    lab.click("Examples")
    lab.page.get_by_role("button", name="Warm-up").click()
    lab.drag((5, 1))
    expect(lab.text).to_have_value(re.compile(r"##\.{5}#"))
    drawn = lab.text.input_value()
    look(lab, host.address)
    expect(another_tab(lab, host.address).text).to_have_value(drawn)


def test_coming_back_brings_the_solution_and_a_reload_the_half_typed_text(lab, host):
    lab.drag((5, 1))
    lab.solve(6)
    lab.chips.nth(2).click()
    lab.page.goto("about:blank")
    lab.page.goto(host.address)
    lab.expect_answer(6)
    expect(lab.page.get_by_label("Position")).to_have_value("3")
    lab.text.fill("5 5")
    lab.page.reload()
    expect(lab.text).to_have_value("5 5")
    lab.expect_alert("says 5 rows")


def test_two_tabs_keep_their_own_code(visit, host):
    first = visit(before=NO_PYTHON)
    tabs = {"print(1)": first, "print(2)": another_tab(first, host.address)}
    for code, lab in tabs.items():
        lab.tab("Check")
        lab.page.locator(".cm-content").fill(code)
    for code, lab in tabs.items():
        lab.page.reload()
        expect(lab.page.locator(".cm-content")).to_have_text(code)


def test_my_boards_saves_renames_deletes_and_moves_to_another_browser(visit):
    lab = visit(FRIENDS_LINK, before=NO_PYTHON)
    lab.click("My boards")
    lab.page.get_by_label("Name this board").fill("<i>Mine</i>")
    lab.button("Save").dblclick()
    saved = lab.page.get_by_role("list", name="Saved").get_by_role("listitem")
    expect(saved).to_contain_text(["<i>Mine</i>"])
    expect(saved).to_have_count(1)
    lab.click("Rename")
    lab.page.keyboard.type("Renamed\n")
    lab.click("Delete")
    expect(saved).to_have_count(0)
    lab.click("Undo delete")
    with lab.page.expect_download() as backup:
        lab.click("Export all")

    other = visit(before=NO_PYTHON)
    other.click("My boards")
    with other.page.expect_file_chooser() as asked:
        other.click("Import")
    asked.value.set_files(backup.value.path())
    other.page.get_by_role("button", name="Renamed").click()
    expect(other.text).to_have_value(MAZE)


def test_blocked_storage_is_said_and_breaks_nothing(visit):
    blocked = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('no'); } })"
    lab = visit(before=blocked)
    lab.text.fill(TILES)
    lab.solve(32)
    lab.expect_alert("storage is full or blocked")
    lab.click("My boards")
    lab.click("Save")
    expect(lab.page.locator(".report")).to_contain_text("could not be saved")
    with lab.page.expect_download() as backup:
        lab.click("Save as a file")
    assert [item["text"] for item in json.loads(backup.value.path().read_bytes())["items"]] == [
        TILES
    ]


def test_my_boards_builds_only_what_is_scrolled_to_and_keeps_it_through_another_tabs_typing(visit):
    items = {
        f"item:{number}": json.dumps(
            {
                "version": 1,
                "value": {"title": f"No. {number}", "link": FRIENDS_LINK[1:], "updated": number},
            }
        )
        for number in range(1, 2001)
    }
    lab = visit(before=storing(items) + NO_PYTHON)
    lab.click("My boards")
    cards = lab.page.get_by_role("list", name="Saved").get_by_role("listitem")
    expect(cards).to_have_count(40)
    first = cards.first.element_handle()
    another_tab(lab, lab.page.url).text.fill("half typed")
    expect(lab.page.get_by_role("list", name="Recent")).to_contain_text("half typed")
    assert first.evaluate("card => card.isConnected")
    cards.last.scroll_into_view_if_needed()
    expect(cards.nth(79)).to_be_attached()
    lab.page.get_by_label("Search my boards").fill("no. 1234")
    expect(cards).to_have_count(1)


def test_code_that_is_pasted_over_stays_in_my_boards(visit):
    lab = visit(before=NO_PYTHON)
    lab.tab("Check")
    for code in ("print(1 + 1)", "print(2 + 2)"):
        lab.page.locator(".cm-content").select_text()
        lab.paste(code)
        lab.page.keyboard.type(" # mine")
    lab.click("My boards")
    expect(lab.page.get_by_role("list", name="Programs").get_by_role("listitem")).to_contain_text(
        ["print(2 + 2) # mine", "print(1 + 1) # mine"]
    )
