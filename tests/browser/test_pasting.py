import pytest
from playwright.sync_api import expect

from tests.boards import DAMAGED, MAZE, NEEDS_11, TILES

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
    expect(lab.text).to_have_value(POST)


def test_a_long_list_comes_in_pages(lab):
    lab.paste("\n".join(f"1\n{2 ** (1 + number % 10)}\n" for number in range(53)))
    lab.click("Later boards")
    expect(lab.page.locator("#collection samp")).to_have_text(["2", "4", "8"])


def test_a_repair_is_noted_and_the_text_stays(lab):
    text = MAZE.replace("O", "0")
    lab.paste(text)
    expect(lab.page.get_by_text("The digit zero was read as the hole")).to_be_visible()
    lab.solve(2)
    expect(lab.text).to_have_value(text)


@pytest.mark.parametrize("encoding", ["cp949", "utf-16"])
def test_a_file_opens(lab, encoding):
    text = f"반례입니다\n{MAZE}"
    with lab.page.expect_file_chooser() as asked:
        lab.click("Open file")
    asked.value.set_files({"name": "a.txt", "mimeType": "", "buffer": text.encode(encoding)})
    expect(lab.text).to_have_value(text)
    lab.solve(2)
    expect(lab.page.get_by_text("was read as CP949")).to_have_count(int(encoding == "cp949"))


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


def test_reading_a_long_text_can_be_stopped(lab):
    lab.solve(6)
    with lab.page.expect_worker():  # The busy worker is replaced, so that Solve need not wait.
        drop(lab, '("[[2,".repeat(250) + "\\n").repeat(2000)')
        expect(lab.page.get_by_text("Reading a long text")).to_be_visible()
        lab.click("Stop")
        lab.expect_alert("Reading was stopped")
    assert len(lab.text.input_value()) == 1001 * 2000
    lab.click("Undo")
    lab.solve(6)


def test_a_pasted_link_opens(lab, visit):
    lab.enter(TILES)
    other = visit()
    other.paste(lab.link())
    expect(other.text).to_have_value(TILES)
