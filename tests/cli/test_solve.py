import json
import os
import pty
import select
import signal
import subprocess
from pathlib import Path

import pytest

from pysolver import parse_all
from pysolver.cli import solve
from pysolver.cli.main import main
from tests import brute
from tests.boards import DAMAGED, IMPOSSIBLE, MAZE, NEEDS_11, SLOW, TILES
from tests.cli.command import PYSOLVER, PYTHON, ROOT, pysolver


@pytest.mark.parametrize(
    ("text", "options", "output"),
    [
        (TILES, [], "32\n"),
        (TILES, ["--limit", 0], "16\n"),
        (MAZE, [], "2\n"),
        (MAZE, ["--problem", 13459], "1\n"),
        (MAZE, ["--problem", 15644], "2\nDR\n"),
        (IMPOSSIBLE, ["--problem", 15644], "-1\n"),
        (NEEDS_11, ["--problem", 15653], "11\n"),
        (f"first\n{MAZE}\nthen\n{TILES}", [], "2\n32\n"),
    ],
)
def test_prints_what_the_judge_expects(text, options, output):
    done = pysolver("solve", *options, text=text)
    assert (done.returncode, done.stdout) == (0, output)


def test_json_holds_the_board_in_the_judges_format():
    result = json.loads(pysolver("solve", "--json", text=NEEDS_11.lower()).stdout)
    assert (result["board"], result["answer"], result["moves"]) == (NEEDS_11, -1, "")
    assert brute.escapes(NEEDS_11, result["beyond_limit"])


@pytest.mark.parametrize("encoding", ["utf-16", "cp949", "utf-8-sig"])
def test_reads_files_as_windows_saves_them(tmp_path, encoding):
    (tmp_path / "반례.txt").write_text(f"반례입니다\n{MAZE}", encoding, newline="\r\n")
    assert pysolver("solve", tmp_path / "반례.txt").stdout == "2\n"


@pytest.mark.parametrize(
    ("arguments", "text", "cause"),
    [
        (["solve"], f"{MAZE}\n{DAMAGED}", "Line 11, column 3"),
        (["solve"], "", "empty"),
        (["solve", "no-such-file"], "", "Cannot read no-such-file"),
        (["solve", "--problem", 12100], f"{TILES}\n{MAZE}", "belongs to 2048"),
        (["solve", "--problem", 1000], MAZE, "no problem 1000"),
        (["solve", "--limit", 21], TILES, "at most 20"),
        (["generate", "--problem", 13460, "--moves", 11], "", "limit of 10"),
        (["generate", "--problem", 12100, "--moves", 3, "--size", "3x4"], "", "square"),
        (["generate", "--problem", 12100, "--moves", 3, "--count", 0], "", "from 1 to 1000"),
        (["solve"], "2\n2 2\n4 \x1b[2J", "\\x1b"),
        (["check", "--problem", 13460, "--", "./no-such-program"], "", "Cannot run"),
        (["serve", "--port", 99999], "", "Cannot listen"),
    ],
)
def test_bad_input_gets_a_message_and_no_output(arguments, text, cause):
    done = pysolver(*arguments, text=text)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr
    assert "Traceback" not in done.stderr


def test_an_unfinished_search_prints_no_answer():
    done = pysolver("solve", "--limit", 20, "--memory", 1, text=SLOW)
    assert (done.returncode, done.stdout) == (3, "")
    assert "unproven" in done.stderr


