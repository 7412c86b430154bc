"""Boards that show mistakes. A search found them."""

from pysolver.puzzles.tiles.board import TileBoard


def squares(*boards: str) -> list[TileBoard]:
    return [TileBoard.from_cells([row.split() for row in rows.split("/")]) for rows in boards]


# For each classic mistake: first within five moves, then ten.
WITNESSES = {
    "merges-twice": squares("4 2 8 / 0 4 8 / 2 4 0", "2 4 16 / 64 2 0 / 8 0 32"),
    "wrong-end": squares(
        "2 2 2 / 2 4 2 / 2 2 2", "2 16 0 / 8 8 8 / 4 4 16", "64 32 2 / 4 16 2 / 8 2 0"
    ),
    "gap": squares("4 2 4 / 8 0 0 / 2 8 8", "0 4 2 / 2 0 2 / 2 4 0"),
    "one-move-short": squares("0 0 2 / 0 4 8 / 2 0 0", "8 0 2 / 0 4 4 / 4 8 2"),
    "one-move-too-many": squares("8 4 0 / 0 0 16 / 8 32 2", "2 64 128 / 16 4 0 / 256 32 16"),
    "greedy": squares("0 2 / 2 4"),
    "shared-board": squares("4 2 8 / 0 4 8 / 2 4 0"),
    "depth-blind": squares("16 0 0 / 2 16 2 / 16 16 8", "8 64 32 / 16 8 2 / 4 0 4"),
}
# By the move limit. These have few best routes, which between them need every move at every depth,
# every move after every other, and every rule in every direction.
FEW_ROUTES = {
    5: squares(
        "8 0 4 / 8 16 16 / 8 16 2",
        "4 16 0 / 8 2 2 / 0 8 0",
        "2 64 4 64 / 4 8 0 16 / 4 64 0 0 / 64 16 4 64",
        "16 0 4 8 / 8 0 4 8 / 2 2 0 8 / 0 8 16 4",
        "4 0 16 0 / 4 2 8 0 / 16 4 4 0 / 8 8 4 4",
        "2 2 2 / 8 4 4 / 4 8 0",
        "4 4 8 / 4 2 4 / 8 4 2",
        "0 2 0 4 / 2 16 8 2 / 4 0 4 0 / 0 8 16 8",
        "8 16 4 4 / 8 4 2 0 / 4 4 8 16 / 4 0 0 0",
        "4 8 0 8 / 0 2 8 16 / 0 16 2 8 / 2 4 8 0",
        "4 0 0 2 / 8 2 16 4 / 0 8 2 8 / 8 16 8 0",
        "0 8 4 2 / 8 2 16 0 / 16 8 2 0 / 8 0 8 4",
        "0 8 16 8 / 8 2 8 0 / 4 16 2 8 / 2 0 0 4",
    ),
    10: squares(
        "32 8 4 / 2 32 0 / 8 32 16",
        "64 16 8 / 4 8 8 / 2 64 8",
        "8 64 2 / 8 8 4 / 8 16 64",
        "2 4 64 / 64 8 16 / 8 8 8",
        "8 8 8 / 16 8 64 / 64 4 2",
        "2 8 2 / 2 0 2 / 4 8 4",
        "2 2 4 / 8 0 8 / 2 2 4",
        "8 16 0 / 16 0 2 / 4 2 16",
        "8 16 4 / 16 0 2 / 0 2 16",
        "32 16 4 2 / 256 32 8 128 / 32 4 0 16 / 16 0 4 4",
        "2 4 16 32 / 128 8 32 256 / 16 0 4 32 / 4 4 0 16",
        "32 256 32 16 / 16 32 4 0 / 4 8 0 4 / 2 128 16 4",
        "2 128 16 4 / 4 8 0 4 / 16 32 4 0 / 32 256 32 16",
        "2 16 0 8 / 32 32 8 8 / 0 8 4 2 / 4 0 0 8",
        "8 0 16 2 / 8 8 32 32 / 2 4 8 0 / 8 0 0 4",
        "2 32 0 4 / 16 32 8 0 / 0 8 4 0 / 8 8 2 8",
        "8 8 2 8 / 0 8 4 0 / 16 32 8 0 / 2 32 0 4",
    ),
}
RULES_TO_THE_LEFT = squares(
    "0 2 / 0 0",  # A tile slides,
    "2 4 / 8 0",  # unless it is against the wall or another tile.
    "0 0 2 / 0 4 8 / 4 0 2",  # It slides all the way.
    "2 2 / 0 0",  # Equal tiles merge,
    "2 0 2 / 0 4 4 / 0 0 0",  # across a gap too,
    "2 4 2 / 0 0 0 / 0 0 0",  # but not across a tile.
    "2 2 4 / 0 0 0 / 0 0 0",  # A new tile does not merge again,
    "4 2 2 / 0 0 0 / 0 0 0",  # from either side.
    "2 2 2 / 0 0 0 / 0 0 0",  # The pair nearest the wall goes first.
    "2 2 2 2 / 2 2 4 4 / 8 4 4 2 / 0 2 4 4",  # A row may have two merges,
    "2 2 0 / 2 2 0 / 4 4 4",  # and rows do not mind each other.
    "1024",
)
SAMPLES = list(zip(squares("2 0 2 / 4 4 8 / 8 2 16", "4 0 / 4 8"), "LD", strict=True))
