import re
import zlib

import pytest
from playwright.sync_api import expect

from tests.boards import MAZE, SLOW, TILES

# Links of format 1. People keep these, so they must open as they do here for good.
PINNED = {
    "#v1-p15644-s5x6-cV3MDOV-x7y52-x10y42-x21y4f-mDR-a1-r-k084b118": (
        MAZE,
        "15644",
        "solve",
        "DR",
        "1",
    ),
    "#v1-p12094-l7-s3x3-c202334425-tsearch-k0wzk7vv": (TILES, "own", "search", "", "0"),
    "#v1-p13460-s5x6-cV3MDOV-x7y52-x10y42-x21y4f-tplay-h-k1s4eoa1": (
        MAZE,
        "13460",
        "play",
        "",
        "0",
    ),
    "#v1-p12100-s2x2-c2003-x1y33-tcheck-k16qhowc": ("2\n2 3\n0 4\n", "12100", "check", "", "0"),
}


def signed(body):
    crc, digits = zlib.crc32(body.encode()), "0123456789abcdefghijklmnopqrstuvwxyz"
    return f"#{body}-k" + "".join(digits[crc // 36**place % 36] for place in range(6, -1, -1))


@pytest.mark.parametrize("link", PINNED)
def test_a_pinned_link_opens_whole_and_is_written_back_the_same(visit, link):
    text, problem, view, moves, position = PINNED[link]
    lab = visit(link)
    expect(lab.text).to_have_value(text)
    expect(lab.page.locator("#problem-row select")).to_have_value(problem)
    expect(lab.page.get_by_role("tab", selected=True)).to_have_text(view.capitalize())
    expect(lab.page.get_by_label("Position")).to_have_value(position)
    assert lab.moves() == moves
    assert lab.link().endswith(link)


def test_a_full_board_fits_600_characters_that_chat_apps_leave_alone(lab, visit):
    lab.text.fill(SLOW)
    lab.solve(4096)
    link = lab.link()
    assert len(link) <= 600
    assert re.fullmatch(r"[A-Za-z0-9-]+[a-z0-9]", link.split("#")[1])
    expect(visit(f"{link}).").text).to_have_value(SLOW)


def test_no_cut_or_changed_link_opens_as_a_board(lab):
    lab.enter(TILES)
    whole = next(iter(PINNED))
    cut = [whole[:end] for end in range(2, len(whole))]
    changed = [whole[:at] + "78"[whole[at] == "7"] + whole[at + 1 :] for at in range(3, len(whole))]
    unsound = map(signed, ["v1-p9-s1x1-c0", "v1-p12100-s2x2-c0", "v1-p12100-l99-s1x1-c1"])
    for link in [*cut, *changed, *unsound, "#<img src=x>"]:
        lab.page.evaluate("link => { location.hash = link }", link)
        lab.expect_alert("cut off or damaged")
        lab.page.locator("#notices button").dispatch_event("click")
        assert lab.text.input_value() == TILES
    lab.page.evaluate("link => { location.hash = link }", signed("v2-anything"))
    lab.expect_alert("newer Tilt Lab")


def test_a_damaged_link_in_a_new_tab_leaves_the_stored_board_alone(lab, host):
    lab.enter(TILES)
    lab.page.goto("about:blank")
    lab.page.goto(host.address + next(iter(PINNED))[:-9])
    lab.expect_alert("cut off or damaged")
    expect(lab.text).to_have_value(TILES)


def test_reload_keeps_the_answer_and_the_position(lab):
    lab.solve(6)
    lab.chips.nth(2).click()
    expect(lab.page).to_have_url(re.compile("-a3-"))
    lab.page.reload()
    lab.expect_answer(6)
    expect(lab.page.get_by_label("Position")).to_have_value("3")


def test_back_steps_over_boards_not_over_edits_or_playback(lab, host):
    lab.drag((5, 1))
    lab.drag((5, 2))
    edited = lab.text.input_value()
    lab.click("Examples")
    lab.page.get_by_role("button", name="Blue is in front").click()
    example = lab.text.input_value()
    lab.solve(5)
    lab.click("Step forward")
    lab.page.goto(host.address + next(iter(PINNED)))
    expect(lab.text).to_have_value(MAZE)
    for text in (example, edited):
        lab.page.go_back()
        expect(lab.text).to_have_value(text)
    lab.page.go_forward()
    expect(lab.text).to_have_value(example)


# The browser changes the address at once, but tells the page in a later task.
@pytest.mark.parametrize(
    "meanwhile", ["timers.splice(0).forEach((fire) => fire())", "switchPuzzle()"]
)
def test_a_link_is_not_overwritten_before_the_page_hears_of_it(lab, meanwhile):
    link = next(iter(PINNED))
    lab.page.evaluate(f"""() => {{
      const random = [...document.querySelectorAll("button")].find((b) => b.textContent === "Random");
      const switchPuzzle = () => document.querySelector("header [type=radio]:not(:checked)").click();
      const [timers, realTimeout] = [[], setTimeout];
      window.setTimeout = (fire) => timers.push(fire);
      switchPuzzle();
      random.click();
      window.setTimeout = realTimeout;
      location.hash = "{link}";
      {meanwhile};
    }}""")  # noqa: E501
    expect(lab.text).to_have_value(MAZE)
    assert lab.page.url.endswith(link)


def test_quick_changes_write_the_address_seldom(lab):
    writes = lab.page.evaluate("""() => {
      let count = 0;
      history.replaceState = () => count++;
      const random = [...document.querySelectorAll("button")].find((b) => b.textContent === "Random");
      for (let turn = 0; turn < 200; turn++) random.click();
      return count;
    }""")  # noqa: E501
    assert writes <= 1
