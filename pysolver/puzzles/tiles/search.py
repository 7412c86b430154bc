"""Breadth-first search for the largest tile, by the fewest moves.

A position is followed up only while it could beat the best route so far, in either of two ways:
a larger tile within the limit, or the same tile sooner. One pass therefore proves both that the
tile is the largest and that the route is a shortest one. The better that route is early on, the
more is cut, so a narrow beam scouts ahead from each layer. Where little is cut all the same, a
sweep takes over for the last moves.
"""

from collections import defaultdict
from collections.abc import Callable, Generator
from math import ceil

from pysolver.model.search import Layer, Progress, Route, Search, SearchResult
from pysolver.puzzles.tiles.board import TileBoard
from pysolver.puzzles.tiles.bound import Goal, meets
from pysolver.puzzles.tiles.packed import (
    ACROSS,
    ALONG,
    BETWEEN_BOARDS,
    below,
    code,
    crosswise,
    merge_both_ways,
    pack,
    pad,
)
from pysolver.puzzles.tiles.sweep import Sweep

Twins = tuple[tuple[bytes, ...], str, str, bool]
"""The new positions among the two moves of one axis, the moves before, the last move of each, and
whether it merged anything. Opposite moves merge equally many of each tile, so twins share a bound.
"""
Axis = tuple[bytes, str, str]
"""Lines to move along, the moves that led to them, and the moves towards their start and end."""

BYTES_BESIDE_LINES = 400
TWINS_PER_YIELD = 128
# Scouting pays only from a layer of some breadth, and while there are moves left to cut.
SCOUT_FROM_TWINS, SCOUT_MOVES_LEFT = 12, 3
SCOUT_SHARE, SCOUT_MIN_WIDTH, SCOUT_SAMPLE = 32, 3, 2048
SWEEP_MOVES, SWEEP_SAMPLE, SWEEP_FROM_TWINS = 4, 16, 256
SWEEP_WIDTH, SWEEP_BYTES_PER_CELL = 4096, 24
# What a sweep costs in the browser, as states of the search. Natively it costs half as much.
STATES_PER_SWEEP, STATES_PER_SWEPT_POSITION = 4000, 4


def search(board: TileBoard, limit: int | None, memory: int) -> Search:
    assert limit is not None
    if not any(map(any, board.rows)):
        return SearchResult(Route("", 0), 1, (Layer(1),))
    return (yield from _Search(board, limit, memory).run())


class _Seen(defaultdict[int, set[bytes]]):
    """Positions by length. One large set would pause too long to grow, and so delay a Stop."""

    def __init__(self) -> None:
        super().__init__(set)

    @property
    def total(self) -> int:
        return sum(map(len, self.values()))


