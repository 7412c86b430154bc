"""C and C++ in the Check tab. Loading the compiler is dear, so one page serves many programs."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.check_tab import LONG, CheckTab, open_check
from tests.hosting import NO_GRAPHICS_CARD, NO_OPTIMISER, QUIET, chromium_on_path
from tests.programs import FOLDER, edit, right_answer
from tests.programs.habits import GCC_HABITS, NO_INCLUDE
from web.tooling.site import DIST

RIGHT = edit((FOLDER / "marbles.cpp").read_text(), "#include <string>", "#define LIMIT 10")

# All of this compiles on the judge, and none of it as it stands with Clang for WebAssembly.
HABITS = """#include <bits/stdc++.h>
using namespace std;
int visit[2];
int main() {
#ifndef ONLINE_JUDGE
  return 1;
#endif
  freopen("input.txt", "r", stdin);
  int n;
  try { cin >> n; } catch (exception& error) { return 1; }
  long big = 1L << 40;
  int cleared[n] = {0};
  printf("%d %ld %d", n, big, visit[0] + cleared[1]);
  system("pause");
}"""

CARELESS = edit(
    RIGHT,
    "int main() {",
    "int cells[3];\nint peek(int at) { volatile int cell = cells[at]; }\nint main() {",
    "  search(ry, rx, by, bx, 1, -1);",
    "  peek(n);\n  search(ry, rx, by, bx, 1, -1);",
)

RECURSES = """#include <stdio.h>
int down(int n);
int down(int n) { return n ? down(n + 1) ^ down(n + 2) : 0; }
int main() { return down(1); }"""

CRASHES = {
    "std::out_of_range": "#include <vector>\nint main() {\n  return std::vector<int>().at(1);\n}",
    "division by zero": "#include <stdio.h>\nint zero;\nint main() { return 1 / zero; }",
    "segmentation fault": "#include <stdlib.h>\nint main() { volatile int *new = malloc(4);\n"
    "  return new[400000000]; }",
}


@pytest.fixture
def chromium(chromium):
    """The whole browser, since the headless shell loses its tab on any bad access to memory."""
    flags = [*QUIET, *NO_GRAPHICS_CARD, NO_OPTIMISER]
    with chromium.browser_type.launch(executable_path=chromium_on_path(), args=flags) as whole:
        yield whole


def line_of(source, text):
    return source[: source.index(text)].count("\n") + 1


def test_right_wrong_crashing_looping_and_uncompilable_programs_and_offline_use(visit, host):
    tab = open_check(visit, service_workers="allow")
    tab.page.wait_for_function("() => navigator.serviceWorker.controller", timeout=LONG)
    tab.write(RIGHT)
    expect(tab.panel.locator(".tok-typeName").first).to_be_visible()
    assert not any(".gz" in path for path in host.requests)
    tab.start()
    expect(tab.busy).to_contain_text(re.compile(r"of \d\d MB|Compiling"))
    expect(tab.finish()).to_contain_text("Accepted for 13460")

    tab.run(GCC_HABITS)
    expect(tab.listing("Got")).to_have_text(re.compile(r"^\d$"))
    expect(tab.run(NO_INCLUDE)).to_contain_text("Compile error")

    tab.run(HABITS)
    rows = tab.lab.text.input_value().split()[0]
    expect(tab.listing("Got")).to_have_text(f"{rows} {2**40} 0")
    expect(tab.verdict).to_contain_text(re.compile("Line 8: .*input.txt"))

    line = line_of(CARELESS, "int peek")
    verdict = tab.check(CARELESS, boards=3)
    expect(verdict).to_contain_text("Incomplete check")
    expect(verdict).to_contain_text(re.compile(f"Line {line}: An index.*It may do no harm"))
    expect(verdict).to_contain_text(f"Line {line}: A function ends without")

    wrong = edit(
        RIGHT, "std::string grid[10];", "std::string grid[10];\nstd::vector<int> back(1);",
        "<iostream>", "<bits/stdc++.h>", "red > blue ?", "red + back[1] * 0 < blue ?",
    )  # fmt: skip
    expect(tab.check(wrong)).to_contain_text("Wrong answer for 13460")
    expect(tab.verdict).to_contain_text(f"Line {line_of(wrong, 'back[1]')}: An index")
    expect(tab.first_error).to_have_attribute("data-kind", "wrong-move")
    board = tab.listing("Input").inner_text()
    assert int(tab.listing("Expected").inner_text()) == right_answer(13460, board)

    for cause, source in CRASHES.items():
        expect(tab.run(source)).to_contain_text(f"{cause}. See line 3.")
        expect(tab.marked("error")).to_have_text(source.splitlines()[2])
    expect(tab.run(RECURSES)).to_contain_text(re.compile("That is our limit.*See line 3"))
    caught = "#include <cstdio>\nint main() { try { throw 1; } catch (int) {} }"
    expect(tab.run(caught)).to_contain_text("Cannot check this here")

    looping = '#include <cstdio>\nint main() { printf("so far"); for (;;); }'
    expect(tab.run(looping, seconds=0.5)).to_contain_text("Time limit")
    expect(tab.listing("Got")).to_have_text("so far")
    flood = '#include <cstdio>\nint main() { for (;;) printf("%999d", 1); }'
    expect(tab.run_to_verdict(flood)).to_contain_text("still printing after")
    tab.write(looping)
    tab.start(seconds=3600)
    expect(tab.busy).to_contain_text(re.compile("Test 0|slow board"), timeout=LONG)
    tab.lab.click("Stop")
    expect(tab.finish()).to_contain_text("Stopped the check")

    broken = "#include <set>\nstruct P {};\nint main() {\n  std::set<P>{P{}};\n  return y;\n}"
    expect(tab.check(broken)).to_contain_text("Compile error for 13460")
    expect(tab.marked("error")).to_have_text(broken.splitlines()[3:5])
    expect(tab.panel.locator(".remark").last).to_have_text("use of undeclared identifier 'y'")

    tab.check((FOLDER / "wrong/flags_never_reset.cpp").read_text(), 12100)
    expect(tab.first_error).to_have_attribute("data-kind", "leaked-state")

    tab.page.context.new_cdp_session(tab.page).send("Network.clearBrowserCache")
    tab.page.context.set_offline(True)
    tab.page.reload()
    tab.run('#include <stdio.h>\nint main() { puts("offline"); }')
    expect(tab.listing("Got")).to_have_text("offline")


def test_the_single_file_says_that_it_has_no_compiler(visit):
    tab = CheckTab(visit((DIST / "tilt-lab.html").as_uri()))
    tab.code.fill("int main() {}")
    tab.start()
    expect(tab.finish()).to_contain_text("without the C++ compiler")
    expect(tab.panel.locator(".command")).to_contain_text("check --problem 13460 solution.cpp")
    with tab.page.expect_download() as download:
        tab.lab.click("pysolver.pyz")
    assert b"__main__.py" in download.value.path().read_bytes()
