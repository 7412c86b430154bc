"""What a tap changes is in view, on every screen."""

from playwright.sync_api import expect

from tests.boards import IMPOSSIBLE, MAZE, TILES
from tests.browser.lab import NO_PYTHON, PHONE

UPRIGHT = {"width": 360, "height": 640}
SIDEWAYS = {"width": 640, "height": 360}

# A select cuts its words short without a sign in the DOM, so compare with its natural width.
SPARE_WIDTH = """select => {
  const given = select.offsetWidth;
  select.style.cssText = "width: max-content; max-width: none";
  const needed = select.offsetWidth;
  select.style.cssText = "";
  return given - needed;
}"""
IS_UNDER_THE_TABS = """part => {
  const { left, right, bottom } = part.getBoundingClientRect();
  const tabs = document.getElementById("tabs");
  const onTop = document.elementFromPoint((left + right) / 2, bottom - 2);
  return tabs.contains(onTop) && !tabs.contains(part);
}"""


def expect_in_view(*parts):
    for part in parts:
        expect(part).to_be_in_viewport(ratio=0.99)
        assert not part.evaluate(IS_UNDER_THE_TABS), part


def test_a_phone_shows_the_board_with_its_answer_either_way_up(visit):
    lab = visit(**PHONE | {"viewport": UPRIGHT})
    player = lab.page.locator("#player")
    for puzzle, answer in (("Marble escape", 6), ("2048", 128)):
        lab.switch(puzzle)
        expect(player).to_be_hidden()
        assert lab.page.get_by_label("Problem").evaluate(SPARE_WIDTH) >= 0
        lab.frames()
        before = lab.board.bounding_box()
        lab.solve(answer)
        expect(player).to_be_visible()
        lab.frames()
        assert lab.board.bounding_box() == before
        for size in (SIDEWAYS, UPRIGHT):
            lab.page.set_viewport_size(size)
            expect_in_view(lab.board, player, lab.button("Solve"), lab.answer)

    lab.text.fill(f"{MAZE}\n{IMPOSSIBLE}\n{TILES}")
    lab.page.locator("#set-list li button").last.tap()
    expect(lab.page.get_by_role("radio", name="2048")).to_be_checked()
    assert lab.page.evaluate("scrollY") > 0
    expect_in_view(lab.board, lab.page.locator("#set-bar"))


def test_the_tabs_keep_their_place_and_the_welcome_offers_two_ways_on(visit):
    for options in (PHONE | {"viewport": UPRIGHT}, PHONE | {"viewport": SIDEWAYS}, {}):
        lab = visit(before=NO_PYTHON, **options)
        tabs = lab.page.get_by_role("tab").all()
        places = [tab.bounding_box() for tab in tabs]
        expect(lab.page.locator("#answer-card")).not_to_contain_text("Python")
        for way, name in (("Check your code", "Check"), ("Play it yourself", "Play")):
            expect_in_view(lab.button(way))
            lab.click(way)
            expect(lab.page.get_by_role("tab", selected=True)).to_have_text(name)
            lab.tab("Solve")
        for tab in tabs:
            tab.click()
            lab.page.evaluate("scrollBy(0, 200)")
            expect_in_view(*tabs)
            assert [each.bounding_box() for each in tabs] == places


def test_a_first_visit_to_play_has_level_1_and_what_else_to_play_in_view(visit):
    lab = visit(**PHONE | {"viewport": UPRIGHT})
    lab.tab("Play")
    expect(lab.page.locator("#set-bar")).to_contain_text("1 / 30")
    expect(lab.page.locator("#par")).to_have_text("1")
    expect_in_view(lab.board, *lab.page.locator(".play-menu button:visible").all())
    lab.page.goto(lab.copied(lab.button("Copy challenge link")))
    expect_in_view(lab.board, lab.page.get_by_role("button", name="I say red"))


def test_tools_and_the_verdict_fit_and_text_grows_with_the_screen(visit):
    lab = visit(before=NO_PYTHON)
    side = lab.page.locator("#side")
    for width, height in ((640, 360), (900, 600), (1000, 640), (1100, 700)):
        lab.page.set_viewport_size({"width": width, "height": height})
        redo = lab.button("Redo").bounding_box()
        assert redo["x"] + redo["width"] <= side.bounding_box()["x"], width
        expect_in_view(lab.button("Copy link"))

    def text_size(width, height):
        lab.page.set_viewport_size({"width": width, "height": height})
        return side.evaluate("side => parseFloat(getComputedStyle(side).fontSize)")

    assert text_size(1920, 1080) > 1.25 * text_size(1280, 720)
    for tab in ("Search", "Check"):
        lab.tab(tab)
        expect(lab.page.locator("#toolbar")).to_be_hidden()
        assert side.bounding_box()["width"] > 1280 * 0.55

    lab.page.set_viewport_size(SIDEWAYS)
    lab.click("Check")
    expect_in_view(lab.board, lab.page.get_by_role("status", name="Verdict"))

    lab.tab("Solve")
    lab.page.set_viewport_size(UPRIGHT)
    before = side.bounding_box()["y"]
    lab.click("한국어")
    assert side.bounding_box()["y"] == before
