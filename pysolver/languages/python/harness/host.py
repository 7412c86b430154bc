"""The command's process, which runs the program once for each request.

A request is a line of JSON: the run's folder, its seconds and the watcher's plan. The folder holds
the three streams, and takes the result. The reply is a line with the exit status.
"""

import _thread
import contextlib
import json
import os
import sys
import time
import traceback
from pathlib import Path

from pysolver.languages.python.harness import stand_ins
from pysolver.languages.python.harness.isolation import flush, warm_up
from pysolver.languages.python.harness.program import Program
from pysolver.languages.python.harness.reuse import can_reuse_interpreter

STREAMS = ".stdin", ".stdout", ".stderr"
RESULT = ".result"
STACK_BYTES = 120 * 2**20
DATA_BYTES = 2 * 2**30
WATCHDOG_SECONDS = 0.02


def serve(source_file: str) -> None:
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb", 0)
    stand_ins.install()
    _set_limits()
    program = Program(Path(source_file).read_text(encoding="utf-8"))
    # A child costs several times what a plain search does, but leaves nothing behind.
    needs_fork = hasattr(os, "fork") and not can_reuse_interpreter(program.source)
    saved = warm_up()
    replies.write(b"0\n")
    for request in requests:
        status = 0
        if not needs_fork:
            _run(program, request)
            saved.restore()
        elif child := os.fork():
            status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        else:
            try:
                _run(program, request)
                os._exit(0)
            finally:
                os._exit(1)
        replies.write(b"%d\n" % status)


def _set_limits() -> None:
    """Room for deep recursion, as at the judge, but not for a queue that fills the machine."""
    if sys.platform != "win32":
        import resource

        for kind, most in (resource.RLIMIT_STACK, STACK_BYTES), (resource.RLIMIT_DATA, DATA_BYTES):
            hard = resource.getrlimit(kind)[1]  # macOS allows a stack of just under 64 MB.
            with contextlib.suppress(ValueError, OSError):
                resource.setrlimit(kind, (most if hard < 0 else min(most, hard), hard))


def _run(program: Program, request: bytes) -> None:
    name, seconds, plan = json.loads(request)
    folder = Path(name)
    stdin, stdout, stderr = (folder / stream for stream in STREAMS)
    os.chdir(folder)
    running = _thread.allocate_lock()
    with running:
        started = time.process_time()
        _thread.start_new_thread(_watchdog, (running, started, seconds))
        try:
            result = program.run(stdin, stdout, stderr, plan)
        except Exception:  # It is ours, and must not pass for a crash of the program's.
            result = {"ending": "unsupported", "errors": traceback.format_exc()}
    os.chdir(folder.parent)
    used = {"seconds": time.process_time() - started, "megabytes": _peak_megabytes()}
    with contextlib.suppress(OSError):  # The runner notices a full disk.
        (folder / RESULT).write_text(json.dumps(result | used))


def _peak_megabytes() -> float:
    """Of this process so far."""
    if sys.platform == "win32":
        return 0
    import resource

    unit = 1 if sys.platform == "darwin" else 2**10
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 2**20


def _watchdog(running: _thread.LockType, started: float, seconds: float) -> None:
    late = time.monotonic() + seconds
    while not running.acquire(timeout=WATCHDOG_SECONDS):
        if time.monotonic() > late:
            flush(sys.stdout)  # The program may be waiting where no signal reaches it.
        if time.process_time() - started > seconds:
            _thread.interrupt_main()
            return
