"""Gets the browsers that the tests drive."""

import os
import shutil
import subprocess
from pathlib import Path

from web.tooling.shell import BuildError, run

CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome")
# Any one program of a row will do.
OTHER_ENGINES = {
    ("firefox-esr", "firefox"): "apt-get install firefox-esr",
    ("geckodriver",): "micromamba install -c conda-forge geckodriver",
    ("WebKitWebDriver",): "apt-get install webkit2gtk-driver",
    ("Xvfb",): "apt-get install xvfb",
}


def chromium_on_path() -> str | None:
    return next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)


def get_chromium(python: Path) -> None:
    if chromium_on_path():
        return
    download = [str(python), "-m", "playwright", "install", "chromium"]
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    print("Asking Playwright for a Chromium", flush=True)
    if subprocess.run(download, capture_output=True).returncode == 0 and _starts(python):
        return
    if not (is_root and shutil.which("apt-get")):
        command = " ".join([*download, "--with-deps"])
        raise BuildError(f"The tests need Chromium. Put one on PATH, or run: {command}")
    print("That did not work. Installing Debian's package", flush=True)
    run("apt-get", "update", "-qq")
    run("env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "install", "-y", "-qq", "chromium")


def _starts(python: Path) -> bool:
    """A downloaded browser can still lack the system's libraries."""
    script = "from playwright.sync_api import *\nwith sync_playwright() as p: p.chromium.launch()"
    return subprocess.run([python, "-c", script], capture_output=True).returncode == 0


def require_other_engines() -> None:
    lacking = [how for names, how in OTHER_ENGINES.items() if not any(map(shutil.which, names))]
    if lacking:
        raise BuildError("--engines needs more programs on PATH:\n  " + "\n  ".join(lacking))
