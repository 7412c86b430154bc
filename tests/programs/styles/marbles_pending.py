"""A position waits in the queue once for each direction that is still to be tried."""

from collections import deque
from dataclasses import dataclass

n, m = map(int, input().split())
maze = "".join(input() for _ in range(n))
STEPS = -m, 1, m, -1


@dataclass
class Task:
    red: int
    blue: int
    way: int
    tilts: int


def roll(cell, step, other):
    while maze[cell] != "O" and maze[cell + step] != "#":
        if cell + step == other and maze[other] != "O":
            break
        cell += step
    return cell


def search():
    queue = deque(Task(maze.index("R"), maze.index("B"), way, 1) for way in range(4))
    seen = set()
    while queue:
        task = queue.popleft()
        red = roll(task.red, STEPS[task.way], task.blue)
        blue = roll(task.blue, STEPS[task.way], red)
        red = roll(red, STEPS[task.way], blue)
        if task.tilts > 10 or maze[blue] == "O" or (red, blue) in seen:
            continue
        if maze[red] == "O":
            return task.tilts
        seen.add((red, blue))
        for way in range(4):
            queue.append(Task(red, blue, way, task.tilts + 1))
    return -1


print(search())
