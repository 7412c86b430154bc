"""Each call is handed a direction, and makes that one move."""

n = int(input())
start = [list(map(int, input().split())) for _ in range(n)]
answer = 0


def merged(tiles):
    line, rest = [], [tile for tile in tiles if tile]
    while rest:
        line.append(rest.pop(0))
        if rest and rest[0] == line[-1]:
            line[-1] += rest.pop(0)
    return line + [0] * (n - len(line))


def search(old, way, depth):
    global answer
    if depth == 5:
        answer = max(answer, *map(max, old))
        return
    new = [[0] * n for _ in range(n)]
    if way == 0:
        for x in range(n):
            for y, tile in enumerate(merged(row[x] for row in old)):
                new[y][x] = tile
    elif way == 1:
        for y in range(n):
            new[y] = merged(old[y][::-1])[::-1]
    elif way == 2:
        for x in range(n):
            for y, tile in enumerate(merged(row[x] for row in old[::-1])):
                new[n - 1 - y][x] = tile
    else:
        for y in range(n):
            new[y] = merged(old[y])
    for following in range(4):
        search(new, following, depth + 1)


for first in range(4):
    search(start, first, 0)
print(answer)
