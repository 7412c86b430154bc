"""Reads what a watched program wrote. model/snapshots.py has the format."""

import json
from collections.abc import Sequence
from functools import cache, cached_property
from typing import Any, NamedTuple

from pysolver.model.board import Board
from pysolver.model.runs import Run
from pysolver.model.snapshots import Site


class Snapshot(NamedTuple):
    step: int
    site: int
    depth: int
    caller: int
    ran: int
    values: Sequence[int]


class Log:
    """One run on one board."""

    def __init__(self, sites: Sequence[Site], board: Board, run: Run) -> None:
        self.sites = sites
        self.board = board
        self.run = run
        self.snapshots: list[Snapshot] = []
        self.is_cut = run.ending != "exited"
        self.steps = 0
        self.counts: Sequence[int] = [0] * len(sites)
        self.lasts: Sequence[int] = [0] * len(sites)
        """How often each site was passed, and at which step last. All 0 after a sudden death."""
        self._texts: list[str] = []
        self.value = cache(self._value)
        self.sites_in = cache(lambda numbers: frozenset[int]().union(*map(self.value, numbers)))
        """All those in the lists of sites with these value numbers."""
        self.places = cache(lambda site: {name: at for at, name in enumerate(sites[site].names)})
        """Where each variable stands among the values of that site's snapshots."""
        # The last piece is empty, or a record that the end of the run cut off.
        for record in run.log.split("\n")[:-1]:
            self._read(record)

    def _read(self, record: str) -> None:
        if record[0] == "=":
            self._texts.append(record[1:])
        elif record[0].isdigit():
            step, site, depth, caller, ran, *values = map(int, record.split())
            self.snapshots.append(Snapshot(step, site, depth, caller, ran, values))
            self.steps = step
        else:
            ending, steps, counts, lasts = record.split()
            self.is_cut |= ending == "cut"
            self.steps = int(steps)
            self.counts, self.lasts = self.value(int(counts)), self.value(int(lasts))

    def _value(self, number: int) -> Any:
        try:
            return json.loads(self._texts[number]) if number >= 0 else None
        except ValueError:
            return None

    def number_of(self, snapshot: Snapshot, name: str) -> int:
        """That of the variable's value, which is the same for equal values. -1 if it has none."""
        at = self.places(snapshot.site).get(name)
        return -1 if at is None else snapshot.values[at]

    def variable(self, snapshot: Snapshot, name: str) -> Any:
        return self.value(self.number_of(snapshot, name))

    def site_of(self, snapshot: Snapshot) -> Site:
        return self.sites[snapshot.site]

    @cached_property
    def by_site(self) -> dict[int, list[Snapshot]]:
        found: dict[int, list[Snapshot]] = {}
        for snapshot in self.snapshots:
            found.setdefault(snapshot.site, []).append(snapshot)
        return found
