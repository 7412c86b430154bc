import pytest
from playwright.sync_api import expect

from tests import brute


def generated(lab):
    expect(lab.page.get_by_role("dialog")).to_have_count(0)
    return lab.text.input_value()


def ask_for(lab, **fields):
    lab.click("Generate")
    dialog = lab.page.get_by_role("dialog")
    for name, value in fields.items():
        control = dialog.get_by_label(name)
        (control.fill if name in ("Moves", "Seed") else control.select_option)(str(value))
    dialog.get_by_role("button", name="Generate").click()


@pytest.mark.parametrize(("level", "tilts"), [("Easy", 3), ("Fiendish", 25)])
def test_a_level_needs_its_tilts_and_gets_a_problem_that_allows_them(lab, level, tilts):
    lab.click("Generate")
    lab.page.get_by_role("button", name=level).click()
    assert brute.fewest_tilts(generated(lab)) == tilts
    lab.solve(tilts)


def test_a_seed_repeats_a_2048_board(lab):
    lab.switch("2048")
    ask_for(lab, Size=3, Moves=4, Seed=9)
    first = generated(lab)
    assert brute.best_tile(brute.tile_rows(first), 5)[1] == 4
    lab.click("Clear")
    ask_for(lab, Size=3, Moves=4, Seed=9)
    assert generated(lab) == first


def test_a_request_that_is_too_hard_can_be_stopped_for_the_nearest(lab):
    ask_for(lab, Rows=10, Columns=10, Moves=500)
    expect(lab.page.get_by_text("the nearest needs")).to_be_visible()
    lab.click("Stop")
    nearest = lab.page.get_by_text("The nearest board so far").inner_text()
    lab.click("Use the nearest board")
    assert f"needs {brute.fewest_tilts(generated(lab))} move" in nearest
