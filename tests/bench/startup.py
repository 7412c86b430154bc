"""From navigation to the first answer, beside a page that only loads stock Pyodide."""

import gzip
import shutil
import tempfile
from pathlib import Path
from statistics import median

from tests.bench.measure import duration, heading, ratio, row, size
from tests.hosting import SUB_PATH, Host
from web.tooling.shell import PACKAGES
from web.tooling.site import DIST

ROUNDS = 9
STOCK_PAGE = """<script type="module">
import { loadPyodide } from "./pyodide.mjs";
await loadPyodide();
document.body.innerHTML = '<p id="answer">ready</p>';
</script>"""
# Clicks Solve as soon as it works, and notes when there is an answer.
WATCH = """window.answered = new Promise((resolve, reject) => {
  setTimeout(() => reject(new Error(`No answer: ${document.body.innerText}`)), 60_000);
  addEventListener("DOMContentLoaded", () => document.querySelector("#solve")?.click());
  const look = () => document.querySelector("#answer")?.textContent && resolve(performance.now());
  new MutationObserver(look).observe(document, { childList: true, subtree: true });
});"""


def first_answer(browser, host):
    """Seconds to the answer with an empty cache, and the files that were asked for."""
    host.requests.clear()
    with browser.new_context(service_workers="block") as context:
        context.add_init_script(WATCH)
        page = context.new_page()
        page.wait_for_timeout(1500)  # A new window keeps the browser itself busy for a while.
        page.goto(host.address)
        seconds = page.evaluate("answered") / 1000
    return seconds, {path.removeprefix(SUB_PATH) or "index.html" for path in host.requests}


def gzipped(folder, paths):
    files = [folder / path for path in paths if not path.startswith("/")]
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files)


def run(browser):
    with tempfile.TemporaryDirectory() as scratch:
        stock = Path(shutil.copytree(PACKAGES / "pyodide", Path(scratch, "stock")))
        (stock / "index.html").write_text(STOCK_PAGE)
        with Host(DIST) as our_host, Host(stock) as stock_host:
            hosts = our_host, stock_host
            rounds = [[first_answer(browser, host) for host in hosts] for _ in range(ROUNDS)]
        ours, theirs = (median(each[side][0] for each in rounds) for side in (0, 1))
        (_, files), (_, stock_files) = rounds[-1]
        weight, stock_weight = gzipped(DIST, files), gzipped(stock, stock_files)
    heading("Start-up", "", "Tilt Lab", "Stock Pyodide", "Ratio")
    row("Time to the first answer", duration(ours), duration(theirs), ratio(ours, theirs))
    row("Gzipped, to that answer", size(weight), size(stock_weight), ratio(weight, stock_weight))
    page_files = [
        path for path in files if not path.startswith(("assets/solver", "assets/pyodide"))
    ]
    row("Gzipped, to an editable board", size(gzipped(DIST, page_files)), "", "")
