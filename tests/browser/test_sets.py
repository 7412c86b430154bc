import re
from zipfile import ZipFile

from playwright.sync_api import expect

import pysolver
from tests.boards import MAZE, NEEDS_11, TILES, full_tiles
from tests.browser.lab import NO_PYTHON

POST = f"Corner <img src=x>\n{MAZE}답: 2\n\nToo long\n{NEEDS_11}expected 11\n\n../tiles\n{TILES}"


def downloaded(lab, button):
    with lab.page.expect_download() as saved:
        lab.click(button)
    return saved.value


def test_a_post_becomes_a_set_that_is_edited_exported_and_sent(lab, visit):
    lab.paste(POST)
    rows = lab.page.locator("#set-list li")
    expect(rows.locator("samp")).to_have_text(["2", "-1", "32"])
    expect(rows.locator(".off")).to_have_text(["≠ stated: 11"])
    lab.click("Edit and export")
    lab.page.get_by_label("Title of the set").fill("Week *1*")
    lab.page.get_by_label("Title of board 1").fill("<b>Corner</b>")
    lab.click("Move up")

    markdown = downloaded(lab, "Markdown").path().read_text(encoding="utf-8")
    assert markdown.startswith("# Week \\*1\\*\n\n## \\<b\\>Corner\\</b\\>\n")
    assert re.findall(r"Answer: (\S+)", markdown) == ["2", "32", "-1"]
    assert list(map(str, pysolver.parse_all(markdown))) == [
        str(pysolver.parse(text)) for text in (MAZE, TILES, NEEDS_11)
    ]
    with ZipFile(downloaded(lab, "Test files (zip)").path()) as files:
        assert files.namelist()[2:4] == ["02-tiles.in", "02-tiles.out"]
        assert [files.read(name).decode() for name in files.namelist()[2:4]] == [TILES, "32\n"]

    other = visit(lab.copied(lab.button("Copy link to set").last))
    expect(other.page.locator("#set-list b")).to_have_text(
        ["<b>Corner</b>", "../tiles", "Too long"]
    )
    expect(other.page.locator("#set-list samp")).to_have_text(["2", "32", "-1"])
    for tab, button, text in [
        ("Search", "Next", TILES),
        ("Play", "Next", NEEDS_11),
        ("Check", "Previous", TILES),
    ]:
        other.tab(tab)
        other.click(f"{button} board")
        expect(other.text).to_have_value(text)
    assert re.search(r"#v1-[^z]*$", other.link())


def test_a_post_is_judged_under_the_problem_that_it_names_and_so_is_its_markdown(lab):
    lab.paste(f"[백준] 15653번\n\n{NEEDS_11}답: 11\n\n{MAZE}답: 2")
    agreed = lab.page.locator("#set-list").get_by_text("as stated")
    expect(agreed).to_have_count(2)
    lab.click("Edit and export")
    markdown = downloaded(lab, "Markdown").path().read_text(encoding="utf-8")
    lab.page.keyboard.press("Escape")
    lab.choose(13459)
    expect(agreed).to_have_count(0)
    lab.board.focus()
    lab.paste(markdown)
    expect(agreed).to_have_count(2)


def test_a_teacher_gathers_boards_and_sends_them_as_homework(visit):
    lab = visit(before=NO_PYTHON)
    for puzzle in ("Marble escape", "2048"):
        lab.switch(puzzle)
        lab.click("My boards")
        lab.page.get_by_label("Name this board").fill(f"First {puzzle}")
        lab.button("Add to set").dblclick()
        lab.page.keyboard.press("Escape")
    lab.click("My boards")
    lab.page.get_by_role("button", name="Set 1 2 boards").click()
    lab.click("Edit and export")
    lab.page.get_by_label("Homework").check()

    student = visit(lab.copied(lab.button("Copy link to set").last))
    expect(student.page.get_by_role("tab", selected=True)).to_have_text("Play")
    student.click("Next board")
    student.page.reload()
    student.tab("Solve")
    rows = student.page.locator("#set-list li")
    expect(rows.locator("b")).to_have_text(["First Marble escape", "First 2048"])
    expect(rows.locator(".result")).to_have_count(0)
    expect(student.page.get_by_role("status", name="Place in the set")).to_contain_text("2 / 2")


def test_a_set_too_large_for_a_link_goes_as_a_file(lab, visit):
    boards = [full_tiles(20, seed) for seed in range(20)]
    lab.paste("\n".join(boards))
    lab.click("Copy link to set")
    file = downloaded(lab, "Save as a file")
    other = visit(before=NO_PYTHON)
    with other.page.expect_file_chooser() as asked:
        other.click("Open file")
    content = file.path().read_bytes()
    asked.value.set_files({"name": "renamed.json", "mimeType": "", "buffer": content})
    other.click("Next board")
    expect(other.text).to_have_value(boards[1])
