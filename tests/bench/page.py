"""The page in Chromium: solving beside the native solver, frames, Stop and memory."""

import subprocess
from contextlib import contextmanager
from statistics import mean, median

from playwright.sync_api import expect, sync_playwright

from tests.bench import startup
from tests.bench.measure import duration, heading, ratio, row, size, solve, timed
from tests.bench.workloads import WORKLOADS, random_maze
from tests.boards import SLOW, full_tiles
from tests.browser.lab import Lab
from tests.hosting import Host, launch_chromium
from web.tooling.site import DIST

TOOLS = """
window.timeClick = (selector) => new Promise((resolve) => {
  const [answer, started] = [document.querySelector("#answer"), performance.now()];
  const observer = new MutationObserver(() => {
    if (!answer.textContent) return;
    observer.disconnect();
    resolve((performance.now() - started) / 1000);
  });
  observer.observe(answer, { childList: true });
  document.querySelector(selector).click();
});
window.recordFrames = () => {
  const times = [];
  let request = 0;
  const note = (now) => {
    times.push(now);
    request = requestAnimationFrame(note);
  };
  request = requestAnimationFrame(note);
  window.frameGaps = () => {
    cancelAnimationFrame(request);
    return times.slice(1).map((time, index) => (time - times[index]) / 1000);
  };
};
"""


def run():
    with sync_playwright() as playwright, Host(DIST) as host:
        browser = launch_chromium(playwright)
        print(f"\nChromium {browser.version}, headless")
        startup.run(browser)
        for measure in (solving, frames, stopping, my_boards, memory):
            with opened(browser, host) as lab:
                measure(lab)


@contextmanager
def opened(browser, host):
    window = {"width": 1280, "height": 720}
    with browser.new_context(viewport=window, locale="en-US", service_workers="block") as context:
        context.add_init_script(TOOLS)
        page = context.new_page()
        page.goto(host.address)
        yield Lab(page)


def click_solve(lab):
    lab.page.wait_for_timeout(300)  # As long as a hand takes to get to the button.
    return lab.page.evaluate("timeClick('#solve')")


def solving(lab):
    heading("Click to answer", "Problem", "Boards", "Mean", "Slowest", "Browser / native")
    for problem, name, boards in WORKLOADS:
        in_page, native = [], []
        for text in boards:
            lab.enter(text)
            lab.choose(problem)
            solution, seconds = timed(solve, text, problem)
            native.append(seconds)
            in_page.append(click_solve(lab))
            lab.expect_answer(solution.answer)
        # On a shorter search, the ratio would show only the fixed cost of a click.
        slowdown = ratio(sum(in_page), sum(native)) if mean(native) > 0.02 else ""
        row(problem, name, duration(mean(in_page)), duration(max(in_page)), slowdown)


def frames(lab):
    def record(name, action):
        lab.page.evaluate("recordFrames()")
        action()
        gaps = lab.page.evaluate("frameGaps()")
        row(name, f"{1 / mean(gaps):.0f}", duration(max(gaps)))

    def wait():
        lab.page.wait_for_timeout(3000)

    heading("Frames", "While", "Frames a second", "Longest frame")
    lab.enter(SLOW)
    record("Idle", wait)
    lab.choose(12094)
    click_solve(lab)
    record("Playing a full 20×20 board", wait)
    lab.enter(random_maze(64, 1))
    before, start, end = lab.text.input_value(), lab.point((2, 2)), lab.point((61, 60))
    lab.page.mouse.move(*start)
    lab.page.mouse.down()
    record("Painting walls on 64×64", lambda: lab.page.mouse.move(*end, steps=120))
    lab.page.mouse.up()
    assert lab.text.input_value().count("#") > before.count("#") + 40


