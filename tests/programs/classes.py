"""What a class hands in for 13460, each with its verdict; and a program for one move."""

from tests.programs import FOLDER, MARBLES, WRONG

CLASS = {
    "al.py": (MARBLES, "passed"),
    "bo.py": (WRONG["both-fall"].source, "wrong-answer"),
    "cy.py": ("# The same mistake.\n" + WRONG["both-fall"].source, "wrong-answer"),
    "di.java": ((FOLDER / "Marbles.java").read_text(), "passed"),
    "ed.java": ("public class Main {\n  int n = m;\n}", "compile-error"),
    "fay.cpp": ("volatile int n = 1;\nint main() {\n  while (n) n = 1;\n}", "time-limit"),
}

ONE_TILT = """\
n, m = map(int, input().split())
board = [list(input().strip()) for _ in range(n)]
dy, dx = {"L": (0, -1), "R": (0, 1), "U": (-1, 0), "D": (1, 0)}[input().strip()]
place = {board[y][x]: (y, x) for y in range(n) for x in range(m)}


def roll(y, x):
    board[y][x], far = ".", 0
    while board[y + dy][x + dx] != "#" and board[y][x] != "O":
        y, x, far = y + dy, x + dx, far + 1
    return y, x, far


ry, rx, red_far = roll(*place["R"])
by, bx, blue_far = roll(*place["B"])
if (ry, rx) == (by, bx) != place["O"]:
    if red_far > blue_far:
        ry, rx = ry - dy, rx - dx
    else:
        by, bx = by - dy, bx - dx
for y, x, mark in (ry, rx, "R"), (by, bx, "B"):
    if (y, x) != place["O"]:
        board[y][x] = mark
for row in board:
    print("".join(row))
"""
