"""A board for each depth in one list, and flags that say which tiles have merged."""

n = int(input())
boards = [[list(map(int, input().split())) for _ in range(n)]]
boards += [[[0] * n for _ in range(n)] for _ in range(5)]
joined = [[False] * n for _ in range(n)]
answer = 0


def move(depth, dy, dx):
    board = boards[depth + 1]
    for y in range(n):
        board[y][:], joined[y][:] = boards[depth][y], [False] * n
    for y in range(n)[:: -1 if dy > 0 else 1]:
        for x in range(n)[:: -1 if dx > 0 else 1]:
            tile, board[y][x], row, column = board[y][x], 0, y, x
            while tile and 0 <= row + dy < n and 0 <= column + dx < n:
                if board[row + dy][column + dx] == tile and not joined[row + dy][column + dx]:
                    row, column, tile = row + dy, column + dx, 2 * tile
                    joined[row][column] = True
                    break
                if board[row + dy][column + dx]:
                    break
                row, column = row + dy, column + dx
            board[row][column] = tile


def search(depth):
    global answer
    if depth == 5:
        answer = max(answer, *map(max, boards[depth]))
        return
    move(depth, 0, -1)
    search(depth + 1)
    move(depth, 0, 1)
    search(depth + 1)
    move(depth, -1, 0)
    search(depth + 1)
    move(depth, 1, 0)
    search(depth + 1)


search(0)
print(answer)
