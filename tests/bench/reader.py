"""5 MB of some kinds of text. Reading should take linear time, and under 256 MB."""

import contextlib
import random
import resource
import subprocess
import sys

import pysolver
from tests.bench.measure import duration, heading, ratio, row, size, timed

LENGTH = 5 * 2**20
COMMAND = [sys.executable, "-m", "tests.bench.reader"]
WRONG = list(map(str, range(100)))


def tiles(rng, side, cells):
    return "".join(" ".join(rng.choices(cells, k=side)) + "\n" for _ in range(side))


def maze(rng):
    inside = [*"RBO", *rng.choices("#..", k=6)]
    rng.shuffle(inside)
    rows = "".join(f"#{''.join(inside[at : at + 3])}#\n" for at in (0, 3, 6))
    return f"5 5\n#####\n{rows}#####\n"


# Each makes one piece of its text. Random ones leave the reader little to remember.
TEXTS = {
    "Prose": lambda rng: f"The marbles roll {rng.randrange(10**6)} ways, until they stop.\n",
    "Random mazes": maze,
    "Damaged 2×2 boards": lambda rng: "2\n" + tiles(rng, 2, WRONG),
    "Random marks": lambda rng: rng.choice('#.ROB0248 \n\n,[]"x'),
    "Nested lists": lambda rng: "[[2,",
}


def text_of(name, length=LENGTH):
    rng, text = random.Random(1), bytearray()
    while len(piece := TEXTS[name](rng).encode()) + len(text) <= length:
        text += piece
    return text.decode()


def read(text):
    with contextlib.suppress(pysolver.BoardError):
        pysolver.parse_all(text)


def measure(name):
    """In a process of its own, so that the peak of its memory belongs to this text."""
    (_, fifth), (_, seconds) = (timed(read, text_of(name, n)) for n in (LENGTH // 5, LENGTH))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    peak_bytes = peak if sys.platform == "darwin" else peak * 1024
    row(name, duration(seconds), ratio(seconds, fifth), size(peak_bytes))


def run():
    heading("Reading", "5 MB of", "Time", "Against 1 MB", "Peak memory")
    # A process starts with its parent's peak of memory, so a small parent comes between.
    subprocess.run(COMMAND, check=True)


if __name__ == "__main__":
    if sys.argv[1:]:
        measure(sys.argv[1])
    else:
        for name in TEXTS:
            subprocess.run([*COMMAND, name], check=True)
