"""Slow solvers that share nothing with the product: pieces creep one cell at a time."""

STEPS = {"L": (0, -1), "R": (0, 1), "U": (-1, 0), "D": (1, 0)}


def tile_rows(text):
    return tuple(tuple(map(int, line.split())) for line in text.splitlines()[1:])


def tile_text(rows):
    return f"{len(rows)}\n" + "".join(" ".join(map(str, row)) + "\n" for row in rows)


def maze_text(rows):
    return f"{len(rows)} {len(rows[0])}\n" + "".join("".join(row) + "\n" for row in rows)


def slide(rows, move):
    size, (dy, dx) = len(rows), STEPS[move]
    grid, fresh = [list(row) for row in rows], set()
    cells = [(y, x) for y in range(size) for x in range(size) if grid[y][x]]
    for y, x in sorted(cells, key=lambda cell: -cell[0] * dy - cell[1] * dx):
        value, grid[y][x] = grid[y][x], 0
        while 0 <= y + dy < size and 0 <= x + dx < size:
            ahead = grid[y + dy][x + dx]
            if ahead and (ahead != value or (y + dy, x + dx) in fresh):
                break
            y, x = y + dy, x + dx
            if ahead:
                value *= 2
                fresh.add((y, x))
                break
        grid[y][x] = value
    return tuple(map(tuple, grid))


def largest(rows):
    return max(map(max, rows))


def best_tile(rows, limit):
    """The largest tile within the limit, and the fewest moves that make it."""
    best, level, seen = (largest(rows), 0), {rows}, {rows}
    for depth in range(1, limit + 1):
        level = {slide(board, move) for board in level for move in STEPS} - seen
        seen |= level
        if level and max(map(largest, level)) > best[0]:
            best = max(map(largest, level)), depth
    return best


def marbles_of(text):
    rows = text.splitlines()[1:]
    places = {mark: (y, x) for y, row in enumerate(rows) for x, mark in enumerate(row)}
    return rows, (places["R"], places["B"])


def tilt(rows, marbles, move):
    """Where (red, blue) end up; None for one that fell."""
    (dy, dx), marbles, moving = STEPS[move], list(marbles), True
    while moving:
        moving = False
        for index, cell in enumerate(marbles):
            ahead = cell and (cell[0] + dy, cell[1] + dx)
            if ahead and rows[ahead[0]][ahead[1]] != "#" and ahead not in marbles:
                marbles[index] = None if rows[ahead[0]][ahead[1]] == "O" else ahead
                moving = True
    return tuple(marbles)


def fewest_tilts(text):
    rows, start = marbles_of(text)
    level, seen, depth = {start}, {start}, 0
    while level:
        depth += 1
        level = {tilt(rows, marbles, move) for marbles in level for move in STEPS}
        level = {marbles for marbles in level if marbles[1]} - seen
        if any(red is None for red, _ in level):
            return depth
        seen |= level
    return None


def escapes(text, moves):
    rows, marbles = marbles_of(text)
    for move in moves:
        if None in marbles:
            return False
        marbles = tilt(rows, marbles, move)
    return marbles[0] is None and marbles[1] is not None
