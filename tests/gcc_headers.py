"""Measures which headers declare which names under GCC, and writes languages/cpp/declared.py.

Run it with the judge's release of GCC:  python -m tests.gcc_headers g++-11
"""

import re
import subprocess
import sys
import textwrap
from collections import defaultdict
from pathlib import Path

TABLE = Path(__file__).parents[1] / "pysolver/languages/cpp/declared.py"
STANDARDS = "gnu++14", "gnu++17"

# By the header that is meant for them. A type is given whole, as it may be only declared.
STD_NAMES = {
    "algorithm": """all_of any_of binary_search copy count count_if equal fill fill_n find find_if
        for_each lower_bound max max_element min min_element next_permutation prev_permutation
        replace reverse rotate sort stable_sort transform unique upper_bound""",
    "array": "array<int,1>",
    "bitset": "bitset<1>",
    "deque": "deque<int>",
    "fstream": "fstream<> ifstream<> ofstream<>",
    "functional": "function<void()> greater<int>",
    "iomanip": "setfill setprecision setw",
    "iostream": "cerr cin cout",
    "limits": "numeric_limits<int>",
    "list": "list<int>",
    "map": "map<int,int> multimap<int,int>",
    "numeric": "accumulate iota",
    "queue": "priority_queue<int> queue<int>",
    "set": "multiset<int> set<int>",
    "sstream": "istringstream<> ostringstream<> stringstream<>",
    "stack": "stack<int>",
    "string": "stoi stoll string<> to_string",
    "tuple": "make_tuple tie tuple<int>",
    "unordered_map": "unordered_map<int,int>",
    "unordered_set": "unordered_set<int>",
    "utility": "make_pair pair<int,int> swap",
    "vector": "vector<int>",
}
C_NAMES = {
    "cassert": "assert",
    "cctype": "isalpha isdigit tolower toupper",
    "climits": "INT_MAX INT_MIN LLONG_MAX LLONG_MIN LONG_MAX LONG_MIN UINT_MAX",
    "cmath": "ceil exp fabs floor j0 j1 jn log log2 pow round sqrt y0 y1 yn",
    "cstdio": "fgets freopen getchar printf putchar puts scanf sprintf sscanf",
    "cstdlib": "abs atoi calloc div exit free malloc qsort rand",
    "cstring": "index memcmp memcpy memmove memset strcat strcmp strcpy strlen",
    "ctime": "clock time",
}
OTHER_HEADERS = """assert.h cfloat chrono cstddef cstdint ctype.h ios istream iterator limits.h
    malloc.h math.h memory memory.h ostream random stdbool.h stddef.h stdint.h stdio.h stdlib.h
    string.h time.h bits/stdc++.h"""
HEADERS = sorted([*STD_NAMES, *C_NAMES, *OTHER_HEADERS.split()])


def probes():
    """For each name: its header, and a line that compiles only where it is declared."""
    for header, entries in STD_NAMES.items():
        for entry in entries.split():
            name, is_type, _ = entry.partition("<")
            whole = f"char of_{name}[sizeof(std::{entry.removesuffix('<>')})];"
            yield name, header, whole if is_type else f"namespace n {{ using std::{name}; }}"
    for header, names in C_NAMES.items():
        for name in names.split():
            yield name, header, f"\n#ifndef {name}\nnamespace c {{ using ::{name}; }}\n#endif"


def declared_by(compiler, header, standard):
    source = f"#include <{header}>\n"
    source += "".join(f'#line 1 "{name}"\n{line}\n' for name, _, line in probes())
    command = [compiler, "-xc++", f"-std={standard}", "-fsyntax-only", "-w", "-"]
    said = subprocess.run(command, input=source, capture_output=True, text=True).stderr
    failed = re.findall(r"^(\w+):\d+:\d+: error", said, re.MULTILINE)
    return {name for name, _, _ in probes()} - set(failed)


def wrapped(words):
    lines = textwrap.wrap(" ".join(words), 84, break_on_hyphens=False)
    return '"""' + "\n        ".join(lines) + '"""' if len(lines) > 1 else f'"{"".join(lines)}"'


def main(compiler):
    declared = {
        header: set().union(*(declared_by(compiler, header, each) for each in STANDARDS))
        for header in HEADERS
    }
    groups = defaultdict(list)
    for name, home, _ in probes():
        others = [header for header in HEADERS if header != home and name in declared[header]]
        groups[home, *others].append(name)
    version = subprocess.check_output([compiler, "-dumpversion"], text=True).strip()
    rows = "".join(
        f"    (\n        {wrapped(names)},\n        {wrapped(headers)},\n    ),\n"
        for headers, names in groups.items()
    )
    TABLE.write_text(
        f'"""Which headers declare which names under GCC {version}. '
        f'Written by tests/gcc_headers.py."""\n\n'
        f"MEASURED_HEADERS = {wrapped(HEADERS)}\n\n"
        "# Names, and the headers that declare them in C++14 or C++17. The first header is the\n"
        "# one that is meant for them.\n"
        f"NAMES_AND_HEADERS = (\n{rows})\n"
    )


if __name__ == "__main__":
    main(sys.argv[1])
