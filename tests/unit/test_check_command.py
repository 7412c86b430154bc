"""The command's links, and its sense of time."""

import zlib

import pytest

from pysolver.cli.check.link import fragment
from pysolver.cli.check.runners import stopwatch
from tests.programs.pretend import Pretend, prints


def test_a_link_opens_check_in_the_released_format():
    def link(problem, board):
        check = Pretend(problem, lambda text: prints(""))
        return fragment(check.puzzle, check.problem, check.run_on(board).case)

    maze = link(15644, "5 6\n######\n#R..B#\n#.##.#\n#..O.#\n######\n")
    assert maze.startswith("#v1-p15644-s5x6-cV3MDOV-x7y52-x10y42-x21y4f-mDR-tcheck-r-k")
    tiles = link(12100, "2\n1024 0\n2 2\n")
    body, _, checksum = tiles[1:].rpartition("-k")
    assert (body, int(checksum, 36)) == ("v1-p12100-s2x2-cB022-tcheck-r", zlib.crc32(body.encode()))


@pytest.mark.parametrize(
    ("platform", "share", "is_busy", "counted"),
    [
        ("linux", 1, True, 10),
        ("linux", 0.2, True, 2),
        ("linux", 4, True, 10),
        ("linux", 0, False, 10),
        ("darwin", 1, True, 5),
    ],
    ids=["alone", "on a busy computer", "on many cores", "asleep", "with no /proc"],
)
def test_only_the_programs_own_time_counts(monkeypatch, platform, share, is_busy, counted):
    now = 0
    monkeypatch.setattr(stopwatch, "_usage", lambda session: (now * share, is_busy))
    monkeypatch.setattr(stopwatch.time, "monotonic", lambda: now)
    monkeypatch.setattr(stopwatch.sys, "platform", platform)
    watch = stopwatch.Stopwatch(0)
    while now < 10:
        now += 0.125
        seconds = watch.read()
    assert seconds == pytest.approx(counted, abs=0.1)
