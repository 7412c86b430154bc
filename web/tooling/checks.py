"""Runs the linters, the type checkers, the tests and the benchmarks."""

from pathlib import Path

from web.tooling.browser import get_chromium, require_other_engines
from web.tooling.shell import PACKAGES, ROOT, WEB, environment, node_tool, run


def test(arguments: list[str]) -> None:
    if "--engines" in arguments:
        require_other_engines()
    programs, node = _prepare(), node_tool("node")
    run(programs / "ruff", "check")
    run(programs / "ruff", "format", "--check")
    run(programs / "mypy")
    run(node, PACKAGES / "@biomejs/biome/bin/biome", "ci", "--error-on-warnings")
    run(node, PACKAGES / "typescript/bin/tsc", "--project", WEB)
    run(programs / "pytest", "--numprocesses=auto", "--maxprocesses=4", *arguments)


def bench(arguments: list[str]) -> None:
    run(_prepare() / "python", "-m", "tests.bench", *arguments)


def _prepare() -> Path:
    programs = environment(ROOT / ".venv", ROOT / "requirements-dev.txt")
    get_chromium(programs / "python")
    return programs
