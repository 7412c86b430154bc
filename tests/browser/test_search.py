import re
from xml.etree import ElementTree

from PIL import Image
from playwright.sync_api import expect

import pysolver
from pysolver.engine.solve import searching
from pysolver.model.jobs import run_to_end
from pysolver.registry import PUZZLES
from tests import brute
from tests.boards import IMPOSSIBLE, MAZE, NEEDS_10, SLOW, TILES, walled_in_hole
from tests.browser.lab import marble_labels, tile_labels

ARROWS = dict(zip("LRUD", "←→↑↓", strict=True))


class Lesson:
    def __init__(self, lab):
        self.lab, self.page = lab, lab.page
        self.account = lab.page.get_by_role("status", name="What the search does")
        self.step = lab.page.get_by_role("slider", name="Search step")
        self.states = lab.page.locator(".graph .state")
        self.ringed = lab.page.locator(".graph [aria-current=true]")
        self.lit = lab.page.locator(".pseudocode [aria-current]")

    def open(self, text):
        self.lab.tab("Solve")
        self.lab.enter(text)
        self.lab.tab("Search")
        expect(self.states).to_have_count(1)
        expect(self.step).to_be_visible()
        return self

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def choose(self, method):
        self.page.get_by_role("radio", name=method).check()

    def save(self, kind):
        with self.page.expect_download() as started:
            self.lab.click(f"Save the graph as {kind}")
        return started.value.path()

    def expect_solver(self, text, limit=None):
        board = pysolver.parse(text)
        result = run_to_end(searching(PUZZLES[board.puzzle], board, limit))
        summary = self.page.locator("#search-summary")
        expect(summary).to_contain_text(f"met {result.states:,} state")
        return result


def numbers(cells):
    return [int(text.replace(",", "")) for text in cells.all_inner_texts()]


def test_a_class_steps_through_breadth_first_search(visit):
    lab = visit(viewport={"width": 1920, "height": 1080})
    lesson = Lesson(lab).open(NEEDS_10)
    expect(lesson.account).to_contain_text("Breadth-first")
    rows, start = brute.marbles_of(NEEDS_10)
    order = [start]
    for number, key in enumerate(["PageDown", "ArrowRight", "Space"], 1):
        lesson.press(key)
        expect(lesson.lit).to_have_text("take out the oldest state")
        for move in "LRUD":
            lesson.press(key)
            after = brute.tilt(rows, order[number - 1], move)
            if None in after:
                said, lit = "Blue fell", ["blue falls"]
            elif after in order:
                said, lit = "seen before", ["is visited"]
            else:
                order.append(after)
                said, lit = f"state {len(order)} joins", ["to visited", "to the queue"]
            expect(lesson.account).to_have_text(
                re.compile(f"^{ARROWS[move]} from {number}.*{said}")
            )
            expect(lesson.lit).to_contain_text(lit)
        lab.expect_drawn(marble_labels(after))
        assert numbers(lab.page.locator(".queue i")) == [*range(number + 1, len(order) + 1)]

    lesson.press("Home")
    level, seen = {start}, {start}
    for _ in range(9):
        lab.click("Next depth")
        level = {brute.tilt(rows, marbles, move) for marbles in level for move in "LRUD"}
        level = {marbles for marbles in level if None not in marbles} - seen
        seen |= level
        expect(lesson.states).to_have_count(len(seen))
    lab.click("Show the answer")
    expect(lesson.account).to_have_text("Red escapes in 10 tilts.")
    expect(lab.button("Next step")).to_be_disabled()

    # After a click on a button, the clicker still works; and a clicked state takes the ring.
    lesson.press("Home", "ArrowDown", "ArrowDown")
    lesson.states.nth(2).click()
    expect(lesson.ringed).to_have_accessible_name(re.compile("^State 3:"))
    lab.expect_drawn(marble_labels(order[2]))
    lab.page.emulate_media(color_scheme="dark")
    lab.page.wait_for_url(re.compile("-dbfs10s3-"))
    expect(lesson.step).to_have_value("10")
    lab.page.reload()
    expect(lesson.ringed).to_have_accessible_name(re.compile("^State 3:"))
    expect(lesson.step).to_have_value("10")

    found = lesson.states.count()
    texts = [text.text for text in ElementTree.parse(lesson.save("SVG")).findall(".//{*}text")]
    assert [int(text) for text in texts if text.isdigit()] == [*range(1, found + 1)]
    assert texts[0] == "Breadth-first · problem 13460"
    assert Image.open(lesson.save("PNG")).convert("L").entropy() > 1

    lab.page.clock.install()
    lab.click("Play the search")
    lab.page.clock.run_for(3400)
    lesson.press("Escape")
    reached = lesson.step.input_value()
    assert int(reached) >= 14
    lab.page.clock.run_for(3400)
    expect(lesson.step).to_have_value(reached)


