"""From an empty editor to Accepted, and a whole class at once."""

import csv
import io

from playwright.sync_api import expect

from tests.browser.check_tab import LONG, open_check
from tests.programs import MARBLES, edit
from tests.programs.classes import CLASS, ONE_TILT


def test_a_student_goes_from_the_statement_through_one_move_to_the_whole(visit):
    tab = open_check(visit)
    lab, panel = tab.lab, tab.panel
    tab.problem.select_option("13460")
    lab.click("Statement")
    expect(panel.locator(".sample")).to_have_count(2)
    sample = tab.listing("Input").last.inner_text()
    lab.click("Show it")
    assert lab.text.input_value().strip() == sample.strip()
    lab.click("Hints")
    expect(panel.locator(".hints li")).to_have_count(1)
    lab.click("Next hint")
    expect(panel.locator(".hints li")).to_have_count(2)

    panel.get_by_role("radio", name="One move").check()
    lab.click("Python")
    expect(tab.code).to_contain_text("input()")
    tab.check(edit(ONE_TILT, "red_far > blue_far", "red_far < blue_far"), boards=400)
    expect(tab.heading).to_have_text("Wrong answer for one move of 13460")
    expect(tab.first_error).to_have_attribute("data-kind", "wrong-move")
    expect(lab.page.locator("#boards")).to_contain_class("pair")
    expect(tab.check(ONE_TILT, boards=400)).to_contain_text("Accepted for one move of 13460")

    lab.click("Go on to the whole problem")
    expect(tab.code).not_to_contain_text("red_far")
    lab.page.reload()
    expect(panel.get_by_role("img", name="Accepted")).to_have_count(1)
    panel.get_by_role("radio", name="One move").check()
    expect(tab.code).to_contain_text("def roll")


def test_a_class_is_checked_grouped_opened_and_exported(visit):
    tab = open_check(visit)
    lab, table = tab.lab, tab.panel.get_by_role("table")
    tab.write("# the teacher's own")
    files = {name: text for name, (text, _) in CLASS.items() if not name.endswith(".cpp")}
    files["gil.java"] = "class Main { public static void main(String[] a) { a[0] = null; } }"
    files["=1+1.py"] = MARBLES
    del files["al.py"]
    tab.open_files(files)
    expect(table).to_contain_text("Not checked yet")
    expect(tab.panel.locator(".class > .busy")).to_be_hidden(timeout=LONG)
    expect(tab.panel.locator(".class h2")).to_have_text("2 of 6 accepted")
    expect(table.locator("tbody").first.get_by_role("button")).to_have_text(["bo.py", "cy.py"])

    with lab.page.expect_download() as download:
        lab.click("Export CSV")
    text = download.value.path().read_text("utf-8-sig")
    assert {row["File"]: row["Verdict"] for row in csv.DictReader(io.StringIO(text))} == {
        "'=1+1.py": "Accepted",
        "bo.py": "Wrong answer",
        "cy.py": "Wrong answer",
        "di.java": "Accepted",
        "ed.java": "Compile error",
        "gil.java": "Runtime error",
    }

    lab.click("cy.py")
    expect(tab.code).to_contain_text("The same mistake")
    expect(tab.heading).to_have_text("Wrong answer for 13460")
    tab.code.press_sequentially("#")
    lab.click("Back to the table")
    lab.click("Close the table")
    expect(tab.code).to_have_text("# the teacher's own")

    tab.open_files({f"{number}.py": "" for number in range(201)})
    expect(lab.page.get_by_text("one check takes at most 200")).to_be_visible()
