"""The one way between Python and the page's worker: JSON text in, JSON text out.

A request names an operation, and becomes a job under the request's id. The worker steps its jobs
in turn. Each step answers with one of `progress`, `trial` (to be replied to), `result` or `error`.
"""

import gc
import json
import time
from collections.abc import Generator
from importlib import import_module
from typing import Any

from pysolver.bridge.wire import error_json, plain
from pysolver.errors import BoardError, SearchIncomplete, UsageError
from pysolver.messages import Json

SLICE_SECONDS = 0.012
COLLECT_FROM_OBJECTS = 200_000

# Operations by module. Each module loads on first use, to keep start-up short.
_MODULES = {
    "boards": ("inspect", "solve", "replay"),
    "text": ("decode", "read"),
    "lab": ("generate", "move", "standing", "hint", "options", "explore"),
    "checks": ("check", "run_once", "gallery"),
}
_jobs: dict[int, Generator[Any, Any, Any]] = {}


def start(job_id: int, request: str) -> None:
    _jobs[job_id] = _job(json.loads(request))


def cancel(job_id: int) -> None:
    _jobs.pop(job_id, None)
    # The worker turns automatic collection off.
    if not _jobs and gc.get_count()[0] > COLLECT_FROM_OBJECTS:
        gc.collect()


def step(job_id: int, reply: str = "null") -> str:
    try:
        event = _advance(_jobs[job_id], json.loads(reply))
    except StopIteration as end:
        event = {"result": end.value}
    except (BoardError, UsageError, SearchIncomplete) as error:
        event = {"error": error_json(error)}
    if "result" in event or "error" in event:
        cancel(job_id)
    return json.dumps(event, default=plain, separators=(",", ":"))


def _advance(job: Generator[Any, Any, Any], reply: Json | None) -> Json:
    deadline = time.monotonic() + SLICE_SECONDS
    report = job.send(reply)
    while not isinstance(report, dict):
        if time.monotonic() > deadline:
            return {"progress": report._asdict()}
        report = next(job)
    return {"trial": report}


def _job(request: Json) -> Generator[Any, Any, Any]:
    name = request.pop("op")
    module = next(module for module, names in _MODULES.items() if name in names)
    result = getattr(import_module(f"pysolver.bridge.{module}"), name)(**request)
    return (yield from result) if isinstance(result, Generator) else result
