"""Which of a program's variables may hold a position. This needs none of its moves to be right."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from pysolver.engine.trace.decoding.log import Log, Snapshot
from pysolver.engine.trace.rules import Rules
from pysolver.engine.trace.variables.positions import (
    EachCell,
    IndexedBy,
    Path,
    PositionVariables,
    each_cell,
    parts_of,
)
from pysolver.model.snapshots import Value

Candidates = dict[str, list[PositionVariables]]
"""By function."""

MOST_POSITIONS = 100
"""More than a layout probe has."""
SAMPLES = 4
"""Of a variable's values, to look for a grid in. The first is often not filled yet."""


def find_grids(rules: Rules, survey: Log) -> Candidates:
    origins_of_start: set[int] = set()

    @cache
    def grids_in(name: str, number: int) -> list[tuple[Path, int]]:
        grids = [
            (path, origin, rules.tracer.read_grid(survey.board, value, origin))
            for path, value in _grid_like(survey.value(number), Path(name))
            for origin in (0, 1)
        ]
        origins_of_start.update(origin for _, origin, board in grids if board == survey.board)
        return [(path, origin) for path, origin, board in grids if board]

    found: dict[str, dict[PositionVariables, None]] = defaultdict(dict)
    for site, snapshots in survey.by_site.items():
        for snapshot in snapshots[:: max(1, len(snapshots) // SAMPLES)]:
            for name, number in zip(survey.sites[site].names, snapshot.values, strict=True):
                for path, origin in grids_in(name, number):
                    for each in (path, *_indexed(survey, snapshot, path)):
                        found[survey.sites[site].function][
                            PositionVariables((each,), None, origin)
                        ] = None
    # Read from the wrong corner, a board is a border and part of itself.
    return {
        function: [each for each in grids if each.origin in origins_of_start]
        for function, grids in found.items()
    }


def _grid_like(value: Value, path: Path) -> Iterator[tuple[Path, Value]]:
    is_stack_of_grids = isinstance(value, list) and _first(_first(_first(value))) is not None
    own = [(path.then(at), grid) for at, grid in enumerate(value)] if is_stack_of_grids else []  # type: ignore[arg-type]
    for part_path, part in [*parts_of(value, path), *own]:
        if isinstance(part, list):
            yield part_path, part
            cell = _first(part[1]) if len(part) > 1 else None
            if isinstance(cell, list) and isinstance(part[1], list):
                cell = cell if len(cell) < len(part[1]) - 1 else None  # Else a row of a grid.
            elif cell is None and len(part) > 1 and isinstance(part[1], list) and part[1][1:]:
                cell = part[1][1]
            fields = (
                cell if isinstance(cell, dict) else range(len(cell)) if type(cell) is list else ()
            )
            yield from ((part_path.then(EachCell(each)), each_cell(part, each)) for each in fields)


def _first(value: Value) -> Value:
    return value[0] if isinstance(value, list) and value else None


def _indexed(survey: Log, snapshot: Snapshot, path: Path) -> Iterator[Path]:
    """`boards[2]` may really be `boards[depth]`."""
    whole = survey.variable(snapshot, path.name)
    if len(path.keys) == 1 and type(path.keys[0]) is int and all(type(g) is list for g in whole):
        function = survey.site_of(snapshot).function
        enter = next(
            (s for s in survey.sites if s.kind == "enter" and s.function == function), None
        )
        for name in enter.writes if enter else ():
            if survey.variable(snapshot, name) == path.keys[0]:
                yield Path(path.name, (IndexedBy(name),))


def find_numbers(rules: Rules, surveys: Sequence[Log]) -> Candidates:
    """From runs on the puzzle's layout probes, where each number keeps to values of its own."""
    found: dict[str, dict[PositionVariables, None]] = defaultdict(dict)
    seen = [_values_by_path(survey) for survey in surveys]
    sites = surveys[0].sites if surveys else ()
    for index, layout in enumerate(rules.tracer.layouts):
        ranges = [
            [set(column) for column in zip(*map(layout.numbers, positions), strict=True)]
            for positions in (rules.reachable(survey.board, MOST_POSITIONS) for survey in surveys)
        ]
        starts = [layout.numbers(survey.board) for survey in surveys]
        roles = {
            site: _roles([each.get(site, {}) for each in seen], ranges, starts)
            for site in sorted({site for each in seen for site in each})
        }
        # A variable that never changes is only where the program found the piece.
        values: dict[tuple[int, str, Path], set[int]] = defaultdict(set)
        for run, by_site in enumerate(seen):
            for site, by_path in by_site.items():
                for role, paths in enumerate(roles[site]):
                    for path in paths:
                        near = {n + step for n in ranges[run][role] for step in (-1, 0, 1)} - {0}
                        values[run, sites[site].function, path] |= near & {*by_path.get(path, ())}
        moving = {key[1:] for key, each in values.items() if len(each) > 1}
        for site, by_role in roles.items():
            function = sites[site].function
            for group in _groups(
                [[p for p in each if (function, p) in moving] for each in by_role]
            ):
                found[function][PositionVariables(group, index)] = None
    return {function: list(each) for function, each in found.items()}


def _values_by_path(survey: Log) -> dict[int, dict[Path, dict[int, None]]]:
    """By site, each number's values in the order of their first coming."""

    @cache
    def numbers_in(name: str, number: int) -> list[tuple[Path, int]]:
        parts = parts_of(survey.value(number), Path(name))
        return [(path, part) for path, part in parts if type(part) is int]

    found: dict[int, dict[Path, dict[int, None]]] = {}
    for site, snapshots in survey.by_site.items():
        found[site] = defaultdict(dict)
        columns = zip(*(snapshot.values for snapshot in snapshots), strict=True)
        for name, column in zip(survey.sites[site].names, columns, strict=True):
            for number in dict.fromkeys(column):
                for path, value in numbers_in(name, number):
                    found[site][path][value] = None
    return found


def _roles(
    runs: Sequence[dict[Path, dict[int, None]]],
    ranges: Sequence[Sequence[set[int]]],
    starts: Sequence[Sequence[int]],
) -> list[list[Path]]:
    """For each number of the layout, the paths that keep to its values in every run, or that
    begin with its start: a wrong move can take a piece anywhere."""

    found: list[list[Path]] = [[] for _ in starts[0]]
    firsts_by_role = list(zip(*starts, strict=True))
    for path in dict.fromkeys(path for run in runs for path in run):
        firsts = tuple(next(iter(run.get(path, ())), None) for run in runs)
        for role, paths in enumerate(found):
            fits = all(
                run.get(path, {}).keys() <= own[role] for run, own in zip(runs, ranges, strict=True)
            )
            if fits or firsts == firsts_by_role[role]:
                paths.append(path)
    return found


def _groups(by_role: Sequence[Sequence[Path]]) -> Iterator[tuple[Path, ...]]:
    """Those that belong together: by their names, and by the order of their declarations."""
    if not all(by_role):
        return
    for first in by_role[0]:
        group = [first]
        for role, others in enumerate(by_role[1:], 1):
            # A column goes with its row, and a row with the last piece's row.
            partner = group[role - 1 if role % 2 else role - 2]
            group.append(max(others, key=lambda other: _likeness(partner, other)))
        yield tuple(group)
    yield from zip(*by_role, strict=False)
    yield from zip(*map(reversed, by_role), strict=False)


@lru_cache(maxsize=4096)
def _likeness(one: Path, other: Path) -> tuple[int, int]:
    steps = list(zip((one.name, *one.keys), (other.name, *other.keys), strict=False))
    shared = next((at for at, (mine, its) in enumerate(steps) if mine != its), len(steps))
    letters, others = Counter(str(one)), Counter(str(other))
    return shared, -((letters - others) + (others - letters)).total()
