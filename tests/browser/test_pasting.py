import re

from playwright.sync_api import expect

from tests.boards import DAMAGED, MAZE, NEEDS_11, TILES
from tests.brute import fewest_tilts

# Keeps a request to read from the worker, so that the test needs no slow text.
HOLD_READING = """
const { postMessage } = Worker.prototype;
Worker.prototype.postMessage = function (message, ...rest) {
  if (message.request?.includes('"text.read"')) top.held = message.id;
  else postMessage.call(this, message, ...rest);
  top.cancelled ||= Boolean(top.held) && message.id === top.held && !message.request;
};
"""
WATCH_BAR = """
window.shares = [];
const note = ({ target }) => target.matches("progress[value]") && shares.push(target.value);
const options = { subtree: true, attributeFilter: ["value"] };
void new MutationObserver((changes) => changes.forEach(note)).observe(document.body, options);
"""
MENDED = DAMAGED.replace("X", "#")
POST = f"반례 모음 <b>1</b>\n```\n{MAZE}```\n답: 2\n\n{DAMAGED}\nand\n{TILES}\n\n{NEEDS_11}"


def test_a_post_pasted_anywhere_lists_its_boards_with_answers_and_faults(lab):
    lab.tab("Play")
    lab.paste(POST)
    items = lab.page.get_by_role("list", name="Boards in the text").get_by_role("button")
    expect(items).to_have_count(4)
    expect(items.locator("samp")).to_have_text(["2", "32", "-1"])
    expect(items.nth(1)).to_contain_text("Line 15, column 3")
    items.nth(2).click()
    lab.expect_answer(32)
    items.nth(1).click()
    lab.expect_alert("is not a cell")
    assert lab.size() == [5, 5]
    assert "-x12y58-" in lab.link()  # The damaged rows, not the board before them.
    assert lab.text.evaluate("box => box.style.getPropertyValue('--first-line')") == "14"
    lab.page.reload()
    expect(lab.text).to_have_value(POST)
    lab.drag((2, 2))
    items = lab.page.get_by_role("list", name="Boards in the set").get_by_role("button")
    expect(items.locator("samp")).to_have_text(["2", str(fewest_tilts(MENDED)), "32", "-1"])
    lab.click("Examples")
    lab.page.get_by_role("button", name="Warm-up").click()
    expect(items).to_have_count(0)


def test_a_long_list_builds_only_what_is_in_view(lab):
    lab.text.select_text()
    lab.paste("\n".join(f"2\n{2 ** (1 + number % 10)} 0\n0 0\n" for number in range(1500)))
    lab.expect_alert("holds 1,500 boards")
    expect(lab.page.get_by_text("Only the start of this long text shows")).to_be_visible()
    assert lab.text.input_value().count("\n") < 5000
    lab.page.locator("#set-list .long-list").evaluate("list => list.scrollTo(0, 1e6)")
    answers = lab.page.locator("#set-list samp")
    expect(answers.last).to_have_text("1024")
    assert answers.count() < 20


def test_a_number_pasted_on_a_cell_fills_it(lab):
    lab.enter(TILES)
    lab.drag((0, 1))
    lab.paste("64\n")
    expect(lab.text).to_have_value(TILES.replace("2 0 2", "2 64 2"))


def test_a_repair_is_noted_and_the_text_stays(lab):
    text = MAZE.replace("O", "0")
    lab.paste(text)
    expect(lab.page.get_by_text("The digit zero was read as the hole")).to_be_visible()
    lab.solve(2)
    expect(lab.text).to_have_value(text)


def test_a_file_opens_as_windows_saves_it(lab):
    for encoding, board, answer in [("utf-16", MAZE, 2), ("cp949", TILES, 32)]:
        content = f"반례입니다\n{board}".replace("\n", "\r\n").encode(encoding)
        with lab.page.expect_file_chooser() as asked:
            lab.click("Open file")
        asked.value.set_files({"name": "a.txt", "mimeType": "", "buffer": content})
        expect(lab.text).to_have_value(re.compile(f"{re.escape(board)}$"))
        lab.solve(answer)


def drop(lab, content):
    transfer = lab.page.evaluate_handle(f"""() => {{
      const transfer = new DataTransfer();
      transfer.items.add(new File([{content}], "board.csv"));
      return transfer;
    }}""")
    lab.board.dispatch_event("drop", {"dataTransfer": transfer})


def test_a_dropped_file_opens_and_one_too_large_is_refused(lab):
    drop(lab, r'"2,,2\r\n4,4,8\r\n8,2,16\r\n"')
    expect(lab.text).to_have_value("2,,2\n4,4,8\n8,2,16\n")
    drop(lab, '"x".repeat(6e6)')
    lab.expect_alert("limit of 5 MB")
    lab.solve(32)


def test_the_bar_shows_how_much_of_a_long_text_is_read(lab):
    lab.solve(6)
    lab.page.evaluate(WATCH_BAR)
    lab.paste("".join(f"Some words, and then {count} more.\n" for count in range(30_000)) + TILES)
    lab.page.wait_for_function("() => shares.some((share) => share > 0.5)")
    lab.solve(32)
    shares = lab.page.evaluate("shares")
    assert shares == sorted(shares)
    assert 0 < shares[0] < shares[-1] <= 1


def test_the_warning_about_a_very_long_text_leaves_with_the_text(lab):
    lab.solve(6)
    lab.paste("Words without a board.\n" * 50_000 + TILES)
    lab.solve(32)
    warning = lab.page.get_by_role("alert").filter(has_text="will not survive a reload")
    expect(warning).to_be_visible()
    lab.page.go_back()
    expect(warning).to_have_count(0, timeout=5000)


def test_reading_a_long_text_can_be_stopped(visit):
    lab = visit(before=HOLD_READING)
    lab.solve(6)
    lab.paste("2 " * 30_000)
    expect(lab.page.get_by_text("Reading a long text")).to_be_visible()
    lab.click("Stop")
    lab.expect_alert("Reading was stopped")
    assert lab.page.evaluate("cancelled")
    assert len(lab.text.input_value()) == 60_000
    lab.click("Undo")
    lab.expect_answer(6)