def on_a_terminal(arguments, **environment):
    ours, theirs = pty.openpty()
    process = subprocess.Popen(
        [*PYSOLVER, *map(str, arguments)],
        stdout=theirs,
        stderr=theirs,
        cwd=ROOT,
        env={"TERM": "xterm", **environment},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    os.close(theirs)
    return process, ours


def read_until(terminal, words):
    seen = b""
    while words not in seen:
        assert select.select([terminal], [], [], 120)[0], seen
        chunk = os.read(terminal, 4096)
        assert chunk and len(seen) < 1_000_000, seen[-500:]
        seen += chunk
    return seen


@pytest.mark.parametrize(("environment", "has_colour"), [({}, True), ({"NO_COLOR": "1"}, False)])
def test_show_has_colour_only_where_it_is_wanted(tmp_path, environment, has_colour):
    (tmp_path / "maze").write_text(MAZE)
    process, terminal = on_a_terminal(["solve", tmp_path / "maze", "--show"], **environment)
    assert (b"\x1b[" in read_until(terminal, b"Red is out")) == has_colour
    assert process.wait(120) == 0
    piped = pysolver("solve", "--show", text=MAZE).stdout
    assert "Move 2: to the right" in piped
    assert "\x1b" not in piped


def test_a_long_search_shows_progress_and_ctrl_c_gives_the_best_so_far(tmp_path):
    (tmp_path / "slow").write_text(SLOW)
    process, terminal = on_a_terminal(["solve", tmp_path / "slow", "--limit", 20])
    read_until(terminal, b"states so far")
    process.send_signal(signal.SIGINT)
    assert b"Traceback" not in read_until(terminal, b"unproven")
    assert process.wait(120) == 3


def test_a_closed_pipe_ends_quietly():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*PYSOLVER, "solve"], cwd=ROOT, **pipes) as process:
        process.stdout.close()
        process.stdin.write(MAZE.encode())
        process.stdin.close()
        assert (process.stderr.read(), process.wait(120)) == (b"", 141)


def test_generate_repeats_with_a_seed_and_says_when_it_falls_short():
    request = "generate", "--problem", 15653, "--moves", 14, "--size", "7x9", "--seed"
    first, again, other = (pysolver(*request, seed).stdout for seed in (1, 1, 2))
    assert first == again != other
    assert first.startswith("7 9\n")
    assert brute.fewest_tilts(first) == 14
    done = pysolver("generate", "--problem", 13460, "--moves", 9, "--size", "3x5")
    assert (done.returncode, done.stdout) == (3, "")
    assert "the nearest needs 1" in done.stderr


def test_generate_count_gives_different_boards_that_start_with_the_seeds_own():
    request = "generate", "--problem", 13460, "--moves", 3, "--size", "5x6", "--seed", 1
    boards = list(map(str, parse_all(pysolver(*request, "--count", 3).stdout)))
    assert [brute.fewest_tilts(board) for board in set(boards)] == [3, 3, 3]
    assert boards[0] == pysolver(*request).stdout


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("buffering", [[], ["-u"]])
@pytest.mark.parametrize(
    "arguments", [["solve"], ["generate", "--problem", "12100", "--moves", "1"], ["--help"]]
)
def test_output_that_cannot_be_written_is_status_2_with_the_cause(arguments, buffering):
    command = [*PYTHON, "-E", *buffering, "-m", "pysolver", *arguments]
    with Path("/dev/full").open("w") as full:
        done = subprocess.run(
            command,
            input=MAZE,
            stdout=full,
            stderr=subprocess.PIPE,
            text=True,
            cwd=ROOT,
            timeout=120,
        )
    message = "pysolver: Cannot read or write: No space left on device.\n"
    assert (done.returncode, done.stderr) == (2, message)


def test_an_unexpected_exception_is_status_2_with_a_message(monkeypatch, capsys):
    monkeypatch.setattr(solve, "read_input", lambda file: 1 / 0)
    assert main(["solve"]) == 2
    assert "inside Tilt Lab: ZeroDivisionError" in capsys.readouterr().err


def test_closed_streams_are_no_crash(monkeypatch, capsys):
    monkeypatch.setattr(solve, "read_input", lambda file: MAZE.lower().encode())
    monkeypatch.setattr("sys.stderr", None)
    assert (main(["solve"]), capsys.readouterr().out) == (0, "2\n")
    monkeypatch.setattr("sys.stdout", None)
    assert main(["solve"]) == 2
