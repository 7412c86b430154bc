"""Programs in every style and language, with one mistake each, and what it should be called."""

from typing import NamedTuple

from tests.programs.styles import source


class Mistake(NamedTuple):
    program: str
    edit: tuple[str, str] | None
    board: str
    kind: str
    code: str | None
    """On one of the lines that are named. None where the fault has no line of its own."""
    words: str
    problem: int | None = None

    @property
    def source(self):
        return source(self.program, *filter(None, [self.edit]))


TEN_TILTS = "######/#...O#/#.#RB#/##..##/######"
ELEVEN_TILTS = "#######/##..R##/#O.#..#/#.B#.##/#######"
FIVE_MOVES = "0 0 2/0 4 8/2 0 0"
SIX_MOVES = "4 2 8/0 4 8/2 4 0"
FOUR_CALLS = """\
    search(left(board), depth + 1)
    search(right(board), depth + 1)
    search(up(board), depth + 1)
    search(down(board), depth + 1)
"""
THREE_OF_FOUR_CALLS = """\
    for way in range(3):
        if way == 0:
            search(left(board), depth + 1)
        elif way == 1:
            search(right(board), depth + 1)
        elif way == 2:
            search(up(board), depth + 1)
        else:
            search(down(board), depth + 1)
"""

MISTAKES = {
    "the wrong marble steps back": Mistake(
        "marbles_integers",
        ("red_far > blue_far", "red_far > blue_far and way != 2"),
        "####/#.R#/#OB#/####",
        "wrong-move",
        "_far > ",
        "after ↓ from here, red should stop at (1,2); yours is at (2,2). Also, blue",
    ),
    "the wrong marble always steps back": Mistake(
        "marbles_integers",
        ("red_far > blue_far", "red_far < blue_far"),
        "####/#.O#/#RB#/####",
        "wrong-move",
        "_far < ",
        "after → from here, red should stop at (2,1); yours is at (2,2).",
    ),
    "the marbles share a cell": Mistake(
        "marbles_integers",
        ("if (ry2, rx2) == (by2, bx2):", "if False:"),
        "#####/#O..#/#.RB#/#####",
        "wrong-move",
        "y, x, far = ",
        "after → from here, red should stop at (2,2); yours is at (2,3).",
    ),
    "the hole is typed as a zero": Mistake(
        "marbles_integers",
        ('while maze[y][x] != "O"', 'while maze[y][x] != "0"'),
        "#####/#ROB#/#####",
        "wrong-move",
        "roll(by, bx",
        "should fall into the hole",
    ),
    "only red is remembered": Mistake(
        "marbles_integers",
        ("key = ry2, rx2, by2, bx2", "key = ry2, rx2"),
        "#####/#..O#/#.RB#/##.##/#####",
        "missed-position",
        "key not in seen",
        "It had already seen red there",
    ),
    "the limit is tested late": Mistake(
        "marbles_integers",
        ("tilts >= 10", "tilts > 10"),
        ELEVEN_TILTS,
        "wrong-conclusion",
        "tilts > 10",
        "it followed positions 11 tilts deep, and the limit is 10.",
    ),
    "a stack in place of a queue": Mistake(
        "marbles_integers",
        ("queue.popleft()", "queue.pop()"),
        "#####/#R..#/#..O#/#.B.#/#####",
        "missed-position",
        "not in seen",
        "never took it up",
    ),
    "both falling wins": Mistake(
        "marbles_integers",
        ('if maze[by2][bx2] == "O":', 'if maze[by2][bx2] == "O" != maze[ry2][rx2]:'),
        "#####/#ORB#/#####",
        "wrong-conclusion",
        "maze[by2][bx2]",
        "After ← from here red falls, but so does blue",
    ),
    "red waits behind blue": Mistake(
        "marbles_objects",
        ("    red = red.rolled(dx, dy, blue)\n", ""),
        "#####/#.O.#/#RB.#/#####",
        "wrong-move",
        "state.blue.rolled",
        "after → from here, red should stop at (2,2); yours is at (2,1).",
    ),
    "one level too few": Mistake(
        "marbles_objects",
        ("range(1, 11)", "range(1, 10)"),
        TEN_TILTS,
        "wrong-conclusion",
        "range(1, 10)",
        "no position more than 9 tilts deep",
    ),
    "depth first, with a plain visited set": Mistake(
        "marbles_recursion",
        ("soonest.get((red, blue), 99) <= tilts", "(red, blue) in soonest"),
        "######/#...O#/#..B.#/##R.##/######",
        "missed-position",
        "in soonest",
        "only after 2 moves, though 1 is enough",
    ),
    "one cell up or down": Mistake(
        "marbles_grid",
        ("moved = True\n    return", "moved = dy == 0\n    return"),
        "####/#.O#/#B.#/#.R#/####",
        "wrong-move",
        'in "RB" and',
        "after ↑ from here, red should fall into the hole at (1,2); yours is at (2,2).",
    ),
    "a tile merges twice": Mistake(
        "tiles_turning",
        ("may_merge = False\n            else", "may_merge = True\n            else"),
        SIX_MOVES,
        "wrong-move",
        "may_merge",
        "row 0 should be [4 4 8 0]; yours is [16 0 0 0].",
    ),
    "four moves": Mistake(
        "tiles_turning",
        ("depth == 5", "depth == 4"),
        FIVE_MOVES,
        "wrong-conclusion",
        "depth == 4",
        "more than 4 moves deep",
    ),
    "a tile merges twice downwards": Mistake(
        "tiles_global",
        ("2 * tile, 0", "2 * tile, 2 * tile * (way == 3)"),
        "16 0 0/8 2 0/2 4 0",
        "wrong-move",
        "2 * tile * (way == 3)",
        "after ↓ from here, column 0 should be [0 8 8] from the top; yours is [0 0 16].",
    ),
    "directions share a board": Mistake(
        "tiles_global",
        ("board = [row[:] for row in saved]", "board = saved"),
        FIVE_MOVES,
        "leaked-state",
        "for way",
        "left behind in `board`",
    ),
    "no merge upwards": Mistake(
        "tiles_flat",
        ("tiles[0] == cells[at]:", "tiles[0] == cells[at] and (way != 2 or at < n):"),
        "16 2 16/0 16 16/0 2 8",
        "wrong-move",
        "cells[at]",
        "after ↑ from here, column 0 should be [2 32 0] from the top; yours is [2 16 16].",
    ),
    "six moves": Mistake(
        "tiles_flat",
        ("repeat=5", "repeat=6"),
        SIX_MOVES,
        "wrong-conclusion",
        "repeat=6",
        "it went 6 moves deep to make this 32, and the limit is 5.",
    ),
    "three directions": Mistake(
        "marbles_integers",
        ("range(4)", "range(3)"),
        "#####/#O.R#/###B#/#####",
        "missed-position",
        "for way in",
        "loop over the directions ended before",
    ),
    "blue steps forward": Mistake(
        "marbles_integers",
        ("by2 - dy[way], bx2 - dx[way]", "by2 + 9 * dy[way], bx2 + 9 * dx[way]"),
        "#####/#OBR#/#####",
        "wrong-move",
        "9 * dy",
        "yours is in the hole or off the board",
    ),
    "another problem's word for no way out": Mistake(
        "marbles_integers",
        ("return tilts + 1", "return 1"),
        "#####/#ORB#/#####",
        "wrong-conclusion",
        "print(",
        "it printed -1, which none of its positions bears out. Look at",
        13459,
    ),
    "the last tilt is not counted": Mistake(
        "marbles_branches",
        ('        if maze[ry][rx] == "O":', '        if maze[ry][rx] == "O" and tilts < 10:'),
        TEN_TILTS,
        "wrong-conclusion",
        "tilts < 10",
        "lets red out on tilt 10",
    ),
    "the marble behind rolls first": Mistake(
        "marbles_branches",
        ("* dx > 0", "* dx < 0"),
        "#####/#.O.#/#RB.#/#####",
        "wrong-move",
        "= roll(",
        "after → from here, red should stop at (2,2); yours is at (2,1).",
    ),
    "a waiting move has a tilt too many": Mistake(
        "marbles_pending",
        ("task.tilts > 10", "task.tilts > 11"),
        ELEVEN_TILTS,
        "wrong-conclusion",
        "task.tilts > 11",
        "11 tilts deep",
    ),
    "a waiting move leaves red behind": Mistake(
        "marbles_pending",
        ("        red = roll(red, STEPS[task.way], blue)\n", ""),
        "#####/#.O.#/#RB.#/#####",
        "wrong-move",
        "red = roll(task",
        "after → from here, red should stop at (2,2); yours is at (2,1).",
    ),
    "two queues and a tilt too many": Mistake(
        "marbles_two_queues",
        ("tilts < 10", "tilts < 11"),
        ELEVEN_TILTS,
        "wrong-conclusion",
        "tilts < 11",
        "11 tilts deep",
    ),
    "a direction that is handed down never merges": Mistake(
        "tiles_pending",
        ("merged(old[y][::-1])[::-1]", "sorted(old[y], key=bool)[:-1] + [2]"),
        "2 4/4 2",
        "wrong-move",
        "sorted(",
        "after → from here",
    ),
    "a direction is handed down six times": Mistake(
        "tiles_pending",
        ("depth == 5", "depth == 6"),
        SIX_MOVES,
        "wrong-conclusion",
        "depth == 6",
        "6 moves deep",
    ),
    "the right result of one direction mirrors another's": Mistake(
        "tiles_four_calls",
        ("search(left(board),", "search([[2 * tile for tile in row] for row in left(board)],"),
        "2 2/0 0",
        "wrong-move",
        None,
        "after ← from here, row 0 should be [4 0]; yours is [8 0].",
    ),
    "one of four calls moves the board itself": Mistake(
        "tiles_four_calls",
        ("    search(right(board),", "    board[:] = left(board)\n    search(right(board),"),
        FIVE_MOVES,
        "leaked-state",
        None,
        "left behind in `board`",
    ),
    "a stop long before the limit": Mistake(
        "tiles_turning",
        ("depth == 5", "depth in (1, 5)"),
        FIVE_MOVES,
        "missed-position",
        "depth in",
        "never took it up",
    ),
    "a short loop over four calls": Mistake(
        "tiles_four_calls",
        (FOUR_CALLS, THREE_OF_FOUR_CALLS),
        "8 0 0/8 16 16/8 16 2",
        "missed-position",
        "for way in range(3)",
        "ended before that one",
    ),
    "flags are never reset, and no loop can skip a move": Mistake(
        "tiles_stack",
        ("boards[depth][y], [False] * n", "boards[depth][y], joined[y]"),
        "2 0/2 4",
        "leaked-state",
        "joined[y][:] =",
        "left behind in `joined`",
    ),
    "a stack of boards is one too short": Mistake(
        "tiles_stack",
        ("depth == 5", "depth == 4"),
        FIVE_MOVES,
        "wrong-conclusion",
        "depth == 4",
        "more than 4 moves deep",
    ),
    "one of four calls is barred": Mistake(
        "tiles_four_calls",
        ("    search(down(board),", "    if depth > 2:\n        search(down(board),"),
        "16 32 2/8 16 0/0 0 0",
        "missed-position",
        "depth > 2",
        "goes ↓ from here",
    ),
    "the board of a list is never reset": Mistake(
        "tiles_flat",
        ("cells = start[:]", "cells = start"),
        "8 0 0/0 32 0/8 16 0",
        "leaked-state",
        "cells = start",
        "left behind in `start`",
    ),
    "lists of four moves": Mistake(
        "tiles_flat",
        ("repeat=5", "repeat=4"),
        FIVE_MOVES,
        "wrong-conclusion",
        "repeat=4",
        "more than 4 moves deep",
    ),
    "one direction of a list does nothing": Mistake(
        "tiles_flat",
        ("[row[::-1] for row in rows]", "[]"),
        "8 0 4/8 16 16/8 16 2",
        "wrong-move",
        None,
        "after → from here",
    ),
    "a list's flags are never reset": Mistake(
        "TilesReplay",
        ("table[y][x].used = false;", "table[y][x].used &= t > 0;"),
        "0 0 16 0/4 2 8 0/16 4 4 0/0 8 0 4",
        "leaked-state",
        "for (int t",
        "what an earlier move left behind",
    ),
    "tiles merge but never slide": Mistake(
        "never_slides", None, "0 2/2 0", "wrong-move", "== 0) continue", "yours is [0 2]"
    ),
    "the last score is kept": Mistake(
        "last_score_kept",
        None,
        "2 2/0 0",
        "wrong-conclusion",
        "answer = playGame()",
        "whose 4 is the answer",
    ),
    "a return in place of a continue": Mistake(
        "return_for_continue",
        None,
        "#####/#BOR#/#####",
        "missed-position",
        "toy[nB.r][nB.c] == 'O'",
        "ended before that one",
    ),
    "swapped indices": Mistake(
        "swapped_indices", None, "2 4/4 2", "wrong-move", "arr[i][idx--]", "after ↓ from here"
    ),
    "flags are never reset": Mistake(
        "flags_never_reset", None, "2 0/2 4", "leaked-state", "joined = true", "`field.joined`"
    ),
    "one copy for four directions": Mistake(
        "one_copy",
        None,
        "4 0 0/32 0 0/32 2 0",
        "leaked-state",
        "for (int way",
        "what → left behind in `copied`",
    ),
    "blue is not restored": Mistake(
        "blue_not_restored",
        None,
        "#####/#O.B#/#.R.#/#####",
        "leaked-state",
        "for (int d",
        "`blueR, blueC`",
    ),
    "a shallow clone": Mistake(
        "ShallowClone",
        None,
        "0 8 0/0 32 32/0 0 2",
        "leaked-state",
        "for (int dir",
        "what ← left behind in `board`",
    ),
    "the marks are not redrawn": Mistake(
        "MarblesNotRedrawn",
        None,
        "######/#B.RO#/######",
        "leaked-state",
        "for (int d",
        "left behind in `grid`",
    ),
    "both stop when either does": Mistake(
        "MarblesEitherStops",
        None,
        "#####/#ORB#/#####",
        "wrong-move",
        "redStop || blueStop",
        "red should stop at",
    ),
    "only full depth is scored": Mistake(
        "OnlyFullDepth", None, "1/2", "wrong-conclusion", "deepEquals", "yet it printed 0"
    ),
}
