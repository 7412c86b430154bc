"""The check command on Python, as a source and as a command."""

import json
import os
import resource
import subprocess
import sys

import pytest

from tests.cli.checking import TWO_TILTS, check, check_source, saved
from tests.cli.command import PYSOLVER, PYTHON, pysolver
from tests.programs import MARBLES, RIGHT, WRONG, right_answer
from web.tooling.shell import ROOT
from web.tooling.zipapp import zipapp


@pytest.mark.parametrize("name", ["red-only", "path-backwards", "square-boards-only"])
def test_a_failure_is_what_the_program_really_prints(tmp_path, name):
    program = WRONG[name]
    report = check_source(tmp_path, program.source, program.problem)
    assert (report["verdict"], report["behaves_like"]) == (program.verdict, program.behaves_like)
    assert int(report["expected"].split()[0]) == right_answer(program.problem, report["input"])
    assert report["link"].startswith(f"#v1-p{program.problem}-")
    alone = subprocess.run(
        [*PYTHON, "-c", program.source], input=report["input"], capture_output=True, text=True
    )
    assert alone.stdout.rstrip() == report["got"] != report["expected"]


@pytest.mark.parametrize("name", RIGHT)
def test_a_right_program_passes(tmp_path, name):
    report = check_source(tmp_path, RIGHT[name].source, RIGHT[name].problem, boards=12)
    assert (report["verdict"], report["tested"], report["incomplete"]) == ("passed", 12, True)
    assert "passed 12 of the" in report["message"]


@pytest.mark.parametrize("has_fork", [True, False], ids=["fork", "no fork"])
def test_boards_share_a_start_up_but_no_state(tmp_path, monkeypatch, has_fork):
    if not has_fork:
        saved(tmp_path, "sitecustomize.py", "import os\ndel os.fork")
        monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    source = (
        "import math, os\nassert not hasattr(math, 'mine') and not os.path.exists('mine')\n"
        "math.mine = open('mine', 'w')\n"
        f"host = os.getppid() if {has_fork} else os.getpid()\n"
        f"print(host, hasattr(os, 'fork'), file=open({str(tmp_path / 'hosts')!r}, 'a'))\n"
    )
    report = check_source(tmp_path, source + MARBLES, boards=70)
    assert (report["verdict"], report["incomplete"]) == ("passed", False)
    hosts = (tmp_path / "hosts").read_text().splitlines()
    assert len(hosts) == report["tested"]
    assert set(hosts) == {f"{hosts[0].split()[0]} {has_fork}"}


def test_a_failure_is_confirmed_in_a_new_process(tmp_path):
    log = tmp_path / "hosts"
    source = f"import os\nprint(os.getppid(), file=open({str(log)!r}, 'a'))\nprint(0)"
    assert check_source(tmp_path, source, board=TWO_TILTS)["verdict"] == "wrong-answer"
    assert len(set(log.read_text().split())) == 2


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("import sys\nsys.stdin = open('input.txt')\n", "Line 2: The program reads input.txt"),
        ("from pathlib import Path\nPath(__file__).with_name('in').read_text()\n", "reads in,"),
        ("if True:\n\u00a0\u00a0pass\n", "Line 2: The code has no-break"),
    ],
)
def test_a_local_habit_is_a_note(tmp_path, source, words):
    report = check_source(tmp_path, source + MARBLES, boards=3)
    assert report["verdict"] == "passed"
    assert [words in note for note in report["notes"]] == [True]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp949"])
def test_a_source_as_windows_saves_it(tmp_path, encoding):
    file = tmp_path / "구슬 탈출.py"
    file.write_text(f"# 구슬 탈출\n{MARBLES}", encoding, newline="\r\n")
    assert check(13460, file, boards=3)["notes"] == []


def test_endless_recursion_is_a_crash_with_a_line(tmp_path):
    source = "import sys\nsys.setrecursionlimit(10**6)\ndef f():\n    f()\nf()\n"
    done = pysolver("check", "--problem", 12100, saved(tmp_path, "mine.py", source))
    assert (
        "Runtime error for 12100. The program crashed: RecursionError. See line 4." in done.stdout
    )
    assert 'File "mine.py", line 4' in done.stdout


def test_endless_output_is_cut_short():
    command = *PYTHON, "-c", "while True: print('x' * 999)"
    assert "after 16 MB" in check(13460, "--", *command)["message"]


def test_no_process_is_left_behind(tmp_path):
    stray = (
        "import subprocess\n"
        "child = subprocess.Popen(['sleep', '600'], start_new_session=True)\n"
        f"print(child.pid, file=open({str(tmp_path / 'pids')!r}, 'a'))\n"
    )
    assert check(13460, "--", *PYTHON, "-c", stray + MARBLES, boards=3)["verdict"] == "passed"
    assert check_source(tmp_path, stray + MARBLES, boards=3)["verdict"] == "passed"
    pids = (tmp_path / "pids").read_text().split()
    assert len(pids) == 6
    for pid in pids:
        with pytest.raises(ProcessLookupError):
            os.kill(int(pid), 0)


def test_a_script_that_ran_as_a_command_still_does(tmp_path):
    script = saved(tmp_path, "not python.py", "#!/bin/sh\necho $((1 + 1))\n")
    script.chmod(0o755)
    board = saved(tmp_path, "board.txt", TWO_TILTS)
    assert check(13460, "--board", board, "--", script)["verdict"] == "passed"


