"""Gives each run its own streams, and undoes what it did to the interpreter."""

import contextlib
import gc
import os
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from types import ModuleType
from typing import Any

# Loaded once and reset after each run. Any other module is dropped, and imported anew.
COMMON_MODULES = "array bisect collections copy dataclasses heapq itertools math queue re typing"
# As when they are files, standard error is flushed at each line, and standard output is not.
_MODES_AND_BUFFERS = ("r", 8192), ("w", 8192), ("w", 1)
_FLAGS = os.O_RDONLY, os.O_WRONLY | os.O_APPEND, os.O_WRONLY | os.O_APPEND


class SavedNamespaces:
    def __init__(self, namespaces: Iterable[dict[str, Any]]) -> None:
        self.namespaces = [(namespace, namespace.copy()) for namespace in namespaces]

    def restore(self) -> None:
        # Calls no builtin, since the program may have replaced any of them.
        for namespace, saved in self.namespaces:
            namespace.update(saved)
            if namespace.__len__() != saved.__len__():
                for name in namespace.keys() - saved.keys():
                    del namespace[name]


def warm_up() -> SavedNamespaces:
    """Loads the usual modules, and notes what every module holds."""
    for name in COMMON_MODULES.split():
        __import__(name)
    modules = [vars(each) for each in sys.modules.values() if isinstance(each, ModuleType)]
    saved = SavedNamespaces([*modules, sys.modules])
    gc.freeze()  # So that collecting after each run looks only at that run's objects.
    return saved


@contextlib.contextmanager
def standard_streams(*paths: Path) -> Iterator[None]:
    """Real descriptors, for `sys.stdin.buffer`, `open(0)` and `os.read`."""
    with contextlib.ExitStack() as stack:
        for number, name in enumerate(("stdin", "stdout", "stderr")):
            _redirect(number, paths[number])
            stack.callback(_redirect, number, Path(os.devnull))
            mode, buffering = _MODES_AND_BUFFERS[number]
            stream = open(number, mode, buffering, "utf-8", closefd=False)  # noqa: SIM115
            stack.callback(flush, stream)
            setattr(sys, name, stream)
            setattr(sys, f"__{name}__", stream)
        yield


def _redirect(descriptor: int, path: Path) -> None:
    opened = os.open(path, _FLAGS[descriptor])
    if opened != descriptor:  # It is the same if the program closed this one.
        os.dup2(opened, descriptor)
        os.close(opened)


def flush(stream: object) -> None:
    """A program may have closed a stream, or put anything in its place."""
    with contextlib.suppress(Exception):
        stream.flush()  # type: ignore[attr-defined]
