import datetime
import re
import zlib

import pytest
from playwright.sync_api import expect

import pysolver
from pysolver.engine.generate.daily import daily_board
from pysolver.model.jobs import run_to_end
from pysolver.registry import PUZZLES
from tests import brute
from tests.boards import MAZE, NEEDS_11, SLOW, TILES
from tests.browser.lab import PHONE, marble_labels

KEYS = {"L": "ArrowLeft", "R": "ArrowRight", "U": "ArrowUp", "D": "ArrowDown"}
LOSING = brute.maze_text(["#######", "#RB..O#", "#.###.#", "#.....#", "#######"])
# MAZE, a maze with no escape, and LOSING, under the title "Week <b>1</b>".
HOMEWORK = (
    "#v2-p13460-s5x6-cV3MDOV-x7y52-x10y42-x21y4f-tplay-h-zZc7BCoJAGATgV4n-1rOSqqyYiBBVdwoNhB-1G"
    "QuuGSaOyutCK-0ez-0GdOg0l-1mYmUAyBeEEiquWQQg3xp6bqIxJtC1jMKDs76KWEOY5vIjjepYpqfbMKnMuhyQztT"
    "9S29TEGl0Mm4zuA9GJC6nA6Ia2LYwfdDRFeEblYW-01AVI0Kav6rv5HVPuI-1OTopAiDheyWNWJ-1164NFyssDGh4z"
    "eS-0k28m8LcSA5vnDw-k0pl3gie"
)


def status(lab):
    return lab.page.get_by_role("status", name="Game")


def choice(lab, name):
    """After a win, the main button stands in for one of the menu's."""
    return lab.page.locator("#panel-play").get_by_role("button", name=name)


def expect_par(lab, par):
    expect(lab.page.locator("#par")).to_have_text(par)


def expect_stars(lab, count):
    expect(lab.page.locator(".win").get_by_role("img")).to_have_accessible_name(
        f"{count} of 3 stars"
    )


def start(lab, text):
    lab.tab("Solve")
    lab.enter(text)
    lab.tab("Play")
    expect_par(lab, re.compile(r"\d"))
    return status(lab)


def press(lab, keys):
    for key in keys:
        lab.page.keyboard.press(KEYS.get(key, key))


def swipe(lab, moves):
    lab.board.scroll_into_view_if_needed()
    x, y = lab.point((1, 2))
    for move in moves:
        dy, dx = brute.STEPS[move]
        lab.touch(*[(x + dx * far, y + dy * far) for far in (0, 20, 40, 60)])


def second_tab(lab, address):
    other = type(lab)(lab.page.context.new_page())
    other.page.goto(address)
    return other


def test_by_touch_a_loss_is_undone_and_a_win_leads_on_to_the_levels(visit):
    lab = visit(**PHONE, reduced_motion="no-preference")
    verdict = start(lab, LOSING)
    swipe(lab, "UR")  # Up changes nothing, and is not counted.
    expect(verdict).to_contain_text("Blue fell, so the game is lost")
    expect(lab.page.locator("#made")).to_have_text("1")
    lab.click("Undo")
    lab.page.evaluate(
        """new MutationObserver(() => { window.hasBurst ||= !!document.querySelector(".burst") })
        .observe(document.body, { childList: true })"""
    )
    swipe(lab, "DLDRU")
    expect(verdict).to_contain_text("Perfect: done in 5 moves")
    assert lab.moves() == "DLDRU"
    assert lab.page.evaluate("window.hasBurst")

    choice(lab, "Levels").click()
    lab.page.get_by_role("dialog").get_by_role("button", name="1 Roll").click()
    expect_par(lab, "1")
    expect(lab.board).to_be_in_viewport(ratio=0.99)
    swipe(lab, "R")
    expect_stars(lab, 3)
    expect(lab.page.locator(".win .primary")).to_be_focused()
    press(lab, ["Enter"])
    expect(lab.page.locator(".idea")).to_have_text("A marble rolls until something stops it.")
    expect(choice(lab, "Levels")).to_contain_text("1 of 30 solved")
    swipe(lab, "RD")
    lab.button("Next").click()
    expect(lab.page.locator(".idea")).to_contain_text("If blue falls in")
    # The rest of a double click.
    lab.button("Down").evaluate("key => key.dispatchEvent(new MouseEvent('click', {detail: 2}))")
    swipe(lab, "R")
    expect(verdict).to_contain_text("Blue fell")


