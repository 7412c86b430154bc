"""Boards made for this project, for tests of every kind."""

import random

from tests.brute import maze_text, tile_text

MAZE = maze_text(["######", "#R..B#", "#.##.#", "#..O.#", "######"])
TILES = "3\n2 0 2\n4 4 8\n8 2 16\n"
IMPOSSIBLE = maze_text(["#####", "#ORB#", "#####"])
NEEDS_10 = maze_text(
    """########## #........# #......#.# #..#..O#.# #B#....#.#
    #...####.# #..##....# ###.R....# #..#..#..# ##########""".split()  # noqa: SIM905
)
NEEDS_11 = maze_text(
    """########## #......R## #........# #..#...### #........#
    #..#.....# #...##...# #.....#..# #...B#.O.# ##########""".split()  # noqa: SIM905
)


def full_tiles(size, seed=1, exponents=(1, 10)):
    rng = random.Random(seed)
    return tile_text([[2 ** rng.randint(*exponents) for _ in range(size)] for _ in range(size)])
