"""Runs the linters, the type checkers, the tests and the benchmarks."""

import os
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from web.tooling import site
from web.tooling.browser import get_chromium, require_other_engines
from web.tooling.shell import (
    PACKAGES,
    ROOT,
    BuildError,
    environment,
    install_packages,
    node_tool,
    own_variables,
    run,
)

Command = list[str | Path]
HANG_SECONDS = 600


def test(arguments: list[str], is_quick: bool) -> None:
    """`is_quick` keeps to what needs neither a browser nor the built site."""
    if "--engines" in arguments:
        require_other_engines()
    install_packages()
    programs = _tools()
    run(programs / "python", "-m", "web.tooling.facts")  # tsc and Node's tests read what it writes.
    _run_together(_quick_checks(programs))
    # Tests differ in length a thousandfold, so an idle worker takes over from a busy one.
    pytest: Command = [programs / "pytest", "-n", "auto", "--maxprocesses=4", "--dist=worksteal"]
    if is_quick:
        pytest.append("--override-ini=testpaths=tests/unit")
    else:
        site.build()
        get_chromium(programs / "python")
    # Containers often turn bytecode off, and then each test of a command compiles pysolver anew.
    run(*pytest, *arguments, variables={"PYTHONDONTWRITEBYTECODE": ""})


def bench(arguments: list[str]) -> None:
    site.build()
    python = _tools() / "python"
    get_chromium(python)
    run(python, "-m", "tests.bench", *arguments)


def _tools() -> Path:
    return environment(ROOT / ".venv", ROOT / "requirements-dev.txt")


def _quick_checks(programs: Path) -> dict[str, Command]:
    """By name, the slowest first."""
    node = node_tool("node")
    biome = PACKAGES / "@biomejs/biome/bin/biome"
    # In one process: `--test` starts one for each file, which takes as long as the tests do.
    files = [ROOT / "tests/js/setup.js", *sorted(ROOT.glob("tests/js/**/*.test.js"))]
    imports = [f"--import={file.as_uri()}" for file in files]
    return {
        "mypy": [programs / "mypy"],
        "JavaScript's tests": [node, "--test-reporter=spec", *imports, "--eval=0"],
        "tsc": [node, PACKAGES / "typescript/bin/tsc", "--project", "web"],
        "Biome": [node, biome, "ci", "--error-on-warnings", "--colors=off"],
        "import-linter": [programs / "lint-imports"],
        "ruff check": [programs / "ruff", "check"],
        "ruff format": [programs / "ruff", "format", "--check"],
    }


def _run_together(checks: dict[str, Command]) -> None:
    """Runs every check, so that one run shows all that is wrong. Only a failure prints much."""

    def passes(name: str) -> bool:
        result = subprocess.run(
            checks[name],
            cwd=ROOT,
            env=own_variables(),
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            errors="replace",
            timeout=HANG_SECONDS,
        )
        print(f"{name}: " + (f"FAILED\n{result.stdout}" if result.returncode else "ok"), flush=True)
        return result.returncode == 0

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(passes, checks))
    if failed := [name for name, passed in zip(checks, results, strict=True) if not passed]:
        raise BuildError(f"These failed: {', '.join(failed)}")
