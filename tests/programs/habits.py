"""Right submissions for 13460, with the habits that trip up another runtime than the judge's."""

from tests.programs import ANSWER, MARBLES, edit

RESULT = "str(len(route) or -1)"


def printing(how):
    return "import atexit, io, os, sys\n" + edit(MARBLES, ANSWER, how)


HABITS = {
    "os.read": "import io, os\nlines = io.BytesIO(os.read(0, os.fstat(0).st_size))\n"
    "input = lambda: lines.readline().decode().strip()\n" + MARBLES,
    "/dev/stdin": "import sys\nsys.stdin = open('/dev/stdin')\n" + MARBLES,
    "open(1)": printing(f"out = open(1, 'w')\nout.write({RESULT})"),
    "os._exit": printing(f"os.write(1, {RESULT}.encode())\nprint('unflushed')\nos._exit(0)"),
    "atexit": printing(f"atexit.register(print, {RESULT})"),
    "rewrapped stdout": printing(f"sys.stdout = io.TextIOWrapper(sys.stdout.buffer)\n{ANSWER}"),
    "debug on stderr": printing(f"print(route, file=sys.stderr)\n{ANSWER}"),
    "64-bit maxsize": "import sys\nassert sys.maxsize > 10**18\n" + MARBLES,
    "deep cached recursion": "import functools, sys\nsys.setrecursionlimit(10**6)\n"
    "@functools.cache\ndef down(n): return n and down(n - 1)\ndown(20000)\n" + MARBLES,
    "resource": "import resource\nresource.setrlimit(resource.RLIMIT_STACK, (2**22, -1))\n"
    "assert resource.getrusage(resource.RUSAGE_SELF).ru_utime >= 0\n" + MARBLES,
    "64-bit array": "from array import array\nassert array('L', [2**40])[0] == 2**40\n" + MARBLES,
    "changed builtins and modules": "import builtins, math, sys\n"
    "assert not hasattr(math, 'mine') and 'mine' not in globals()\n"
    f"assert sys.getrecursionlimit() < 9999\n{MARBLES}\n"
    "sys.setrecursionlimit(9999)\nmine = math.mine = builtins.len = builtins.print = None\n",
}

OUT_OF_REACH = {
    "numpy": "import numpy\n" + MARBLES,
    "threads that wait": "import queue\nqueue.Queue().get()\n" + MARBLES,
    "a dead interpreter": "import sys\nsys.setrecursionlimit(10**6)\n"
    "def down(n): return n and max(map(down, [n - 1]))\ndown(20000)\n" + MARBLES,
}

# It prints 2. GCC takes all of this, and Clang none of it as it stands.
GCC_HABITS = """#include <bits/stdc++.h>
using namespace std;
struct Cell { int y; bool operator<(const Cell& other) { return y < other.y; } };
Cell many[1000000];
int big[10000000];
main() {
  uint n;
  cin >> n;
  bool seen[n][n] = {false};
  long wide = n;
  vector<Cell> cells = {{wide}, {4}};
  sort(cells.begin(), cells.end());
  cout << __gcd(cells[0].y, 6) + seen[0][0] + many[n].y + big[n];
}"""
NO_INCLUDE = "#include <iostream>\nint main() {\n  std::queue<int> waiting;\n}"