class _Search:
    def __init__(self, board: TileBoard, limit: int, memory: int) -> None:
        self.size = board.size
        self.limit = limit
        self.rows, self.columns, self.aliases = pack(board)
        self.bytes_per_state = len(self.rows) + BYTES_BESIDE_LINES
        self.most_states = memory // self.bytes_per_state
        self.best_exponent = board.largest.bit_length() - 1
        self.best_moves = ""
        self.states = 1
        self.layers = [Layer(1)]

    @property
    def best(self) -> Route:
        return Route(self.best_moves, 1 << self.best_exponent)

    def run(self) -> Search:
        level: list[Twins] = [((self.rows,), "", "", True)]
        # The first visit to a position is the earliest, so no later one has more moves left.
        seen = _Seen()
        for alias in self.aliases:
            seen[len(alias)].add(alias)
        for depth in range(self.limit):
            if len(level) >= SCOUT_FROM_TWINS and self.limit - depth >= SCOUT_MOVES_LEFT:
                yield from self.scout(level, depth)
            if width := (yield from self.sweep_width(level, depth, self.most_states - seen.total)):
                yield from self.sweep(level, depth, width)
                break
            known = seen.total
            level, repeats = yield from self.expand(level, depth, seen)
            self.add_layer(seen.total - known, repeats)
            if not level:
                break
        return SearchResult(self.best, self.states, tuple(self.layers))

    def add_layer(self, new: int, repeats: int = 0) -> None:
        self.layers.append(Layer(new, repeats, 4 * self.layers[-1].searched - new - repeats))

    def scout(self, level: list[Twins], depth: int) -> Generator[Progress, None, None]:
        """Follow only the most promising positions to the limit. This can only improve `best`."""
        level = level[:: len(level) // SCOUT_SAMPLE + 1]
        width = max(SCOUT_MIN_WIDTH, len(level) // SCOUT_SHARE)
        seen = _Seen()
        for ahead in range(depth, self.limit):
            beam = sorted(level, key=self.promise(), reverse=True)[:width]
            level, _ = yield from self.expand(beam, ahead, seen)

    def promise(self) -> Callable[[Twins], int]:
        """A score in which each tile is worth 2.5 of the size below, so large merges count most."""
        top = code(self.best_exponent)
        # The largest tile's 625 does not fit in a byte, so it is counted apart.
        weights = bytes.maketrans(bytes(range(top - 4, top + 1)), bytes([16, 40, 100, 250, 0]))
        small = below(self.best_exponent - 4)

        def score(twins: Twins) -> int:
            large = twins[0][0].translate(weights, small)
            return sum(large) + 625 * large.count(0)

        return score

    def sweep_width(
        self, level: list[Twins], depth: int, spare_states: int
    ) -> Generator[Progress, None, int]:
        """How many positions to sweep at once. It is 0 unless a sample shows that a sweep pays."""
        if len(level) < SWEEP_FROM_TWINS or self.limit - depth != SWEEP_MOVES:
            return 0
        room = spare_states * self.bytes_per_state // (SWEEP_BYTES_PER_CELL * self.size**2)
        if room < SWEEP_FROM_TWINS:
            return 0
        width, positions = min(room, SWEEP_WIDTH), self.layers[-1].searched
        price = STATES_PER_SWEPT_POSITION * positions + STATES_PER_SWEEP * ceil(positions / width)
        sample, seen = level[:: len(level) // SWEEP_SAMPLE + 1], _Seen()
        most = min(price, spare_states) * len(sample) / len(level)
        for ahead in range(depth, self.limit):
            sample, _ = yield from self.expand(sample, ahead, seen)
            if seen.total > most:
                return width
        return 0

    def sweep(self, level: list[Twins], depth: int, width: int) -> Generator[Progress, None, None]:
        """Finish the search, from `width` positions at a time."""
        starts = [
            (position, path + move)
            for positions, path, moves, _ in level
            for position, move in zip(positions, moves, strict=True)
        ]
        reached = dict.fromkeys(range(depth + 1, self.limit + 1), 0)
        for first in range(0, len(starts), width):
            top = self.best_exponent + SWEEP_MOVES - 1  # The last move is found, and not made.
            sweep = Sweep(starts[first : first + width], self.size, top)
            for length in reached:
                exponent = self.best_exponent + (length >= len(self.best_moves))
                if moves := sweep.find(exponent):
                    self.best_exponent, self.best_moves = exponent, moves
                if not self.goals(length) or length == self.limit:
                    break
                is_last = length + 1 == self.limit
                for _ in sweep.advance(self.best_exponent + 1 if is_last else None):
                    yield Progress(self.states, length, self.best)
                reached[length] += sweep.boards
                self.states += sweep.boards
        for count in reached.values():
            self.add_layer(count)

    def goals(self, depth: int) -> list[Goal]:
        """What would beat the best route, from the smaller tile to the larger."""
        goals = []
        if (moves_left_to_be_sooner := len(self.best_moves) - 1 - depth) > 0:
            goals.append(Goal(self.best_exponent, moves_left_to_be_sooner, self.size))
        # If the best route takes every move, a larger tile can only come by way of a sooner one.
        if len(self.best_moves) < self.limit:
            goals.append(Goal(self.best_exponent + 1, self.limit - depth, self.size))
        return goals

    def expand(
        self, level: list[Twins], depth: int, seen: _Seen
    ) -> Generator[Progress, None, tuple[list[Twins], int]]:
        """Empty `level`. Return the next, and how many moves led to a position already seen."""
        following: list[Twins] = []
        repeats, known = 0, seen.total
        while batch := level[:TWINS_PER_YIELD]:
            # Freeing a whole level at its end would pause long enough to delay a Stop.
            del level[:TWINS_PER_YIELD]
            if goals := self.goals(depth):
                axes, known_repeats = self.useful_axes(batch, goals)
                repeats += known_repeats + self.follow(axes, goals[0], seen, following)
            before, known = known, seen.total
            self.states += known - before
            yield Progress(self.states, len(self.layers), self.best)
            if known > self.most_states:
                raise MemoryError
        return following, repeats

    def useful_axes(self, batch: list[Twins], goals: list[Goal]) -> tuple[list[Axis], int]:
        """The axes that meet some goal's demand, and how many moves are sure to be repeats."""
        size, repeats = self.size, 0
        axes: list[Axis] = []
        boards = BETWEEN_BOARDS.join([twins[0][0] for twins in batch])
        by_board = zip(*(goal.demands(boards) for goal in goals), strict=True)
        for (positions, path, moves, merged), wishes in zip(batch, by_board, strict=True):
            if not (demands := tuple(filter(None, wishes))):
                continue
            if not moves:
                start = (self.rows, "", "LR"), (self.columns, "", "UD")
                return [axis for axis in start if meets(axis[0], demands)], 0
            if not merged:
                # With nothing to merge, the same axis leads only to this position or its twin.
                repeats += 2 * len(moves)
            mirror = None
            for index, position in enumerate(positions):
                grid = pad(position, size)
                # Most positions end here, for half the price of turning them crosswise.
                for _, times, find in demands:
                    if not find or len(find(grid)) >= times:
                        break
                else:
                    continue
                move = moves[index]
                if meets(columns := crosswise(grid, size), demands):
                    axes.append((columns, path + move, ACROSS[move]))
                if position == mirror:
                    repeats += 2  # Its twin's two moves along these lines have the same ends.
                elif merged and meets(position, demands):
                    axes.append((position, path + move, ALONG[move]))
                    mirror = position[::-1]
        return axes, repeats

    def follow(self, axes: list[Axis], easiest: Goal, seen: _Seen, out: list[Twins]) -> int:
        """Add to `out` the new positions that the axes lead to. Return how many were not new."""
        # Making any goal's tile beats the best route, and no smaller tile does.
        record, repeats = code(easiest.exponent), 0
        for lines, path, moves in axes:
            positions: tuple[bytes, ...] = merge_both_ways(lines)
            forward, backward = positions
            alike = seen[length := len(forward)]
            if forward in alike:
                if backward in alike:
                    repeats += 2
                    continue
                positions, moves = (backward,), moves[1]
            elif backward in alike or backward == forward:
                positions, moves = (forward,), moves[0]
            alike.update(positions)
            repeats += 2 - len(positions)
            out.append((positions, path, moves, length < len(lines)))
            if record in forward:
                self.consider(positions[0], path + moves[0])
                record = code(self.best_exponent + 1)
        return repeats

    def consider(self, lines: bytes, moves: str) -> None:
        exponent = max(lines) - code(0)
        if (exponent, -len(moves)) > (self.best_exponent, -len(self.best_moves)):
            self.best_exponent, self.best_moves = exponent, moves
