"""Boards in the judge's format. A seeded `Random` makes lifelike ones, where lists make dull."""

from hypothesis import strategies as st

from tests import brute


@st.composite
def tile_boards(draw, sizes=(1, 5), exponents=(0, 30)):
    rng = draw(st.randoms(use_true_random=True))
    size, low = rng.randint(*sizes), rng.randint(*exponents)
    high, fill = min(low + rng.randint(0, 5), exponents[1]), rng.choice([0.3, 0.7, 1])
    rows = [
        [2 ** rng.randint(low, high) * (rng.random() < fill) for _ in range(size)]
        for _ in range(size)
    ]
    rows[rng.randrange(size)][rng.randrange(size)] = 2**low
    return brute.tile_text(rows)


@st.composite
def marble_boards(draw, most=10):
    rng = draw(st.randoms(use_true_random=True))
    sides = [rng.randint(3, most), rng.randint(5, most)]
    rng.shuffle(sides)
    (height, width), walls = sides, rng.choice([0, 0.15, 0.3])
    rows = [["#"] * width for _ in range(height)]
    inside = [(y, x) for y in range(1, height - 1) for x in range(1, width - 1)]
    for y, x in inside:
        rows[y][x] = "#" if rng.random() < walls else "."
    for mark, (y, x) in zip("RBO", rng.sample(inside, 3), strict=True):
        rows[y][x] = mark
    return brute.maze_text(rows)
