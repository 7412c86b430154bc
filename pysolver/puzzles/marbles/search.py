"""Breadth-first search for the shortest escape.

A cell is the number `row * 64 + column`, and a state is `red << 12 | blue`.
"""

from collections.abc import Mapping

from pysolver.model.board import Cell
from pysolver.model.search import Layer, Progress, Route, Search, SearchResult
from pysolver.puzzles.marbles.board import HOLE, MAX_SIZE, WALL, MarbleBoard

FALLS = -1
BYTES_PER_STATE = 200
STATES_PER_YIELD = 4096


def pack(board: MarbleBoard) -> int:
    assert board.red and board.blue
    return _number(board.red) << 12 | _number(board.blue)


def unpack(board: MarbleBoard, state: int) -> MarbleBoard:
    """The position in `board`'s maze that a key of `SearchResult.parents` stands for."""
    return MarbleBoard(board.maze, divmod(state >> 12, MAX_SIZE), divmod(state & 4095, MAX_SIZE))


def _number(cell: Cell) -> int:
    return cell[0] * MAX_SIZE + cell[1]


class _Axis:
    """Where a lone marble stops on the two tilts of one axis. Cells are filled in on first use."""

    def __init__(self, maze: str, moves: str, step: int) -> None:
        self.maze = maze
        self.moves = moves
        self.step = step
        self.stops: list[tuple[int, int] | None] = [None] * len(maze)

    def fill(self, cell: int) -> tuple[int, int]:
        """Fill in the whole stretch of floor around this cell, which shares its two ends."""
        maze, step, ends = self.maze, self.step, WALL + HOLE
        low, high = cell - step, cell + step
        while maze[low] not in ends:
            low -= step
        while maze[high] not in ends:
            high += step
        stops = (
            FALLS if maze[low] == HOLE else low + step,
            FALLS if maze[high] == HOLE else high - step,
        )
        self.stops[low + step : high : step] = [stops] * ((high - low) // step - 1)
        return stops

    def follow(
        self, states: list[int], parents: dict[int, int], out: list[int]
    ) -> tuple[int, str] | None:
        """Add the new states to `out`, or return a state and the tilt that wins from it."""
        stops, step, append = self.stops, self.step, out.append
        for state in states:
            red, blue = state >> 12, state & 4095
            red_low, red_high = stops[red] or self.fill(red)
            blue_low, blue_high = stops[blue] or self.fill(blue)
            # On one stretch, the marble behind stops a cell short, unless both fall.
            if blue_low != FALLS:
                if red_low == FALLS:
                    return state, self.moves[0]
                if red_low != blue_low:
                    after = red_low << 12 | blue_low
                elif red < blue:
                    after = red_low << 12 | blue_low + step
                else:
                    after = red_low + step << 12 | blue_low
                if after not in parents:
                    parents[after] = state
                    append(after)
            if blue_high != FALLS:
                if red_high == FALLS:
                    return state, self.moves[1]
                if red_high != blue_high:
                    after = red_high << 12 | blue_high
                elif red > blue:
                    after = red_high << 12 | blue_high - step
                else:
                    after = red_high - step << 12 | blue_high
                if after not in parents:
                    parents[after] = state
                    append(after)
        return None


def search(board: MarbleBoard, limit: int | None, memory: int) -> Search:
    """The limit is ignored: going past it tells "too far" from "impossible"."""
    maze = "".join(row.ljust(MAX_SIZE, WALL) for row in board.maze)
    sideways, upright = _Axis(maze, "LR", 1), _Axis(maze, "UD", MAX_SIZE)
    start = pack(board)
    parents, layers = {start: start}, [Layer(1)]
    # Two tilts in a row on one axis end where the second alone would, so routes alternate axes.
    # The queue is kept in two parts, by the axis that comes next.
    queue = [(sideways, [start]), (upright, [start])]
    unreported = 0
    while queue:
        known, following = len(parents), []
        for axis, states in queue:
            found: list[int] = []
            for first in range(0, len(states), STATES_PER_YIELD):
                batch = states[first : first + STATES_PER_YIELD]
                if win := axis.follow(batch, parents, found):
                    moves = moves_to(win[0], parents) + win[1]
                    if len(parents) > known:
                        layers.append(Layer(len(parents) - known))
                    return SearchResult(
                        Route(moves, len(moves)), len(parents), tuple(layers), parents
                    )
                unreported += len(batch)
                if unreported >= STATES_PER_YIELD:
                    unreported = 0
                    yield Progress(len(parents), len(layers))
                    if len(parents) * BYTES_PER_STATE > memory:
                        raise MemoryError
            if found:
                following.append((upright if axis is sideways else sideways, found))
        if queue := following:
            layers.append(Layer(len(parents) - known))
    return SearchResult(None, len(parents), tuple(layers), parents)


def moves_to(state: int, parents: Mapping[int, int]) -> str:
    moves = []
    while (parent := parents[state]) != state:
        shift = (state >> 12) - (parent >> 12) or state - parent  # Red's, or else blue's.
        moves.append(("LR" if abs(shift) < MAX_SIZE else "UD")[shift > 0])
        state = parent
    return "".join(reversed(moves))
