"""Models of the classic 2048 mistakes. The real rules and search know nothing of them."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, partial

from pysolver.model.board import Cell, Slide, Step
from pysolver.model.mistakes import Attempt, Mistake, Model, TooLarge
from pysolver.model.search import Route
from pysolver.puzzles.tiles import rules
from pysolver.puzzles.tiles.board import TileBoard
from pysolver.puzzles.tiles.check.witnesses import WITNESSES

MAX_POSITIONS = 5000

Tile = tuple[int, int]
"""A value, and its distance from the wall."""
Groups = list[list[Tile]]
"""The tiles of one lane, from the wall on, grouped by the tile that they end up in."""

# Many models walk the same few positions.
right_rule = lru_cache(maxsize=8192)(rules.apply)


def _total(group: list[Tile]) -> int:
    return sum(value for value, _ in group)


def merge_again(tiles: list[Tile], cascade: bool = False) -> Groups:
    groups: Groups = []
    for tile in tiles:
        groups.append([tile])
        while len(groups) > 1 and _total(groups[-1]) == _total(groups[-2]):
            groups[-2:] = [groups[-2] + groups[-1]]
            if not cascade:
                break
    return groups


def merge_pairs(tiles: list[Tile], across_gaps: bool = True) -> Groups:
    groups: Groups = []
    for value, place in tiles:
        last = groups[-1] if groups else []
        if len(last) == 1 and last[0][0] == value and (across_gaps or last[0][1] == place - 1):
            last.append((value, place))
        else:
            groups.append([(value, place)])
    return groups


def merge_from_far_end(tiles: list[Tile]) -> Groups:
    return merge_pairs(tiles[::-1])[::-1]


def with_rule(merge: Callable[[list[Tile]], Groups], moves: str = "LRUD") -> Model[TileBoard]:
    """A model whose `moves` group tiles by `merge`, and whose other moves are right."""

    def apply(board: TileBoard, move: str) -> Step[TileBoard]:
        if move not in moves:
            return right_rule(board, move)
        after: dict[Cell, int] = {}
        slides = []
        for lane in rules.lanes(board.size, move):
            tiles = [(board.rows[y][x], at) for at, (y, x) in enumerate(lane) if board.rows[y][x]]
            for end, group in zip(lane, merge(tiles), strict=False):
                after[end] = _total(group)
                for value, place in group:
                    slide = Slide(str(value), lane[place], end)
                    slides.append(slide._replace(fate="merges") if len(group) > 1 else slide)
        side = range(board.size)
        rows = tuple(tuple(after.get((y, x), 0) for x in side) for y in side)
        return Step(move, tuple(slides), TileBoard(rows))

    return Model(breadth_first, apply)


def breadth_first(
    model: Model[TileBoard],
    board: TileBoard,
    limit: int | None,
    *,
    newest_first: bool = False,
    checks_visited: bool = True,
) -> Attempt:
    """With the right rule and limit, and these defaults, it is right."""
    best, total = Route("", board.largest), sum(map(sum, board.rows))
    queue, depths = deque([(board, "")]), {board: 0}
    while queue:
        position, moves = queue.pop() if newest_first else queue.popleft()
        if len(moves) == limit:
            continue
        if best.score * 2 > total:
            break
        if len(depths) > MAX_POSITIONS:
            raise TooLarge
        for move in model.order:
            after = model.apply(position, move).after
            if after not in depths or not checks_visited:
                depths[after] = len(moves) + 1
                queue.append((after, moves + move))
                if after.largest > best.score:
                    best = Route(moves + move, after.largest)
    return Attempt(best, depths)


def sharing_a_board(model: Model[TileBoard], board: TileBoard, limit: int | None) -> Attempt:
    """Each direction goes on from the board that the one before left."""
    best: list[Step[TileBoard]] = []
    start: tuple[TileBoard, list[Step[TileBoard]]] = board, []
    queue, depths = deque([start]), {board: 0}
    while queue:
        position, steps = queue.popleft()
        if len(depths) > MAX_POSITIONS:
            raise TooLarge
        for move in model.order if len(steps) != limit else ():
            route = [*steps, step := model.apply(position, move)]
            if (position := step.after) not in depths:
                depths[position] = len(route)
                queue.append((position, route))
                best = (
                    route
                    if position.largest > (best[-1].after if best else board).largest
                    else best
                )
    moves = "".join(step.move for step in best)
    return Attempt(Route(moves, (best[-1].after if best else board).largest), depths, best)


def greedy(model: Model[TileBoard], board: TileBoard, limit: int | None) -> Attempt:
    moves, depths = "", {board: 0}
    for depth in range(1, (limit or 0) + 1):
        step = max(
            (model.apply(board, move) for move in model.order), key=lambda s: s.after.largest
        )
        board, moves = step.after, moves + step.move
        depths.setdefault(board, depth)
    return Attempt(Route(moves, board.largest), depths)


def depth_blind(
    model: Model[TileBoard], board: TileBoard, limit: int | None, marks_last: bool = True
) -> Attempt:
    """Depth-first, never returning to a position even if it now has more moves left."""
    best = Route("", board.largest)
    depths: dict[TileBoard, int] = {}
    stack = [(board, "")]
    while stack:
        position, moves = stack.pop()
        if position in depths:
            continue
        if len(depths) > MAX_POSITIONS:
            raise TooLarge
        if position.largest > best.score:
            best = Route(moves, position.largest)
        if marks_last or len(moves) != limit:
            depths[position] = len(moves)
        if len(moves) != limit:
            stack += [(model.apply(position, m).after, moves + m) for m in model.order[::-1]]
    return Attempt(best, depths)


RIGHT = Model(breadth_first, right_rule)
_MODELS = {
    "merges-twice": [with_rule(merge_again), with_rule(partial(merge_again, cascade=True))],
    "wrong-end": [with_rule(merge_from_far_end, moves) for moves in ("RD", "LRUD", "LU")],
    "gap": [with_rule(partial(merge_pairs, across_gaps=False))],
    "one-move-short": [replace(RIGHT, limit=lambda limit: limit and limit - 1)],
    "one-move-too-many": [replace(RIGHT, limit=lambda limit: limit and limit + 1)],
    "greedy": replace(RIGHT, search=greedy).in_every_order(),
    "shared-board": replace(RIGHT, search=sharing_a_board).in_every_order(),
    "depth-blind": [
        *replace(RIGHT, search=depth_blind).in_every_order(),
        *replace(RIGHT, search=partial(depth_blind, marks_last=False)).in_every_order(),
    ],
}
MISTAKES = [Mistake(name, 12100, models, WITNESSES[name]) for name, models in _MODELS.items()]
