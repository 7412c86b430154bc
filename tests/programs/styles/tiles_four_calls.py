"""A function and a call of its own for each direction, with no loop over them."""

n = int(input())
start = [list(map(int, input().split())) for _ in range(n)]


def left(board):
    result = []
    for row in board:
        line, may_merge = [], False
        for tile in filter(None, row):
            may_merge = not (may_merge and line[-1] == tile)
            line.append(tile if may_merge else line.pop() * 2)
        result.append(line + [0] * (n - len(line)))
    return result


def right(board):
    return [row[::-1] for row in left([row[::-1] for row in board])]


def up(board):
    return [list(row) for row in zip(*left(list(zip(*board, strict=True))), strict=True)]


def down(board):
    return up(board[::-1])[::-1]


def search(board, depth):
    global answer
    if depth == 5:
        answer = max(answer, *map(max, board))
        return
    search(left(board), depth + 1)
    search(right(board), depth + 1)
    search(up(board), depth + 1)
    search(down(board), depth + 1)


answer = 0
search(start, 0)
print(answer)
