"""What the built site says when it or the browser fails, and what it carries and costs."""

import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.hosting import MAZE_LINK, NO_WEBASSEMBLY, cut_short, zeroed
from web.tooling.site import DIST

EMBEDDED = "#v1-p13460-s5x6-cV3MDOV-x7y52-x10y42-x21y4f-mDR-tembed-k1q0oxhy"


def test_a_missing_script_is_told_in_words(host, visit, complaints):
    host.broken = "assets/main"
    lab = visit(locale="ko-KR", before=NO_WEBASSEMBLY)
    lab.expect_alert("페이지의 일부를 불러오지 못했습니다")
    expect(lab.page.locator("main")).to_be_hidden()
    host.broken = None
    lab.click("새로 고침")
    expect(lab.board).to_be_visible()
    assert "503" in complaints.pop()


@pytest.mark.parametrize("change", [cut_short, lambda _: b""], ids=["cut short", "empty"])
def test_reload_gets_past_a_bad_script_in_the_browsers_cache(host, visit, complaints, change):
    host.damage_once("assets/main-*", change)
    lab = visit(before=NO_WEBASSEMBLY)
    lab.expect_alert("A part of the page did not load")
    complaints.clear()
    lab.click("Reload")
    expect(lab.board).to_be_visible()


def test_an_old_browser_is_told_what_it_needs_even_without_the_script(host, visit, complaints):
    host.broken = "assets/main"
    lab = visit(before="delete Array.prototype.toSorted")
    expect(lab.page.get_by_role("alert")).to_have_text(re.compile("too old.* Chrome or Edge 112"))
    assert "503" in complaints.pop()


def test_icons_are_masked_in_a_chrome_that_knows_only_the_prefix(host, visit):
    lab = visit(before=NO_WEBASSEMBLY)
    lab.page.evaluate("""() => {
      const style = document.querySelector("style");
      style.textContent = style.textContent.replace(/([{;])mask/g, "$1unknown");
    }""")
    mask = "icon => getComputedStyle(icon, '::before').maskImage"
    assert "svg" in lab.page.locator("[data-icon]").first.evaluate(mask)


def test_without_webassembly_it_says_so_and_downloads_no_python(host, visit):
    lab = visit(before=NO_WEBASSEMBLY)
    lab.expect_alert("WebAssembly, which is switched off")
    expect(lab.board).to_be_visible()
    assert host.asked_for("pyodide") == []


def test_each_damaged_file_is_named_for_what_it_is_and_a_retry_fetches_anew(
    host, visit, complaints
):
    host.damage_once("assets/pyodide-*", zeroed)
    lab = visit(MAZE_LINK)
    lab.expect_alert("could not compile Python’s WebAssembly (WebAssembly.instantiate")

    host.damage_once("assets/solver-*.zip", zeroed)
    lab.click("Try again")
    lab.expect_alert("Python did not start (Program terminated")

    lab.click("Try again")
    lab.solve(2)
    complaints.clear()  # Pyodide's own reports of the two failures.


def test_a_page_that_has_outlived_its_files_asks_for_a_reload(host, visit, complaints, tmp_path):
    lab = visit(EMBEDDED)
    lab.page.wait_for_load_state("networkidle")
    host.folder = tmp_path
    lab.page.keyboard.press("Space")
    lab.expect_alert("probably a new version: reload")
    lab.page.context.close()  # Else another file's 404 may still come.
    complaints.clear()


@pytest.mark.smoke
def test_an_embedded_player_starts_python_on_the_first_press(host, visit):
    lab = visit(EMBEDDED, service_workers="allow")
    lab.expect_drawn([((1, 1), "R"), ((1, 4), "B")])
    lab.page.wait_for_load_state("networkidle")
    assert host.asked_for("pyodide") == host.asked_for("solver") == []
    lab.page.locator("#player").get_by_role("button", name="Play").click()
    lab.expect_drawn([((3, 4), "B")])
    assert host.asked_for("sw.js") == []


def test_a_link_has_a_preview_card(host, visit):
    page = visit(before=NO_WEBASSEMBLY).page
    tags = page.locator("meta[property]").all()
    card = {tag.get_attribute("property"): tag.get_attribute("content") for tag in tags}
    assert "2048" in card["og:description"]
    with Image.open(DIST / card["og:image"].split("/")[-1]) as picture:
        assert picture.size == (int(card["og:image:width"]), int(card["og:image:height"]))


def test_the_licences_cover_what_is_compiled_into_python_and_clang():
    sections = (DIST / "licenses.txt").read_text("utf-8").split(f"\n\n{'=' * 78}\n")
    titles = " ".join(section.split("\n")[0] for section in sections)
    parts = "zstd hiwire hacl bzip2 xz sqlite error-stack-parser llvm wasi-libc signals codemirror"
    assert [part for part in parts.split() if part not in titles] == []