def test_undo_redo_and_the_move_that_lost_par(lab, visit):
    verdict = start(lab, MAZE)
    press(lab, "DUh")
    expect(verdict).to_have_text("Par was lost at move 2. The best from here is down.")
    press(lab, "DR")
    expect(verdict).to_contain_text("Done in 4 moves")
    expect_stars(lab, 1)
    expect(lab.button("Hint")).to_be_disabled()
    expect(lab.chips.nth(1)).to_have_accessible_name(re.compile("Par was lost here"))
    lab.click("Go back to before move 2")
    press(lab, "zy")
    rows, marbles = brute.marbles_of(MAZE)
    lab.expect_drawn(marble_labels(brute.tilt(rows, marbles, "D")))
    lab.click("Right")
    expect_stars(lab, 2)

    # W A S D go by their places, as on a Korean layout. Restart does not wash a hint off.
    press(lab, "rh")
    expect(verdict).to_contain_text("Try")
    press(lab, "Dr")
    expect(lab.chips).to_have_count(0)
    for code, key in (("KeyS", "ㄴ"), ("KeyD", "ㅇ")):
        lab.board.dispatch_event("keydown", {"code": code, "key": key})
    expect(verdict).to_have_text("Done in 2 moves, right on par. You took 1 hint.")
    friend = visit(lab.link())
    expect(status(friend)).to_have_text("Done in 2 moves, right on par. You took 1 hint.")
    friend.click("Undo")
    friend.click("Right")
    expect(status(friend)).to_contain_text("but 1 came with the link")
    expect(friend.button("Copy result")).to_be_hidden()
    assert friend.page.evaluate("localStorage['tilt-lab:play:results']") is None

    choice(lab, "New game").click()
    lab.page.get_by_role("button", name="Easy").click()
    expect_par(lab, "3")
    lab.click("Back to the last game")
    expect(verdict).to_contain_text("Done in 2 moves")


def test_help_is_counted(lab):
    for text, par in ((LOSING, 5), (TILES, brute.best_tile(brute.tile_rows(TILES), 5)[1])):
        verdict = start(lab, text)
        for made in range(par):
            expect(lab.page.locator("#made")).to_have_text(str(made))
            lab.button("Hint").dblclick()
            lab.page.get_by_role("button", name="best move").click()
        expect(verdict).to_have_text(f"Done in {par} moves, right on par. You took {par} hints.")

    verdict = start(lab, MAZE)
    lab.page.get_by_label("Show what each move leads to").check()
    outlooks = ["Wins in 3", "Nothing moves.", "Wins in 2", "Wins in 4"]
    expect(lab.page.locator(".pad small")).to_have_text(outlooks)
    press(lab, "DR")
    expect(verdict).to_contain_text("The solver helped.")


