"""Records what the recordings lack, and rewrites expected.txt. Those named are recorded anew."""

import sys
from concurrent.futures import ProcessPoolExecutor

from tests.traces import EXPECTED, Replay, described, traced
from tests.traces.mistakes import MISTAKES


def record(name):
    replay = Replay(name)
    if name in sys.argv[1:]:
        replay.recorded = {}
    trace = traced(name, replay)
    if replay.used != replay.recorded:
        replay.save()
    return described(name, trace)


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        EXPECTED.write_text("\n\n".join(pool.map(record, MISTAKES)) + "\n", encoding="utf-8")
