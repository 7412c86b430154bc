import json

import pytest
from playwright.sync_api import expect

from tests.boards import MAZE, TILES
from tests.browser.lab import Lab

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
    return f"if (location.host) Object.assign(localStorage, {json.dumps(items)})"


def test_pinned_storage_opens_whole(visit):
    entries = {name: json.dumps({"version": 1, "value": value}) for name, value in PINNED.items()}
    lab = visit(before=storing(entries), locale="ko-KR")
    expect(lab.text).to_have_value(TILES)
    expect(lab.page.get_by_label("Move limit")).to_have_value("7")
    expect(lab.page.get_by_label("Speed")).to_have_value("2")
    lab.switch("Marble escape")
    expect(lab.text).to_have_value(MAZE)
    lab.tab("Check")
    expect(lab.page.get_by_role("textbox", name="Python code")).to_have_text("print(1)")
    lab.click("Keys")
    expect(lab.page.get_by_label("single-letter")).not_to_be_checked()


def test_the_bare_address_restores_the_work_of_two_tabs(lab, host):
    def another_tab():
        page = lab.page.context.new_page()
        page.goto(host.address)
        return Lab(page)

    second = another_tab()
    lab.enter(MAZE)
    second.enter(TILES)
    second.page.get_by_label("Speed").select_option("4")
    third = another_tab()
    expect(third.text).to_have_value(TILES)
    expect(third.page.get_by_label("Speed")).to_have_value("4")
    third.switch("Marble escape")
    expect(third.text).to_have_value(MAZE)


@pytest.mark.parametrize(
    "trouble",
    [
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked'); } })",
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }",
        storing(dict.fromkeys(PINNED, '{"version":1,"val')),
        storing(dict.fromkeys(PINNED, '{"version":1,"value":{"toString":[]}}')),
        storing(dict.fromkeys(PINNED, '{"version":99,"value":"from a later release"}')),
    ],
    ids=["blocked", "full", "cut off", "wrong type", "newer"],
)
def test_troubled_storage_breaks_nothing(visit, trouble):
    lab = visit(before=trouble)
    lab.text.fill(TILES)
    lab.solve(32)
    lab.tab("Check")
    lab.click("Try an example with a mistake")
    expect(lab.page.get_by_role("textbox", name="Python code")).to_contain_text("deque")
