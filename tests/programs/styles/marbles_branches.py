"""No visited check, and an `append` of its own for each marble that may roll first."""

from collections import deque

n, m = map(int, input().split())
maze = [input() for _ in range(n)]
place = {mark: (y, x) for y, row in enumerate(maze) for x, mark in enumerate(row)}


def roll(y, x, dy, dx, other):
    while maze[y][x] != "O" and maze[y + dy][x + dx] != "#":
        if (y + dy, x + dx) == other != place["O"]:
            break
        y, x = y + dy, x + dx
    return y, x


def search():
    queue = deque([[*place["R"], *place["B"], 0]])
    while queue:
        ry, rx, by, bx, tilts = queue.popleft()
        if maze[ry][rx] == "O":
            return tilts
        if tilts == 10:
            continue
        for dy, dx in (0, 1), (0, -1), (-1, 0), (1, 0):
            if (ry - by) * dy + (rx - bx) * dx > 0:
                red = roll(ry, rx, dy, dx, (by, bx))
                blue = roll(by, bx, dy, dx, red)
                if blue != place["O"] and (*red, *blue) != (ry, rx, by, bx):
                    queue.append([*red, *blue, tilts + 1])
            else:
                blue = roll(by, bx, dy, dx, (ry, rx))
                red = roll(ry, rx, dy, dx, blue)
                if blue != place["O"] and (*red, *blue) != (ry, rx, by, bx):
                    queue.append([*red, *blue, tilts + 1])
    return -1


print(search())