def stopping(lab):
    lab.enter(SLOW)
    [worker] = lab.page.workers
    worker.evaluate("""() => {
      const receive = onmessage;
      self.onmessage = (event) => {
        const heard = Date.now();
        receive(event);
        if (!event.data.request) self.cancelled = [heard, Date.now()];
      };
    }""")
    rounds = []
    for milliseconds in range(250, 4001, 250):
        lab.choose(12094)  # Clears the moves, so that each Stop has some to show.
        lab.choose("own")
        lab.page.get_by_label("Move limit").fill("20")
        lab.click("Solve")
        lab.page.wait_for_timeout(milliseconds)
        stop = "async () => [Date.now(), await timeClick('#answer-more button')]"
        clicked, shown = lab.page.evaluate(stop)
        lab.page.wait_for_timeout(1000)
        rounds.append([shown, *((time - clicked) / 1000 for time in worker.evaluate("cancelled"))])
    heading("Stop, at 16 moments up to 4 s into a search", "Until", "Median", "Slowest")
    for index, name in enumerate(("The page says so", "The search ends", "Its memory is free")):
        times = [each[index] for each in rounds]
        row(name, duration(median(times)), duration(max(times)))


def my_boards(lab):
    store = """([count, link]) => {
      for (let number = 1; number <= count; number++) {
        const value = { title: `No. ${number}`, link, updated: number };
        localStorage[`tilt-lab:item:${number}`] = JSON.stringify({ version: 1, value });
      }
    }"""
    painted = "await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));"
    opening = f"""async () => {{
      const started = performance.now();
      document.querySelector("#my-boards").click();
      while (!document.querySelector(".kept li")) {{ {painted} }}
      {painted}
      return (performance.now() - started) / 1000;
    }}"""
    hearing = f"""async () => {{
      const started = performance.now();
      const value = {{ problem: 13460, text: String(started), updated: 1 }};
      localStorage["tilt-lab:program:typed"] = JSON.stringify({{ version: 1, value }});
      dispatchEvent(new StorageEvent("storage"));
      {painted}
      return (performance.now() - started) / 1000;
    }}"""
    heading("My boards", "Items", "Opening", "A key typed in another tab", "Against 40 items")
    link, times = lab.page.url.split("#")[1], []
    for count in (40, 2000):
        lab.page.evaluate(store, [count, link])
        lab.page.reload()
        lab.solve(6)
        times.append(lab.page.evaluate(opening))
        key = median(lab.page.evaluate(hearing) for _ in range(9))
        row(count, duration(times[-1]), duration(key), ratio(times[-1], times[0]))


def memory(lab):
    solve_many = """async (count) => {
      for (let round = 0; round < count; round++) {
        const tiles = () => Array.from({ length: 10 }, () => 2 << (Math.random() * 6)).join(" ");
        const box = document.querySelector("#text");
        box.select();
        box.dispatchEvent(new InputEvent("beforeinput"));
        box.value = ["10", ...Array.from({ length: 10 }, tiles)].join("\\n");
        box.dispatchEvent(new InputEvent("input", { bubbles: true }));
        await timeClick("#solve");
      }
    }"""
    lab.enter(full_tiles(10))
    context, readings = lab.page.context, []
    tab, browser = context.new_cdp_session(lab.page), context.browser.new_browser_cdp_session()
    for _ in range(5):
        lab.page.evaluate(solve_many, 500)
        expect(lab.answer.locator("samp")).to_be_visible()
        tab.send("HeapProfiler.collectGarbage")
        processes = browser.send("SystemInfo.getProcessInfo")["processInfo"]
        resident = max(
            resident_bytes(each["id"]) for each in processes if each["type"] == "renderer"
        )
        readings.append((tab.send("Runtime.getHeapUsage")["usedSize"], resident))
    heading("Memory, by boards solved in one tab", "", *range(500, 2501, 500), "Growth")
    for index, name in enumerate(("The page's heap", "The tab's process, with Python")):
        each = [reading[index] for reading in readings]
        row(name, *map(size, each), ratio(each[-1], each[0]))


def resident_bytes(process):
    return 1024 * int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(process)]))