def test_the_report_for_people_names_the_mistake_and_ends_with_a_link(tmp_path):
    file = saved(tmp_path, "mine.py", WRONG["both-fall"].source)
    options = "--problem", 13460, "--seed", 7, "--seconds", 600, "--page", "https://a.example/#old"
    report = pysolver("check", *options, file).stdout
    for words in ("Wrong answer", "Expected:\n-1", "Both falling counts as a win", "--seed 7"):
        assert words in report
    assert report.splitlines()[-1].startswith("https://a.example/#v1-p13460-")


def test_escape_codes_do_not_reach_the_terminal(tmp_path):
    board = saved(tmp_path, "board.txt", TWO_TILTS)
    for source in "print('\\x1b[2J')", "raise type('\\x1b[2J', (Exception,), {})", "\x1b[2J":
        file = saved(tmp_path, "mine.py", source)
        done = pysolver("check", "--problem", 13460, "--board", board, file)
        assert "\\x1b[2J" in done.stdout + done.stderr
        assert "\x1b" not in done.stdout + done.stderr


def test_own_boards_are_run_up_to_the_first_wrong_one(tmp_path):
    boards = f"{TWO_TILTS}\n3 5\n#####\n#RBO#\n#####\n\n{TWO_TILTS.replace('B', '.', 1)}"
    boards = boards.replace("#R...#", "#R.B.#")
    right = check_source(tmp_path, MARBLES, board=boards)
    assert (right["verdict"], right["tested"], right["incomplete"]) == ("passed", 3, False)
    assert "link" not in right
    assert check_source(tmp_path, "print(2)", board=boards)["input"] == "3 5\n#####\n#RBO#\n#####\n"


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["missing.py"], "Cannot read missing.py"),
        (["{}/broken.py"], 'broken.py does not compile.\nFile "broken.py", line 2'),
        (["--board", "{}/tiles.txt", "{}/broken.py"], "13460"),
        (["--boards", 0, "{}/broken.py"], "at least 1 board"),
        (["{}/tiles.txt"], "neither a command nor a source"),
        (["--", "no-such-command"], "Cannot run no-such-command"),
    ],
)
def test_bad_input_is_exit_status_2(tmp_path, arguments, words):
    saved(tmp_path, "broken.py", "x = 1\nif x\n")
    saved(tmp_path, "tiles.txt", "1\n2\n")
    done = pysolver(
        "check", "--problem", 13460, *(str(each).format(tmp_path) for each in arguments)
    )
    assert (done.returncode, done.stdout) == (2, "")
    assert words in done.stderr


def test_any_number_of_boards_may_be_asked_for(tmp_path):
    assert check_source(tmp_path, "1 / 0", boards=10**19)["verdict"] == "runtime-error"


def test_the_zipapp_needs_only_python(tmp_path):
    (tmp_path / "pysolver.pyz").write_bytes(zipapp())
    saved(tmp_path, "mine.py", MARBLES)
    saved(tmp_path, "mine.c", "int main() { return 3; }")
    saved(tmp_path, "board.txt", TWO_TILTS)
    for file, status, words in ("mine.py", 0, "right on this"), ("mine.c", 1, "exit status 3"):
        arguments = "check", "--problem", "13460", "--board", "board.txt", "--json", file
        command = sys.executable, "-I", "pysolver.pyz", *arguments
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, timeout=600)
        assert done.returncode == status
        assert words in json.loads(done.stdout)["message"]


def test_an_old_python_is_told_what_is_needed():
    pretend = "import sys; sys.version_info = (3, 9, 6); exec(open('pysolver/__main__.py').read())"
    done = subprocess.run([*PYTHON, "-c", pretend], capture_output=True, text=True, cwd=ROOT)
    assert (done.returncode, done.stdout) == (2, "")
    assert "needs Python 3.11 or later, and is running on 3.9" in done.stderr


def test_a_folder_that_takes_no_more_bytes_is_not_the_programs_fault(tmp_path):
    def allow_small_files_only():
        resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096))

    command = *PYSOLVER, "check", "--problem", "13460", saved(tmp_path, "mine.py", MARBLES)
    done = subprocess.run(
        command, capture_output=True, text=True, cwd=ROOT, preexec_fn=allow_small_files_only
    )
    assert (done.returncode, done.stdout) == (2, "")
    assert "Cannot read or write: File too large" in done.stderr


@pytest.mark.parametrize(
    ("name", "source", "words"),
    [
        (
            "a.js",
            "console.log(1)",
            "JavaScript, which is checked as a command: pysolver check --problem 13460 -- node",
        ),
        ("Main.kt", "fun main() {}", "Kotlin"),
        ("a.swift", "let n = readLine()!", "Swift"),
    ],
)
def test_another_language_is_named_with_its_command(tmp_path, name, source, words):
    done = pysolver("check", "--problem", 13460, saved(tmp_path, name, source))
    assert done.returncode == 2 and words in done.stderr


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (
            "input()\nout = open('output.txt', 'w')\nout.write('2')",
            "only standard output. Remove the line that opens the file. See line 2.",
        ),
        (
            "import io, sys\nsys.stdin = io.StringIO('3')\nprint(input())",
            "never reads standard input",
        ),
        (
            "input()\nfor n in 1, 2:\n    print('at', n)\nprint(2)",
            "Remove the debug prints: the judge reads them too. See line 3.",
        ),
        ("input()\nhoard = b'x' * 600 * 2**20\nprint(2)", "Memory limit for 13460"),
    ],
    ids=["a file", "its own input", "a debug print", "memory"],
)
def test_a_plain_cause_is_named_with_its_line(tmp_path, source, words):
    options = "--problem", 13460, "--seconds", 1, "--board", saved(tmp_path, "board.txt", TWO_TILTS)
    assert words in pysolver("check", *options, saved(tmp_path, "mine.py", source)).stdout
