"""Serves a built site on loopback, under a sub-path, and starts Chromium."""

import functools
import shutil
import threading
from http.server import SimpleHTTPRequestHandler

from pysolver.cli.serve import SiteHandler, SiteServer
from web.tooling.browser import chromium_on_path

SUB_PATH = "/some/sub-path/"
MAZE_LINK = "#v1-p13460-s5x6-cV3MDOV-x7y52-x10y42-x21y4f-k1g6bo4s"
# It also spares a test that needs no answer the start of Python.
NO_WEBASSEMBLY = "delete window.WebAssembly"
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
NO_GRAPHICS_CARD = ["--disable-gpu", "--disable-software-rasterizer"]
NO_OPTIMISER = "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering"


class Host:
    """`folder` may be changed while it runs, and requests that contain `broken` fail."""

    def __init__(self, folder):
        self.folder = folder
        self.broken = None
        self.requests = []
        self.damage = {}
        self.server = SiteServer(("127.0.0.1", 0), functools.partial(Handler, self))
        self.address = self.server.address + SUB_PATH[1:]
        threading.Thread(target=self.server.serve_forever, args=[0.05], daemon=True).start()

    def damage_once(self, pattern, change):
        """The next answer for the file holds `change(content)`, and may be cached for an hour."""
        [file] = self.folder.glob(pattern)
        self.damage[SUB_PATH + file.relative_to(self.folder).as_posix()] = file, change

    def asked_for(self, part):
        return [path for path in self.requests if part in path]

    def stop(self):
        self.server.shutdown()
        self.server.server_close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()


class Handler(SiteHandler):
    def __init__(self, host, *arguments):
        self.host = host
        super().__init__(*arguments, directory=str(host.folder))

    def do_GET(self):
        self.host.requests.append(self.path)
        if not self.path.startswith(SUB_PATH):
            return self.send_error(404)
        if self.host.broken and self.host.broken in self.path:
            return self.send_error(503)
        if damage := self.host.damage.pop(self.path, None):
            return self.send_damaged(*damage)
        self.path = self.path[len(SUB_PATH) - 1 :]
        return super().do_GET()

    def send_damaged(self, file, change):
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(file))
        self.send_header("Cache-Control", "max-age=3600")
        SimpleHTTPRequestHandler.end_headers(self)  # Past the handler's own no-cache.
        self.wfile.write(change(file.read_bytes()))


def cut_short(content):
    return content[: len(content) // 2]


def zeroed(content):
    """Of the right length, so that only its hash or its use can tell."""
    return bytes(len(content))


def launch_chromium(playwright, *flags):
    return playwright.chromium.launch(executable_path=chromium_on_path(), args=[*QUIET, *flags])


def launch_for_tests(playwright):
    """The same engine at a third of the cost for each page. Benchmarks must not use it.

    The shell opens no window for a context, and nothing emulates a graphics card. WebAssembly
    is not optimised, as that costs a test more than it saves.
    """
    flags = [*NO_GRAPHICS_CARD, NO_OPTIMISER]
    program = shutil.which("chromium-headless-shell") or chromium_on_path()
    return playwright.chromium.launch(executable_path=program, args=[*QUIET, *flags])
