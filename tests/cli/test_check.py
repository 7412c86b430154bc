import json
import os
import shutil
import subprocess
import sys

import pytest

from tests.cli.command import PYTHON, pysolver
from tests.programs import FOLDER, MARBLES, RIGHT, WRONG, cells_of, right_answer


def check(problem, *command, boards=400):
    limits = "--seed", 1, "--boards", boards, "--seconds", 600
    done = pysolver("check", "--problem", problem, *limits, "--json", "--", *command)
    report = json.loads(done.stdout)
    assert done.returncode == (report["verdict"] != "passed")
    return report


def check_python(problem, source, **limits):
    return check(problem, *PYTHON, "-c", source, **limits)


@pytest.mark.parametrize("name", WRONG)
def test_a_wrong_program_is_caught_shrunk_and_explained(name):
    program = WRONG[name]
    report = check_python(program.problem, program.source)
    assert (report["verdict"], report["behaves_like"]) == (program.verdict, program.behaves_like)
    assert cells_of(report["input"]) <= program.most_cells
    assert int(report["expected"].split()[0]) == right_answer(program.problem, report["input"])
    alone = subprocess.run(
        [*PYTHON, "-c", program.source], input=report["input"], capture_output=True, text=True
    )
    assert alone.stdout.rstrip() == report["got"] != report["expected"]


@pytest.mark.parametrize("name", RIGHT)
def test_a_right_program_passes(name):
    report = check(RIGHT[name].problem, sys.executable, "-c", RIGHT[name].source, boards=25)
    assert report["verdict"] == "passed"
    assert report["tested"] >= 10
    assert "no proof" in report["message"]


@pytest.mark.skipif(not shutil.which("g++"), reason="needs g++")
@pytest.mark.parametrize(("limit", "like"), [(10, None), (9, "nine-tilts")])
def test_a_compiled_program(tmp_path, limit, like):
    program = tmp_path / "a b; c.out"
    subprocess.run(["g++", f"-DLIMIT={limit}", FOLDER / "marbles.cpp", "-o", program], check=True)
    report = check(13460, program)
    assert report["verdict"] == ("wrong-answer" if like else "passed")
    assert report.get("behaves_like") == like


def test_endless_output_is_cut_short():
    assert "more than 1 MB" in check_python(13460, "while True: print('x' * 999)")["message"]


def test_an_endless_loop_is_a_time_limit():
    command = *PYTHON, "-c", "while True: pass"
    done = pysolver("check", "--problem", 13460, "--seconds", 1, "--json", "--", *command)
    assert json.loads(done.stdout)["verdict"] == "time-limit"


def test_no_process_is_left_behind(tmp_path):
    stray = (
        "import subprocess\n"
        "child = subprocess.Popen(['sleep', '600'], start_new_session=True)\n"
        f"print(child.pid, file=open({str(tmp_path / 'pids')!r}, 'a'))\n"
    )
    assert check_python(13460, stray + MARBLES, boards=3)["verdict"] == "passed"
    pids = (tmp_path / "pids").read_text().split()
    assert len(pids) == 3
    for pid in pids:
        with pytest.raises(ProcessLookupError):
            os.kill(int(pid), 0)


def test_the_report_for_people_names_the_mistake():
    command = *PYTHON, "-c", WRONG["both-fall"].source
    report = pysolver("check", "--problem", 13460, "--seed", 7, "--", *command).stdout
    for words in ("Wrong answer", "Expected:\n-1", "Both falling counts as a win", "--seed 7"):
        assert words in report