def test_mistaken_searches_show_why_they_fail_and_a_challenge_shows_nothing(lab):
    lab.enter(MAZE)
    lab.solve(2)
    lesson = Lesson(lab)
    lab.tab("Search")
    lesson.choose("Depth-first")
    expect(lab.page.locator(".pseudocode mark")).to_have_text("take out the newest state")
    lesson.press("ArrowDown")
    lab.tab("Solve")
    expect(lab.chips).to_have_text(["↓", "→"])

    for method, cause in ("Depth-first", "still waiting"), ("red only", "took for state"):
        lesson.open(IMPOSSIBLE).choose(method)
        lab.click("Show the answer")
        expect(lesson.account).to_contain_text("happens to be right")
        lab.click("See a board where it fails")
        expect(lesson.step).to_have_value("0")
        lab.click("Show the answer")
        expect(lesson.account).to_have_text(re.compile(f"but the answer is.*{cause}"))
    expect(lab.page.locator(".graph .dropped")).to_have_count(1)

    lab.tab("Solve")
    lab.enter(MAZE)
    lab.tab("Play")
    lab.page.goto(lab.copied(lab.button("Copy challenge link")))
    lab.tab("Search")
    expect(lab.page.get_by_text("This board is a challenge")).to_be_visible()
    expect(lesson.step).to_be_hidden()
    expect(lab.page.get_by_role("radio", name="Our solver")).to_be_hidden()
    lab.click("Show the search anyway")
    lab.click("Show the answer")
    expect(lesson.account).to_have_text("Red escapes in 2 tilts.")


def test_the_solvers_own_counts_and_the_move_tree(lab):
    maze = walled_in_hole(64)
    lesson = Lesson(lab).open(maze)
    lesson.press("End")
    expect(lesson.account).to_contain_text("only its first")
    lab.click("Show the answer")
    states = lesson.expect_solver(maze).states
    counts = numbers(lab.page.locator("td.searched"))
    assert sum(counts) == states
    assert len(counts) <= 60

    lesson.open(SLOW).choose("Our solver")
    layers = lesson.expect_solver(SLOW, 5).layers
    for index, column in enumerate(("searched", "merged", "cut")):
        assert numbers(lab.page.locator(f"td.{column}")) == [layer[index] for layer in layers]
    assert numbers(lab.page.locator("td.plain")) == [4**depth for depth in range(len(layers))]

    lesson.open(TILES).choose("Our solver")
    branch = lab.page.locator(".tree > li > ul > li").first
    branch.get_by_role("button", name="Moves from here").click()
    before = brute.slide(brute.tile_rows(TILES), "L")
    for name in ("Right", "Down", "Up"):
        rows = brute.slide(before, name[0])
        tile, count = brute.best_tile(rows, 3)
        value = f"{tile} in {count + 1}" if tile > brute.largest(before) else f"Stays at {tile}"
        twig = branch.locator("ul").get_by_role("button", name=re.compile(f"^{name}"))
        expect(twig).to_contain_text(value)
    twig.click()
    lab.expect_drawn(tile_labels(rows))

    lab.tab("Solve")
    lab.enter(SLOW)
    lab.choose("own")
    lab.page.get_by_role("spinbutton", name="Limit").fill("20")
    lab.tab("Search")
    lesson.choose("Our solver")
    expect(lab.page.get_by_text("states so far")).to_be_visible()
    lesson.press("Escape")
    lab.expect_alert("The search was stopped.")
