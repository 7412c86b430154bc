"""What each operation really sends is held against the page's types, by tsc itself."""

import base64
import inspect
import json
import subprocess

from pysolver import bridge
from tests.boards import DAMAGED, IMPOSSIBLE, MAZE, TILES
from web.tooling.bridge_types import declarations, operations
from web.tooling.shell import PACKAGES, node_tool

POST = f"First\n{MAZE}answer: 2\n\n{DAMAGED}\n3\n2 2\n\n{TILES}"
REPLIES = {
    "compile": {"status": "built"},
    "execute": {"ending": "exited", "output": "1\n"},
    "report": {},
}
# A value for each argument, by its name. An operation with a new name of argument needs one here.
ARGUMENTS = {
    "count": 2,
    "day": 1,
    "file": base64.b64encode(POST.encode()).decode(),
    "hints": 0,
    "language": "python",
    "limit": None,
    "move": "D",
    "moves": "",
    "part": "whole",
    "source": "print(1)",
    "seed": 1,
    "text": POST,
    "used_solver": False,
}
PUZZLES = [
    ("marbles", 13460, [list(row) for row in MAZE.split()[2:]], [5, 6]),
    ("tiles", 12100, [["2", "2"], ["0", "4"]], [3, 3]),
]


def requests(name, function):
    parameters = inspect.signature(function).parameters.values()
    needed = [each.name for each in parameters if each.default is each.empty] or ["text"]
    for puzzle, problem, cells, size in PUZZLES:
        setup = {"puzzle": puzzle, "cells": cells, "problem": problem, "limit": None}
        values = ARGUMENTS | setup | {"setup": setup, "size": size}
        values["method"] = events("search.methods", {"puzzle": puzzle})["result"][0]
        if name == "generate.boards":
            values["moves"] = 2
        if name == "play.claim" and puzzle == "marbles":
            setup["cells"] = [list(row) for row in IMPOSSIBLE.split()[2:]]
        yield {each: values[each] for each in needed}


def reply_to(event):
    return next((REPLIES[kind] for kind in event.get("trial", ()) if kind in REPLIES), None)


def events(name, arguments):
    """The last event of each kind."""
    bridge.start(1, json.dumps({"op": name, **arguments}))
    seen, event = {}, {}
    while not event.keys() & {"result", "error"}:
        event = json.loads(bridge.step(1, json.dumps(reply_to(event))))
        seen |= event
    return seen


def test_every_operation_sends_what_its_type_says(tmp_path, monkeypatch):
    monkeypatch.setattr(bridge, "SLICE_SECONDS", -1)  # Every yield is reported.
    claims = []
    for name, function in operations().items():
        for arguments in requests(name, function):
            seen = events(name, arguments)
            if error := seen.pop("error", None):
                assert error["message"]["key"] != "error.unexpected", name
                claims.append(("Fault", error))
            seen |= (
                {"args": arguments, "reply": reply_to(seen)}
                if "trial" in seen
                else {"args": arguments}
            )
            claims += [(f'Operations["{name}"]["{kind}"]', value) for kind, value in seen.items()]
    results = {kind for kind, _ in claims if kind.endswith('["result"]')}
    assert results == {f'Operations["{name}"]["result"]' for name in operations()}
    for cells in ([["3"]], []):
        setup = {"puzzle": "tiles", "cells": cells, "problem": 12100, "limit": None}
        claims.append(("Fault", events("boards.solve", {"setup": setup})["error"]))
    lines = [f"({json.dumps(value)}) satisfies {kind};" for kind, value in claims]
    for wrong in ("{ notes: [], more: 1 }", "{ notes: [1] }", "{}"):
        lines += ["// @ts-expect-error", f"({wrong}) satisfies Inspection;"]
    (tmp_path / "sent.ts").write_text(declarations() + "\n".join(lines), "utf-8")
    options = {"strict": True, "noEmit": True, "lib": ["es5"], "types": [], "skipLibCheck": True}
    (tmp_path / "tsconfig.json").write_text(json.dumps({"compilerOptions": options}))
    command = [node_tool("node"), PACKAGES / "typescript/bin/tsc", "--project", tmp_path]
    done = subprocess.run(command, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stdout[:2000]
