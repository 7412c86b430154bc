# A right submission for 13460. tests/programs/__init__.py makes the wrong ones from it.
from collections import deque

n, m = map(int, input().split())
grid = [input() for _ in range(n)]
place = {mark: (y, x) for y in range(n) for x, mark in enumerate(grid[y])}
DIRECTIONS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}


def roll(cell, dy, dx):
    (y, x), distance = cell, 0
    while grid[y + dy][x + dx] != "#" and grid[y][x] != "O":
        y, x, distance = y + dy, x + dx, distance + 1
    return (y, x), distance


def escape():
    queue, seen = deque([(place["R"], place["B"], "")]), {(place["R"], place["B"])}
    while queue:
        red, blue, path = queue.popleft()
        if len(path) >= 10:
            break
        for name, (dy, dx) in DIRECTIONS.items():
            (r, red_distance), (b, blue_distance) = roll(red, dy, dx), roll(blue, dy, dx)
            if b == place["O"]:
                continue
            if r == place["O"]:
                return path + name
            if r == b and red_distance > blue_distance:
                r = r[0] - dy, r[1] - dx
            elif r == b:
                b = b[0] - dy, b[1] - dx
            if (r, b) not in seen:
                seen.add((r, b))
                queue.append((r, b, path + name))
    return ""


route = escape()
print(len(route) or -1)
