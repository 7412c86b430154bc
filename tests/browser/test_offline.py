import json
import shutil

import pytest
from playwright.sync_api import expect

from tests.boards import MAZE, TILES
from web.tooling import site


def use_everything(lab):
    lab.text.fill(MAZE)
    lab.solve(2)
    lab.tab("Search")
    expect(lab.button("Start over")).to_be_visible()
    lab.tab("Play")
    expect(lab.page.locator("#par")).to_have_text("2")
    lab.tab("Check")
    lab.click("Try an example with a mistake")
    lab.click("Run on this board")
    expect(lab.page.get_by_text("The program is right on this board")).to_be_visible()
    lab.click("Export")
    with lab.page.expect_download():
        lab.page.get_by_role("button", name="PNG").click()


def cached_visit(visit):
    lab = visit(service_workers="allow")
    lab.page.wait_for_function("() => navigator.serviceWorker.controller")
    return lab


def release_of(lab):
    return lab.page.locator("meta[name=release]").get_attribute("content")


def test_after_one_visit_everything_works_with_the_server_stopped(visit, host):
    lab = cached_visit(visit)
    lab.page.goto("about:blank")
    host.stop()
    lab.page.goto(host.address)
    use_everything(lab)


def test_it_can_be_installed(visit):
    lab = cached_visit(visit)
    session = lab.page.context.new_cdp_session(lab.page)
    manifest = session.send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert json.loads(manifest["data"])["display"] == "standalone"
    errors = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}


@pytest.fixture
def next_release(tmp_path):
    site.build(tmp_path / "next", label="next")
    return tmp_path / "next"


def test_a_new_release_replaces_the_old_one_whole_and_keeps_the_work(visit, host, next_release):
    lab = cached_visit(visit)
    old, new = release_of(lab), json.loads((next_release / "release.json").read_bytes())["id"]
    lab.enter(TILES)
    check_for_update = """async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      while (installing && !["redundant", "activated"].includes(installing.state)) {
        await new Promise((resolve) => (installing.onstatechange = resolve));
      }
      return installing?.state;
    }"""

    # Half published: the new worker, beside the old page.
    half = shutil.copytree(host.folder, next_release.with_name("half"))
    shutil.copy(next_release / "sw.js", half)
    host.folder = half
    assert lab.page.evaluate(check_for_update) == "redundant"
    lab.page.reload()
    assert release_of(lab) == old

    host.folder = next_release
    # The reload starts a check of the browser's own. The first call may only join that one.
    for _ in range(2):
        lab.page.evaluate(check_for_update)
    lab.expect_alert("A new version is ready")
    host.stop()
    lab.tab("Play")  # The old page can still load its own parts.
    expect(lab.button("Hint")).to_be_visible()
    lab.tab("Solve")
    with lab.page.expect_navigation(wait_until="load"), lab.page.expect_event("load"):
        lab.click("Reload")
    assert release_of(lab) == new != old
    expect(lab.text).to_have_value(TILES)
    lab.solve(32)


def test_the_single_file_works_alone_from_a_double_click(visit, tmp_path):
    shutil.copy(site.DIST / "tilt-lab.html", tmp_path)
    use_everything(visit((tmp_path / "tilt-lab.html").as_uri(), offline=True))
