"""Where among its variables a program holds a position, and reading it from there."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

from pysolver.engine.trace.decoding.log import Log, Snapshot
from pysolver.engine.trace.rules import Rules
from pysolver.model.board import Board
from pysolver.model.snapshots import Value


class EachCell(NamedTuple):
    """In a path: this field of every cell of a grid of structs."""

    field: str | int


class IndexedBy(NamedTuple):
    """In a path: the item whose index is in another variable, as in `boards[depth]`."""

    name: str


class Path(NamedTuple):
    """The way from a variable to a part of its value."""

    name: str
    keys: tuple[str | int | EachCell | IndexedBy, ...] = ()

    def then(self, key: str | int | EachCell | IndexedBy) -> "Path":
        return Path(self.name, (*self.keys, key))

    @property
    def names(self) -> list[str]:
        return [self.name, *(key.name for key in self.keys if type(key) is IndexedBy)]

    def __str__(self) -> str:
        return ".".join([self.name, *(str(key) for key in self.keys if type(key) in (str, int))])


class PositionVariables(NamedTuple):
    """Several numbers in one of the puzzle's layouts, or one grid."""

    paths: tuple[Path, ...]
    layout: int | None
    origin: int = 0
    """The index of a grid's first row."""

    @property
    def names(self) -> list[str]:
        return [*dict.fromkeys(name for path in self.paths for name in path.names)]


class Reader:
    """Reads the positions of one log. Equal values are read once."""

    def __init__(self, rules: Rules, log: Log) -> None:
        self.rules = rules
        self.log = log
        self._source = cache(self._find_source)
        self._known: dict[PositionVariables, dict[object, Board | None]] = defaultdict(dict)

    def read(self, snapshot: Snapshot, variables: PositionVariables) -> Board | None:
        places, known = self._source(snapshot.site, variables)
        numbers = tuple([snapshot.values[at] for at in places])
        if numbers not in known:
            has_values = places and -1 not in numbers
            known[numbers] = self._read(snapshot, variables) if has_values else None
        return known[numbers]

    def _find_source(
        self, site: int, variables: PositionVariables
    ) -> tuple[list[int], dict[object, Board | None]]:
        """The variables' places in this site's snapshots, and their positions by value number."""
        names, wanted = self.log.places(site), variables.names
        places = [names[name] for name in wanted] if names.keys() >= {*wanted} else []
        return places, self._known[variables]

    def _read(self, snapshot: Snapshot, variables: PositionVariables) -> Board | None:
        tracer, start = self.rules.tracer, self.log.board
        parts = [self.follow(snapshot, path) for path in variables.paths]
        found: Board | None = None
        if variables.layout is None:
            found = tracer.read_grid(start, parts[0], variables.origin)
        elif all(type(part) is int for part in parts):
            found = tracer.layouts[variables.layout].read(start, parts)
        return found

    def follow(self, snapshot: Snapshot, path: Path) -> Any:
        value = self.log.variable(snapshot, path.name)
        for key in path.keys:
            if isinstance(key, EachCell):
                value = each_cell(value, key.field)
            else:
                is_index = isinstance(key, IndexedBy)
                value = _item(value, self.log.variable(snapshot, key.name) if is_index else key)  # type: ignore[union-attr]
        return value


def each_cell(grid: Value, field: str | int) -> Value:
    rows = grid if isinstance(grid, list) else []
    return [[_item(cell, field) for cell in row] if isinstance(row, list) else None for row in rows]


def _item(value: Value, key: Any) -> Value:
    if isinstance(value, dict):
        return value.get(key) if isinstance(key, str) else None
    is_within = isinstance(value, list) and type(key) is int and 0 <= key < len(value)
    return value[key] if is_within else None  # type: ignore[index]


LONGEST_TUPLE = 8
"""A longer list is a table or a queue, and no state of a search."""


def parts_of(value: Value, path: Path) -> Iterator[tuple[Path, Value]]:
    """The value itself, and all that lies within its fields and short lists."""
    yield path, value
    items: Sequence[tuple[str | int, Value]] = ()
    if isinstance(value, dict):
        items = list(value.items())
    elif isinstance(value, list) and len(value) <= LONGEST_TUPLE:
        items = list(enumerate(value))
    for key, item in items:
        yield from parts_of(item, path.then(key))
