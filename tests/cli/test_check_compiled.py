"""The check command on C, C++ and Java."""

import os
import shutil
import subprocess

import pytest

from tests.cli.checking import TWO_TILTS, check, check_source, saved
from tests.cli.command import pysolver
from tests.programs import FOLDER, edit
from tests.programs.habits import GCC_HABITS, NO_INCLUDE

JAVA = (FOLDER / "Marbles.java").read_text()
needs_cpp = pytest.mark.skipif(not shutil.which("g++"), reason="needs g++")
needs_java = pytest.mark.skipif(not shutil.which("javac"), reason="needs a JDK")


@needs_cpp
@pytest.mark.parametrize(("limit", "like"), [(10, None), (9, "nine-tilts")])
def test_a_compiled_command(tmp_path, limit, like):
    program = tmp_path / "a b; c.out"
    subprocess.run(["g++", f"-DLIMIT={limit}", FOLDER / "marbles.cpp", "-o", program], check=True)
    report = check(13460, "--", program, boards=80)
    assert report["verdict"] == ("wrong-answer" if like else "passed")
    assert report.get("behaves_like") == like


@needs_cpp
def test_cpp_with_local_habits(tmp_path):
    source = """#include <variant>
        #include <cstdio>
        using namespace std;
        bool visit[9];
        int main() {
        #ifndef ONLINE_JUDGE
            freopen("guarded.txt", "r", stdin);
        #endif
            freopen("input.txt", "r", stdin);
            int rows; scanf("%d", &rows); visit[0] = printf("%d", rows - 3);
        }"""
    report = check_source(tmp_path, source, name="my file.cc", board=TWO_TILTS)
    assert report["verdict"] == "passed"
    assert [note.split(",")[0] for note in report["notes"]] == [
        "Line 9: The program reads input.txt"
    ]


@needs_cpp
def test_an_index_out_of_bounds_is_the_likely_cause_of_a_wrong_answer(tmp_path):
    source = """#include <stdio.h>
        int grid[3][3], new;
        int main() { scanf("%d", &new);
            printf("%d", grid[0][new]); }"""
    report = check_source(tmp_path, source, name="mine.c", board=TWO_TILTS)
    assert report["verdict"] == "wrong-answer"
    assert report["notes"] == ["Line 4: An index is out of bounds. That is the likely cause."]


@needs_cpp
def test_a_crash_in_c_names_its_line(tmp_path):
    file = saved(tmp_path, "mine.c", "int *volatile place;\nint main() {\n  return *place;\n}")
    report = pysolver("check", "--problem", 13460, "--board", saved(tmp_path, "b", TWO_TILTS), file)
    assert "crashed: SIGSEGV. See line 3." in report.stdout


@needs_java
def test_java_whatever_it_is_called(tmp_path):
    report = check_source(tmp_path, JAVA, name="13460 풀이.java", boards=80)
    assert (report["verdict"], report["incomplete"]) == ("passed", False)
    file, renaming = report["notes"]
    assert "practice.week1.Marbles" in renaming
    assert file.startswith("Line 29: The program reads input.txt")


@needs_java
def test_wrong_java_is_explained(tmp_path):
    report = check_source(tmp_path, edit(JAVA, "LIMIT = 10", "LIMIT = 9"), name="Main.java")
    assert report["behaves_like"] == "nine-tilts"


@needs_java
def test_a_java_crash_names_its_line(tmp_path):
    source = """class Main { public static void main(String[] args) {
        "".charAt(1); } }"""
    file = saved(tmp_path, "Mine.java", source)
    report = pysolver("check", "--problem", 13460, "--seconds", 600, file).stdout
    assert "crashed: StringIndexOutOfBoundsException. See line 2." in report
    assert "Main.main(Mine.java:2)" in report
    assert "tiltlab" not in report


