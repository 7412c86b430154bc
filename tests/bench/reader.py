"""Reading takes linear time if four times the text takes about four times as long."""

import contextlib

import pysolver
from tests.bench.measure import duration, heading, ratio, row, timed
from tests.boards import DAMAGED, MAZE, TILES

SMALL, LARGE = 2**18, 2**20
REPEATED = {
    "Prose": "The marbles roll, 4 ways, until they stop.\n",
    "Good boards": f"{MAZE}\n{TILES}\n",
    "Damaged boards": f"{DAMAGED}\n",
    "One line of walls": "#",
    "One line of numbers": "2 ",
    "One number": "1",
    "Lone numbers": "2\n",
    "Open brackets": "[",
    "Nested lists": "[[2,",
    "Comment marks": "// ",
    "Quotes": '"#',
}


def read(text):
    with contextlib.suppress(pysolver.BoardError):
        pysolver.parse_all(text)


def run():
    read(MAZE + TILES)
    heading("Reading", "Text", "256 KB", "1 MB", "Growth")
    for name, unit in REPEATED.items():
        small, large = (timed(read, unit * (count // len(unit)))[1] for count in (SMALL, LARGE))
        row(name, duration(small), duration(large), ratio(large, small))
