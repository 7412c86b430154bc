"""A position is four coordinates, two cell numbers or a maze. A marble on the hole has fallen."""

from collections.abc import Sequence

from pysolver.model.board import OFFSETS, Cell, Slide, Step
from pysolver.model.grids import mirrors
from pysolver.model.messages import Message
from pysolver.model.snapshots import Value
from pysolver.model.tracer import Layout, Tracer
from pysolver.puzzles.marbles.board import BLUE, HOLE, RED, WALL, MarbleBoard
from pysolver.puzzles.marbles.rules import outcome

# Before red gets out on the sixth tilt, blue can fall with floor beyond the hole, and each marble
# stops behind the other in all four directions.
PROBE = """
    ########
    #......#
    #...#..#
    #....O.#
    #..B.#.#
    #.....R#
    ########"""
# Each marble is shut in a room whose rows and columns nothing else shares. They start in
# the same corner, so that both move even if the program stops, or looks, at only one.
ROOMS = """
    ##########
    ###R.#####
    ###..#####
    ##########
    #O########
    #######B.#
    #######..#
    ##########
    ##########
    ##########"""
NAMES = {RED: "red", BLUE: "blue"}


def _coordinates(origin: int) -> Layout[MarbleBoard]:
    def read(start: MarbleBoard, numbers: Sequence[int]) -> MarbleBoard:
        red_y, red_x, blue_y, blue_x = (number - origin for number in numbers)
        return _placed(start, (red_y, red_x), (blue_y, blue_x))

    return Layout(lambda board: [n + origin for _, cell in board.pieces() for n in cell], read)


def _cell_numbers(width: int | None) -> Layout[MarbleBoard]:
    """Row by row, in rows of the board's own width or of a fixed one."""
    return Layout(
        lambda board: [y * (width or board.width) + x for _, (y, x) in board.pieces()],
        lambda start, numbers: _placed(start, *(divmod(n, width or start.width) for n in numbers)),
    )


def _placed(start: MarbleBoard, *cells: Cell | None) -> MarbleBoard:
    """Programs also mark a fall with a cell that is off the board, or with (0, 0)."""

    def resting(cell: Cell | None) -> Cell | None:
        y, x = cell or (0, 0)
        is_on_board = 0 <= y < start.height and 0 <= x < start.width and (y, x) != (0, 0)
        return cell if is_on_board and start.maze[y][x] != HOLE else None

    return MarbleBoard(start.maze, *map(resting, cells))


def read_grid(start: MarbleBoard, value: Value, origin: int) -> MarbleBoard | None:
    if not isinstance(value, list) or len(value) < start.height + origin:
        return None
    rows = []
    for row in value[origin : origin + start.height]:
        marks = row if isinstance(row, list) else [row]
        text = "".join(mark if isinstance(mark, str) and mark else " " for mark in marks)
        rows.append(text[max(text.find(WALL), 0) :][: start.width].ljust(start.width))
    text = "".join(rows)
    if rows[0] != start.maze[0] or text.count(RED) > 1 or text.count(BLUE) > 1:
        return None
    cells = (divmod(text.index(mark), start.width) if mark in text else None for mark in NAMES)
    return _placed(start, *cells)


def resemblance(step: Step[MarbleBoard], got: MarbleBoard) -> float:
    """A marble counts fully where it belongs, less further on in its lane, and little behind."""
    dy, dx = OFFSETS[step.move]
    points = 0.0
    for slide in step.slides:
        y, x = _cell(got, slide)
        ahead = (y - slide.start[0]) * dy + (x - slide.start[1]) * dx
        is_in_lane = (y - slide.start[0]) * dx == (x - slide.start[1]) * dy == 0
        if (y, x) == slide.end:
            points += 1 if ahead else 0.6
        elif is_in_lane:
            points += 0.8 if ahead > 0 else 0.4 if ahead >= -1 else 0
    return points / max(len(step.slides), 1)


def mistaken(step: Step[MarbleBoard], got: MarbleBoard) -> Step[MarbleBoard]:
    slides = tuple(
        Slide(
            each.mark, each.start, _cell(got, each), "falls" if _has_fallen(got, each) else "rests"
        )
        for each in step.slides
    )
    return Step(step.move, slides, got, outcome(got))


def contrast(step: Step[MarbleBoard], got: MarbleBoard) -> Message:
    wrong = [
        Message(
            _contrast_key(slide, got),
            marble=Message(f"marbles.{NAMES[slide.mark]}-marble"),
            expected="({},{})".format(*slide.end),
            got="({},{})".format(*_cell(got, slide)),
        )
        for slide in sorted(step.slides, reverse=True)
        if slide.end != _cell(got, slide)
    ]
    return Message("marbles.both-wrong", red=wrong[0], blue=wrong[1]) if wrong[1:] else wrong[0]


def _contrast_key(slide: Slide, got: MarbleBoard) -> str:
    if slide.fate == "falls":
        return "marbles.should-fall"
    return "marbles.should-stay" if _has_fallen(got, slide) else "marbles.should-stop"


def _has_fallen(board: MarbleBoard, slide: Slide) -> bool:
    return (board.red if slide.mark == RED else board.blue) is None


def _cell(board: MarbleBoard, slide: Slide) -> Cell:
    hole = divmod("".join(board.maze).index(HOLE), board.width)
    return (board.red if slide.mark == RED else board.blue) or hole


def _mirrored(rows: str, *which: int) -> list[MarbleBoard]:
    return [MarbleBoard.from_cells(mirrors(rows.split())[each]) for each in which]


TRACER = Tracer(
    probes=_mirrored(PROBE, 0, 3),
    read_grid=read_grid,
    cell=r"[#.ORB]",
    resemblance=resemblance,
    mistaken=mistaken,
    contrast=contrast,
    layouts=[_coordinates(0), _coordinates(1), _cell_numbers(None), _cell_numbers(10)],
    layout_probes=_mirrored(ROOMS, 0, 2),
    partial_keys={
        "marbles.seen-red": lambda board: board.red,
        "marbles.seen-blue": lambda board: board.blue,
    },
)
