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


def walled_in_hole(size, seed=2, walls=0.2):
    """Impossible, so the search meets every state that it can reach."""
    rng = random.Random(seed)
    rows = [["#" if rng.random() < walls else "." for _ in range(size)] for _ in range(size)]
    for index in range(size):
        rows[0][index] = rows[-1][index] = rows[index][0] = rows[index][-1] = "#"
    rows[1][1:3], rows[2][1] = "O#", "#"
    rows[size // 3][size // 3], rows[size * 2 // 3][size * 2 // 3] = "RB"
    return maze_text(rows)


# With a move limit of 20, its search runs for minutes.
SLOW = full_tiles(20)
DAMAGED = maze_text(["#####", "#R.B#", "#.X.#", "#..O#", "#####"])