@needs_java
def test_java_that_writes_to_its_descriptor_from_a_thread(tmp_path):
    source = """import java.io.*;
        public class Main { public static void main(String[] args) {
            new Thread(null, () -> {
                new PrintStream(new FileOutputStream(FileDescriptor.out)).println(2);
                Runtime.getRuntime().exit(0);
            }, "deep", 1 << 26).start(); } }"""
    boards = TWO_TILTS + "\n" + TWO_TILTS.replace("R..B", "R.B.")
    report = check_source(tmp_path, source, name="Main.java", board=boards)
    assert (report["verdict"], report["tested"], report["notes"]) == ("passed", 2, [])


@pytest.mark.parametrize(
    ("name", "source", "words"),
    [
        pytest.param("a.cpp", "int main() {\n  oops;\n}", "a.cpp:2:", marks=needs_cpp),
        pytest.param("A.java", "class Main {\n  oops;\n}", "A.java:2:", marks=needs_java),
        pytest.param("A.java", "class Main {}", "there is none", marks=needs_java),
    ],
)
def test_a_source_that_does_not_compile(tmp_path, name, source, words):
    done = pysolver("check", "--problem", 13460, saved(tmp_path, name, source))
    assert (done.returncode, done.stdout) == (2, "")
    assert words in done.stderr


@pytest.mark.parametrize(("name", "words"), [("a.cpp", "Install GCC"), ("A.java", "Install a JDK")])
def test_a_missing_compiler_says_what_to_install(tmp_path, monkeypatch, name, words):
    monkeypatch.setenv("PATH", str(tmp_path))
    done = pysolver("check", "--problem", 13460, saved(tmp_path, name, ""))
    assert (done.returncode, done.stdout) == (2, "")
    assert words in done.stderr


def test_the_stub_that_macos_has_for_javac_is_no_compiler(tmp_path, monkeypatch):
    for name in "java", "javac":
        stub = saved(tmp_path, name, "#!/bin/sh\necho Unable to locate a Java Runtime.\nexit 1")
        stub.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    done = pysolver("check", "--problem", 13460, saved(tmp_path, "Main.java", JAVA))
    assert done.returncode == 2 and "Install a JDK" in done.stderr


@needs_java
def test_java_that_needs_a_newer_release_gets_a_note(tmp_path):
    source = """class Main { public static void main(String[] args) {
        System.out.println(switch (new java.util.Scanner(System.in).nextInt()) { default -> 2; });
    } }"""
    report = check_source(tmp_path, source, name="Main.java", board=TWO_TILTS)
    assert report["verdict"] == "passed"
    assert report["notes"][0].startswith("Line 2: This needs a newer Java")


@needs_cpp
def test_an_endless_loop_in_cpp_has_its_line(tmp_path):
    source = "int n = 1;\nint main() {\n  while (*(volatile int *)&n) {\n    n = 1;\n  }\n}"
    options = "--problem", 12100, "--board", saved(tmp_path, "board.txt", "1\n2\n")
    report = pysolver("check", *options, saved(tmp_path, "mine.cpp", source)).stdout
    assert "Time limit for 12100. The program never ends on this 1×1 board. See line 3." in report


@pytest.mark.parametrize("compiler", ["g++", "clang++"])
def test_what_gcc_takes_is_taken_under_either_compiler(tmp_path, monkeypatch, compiler):
    if not shutil.which(compiler):
        pytest.skip(f"needs {compiler}")
    library = "-stdlib=libc++" * (compiler == "clang++")  # As on macOS.
    script = saved(tmp_path, "g++", f'#!/bin/sh\nexec {shutil.which(compiler)} {library} "$@"')
    script.chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}:{os.environ['PATH']}")
    report = check_source(tmp_path, GCC_HABITS, name="mine.cpp", board=TWO_TILTS)
    assert report["verdict"] == "passed"
    done = pysolver("check", "--problem", 13460, saved(tmp_path, "a.cpp", NO_INCLUDE))
    assert done.returncode == 2 and "Add #include <queue>" in done.stderr
