"""Which headers declare which names under GCC 11. Written by tests/gcc_headers.py."""

MEASURED_HEADERS = """
        algorithm array assert.h bits/stdc++.h bitset cassert cctype cfloat chrono climits
        cmath cstddef cstdint cstdio cstdlib cstring ctime ctype.h deque fstream functional
        iomanip ios iostream istream iterator limits limits.h list malloc.h map math.h
        memory memory.h numeric ostream queue random set sstream stack stdbool.h stddef.h
        stdint.h stdio.h stdlib.h string string.h time.h tuple unordered_map unordered_set
        utility vector"""

# Names, and the headers that declare them in C++14 or C++17. The first header is the one
# that is meant for them.
NAMES_AND_HEADERS = (
    (
        """all_of any_of binary_search count count_if find_if for_each max_element min_element
        next_permutation prev_permutation replace reverse rotate sort stable_sort transform
        unique upper_bound""",
        "algorithm bits/stdc++.h functional",
    ),
    (
        "copy equal fill fill_n lower_bound max min",
        """algorithm array bits/stdc++.h bitset cmath deque fstream functional iomanip ios
        iostream istream iterator list map math.h memory ostream queue random set sstream
        stack string tuple unordered_map unordered_set vector""",
    ),
    (
        "find",
        """algorithm bits/stdc++.h fstream functional iomanip ios iostream istream iterator
        ostream sstream""",
    ),
    (
        "array",
        """array algorithm bits/stdc++.h functional iomanip map memory tuple unordered_map
        unordered_set""",
    ),
    (
        "bitset",
        "bitset bits/stdc++.h",
    ),
    (
        "deque",
        "deque bits/stdc++.h queue stack",
    ),
    (
        "fstream ifstream ofstream",
        "fstream bits/stdc++.h",
    ),
    (
        "function",
        "functional algorithm bits/stdc++.h",
    ),
    (
        "greater",
        """functional algorithm bits/stdc++.h bitset fstream iomanip ios iostream istream
        iterator map memory numeric ostream queue random set sstream string unordered_map
        unordered_set""",
    ),
    (
        "setfill setprecision setw",
        "iomanip bits/stdc++.h",
    ),
    (
        "cerr cin cout",
        "iostream bits/stdc++.h",
    ),
    (
        "numeric_limits",
        "limits bits/stdc++.h chrono cmath math.h random",
    ),
    (
        "list",
        "list bits/stdc++.h",
    ),
    (
        "map multimap",
        "map bits/stdc++.h",
    ),
    (
        "accumulate iota",
        "numeric bits/stdc++.h random",
    ),
    (
        "priority_queue queue",
        "queue bits/stdc++.h",
    ),
    (
        "multiset set",
        "set bits/stdc++.h",
    ),
    (
        "istringstream ostringstream stringstream",
        "sstream bits/stdc++.h iomanip",
    ),
    (
        "stack",
        "stack bits/stdc++.h",
    ),
    (
        "stoi stoll string to_string",
        """string bits/stdc++.h bitset fstream iomanip ios iostream istream iterator ostream
        random sstream""",
    ),
    (
        "make_tuple tie tuple",
        """tuple algorithm bits/stdc++.h functional iomanip map memory unordered_map
        unordered_set""",
    ),
    (
        "unordered_map",
        "unordered_map algorithm bits/stdc++.h functional",
    ),
    (
        "unordered_set",
        "unordered_set bits/stdc++.h",
    ),
    (
        "make_pair pair",
        """utility algorithm array bits/stdc++.h bitset cmath deque fstream functional iomanip
        ios iostream istream iterator list map math.h memory ostream queue random set
        sstream stack string tuple unordered_map unordered_set vector""",
    ),
    (
        "swap",
        """utility algorithm array bits/stdc++.h bitset chrono cmath deque fstream functional
        iomanip ios iostream istream iterator list map math.h memory numeric ostream queue
        random set sstream stack string tuple unordered_map unordered_set vector""",
    ),
    (
        "vector",
        "vector algorithm bits/stdc++.h functional queue random",
    ),
    (
        "assert",
        "cassert assert.h bits/stdc++.h",
    ),
    (
        "isalpha isdigit tolower toupper",
        """cctype bits/stdc++.h bitset ctype.h fstream iomanip ios iostream istream iterator
        ostream random sstream string""",
    ),
    (
        "INT_MAX INT_MIN LLONG_MAX LLONG_MIN LONG_MAX LONG_MIN UINT_MAX",
        "climits bits/stdc++.h limits.h",
    ),
    (
        "ceil exp fabs floor j0 j1 jn log log2 pow round sqrt y0 y1 yn",
        "cmath bits/stdc++.h math.h random",
    ),
    (
        "fgets freopen getchar printf putchar puts scanf sprintf sscanf",
        """cstdio bits/stdc++.h bitset fstream iomanip ios iostream istream iterator malloc.h
        ostream random sstream stdio.h string""",
    ),
    (
        "abs atoi div exit qsort rand",
        """cstdlib algorithm bits/stdc++.h bitset cmath fstream functional iomanip ios iostream
        istream iterator math.h ostream random sstream stdlib.h string""",
    ),
    (
        "calloc free malloc",
        """cstdlib algorithm bits/stdc++.h bitset cmath fstream functional iomanip ios iostream
        istream iterator malloc.h math.h ostream random sstream stdlib.h string""",
    ),
    (
        "index memcmp memcpy memmove memset strcat strcmp strcpy strlen",
        "cstring bits/stdc++.h memory.h string.h",
    ),
    (
        "clock time",
        """ctime bits/stdc++.h bitset chrono fstream iomanip ios iostream istream iterator
        memory ostream random sstream string time.h""",
    ),
)
