import re

import pytest
from playwright.sync_api import expect

from tests import brute
from tests.boards import MAZE, TILES
from tests.browser.lab import PHONE, marble_labels

KEYS = {"L": "ArrowLeft", "R": "ArrowRight", "U": "ArrowUp", "D": "ArrowDown"}
LOSING = brute.maze_text(["#######", "#RB..O#", "#.###.#", "#.....#", "#######"])


def start(lab, text):
    lab.enter(text)
    lab.tab("Play")
    expect(lab.page.locator("#par")).to_have_text(re.compile(r"\d"))
    return lab.page.get_by_role("status", name="Game")


def press(lab, moves):
    for move in moves:
        lab.page.keyboard.press(KEYS[move])


def swipe(lab, moves):
    lab.board.scroll_into_view_if_needed()
    x, y = lab.point((2, 3))
    for move in moves:
        dy, dx = brute.STEPS[move]
        lab.touch(*[(x + dx * far, y + dy * far) for far in (0, 20, 40, 60)])


@pytest.mark.parametrize(("play", "device"), [(press, {}), (swipe, PHONE)], ids=["keys", "touch"])
def test_a_loss_is_undone_and_becomes_a_win(visit, play, device):
    lab = visit(**device)
    verdict = start(lab, LOSING)
    play(lab, "UR")  # Up changes nothing, and is not counted.
    expect(verdict).to_contain_text("Blue fell, so the game is lost")
    expect(lab.page.locator("#made")).to_have_text("1")
    lab.click("Undo")
    play(lab, "DLDRU")
    expect(verdict).to_contain_text("Perfect: done in 5 moves")
    assert lab.moves() == "DLDRU"


def test_wasd_goes_by_the_keys_places_on_a_korean_layout(lab):
    verdict = start(lab, MAZE)
    for code, key in (("KeyS", "ㄴ"), ("KeyD", "ㅇ")):
        lab.board.dispatch_event("keydown", {"code": code, "key": key})
    expect(verdict).to_contain_text("Perfect")


def test_undo_redo_and_the_move_that_lost_par(lab):
    verdict = start(lab, MAZE)
    press(lab, "DUDR")
    expect(verdict).to_have_text("Done in 4 moves. Par is 2. Par was lost at move 2.")
    expect(lab.chips.nth(1)).to_have_accessible_name(re.compile("Par was lost here"))
    for key in "zzzzy":
        lab.page.keyboard.press(key)
    rows, marbles = brute.marbles_of(MAZE)
    lab.expect_drawn(marble_labels(brute.tilt(rows, marbles, "D")))
    lab.click("Right")
    expect(verdict).to_contain_text("Perfect")


@pytest.mark.parametrize("text", [LOSING, TILES], ids=["marbles", "tiles"])
def test_hints_lead_to_par(lab, text):
    verdict = start(lab, text)
    par = brute.fewest_tilts(text) if "#" in text else brute.best_tile(brute.tile_rows(text), 5)[1]
    for made in range(par):
        expect(lab.page.locator("#made")).to_have_text(str(made))
        lab.click("Hint")
        lab.page.get_by_role("button", name="best move").click()
    expect(verdict).to_contain_text(f"Perfect: done in {par} moves")


def test_2048_is_lost_when_the_moves_run_out(lab):
    verdict = start(lab, "2\n0 2\n2 4\n")
    press(lab, "LRLRL")
    expect(verdict).to_contain_text("Out of moves")


def test_each_direction_shows_what_it_leads_to(lab):
    start(lab, LOSING)
    lab.page.get_by_label("Show what each move leads to").check()
    outlooks = ["Nothing moves.", "Nothing moves.", "Wins in 5", "Blue fell."]
    expect(lab.page.locator(".pad small")).to_have_text(outlooks)


def test_a_solution_is_taken_over_from_any_step(lab):
    lab.text.fill(LOSING)
    lab.solve(5)
    lab.chips.nth(2).click()
    lab.tab("Play")
    expect(lab.page.locator("#made")).to_have_text("3")
    press(lab, "RU")
    expect(lab.page.get_by_role("status", name="Game")).to_contain_text("Perfect")


def test_a_challenge_gives_nothing_away(lab, visit):
    lab.text.fill(TILES)
    lab.solve(32)
    lab.tab("Play")
    friend = visit(lab.copied(lab.button("Copy challenge link")))
    friend.page.get_by_role("button", name="Left").click()
    expect(friend.page.locator("#made")).to_have_text("1")
    assert "32" not in friend.page.locator("main").inner_text()
    friend.click("Show")
    expect(friend.page.locator("#goal")).to_have_text("Make a 32 tile.")
