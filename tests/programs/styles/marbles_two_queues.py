"""A queue for each marble, with one number at a time in it."""

from collections import deque

n, m = map(int, input().split())
maze = [input() for _ in range(n)]
place = {mark: (y, x) for y, row in enumerate(maze) for x, mark in enumerate(row)}
hole = place["O"]


def roll(y, x, way, other):
    dy, dx = [(-1, 0), (0, 1), (1, 0), (0, -1)][way]
    while (y, x) != hole and maze[y + dy][x + dx] != "#":
        if (y + dy, x + dx) == other != hole:
            break
        y, x = y + dy, x + dx
    return y, x


def search():
    reds, blues, seen = deque([*place["R"], 0]), deque(place["B"]), set()
    while reds:
        ry, rx, tilts = reds.popleft(), reds.popleft(), reds.popleft()
        by, bx = blues.popleft(), blues.popleft()
        for way in range(4 if tilts < 10 else 0):
            red = roll(ry, rx, way, (by, bx))
            blue = roll(by, bx, way, red)
            red = roll(*red, way, blue)
            if red == hole != blue:
                return tilts + 1
            if blue != hole and (red, blue) not in seen:
                reds.extend([*red, tilts + 1])
                blues.append(blue[0])
                blues.append(blue[1])
                seen.add((red, blue))
    return -1


print(search())
