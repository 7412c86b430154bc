"""Java in the Check tab."""

import re

from playwright.sync_api import expect

from tests.browser.check_tab import LONG, open_check
from tests.programs import FOLDER
from web.tooling.site import DIST

RIGHT = (FOLDER / "Marbles.java").read_text()


def main(*lines):
    return "\n".join(["public class Main {", "public static void main(String[] a) {", *lines, "}}"])


def test_right_leaking_crashing_looping_and_refused_programs(visit, host):
    tab = open_check(visit)
    assert not any("java" in path for path in host.requests)
    expect(tab.check(RIGHT)).to_contain_text("Accepted for 13460")

    expect(tab.run(main("int[] cells = {};", "cells[2]++;"))).to_contain_text(
        re.compile("ArrayIndexOutOfBoundsException.*See line 4")
    )
    expect(tab.run(main("int n = m;"))).to_contain_text("Compile error")
    expect(tab.marked("error")).to_have_text("int n = m;")
    expect(tab.run(main("while (true) {}"), seconds=0.5)).to_contain_text("Time limit")
    expect(tab.run(main("new java.util.Timer();"))).to_contain_text("That is our limit")
    expect(tab.panel.locator(".command")).to_contain_text("Main.java")

    tab.check((FOLDER / "wrong/ShallowClone.java").read_text(), 12100)
    expect(tab.first_error).to_have_attribute("data-kind", "leaked-state")


def test_java_works_offline_after_its_first_use(visit):
    tab = open_check(visit, service_workers="allow")
    tab.page.wait_for_function("() => navigator.serviceWorker.controller", timeout=LONG)
    expect(tab.run(RIGHT)).to_contain_text("right on this board")
    tab.page.context.new_cdp_session(tab.page).send("Network.clearBrowserCache")
    tab.page.context.set_offline(True)
    tab.page.reload()
    expect(tab.run(RIGHT)).to_contain_text("right on this board")


def test_java_works_in_the_single_file(visit):
    tab = open_check(visit, address=(DIST / "tilt-lab.html").as_uri())
    tab.code.fill(main("System.out.println(Integer.MAX_VALUE + 1);"))
    tab.start("Run on this board")
    tab.finish()
    expect(tab.listing("Got")).to_have_text("-2147483648")
