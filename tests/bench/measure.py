import gc
import time
import tracemalloc

import pysolver


def solve(text, problem=None, limit=None):
    return pysolver.solve(pysolver.parse(text), problem, limit)


def timed(function, *arguments):
    """The result, and the seconds that it took."""
    gc.collect()  # Or this run could pay for the garbage of the one before.
    started = time.perf_counter()
    return function(*arguments), time.perf_counter() - started


def peak_bytes(function, *arguments):
    """A run of its own, since tracing slows it several times over."""
    tracemalloc.start()
    try:
        function(*arguments)
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def duration(seconds):
    if seconds >= 1:
        return f"{seconds:.1f} s"
    return f"{seconds * 1000:.{1 if seconds < 0.01 else 0}f} ms"


def size(count):
    return f"{count / 1e6:.1f} MB" if count >= 1e6 else f"{count / 1e3:.0f} KB"


def ratio(top, bottom):
    return f"{top / bottom:.{0 if top > 10 * bottom else 2}f}×"


def heading(title, *columns):
    print(f"\n### {title}\n")
    row(*columns)
    print("|---" * len(columns) + "|")


def row(*cells):
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)
