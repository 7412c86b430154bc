from xml.etree import ElementTree

from PIL import Image
from playwright.sync_api import expect

from tests import brute
from tests.boards import MAZE, TILES
from tests.browser.lab import SPY, Lab, marble_labels
from tests.hosting import Host


def export(lab, kind):
    lab.click("Export")
    with lab.page.expect_download() as started:
        lab.page.get_by_role("button", name=kind).click()
    lab.page.keyboard.press("Escape")
    return started.value.path()


def marbles_in(picture, border=0):
    """The cells of MAZE that are red and blue."""
    picture = picture.convert("RGB")
    side = (picture.width - 2 * border) / 6.12
    found = {}
    for y in range(5):
        for x in range(6):
            point = int(border + (x + 0.56 + 0.26) * side), int(border + (y + 0.56) * side)
            red, green, blue = picture.getpixel(point)
            if max(red, blue) > 1.6 * green + 30:
                found["R" if red > blue else "B"] = y, x
    return found.get("R"), found.get("B")


def test_the_png_shows_the_position(lab):
    lab.text.fill(MAZE)
    lab.solve(2)
    lab.chips.first.click()
    assert marbles_in(Image.open(export(lab, "PNG"))) == brute.tilt(*brute.marbles_of(MAZE), "D")


def test_the_svg_holds_every_tile(lab):
    lab.enter(TILES)
    texts = ElementTree.parse(export(lab, "SVG")).iter("{http://www.w3.org/2000/svg}text")
    assert [text.text for text in texts] == [tile for tile in TILES.split()[1:] if tile != "0"]


def test_the_gif_runs_from_the_start_to_the_end_of_the_solution(lab):
    lab.enter(MAZE)
    gif = Image.open(export(lab, "GIF"))
    rows, marbles = brute.marbles_of(MAZE)
    assert gif.n_frames > 20
    assert marbles_in(gif, border=12) == marbles
    gif.seek(gif.n_frames - 1)
    assert marbles_in(gif, border=12) == brute.tilt(rows, brute.tilt(rows, marbles, "D"), "R")


def test_the_snippet_plays_inside_a_blog_post(lab, chromium, tmp_path):
    lab.enter(MAZE)
    lab.click("Export")
    snippet = lab.copied(lab.page.get_by_role("button", name="Embedded player"))
    (tmp_path / "index.html").write_text(f"<h1>My post</h1>{snippet}")
    with Host(tmp_path) as blog, chromium.new_context(locale="en-US") as context:
        context.add_init_script(SPY)
        page = context.new_page()
        page.goto(blog.address)
        expect(page.frame_locator("iframe").locator("#player")).to_be_visible()
        player = Lab(page.main_frame.child_frames[0])
        expect(player.text).to_be_hidden()
        player.click("Play the moves")
        player.expect_drawn(marble_labels([None, (3, 4)]))
        expect(player.page.get_by_role("link", name="Open in Tilt Lab")).to_be_visible()
