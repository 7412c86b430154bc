# A right submission for 12100. tests/programs/__init__.py makes the wrong ones from it.
import sys

n = int(sys.stdin.readline())
start = [list(map(int, sys.stdin.readline().split())) for _ in range(n)]


def push(row):
    out, fresh = [], False
    for value in filter(None, row):
        if out and out[-1] == value and not fresh:
            out[-1], fresh = value * 2, True
        else:
            out.append(value)
            fresh = False
    return out + [0] * (len(row) - len(out))


def moves(board):
    columns = [list(column) for column in zip(*board, strict=True)]
    yield [push(row) for row in board]
    yield [push(row[::-1])[::-1] for row in board]
    yield list(zip(*[push(row) for row in columns], strict=True))
    yield list(zip(*[push(row[::-1])[::-1] for row in columns], strict=True))


def top(board):
    return max(map(max, board))


def best(board, depth):
    if depth == 5:
        return top(board)
    return max([best(after, depth + 1) for after in moves(board)])


print(best(start, 0))
