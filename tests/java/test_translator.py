"""The page's Java against the real JDK."""

import re
import subprocess
from pathlib import Path

import pytest

from pysolver.languages.language import CompileError, Interrupted
from pysolver.registry import PROBLEMS, PUZZLES
from tests.java import expressions
from tests.java.hosts import java_program, jdk, outcomes, translator
from tests.programs.hosting import drive

TESTS = Path(__file__).parents[1]
TOURS = sorted((TESTS / "java/programs").glob("*.java"))
SOLUTIONS = sorted((TESTS / "programs").rglob("*.java"))

# Each is the body of a class, with its error on the line of the `!`.
ERRORS = {
    "cannot find symbol": [
        "void f() { int x = 1;\n! x = y; }",
        "void f() {\n! g(); }",
        "void f() {\n! BufferedReader in = null; }",
        "void f(String s) {\n! s.size(); }",
        "void f(int[] a) {\n! int n = a.length(); }",
        "void f(List<String> a) {\n! int n = a.length; }",
        "void f() { for (int i = 0; i < 2; i++) {}\n! i++; }",
    ],
    "missing return": [
        "int f(int x) { if (x > 0) return 1;\n! }",
        "int f(boolean b) { while (b) return 1;\n! }",
    ],
    "unreported exception": [
        "void f() {\n! System.in.read(); }",
        "void g() throws Exception {} void f() { try {\n! g(); } catch (RuntimeException e) {} }",
    ],
    "never thrown": ["void f() { try { f(); }\n! catch (java.io.IOException e) {} }"],
    "might not have been initialized": [
        "int f(boolean b) { int x; if (b) x = 1;\n! return x; }",
        "void f() { int x;\n! x++; }",
        "int f(int n) { int x; switch (n) { case 0: x = 1; break; case 1: x = 2; }\n! return x; }",
        "int f(int[] a) { int x; for (int each : a) x = each;\n! return x; }",
    ],
    "already defined": [
        "void f(int i) {\n! for (int i = 0; ; ) {} }",
        "int a;\n! int a;",
        "void f() {}\n! void f() {}",
    ],
    "incompatible types": [
        "void f() {\n! int x = 1L; }",
        "void f(int n) {\n! char c = n; }",
        "void f() {\n! String s = 'a'; }",
        "void f(int n) {\n! if (n) f(n); }",
        "void f() {\n! int x = Math.pow(2, 3); }",
        "void f() {\n! return 1; }",
        "void f() {\n! Long x = 1; }",
    ],
    "non-static": [
        "int n; static void f() {\n! n = 1; }",
        "void g() {} static void f() {\n! g(); }",
        "class Node {} static void f() {\n! new Node(); }",
    ],
    "unreachable": ["void f() { while (true) {}\n! f(); }", "void f() { return;\n! f(); }"],
    "bad operand": [
        "void f(String s) {\n! boolean b = s == 'a'; }",
        "void f(int n) {\n! boolean b = !n; }",
    ],
    "no suitable": ["void f(int n) {\n! f(); }", "void f(Queue<Integer> q) {\n! q.add(1, 2); }"],
    "final": ["static final int N = 1; void f() {\n! N = 2; }"],
    "abstract": [
        "\n! class A implements Comparable<A> {}",
        "void f() {\n! new Queue<Integer>(); }",
    ],
    "weaker access": ["class A implements Comparable<A> {\n! int compareTo(A o) { return 0; } }"],
}
BROKEN = [(words, body) for words, bodies in ERRORS.items() for body in bodies]


def as_class(name, body):
    main = "public static void main(String[] args) {}"
    return f"import java.util.*; class {name} {{ {main} {body.replace('!', ' ', 1)} }}"


@pytest.fixture(scope="module")
def page():
    with translator() as runner:
        yield runner


@pytest.fixture(scope="module")
def real():
    with jdk() as runner:
        yield runner


def assert_alike(page, real, source, inputs):
    assert outcomes(page, source, inputs) == outcomes(real, source, inputs)


@pytest.mark.parametrize("file", TOURS, ids=lambda file: file.stem)
def test_a_tour_of_the_language_runs_alike(page, real, file):
    inputs = [f"{case} x\nmore\n" for case in range(20 if file.stem == "Crashes" else 2)]
    assert_alike(page, real, file.read_text(), inputs)


@pytest.mark.parametrize("file", SOLUTIONS, ids=lambda file: file.stem)
def test_a_solution_runs_alike(page, real, file):
    problem = PROBLEMS[13460 if "marbles" in file.stem.lower() else 12100]
    boards = PUZZLES[problem.puzzle].cases().test_set(problem)
    assert_alike(page, real, file.read_text(), [str(board) for board in boards])


@pytest.mark.parametrize("seed", [1, 2])
def test_random_expressions_give_the_same_values(page, real, seed):
    assert_alike(page, real, expressions.program(seed, 300), [""])


def test_javac_finds_each_of_our_errors_on_the_same_line(tmp_path):
    files = [tmp_path / f"C{at}.java" for at in range(len(BROKEN))]
    for file, (_, body) in zip(files, BROKEN, strict=True):
        file.write_text(as_class(file.stem, body))
    go_on = "-XDshould-stop.ifError=FLOW", "-XDcompilePolicy=byfile"
    log = subprocess.run(["javac", *go_on, *files], capture_output=True, text=True).stderr
    found = set(re.findall(r"(C\d+)\.java:(\d+): error", log))
    assert found == {(file.stem, "2") for file in files}


@pytest.mark.parametrize(("words", "body"), BROKEN)
def test_a_usual_compile_error_stands_on_its_line(page, words, body):
    with pytest.raises(CompileError) as caught:
        drive(java_program(as_class("Main", body)).compile(), page)
    (_, line, text), *_ = caught.value.diagnostics
    assert line == 2 and words in text


def test_a_missing_semicolon_is_blamed_on_its_own_line(page):
    with pytest.raises(CompileError) as caught:
        drive(java_program(as_class("Main", "void f() {\nint x = 1\nx++; }")).compile(), page)
    assert caught.value.diagnostics[0][1:] == (2, "';' expected")


@pytest.mark.parametrize(
    ("body", "what"),
    [
        ("void f() {\n! new Thread().start(); }", "java.lang.Thread"),
        ("void f() {\n! Math.random(); }", "Math.random"),
        ("void f() {\n! Arrays.sort(new int[2], 0, 1); }", "sort(int[],int,int)"),
        ('void f() {\n! new java.math.BigInteger("1"); }', "java.math.BigInteger"),
    ],
)
def test_good_java_beyond_the_library_is_refused_and_not_blamed(page, body, what):
    with pytest.raises(Interrupted) as caught:
        drive(java_program(as_class("Main", body)).compile(), page)
    run = caught.value.run
    assert (run.ending, run.line, run.errors) == ("unsupported", 2, what)
