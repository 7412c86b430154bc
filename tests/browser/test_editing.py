from playwright.sync_api import expect

import pysolver
from tests.boards import DAMAGED, MAZE, TILES
from tests.brute import maze_text


def maze(rows):
    return maze_text(rows.split())


def test_a_drag_paints_or_erases_and_undoes_as_one(lab):
    lab.enter(MAZE)
    lab.drag((2, 2), (2, 3), (2, 5))
    erased = maze("###### #R..B# #....# #..O.# ######")
    expect(lab.text).to_have_value(erased)
    lab.drag((3, 1), (3, 4))
    expect(lab.text).to_have_value(maze("###### #R..B# #....# ###O## ######"))
    for button, text in [("Undo", erased), ("Undo", MAZE), ("Redo", erased)]:
        lab.click(button)
        expect(lab.text).to_have_value(text)


def test_the_hole_is_dragged_and_a_brush_moves_a_marble(lab):
    lab.enter(MAZE)
    lab.drag((3, 3), (3, 2), (2, 2))
    lab.page.get_by_role("radio", name="blue").check()
    lab.drag((3, 4))
    expect(lab.text).to_have_value(maze("###### #R...# #.##.# #.O.B# ######"))


def test_tiles_are_typed_and_stepped(lab):
    lab.enter(TILES)
    lab.drag((0, 1))
    lab.page.keyboard.type("128")
    lab.drag((1, 0), button="right")
    lab.drag((2, 2))
    lab.click("Double the tile")
    lab.drag((2, 1))
    lab.page.get_by_label("Value of the selected cell").fill("1024")
    expect(lab.text).to_have_value("3\n2 128 2\n2 4 8\n8 1024 32\n")


def test_resizing_keeps_what_fits(lab):
    lab.enter(TILES)
    for size, text in [("2", "2\n2 0\n4 4\n"), ("4", "4\n2 0 2 0\n4 4 8 0\n8 2 16 0\n0 0 0 0\n")]:
        lab.page.get_by_label("Rows").select_option(size)
        expect(lab.text).to_have_value(text)
    lab.enter(MAZE)
    lab.page.get_by_label("Columns").select_option("7")
    expect(lab.text).to_have_value(maze("####### #R..B.# #.##..# #..O..# #######"))


def test_clear_and_random_give_legal_boards(lab):
    lab.enter(MAZE)
    lab.click("Clear")
    expect(lab.text).to_have_value(maze("###### #R..B# #....# #..O.# ######"))
    for puzzle in ("Marble escape", "2048"):
        lab.switch(puzzle)
        boards = set()
        for _ in range(5):
            lab.click("Random")
            boards.add(pysolver.parse(lab.text.input_value()))
        assert len(boards) > 1


def test_each_puzzle_keeps_its_board_and_problem(lab):
    lab.enter(MAZE)
    lab.choose(15653)
    lab.enter(TILES)
    expect(lab.page.get_by_role("radio", name="2048")).to_be_checked()
    lab.switch("Marble escape")
    expect(lab.text).to_have_value(MAZE)
    expect(lab.page.get_by_label("Problem")).to_have_value("15653")
    lab.switch("2048")
    expect(lab.text).to_have_value(TILES)


def test_an_edit_clears_the_answer(lab):
    lab.solve(6)
    lab.drag((5, 1))
    expect(lab.answer).to_be_empty()
    expect(lab.chips).to_have_count(0)


def test_an_invalid_board_says_why_and_marks_the_cell(lab):
    lab.text.fill(DAMAGED)
    lab.expect_alert("Line 4, column 3")
    lab.expect_drawn([((1, 1), "R"), ((1, 3), "B"), ((2, 2), "X"), ((2, 2), "!")])
    lab.click("Solve")
    expect(lab.answer).to_be_empty()
    expect(lab.text).to_have_value(DAMAGED)
    lab.drag((2, 2))
    lab.expect_drawn([((1, 1), "R"), ((1, 3), "B")])
    lab.enter(TILES)
    lab.drag((0, 1))
    lab.page.keyboard.type("3")
    lab.expect_alert("3 in row 1, column 2 is not a power of two")


def test_undo_brings_back_text_that_was_typed_over(lab):
    lab.enter(MAZE)
    lab.board.focus()
    lab.text.fill("not a board")
    lab.expect_alert("No board found")
    lab.click("Clear")
    for text in ("not a board", MAZE):
        lab.click("Undo")
        expect(lab.text).to_have_value(text)


def test_an_example_opens_with_its_problem(lab):
    lab.click("Examples")
    lab.page.get_by_role("button", name="The long way round").click()
    lab.solve(109)
