"""Takes the README's pictures from the built page: `python -m tests.pictures`."""

import shutil

from playwright.sync_api import expect, sync_playwright

from tests.browser.lab import Lab
from tests.browser.test_export import export
from tests.hosting import Host, launch_chromium
from web.tooling.shell import ROOT
from web.tooling.site import DIST

PICTURES = ROOT / "docs/pictures"

with sync_playwright() as playwright, Host(DIST) as host:
    page = launch_chromium(playwright).new_page(viewport={"width": 1280, "height": 720})
    page.goto(host.address)
    lab = Lab(page)
    lab.click("Solve")
    lab.chips.nth(1).click()
    page.mouse.move(0, 0)
    page.wait_for_timeout(2000)
    page.screenshot(path=PICTURES / "page.png")
    shutil.copy(export(lab, "GIF"), PICTURES / "escape.gif")

    lab.tab("Check")
    for key in ("code.example", "code.check", "code.side-by-side"):
        page.locator(f'button[data-text="{key}"]').click(timeout=60_000)
    expect(page.locator("#rival-ending")).not_to_be_empty()
    page.wait_for_timeout(2000)
    page.screenshot(path=PICTURES / "check.png")
