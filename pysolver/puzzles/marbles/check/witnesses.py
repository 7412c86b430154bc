"""Mazes that each show one mistake. Most change even 13459's yes or no. A search found them."""

from pysolver.puzzles.marbles.board import MarbleBoard


def maze(rows: str) -> MarbleBoard:
    return MarbleBoard.from_cells(rows.split())


# The smallest that the generator finds for these numbers of tilts.
NEEDS_9 = maze("###### ##...# #R#BO# #...## ######")
NEEDS_10 = maze("###### #...O# #.#RB# ##..## ######")
NEEDS_11 = maze("####### ##..R## #O.#..# #.B#.## #######")
NEEDS_12 = maze("####### #RB..## ##O#..# ###...# #######")
# For programs that give up after dozens of tilts: these need 17, 21, 25, 31, 36, 42, 49 and 97.
DEEP = [
    maze("###### #..#.# ##.O.# #..B.# #.R### ######"),
    maze("######## #.#O#BR# #....#.# #..#...# ########"),
    maze("####### #...#.# #.#.O.# ##B...# ##R.### #######"),
    maze("######## #..R#..# #.O#...# #.#..#.# #.B.#..# ########"),
    maze("######## #..#...# #.#..#.# #...##.# #..#O#.# ###R.B.# ########"),
    maze("######## ###R.B.# ##.#O#.# ##..#..# #..#..## #.#..### #...#.## ########"),
    maze("######### ##BO##.## #.R...#.# #.###..## ##...#..# #..#..#.# #...#...# #########"),
    maze(
        "########## ##...##..# #..#.#...# #.##...#.# #..#.#.### "
        "##..#...## ###..#..## ##.#.....# #.###O#BR# ##########"
    ),
]

WITNESSES = {
    "red-only": [maze("##### #O.B# #.R.# #####")],
    "both-fall": [maze("##### #RBO# #####"), maze("###### #R.BO# ######")],
    "red-blocks": [maze("##### #BRO# #####"), maze("###### #B.RO# ######")],
    "overlap": [maze("##### #B.O# #.R.# #####")],
    "nine-tilts": [NEEDS_10],
    "eleven-tilts": [NEEDS_11],
    "gives-up": [maze("##### #ROB# #####"), maze("##### #BOR# #####")],
    "keeps-limit": [NEEDS_12, NEEDS_11],
    "shared-board": [maze("#### #O.# #.R# #B.# ####"), maze("##### #B.O# #.R.# #####")],
}
# The judge's largest: one needs all ten tilts, and one has 359 positions and no way out.
LARGEST = [
    maze(
        "########## ##..#...## #.......## ##......R# #........# "
        "#B#.O....# #.#.###..# #..#.....# #...##...# ##########"
    ),
    maze(
        "########## #...#.#..# ##......B# #...R....# ##...O..## "
        "#....#...# #..#..#..# #.#.#.#..# #....#.#.# ##########"
    ),
]
# These have few routes within ten tilts, which between them need every tilt at every depth, every
# turn, and every rule in every direction.
FEW_ROUTES = [
    maze("###### #....# ##.#.# #.#..# #OBR.# ######"),
    maze("###### ##.R.# ##...# #B.#.# #O#..# ######"),
    maze("###### #.#.O# #..#B# #...R# #...## ######"),
    maze("###### #.RBO# #..#.# #.#.## #....# ######"),
    maze("###### #....# #.#..# #.R.## #.B.O# ######"),
    maze("###### #....# #.#RB# #....# #..#O# ######"),
    maze("###### #O.B.# ##.R.# #..#.# #....# ######"),
    maze("###### #O#..# #....# #BR#.# #....# ######"),
    maze("##### #...# #.#O# #.B.# #.R## #####"),
]
# The marbles can go round for ever, so a search must skip what it has seen.
NO_WAY_OUT = maze("###### #R.#O# #.B### ######")
RULES_TO_THE_LEFT = [
    maze("###### #...R# #O#.B# ######"),  # Each marble rolls up to a wall,
    maze("##### #R.O# #B..# #####"),  # or stays against one.
    maze("###### #..RB# #O#### ######"),  # Blue stops behind red,
    maze("####### #.B..R# #O##### #######"),  # and red behind blue,
    maze("###### #R..B# #O#### ######"),  # also if the first does not move,
    maze("####### #.R#.B# #O##### #######"),  # but not through a wall.
    maze("###### #.O.R# #B...# ######"),  # Red falls, and does not roll over the hole.
    maze("###### #.O.B# #...R# ######"),  # So does blue.
    maze("###### #.ORB# ######"),  # A marble that has fallen blocks nothing,
    maze("###### #O.BR# ######"),  # whichever it is.
    maze("####### #.BO.R# #######"),  # One falls while the other rolls on.
    maze("########## #.......R# #O..#...B# ##########"),
]
SAMPLES = [
    (maze("###### #R..B# #.##.# #..O.# ######"), "L"),
    (maze("###### #O.RB# ######"), "L"),
]
