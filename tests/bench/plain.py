"""The baseline: what a careful student submits. It finds the answer, and not the moves."""

from collections import deque

from tests.brute import STEPS, largest, marbles_of, tile_rows

LIMITS = {12100: 5, 12094: 10, 13460: 10, 15653: None}


def answer(text, problem):
    return (fewest_tilts if "#" in text else best_tile)(text, LIMITS[problem])


def push(row):
    pushed, may_merge = [], False
    for tile in filter(None, row):
        if may_merge and pushed[-1] == tile:
            pushed[-1], may_merge = 2 * tile, False
        else:
            pushed.append(tile)
            may_merge = True
    return (*pushed, *[0] * (len(row) - len(pushed)))


def best_tile(text, limit):
    """Depth first. Skips boards already seen, and those that could not win by doubling."""
    best, seen = 0, {}

    def visit(rows, left):
        nonlocal best
        top = largest(rows)
        best = max(best, top)
        if top << left <= best or seen.get(rows, 0) >= left:
            return
        seen[rows] = left
        for _ in range(4):
            visit(tuple(map(push, rows)), left - 1)
            rows = tuple(zip(*rows[::-1], strict=True))

    visit(tile_rows(text), limit)
    return best


def fewest_tilts(text, limit):
    rows, start = marbles_of(text)

    def roll(y, x, dy, dx):
        distance = 0
        while rows[y][x] != "O" and rows[y + dy][x + dx] != "#":
            y, x, distance = y + dy, x + dx, distance + 1
        return (y, x), distance

    queue, seen = deque([(start, 0)]), {start}
    while queue and queue[0][1] != limit:
        marbles, tilts = queue.popleft()
        for dy, dx in STEPS.values():
            (red, red_distance), (blue, blue_distance) = (roll(*at, dy, dx) for at in marbles)
            if rows[blue[0]][blue[1]] == "O":
                continue
            if rows[red[0]][red[1]] == "O":
                return tilts + 1
            if red == blue:
                behind = red[0] - dy, red[1] - dx
                red, blue = (behind, blue) if red_distance > blue_distance else (red, behind)
            if (red, blue) not in seen:
                seen.add((red, blue))
                queue.append(((red, blue), tilts + 1))
    return -1
