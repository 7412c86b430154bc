"""The Check tab, as a person uses it."""

from playwright.sync_api import expect

# Only a bound on a test that has gone wrong: compiling is slow on a busy machine.
LONG = 240_000

# Lets a test bound a hunt by boards, not time, and cut short the wait for an endless loop.
BOUNDS = """
const { postMessage } = Worker.prototype;
const { get } = Object.getOwnPropertyDescriptor(MessageEvent.prototype, "data");
Object.defineProperty(MessageEvent.prototype, "data", {
  get() {
    const data = get.call(this);
    if (data?.trial?.execute && top.mostSeconds) data.trial.execute.seconds = top.mostSeconds;
    return data;
  },
});
Worker.prototype.postMessage = function (message, ...rest) {
  if (top.mostBoards && message.request?.includes?.('"check.run"')) {
    const bounds = { boards: top.mostBoards, seconds: 3600 };
    message.request = JSON.stringify({ ...JSON.parse(message.request), ...bounds });
  }
  postMessage.call(this, message, ...rest);
};
"""


class CheckTab:
    def __init__(self, lab):
        self.lab = lab
        self.page = page = lab.page
        self.panel = page.locator("#panel-check")
        self.code = page.get_by_role("textbox", name="Code", exact=True)
        self.problem = self.panel.get_by_label("Problem", exact=True)
        self.verdict = page.get_by_role("status", name="Verdict")
        self.heading = self.verdict.get_by_role("heading")
        self.first_error = self.panel.get_by_role("region", name="First error")
        self.busy = self.panel.locator(".check-result > .busy")
        lab.tab("Check")

    def write(self, source, problem=13460):
        self.problem.select_option(str(problem))
        self.code.click()
        self.page.keyboard.press("Control+A")
        self.lab.paste(source)

    def start(self, button="Check", boards=70, seconds=None):
        self.page.evaluate("([b, s]) => { mostBoards = b; mostSeconds = s; }", [boards, seconds])
        self.panel.get_by_role("button", name=button, exact=True).click()

    def finish(self):
        expect(self.busy).to_be_hidden(timeout=LONG)
        return self.verdict

    def check(self, source, problem=13460, boards=70):
        self.write(source, problem)
        self.start(boards=boards)
        return self.finish()

    def run(self, source, problem=13460, seconds=None):
        self.write(source, problem)
        self.start("Run on this board", seconds=seconds)
        return self.finish()

    def run_to_verdict(self, source, problem=13460, seconds=None):
        """Stops the search for a first error, which is long where every run meets a limit."""
        self.write(source, problem)
        self.start("Run on this board", seconds=seconds)
        expect(self.heading).to_be_visible(timeout=LONG)
        self.page.keyboard.press("Escape")
        return self.finish()

    def open_files(self, files):
        """`files` holds the text of each, by its name."""
        given = [
            {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
            for name, text in files.items()
        ]
        self.panel.locator("input[type=file]").set_input_files(given)

    def listing(self, name):
        return self.panel.get_by_role("group", name=name, exact=True)

    def marked(self, severity):
        return self.panel.locator(f".{severity}-line")


def open_check(visit, **options):
    return CheckTab(visit(before=BOUNDS, **options))
