"""The installed package works outside the checkout, with no Node on PATH."""

import re
import subprocess
import sys
import venv

from tests.boards import MAZE
from tests.checkout import repository
from web.tooling.bytecode import standard_library


def pip(*arguments):
    subprocess.run([sys.executable, "-m", "pip", "--quiet", *map(str, arguments)], check=True)


def test_the_installed_command_solves_and_serves_the_page(tmp_path, visit):
    venv.create(tmp_path / "clean")
    programs = tmp_path / "clean/bin"
    # With the standard library compiled, which would double the test's time.
    source = repository(tmp_path / "source", standard_library())
    pip("--python", programs / "python", "install", f"git+{source.as_uri()}")
    [package] = (tmp_path / "clean").glob("lib/*/site-packages/pysolver")
    assert (package / "py.typed").exists()
    assert (package / "site/pysolver.pyz").exists()
    assert [*package.glob("site/assets/clang*"), *package.glob("site/tilt-lab.html")] == []
    alone = {"cwd": tmp_path, "env": {"PATH": str(programs)}, "text": True}
    assert subprocess.check_output(["pysolver", "solve"], input=MAZE, **alone) == "2\n"
    assert re.fullmatch(
        r"pysolver [\d.]+\n", subprocess.check_output(["pysolver", "--version"], **alone)
    )
    serve = ["pysolver", "serve", "--port", "0", "--no-open"]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, **alone) as server:
        try:
            lab = visit(re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0])
            lab.text.fill(MAZE)
            lab.solve(2)
            lab.page.close()  # Chromium fetches the icon again after each change of address.
        finally:
            server.terminate()
