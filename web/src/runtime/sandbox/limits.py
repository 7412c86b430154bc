"""Tells a program's own crash from a limit of Pyodide."""

import errno
import os
import signal

from pysolver.languages.python.harness.program import lacks_module

from .shims import Unsupported

# What the judge's Linux has and Pyodide lacks. Any other missing name is the program's typo.
JUDGES_NAMES = {
    os: "forkpty memfd_create nice pipe2 sched_getaffinity sched_setaffinity sendfile setpriority",
    signal: "alarm pthread_kill setitimer",
}


def is_our_limit(error: BaseException) -> bool:
    match error:
        case OverflowError():  # C's integers have only 32 bits here.
            return any(words in str(error) for words in ("index-sized", "C long", "C ssize_t"))
        case ValueError():
            return "sys.maxsize" in str(error)
        case RecursionError():
            return "Stack overflow" in str(error)
        case RuntimeError():
            return "can't start new thread" in str(error)
        case OSError():
            return error.errno in (errno.ENOSYS, errno.ENOTSUP)
        case AttributeError(obj=owner, name=name):
            return any(owner is each and name in its.split() for each, its in JUDGES_NAMES.items())
    return isinstance(error, Unsupported) or lacks_module(error)
