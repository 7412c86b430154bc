"""Keeps a watched program's log, as model/snapshots.py describes."""

import ast
import json
import sys
from collections import deque
from itertools import islice
from typing import Any

from .sites import ENTER, LEAVE, PASS, SKIP, Instrumenter

MOST_ITEMS = 700
MOST_LISTS = 3
MOST_OBJECTS = 3
MOST_GRIDS = 12

_encode = json.JSONEncoder(separators=(",", ":")).encode


class _TooLarge(Exception):
    pass


class Watcher:
    """Run `code` with `names` among its globals, then call `log`, however the run ended.

    At a limit of the plan, the program is ended by a `SystemExit`.
    """

    def __init__(self, tree: ast.Module, filename: str, plan: str) -> None:
        self._names = [site[4] for site in Instrumenter(tree).sites]
        self.code = compile(tree, filename, "exec", dont_inherit=True)
        self.names = {PASS: self._pass, SKIP: self._skip, ENTER: self._enter, LEAVE: self._leave}
        words = plan.split()
        self._most_steps, self._room, self._side, start, end, *skipped = map(int, words[:7])
        self._window, (self._skipped_site, self._skipped_rounds) = range(start, end), skipped
        self._quotas, self._masks = list(map(int, words[8::2])), words[9::2]
        self._counts, self._lasts = [0] * len(self._names), [0] * len(self._names)
        self._steps = self._last_snapshot = self._items = 0
        self._stack = [-1]
        """The last site in each function that has been entered."""
        self._records: list[str] = []
        self._numbers: dict[str, int] = {}
        self._is_cut = False

    def log(self) -> str:
        numbers = (self._number(_encode(each)) for each in (self._counts, self._lasts))
        ending = " ".join(map(str, ("cut" if self._is_cut else "end", self._steps, *numbers)))
        return "\n".join([*self._records, ending, ""])

    def _enter(self) -> None:
        self._stack.append(-1)

    def _leave(self) -> None:
        self._stack.pop()

    def _skip(self, site: int) -> bool:
        return site == self._skipped_site and self._counts[site] <= self._skipped_rounds

    def _pass(self, site: int) -> None:
        if self._steps >= self._most_steps:
            self._is_cut = True
            raise SystemExit(0)
        self._lasts[site] = step = self._steps = self._steps + 1
        self._counts[site] += 1
        self._stack[-1] = site
        if step in self._window:
            self._write(site, "m" + "1" * len(self._names[site]))
        elif self._quotas[site]:
            self._quotas[site] -= 1
            self._write(site, self._masks[site])

    def _write(self, site: int, mask: str) -> None:
        frame = sys._getframe(2)
        own, shared = frame.f_locals, frame.f_globals
        ran = [each for each, step in enumerate(self._lasts) if step > self._last_snapshot]
        caller = self._stack[-2] if len(self._stack) > 1 else -1
        record = [self._steps, site, len(self._stack), caller, self._number(_encode(ran))]
        for name, is_wanted in zip(self._names[site], mask[1:], strict=True):
            value = own[name] if name in own else shared.get(name)
            record.append(self._number(self._json(value)) if is_wanted == "1" else -1)
        self._last_snapshot = self._steps
        self._add(" ".join(map(str, record)))

    def _add(self, record: str) -> None:
        self._records.append(record)
        self._room -= len(record)
        if self._room < 0:
            self._most_steps = 0

    def _number(self, text: str) -> int:
        if text not in self._numbers:
            self._numbers[text] = len(self._numbers)
            self._add(f"={text}")
        return self._numbers[text]

    def _json(self, value: object) -> str:
        if type(value) is int and abs(value) < 2**63:
            return str(value)
        self._items = 0
        try:
            return _encode(self._plain(value, 0, 0))
        except (_TooLarge, RecursionError, ValueError):
            return "null"

    def _plain(self, value: Any, lists: int, objects: int) -> object:
        """No code of the program's is run."""
        if value is None or isinstance(value, int):
            return None if value is None else int(value)
        if isinstance(value, str):
            return value[: self._side if lists else self._side**2]
        if type(value).__module__ == "numpy":
            value = value.tolist() if value.size <= MOST_ITEMS else None
            return self._plain(value, lists, objects)
        if type(value).__module__ == "queue":
            value = getattr(value, "queue", None)
        if isinstance(value, deque) and not lists:
            ends = {"front": value[0], "back": value[-1]} if value else {}
            return {"size": len(value)} | {k: self._plain(v, 0, objects) for k, v in ends.items()}
        if isinstance(value, list | tuple | deque):
            return self._list(value, lists, objects)
        fields = value if isinstance(value, dict) else _attributes(value)
        if not 0 < len(fields) <= 16 or objects >= MOST_OBJECTS:
            return None
        # A link to another object of its class leads to a parent, and on through the search.
        return {
            key: self._plain(item, lists, objects + 1)
            for key, item in fields.items()
            if isinstance(key, str) and (fields is value or type(item) is not type(value))
        }

    def _list(self, value: Any, lists: int, objects: int) -> object:
        nesting, inner = 0, value
        while isinstance(inner, list | tuple | deque) and nesting <= MOST_LISTS:
            nesting, inner = nesting + 1, inner[0] if inner else None
        if lists + nesting > MOST_LISTS:
            return None
        most = self._side**2 if lists + nesting == 1 else self._side
        kept = list(islice(value, MOST_GRIDS if nesting == MOST_LISTS else most))
        self._items += len(kept)
        if self._items > MOST_ITEMS:
            raise _TooLarge
        kinds = {*map(type, kept)}
        if kinds == {int}:
            return kept
        if kinds == {str} and len(text := "".join(kept)) == len(kept) and all(kept):
            return text
        return [self._plain(item, lists + 1, objects) for item in kept]


def _attributes(value: object) -> dict[str, object]:
    if type(value).__module__ != "__main__":
        return {}
    slots = getattr(type(value), "__slots__", ())
    return getattr(value, "__dict__", None) or {name: getattr(value, name, None) for name in slots}