def opening(tab, problem):
    """A link to MAZE."""
    body = f"v1-p{problem}-s5x6-cV3MDOV-x7y52-x10y42-x21y4f" + f"-t{tab}" * (tab != "solve")
    digits = "0123456789abcdefghijklmnopqrstuvwxyz"
    checksum = "".join(digits[zlib.crc32(body.encode()) // 36**at % 36] for at in range(7))
    return f"#{body}-k{checksum[::-1]}"


@pytest.mark.parametrize("tab", ["solve", "search", "check", "play"])
def test_whichever_tab_comes_first_only_an_answer_is_help(visit, tab):
    lab = visit(opening(tab, problem=15653))
    if tab == "solve":
        lab.solve(2)
    elif tab == "search":
        lab.click("Show the answer")
        expect(lab.page.locator(".account")).to_contain_text("2")
    lab.tab("Play")
    expect_par(lab, "2")
    expect(lab.page.locator("#made")).to_have_text("0")
    lab.page.goto(lab.page.url.split("#")[0] + opening("play", problem=13460))
    expect(lab.page.locator("#move-limit")).to_have_text("/10")
    press(lab, "DR")
    expect(status(lab)).to_contain_text(
        "solver helped" if tab in ("solve", "search") else "Perfect"
    )


def test_help_outlasts_midnight_in_mid_game(visit):
    lab = visit(opening("play", problem=13460), timezone_id="UTC")
    lab.page.clock.set_fixed_time(datetime.datetime(2026, 12, 28, 23, 59, tzinfo=datetime.UTC))
    expect_par(lab, "2")
    press(lab, "h")
    expect(status(lab)).to_contain_text("Try")
    lab.page.clock.set_fixed_time(datetime.datetime(2026, 12, 29, 0, 1, tzinfo=datetime.UTC))
    press(lab, "DR")
    expect(status(lab)).to_have_text("Done in 2 moves, right on par. You took 1 hint.")


def test_limits_end_a_game_and_escape_stops_a_search(lab):
    verdict = start(lab, NEEDS_11)
    press(lab, pysolver.solve(pysolver.parse(NEEDS_11)).beyond_limit)
    expect(verdict).to_have_text("Too late: 11 moves are past the limit of 10.")
    expect(lab.page.locator(".win")).to_be_hidden()

    start(lab, "2\n0 2\n2 4\n")
    expect(lab.page.locator("#move-limit")).to_have_text("/5")
    press(lab, "LRLRL")
    expect(verdict).to_contain_text("Out of moves")

    start(lab, "2\n2 2\n0 0\n")
    press(lab, "LDRU")
    expect(verdict).to_contain_text("Perfect: done in 1 move,")
    expect(lab.chips).to_have_count(1)

    lab.tab("Solve")
    lab.enter(SLOW)
    lab.choose("own")
    lab.page.get_by_role("spinbutton", name="Limit").fill("20")
    lab.tab("Play")
    expect(lab.button("Stop")).to_be_visible()
    press(lab, ["Escape"])
    expect(verdict).to_have_text("The search was stopped.")
    expect(lab.button("Stop")).to_be_hidden()


def test_a_challenge_keeps_its_secret_until_it_is_asked(lab):
    lab.text.fill(TILES)
    lab.solve(32)
    lab.tab("Play")
    lab.page.get_by_label("Show what each move leads to").check()
    lab.page.goto(lab.copied(lab.button("Copy challenge link")))
    expect_par(lab, "Show")
    press(lab, "LRLRL")
    expect(status(lab)).to_have_text("Out of moves. Undo to try another way.")
    lab.switch("Marble escape")
    lab.switch("2048")
    expect(status(lab)).to_contain_text("Out of moves")
    lab.click("Restart")
    lab.click("I say no larger tile can be made")
    expect(status(lab)).to_have_text("It can be done. Keep looking.")
    expect_par(lab, "Show")
    assert "32" not in lab.page.locator("main").inner_text()
    lab.click("Show")
    expect(lab.page.locator("#goal")).to_have_text("Make the 32 tile.")


def test_the_daily_board_keeps_a_streak_and_two_tabs_keep_both_results(visit):
    lab = visit(timezone_id="Asia/Seoul")
    page = lab.page
    lab.tab("Play")
    # By 20:00 UTC, Seoul has reached the next day.
    for day in (27, 28):
        page.clock.set_fixed_time(datetime.datetime(2026, 12, day, 20, tzinfo=datetime.UTC))
        number = (datetime.date(2026, 12, day + 1) - datetime.date(1970, 1, 1)).days
        moves = pysolver.solve(run_to_end(daily_board(PUZZLES["marbles"], number)).cells).moves
        choice(lab, "Daily").click()
        expect(page.locator(".idea")).to_have_text(f"Daily board, 2026-12-{day + 1}")
        expect_par(lab, str(len(moves)))
        press(lab, moves)
        expect_stars(lab, 3)
    words, link = lab.copied(lab.button("Copy result")).rsplit(" · ", 1)
    assert (
        words == "Tilt Lab · Marble escape · Daily board, 2026-12-29 · ★★★ 5 moves · 2-day streak"
    )

    other = second_tab(lab, link)
    expect(other.page.locator(".idea")).to_have_text("Daily board, 2026-12-29")
    expect(choice(other, "Daily")).to_contain_text("✓ 2-day streak")
    expect(other.chips).to_have_count(0)
    for tab, level, route in ((lab, "1 Roll", "R"), (other, "2 Round the corner", "RD")):
        choice(tab, "Levels").click()
        tab.page.get_by_role("dialog").get_by_role("button", name=level).click()
        expect_par(tab, str(len(route)))
        press(tab, route)
        expect_stars(tab, 3)
    expect(choice(lab, "Levels")).to_contain_text("2 of 30 solved")


def test_homework_ends_with_one_summary(visit):
    student = visit(HOMEWORK)
    expect_par(student, "Show")
    press(student, "DUDR")
    expect(status(student)).to_have_text("Done in 4 moves, but there is a shorter way.")
    student.click("Next")
    student.click("Show")
    student.click("I say red can’t get out")
    expect_stars(student, 2)
    student.page.wait_for_url(re.compile("-dh1c-"))
    student.page.reload()
    expect_stars(student, 2)
    student.click("Next")
    expect_par(student, "Show")
    choice(student, "Summary").click()
    expect(student.page.get_by_role("dialog")).to_contain_text("can’t be done, 1 hint")
    words, link = student.copied(student.button("Copy summary")).rsplit(" · ", 1)
    assert words == (
        "Tilt Lab · Week <b>1</b> · 2 of 3 solved · 1) ★★☆ 4 moves · 2) ★★☆ can’t be done, 1 hint"
        " · 3) –"
    )

    student.page.goto(link)
    student.page.reload()
    expect_par(student, "Show")
    expect(choice(student, "Summary")).to_contain_text("2 of 3 solved")
